//! A session as plain values, for saving.

use std::time::Duration;

use super::Session;
use crate::game::{ByPlayer, Game, Outcome, Player, Refusal, Scores, Setup, Turn};
use crate::rules::{Illegal, Position};

/// Unchecked. An offer of a draw is not part of it, and lapses at a restart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub setup: Setup,
    pub opener: Player,
    /// The position before the first turn.
    pub given: Position,
    pub turns: Vec<Turn>,
    /// An ending that the stones do not show.
    pub declared: Option<Outcome>,
    pub time_left: Option<ByPlayer<Duration>>,
    pub scores: Scores,
    pub helped: bool,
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
        }
    }

    /// Replays the turns, so that a file can hold no game that play could not have reached.
    pub fn restore(snapshot: Snapshot) -> Result<Self, Refusal> {
        let Snapshot { setup, opener, given, turns, declared, time_left, scores, helped } = snapshot;
        if setup != setup.consistent() {
            return Err(Refusal::OutOfStep);
        }
        let mut game = Game::new(given, opener, setup.opening);
        for turn in turns {
            game.play(turn)?;
        }
        if declared.is_some_and(|outcome| game.is_over() || !outcome.is_declared()) {
            return Err(Illegal::GameOver.into());
        }
        game.declare(declared);
        let mut session = Self { game, helped, ..Self::opened_by(opener, setup, scores) };
        if let (Some(clock), Some(left)) = (&mut session.clock, time_left) {
            clock.left = left;
        }
        Ok(session)
    }
}
