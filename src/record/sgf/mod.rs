//! Smart Game Format, game type 4.

mod game;
mod syntax;
mod write;

pub use syntax::{has_move, opens, read};
