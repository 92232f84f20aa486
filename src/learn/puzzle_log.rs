//! Which built-in puzzles a player has met, and which comes next.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::saved::IdSet;
use super::{Puzzle, Theme};

/// How many results are remembered, for the row of dots.
pub const RECENT: usize = 8;
/// Puzzles this far below the player's rating are solved about two times in three.
const EASE: i32 = 120;
/// Puzzles this near to that suit well enough, which leaves several themes to take turns.
const NEAR: i32 = 120;
/// Where fewer are so near, the nearest.
const FEWEST_CHOICES: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleLog {
    /// Tried or skipped in this round through all the puzzles.
    seen: IdSet,
    /// Those that have had their one effect on the rating.
    counted: IdSet,
    /// With no help.
    solved: IdSet,
    /// A hint or the answer was shown.
    #[serde(skip_serializing_if = "IdSet::is_empty")]
    helped: IdSet,
    /// Solved only after that.
    #[serde(skip_serializing_if = "IdSet::is_empty")]
    solved_with_help: IdSet,
    /// Whether each of the latest counted puzzles was solved at the first try; the oldest first.
    recent: Vec<bool>,
    last_seen: u16,
}

impl PuzzleLog {
    /// It depends on nothing else, so the menu can show it, and a restart brings the same one.
    pub fn next(&self, rating: i32) -> &'static Puzzle {
        let (all, mut rng) = (Puzzle::all(), fastrand::Rng::with_seed(self.last_seen.into()));
        let mut choice = self.suitable(rating - EASE);
        if self.recent.len() < RECENT && choice.iter().any(|puzzle| puzzle.suits_a_newcomer()) {
            choice.retain(|puzzle| puzzle.suits_a_newcomer());
        }
        // Each theme is as likely as any other, however many puzzles it has.
        let last_theme = all.iter().find(|puzzle| puzzle.id == self.last_seen).map(|puzzle| puzzle.theme);
        let mut themes: BTreeSet<Theme> = choice.iter().map(|puzzle| puzzle.theme).collect();
        themes.retain(|&theme| Some(theme) != last_theme);
        if let Some(theme) = rng.choice(themes) {
            choice.retain(|puzzle| puzzle.theme == theme);
        }
        // Combining two logs can leave none unseen.
        rng.choice(choice).unwrap_or(&all[0])
    }

    fn suitable(&self, rating: i32) -> Vec<&'static Puzzle> {
        let gap = |puzzle: &Puzzle| (i32::from(puzzle.rating) - rating).abs();
        let mut unseen: Vec<&Puzzle> =
            Puzzle::all().iter().filter(|puzzle| !self.seen.contains(puzzle.id)).collect();
        unseen.sort_by_key(|puzzle| gap(puzzle));
        unseen.truncate(unseen.partition_point(|puzzle| gap(puzzle) <= NEAR).max(FEWEST_CHOICES));
        unseen
    }

    pub(super) fn see(&mut self, id: u16) {
        self.seen.insert(id);
        if Puzzle::all().iter().all(|puzzle| self.seen.contains(puzzle.id)) {
            self.seen = IdSet::default();
            self.seen.insert(id);
        }
        self.last_seen = id;
    }

    /// Notes a success or a miss. Returns whether it is the puzzle's first, which alone is rated.
    pub(super) fn count(&mut self, id: u16, is_solved: bool) -> bool {
        self.see(id);
        if !self.counted.insert(id) {
            return false;
        }
        self.recent.push(is_solved);
        self.recent.drain(..self.recent.len().saturating_sub(RECENT));
        true
    }

    /// At any try.
    pub(super) fn mark_solved(&mut self, id: u16, with_help: bool) {
        if !with_help {
            self.solved.insert(id);
            self.solved_with_help.remove(id);
        } else if !self.solved.contains(id) {
            self.solved_with_help.insert(id);
        }
    }

    pub(super) fn mark_helped(&mut self, id: u16) {
        self.helped.insert(id);
    }

    pub fn had_help(&self, id: u16) -> bool {
        self.helped.contains(id)
    }

    pub(super) fn combine(&mut self, other: &Self) {
        if other.counted.len() > self.counted.len() {
            self.recent.clone_from(&other.recent);
        }
        self.seen.merge(&other.seen);
        self.counted.merge(&other.counted);
        self.solved.merge(&other.solved);
    }

    pub fn solved(&self) -> usize {
        self.solved.len()
    }

    pub fn solved_with_help(&self) -> usize {
        self.solved_with_help.len()
    }

    /// [`RECENT`] places, of which those not yet filled are `None`.
    pub fn recent(&self) -> Vec<Option<bool>> {
        (0..RECENT).map(|index| self.recent.get(index).copied()).collect()
    }
}
