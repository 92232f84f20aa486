//! Maintainers' tools: self-play, fitting the weights to it, and measuring the opponents.

mod casual;
mod contestant;
mod fairness;
mod first_layer;
mod fit;
mod games;
mod model;
mod optimiser;
mod real;
mod scale;
mod selfplay;
#[cfg(test)]
mod tests;

pub use casual::casual_move;
pub use contestant::Venue;
pub use fairness::measure_fairness;
pub use fit::fit;
pub use games::LabelledGame;
pub use scale::measure_scale;
pub use selfplay::{MatchScore, Searcher, Spsa, balanced_opening, mixed_setting, play_pair};
