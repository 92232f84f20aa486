//! Every reply to a threat, put to the solver in turn.

use super::Proved;
use super::analyst::Analyst;
use super::findings::{Defences, PositionAnalysis};
use crate::engine::{Effort, Goal, MultiPv, Solution};
use crate::learn::coach::evaluator::after;
use crate::rules::{Move, Point};

/// Each time that a reply is tried again, it gets this many times the nodes.
const GROWTH: u64 = 4;
const FEWEST_NODES: u64 = 250;
/// So many replies are tried between two reports.
const REPLIES_A_REPORT: usize = 32;

impl Analyst<'_> {
    /// Returns whether another round could add anything.
    pub(super) fn weigh_defences(&mut self, search_nodes: u64, proof_nodes: u64) -> bool {
        let mut passed = self.position.clone();
        passed.play(Move::Pass).expect("the game is not over");
        let effort = self.effort(2 * proof_nodes);
        let threat = match self.solver.solve(&passed, Goal::THREATS, effort, self.stop) {
            Solution::Win(line) => line,
            Solution::NoWin => return false,
            Solution::Unknown => return true,
        };
        self.note(Defences { threat, ..Defences::default() });

        // Most replies ignore the threat, and fall to a short proof. The long ones are kept for the rest.
        let mut nodes = FEWEST_NODES;
        loop {
            self.refute_replies(nodes);
            if nodes >= proof_nodes || self.is_finished() {
                break;
            }
            nodes = proof_nodes.min(nodes * GROWTH);
        }
        let left = Vec::from_iter(self.replies_left().iter().map(|set| set[0]));
        if left.is_empty() {
            self.known.proved = Some(Proved::Loss);
        } else {
            self.estimate(MultiPv::among(left.len(), left), search_nodes);
        }
        true
    }

    fn replies_left(&self) -> Vec<Vec<Point>> {
        self.twins.sets().iter().filter(|set| !self.known.defences.lost.contains(&set[0])).cloned().collect()
    }

    fn refute_replies(&mut self, nodes: u64) {
        for batch in self.replies_left().chunks(REPLIES_A_REPORT) {
            let mut found = Defences::default();
            for set in batch {
                let is_open = !self.known.defences.holding.contains(&set[0]) && !self.is_finished();
                let Some(replied) = after(self.position, set[0]).filter(|_| is_open) else { continue };
                let effort = Effort { hurry: true, ..self.effort(nodes) };
                match self.solver.solve(&replied, Goal::THREATS, effort, self.stop) {
                    Solution::Win(_) => found.lost.extend(set),
                    Solution::NoWin => found.holding.extend(set),
                    Solution::Unknown => {}
                }
            }
            self.note(found);
        }
    }

    fn note(&mut self, defences: Defences) {
        self.known.absorb(PositionAnalysis { defences, ..PositionAnalysis::default() });
        self.report();
    }
}
