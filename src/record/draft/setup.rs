//! What a file's setup stones come to on the board.

use std::collections::BTreeMap;

use super::outline::{Edits, Outline};
use crate::record::tree::Setup;
use crate::rules::{Point, Position, Stone};

impl Edits {
    pub(super) fn count(&self, colour: Stone) -> usize {
        self.stones.iter().filter(|&&(_, stone)| stone == Some(colour)).count()
    }
}

impl Outline {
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
    pub(super) fn setup(&self, node: u32, size: u8, due: Option<Stone>) -> Option<Setup> {
        let to_move = self.mover_after(node, due);
        let Some(edits) = self.edits.get(&node) else { return Some(Setup { edits: Vec::new(), to_move }) };
        let on_board = edits.stones.iter().map(|&(place, stone)| Some((place.on(size)?.point()?, stone)));
        Some(Setup { edits: on_board.collect::<Option<_>>()?, to_move })
    }
}

impl Setup {
    /// A point that gets a stone of one colour, and next of the other.
    pub(super) fn contested_point(&self) -> Option<Point> {
        let mut stones = BTreeMap::new();
        let mut edits = self.edits.iter();
        let contested = edits.find(|&&(point, stone)| {
            stones.insert(point, stone).flatten().is_some_and(|earlier| stone == Some(earlier.other()))
        });
        contested.map(|&(point, _)| point)
    }

    /// The same stones played in turn on an `empty` board, if that is a legal game with the same side to move.
    pub(super) fn as_moves(&self, empty: &Position) -> Option<Position> {
        let of = |colour: Stone| -> Vec<Point> {
            self.edits.iter().filter(|&&(_, stone)| stone == Some(colour)).map(|&(point, _)| point).collect()
        };
        let stones = Stone::BOTH.map(of);
        let mut position = empty.clone();
        for ply in 0..self.edits.len() {
            position.play(*stones[ply % 2].get(ply / 2)?).ok()?;
        }
        (position.to_move() == self.to_move).then_some(position)
    }
}
