//! A draft's tree grows in the order of its file: by a move, a setup or a note at a time.

use std::collections::BTreeMap;

use super::Draft;
use crate::record::tree::{NodeId, Notes, SetupStones, Tree};
use crate::rules::{Move, Point, Stone};

/// A file of 16 MiB can spell far more than a board's memory holds.
const MOST_NODES: usize = 2_000_000;
/// A node's notes, or its setup, take the memory of this many more nodes.
const NODES_AN_ENTRY: usize = 4;
/// Stands for a point that has no name, since it is below the first row or past the last column.
pub const OFF_BOARD: Point = Point::new(25, 99);

/// Most formats count from 0 at the top left.
pub fn from_top(col: impl Into<i64>, row: impl Into<i64>, size: u8) -> Point {
    match (u8::try_from(col.into()), u8::try_from(row.into())) {
        (Ok(col), Ok(row)) if col.max(row) < size => Point::new(col, size - 1 - row),
        _ => OFF_BOARD,
    }
}

/// Where the tree grows next.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Cursor {
    pub node: NodeId,
    /// Who answers the last move on the way there.
    due: Option<Stone>,
}

/// A node of the main line, as the replay needs it.
#[derive(Clone, Copy)]
pub struct Step {
    pub node: NodeId,
    /// Where the file says whose move it is.
    pub stone: Option<Stone>,
    pub line: u32,
}

/// The cursor's setup, which waits for the colour of the next move.
#[derive(Default)]
pub struct Edits {
    stones: Vec<(Point, Option<Stone>)>,
    to_move: Option<Stone>,
    line: u32,
}

impl Draft {
    pub fn to_move(&self) -> Stone {
        let stated = self.tree.setup(self.cursor.node).map(|setup| setup.to_move);
        stated.or(self.cursor.due).unwrap_or(Stone::Black)
    }

    /// Whether the move at the cursor already gives this side the turn. We write a turn only for a setup.
    pub fn is_due(&self, stone: Stone) -> bool {
        !self.is_ours && self.tree.played(self.cursor.node).is_some() && self.cursor.due == Some(stone)
    }

    pub fn has_setup_stones(&self) -> bool {
        self.edits.as_ref().is_some_and(|edits| !edits.stones.is_empty())
    }

    pub fn is_full(&self) -> bool {
        !self.is_ours && self.node_count > MOST_NODES
    }

    /// Whether so many more nodes are within the limit.
    pub fn make_room(&mut self, count: usize) -> bool {
        self.node_count = self.node_count.saturating_add(count);
        !self.is_full()
    }

    pub fn push(&mut self, played: impl Into<Move>, stone: Option<Stone>, line: u32) {
        self.end_setup(stone);
        if !self.make_room(1) {
            return;
        }
        let mover = stone.unwrap_or_else(|| self.to_move());
        // Books show a threat by letting one side move twice.
        if stone.is_some() && mover != self.to_move() {
            self.cursor.node = self.tree.append(self.cursor.node, Some(Move::Pass));
        }
        self.cursor.due = Some(mover.other());
        self.grow(Some(played.into()), stone, line);
    }

    fn grow(&mut self, played: Option<Move>, stone: Option<Stone>, line: u32) {
        self.cursor.node = self.tree.append(self.cursor.node, played);
        self.main_line.extend((!self.has_branched).then_some(Step { node: self.cursor.node, stone, line }));
    }

    /// Ends a line. What is pushed next is a variation from there.
    pub fn return_to(&mut self, cursor: Cursor) {
        self.end_setup(None);
        (self.cursor, self.has_branched) = (cursor, true);
    }

    pub fn note(&mut self, node: NodeId, notes: Notes) {
        let entry = if self.tree.notes(node).is_some() { 0 } else { NODES_AN_ENTRY };
        if !notes.is_empty() && self.make_room(entry + notes.labels.len()) {
            self.tree.notes_mut(node).append(notes);
        }
    }

    pub fn edit(&mut self, point: Point, stone: Option<Stone>, line: u32) {
        if self.make_room(1) {
            self.open_edits(line).stones.push((point, stone));
        }
    }

    pub fn give_turn(&mut self, stone: Stone, line: u32) {
        if !self.is_due(stone) {
            self.open_edits(line).to_move = Some(stone);
        }
    }

    fn open_edits(&mut self, line: u32) -> &mut Edits {
        if self.edits.is_none() && self.cursor.node == Tree::ROOT {
            self.start_line = line;
        } else if self.edits.is_none() {
            self.begin_setup(line);
        }
        self.edits.get_or_insert_with(|| Edits { line, ..Edits::default() })
    }

    /// In a node of its own: a move and a setup never share one.
    pub fn begin_setup(&mut self, line: u32) {
        self.end_setup(None);
        if self.make_room(1 + NODES_AN_ENTRY) {
            self.grow(None, None, line);
            self.edits = Some(Edits { line, ..Edits::default() });
        }
    }

    /// `next` is the colour of the move that follows, if the file names it.
    pub(super) fn end_setup(&mut self, next: Option<Stone>) {
        let Some(Edits { stones, to_move: stated, line }) = self.edits.take() else { return };
        let [blacks, whites] =
            Stone::BOTH.map(|colour| stones.iter().filter(|&&(_, stone)| stone == Some(colour)).count());
        let known = next.or(stated).or(self.cursor.due);
        let to_move = known.unwrap_or(if blacks > whites { Stone::White } else { Stone::Black });
        if !self.has_branched {
            let mover = to_move.name();
            if let Some(point) = contested_point(&stones) {
                self.fail(line, format!("the setup has both colours on {point}; remove one"));
            } else if stated.is_some_and(|stated| stated != to_move) {
                self.warn(line, format!("the next move is {mover}'s, so the stated side to move is ignored"));
            } else if known.is_none() && blacks != whites && blacks != whites + 1 {
                self.warn(line, format!("the setup does not say who is to move; it is taken to be {mover}"));
            }
        }
        self.tree.set_setup(self.cursor.node, SetupStones::new(stones, to_move));
    }
}

/// A point that gets a stone of one colour, and next of the other.
fn contested_point(edits: &[(Point, Option<Stone>)]) -> Option<Point> {
    let mut stones = BTreeMap::new();
    edits.iter().find_map(|&(point, stone)| {
        let earlier = stones.insert(point, stone).flatten()?;
        (stone == Some(earlier.other()) && point != OFF_BOARD).then_some(point)
    })
}
