//! How the fair opponent follows one player: an adaptive staircase, up after their win and down after a loss.
//!
//! The player's Glicko-2 rating would not do: ten even games move it by a third of the scale at most.

use serde::{Deserialize, Serialize};

use super::Strength;

/// Well below Novice, so that a first game is likely to be won.
const FIRST_RATING: i32 = 300;
const LONGEST_STEP: i32 = 320;
const SHORTEST_STEP: i32 = 40;
/// Down, since a weaker opponent draws less. Where most games are drawn, the player scores a little over half.
const DRAW_STEP: i32 = 10;
/// So many like results in a row suggest that the player is some way off, and each lengthens the step.
const TELLING_RUN: i32 = 3;

/// A file may hold any numbers, so each is brought into range as it is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Staircase {
    rating: i32,
    step: i32,
    /// The player's wins in a row, or if negative their losses.
    run: i32,
}

impl Default for Staircase {
    fn default() -> Self {
        Self { rating: FIRST_RATING, step: LONGEST_STEP, run: 0 }
    }
}

impl Staircase {
    /// For the game that is being played, or else the next.
    pub fn strength(self) -> Strength {
        Strength::new(self.rating)
    }

    /// Takes in a game at [`Self::strength`], in which the player scored 0, 1 or 2 half points.
    pub fn follow(&mut self, half_points: u8) {
        let rise = match half_points {
            0 => -self.next_step(-1),
            1 => -DRAW_STEP,
            _ => self.next_step(1),
        };
        self.rating = Strength::new(i32::from(self.strength().rating()) + rise).rating().into();
    }

    fn next_step(&mut self, direction: i32) -> i32 {
        let has_turned = self.run.signum() == -direction;
        self.run = if has_turned { direction } else { self.run.clamp(-TELLING_RUN, TELLING_RUN) + direction };
        let step = match self.run.abs() {
            _ if has_turned => self.step / 2,
            TELLING_RUN.. => self.step.saturating_add(self.step / 2),
            _ => self.step,
        };
        self.step = step.clamp(SHORTEST_STEP, LONGEST_STEP);
        self.step
    }
}
