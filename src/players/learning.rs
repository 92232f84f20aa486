//! What a player has done in the lessons and the puzzles.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Learning {}

impl Learning {
    /// Takes in the same player's progress from another board. Doing so again changes nothing.
    pub fn merge(&mut self, _other: &Self) {}
}
