//! Evening out a game between two people.

use serde::{Deserialize, Serialize};

use super::Player;
use crate::rules::{Point, Start, Stone};

/// Stones that are on the board before the weaker player, who has Black, moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handicap {
    pub player: Player,
    pub stones: u8,
}

impl Handicap {
    pub const MOST_STONES: u8 = 3;

    /// Round the centre, and no two in one line, so that there is still a game to play.
    pub(super) fn start(self, size: u8) -> Start {
        let centre = size / 2;
        let points = [(centre - 2, centre - 1), (centre + 2, centre + 1), (centre - 1, centre + 2)];
        let mut start = Start::empty(size);
        for (col, row) in points.into_iter().take(self.stones.into()) {
            start.board.set(Point::new(col, row), Some(Stone::Black));
        }
        start
    }
}
