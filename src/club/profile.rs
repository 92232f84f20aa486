//! One player's name, ratings and results.

use serde::{Deserialize, Serialize};

use super::{GameResult, Pupil, PupilStatus, RatingHistory, Results, Rival};
use crate::engine::{Staircase, Strength};
use crate::game::{ProfileId, Skill};

/// How well someone plays: what a game's ending changes, and an undo puts back.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Form {
    pub rating: RatingHistory,
    pace: Staircase,
    /// Whom they had in their latest game against the computer.
    computer: Option<Rival>,
}

impl Form {
    pub fn follow(&mut self, result: &GameResult) {
        if let Some(rating) = result.rival_rating {
            self.rating.rate(rating, result.score);
        }
        if result.rival != Rival::People {
            self.computer = Some(result.rival);
        }
        if result.rival == Rival::Auto {
            self.pace.follow(result.score.half_points());
        }
    }
}

/// Only facts change it, and a club's register.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub(super) id: ProfileId,
    /// That of the player's last fact.
    pub(super) clock: u32,
    /// Empty for the guest.
    pub(super) name: String,
    pub(super) face: u8,
    pub(super) form: Form,
    pub(super) results: Results,
    pub(super) puzzle_rating: RatingHistory,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) pupil: Option<Pupil>,
}

impl Profile {
    /// All that a list of players shows. The curves are most of a profile, and only the player's own page has them.
    pub fn summary(&self) -> Self {
        let form = Form { rating: self.form.rating.without_curve(), ..self.form };
        Self { form, puzzle_rating: self.puzzle_rating.without_curve(), ..self.clone() }
    }

    pub fn id(&self) -> ProfileId {
        self.id
    }

    /// `None` for the guest. If damage has taken the fact that named a player, they are `?` until renamed.
    pub fn name(&self) -> Option<&str> {
        let name = self.pupil.as_ref().map_or(&self.name, |pupil| &pupil.name);
        (self.id != ProfileId::GUEST).then_some(if name.is_empty() { "?" } else { name })
    }

    /// A class is not to look all alike, so until pupils choose a face, their id does.
    pub fn face(&self) -> u8 {
        if self.pupil.is_some() && self.name.is_empty() { self.id.0 as u8 } else { self.face }
    }

    /// `None` for a player who is in no club.
    pub fn pupil(&self) -> Option<&Pupil> {
        self.pupil.as_ref()
    }

    /// Not if their club has removed them, or merged them into another.
    pub fn is_listed(&self) -> bool {
        self.pupil.as_ref().is_none_or(Pupil::is_present)
    }

    /// The pupil into whom they were merged.
    pub fn heir(&self) -> Option<ProfileId> {
        if let PupilStatus::MergedInto(heir) = self.pupil.as_ref()?.status { Some(heir) } else { None }
    }

    pub fn playing(&self) -> &RatingHistory {
        &self.form.rating
    }

    pub fn puzzle_rating(&self) -> &RatingHistory {
        &self.puzzle_rating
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
}
