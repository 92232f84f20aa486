//! The state machine: games, who plays which colour, clocks and the score. No pixels, no devices.

mod clock;
mod name;
mod outcome;
mod round;
mod settings;
mod setup;
mod swap2;
mod table;

pub use clock::{Clock, TimeControl};
pub use name::Name;
pub use outcome::{DrawBy, Outcome, WinBy};
pub use round::Game;
pub use settings::{Placement, Settings};
pub use setup::{Player, Setup};
pub use swap2::{Choice, Stage, Swap2};
pub use table::{Table, Tables, Tally};
