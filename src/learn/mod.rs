//! Lessons, puzzles, a player's own mistakes and homework. Each gives an [`Exercise`], which a player
//! works through in an [`Attempt`]. `docs/learning.md` explains how moves are judged.

mod attempt;
mod clue;
pub mod coach;
mod exercise;
#[cfg(any(test, feature = "tools"))]
pub mod generator;
mod homework;
mod judge;
mod lessons;
mod mistakes;
mod notebook;
mod progress;
#[cfg(any(test, feature = "tools"))]
mod proof;
mod puzzle;
mod puzzle_log;
mod saved;
pub mod study;
#[cfg(any(test, feature = "tools"))]
pub mod survey;
#[cfg(test)]
mod tests;
mod theme;

pub use attempt::{Attempt, AttemptStage};
pub use exercise::{Exercise, Goal};
pub use homework::Problem;
pub use judge::{Question, Refutation, Verdict};
pub use lessons::{LESSONS, Lesson};
pub use mistakes::{Mistake, PlayedGame};
pub use progress::{Progress, ProgressEvent, Standing};
pub use puzzle::Puzzle;
pub use theme::Theme;
