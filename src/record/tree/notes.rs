//! What a node may hold besides a move.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::record::{sgf, words};
use crate::rules::{Point, Position, Start, Stone, TwoWinners};
use crate::sorting::Sorting;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Circle,
    Cross,
    Square,
    Triangle,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub comment: String,
    pub labels: Vec<(Point, String)>,
    pub marks: Vec<(Point, Mark)>,
    /// SGF properties that we do not know: a name for each value, and the value with its escapes.
    pub(in crate::record) unknown: Vec<(String, String)>,
}

impl Notes {
    pub fn is_empty(&self) -> bool {
        !self.are_shown() && self.unknown.is_empty()
    }

    /// Whether a screen has anything of them to show.
    pub fn are_shown(&self) -> bool {
        !(self.comment.is_empty() && self.labels.is_empty() && self.marks.is_empty())
    }

    /// On a line of its own, after what the comment already says.
    pub fn add_comment(&mut self, text: &str) {
        let text = text.trim();
        if !self.comment.is_empty() && !text.is_empty() {
            self.comment.push('\n');
        }
        self.comment += text;
    }

    /// One of those that are only kept, such as `DT`, as a line of text.
    pub fn property(&self, name: &str) -> Option<String> {
        let (_, escaped) = self.unknown.iter().find(|(other, _)| other == name)?;
        words::name(&sgf::unescape(escaped))
    }

    pub fn set_property(&mut self, name: &str, text: Option<String>) {
        self.unknown.retain(|(other, _)| other != name);
        self.unknown.extend(text.map(|text| (name.to_owned(), sgf::escape(&text))));
        self.unknown.order_by(|(name, _), (other, _)| name.cmp(other));
    }

    pub fn append(&mut self, later: Self) {
        self.add_comment(&later.comment);
        self.labels.extend(later.labels);
        self.marks.extend(later.marks);
        self.unknown.extend(later.unknown);
    }
}

/// Stones put down or taken off, and who moves next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupStones {
    pub edits: Vec<(Point, Option<Stone>)>,
    pub to_move: Stone,
}

impl SetupStones {
    /// Only a point's last edit counts. They are kept as SGF lists them: black, white, then empty.
    pub fn new(mut edits: Vec<(Point, Option<Stone>)>, to_move: Stone) -> Self {
        let mut edited = BTreeSet::new();
        edits.reverse();
        edits.retain(|&(point, _)| edited.insert(point));
        edits.reverse();
        edits.order_by_key(|&(_, stone)| (stone.is_none(), stone == Some(Stone::White)));
        Self { edits, to_move }
    }

    /// A new start, unless nothing changes.
    pub fn applied_to(&self, before: &Position) -> Result<Position, TwoWinners> {
        let mut board = before.board().clone();
        for &(point, stone) in &self.edits {
            board.set(point, stone);
        }
        if &board == before.board() && self.to_move == before.to_move() {
            return Ok(before.clone());
        }
        Position::from_start(Start { board, to_move: self.to_move }, before.rule())
    }
}
