//! Smart Game Format, game type 4.

mod game;
mod nodes;
mod syntax;
mod write;

use super::tree::Mark;
pub use game::HEADER_PROPERTIES;
pub use syntax::{SgfParser, has_move, opens};

const MARKS: [(&str, Mark); 4] =
    [("CR", Mark::Circle), ("MA", Mark::Cross), ("SQ", Mark::Square), ("TR", Mark::Triangle)];
