//! A player's own mistakes, kept until they are solved.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Mistake, PlayedGame};

/// A full notebook takes no more until some are solved.
const MOST_MISTAKES: usize = 100;
const MOST_UNREVIEWED: usize = 20;

/// A player's open mistakes, the next to be tried first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notebook {
    unreviewed: Vec<PlayedGame>,
    open: Vec<Mistake>,
    /// Their fingerprints, so that a copy from another board does not bring them back.
    mended: BTreeSet<u32>,
}

impl Notebook {
    pub fn len(&self) -> usize {
        self.open.len()
    }

    pub fn first(&self) -> Option<&Mistake> {
        self.open.first()
    }

    pub fn holds(&self, mistake: &Mistake) -> bool {
        self.open.contains(mistake)
    }

    pub fn add_game(&mut self, game: PlayedGame) {
        self.unreviewed.push(game);
        self.unreviewed.drain(..self.unreviewed.len().saturating_sub(MOST_UNREVIEWED));
    }

    /// For a game whose ending was undone, whether or not it has been reviewed.
    pub fn withdraw_game(&mut self, game: &PlayedGame) {
        self.unreviewed.retain(|waiting| waiting != game);
        self.open.retain(|mistake| mistake.game != game.fingerprint());
    }

    pub fn unreviewed(&self) -> Option<&PlayedGame> {
        self.unreviewed.first()
    }

    /// Does nothing unless the game is still waiting.
    pub fn enter_review(&mut self, game: &PlayedGame, mistakes: Vec<Mistake>) {
        if self.unreviewed.contains(game) {
            self.unreviewed.retain(|waiting| waiting != game);
            for mistake in mistakes {
                self.mended.remove(&mistake.fingerprint());
                self.add(mistake);
            }
        }
    }

    fn add(&mut self, mistake: Mistake) {
        let fingerprint = mistake.fingerprint();
        if self.open.len() < MOST_MISTAKES && self.open.iter().all(|open| open.fingerprint() != fingerprint) {
            self.open.push(mistake);
        }
    }

    /// Sends it to the back.
    pub fn postpone(&mut self, mistake: &Mistake) {
        if let Some(index) = self.open.iter().position(|open| open == mistake) {
            self.open[index..].rotate_left(1);
        }
    }

    pub fn remove(&mut self, mistake: &Mistake) {
        self.open.retain(|open| open != mistake);
        self.mended.insert(mistake.fingerprint());
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.mended.extend(&other.mended);
        self.open.retain(|mistake| !self.mended.contains(&mistake.fingerprint()));
        for mistake in &other.open {
            if !self.mended.contains(&mistake.fingerprint()) {
                self.add(mistake.clone());
            }
        }
    }
}
