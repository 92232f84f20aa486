//! Values as they are stored: each is one short string, which every later version must still read.

use std::fmt;
use std::str::FromStr;

use super::{Board, Move, Point, Position, Rule, SIZES, Start, Stone};

/// Gives a type serde's traits by way of its `Display` and `FromStr`.
macro_rules! serde_as_text {
    ($name:ty) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <String as serde::Deserialize>::deserialize(deserializer)?
                    .parse()
                    .map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_text;

serde_as_text!(Point);
serde_as_text!(Position);

/// `size/rule/black stones/white stones/who starts/moves`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Start { board, to_move } = self.start();
        let [black, white] = Stone::BOTH.map(|stone| spaced(board.points_of(stone)));
        let (size, rule, moves) = (self.size(), self.rule().name(), spaced(self.moves()));
        write!(f, "{size}/{rule}/{black}/{white}/{}/{moves}", to_move.name())
    }
}

/// The moves are replayed, so that only a legal position can be read.
impl FromStr for Position {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        replay(text).ok_or("a saved position is not a legal one")
    }
}

/// Such as `h8 i9`.
pub fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

fn replay(text: &str) -> Option<Position> {
    let [size, rule, black, white, to_move, moves] = text.split('/').collect::<Vec<_>>().try_into().ok()?;
    let size = size.parse().ok().filter(|size| SIZES.contains(size))?;
    let start = Start { board: Board::with_stones(size, black, white)?, to_move: Stone::named(to_move)? };
    let mut position = Position::from_start(start, Rule::named(rule)?).ok()?;
    for name in moves.split_whitespace() {
        position.play(name.parse::<Move>().ok()?).ok()?;
    }
    Some(position)
}

impl Board {
    /// From two lists such as `e5 f6`.
    pub fn with_stones(size: u8, black: &str, white: &str) -> Option<Self> {
        let mut board = Self::new(size);
        for (stone, names) in [(Stone::Black, black), (Stone::White, white)] {
            for name in names.split_whitespace() {
                let point: Point = name.parse().ok().filter(|&point| board.contains(point))?;
                board.set(point, Some(stone));
            }
        }
        Some(board)
    }
}
