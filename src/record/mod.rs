//! The record, a header and a tree, and the files that hold it. A format's parser makes a draft of each game
//! in turn, and the rules replay a draft into a record.
//!
//! `docs/reference/records.md` describes the formats and the limits.

mod contest;
mod draft;
pub mod encoding;
mod error;
mod fields;
mod foreign;
mod format;
mod games;
mod json;
mod left_out;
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
mod yixin;

use crate::game::{Finished, Name, OpeningLog, Outcome, TimeControl};
use crate::rules::{ByStone, Move, Point, Position, Rule, Stone};
pub use error::{Fault, ReadError, Warnings};
pub use games::{Entry, Games};
pub use json::{GameJson, StonesJson};
pub use left_out::Capacity;
pub use source::MOST_GAME_BYTES;
#[cfg(test)]
pub use tests::read;
pub use tree::{Mark, NodeId, Notes, Tree, Unplayable};
pub use words::name as one_line;

/// The largest board, with a pass after every stone.
const MOST_MOVES: usize = 800;
/// Any other four digits in a date are not its year.
pub const YEARS: std::ops::RangeInclusive<u16> = 1800..=2199;

/// A game, a study or a problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub header: Header,
    /// Of the formats we write, only SGF holds more of it than the game.
    tree: Tree,
    /// How many nodes of the main line the game has, after the root. The line may go on, with passes or
    /// with moves that the rules refuse.
    length: usize,
    /// What those nodes lead to, kept so that it is replayed only once.
    position: Position,
}

/// What is known of a game besides its moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Header {
    pub names: ByStone<Option<Name>>,
    pub title: Option<String>,
    pub outcome: Option<Outcome>,
    /// Of the formats we write, SGF and JSON hold it.
    pub opening: Option<OpeningLog>,
}

impl Header {
    /// The move that lost the game, which is in its tree but not among its position's moves.
    fn forbidden_move(&self) -> Option<Point> {
        self.outcome?.foul_point()
    }
}

impl Record {
    /// The position's moves are the only line.
    pub fn new(position: Position, outcome: Option<Outcome>) -> Self {
        let header = Header { outcome, ..Header::default() };
        let mut tree = Tree::of(&position);
        if let Some(point) = header.forbidden_move() {
            tree.add(tree.main_end(), point.into());
        }
        Self { header, length: tree.line_from(Tree::ROOT).count() - 1, tree, position }
    }

    pub fn of(game: &Finished) -> Self {
        let mut record = Self::new(game.position.clone(), Some(game.outcome));
        record.header.names = ByStone::from_fn(|stone| Some(game.names[stone].clone()));
        record.header.opening = game.opening.clone();
        if let Some(time) = game.time {
            record.note_clock(time);
        }
        record
    }

    /// As Go servers write it in SGF: the main time in seconds, and the increment as overtime.
    fn note_clock(&mut self, time: TimeControl) {
        let properties = &mut self.tree.notes_mut(Tree::ROOT).unknown;
        if time.increment > 0 {
            properties.push(("OT".into(), format!("{} fischer", time.increment)));
        }
        properties.push(("TM".into(), (60 * u32::from(time.minutes)).to_string()));
    }

    /// Its game is as much of the main line as the rules allow.
    pub fn of_tree(tree: Tree) -> Self {
        let mut position = Position::new(tree.size(), tree.rule);
        let line = tree.line_from(Tree::ROOT).take(MOST_MOVES + 1);
        let length = line.take_while(|&node| tree.advance(&mut position, node).is_ok()).skip(1).count();
        let game = Self { header: Header::default(), tree, length, position }.without_last_passes();
        Self { header: Header { outcome: Outcome::of(&game.position), ..game.header }, ..game }
    }

    /// This header over another tree. A finished game keeps its result while the main line starts with it: what
    /// follows is then a variation. Any other main line is another game, whose result only its stones can show.
    pub fn with_tree(&self, tree: Tree) -> Self {
        let game = self.clone().without_last_passes();
        let steps = |tree: &Tree| -> Vec<_> {
            let line = tree.line_from(Tree::ROOT).take(game.length + 1);
            line.map(|node| (tree.played(node), tree.setup(node).cloned())).collect()
        };
        if self.header.outcome.is_some() && steps(&tree) == steps(&self.tree) {
            return Self { tree, ..game };
        }
        let other = Self::of_tree(tree);
        let opening = self.header.opening.as_ref().and_then(|log| {
            let turns: Vec<_> = log.turns().iter().map(|logged| logged.turn).collect();
            OpeningLog::new(log.rule(), &turns, &other.position)
        });
        Self { header: Header { outcome: other.header.outcome, opening, ..game.header }, ..other }
    }

    /// Whether its result is a matter of what the players said, and not of its stones.
    pub fn can_be_declared(&self) -> bool {
        self.length > 0 && self.position.finish().is_none()
    }

    /// With another result, unless the stones show one. A game with none takes in all of its main line.
    pub fn declared(mut self, outcome: Option<Outcome>) -> Self {
        if outcome.is_none() || self.header.forbidden_move().is_some() {
            self.header.outcome = None;
            self = self.with_tree(self.tree.clone());
        }
        self.header.outcome = Outcome::of(&self.position).or(outcome);
        self
    }

    /// The node at which so many of the game's moves are on the board.
    pub fn node_after(&self, ply: usize) -> Option<NodeId> {
        let nodes = self.move_nodes();
        match nodes.get(ply) {
            Some(&next) => self.tree.parent(next),
            None => self.tree.line_from(Tree::ROOT).nth(self.length).filter(|_| ply == nodes.len()),
        }
    }

    /// As a reader gives it.
    fn without_last_passes(mut self) -> Self {
        let line = Vec::from_iter(self.tree.line_from(Tree::ROOT).take(self.length + 1));
        while self.tree.played(line[self.length]) == Some(Move::Pass) {
            self.position.undo();
            self.length -= 1;
        }
        self
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The game: its start, and the main line's legal moves.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// From its date, in any order and with any separators: `2019-08-01`, `1.8.2019`, `2019年8月` or `20190801`.
    pub fn year(&self) -> Option<u16> {
        let (_, date) = self.tree.properties(Tree::ROOT).find(|&(name, _)| name == "DT")?;
        let date = words::fold(date);
        let numbers = date.split(|letter: char| !letter.is_ascii_digit());
        let mut years = numbers.filter_map(|digits| digits.get(..4)?.parse().ok());
        years.find(|year| YEARS.contains(year))
    }

    /// Whether the tree has anything to show besides the game's moves.
    pub fn is_annotated(&self) -> bool {
        let tree = &self.tree;
        tree.line_from(Tree::ROOT).enumerate().any(|(depth, node)| {
            let is_move =
                tree.played(node).is_some_and(|played| depth <= self.length || played == Move::Pass);
            let has_notes = tree.notes(node).is_some_and(Notes::are_shown);
            has_notes || tree.next_sibling(node).is_some() || depth > 0 && !is_move
        })
    }

    /// Those of the moves as files list them: from the start on, with a forbidden move last.
    fn move_nodes(&self) -> Vec<NodeId> {
        let line = self.tree.line_from(Tree::ROOT).take(self.length + 1);
        let mut nodes: Vec<NodeId> = line.filter(|&node| self.tree.played(node).is_some()).collect();
        let count = self.position.moves().len() + usize::from(self.header.forbidden_move().is_some());
        nodes.split_off(nodes.len() - count)
    }

    /// As files spell it.
    fn spelt_name(&self, stone: Stone) -> Option<String> {
        self.header.names[stone].as_ref().map(Name::to_string)
    }
}

/// What bare lines of moves are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lines {
    Games,
    One,
}

/// What to take where a file is silent; without them, 15×15 and freestyle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Defaults {
    pub size: Option<u8>,
    pub rule: Option<Rule>,
    /// Without it, a file that can be read in both ways is an error.
    pub lines: Option<Lines>,
    /// It outranks a label, which may be wrong, but not a byte-order mark.
    pub encoding: Option<&'static encoding::Encoding>,
}

impl Defaults {
    pub fn board(self) -> u8 {
        self.size.unwrap_or(15)
    }
}
