//! Puts the engine's numbers into players' terms: hints, warnings, reviews and the computer's play.

mod analysis;
mod computer;
mod evaluator;
mod finder;
mod foul_trap;
mod hint;
mod live_analysis;
mod note;
mod opening;
mod opening_review;
#[cfg(test)]
mod review_tests;
mod threat;
mod verdict;

pub use analysis::{Analysis, analyse};
pub use computer::answer;
pub use finder::MistakeFinder;
pub use hint::{Hint, Reason, hint};
pub use live_analysis::{
    Defences, Inquiry, PositionAnalysis, PrincipalVariation, Proved, Request, SearchBudget, Thought,
    analyse_position, solve,
};
pub use note::{Note, NoteKind, Subject};
pub use opening::opening_turns;
pub use opening_review::Opening;
pub use threat::{Danger, Threat};
pub use verdict::{GameVerdict, LosingMove};
