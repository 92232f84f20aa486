//! Smart Game Format, game type 4.

mod game;
mod nodes;
mod syntax;
mod write;

use std::borrow::Cow;

use super::tree::Mark;
pub use nodes::place;
pub use syntax::{has_move, opens, parser};

const MARKS: [(&str, Mark); 4] =
    [("CR", Mark::Circle), ("MA", Mark::Cross), ("SQ", Mark::Square), ("TR", Mark::Triangle)];

pub fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

/// An escaped line break only wraps the line.
pub fn unescape(escaped: &str) -> Cow<'_, str> {
    if !escaped.contains('\\') {
        return escaped.into();
    }
    let pieces = escaped.split("\\\\").map(|piece| piece.replace("\\\n", "").replace('\\', ""));
    pieces.collect::<Vec<_>>().join("\\").into()
}
