//! What the two sides say, as JSON. Each message is its sender's whole position, and is repeated until
//! the next takes its place. So one that is lost, late or doubled does no harm.

use serde::{Deserialize, Serialize};

use super::TableId;
use crate::club::Stranger;
use crate::game::{Command, GameId, ProfileId, RefereeState};
use crate::rules::Rule;

/// Of the messages. Both sides must have the same.
pub const VERSION: u32 = 1;

/// What the second seat asks for. A command counts only at the revision that its sender has seen, and
/// taking or refusing it makes a new revision: so it counts once, and never in another position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wish {
    pub seen: u64,
    pub command: Option<Command>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct FromVisitor {
    pub person: Stranger,
    pub wish: Wish,
    pub farewell: Option<Farewell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ticket: Option<Ticket>,
}

/// A pupil's seat in a tournament's game. The club gives it to the board at which the pupil sits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub game: GameId,
    pub pupil: ProfileId,
    pub device: u64,
    pub password: String,
}

/// The joiner does not wait for an answer, so it says which step its own table has taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Farewell {
    Plain,
    Forfeit,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FromHost {
    /// The inviter has not answered yet.
    Asked(Stranger),
    Rejected(Rejection),
    Table(Box<TableState>),
    /// The address is no table's, but that of the club of this name.
    Club(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rejection {
    Declined,
    SeatTaken,
    Withdrawn,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct TableState {
    pub revision: u64,
    pub person: Stranger,
    pub state: RefereeState,
    pub has_left: bool,
    /// The referee is a club, and the opponent is not there.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_paused: bool,
}

/// A page is told its version by the view, and reloads itself if that differs.
#[derive(Debug, Deserialize)]
pub struct FromPage {
    pub version: u32,
    /// Its browser's own. The first one to come holds the seat.
    pub secret: String,
    /// It takes the seat from another tab of that browser.
    pub takes_over: bool,
    pub lang: String,
    pub name: String,
    #[serde(flatten)]
    pub wish: Wish,
}

/// What a joiner's list shows of an open table, or of a club.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    pub id: TableId,
    pub offer: Offer,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Offer {
    Table { person: Stranger, size: u8, rule: Rule },
    Club { name: String },
}

pub fn encode(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("a message has no maps")
}
