//! A player as format version 2 kept them: sums with no history. It is the first of their facts.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Figures, Form, Profile, RatingHistory, Results};
use crate::game::ProfileId;
use crate::learn::Progress;

/// Told one data folder from another.
pub type BoardId = u64;

/// The games that one board counted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share {
    /// Rose with every change, an undo too.
    pub revision: u32,
    pub tallies: Results,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct OpeningBalance {
    pub name: String,
    face: u8,
    /// How often the name or the face was changed, which tells the later of two copies.
    edits: u32,
    pub form: Form,
    pub results: BTreeMap<BoardId, Share>,
    puzzle_rating: RatingHistory,
    pub learning: Progress,
}

impl OpeningBalance {
    /// Joins another copy of the player as version 2 did, so that what both have counts once.
    pub(super) fn combine(&mut self, other: &Self) {
        if other.edits > self.edits {
            (self.name, self.face, self.edits) = (other.name.clone(), other.face, other.edits);
        }
        // Two ratings cannot be added up. Where both copies have news, the one with more games stands.
        let has_more_games = other.form.rating.count() > self.form.rating.count();
        if other.has_news_for(self) && (has_more_games || !self.has_news_for(other)) {
            self.form = other.form.clone();
        }
        for (&board, theirs) in &other.results {
            if theirs.revision > self.revision(board) {
                self.results.insert(board, theirs.clone());
            }
        }
        if other.puzzle_rating.count() > self.puzzle_rating.count() {
            self.puzzle_rating = other.puzzle_rating.clone();
        }
        self.learning.combine(&other.learning);
    }

    fn revision(&self, board: BoardId) -> u32 {
        self.results.get(&board).map_or(0, |share| share.revision)
    }

    fn has_news_for(&self, other: &Self) -> bool {
        self.results.iter().any(|(&board, share)| share.revision > other.revision(board))
    }

    pub fn total(&self) -> Results {
        let mut total = Results::default();
        for (rival, tally) in self.results.values().flat_map(|share| share.tallies.by_rival()) {
            total.add(rival, tally);
        }
        total
    }

    pub(super) fn into_figures(self, id: ProfileId) -> Figures {
        let results = self.total();
        let Self { name, face, form, puzzle_rating, learning, .. } = self;
        Figures {
            profile: Profile { id, clock: 0, name, face, form, results, puzzle_rating, pupil: None },
            progress: learning,
        }
    }
}
