//! The two sides of the board, and who sits there. Colours change from game to game; these do not.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::engine::Level;
use crate::rules::serde_as_text;

/// Against the computer, the person is `One`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    /// A person at this screen.
    Person,
    Engine(Skill),
    /// A person elsewhere. The table simply waits for their commands.
    Remote,
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// The fair opponent. Its strength is not the game's to keep: it is the pace of the person opposite.
    Auto,
    Fixed(Level),
}

impl Skill {
    pub const ALL: [Self; 6] = {
        let [novice, pupil, club, expert, master] = Level::ALL;
        use Skill::{Auto, Fixed};
        [Auto, Fixed(novice), Fixed(pupil), Fixed(club), Fixed(expert), Fixed(master)]
    };

    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|skill| skill.to_string() == word)
    }
}

/// As files spell it.
impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Auto => f.write_str("auto"),
            Self::Fixed(level) => level.number().fmt(f),
        }
    }
}

impl FromStr for Skill {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        Self::named(word).ok_or("the computer has no such level")
    }
}

serde_as_text!(Skill);

/// Which person sits in a seat. It is the same on every board that they are taken to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ProfileId(pub u64);

impl ProfileId {
    /// Whoever plays without a name.
    pub const GUEST: Self = Self(0);
}

impl fmt::Display for ProfileId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// One value for each player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ByPlayer<T>(pub [T; 2]);

impl<T> Index<Player> for ByPlayer<T> {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        &self.0[player as usize]
    }
}

impl<T> IndexMut<Player> for ByPlayer<T> {
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self.0[player as usize]
    }
}
