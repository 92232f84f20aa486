//! Maintainers' tools: self-play, and fitting the weights to it.

mod fit;
mod games;
mod model;
mod selfplay;
#[cfg(test)]
mod tests;

pub use fit::fit;
pub use games::LabelledGame;
pub use selfplay::{Adapter, Player, Tally, balanced_opening, mixed_setting, play_pair};
