//! The games that reach a position, and what was played next.
//!
//! There is no table of positions, which would take ten times the room. Each game is packed into about a
//! hundred bytes, and a search reads them all: most part from the position within a few moves.

mod filter;
mod packed;
mod search;

use serde::Serialize;

pub use filter::{Among, Filter};
pub use packed::{GameFacts, Origin, PackedGame};
pub use search::Search;

use crate::game::Outcome;
use crate::rules::{Move, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Ending {
    Unfinished,
    BlackWins,
    WhiteWins,
    Draw,
}

impl Ending {
    pub fn of(outcome: Option<Outcome>) -> Self {
        match outcome.map(Outcome::winner) {
            None => Self::Unfinished,
            Some(Some(Stone::Black)) => Self::BlackWins,
            Some(Some(Stone::White)) => Self::WhiteWins,
            Some(None) => Self::Draw,
        }
    }
}

/// A game with no result counts only among the `games`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub games: usize,
    pub black_wins: usize,
    pub white_wins: usize,
    pub draws: usize,
}

impl Tally {
    pub fn add(&mut self, ending: Ending) {
        self.games += 1;
        self.black_wins += usize::from(ending == Ending::BlackWins);
        self.white_wins += usize::from(ending == Ending::WhiteWins);
        self.draws += usize::from(ending == Ending::Draw);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub total: Tally,
    /// The commonest first, turned to fit the position. Of symmetrical points, the highest and then the
    /// rightmost stands for all.
    pub next: Vec<(Move, Tally)>,
}

impl Statistics {
    /// As `gomoku find` and the mock give them.
    pub fn to_json(&self) -> serde_json::Value {
        let entry = |(played, tally): &(Move, Tally)| {
            let mut fields = serde_json::json!(tally);
            fields["point"] = played.to_string().into();
            fields
        };
        let mut fields = serde_json::json!(self.total);
        fields["next"] = self.next.iter().map(entry).collect();
        fields
    }
}
