//! Puts the engine's numbers into players' terms: hints, warnings, verdicts and table manners.

mod analysis;
mod foul_trap;
mod hint;
mod judge;
mod manners;
mod note;
mod opening;
mod outlook;
#[cfg(test)]
mod review_tests;
mod threat;
mod verdict;

pub use analysis::{Analysis, analyse};
pub use hint::{Hint, Reason, hint};
pub use manners::accepts_draw;
pub use note::{Note, NoteKind};
pub use opening::opening_turns;
pub use outlook::{Outlook, Patience, Prospect, Proved, outlook, solve};
pub use threat::{Danger, Threat};
pub use verdict::{LosingMove, Verdict};
