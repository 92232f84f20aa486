//! Kawano's simulation: tries the proof of one position on its twin, which differs by a few idle stones.
//!
//! Only the attacker's moves are borrowed. Every defence is answered anew, so a false twin costs only time.
//! Twins are named by `difference`, the exclusive or of their keys, which stays as both get the same moves.

use super::Means;
use super::prover::Prover;
use super::tree::{Plies, Proof, ProofEdge, ProofNode, ProofStatus, ProofTurn};
use crate::engine::grid::Cell;

impl Prover<'_> {
    /// Tries what wins against the defender's reply `refuted` on the other replies.
    pub fn simulate_siblings(&mut self, node: &mut ProofNode, refuted: Cell, plies: Plies) {
        if self.means == Means::Fours {
            // The twin's four could be a mere three here.
            return;
        }
        let twin = self.key_after(refuted);
        for edge in node.edges.iter_mut().filter(|edge| !edge.is_four) {
            let difference = self.key_after(edge.cell) ^ twin;
            self.simulate_reply(edge, plies, difference);
        }
        self.simulate_fours(node, plies);
    }

    /// Once the other replies are refuted, the defender's fours can borrow their proofs.
    pub fn simulate_fours(&mut self, node: &mut ProofNode, plies: Plies) {
        let are_others_refuted = node.edges.iter().all(|edge| edge.is_four || edge.status.length().is_some());
        if self.means != Means::Fours && are_others_refuted {
            self.simulate_replies(node, plies, 0);
        }
    }

    /// Stops at the first failure. The fours come last, since they borrow the proofs of the others.
    fn simulate_replies(&mut self, node: &mut ProofNode, plies: Plies, difference: u64) {
        for is_four in [false, true] {
            for edge in node.edges.iter_mut().filter(|edge| edge.is_four == is_four) {
                self.simulate_reply(edge, plies, difference);
                if edge.status.length().is_none() {
                    return;
                }
            }
        }
    }

    fn simulate_reply(&mut self, edge: &mut ProofEdge, plies: Plies, difference: u64) {
        if matches!(edge.status, ProofStatus::Open(_)) && !self.is_spent() {
            let before = self.board.key();
            let proved =
                self.after(edge.cell, |prover| prover.simulate_attack(plies.less(1), difference, before));
            edge.status = proved.unwrap_or(edge.status);
        }
    }

    /// `before` is the board's key before the defender's last move.
    fn simulate_attack(&mut self, plies: Plies, difference: u64, before: u64) -> Option<ProofStatus> {
        let key = self.key(ProofTurn::Attacker);
        if let Some(status) = self.table.proved(key, plies) {
            return Some(status);
        }
        let (cell, difference) = match self.table.proof(key ^ difference) {
            Some(twin) => (twin.moves[0].0, difference),
            None => {
                // An idle four and its block lead to a twin of the position before them.
                let block = self.board.five_point(self.board.to_move().other())?;
                (block, self.key_after(block) ^ before)
            }
        };
        if !self.board.empty().contains(cell) || !self.board.allows(cell) {
            return None;
        }
        let rest = self.after(cell, |prover| prover.simulate_defence(plies.less(1), difference))?;
        self.table.add_proof(key, Proof::of_attack(cell, rest));
        Some(ProofStatus::Proved(rest + 1))
    }

    fn simulate_defence(&mut self, plies: Plies, difference: u64) -> Option<u16> {
        self.visit(ProofTurn::Defender, plies, |prover, node, _| {
            prover.simulate_replies(node, plies, difference);
            if node.awaits_idle_fours() && node.hardest().is_none() {
                prover.add_idle_fours(node, plies);
                prover.simulate_replies(node, plies, difference);
            }
        })
        .length()
    }
}
