//! What a player is called.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Player, Skill};

/// The names that the program gives are values, so that each language can say them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Name {
    /// A person who plays the computer.
    Player,
    /// One of two people.
    Numbered(Player),
    Computer(Skill),
    Given(String),
}

/// As files spell it: in English whatever the screen's language, so that a record never changes.
impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Player => f.write_str("Player"),
            Self::Numbered(Player::One) => f.write_str("Player 1"),
            Self::Numbered(Player::Two) => f.write_str("Player 2"),
            Self::Computer(skill) => write!(f, "Computer {skill}"),
            Self::Given(name) => f.write_str(name),
        }
    }
}

/// From a file's spelling.
impl From<String> for Name {
    fn from(text: String) -> Self {
        let people = [Self::Player, Self::Numbered(Player::One), Self::Numbered(Player::Two)];
        let mut ours = people.into_iter().chain(Skill::ALL.map(Self::Computer));
        ours.find(|name| name.to_string() == text).unwrap_or(Self::Given(text))
    }
}
