//! The path, puzzles, a player's own mistakes and homework. Each gives an [`Exercise`], which a player
//! tries in the [`Attempt`]s of a [`Visit`]. `docs/learning.md` explains how moves are judged.

mod attempt;
mod clue;
pub mod coach;
pub mod drill;
mod exercise;
pub mod explorer;
#[cfg(any(test, feature = "tools"))]
pub mod generator;
mod homework;
mod homework_log;
mod judge;
mod mistakes;
mod notebook;
pub mod path;
mod problem;
mod progress;
#[cfg(any(test, feature = "tools"))]
mod proof;
mod puzzle;
mod puzzle_choice;
mod puzzle_log;
mod saved;
mod source;
pub mod study;
#[cfg(any(test, feature = "tools"))]
pub mod survey;
#[cfg(test)]
mod tests;
mod theme;
mod visit;

pub use attempt::{Attempt, AttemptStage};
pub use exercise::{Exercise, Goal};
pub use homework::{CheckedProblem, Homework};
pub use homework_log::{Help, HomeworkLog, HomeworkTry, ProblemKey, Standing, TryEnd, Work};
pub use judge::{Question, Refutation, Verdict};
pub use mistakes::{Mistake, PlayedGame};
pub use problem::Problem;
pub use progress::{Progress, ProgressEvent};
pub use puzzle::Puzzle;
pub use puzzle_choice::PuzzleChoice;
pub use source::Source;
pub use theme::Theme;
pub use visit::{Consequences, HintLevel, Visit, VisitStep};
