//! The people who play here. What they did is kept as facts, and their ratings, stars and progress are
//! derived from those. No pixels, no files.

mod balance;
mod digest;
mod fact;
mod figures;
mod name_field;
mod pinyin;
mod pinyin_input;
mod profile;
mod rating;
mod register;
mod results;
mod roster;
mod sheet;
mod stranger;
#[cfg(test)]
mod tests;

pub use balance::{BoardId, OpeningBalance};
pub use digest::{SetDigest, ShortId};
pub use fact::{EncodedFact, Fact, FactId, FactKind};
pub use figures::{Figures, issue};
pub use name_field::{NameField, shortened};
pub use pinyin::{initial_of, name_order};
pub use pinyin_input::PinyinInput;
pub use profile::{Form, Profile};
pub use rating::{Rating, RatingHistory, Score};
pub use register::{CLUB_KEY_KIND, Club, EncodedEntry, Entry, ONLY, Pupil, PupilStatus, SHARED_KINDS};
pub use results::{GameResult, Results, Rival, Tally};
pub use roster::{Earned, Roster, RosterChange, Seating};
pub use sheet::{Audience, Sheet};
pub use stranger::Stranger;
