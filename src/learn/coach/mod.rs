//! Puts the engine's numbers into players' terms: hints, warnings, reviews and the computer's play.

mod analysis;
mod computer;
mod finder;
mod foul_trap;
mod hint;
mod judge;
mod note;
mod opening;
mod outlook;
#[cfg(test)]
mod review_tests;
mod threat;
mod verdict;

pub use analysis::{Analysis, analyse};
pub use computer::answer;
pub use hint::{Hint, Reason, hint};
pub use note::{Note, NoteKind};
pub use opening::opening_turns;
pub use outlook::{Outlook, Patience, Prospect, Proved, outlook, solve};
pub use threat::{Danger, Threat};
pub use verdict::{LosingMove, Verdict};
