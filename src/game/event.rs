//! What happened in a session. Whoever must react to a game follows these, and compares no states.

use super::{Name, OpeningLog, Outcome, Player, ProfileId, Turn};
use crate::rules::{ByStone, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Began,
    Played(Player, Turn),
    TakenBack,
    HintTaken,
    DrawOffered,
    OfferWithdrawn,
    DrawDeclined,
    Ended(Box<Finished>),
    /// Always of the latest [`Self::Ended`].
    EndingUndone,
    ScoreReset,
    /// The guest has taken a name.
    Renamed,
    Left,
}

/// A game as it ended; the session itself may have moved on by the time that this is read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished {
    pub position: Position,
    pub outcome: Outcome,
    pub names: ByStone<Name>,
    /// `None` for the computer.
    pub people: ByStone<Option<ProfileId>>,
    /// Someone undid a turn, or took a hint.
    pub helped: bool,
    pub has_handicap: bool,
    pub opening: Option<OpeningLog>,
}
