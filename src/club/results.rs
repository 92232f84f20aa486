//! Wins, draws and losses against each opponent.
//!
//! Each board counts in a share of its own, and merging keeps the later copy of each share (a
//! state-based CRDT). So games from two boards add up, and none counts twice however often it travels.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Score;
use crate::game::Skill;

/// Tells one data folder from all others, and from itself before a player was deleted.
pub type BoardId = u64;

/// The state of one board's share just after a game was added to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Receipt {
    board: BoardId,
    revision: u32,
}

/// Whom results are kept against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rival {
    /// The fair opponent.
    Auto,
    Novice,
    Pupil,
    Club,
    Expert,
    Master,
    People,
}

impl Rival {
    /// Those that give a star, weakest first.
    pub const LEVELS: [Self; 5] = [Self::Novice, Self::Pupil, Self::Club, Self::Expert, Self::Master];

    pub fn of_skill(skill: Skill) -> Self {
        match skill {
            Skill::Auto => Self::Auto,
            Skill::Fixed(level) => Self::LEVELS[usize::from(level.number()) - 1],
        }
    }

    /// `None` for people.
    pub fn skill(self) -> Option<Skill> {
        Skill::ALL.into_iter().find(|&skill| Self::of_skill(skill) == self)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// The wins with no undo and no hint.
    pub unaided: u32,
}

impl Tally {
    pub(super) fn of_one_game(score: Score, helped: bool) -> Self {
        Self {
            wins: (score == Score::Win).into(),
            draws: (score == Score::Draw).into(),
            losses: (score == Score::Loss).into(),
            unaided: (score == Score::Win && !helped).into(),
        }
    }

    fn combined(self, other: Self, operation: fn(u32, u32) -> u32) -> Self {
        Self {
            wins: operation(self.wins, other.wins),
            draws: operation(self.draws, other.draws),
            losses: operation(self.losses, other.losses),
            unaided: operation(self.unaided, other.unaided),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Share {
    /// Rises with every change, an undo too.
    revision: u32,
    tallies: BTreeMap<Rival, Tally>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results(BTreeMap<BoardId, Share>);

impl Results {
    pub fn against(&self, rival: Rival) -> Tally {
        let tallies = self.0.values().filter_map(|share| share.tallies.get(&rival));
        tallies.fold(Tally::default(), |sum, &tally| sum.combined(tally, u32::saturating_add))
    }

    /// On every board, rated or not.
    pub fn games(&self) -> u32 {
        let tallies = self.0.values().flat_map(|share| share.tallies.values());
        tallies.flat_map(|tally| [tally.wins, tally.draws, tally.losses]).fold(0, u32::saturating_add)
    }

    pub fn has_star(&self, rival: Rival) -> bool {
        Rival::LEVELS.contains(&rival) && self.against(rival).unaided > 0
    }

    pub fn stars(&self) -> usize {
        Rival::LEVELS.into_iter().filter(|&rival| self.has_star(rival)).count()
    }

    pub(super) fn add(&mut self, board: BoardId, rival: Rival, game: Tally) -> Receipt {
        self.change(board, rival, game, u32::saturating_add);
        Receipt { board, revision: self.0[&board].revision }
    }

    /// Does nothing to a copy from before the game, which has no such game to give back.
    pub(super) fn subtract(&mut self, receipt: Receipt, rival: Rival, game: Tally) {
        if self.0.get(&receipt.board).is_some_and(|share| share.revision == receipt.revision) {
            self.change(receipt.board, rival, game, u32::saturating_sub);
        }
    }

    fn change(&mut self, board: BoardId, rival: Rival, game: Tally, operation: fn(u32, u32) -> u32) {
        let share = self.0.entry(board).or_default();
        share.revision = share.revision.saturating_add(1);
        let tally = share.tallies.entry(rival).or_default();
        *tally = tally.combined(game, operation);
    }

    /// Returns whether `other` had anything new.
    pub(super) fn merge(&mut self, other: &Self) -> bool {
        let mut has_news = false;
        for (&board, theirs) in &other.0 {
            let ours = self.0.entry(board).or_default();
            if theirs.revision > ours.revision {
                ours.clone_from(theirs);
                has_news = true;
            }
        }
        has_news
    }

    /// Whether every change here is in `other` too.
    pub(super) fn is_within(&self, other: &Self) -> bool {
        !other.clone().merge(self)
    }
}
