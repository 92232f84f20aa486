//! Smart Game Format, game type 4.

mod game;
mod nodes;
mod syntax;
mod write;

use super::tree::Mark;
pub use game::HEADER_PROPERTIES;
pub use nodes::place;
pub use syntax::{SgfParser, has_move, opens};

const MARKS: [(&str, Mark); 4] =
    [("CR", Mark::Circle), ("MA", Mark::Cross), ("SQ", Mark::Square), ("TR", Mark::Triangle)];

pub fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

pub fn unescape(escaped: &str) -> String {
    let mut letters = escaped.chars();
    std::iter::from_fn(|| {
        letters.next().and_then(|letter| if letter == '\\' { letters.next() } else { Some(letter) })
    })
    .collect()
}
