//! Games as files. Bytes become text, a format's reader makes drafts of it, and the rules replay those.
//!
//! `docs/records.md` describes the formats and the limits.

mod draft;
mod error;
mod fields;
mod json;
mod opening;
mod psq;
mod rif;
mod sgf;
#[cfg(test)]
mod tests;
mod text;
mod tree;
mod words;
mod xml;

use std::io::Read;

use crate::encoding;
use crate::game::{Finished, Name, OpeningLog, Outcome, WinBy};
use crate::rules::{ByStone, Move, Point, Position, Rule, Stone};
use draft::Draft;
pub use error::ReadError;
use error::Warnings;
pub use json::{GameJson, StonesJson};
pub use tree::{Mark, NodeId, Notes, Tree, Unplayable};

const MOST_BYTES: usize = 16 << 20;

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

/// Every game of a file, whose format is told from its content.
pub fn read(bytes: &[u8], defaults: Defaults) -> Result<Reading, ReadError> {
    read_chosen(bytes, defaults, None)
}

/// Stops just past the limit, so that an endless source is refused as quickly as a large one.
pub fn load(source: &mut dyn Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// As [`read`], but `chosen` (counted from 1) picks one game, and the others are not replayed.
pub fn read_chosen(bytes: &[u8], defaults: Defaults, chosen: Option<usize>) -> Result<Reading, ReadError> {
    if bytes.len() > MOST_BYTES {
        return Err(ReadError::new("it is larger than the limit of 16 MiB; split it into smaller files"));
    }
    let mut warnings = Warnings::default();
    let text = encoding::decode(bytes).ok_or_else(|| {
        ReadError::new("it is not a text file; unpack it, or export the game as SGF in UTF-8")
    })?;
    if encoding::loses_letters(bytes) {
        warnings.add(ReadError::new("names and comments in this encoding are lost; save the file as UTF-8"));
    }
    let drafts = parse(&text)?;
    let count = drafts.len();
    let mut games = Vec::new();
    for (number, draft) in (1..).zip(drafts) {
        if chosen.is_none_or(|chosen| chosen == number) {
            warnings.game = (count > 1).then_some(number);
            games.push(draft.replay(defaults, &mut warnings).map_err(|error| error.in_game(warnings.game))?);
        }
    }
    match chosen {
        _ if count == 0 => Err(ReadError::new(
            "it holds no game; give SGF, .psq, renju.net XML, JSON, or moves such as h8 i9",
        )),
        Some(number) if games.is_empty() => {
            Err(ReadError::new(format!("there is no game {number}; choose from 1 to {count}")))
        }
        _ => Ok(Reading { games, warnings: warnings.into_list() }),
    }
}

/// The first line that opens a known format decides, so that a title may stand above any of them.
fn parse(text: &str) -> Result<Vec<Draft>, ReadError> {
    let mut offset = 0;
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        let rest = text[offset..].trim_start_matches([' ', '\t']);
        offset += line.len();
        if line.trim().is_empty() {
            continue;
        } else if json::opens(rest) {
            return json::read(rest, number);
        } else if rif::opens(rest) {
            return rif::read(rest, number);
        } else if psq::opens(line) {
            return psq::read(rest, number);
        } else if sgf::opens(rest) || sgf::has_move(line) && !text::is_remark_or_field(line) {
            return sgf::read(text);
        }
    }
    text::read(text)
}
