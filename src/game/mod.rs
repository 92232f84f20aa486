//! The state machine: games, who plays which colour, and the score. No pixels, no devices.

mod round;
mod settings;
mod table;

pub use round::{Ending, Game, Outcome};
pub use settings::{Placement, Settings};
pub use table::{Player, Setup, Table};
