//! What is legal and who has won. Written to be read; the engine has its own fast version.

mod board;
mod key;
mod moves;
mod named;
mod point;
mod position;
mod renju;
mod rule;
mod start;
mod stone;
mod suspects;
mod symmetry;
mod text;
mod threats;

pub use board::{Board, DIRECTIONS, SIZES};
pub use key::{PositionKey, StoneHashes};
pub use moves::Move;
pub use named::NamedOpening;
pub use point::Point;
pub use position::{Finish, Illegal, Position};
pub use renju::{Foul, foul};
pub use rule::Rule;
pub use start::{Start, TwoWinners};
pub use stone::{ByStone, Stone};
pub use symmetry::Symmetry;
#[cfg(any(test, feature = "tools"))]
pub use symmetry::images;
pub(crate) use text::serde_as_text;
pub use text::spaced;

/// The points in a text such as `"h8 i9"`.
#[cfg(test)]
pub fn points(text: &str) -> Vec<Point> {
    text.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

/// The moves in a text such as `"h8 pass i9"`.
#[cfg(test)]
pub fn moves(text: &str) -> Vec<Move> {
    text.split_whitespace().map(|name| name.parse().unwrap()).collect()
}
