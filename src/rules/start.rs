//! Where a position begins.

use super::{Board, Stone};

/// Any stones, and either side to move. Nothing is checked until it becomes a
/// [`Position`](super::Position).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub board: Board,
    pub to_move: Stone,
}

impl Start {
    /// How an ordinary game begins.
    pub fn empty(size: u8) -> Self {
        Self { board: Board::new(size), to_move: Stone::Black }
    }
}

/// The one start that no game could have reached or be played on from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("both colours have five in a row")]
pub struct TwoWinners;
