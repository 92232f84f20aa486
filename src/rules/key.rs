//! One key for a position, whatever the order of its moves and however the board is turned.

use serde::{Deserialize, Serialize};

use super::{Board, Point, Position, Rule, Stone, Symmetry};

/// Stores keep these, so the way that they are worked out must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PositionKey(pub u64);

/// The stones' Zobrist hash under each symmetry. A stone is added without a look at the others.
#[derive(Clone, Copy)]
pub struct StoneHashes {
    size: u8,
    hashes: [u64; 8],
}

impl StoneHashes {
    pub fn of(board: &Board) -> Self {
        let empty = Self { size: board.size(), hashes: [0; 8] };
        board.stones().fold(empty, |hashes, (point, stone)| hashes.with(point, stone))
    }

    pub fn with(mut self, point: Point, stone: Stone) -> Self {
        for (hash, symmetry) in self.hashes.iter_mut().zip(Symmetry::all(self.size)) {
            let image = symmetry.apply(point);
            *hash ^= scrambled([0, stone as u8, image.col, image.row]);
        }
        self
    }

    /// The one that turns the board to its canonical form, which is the one with the least hash.
    pub fn canonical(self) -> Symmetry {
        Symmetry::all(self.size)[self.least()]
    }

    fn least(self) -> usize {
        (0..8).min_by_key(|&index| self.hashes[index]).unwrap_or(0)
    }

    pub fn key(self, rule: Rule, to_move: Stone) -> PositionKey {
        PositionKey(self.hashes[self.least()] ^ scrambled([1, to_move as u8, rule as u8, self.size]))
    }
}

/// One step of SplitMix64, in place of a table of random numbers.
fn scrambled(bytes: [u8; 4]) -> u64 {
    let mut bits = u64::from(u32::from_le_bytes(bytes)).wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

impl Position {
    pub fn key(&self) -> PositionKey {
        StoneHashes::of(self.board()).key(self.rule(), self.to_move())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::rules::moves;

    #[test]
    fn neither_symmetry_nor_the_order_of_moves_changes_the_key_or_the_canonical_form() {
        let mut rng = fastrand::Rng::with_seed(1);
        for size in [9, 14, 15, 20] {
            let mut played = rng.choose_multiple(Board::new(size).points(), 7);
            let canonical = |played: &[Point]| {
                let position = Position::after(size, Rule::Standard, played).unwrap();
                let turn = StoneHashes::of(position.board()).canonical();
                let stones = position.board().stones().map(|(point, stone)| (turn.apply(point), stone as u8));
                (position.key(), BTreeSet::from_iter(stones))
            };
            let first = canonical(&played);
            played.swap(0, 4);
            for symmetry in Symmetry::all(size) {
                let turned = Vec::from_iter(played.iter().map(|&point| symmetry.apply(point)));
                assert_eq!(canonical(&turned), first);
                assert_eq!(symmetry.inverse().apply(turned[0]), played[0]);
            }
        }
    }

    #[test]
    fn colours_rule_size_and_the_side_to_move_all_count() {
        let keys = [
            (15, Rule::Renju, "h8 h9"),
            (15, Rule::Renju, "h9 h8"),
            (15, Rule::Renju, "h8 h9 pass"),
            (15, Rule::Standard, "h8 h9"),
            (15, Rule::Renju, ""),
            (13, Rule::Renju, ""),
        ]
        .map(|(size, rule, played)| Position::after(size, rule, &moves(played)).unwrap().key());
        assert_eq!(BTreeSet::from(keys).len(), keys.len());
    }

    #[test]
    fn the_keys_that_stores_hold_stay_as_they_are() {
        let key = |rule| Position::after(15, rule, &moves("h8 i9 j8")).unwrap().key().0;
        assert_eq!(
            [Rule::Freestyle, Rule::Standard, Rule::Renju].map(key),
            [0x4b6c_7a48_b768_710e, 0xb347_35e2_a5bc_da98, 0xf43f_17ac_c362_72a8]
        );
    }
}
