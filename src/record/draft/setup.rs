//! What a file's setup stones come to on the board.

use std::collections::BTreeMap;

use super::outline::{Edits, Outline};
use crate::record::tree::SetupStones;
use crate::rules::{Point, Stone};

impl Edits {
    pub(super) fn count(&self, colour: Stone) -> usize {
        self.stones.iter().filter(|&&(_, stone)| stone == Some(colour)).count()
    }

    /// A point that gets a stone of one colour, and next of the other.
    pub(super) fn contested_point(&self, size: u8) -> Option<Point> {
        let mut stones = BTreeMap::new();
        self.stones.iter().find_map(|&(place, stone)| {
            let point = place.on(size)?.point()?;
            let earlier = stones.insert(point, stone).flatten()?;
            (stone == Some(earlier.other())).then_some(point)
        })
    }
}

impl Outline {
    pub fn has_setup_stones(&self) -> bool {
        self.edits.values().any(|edits| !edits.stones.is_empty())
    }

    pub fn first_mover(&self) -> Stone {
        self.mover_after(0, None)
    }

    /// `due` is whose turn it was, if a move has been played.
    fn mover_after(&self, node: u32, due: Option<Stone>) -> Stone {
        let Some(edits) = self.edits.get(&node) else { return due.unwrap_or(Stone::Black) };
        let is_black_ahead = edits.count(Stone::Black) > edits.count(Stone::White);
        let by_count = if is_black_ahead { Stone::White } else { Stone::Black };
        self.next_mover(node).or(edits.to_move).or(due).unwrap_or(by_count)
    }

    /// `None` if a stone is off the board.
    pub(super) fn setup(&self, node: u32, size: u8, due: Option<Stone>) -> Option<SetupStones> {
        let to_move = self.mover_after(node, due);
        let Some(edits) = self.edits.get(&node) else {
            return Some(SetupStones { edits: Vec::new(), to_move });
        };
        let on_board = edits.stones.iter().map(|&(place, stone)| Some((place.on(size)?.point()?, stone)));
        Some(SetupStones::new(on_board.collect::<Option<_>>()?, to_move))
    }
}
