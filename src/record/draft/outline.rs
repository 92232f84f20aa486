//! A game's nodes in the order of its file, before the size is known. Node 0 is the root.

use std::collections::BTreeMap;

use crate::record::tree::Notes;
use crate::record::{sgf, words};
use crate::rules::{Move, Point, Stone};

/// A file of 16 MiB can spell far more than a board's memory holds.
pub const MOST_NODES: usize = 2_000_000;
/// A node's notes, or its setup, take the memory of this many more nodes.
const NODES_AN_ENTRY: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Named(Point),
    /// Column and row, from 0 at the top left.
    FromTop(u8, u8),
    Pass,
    /// SGF's `tt`: a pass before FF[4], and the corner of the largest board.
    Tt,
}

impl Place {
    /// `None` if it is off the board.
    pub fn on(self, size: u8) -> Option<Move> {
        match self {
            Self::Named(point) if point.col.max(point.row) < size => Some(point.into()),
            Self::FromTop(col, row) if col.max(row) < size => Some(Point::new(col, size - 1 - row).into()),
            Self::Tt if size == 20 => Self::FromTop(19, 19).on(size),
            Self::Pass | Self::Tt => Some(Move::Pass),
            Self::Named(_) | Self::FromTop(..) => None,
        }
    }
}

#[derive(Clone, Copy)]
pub struct OutlineNode {
    /// `None` for a node that edits the board.
    pub place: Option<Place>,
    /// Where the file says whose move it is.
    pub stone: Option<Stone>,
    pub line: u32,
    pub parent: u32,
}

impl OutlineNode {
    pub(super) fn is_pass(&self, size: u8) -> bool {
        self.place.and_then(|place| place.on(size)) == Some(Move::Pass)
    }
}

#[derive(Default)]
pub struct Edits {
    pub stones: Vec<(Place, Option<Stone>)>,
    pub to_move: Option<Stone>,
    pub line: u32,
}

#[derive(Default)]
pub struct Outline {
    /// Node `n` is at `n - 1`.
    pub(super) nodes: Vec<OutlineNode>,
    pub(super) edits: BTreeMap<u32, Edits>,
    pub(super) notes: BTreeMap<u32, Notes<Place>>,
    /// The parent of the next node.
    current: u32,
    /// The main line's last node, once a line has ended.
    main_end: Option<u32>,
    /// Setups, marks and notes. They count towards the limit, since a few bytes can spell hundreds.
    extras: usize,
    /// The text is our own, written from a tree that was in memory.
    pub is_unlimited: bool,
}

impl Outline {
    pub fn current(&self) -> u32 {
        self.current
    }

    /// `None` at the root.
    pub fn current_node(&self) -> Option<&OutlineNode> {
        self.nodes.get((self.current as usize).checked_sub(1)?)
    }

    pub fn is_on_main_line(&self) -> bool {
        self.main_end.is_none()
    }

    pub fn main_line(&self) -> &[OutlineNode] {
        &self.nodes[..self.main_end.map_or(self.nodes.len(), |end| end as usize)]
    }

    pub fn is_full(&self) -> bool {
        !self.is_unlimited && self.nodes.len() + self.extras > MOST_NODES
    }

    /// Whether so many more nodes are within the limit.
    pub fn make_room(&mut self, count: usize) -> bool {
        self.extras = self.extras.saturating_add(count).min(MOST_NODES + 1);
        !self.is_full()
    }

    pub fn push(&mut self, place: Option<Place>, stone: Option<Stone>, line: u32) {
        if !self.is_full() {
            self.nodes.push(OutlineNode { place, stone, line, parent: self.current });
            self.current = self.nodes.len() as u32;
        }
    }

    /// Ends a line. What is pushed next is a variation from `node`.
    pub fn return_to(&mut self, node: u32) {
        self.main_end.get_or_insert(self.current);
        self.current = node;
    }

    pub fn note(&mut self, node: u32, notes: Notes<Place>) {
        let entry = if self.notes.contains_key(&node) { 0 } else { NODES_AN_ENTRY };
        if !notes.is_empty() && self.make_room(entry + notes.labels.len()) {
            self.notes.entry(node).or_default().append(notes);
        }
    }

    /// It names a game that has no title, unless we wrote the game so.
    pub(super) fn event(&self) -> Option<String> {
        let (_, event) = self.notes.get(&0)?.unknown.iter().find(|(name, _)| name == "EV")?;
        words::name(&sgf::unescape(event)).filter(|_| !self.is_unlimited)
    }

    pub fn edit(&mut self, place: Place, stone: Option<Stone>, line: u32) {
        if self.make_room(1) {
            self.current_edits(line).stones.push((place, stone));
        }
    }

    pub fn give_turn(&mut self, stone: Stone, line: u32) {
        self.current_edits(line).to_move = Some(stone);
    }

    /// A move and a setup never share a node.
    fn current_edits(&mut self, line: u32) -> &mut Edits {
        if self.current_node().is_some_and(|step| step.place.is_some()) {
            self.push(None, None, line);
        }
        if !self.edits.contains_key(&self.current) {
            self.make_room(NODES_AN_ENTRY);
        }
        self.edits.entry(self.current).or_insert_with(|| Edits { line, ..Edits::default() })
    }

    /// The colour of the move that follows `node`, if the file names it.
    pub(super) fn next_mover(&self, node: u32) -> Option<Stone> {
        self.nodes.get(node as usize).filter(|next| next.parent == node)?.stone
    }
}
