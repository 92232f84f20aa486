//! Reads a proof out as one line, and shortens it on the way while there are nodes to spare.

use super::fours::Fours;
use super::prover::Prover;
use super::tree::{PASS, Plies, Proof, ProofStatus, ProofTurn};
use crate::engine::grid::Cell;
use crate::engine::threat::Threat;
use crate::sorting::Sorting;

/// The nodes for proving again a position that the table has forgotten or never held.
const RESERVE: u64 = 200_000;
/// A search for a shorter win is not begun with fewer nodes.
const FEWEST_NODES: u64 = 64;

/// A reply, and the most plies that the attacker needs after it.
struct ProvedReply {
    cell: Cell,
    length: u16,
    /// Once it has been read; it is then exactly that long.
    line: Option<Vec<Cell>>,
}

impl Prover<'_> {
    /// The line of a position that is proved within `length`. No defence outlasts it.
    pub fn line(&mut self, turn: ProofTurn, length: u16) -> Option<Vec<Cell>> {
        if turn == ProofTurn::Attacker { self.attack_line(length) } else { self.defence_line(turn, length) }
    }

    fn attack_line(&mut self, length: u16) -> Option<Vec<Cell>> {
        if let Some(five) = self.board.five_point(self.board.to_move()) {
            return Some(vec![five]);
        }
        let mut proof = self.recall(ProofTurn::Attacker, length)?;
        // Half of what is left, so that the later moves of the line get their share.
        self.for_nodes(self.nodes_left() / 2, |prover| {
            while proof.length > 3
                && prover.nodes_left() >= FEWEST_NODES
                && !prover.is_spent()
                && let ProofStatus::Proved(length) =
                    prover.prove(ProofTurn::Attacker, Plies(proof.length - 2))
                && let Some(shorter) = prover.recall(ProofTurn::Attacker, length)
            {
                proof = shorter;
            }
        });
        let &(cell, rest) = proof.moves.first()?;
        let mut line = self.after(cell, |prover| prover.defence_line(ProofTurn::Defender, rest))?;
        self.table.add_proof(self.key(ProofTurn::Attacker), Proof::of_attack(cell, line.len() as u16));
        line.insert(0, cell);
        Some(line)
    }

    /// A reply's line may turn out shorter than its proof said; then another may be the longest.
    fn defence_line(&mut self, turn: ProofTurn, length: u16) -> Option<Vec<Cell>> {
        let mut replies = self.proved_replies(turn, length)?;
        loop {
            // The first of the longest, so that a true block comes before a move elsewhere.
            let longest = replies.iter_mut().rev().max_by_key(|reply| reply.length)?;
            if let Some(line) = &longest.line {
                let line = [&[longest.cell], &line[..]].concat();
                if (line.len() as u16) < length {
                    let moves = replies.iter().map(|reply| (reply.cell, reply.length)).collect();
                    self.table
                        .add_proof(self.key(turn), Proof { length: line.len() as u16, moves, threat: 0 });
                }
                return Some(line);
            }
            let line = self.after(longest.cell, |prover| prover.attack_line(longest.length))?;
            longest.length = line.len() as u16;
            longest.line = Some(line);
        }
    }

    fn proved_replies(&mut self, turn: ProofTurn, length: u16) -> Option<Vec<ProvedReply>> {
        let attacker = self.board.to_move().other();
        let reply = |cell, length| ProvedReply { cell, length, line: None };
        if let Some(five) = self.board.five_point(attacker) {
            let block = self.board.legal_move_among(self.board.cells(attacker, Threat::Five));
            let cell = block.or_else(|| self.nearest_legal(five))?;
            return Some(vec![reply(cell, length - 1)]);
        }
        let proof = self.recall(turn, length)?;
        let listed = proof.moves.iter().filter(|&&(cell, _)| cell != PASS);
        let mut replies: Vec<ProvedReply> = listed.map(|&(cell, length)| reply(cell, length)).collect();
        for cell in *self.board.empty() {
            if proof.moves.iter().all(|&(listed, _)| listed != cell) && self.board.allows(cell) {
                replies.push(reply(cell, proof.threat));
            }
        }
        Some(replies)
    }

    fn nearest_legal(&mut self, centre: Cell) -> Option<Cell> {
        let distance = |cell: &Cell| {
            let (from, to) = (centre.point(), cell.point());
            u32::from(from.col.abs_diff(to.col)).pow(2) + u32::from(from.row.abs_diff(to.row)).pow(2)
        };
        let mut cells: Vec<Cell> = self.board.empty().into_iter().collect();
        cells.order_by_key(distance);
        cells.into_iter().find(|&cell| self.board.allows(cell))
    }

    /// The proof of a position that is known to have one within `length`.
    fn recall(&mut self, turn: ProofTurn, length: u16) -> Option<Proof> {
        let (key, plies) = (self.key(turn), Plies(length));
        if self.table.proved(key, plies).is_none() {
            self.on_reserve(RESERVE, |prover| {
                if turn == ProofTurn::Attacker
                    && let Fours::Win(line) = prover.quick_fours(plies)
                {
                    prover.record_fours(&line)
                } else {
                    prover.prove(turn, plies)
                }
            });
        }
        self.table.proof(key).filter(|proof| proof.length <= length).cloned()
    }
}
