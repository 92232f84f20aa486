//! Lianliankan: two equal tiles go when a path of at most two turns joins them.

#[cfg(target_os = "linux")]
pub mod autoplay;
mod deal;
mod field;
mod links;
mod overlay;
pub mod picture;
pub mod sight;
mod solver;
#[cfg(test)]
mod stage;
pub mod text;

pub use deal::{deal, reshuffle};
pub use field::{Cell, Field, LONGEST_SIDE, Pair};
pub use links::{Links, Paths};
pub use overlay::overlay;
pub use solver::{Solution, Verdict, solve};
