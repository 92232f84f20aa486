//! A position, and something to do in it.

use serde::{Deserialize, Serialize};

use super::Verdict;
use crate::rules::{Move, Point, Position, Start};

/// In stones: a five, or an open four and its five. To pass that by is wrong, unless another win is proved.
pub(super) const OBVIOUS_WIN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    /// Make five, with a threat on every move before it.
    Win,
    /// Leave the opponent no win by threats.
    Defend,
    /// Point at what Renju forbids Black.
    FindFoul,
}

/// What becomes of a move that the solver cannot decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Marking {
    /// A win that it cannot find, for either side, is taken not to be there. This suits short, unrated
    /// exercises on open boards, where little else could be decided.
    Practical,
    /// It stays undecided.
    Proved,
    /// No move is wrong, since nothing is proved: the game is played out.
    PlayedOut,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    /// The player is to move.
    pub position: Position,
    pub goal: Goal,
    /// A proved solution, with the longest defence; empty if there is none.
    pub line: Vec<Point>,
    /// The answer in a teacher's file, where the solver can neither prove nor fault it. It is taken on trust.
    pub book: Vec<Point>,
    /// The move of the file's answer that the solver refutes or doubts. The problem is then flagged.
    pub flaw: Option<Point>,
    /// What was found of the file's moves, each by the position after it. That had more nodes than a move gets.
    pub(super) verdicts: Vec<(Position, Verdict)>,
    pub marking: Marking,
}

impl Exercise {
    pub(super) fn proved(position: Position, goal: Goal, line: Vec<Point>) -> Self {
        Self {
            position,
            goal,
            line,
            book: Vec::new(),
            flaw: None,
            verdicts: Vec::new(),
            marking: Marking::Proved,
        }
    }

    /// As a pupil gets it. A teacher's board is often so open that no wasted move can be proved to fail.
    pub(super) fn for_a_pupil(self) -> Self {
        let is_obvious = self.goal == Goal::Win && (1..=OBVIOUS_WIN).contains(&self.line.len());
        if is_obvious { Self { marking: Marking::Practical, ..self } } else { self }
    }

    /// What there is to show as the answer.
    pub fn answer(&self) -> &[Point] {
        if self.line.is_empty() { &self.book } else { &self.line }
    }

    pub fn is_proved(&self) -> bool {
        !self.line.is_empty() && self.marking == Marking::Proved
    }

    /// The player's own moves in the proved solution.
    pub fn length(&self) -> usize {
        self.line.len().div_ceil(2)
    }

    /// The same stones with no history, so that the solution's moves count from 1.
    pub fn start(&self) -> Position {
        let start = Start { board: self.position.board().clone(), to_move: self.position.to_move() };
        Position::from_start(start, self.position.rule()).expect("a position has at most one winner")
    }
}

/// `None` if the move may not be played.
pub(super) fn after(position: &Position, played: impl Into<Move>) -> Option<Position> {
    let mut next = position.clone();
    next.play(played).ok()?;
    Some(next)
}

/// With the other side to move; `None` once the game is over.
pub(super) fn passed(position: &Position) -> Option<Position> {
    after(position, Move::Pass)
}

/// Tells positions apart in saved progress, whatever the order of their moves.
pub(super) fn fingerprint(position: &Position) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(&[position.size(), position.rule() as u8, position.to_move() as u8]);
    for (point, stone) in position.board().stones() {
        hasher.update(&[point.col, point.row, stone as u8]);
    }
    hasher.finalize()
}
