//! A game's review: how it stood after each move, the moves that deserve a mark, and the verdict.

use std::sync::atomic::AtomicBool;

use super::finder::{MistakeFinder, for_side};
use super::note::Note;
use super::opening_review::{Opening, review_opening};
use super::verdict::GameVerdict;
use crate::game::Outcome;
use crate::rules::{Position, Stone};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// Black's chance in percent, after 0, 1, 2 … moves; `None` until known. Only a win that was proved
    /// or seen gives 0 or 100.
    pub chances: Vec<Option<u8>>,
    /// In the order of play.
    pub notes: Vec<Note>,
    /// `None` until the rest is done.
    pub verdict: Option<GameVerdict>,
}

impl Analysis {
    pub fn blank(game: &Position) -> Self {
        Self { chances: vec![None; game.moves().len() + 1], notes: Vec::new(), verdict: None }
    }

    /// After `ply` moves; even while it is not known.
    pub fn chance(&self, stone: Stone, ply: usize) -> u8 {
        for_side(stone, self.chances[ply].unwrap_or(50))
    }

    /// The verdict comes after the graph, and counts as the last tenth.
    pub fn percent_done(&self) -> usize {
        if self.verdict.is_some() {
            100
        } else {
            self.chances.iter().flatten().count() * 90 / self.chances.len()
        }
    }
}

/// `progress` hears of each position, from the last to the first.
pub fn analyse(
    game: &Position,
    outcome: Option<Outcome>,
    opening: &Opening,
    stop: &AtomicBool,
    progress: &mut dyn FnMut(&Analysis),
) -> Analysis {
    let mut finder = MistakeFinder::new(game, opening.moves(), stop);
    let mut analysis = Analysis::blank(game);
    while finder.step_back().is_some() {
        (analysis.chances, analysis.notes) = (finder.chances(), finder.notes());
        progress(&analysis);
    }
    review_opening(opening, &mut analysis, stop);
    let verdict = GameVerdict::of(game, outcome, &analysis, &mut finder.evaluator);
    Analysis { verdict: Some(verdict), ..analysis }
}
