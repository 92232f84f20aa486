//! What is chosen before a game.

use super::TimeControl;
use crate::rules::{Rule, Stone};

/// Against the computer, the person is `One`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    One,
    Two,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub const fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub size: u8,
    pub rule: Rule,
    pub computer: bool,
    /// The computer's level and the person's colour; remembered through two-player games.
    pub level: u8,
    pub colour: Stone,
    /// The wins that end a match.
    pub match_to: Option<u8>,
    pub time: Option<TimeControl>,
    pub swap2: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            size: 9,
            rule: Rule::Freestyle,
            computer: false,
            level: 2,
            colour: Stone::Black,
            match_to: None,
            time: None,
            swap2: false,
        }
    }
}
