//! What tells one game, and one ending, from every other on any board.

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::num::ParseIntError;
use std::str::FromStr;
use std::time::Instant;

use crate::rules::serde_as_text;

/// Never 0. It comes from the system and not from `--seed`, as two boards must never draw the same one.
/// `RandomState` does not wait for entropy, which a board that has just started may lack.
pub fn random_id() -> u64 {
    RandomState::new().hash_one(Instant::now()).max(1)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub u64);

impl GameId {
    pub fn random() -> Self {
        Self(random_id())
    }
}

/// A game can end again after an undo, so its endings are numbered, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EndingId {
    pub game: GameId,
    pub number: u32,
}

serde_as_text!(GameId);
serde_as_text!(EndingId);

/// In hex, since many readers of JSON would round so large a number.
impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

impl fmt::Display for EndingId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.game, self.number)
    }
}

impl FromStr for EndingId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (game, number) = text.split_once('.').unwrap_or((text, ""));
        Ok(Self { game: game.parse()?, number: number.parse()? })
    }
}
