//! What happened in a session. Whoever must react to a game follows these, and compares no states.

use super::{Name, OpeningLog, Outcome, Player, Turn};
use crate::rules::{ByStone, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Began,
    Played(Player, Turn),
    TakenBack,
    DrawOffered,
    OfferWithdrawn,
    DrawDeclined,
    Ended(Box<Finished>),
    /// Always of the latest [`Self::Ended`].
    EndingUndone,
    ScoreReset,
    Left,
}

/// A game as it ended; the session itself may have moved on by the time that this is read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished {
    pub position: Position,
    pub outcome: Outcome,
    pub names: ByStone<Name>,
    pub opening: Option<OpeningLog>,
}
