//! A game's review: how it stood after each move, the moves that deserve a mark, and the verdict.

use std::sync::atomic::AtomicBool;

use super::finder::{Finding, MistakeFinder};
use super::note::Note;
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

/// Turns Black's chance into this side's, and back.
fn for_side(stone: Stone, chance: u8) -> u8 {
    if stone == Stone::Black { chance } else { 100 - chance }
}

/// `progress` hears of each position, from the last to the first.
pub fn analyse(
    game: &Position,
    outcome: Option<Outcome>,
    stop: &AtomicBool,
    progress: &mut dyn FnMut(&Analysis),
) -> Analysis {
    let (mut finder, mut analysis) = (MistakeFinder::new(game, stop), Analysis::blank(game));
    for Finding { ply, chance, note } in &mut finder {
        analysis.notes.splice(..0, note);
        analysis.chances[ply] = Some(for_side(game.mover(ply), chance));
        progress(&analysis);
    }
    let verdict = GameVerdict::of(game, outcome, &analysis, &mut finder.evaluator);
    Analysis { verdict: Some(verdict), ..analysis }
}
