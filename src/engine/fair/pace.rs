//! How the fair opponent follows one player: an adaptive staircase, up after their win and down after a loss.
//!
//! The player's Glicko-2 rating would not do: ten games move it by a third of the scale at most.

use std::fmt;
use std::str::FromStr;

use super::Strength;

/// Below Novice, so that a first game is likely to be won.
const FIRST: Strength = Strength(300);
const LONGEST_STEP: u16 = 320;
const SHORTEST_STEP: u16 = 40;
/// Down, as a weaker opponent draws less. Where most games are drawn, the player then scores a little over half.
const DRAW_STEP: i32 = 10;
/// So many like results in a row suggest that the player is some way off, and each lengthens the step.
const TELLING_RUN: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    strength: Strength,
    step: u16,
    /// The player's wins in a row, or if negative their losses, up to [`TELLING_RUN`].
    run: i8,
}

impl Default for Pace {
    fn default() -> Self {
        Self { strength: FIRST, step: LONGEST_STEP, run: 0 }
    }
}

impl Pace {
    /// For the next game.
    pub const fn strength(self) -> Strength {
        self.strength
    }

    /// After a game against `opponent` in which the player scored 0, 1 or 2 half points.
    pub fn after(self, opponent: Strength, half_points: u8) -> Self {
        let direction = half_points.cmp(&1) as i8;
        if direction == 0 {
            return Self { strength: Strength::new(i32::from(opponent.rating()) - DRAW_STEP), ..self };
        }
        let has_turned = self.run.signum() == -direction;
        let run = if has_turned { direction } else { self.run + direction };
        let step = match run.unsigned_abs() {
            _ if has_turned => self.step / 2,
            TELLING_RUN.. => self.step * 3 / 2,
            _ => self.step,
        };
        let step = step.clamp(SHORTEST_STEP, LONGEST_STEP);
        Self {
            strength: Strength::new(i32::from(opponent.rating()) + i32::from(direction) * i32::from(step)),
            step,
            run: direction * run.unsigned_abs().min(TELLING_RUN) as i8,
        }
    }
}

/// The rating, the step and the run.
impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.strength.rating(), self.step, self.run)
    }
}

/// Numbers out of range are brought into it, since another release may have other limits.
impl FromStr for Pace {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers: Option<Vec<i32>> = text.split_whitespace().map(|word| word.parse().ok()).collect();
        let Some(&[rating, step, run]) = numbers.as_deref() else { return Err("three whole numbers") };
        Ok(Self {
            strength: Strength::new(rating),
            step: step.clamp(SHORTEST_STEP.into(), LONGEST_STEP.into()) as u16,
            run: run.clamp(-i32::from(TELLING_RUN), TELLING_RUN.into()) as i8,
        })
    }
}
