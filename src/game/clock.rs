//! A game clock with increment. It knows no time of its own: it is told how much has passed.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{ByPlayer, Player};

/// An undo never leaves a player with less, or it would lose the game again at once.
const GRACE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub minutes: u8,
    /// Seconds added after each move.
    pub increment: u8,
}

impl TimeControl {
    /// Of minutes, and of seconds added.
    pub const MOST: u8 = u8::MAX;

    /// With no minutes there is no clock.
    pub fn new(minutes: u8, increment: u8) -> Option<Self> {
        (minutes > 0).then_some(Self { minutes, increment })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub left: ByPlayer<Duration>,
    pub increment: Duration,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        let left = ByPlayer([Duration::from_secs(60 * u64::from(control.minutes)); 2]);
        Self { left, increment: Duration::from_secs(control.increment.into()) }
    }

    /// The most that the computer spends on one move.
    pub fn allowance(&self, player: Player) -> Duration {
        let left = self.left[player];
        (left / 20 + self.increment / 2).min(left / 2)
    }

    pub(super) fn spend(&mut self, player: Player, time: Duration) {
        self.left[player] = self.left[player].saturating_sub(time);
    }

    pub(super) fn moved(&mut self, player: Player) {
        self.left[player] += self.increment;
    }

    /// Takes the increment back too, so that undo is no way to gain time.
    pub(super) fn unmoved(&mut self, player: Player) {
        self.spend(player, self.increment);
    }

    pub(super) fn allow_grace(&mut self, player: Player) {
        self.left[player] = self.left[player].max(GRACE);
    }
}
