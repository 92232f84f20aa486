//! The results of earlier games. The current game's is added when asked for, so undo cannot miscount.

use serde::{Deserialize, Serialize};

use super::{ByPlayer, Player, Setup};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scoreline {
    pub wins: ByPlayer<u32>,
    pub games: u32,
}

impl Scoreline {
    /// `winner` is `None` for a draw.
    pub(super) fn count(&mut self, winner: Option<Player>) {
        self.games = self.games.saturating_add(1);
        if let Some(winner) = winner {
            self.wins[winner] = self.wins[winner].saturating_add(1);
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    pub between_people: Scoreline,
    pub against_computer: Scoreline,
    pub in_match: Scoreline,
    /// Of any kind of game.
    pub draws_on_9x9: u32,
}

impl Scores {
    /// The scoreline that runs on through every game between such seats.
    pub(super) fn running(&mut self, setup: &Setup) -> &mut Scoreline {
        if setup.opponent().is_some() { &mut self.against_computer } else { &mut self.between_people }
    }

    /// The match's scoreline during a match, and else the running one.
    pub(super) fn showing(mut self, setup: &Setup) -> Scoreline {
        *self.showing_mut(setup)
    }

    pub(super) fn showing_mut(&mut self, setup: &Setup) -> &mut Scoreline {
        if setup.match_to.is_some() { &mut self.in_match } else { self.running(setup) }
    }
}
