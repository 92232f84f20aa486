//! The two questions, and the order in which the searches take them up.

use super::fours::Fours;
use super::prover::Prover;
use super::tree::{PASS, Plies, ProofStatus, ProofTurn};
use super::{Defence, Means, Solution};
use crate::engine::grid::Cell;
use crate::rules::{Move, Point};

/// The nodes that each search has in the first round. Each later round is twice as long.
const FIRST_SHARE: u64 = 512;
/// A shorter win is sought for this many nodes, and twice those that the first win took.
const SHORTENING_NODES: u64 = 100_000;

impl Prover<'_> {
    pub fn solve(&mut self, plies: Plies, hurry: bool) -> Solution {
        match self.prove_attack(plies) {
            ProofStatus::Proved(length) => {
                self.best_line(ProofTurn::Attacker, length, hurry).map_or(Solution::Unknown, Solution::Win)
            }
            ProofStatus::Disproved => Solution::NoWin,
            ProofStatus::Open(_) => Solution::Unknown,
        }
    }

    pub fn defend(&mut self, plies: Plies, hurry: bool) -> Defence {
        let status = self.search(ProofTurn::FreeDefender, plies, f32::INFINITY);
        if let ProofStatus::Proved(length) = status
            && let Some(line) = self.best_line(ProofTurn::FreeDefender, length, hurry)
        {
            return Defence::Lost(line);
        }
        let node = self.table.node(self.key(ProofTurn::FreeDefender), plies);
        let hardest = node.and_then(|node| Some(node.edges[node.hardest()?].cell));
        let reply = hardest.or_else(|| self.board.legal_move_among(*self.board.empty()));
        let reply = reply.filter(|&cell| cell != PASS).map_or(Move::Pass, |cell| cell.point().into());
        if status == ProofStatus::Disproved { Defence::Holds(reply) } else { Defence::Unknown(reply) }
    }

    /// The searches by fours and by threats take turns, so that neither can starve the other.
    pub fn prove_attack(&mut self, plies: Plies) -> ProofStatus {
        if let Some(status) = self.table.proved(self.key(ProofTurn::Attacker), plies) {
            return status;
        }
        let mut share = FIRST_SHARE;
        while self.means == Means::Threats && !self.is_spent() {
            match self.all_fours(plies, share) {
                Fours::Win(line) => return self.record_fours(&line),
                Fours::None => break,
                Fours::Unsure => {}
            }
            let status =
                self.for_nodes(share, |prover| prover.search(ProofTurn::Attacker, plies, f32::INFINITY));
            if !matches!(status, ProofStatus::Open(_)) {
                return status;
            }
            share = share.saturating_mul(2);
        }
        self.search(ProofTurn::Attacker, plies, f32::INFINITY)
    }

    /// The line is read once as it stands, so that there is one however the shortening ends.
    fn best_line(&mut self, turn: ProofTurn, length: u16, hurry: bool) -> Option<Vec<Point>> {
        let shortening = SHORTENING_NODES + 2 * self.nodes();
        let mut line = self.for_nodes(0, |prover| prover.line(turn, length))?;
        if !hurry
            && let Some(shorter) = self.for_nodes(shortening, |prover| prover.line(turn, line.len() as u16))
        {
            line = shorter;
        }
        Some(line.into_iter().map(Cell::point).collect())
    }
}
