//! Glicko-2, with each game or puzzle as a rating period of its own, so that no date is needed.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

/// A run of losses ends here, so that a child is never shown nothing, or less.
const LOWEST: i32 = 100;
/// How many earlier ratings the progress page can show.
const LONGEST_HISTORY: usize = 40;
/// The first results move a rating by hundreds, so it is not shown until there are this many.
const PROVISIONAL_RESULTS: u32 = 5;
const MILLION: f64 = 1e6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Score {
    Win,
    Draw,
    Loss,
}

impl Score {
    pub const fn half_points(self) -> u8 {
        match self {
            Self::Win => 2,
            Self::Draw => 1,
            Self::Loss => 0,
        }
    }
}

/// In whole numbers, so that it is the same after a save, and on any processor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub points: i32,
    pub deviation: u16,
    /// In millionths.
    volatility: u32,
}

impl Rating {
    pub const NEWCOMER: Self = Self { points: 600, deviation: 350, volatility: 60_000 };

    /// Below this, a rating is shown only to somebody who looks it up, so that no beginner sees one fall.
    pub const BEGINNERS_END: i32 = 900;

    /// Of what does not change with play: a level of the computer, or a puzzle.
    pub const fn fixed(points: i32) -> Self {
        Self { points, deviation: 60, ..Self::NEWCOMER }
    }

    pub fn after(self, opponent: Self, score: Score) -> Self {
        let outcome = match score {
            Score::Win => Outcomes::WIN,
            Score::Draw => Outcomes::DRAW,
            Score::Loss => Outcomes::LOSS,
        };
        let (new, _) = glicko2(&self.to_glicko(), &opponent.to_glicko(), &outcome, &Glicko2Config::new());
        Self {
            points: (new.rating.round() as i32).max(LOWEST),
            deviation: (new.deviation.round() as u16).min(Self::NEWCOMER.deviation),
            volatility: (new.volatility * MILLION).round() as u32,
        }
    }

    /// Within bounds whatever a file said, as the volatility's iteration may not end outside them.
    fn to_glicko(self) -> Glicko2Rating {
        Glicko2Rating {
            rating: self.points.clamp(-1000, 4000).into(),
            deviation: self.deviation.clamp(1, Self::NEWCOMER.deviation).into(),
            volatility: f64::from(self.volatility.clamp(10_000, 200_000)) / MILLION,
        }
    }
}

/// A rating, and the way that it came.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingHistory {
    now: Rating,
    /// Oldest first.
    earlier: Vec<i32>,
    /// How many results have been rated.
    count: u32,
}

impl Default for RatingHistory {
    fn default() -> Self {
        Self { now: Rating::NEWCOMER, earlier: Vec::new(), count: 0 }
    }
}

impl RatingHistory {
    pub fn now(&self) -> Rating {
        self.now
    }

    pub fn points(&self) -> i32 {
        self.now.points
    }

    pub fn count(&self) -> u32 {
        self.count
    }

    /// How many more results it needs to be shown.
    pub fn results_to_go(&self) -> u32 {
        PROVISIONAL_RESULTS.saturating_sub(self.count)
    }

    /// The points, once they are no longer provisional.
    pub fn settled(&self) -> Option<i32> {
        (self.results_to_go() == 0).then(|| self.points())
    }

    /// The latest settled ratings, oldest first, ending with the present one.
    pub fn curve(&self) -> Vec<i32> {
        let forgotten = self.count.saturating_sub(self.earlier.len() as u32);
        let provisional = PROVISIONAL_RESULTS.saturating_sub(forgotten) as usize;
        self.earlier.iter().copied().chain([self.points()]).skip(provisional).collect()
    }

    pub(super) fn without_curve(&self) -> Self {
        Self { earlier: Vec::new(), ..*self }
    }

    pub fn rate(&mut self, opponent: Rating, score: Score) {
        if self.earlier.len() >= LONGEST_HISTORY {
            self.earlier.remove(0);
        }
        self.earlier.push(self.points());
        self.now = self.now.after(opponent, score);
        self.count = self.count.saturating_add(1);
    }
}
