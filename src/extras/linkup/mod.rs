//! Lianliankan: two equal tiles go when a path of at most two turns joins them.

#[cfg(target_os = "linux")]
pub mod autoplay;
mod deal;
mod field;
mod links;
pub mod picture;
mod room;
mod solver;
pub mod text;
pub mod vision;

pub use deal::{deal, reshuffle};
pub use field::{FieldCell, LONGEST_SIDE, Pair, Playfield};
pub use links::{Links, Paths};
pub use solver::{ClearingOrder, Solvability, solve};
