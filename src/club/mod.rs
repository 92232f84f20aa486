//! The people who play here: their names, faces, ratings and progress. No pixels, no files.

mod ledger;
mod name_field;
mod pinyin;
mod profile;
mod rating;
mod results;
mod roster;
#[cfg(test)]
mod tests;

pub use ledger::{Earned, Entry};
pub use name_field::NameField;
pub use profile::{Form, Profile};
pub use rating::{Rating, RatingHistory, Score};
pub use results::{Results, Rival, Tally};
pub use roster::{Arrival, Roster};
