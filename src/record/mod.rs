//! Games as files. A format's reader makes a draft of each game in turn, and the rules replay those.
//!
//! `docs/records.md` describes the formats and the limits.

mod contest;
mod draft;
pub mod encoding;
mod error;
mod fields;
mod foreign;
mod format;
mod games;
mod json;
mod opening;
mod psq;
mod renlib;
mod rif;
mod sgf;
mod source;
#[cfg(test)]
mod tests;
mod text;
mod tree;
mod words;
mod xml;
mod yixin;

use crate::game::{Finished, Name, OpeningLog, Outcome, WinBy};
use crate::rules::{ByStone, Move, Point, Position, Rule, Stone};
pub use error::{Fault, ReadError, Unclear, Warnings};
pub use games::{Entry, Games};
pub use json::{GameJson, StonesJson};
pub use tree::{Mark, NodeId, Notes, Tree, Unplayable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub position: Position,
    pub outcome: Option<Outcome>,
    pub names: ByStone<Option<Name>>,
    pub title: Option<String>,
    /// Of the formats we write, SGF and JSON hold it.
    pub opening: Option<OpeningLog>,
    /// What the file has beyond [`Self::position`], if anything. Of the formats we write, only SGF holds it.
    pub variations: Option<Variations>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variations {
    tree: Tree,
    /// Where the game ends. The tree's main line may go on, with passes or moves that the rules refuse.
    end: NodeId,
}

impl Record {
    pub fn new(position: Position, outcome: Option<Outcome>) -> Self {
        Self { position, outcome, names: ByStone::default(), title: None, opening: None, variations: None }
    }

    /// Its game is as much of the main line as the rules allow.
    pub fn of_tree(tree: Tree) -> Self {
        let (end, position) = tree.playable_end();
        let outcome = Outcome::of(&position);
        Self { variations: Some(Variations { tree, end }), ..Self::new(position, outcome) }
    }

    /// This game with other variations. Its result and opening stand only while the main line is still this game.
    pub fn with_tree(&self, tree: Tree) -> Self {
        let (mut end, position) = tree.playable_end();
        let mut is_same_game = position.board() == self.position.board();
        if let Some(point) = self.forbidden_move() {
            match tree.first_child(end).filter(|&next| tree.played(next) == Some(point.into())) {
                Some(foul) => end = foul,
                None => is_same_game = false,
            }
        }
        if is_same_game {
            Self { position, variations: Some(Variations { tree, end }), ..self.clone() }
        } else {
            Self { names: self.names.clone(), title: self.title.clone(), ..Self::of_tree(tree) }
        }
    }

    /// Setup stones are its root, also where [`Self::position`] has them as moves.
    pub fn tree(&self) -> Tree {
        if let Some(variations) = &self.variations {
            return variations.tree.clone();
        }
        let mut tree = Tree::of(&self.position);
        if let Some(point) = self.forbidden_move() {
            tree.add(tree.main_end(), point.into());
        }
        tree
    }

    /// The move that lost the game, which is not among its position's.
    fn forbidden_move(&self) -> Option<Point> {
        match self.outcome? {
            Outcome::Win { by: WinBy::Foul { at }, .. } => at,
            _ => None,
        }
    }

    /// As files list them, with a forbidden move last.
    fn written_moves(&self) -> Vec<Move> {
        self.position.moves().iter().copied().chain(self.forbidden_move().map(Move::from)).collect()
    }

    pub fn of(game: &Finished) -> Self {
        let names = ByStone::from_fn(|stone| Some(game.names[stone].clone()));
        Self { names, opening: game.opening.clone(), ..Self::new(game.position.clone(), Some(game.outcome)) }
    }

    /// As files spell it.
    fn spelt_name(&self, stone: Stone) -> Option<String> {
        self.names[stone].as_ref().map(Name::to_string)
    }
}

/// What to take where a file is silent; without them, 15×15 and freestyle.
#[derive(Clone, Copy, Debug, Default)]
pub struct Defaults {
    pub size: Option<u8>,
    pub rule: Option<Rule>,
}

#[derive(Debug)]
pub struct Reading {
    /// Never empty.
    pub games: Vec<Record>,
    pub warnings: Vec<String>,
}

/// Every game of a small file. [`Games`] reads one of any length.
pub fn read(bytes: &[u8], defaults: Defaults) -> Result<Reading, ReadError> {
    let mut warnings = Warnings::default();
    let games = Games::open(bytes)?.map(|entry| entry?.replay(defaults, &mut warnings));
    Ok(Reading { games: games.collect::<Result<_, _>>()?, warnings: warnings.into_list() })
}
