//! The state machine: two seats, their commands, and the events that follow. No pixels, no devices.

mod clock;
mod command;
mod event;
mod name;
mod opening;
mod outcome;
mod score;
mod seat;
mod session;
mod sessions;
mod setup;
mod turns;

pub use clock::{Clock, TimeControl};
pub use command::{Command, Refusal};
pub use event::{Event, Finished};
pub use name::Name;
pub use opening::{Choice, OpeningRule, Step};
pub use outcome::{DrawBy, Outcome, WinBy};
pub use score::{Scores, Tally};
pub use seat::{ByPlayer, Player, Seat};
pub use session::{Session, Snapshot};
pub use sessions::{Purpose, Sessions};
pub use setup::{Opponent, Setup};
pub use turns::{Game, Turn};
