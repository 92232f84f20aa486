//! Drilling a study from one side, a line at a time. The computer takes each of the other side's branches
//! in turn, and first those that lead to a move that was missed.

mod log;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use super::ProgressEvent;
use crate::record::{NodeId, Notes, Tree};
use crate::rules::{Move, Point, Position, PositionKey, Stone, StoneHashes};
pub use log::DrillLog;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum DrillStage {
    /// The computer's step is due.
    Replying,
    Asking,
    /// The move was missed. The answers show, and one must be played.
    Correcting,
    LineOver,
    Finished,
}

/// A node of the line in play, and the legal ways on from it.
struct Fork {
    node: NodeId,
    position: Position,
    /// The player's moves, of which any one will do.
    answers: Vec<(Point, NodeId)>,
    /// The computer's, which must all be taken: the other side's moves, setups, and a pass with no alternative.
    branches: Vec<NodeId>,
}

pub struct Drill {
    tree: Tree,
    side: Stone,
    /// From where the drill starts. It is never empty.
    line: Vec<Fork>,
    stage: DrillStage,
    /// The nodes beneath which nothing is left to drill.
    done: BTreeSet<NodeId>,
    /// The missed nodes that are to come back; the next is last.
    due: Vec<NodeId>,
    /// The way to the one that this line is for.
    route: Vec<NodeId>,
    /// A move near the root comes up in every line, and must count as recalled only once.
    recalled: BTreeSet<PositionKey>,
    rng: fastrand::Rng,
    pub right: u32,
    pub missed: u32,
}

impl Drill {
    /// `None` if the rules refuse the way to `start`.
    pub fn new(tree: Tree, start: NodeId, side: Stone, log: &DrillLog, rng: fastrand::Rng) -> Option<Self> {
        let position = tree.position(start).ok()?;
        let mut drill = Self {
            due: missed_nodes(&tree, start, &position, side, log),
            tree,
            side,
            line: Vec::new(),
            stage: DrillStage::Replying,
            done: BTreeSet::new(),
            route: Vec::new(),
            recalled: BTreeSet::new(),
            rng,
            right: 0,
            missed: 0,
        };
        drill.line.push(drill.fork(start, position));
        drill.next_line();
        Some(drill)
    }

    fn here(&self) -> &Fork {
        self.line.last().expect("the start stays")
    }

    pub fn side(&self) -> Stone {
        self.side
    }

    pub fn stage(&self) -> DrillStage {
        self.stage
    }

    pub fn position(&self) -> &Position {
        &self.here().position
    }

    pub fn notes(&self) -> Option<&Notes> {
        self.tree.notes(self.here().node)
    }

    pub fn answers(&self) -> impl Iterator<Item = Point> {
        self.here().answers.iter().map(|&(point, _)| point)
    }

    /// Whether this line has come back for the move that is asked now.
    pub fn is_a_second_try(&self) -> bool {
        self.route.last() == Some(&self.here().node)
    }

    pub fn next_line(&mut self) {
        self.line.truncate(1);
        self.route = self.due.pop().map(|node| self.tree.path_to(node)).unwrap_or_default();
        self.arrive();
    }

    /// The computer's step.
    pub fn reply(&mut self) {
        let branches = &self.line[self.line.len() - 1].branches;
        let on_route = branches.iter().find(|branch| self.route.contains(branch));
        let fresh = Vec::from_iter(branches.iter().filter(|branch| !self.done.contains(branch)));
        if let Some(&branch) = on_route.or_else(|| self.rng.choice(fresh)).or(branches.first()) {
            self.step_to(branch);
        }
    }

    /// A move that symmetry makes the same as an answer is right too, and the answer is played for it.
    pub fn play(&mut self, point: Point, log: &DrillLog) -> Option<ProgressEvent> {
        let Fork { node, ref position, ref answers, .. } = *self.here();
        let symmetries = position.board().symmetries();
        // The first symmetry leaves the point where it is.
        let answer = symmetries.iter().find_map(|turn| answers.iter().find(|it| it.0 == turn.apply(point)));
        let (Some(&(_, child)), position) = (answer, position.key()) else { return self.miss() };
        let was_asked = self.stage == DrillStage::Asking;
        if was_asked {
            self.right += 1;
            self.due.retain(|&other| other != node);
        }
        self.step_to(child);
        let is_recalled = was_asked && log.holds(position) && self.recalled.insert(position);
        is_recalled.then_some(ProgressEvent::DrillRecalled { position })
    }

    /// For a wrong move, or a look at the answer.
    pub fn miss(&mut self) -> Option<ProgressEvent> {
        if self.stage != DrillStage::Asking {
            return None;
        }
        let (node, position) = (self.here().node, self.position().key());
        self.stage = DrillStage::Correcting;
        self.missed += 1;
        self.due.retain(|&other| other != node);
        self.due.push(node);
        self.recalled.remove(&position);
        Some(ProgressEvent::DrillMissed { position })
    }

    fn step_to(&mut self, node: NodeId) {
        let mut position = self.position().clone();
        self.tree.advance(&mut position, node).expect("a fork has only legal ways on");
        self.line.push(self.fork(node, position));
        self.arrive();
    }

    fn fork(&self, node: NodeId, position: Position) -> Fork {
        let is_legal = |&child: &NodeId| self.tree.advance(&mut position.clone(), child).is_ok();
        let mut branches = Vec::from_iter(self.tree.children(node).filter(is_legal));
        let as_answer = |&child: &NodeId| Some((self.tree.played(child)?.point()?, child));
        let mut answers = Vec::new();
        if position.to_move() == self.side {
            answers.extend(branches.iter().filter_map(as_answer));
        }
        if !answers.is_empty() {
            branches.retain(|&child| self.tree.played(child).is_none());
        }
        Fork { node, position, answers, branches }
    }

    fn arrive(&mut self) {
        let Fork { node, answers, branches, .. } = self.here();
        let is_on_route = self.route.contains(node);
        let is_wanted =
            |branch| if is_on_route { self.route.contains(branch) } else { !self.done.contains(branch) };
        self.stage = if answers.is_empty() && branches.is_empty() {
            self.end_line()
        } else if answers.is_empty() || branches.iter().any(is_wanted) {
            DrillStage::Replying
        } else {
            DrillStage::Asking
        };
    }

    fn end_line(&mut self) -> DrillStage {
        for Fork { node, answers, branches, .. } in self.line.iter().rev() {
            let is_answered =
                answers.is_empty() || answers.iter().any(|(_, child)| self.done.contains(child));
            if is_answered && branches.iter().all(|branch| self.done.contains(branch)) {
                self.done.insert(*node);
            }
        }
        let is_all_done = self.done.contains(&self.line[0].node) && self.due.is_empty();
        if is_all_done { DrillStage::Finished } else { DrillStage::LineOver }
    }
}

/// Where the log's positions are asked beneath `start`, the most pressing last. No move is replayed, so
/// this is quick in a library.
fn missed_nodes(tree: &Tree, start: NodeId, position: &Position, side: Stone, log: &DrillLog) -> Vec<NodeId> {
    let mut found: BTreeMap<PositionKey, Option<NodeId>> = log.due().map(|key| (key, None)).collect();
    let mut pending = vec![(start, StoneHashes::of(position.board()), position.to_move())];
    while let Some((node, hashes, to_move)) = pending.pop().filter(|_| !log.is_empty()) {
        if to_move == side && tree.first_child(node).is_some() {
            found.entry(hashes.key(position.rule(), side)).and_modify(|place| *place = Some(node));
        }
        for child in tree.children(node) {
            pending.extend(match tree.played(child) {
                Some(Move::Place(point)) => Some((child, hashes.with(point, to_move), to_move.other())),
                Some(Move::Pass) => Some((child, hashes, to_move.other())),
                None => {
                    tree.position(child).ok().map(|it| (child, StoneHashes::of(it.board()), it.to_move()))
                }
            });
        }
    }
    let mut nodes = Vec::from_iter(log.due().filter_map(|key| found[&key]));
    nodes.reverse();
    nodes
}
