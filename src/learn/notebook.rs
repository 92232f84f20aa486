//! A player's own mistakes, kept until they are solved.
//!
//! It is an observed-remove set: each mistake lists the games that it was made in, and solving it
//! strikes out only those that the solver's board knew of. So one that was made again elsewhere stays.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Mistake, PlayedGame, ProgressEvent};
use crate::game::EndingId;

/// Only the latest games wait to be searched, which takes a moment after each.
const MOST_UNREVIEWED: usize = 100;

/// Which game. Format version 2 gave its games no ids.
pub type Occasion = Option<EndingId>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnreviewedGame {
    #[serde(default)]
    ending: Occasion,
    #[serde(flatten)]
    pub game: PlayedGame,
}

impl UnreviewedGame {
    pub fn key(&self) -> GameKey {
        GameKey { ending: self.ending, fingerprint: self.game.fingerprint() }
    }
}

/// Names a game in its review.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameKey {
    pub ending: Occasion,
    fingerprint: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedMistake", into = "SavedMistake")]
struct OpenMistake {
    mistake: Mistake,
    /// Kept at hand, as working it out replays the game.
    fingerprint: u32,
    made_in: Vec<Occasion>,
    /// A hint or the answer was shown, and it has not been solved since.
    had_help: bool,
}

#[derive(Serialize, Deserialize)]
struct SavedMistake {
    #[serde(flatten)]
    mistake: Mistake,
    made_in: Option<Vec<Occasion>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    had_help: bool,
}

impl From<SavedMistake> for OpenMistake {
    fn from(SavedMistake { mistake, made_in, had_help }: SavedMistake) -> Self {
        Self { fingerprint: mistake.fingerprint(), mistake, made_in: made_in.unwrap_or(vec![None]), had_help }
    }
}

impl From<OpenMistake> for SavedMistake {
    fn from(open: OpenMistake) -> Self {
        Self { mistake: open.mistake, made_in: Some(open.made_in), had_help: open.had_help }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notebook {
    unreviewed: Vec<UnreviewedGame>,
    /// The next to be tried is first.
    open: Vec<OpenMistake>,
    /// The fingerprints of those that were solved under format version 2, for [`Self::combine`].
    mended: BTreeSet<u32>,
}

impl Notebook {
    pub fn len(&self) -> usize {
        self.open.len()
    }

    pub fn first(&self) -> Option<&Mistake> {
        self.open.first().map(|open| &open.mistake)
    }

    pub fn holds(&self, mistake: &Mistake) -> bool {
        self.index_of(mistake.fingerprint()).is_some()
    }

    pub fn had_help(&self, mistake: &Mistake) -> bool {
        self.index_of(mistake.fingerprint()).is_some_and(|index| self.open[index].had_help)
    }

    pub(super) fn set_helped(&mut self, fingerprint: u32, had_help: bool) {
        if let Some(index) = self.index_of(fingerprint) {
            self.open[index].had_help = had_help;
        }
    }

    fn index_of(&self, fingerprint: u32) -> Option<usize> {
        self.open.iter().position(|open| open.fingerprint == fingerprint)
    }

    pub fn unreviewed(&self) -> Option<&UnreviewedGame> {
        self.unreviewed.first()
    }

    pub fn awaits_review_of(&self, game: GameKey) -> bool {
        self.unreviewed.iter().any(|waiting| waiting.ending == game.ending && waiting.key() == game)
    }

    /// What to note when `mistake` is solved.
    pub fn mending(&self, mistake: &Mistake) -> ProgressEvent {
        let fingerprint = mistake.fingerprint();
        let made_in = self.index_of(fingerprint).map(|index| self.open[index].made_in.clone());
        ProgressEvent::MistakeMended { fingerprint, made_in: made_in.unwrap_or_default() }
    }

    pub fn add_game(&mut self, ending: Occasion, game: PlayedGame) {
        self.unreviewed.push(UnreviewedGame { ending, game });
        self.unreviewed.drain(..self.unreviewed.len().saturating_sub(MOST_UNREVIEWED));
    }

    /// For a game whose ending was undone, whether or not it has been reviewed.
    pub fn withdraw_game(&mut self, ending: Occasion, game: &PlayedGame) {
        let fingerprint = game.fingerprint();
        self.unreviewed.retain(|waiting| waiting.ending != ending || waiting.game != *game);
        for open in self.open.iter_mut().filter(|open| ending.is_some() || open.mistake.game == fingerprint) {
            open.made_in.retain(|&occasion| occasion != ending);
        }
        self.open.retain(|open| !open.made_in.is_empty());
    }

    pub(super) fn enter_review(&mut self, game: GameKey, mistakes: &[Mistake]) {
        self.unreviewed.retain(|waiting| waiting.ending != game.ending || waiting.key() != game);
        for mistake in mistakes {
            let fingerprint = mistake.fingerprint();
            match self.index_of(fingerprint) {
                Some(index) => self.open[index].made_in.push(game.ending),
                None => self.open.push(OpenMistake {
                    mistake: mistake.clone(),
                    fingerprint,
                    made_in: vec![game.ending],
                    had_help: false,
                }),
            }
        }
    }

    /// Sends it to the back.
    pub(super) fn postpone(&mut self, fingerprint: u32) {
        if let Some(index) = self.index_of(fingerprint) {
            self.open[index..].rotate_left(1);
        }
    }

    pub(super) fn mend(&mut self, fingerprint: u32, made_in: &[Occasion]) {
        let Some(index) = self.index_of(fingerprint) else { return };
        self.open[index].made_in.retain(|occasion| !made_in.contains(occasion));
        if self.open[index].made_in.is_empty() {
            self.open.remove(index);
        }
    }

    /// See [`super::Progress::combine`].
    pub(super) fn combine(&mut self, other: &Self) {
        for game in &other.unreviewed {
            if !self.unreviewed.contains(game) {
                self.unreviewed.push(game.clone());
            }
        }
        for mistake in &other.open {
            if self.index_of(mistake.fingerprint).is_none() {
                self.open.push(mistake.clone());
            }
        }
        self.mended.extend(&other.mended);
        self.open.retain(|open| !self.mended.contains(&open.fingerprint));
    }
}
