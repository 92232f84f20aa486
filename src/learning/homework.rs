//! Problems from a teacher's file, in each of which the side to move is said to win.

use std::sync::atomic::AtomicBool;

use super::exercise::{Marking, fingerprint};
use super::{Exercise, Goal, judge};
use crate::engine::{self, Effort, Solver};
use crate::rules::{Point, Position};

/// More than a move gets, since it is spent while the player reads the problem.
const CONFIRMING_NODES: u64 = 5 * judge::NODES;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    position: Position,
    book: Vec<Point>,
    fingerprint: u32,
}

impl Problem {
    /// The problem is the position after the first `set_up` moves, and the rest are its solution.
    /// `None` if that position is empty or over.
    pub fn new(game: &Position, set_up: usize) -> Option<Self> {
        let position = game.first(set_up);
        let book = game.moves().iter().skip(set_up).map_while(|played| played.point()).collect();
        let is_open = position.finish().is_none() && position.board().stones().next().is_some();
        is_open.then(|| Self { fingerprint: fingerprint(&position), position, book })
    }

    pub(super) fn fingerprint(&self) -> u32 {
        self.fingerprint
    }

    pub fn unconfirmed(&self) -> Exercise {
        let (position, book) = (self.position.clone(), self.book.clone());
        Exercise { position, goal: Goal::Win, line: Vec::new(), book, marking: Marking::PlayedOut }
    }

    /// With a proved solution, if the solver finds one.
    pub fn confirm(&self, stop: &AtomicBool) -> Exercise {
        let effort = Effort::nodes(CONFIRMING_NODES);
        match Solver::new().solve(&self.position, engine::Goal::THREATS, effort, stop).line() {
            Some(line) => Exercise { line, marking: Marking::Proved, ..self.unconfirmed() },
            None => self.unconfirmed(),
        }
    }
}
