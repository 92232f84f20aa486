//! The path: twenty chapters, each of one idea, which is shown, practised, and then used in a game.

mod chapters;
mod character;
mod ideas;
mod lessons;
mod log;
mod round;
#[cfg(test)]
mod tests;

pub use chapters::{Chapter, Role};
pub use character::leading_move;
pub(super) use lessons::LESSONS;
pub(super) use log::PathLog;
pub use log::{PathEvent, PathSummary};
pub use round::Round;

pub const MOST_STARS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum StepKind {
    Show,
    Practice,
    Game,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    pub chapter: Chapter,
    pub kind: StepKind,
}

impl Step {
    pub const COUNT: usize = 3 * Chapter::COUNT;

    pub fn all() -> impl Iterator<Item = Self> {
        Chapter::all().flat_map(Chapter::steps)
    }

    /// From 0. Facts name a step by it.
    pub fn index(self) -> u8 {
        3 * self.chapter.index() + self.kind as u8
    }

    /// `None` at the end of its chapter.
    pub fn following(self) -> Option<Self> {
        self.chapter.steps().into_iter().find(|&step| step > self)
    }
}

/// What a player can be doing on the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Step(Step),
    /// Plainer puzzles, after this step went badly.
    Easier(Step),
    /// A few puzzles, to find where somebody who can already play should begin.
    Placement,
}

/// A game that is played to its end is worth a star, however it ends.
pub fn stars_for_game(is_won: bool, is_lost: bool, had_help: bool) -> u8 {
    MOST_STARS - if is_lost { 2 } else { u8::from(had_help || !is_won) }
}
