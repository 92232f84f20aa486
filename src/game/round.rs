//! One game: a position, and the endings that players declare.

use super::Outcome;
use crate::rules::{Illegal, Move, Point, Position};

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

    pub(super) fn take_back(&mut self) -> Option<Move> {
        self.position.undo()
    }
}
