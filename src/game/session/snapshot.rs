//! A session as plain values, for saving.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Session;
use crate::game::{ByPlayer, EndingId, Game, Outcome, Player, Refusal, Scores, Setup, Turn};
use crate::rules::{Illegal, Position};

/// More than any game can gain, and far from overflowing a deadline.
const MOST_TIME: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// The stored form, which every later version must still read. It is unchecked.
/// A proposal is not part of it, and lapses at a restart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub setup: Setup,
    pub opener: Player,
    /// The position before the first turn.
    pub given: Position,
    pub turns: Vec<Turn>,
    /// An ending that the stones do not show.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub declared: Option<Outcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_left: Option<ByPlayer<Duration>>,
    pub scores: Scores,
    pub helped: bool,
    /// Only a game that is over keeps its id: an open one may be cloned to other boards, and end on each.
    /// One on two screens always does, since both must count it under the same id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<EndingId>,
}

impl Session {
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            setup: self.setup,
            opener: self.game.opener(),
            given: self.game.given(),
            turns: self.game.turns().collect(),
            declared: self.game.declared(),
            time_left: self.clock.map(|clock| clock.left),
            scores: self.scores,
            helped: self.helped,
            ending: (self.game.is_over() || self.setup.is_on_two_screens()).then_some(self.last_ending),
        }
    }

    /// Replays the turns, so that a file can hold no game that play could not have reached. An ending is final.
    pub fn restore(snapshot: Snapshot) -> Result<Self, Refusal> {
        let Snapshot { setup, opener, given, turns, declared, time_left, scores, helped, ending } = snapshot;
        if setup != setup.consistent() || (setup.size, setup.rule) != (given.size(), given.rule()) {
            return Err(Refusal::OutOfStep);
        }
        let mut game = Game::new(given, opener, setup.opening);
        for turn in turns {
            game.play(turn)?;
        }
        if declared.is_some_and(|outcome| game.is_over() || !outcome.fits(game.position())) {
            return Err(Illegal::GameOver.into());
        }
        game.declare(declared);
        let mut session = Self { game, helped, ..Self::opened_by(opener, setup, scores) };
        if let (Some(clock), Some(left)) = (&mut session.clock, time_left) {
            clock.left = ByPlayer(left.0.map(|left| left.min(MOST_TIME)));
        }
        session.is_final = session.game.is_over();
        session.last_ending =
            ending.unwrap_or(EndingId { number: session.is_final.into(), ..session.last_ending });
        Ok(session)
    }
}

impl From<Session> for Snapshot {
    fn from(session: Session) -> Self {
        session.snapshot()
    }
}

impl TryFrom<Snapshot> for Session {
    type Error = Refusal;

    fn try_from(snapshot: Snapshot) -> Result<Self, Refusal> {
        Self::restore(snapshot)
    }
}
