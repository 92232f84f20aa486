//! What is legal and who has won. Written to be read; the engine has its own fast version.

mod board;
mod point;
mod position;
mod renju;
mod rule;
mod threats;

pub use board::{Board, SIZES, Stone};
pub use point::Point;
pub use position::{Finish, Illegal, Position};
pub use renju::{Foul, foul};
pub use rule::Rule;

/// The points in a text such as `"h8 i9"`.
#[cfg(test)]
pub fn points(text: &str) -> Vec<Point> {
    text.split_whitespace().map(|name| name.parse().unwrap()).collect()
}
