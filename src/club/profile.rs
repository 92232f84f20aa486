//! One player.

use serde::{Deserialize, Serialize};

use super::{RatingHistory, Results, Rival};
use crate::engine::{Pace, Strength};
use crate::game::{ProfileId, Skill};
use crate::learn::Progress;

/// From the system and not from `--seed`, as two boards must never draw the same one.
pub(super) fn unique_id() -> u64 {
    crate::game::random_id()
}

/// How well someone plays: what a game's ending changes, and an undo puts back.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Form {
    pub rating: RatingHistory,
    pub pace: Pace,
    /// Whom they had in their latest game against the computer.
    pub computer: Option<Rival>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub(super) id: ProfileId,
    /// Empty for the guest.
    pub(super) name: String,
    pub(super) face: u8,
    /// How often the name or the face was changed, which tells the later of two copies.
    pub(super) edits: u32,
    pub(super) form: Form,
    pub(super) results: Results,
    pub puzzle_rating: RatingHistory,
    pub learning: Progress,
}

impl Profile {
    pub fn id(&self) -> ProfileId {
        self.id
    }

    /// `None` for the guest.
    pub fn name(&self) -> Option<&str> {
        (self.id != ProfileId::GUEST).then_some(&self.name)
    }

    pub fn face(&self) -> u8 {
        self.face
    }

    pub fn playing(&self) -> &RatingHistory {
        &self.form.rating
    }

    /// How well the fair opponent plays against them.
    pub fn fair_strength(&self) -> Strength {
        self.form.pace.strength()
    }

    /// The one that they last finished a game against, and at first the fair opponent.
    pub fn usual_skill(&self) -> Skill {
        self.form.computer.and_then(Rival::skill).unwrap_or(Skill::Auto)
    }

    pub fn results(&self) -> &Results {
        &self.results
    }

    pub fn has_progress(&self) -> bool {
        self.results.games() > 0 || self.puzzle_rating.count() > 0 || self.learning.has_begun_lessons()
    }

    /// Takes in a copy of the same player from another board. Doing so again changes nothing.
    pub fn merge(&mut self, other: &Self) {
        if other.edits > self.edits {
            self.name.clone_from(&other.name);
            self.face = other.face;
            self.edits = other.edits;
        }
        let was_behind = self.results.is_within(&other.results);
        let has_news = self.results.merge(&other.results);
        // Two ratings cannot be added up. Where both boards have news, the one with more games stands.
        if has_news && (was_behind || other.playing().count() > self.playing().count()) {
            self.form.clone_from(&other.form);
        }
        self.puzzle_rating.merge(&other.puzzle_rating);
        self.learning.merge(&other.learning);
    }
}
