//! One game: a position, and the endings that players declare.

use crate::rules::{Finish, Illegal, Point, Position, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Five,
    FullBoard,
    NoLegalPoint,
    Surrender,
    Agreement,
    Time,
}

impl Ending {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Five => "five",
            Self::FullBoard => "full_board",
            Self::NoLegalPoint => "no_legal_point",
            Self::Surrender => "surrender",
            Self::Agreement => "agreement",
            Self::Time => "time",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub winner: Option<Stone>,
    pub by: Ending,
}

impl Outcome {
    pub const AGREED: Self = Self { winner: None, by: Ending::Agreement };

    /// What the stones alone decide.
    pub fn of(position: &Position) -> Option<Self> {
        Some(match position.finish()? {
            Finish::Five { winner, .. } => Self { winner: Some(*winner), by: Ending::Five },
            Finish::FullBoard => Self { winner: None, by: Ending::FullBoard },
            Finish::NoLegalPoint => Self { winner: None, by: Ending::NoLegalPoint },
        })
    }

    pub const fn loss(loser: Stone, by: Ending) -> Self {
        Self { winner: Some(loser.other()), by }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    declared: Option<Outcome>,
}

impl Game {
    pub fn new(position: Position) -> Self {
        Self { position, declared: None }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.declared.or_else(|| Outcome::of(&self.position))
    }

    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    pub fn play(&mut self, point: Point) -> Result<(), Illegal> {
        if self.is_over() { Err(Illegal::GameOver) } else { self.position.play(point) }
    }

    /// Ends the game without a move, unless it has ended already.
    pub fn declare(&mut self, outcome: Outcome) {
        if !self.is_over() {
            self.declared = Some(outcome);
        }
    }

    pub fn declared(&self) -> Option<Outcome> {
        self.declared
    }

    /// Takes back a declared ending, if there is one; the stones stay.
    pub(super) fn reopen(&mut self) -> bool {
        self.declared.take().is_some()
    }

    pub(super) fn take_back(&mut self) -> Option<Point> {
        self.position.undo()
    }
}
