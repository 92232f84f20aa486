//! Puts the engine's numbers into players' terms: hints, warnings, verdicts and table manners.

mod analysis;
mod hint;
mod manners;
mod opening;
mod outlook;

pub use analysis::{Analysis, Mistake, analyse};
pub use hint::{Hint, Reason, Threat, hint};
pub use manners::accepts_draw;
pub use opening::opening_turns;
pub use outlook::{Outlook, Patience, Prospect, Proved, outlook, solve};
