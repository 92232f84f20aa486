//! Which built-in puzzles a player has met, and which comes next.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::saved::IdSet;
use super::{Puzzle, PuzzleChoice, Theme};
use crate::sorting::Sorting;

/// How many results are remembered, for the row of dots.
pub const RECENT: usize = 8;
/// Until so many puzzles have counted, a player who has not chosen gets those that suit a newcomer.
const NEWCOMERS_PUZZLES: usize = 20;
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

/// How a player stands in a choice of puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub all: usize,
    pub solved: usize,
    pub solved_with_help: usize,
}

/// Keeps only those that suit, unless none does.
fn prefer(puzzles: &mut Vec<&Puzzle>, suits: impl Fn(&Puzzle) -> bool) {
    if puzzles.iter().any(|puzzle| suits(puzzle)) {
        puzzles.retain(|puzzle| suits(puzzle));
    }
}

impl PuzzleLog {
    /// It depends on nothing else, so the menu can show it, and a restart brings the same one.
    pub fn next(&self, rating: i32) -> &'static Puzzle {
        self.next_in(PuzzleChoice::default(), rating).expect("there are built-in puzzles")
    }

    /// `None` if `choice` is empty.
    pub fn next_in(&self, choice: PuzzleChoice, rating: i32) -> Option<&'static Puzzle> {
        let mut rng = fastrand::Rng::with_seed(self.last_seen.into());
        let mut suitable = self.suitable(choice, rating - EASE);
        // Each theme is as likely as any other, however many puzzles it has.
        let themes: BTreeSet<Theme> = suitable.iter().map(|puzzle| puzzle.theme).collect();
        if let Some(theme) = rng.choice(themes) {
            suitable.retain(|puzzle| puzzle.theme == theme);
        }
        rng.choice(suitable).or_else(|| self.next_again(choice))
    }

    fn suitable(&self, choice: PuzzleChoice, rating: i32) -> Vec<&'static Puzzle> {
        let gap = |puzzle: &Puzzle| (i32::from(puzzle.rating) - rating).abs();
        let mut unseen = Vec::from_iter(choice.puzzles().filter(|puzzle| !self.seen.contains(puzzle.id)));
        if self.counted.len() < NEWCOMERS_PUZZLES && choice == PuzzleChoice::default() {
            prefer(&mut unseen, Puzzle::suits_a_newcomer);
        }
        if let Some(last) = Puzzle::all().iter().find(|puzzle| puzzle.id == self.last_seen) {
            prefer(&mut unseen, |puzzle| puzzle.theme != last.theme);
        }
        let near: Vec<&Puzzle> = unseen.iter().copied().filter(|puzzle| gap(puzzle) <= NEAR).collect();
        if near.len() >= FEWEST_CHOICES {
            return near;
        }
        unseen.order_by_key(|puzzle| gap(puzzle));
        unseen.truncate(FEWEST_CHOICES);
        unseen
    }

    /// All of `choice` have been seen. The unsolved ones come round in order, or all if no other is unsolved.
    fn next_again(&self, choice: PuzzleChoice) -> Option<&'static Puzzle> {
        choice.puzzles().min_by_key(|&&Puzzle { id, .. }| {
            (id == self.last_seen, self.solved.contains(id), id < self.last_seen, id)
        })
    }

    pub fn tally(&self, choice: PuzzleChoice) -> Tally {
        let mut tally = Tally { all: 0, solved: 0, solved_with_help: 0 };
        for puzzle in choice.puzzles() {
            tally.all += 1;
            tally.solved += usize::from(self.solved.contains(puzzle.id));
            tally.solved_with_help += usize::from(self.solved_with_help.contains(puzzle.id));
        }
        tally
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
