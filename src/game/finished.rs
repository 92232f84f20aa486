//! A game as it ended.

use serde::{Deserialize, Serialize};

use super::{EndingId, Name, OpeningLog, OpeningRule, Outcome, ProfileId, TimeControl, Turn};
use crate::rules::{ByStone, Position};

/// A copy: the session itself may have moved on by the time that this is read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Unchecked", try_from = "Unchecked")]
pub struct Finished {
    pub id: EndingId,
    pub position: Position,
    pub outcome: Outcome,
    pub names: ByStone<Name>,
    /// `None` for the computer, and for a person elsewhere.
    pub people: ByStone<Option<ProfileId>>,
    /// Someone undid a turn, or took a hint.
    pub helped: bool,
    pub has_handicap: bool,
    pub opening: Option<OpeningLog>,
    pub time: Option<TimeControl>,
    /// The club counts it for both players, so a board does not.
    pub is_tournament: bool,
}

/// The stored form, which every later version must still read.
#[derive(Serialize, Deserialize)]
struct Unchecked {
    id: EndingId,
    position: Position,
    outcome: Outcome,
    names: ByStone<Name>,
    people: ByStone<Option<ProfileId>>,
    helped: bool,
    has_handicap: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    opening: Option<(OpeningRule, Vec<Turn>)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<TimeControl>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_tournament: bool,
}

impl From<Finished> for Unchecked {
    fn from(game: Finished) -> Self {
        let Finished {
            id,
            position,
            outcome,
            names,
            people,
            helped,
            has_handicap,
            opening,
            time,
            is_tournament,
        } = game;
        let opening = opening.map(|log| (log.rule(), log.turns().iter().map(|logged| logged.turn).collect()));
        Self { id, position, outcome, names, people, helped, has_handicap, opening, time, is_tournament }
    }
}

impl TryFrom<Unchecked> for Finished {
    type Error = &'static str;

    fn try_from(game: Unchecked) -> Result<Self, Self::Error> {
        let Unchecked {
            id,
            position,
            outcome,
            names,
            people,
            helped,
            has_handicap,
            opening,
            time,
            is_tournament,
        } = game;
        if !outcome.fits(&position) {
            return Err("a game's result does not fit its moves");
        }
        let replay = |(rule, turns): (_, Vec<_>)| {
            OpeningLog::new(rule, &turns, &position).ok_or("a game's opening does not fit its moves")
        };
        let opening = opening.map(replay).transpose()?;
        Ok(Self { id, position, outcome, names, people, helped, has_handicap, opening, time, is_tournament })
    }
}
