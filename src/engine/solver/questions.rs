//! The two questions, and the order in which the searches take them up.

use super::fours::Fours;
use super::prover::Prover;
use super::tree::{PASS, Plies, ProofStatus, ProofTurn};
use super::{Defence, Means, Solution};
use crate::engine::grid::Cell;
use crate::rules::{Move, Point};

/// The nodes that each search has in the first round. Each later round is twice as long.
const FIRST_SHARE: u64 = 512;
/// Quiet moves are seldom needed, so in shorter rounds than this they get only an eighth of a share.
/// Once there is surely no VCT, they get no longer round.
const LONG_SHARE: u64 = 1 << 18;
/// A shorter win is sought for this many nodes, and twice those that the first win took.
const SHORTENING_NODES: u64 = 100_000;

impl Prover<'_> {
    pub fn solve(&mut self, plies: Plies, hurry: bool) -> Solution {
        match self.prove(ProofTurn::Attacker, plies) {
            ProofStatus::Proved(length) => {
                self.best_line(ProofTurn::Attacker, length, hurry).map_or(Solution::Unknown, Solution::Win)
            }
            ProofStatus::Disproved => Solution::NoWin,
            ProofStatus::Open(_) => Solution::Unknown,
        }
    }

    pub fn defend(&mut self, plies: Plies, hurry: bool) -> Defence {
        let status = self.search(ProofTurn::FreeDefender, plies);
        if let ProofStatus::Proved(length) = status
            && let Some(line) = self.best_line(ProofTurn::FreeDefender, length, hurry)
        {
            return Defence::Lost(line);
        }
        let node = self.table.node(self.node_key(ProofTurn::FreeDefender), plies);
        let hardest = node.and_then(|node| Some(node.edges[node.hardest()?].cell));
        let reply = hardest.or_else(|| self.board.legal_move_among(*self.board.empty()));
        let reply = reply.filter(|&cell| cell != PASS).map_or(Move::Pass, |cell| cell.point().into());
        if status == ProofStatus::Disproved { Defence::Holds(reply) } else { Defence::Unknown(reply) }
    }

    /// The searches by fours, by threats and with quiet moves take turns, so that none can starve another.
    /// The last two are kept apart because the second gains much from dead ends, and the third has none.
    pub fn prove(&mut self, turn: ProofTurn, plies: Plies) -> ProofStatus {
        if let Some(status) = self.table.proved(self.key(turn), plies) {
            return status;
        }
        if self.means == Means::Fours {
            return self.search(turn, plies);
        }
        let mut share = FIRST_SHARE;
        loop {
            if turn == ProofTurn::Attacker
                && let Fours::Win(line) = self.all_fours(plies, share)
            {
                return self.record_fours(&line);
            }
            let status = self.for_nodes(share, |prover| prover.search(turn, plies));
            let is_long = share >= LONG_SHARE;
            let is_sure = match status {
                ProofStatus::Proved(_) => true,
                ProofStatus::Disproved => self.means == Means::Threats || is_long,
                ProofStatus::Open(_) => false,
            };
            if is_sure || self.is_spent() {
                return status;
            }
            if self.means == Means::Any {
                self.tries_quiet_moves = true;
                let nodes = if is_long { share } else { share / 8 };
                let quiet = self.for_nodes(nodes, |prover| prover.search(turn, plies));
                self.tries_quiet_moves = false;
                if !matches!(quiet, ProofStatus::Open(_)) {
                    return quiet;
                }
            }
            share = share.saturating_mul(2);
        }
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
