//! The state machine: two seats, their commands, and the events that follow. No pixels, no devices.

mod clock;
mod command;
mod event;
mod finished;
mod handicap;
mod id;
mod name;
mod opening;
mod opening_log;
mod outcome;
mod referee;
mod score;
mod seat;
mod session;
mod sessions;
mod setup;
mod table;
mod turn;

pub use clock::{Clock, TimeControl};
pub use command::{Command, Refusal};
pub use event::Event;
pub use finished::Finished;
pub use handicap::Handicap;
pub use id::{EndingId, GameId, random_id};
pub use name::Name;
pub use opening::{OFFER_COUNTS, OpeningRule, OpeningStep};
pub use opening_log::{LoggedTurn, OpeningLog};
pub use outcome::{DrawBy, Outcome, WinBy};
pub use referee::Game;
pub use score::{Scoreline, Scores};
pub use seat::{ByPlayer, Player, ProfileId, Seat, Skill};
pub use session::{Session, Snapshot};
pub use sessions::{Purpose, Sessions};
pub use setup::{Opponent, Setup};
pub use table::{Answer, Decision, NumberedEvent, Request, Table};
pub use turn::{Choice, Turn};
