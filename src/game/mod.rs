//! The state machine: games, who plays which colour, clocks and the score. No pixels, no devices.

mod clock;
mod round;
mod settings;
mod setup;
mod swap2;
mod table;

pub use clock::{Clock, TimeControl};
pub use round::{Ending, Game, Outcome};
pub use settings::{Placement, Settings};
pub use setup::{Player, Setup};
pub use swap2::{Choice, Stage, Swap2};
pub use table::{Table, Tables, Tally};
