//! Lianliankan: two equal tiles go when a path of at most two turns joins them.

mod deal;
mod field;
mod links;
mod solver;

pub use deal::{deal, reshuffle};
pub use field::{Cell, Field, Pair};
pub use links::{Links, Paths};
pub use solver::{Verdict, solve};
