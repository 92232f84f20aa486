//! Problems from a teacher's file, in each of which the side to move wins, or else must defend.

use std::sync::atomic::AtomicBool;

use super::exercise::{Marking, after, fingerprint, passed};
use super::{Exercise, Goal, judge};
use crate::engine::{self, Defence, Effort, Solution, Solver};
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

    pub fn fingerprint(&self) -> u32 {
        self.fingerprint
    }

    pub fn unconfirmed(&self) -> Exercise {
        let (position, book) = (self.position.clone(), self.book.clone());
        Exercise { position, goal: Goal::Win, line: Vec::new(), book, marking: Marking::PlayedOut }
    }

    /// With a proved solution, if the solver finds one.
    pub fn confirm(&self, stop: &AtomicBool) -> Exercise {
        let mut solver = Solver::new();
        let attack =
            solver.solve(&self.position, engine::Goal::THREATS, Effort::nodes(CONFIRMING_NODES), stop);
        let (goal, line) = match attack {
            Solution::Win(line) => (Goal::Win, line),
            attack => match self.defence(&attack, &mut solver, stop) {
                Some(point) => (Goal::Defend, vec![point]),
                None => return self.unconfirmed(),
            },
        };
        Exercise { goal, line, marking: Marking::Proved, ..self.unconfirmed() }
    }

    /// The move that stops the opponent's win. A longer answer may be a win that is beyond the solver.
    fn defence(&self, attack: &Solution, solver: &mut Solver, stop: &AtomicBool) -> Option<Point> {
        let (threats, effort) = (engine::Goal::THREATS, Effort::nodes(judge::NODES));
        let point = match (&self.book[..], attack) {
            (&[answer], _) => answer,
            ([], Solution::NoWin) => match solver.defend(&self.position, threats, effort, stop)? {
                Defence::Holds(reply) => reply.point()?,
                Defence::Lost(_) | Defence::Unknown(_) => return None,
            },
            _ => return None,
        };
        let mut opponent_wins = |position| solver.solve(&position, threats, effort, stop).line().is_some();
        (opponent_wins(passed(&self.position)?) && !opponent_wins(after(&self.position, point)?))
            .then_some(point)
    }
}
