//! What happened in a session. Whoever must react to a game follows these, and compares no states.

use serde::{Deserialize, Serialize};

use super::{EndingId, Finished, Player, Turn};
use crate::rules::Point;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Began,
    Played(Player, Turn),
    TakenBack,
    FifthMoveWithdrawn(Point),
    HintTaken,
    Proposed,
    Withdrawn,
    Declined,
    HintsAgreed,
    Ended(Box<Finished>),
    /// Always of the latest [`Self::Ended`].
    EndingUndone(EndingId),
    ScoreReset,
    /// The guest has taken a name.
    Renamed,
    Left,
}
