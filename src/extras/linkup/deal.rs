//! Deals that can be cleared, because they are made by clearing the field.

use fastrand::Rng;

use super::links::pairs_of;
use super::{Links, Paths, Playfield};

/// A full field with `copies` tiles of each kind; `copies` is even, and divides the cells.
pub fn deal(rows: u32, cols: u32, copies: u32, rng: &mut Rng) -> Playfield {
    let mut field = Playfield::new(cols as usize, (0..rows * cols).map(|index| 1 + index / copies).collect());
    reshuffle(&mut field, rng);
    field
}

/// Moves the tiles among the cells that they hold. Paths may go round the outside.
pub fn reshuffle(field: &mut Playfield, rng: &mut Rng) {
    let mut kinds = Vec::new();
    for group in field.groups() {
        kinds.extend(std::iter::repeat_n(field.kind(group[0]), group.len() / 2));
    }
    rng.shuffle(&mut kinds);
    let (mut cells, mut links) = (field.tiles(), Links::new(field, Paths::RoundTheOutside));
    for kind in kinds {
        rng.shuffle(&mut cells);
        // The top tiles of two columns always join, and so do neighbours in a lone column.
        let pair = pairs_of(&cells).find(|&pair| links.joins(pair)).expect("some two tiles join");
        for cell in pair {
            field.set(cell, kind);
            links.toggle(cell);
        }
        cells.retain(|cell| !pair.contains(cell));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::extras::linkup::{Solvability, solve};

    #[test]
    fn every_deal_can_be_cleared() {
        for seed in 0..100 {
            let field = deal(8, 8, 4, &mut Rng::with_seed(seed));
            assert!(field.groups().iter().map(Vec::len).eq([4; 16]));
            assert_eq!(
                solve(&field, Paths::RoundTheOutside, 1 << 20).solvability,
                Solvability::Solved,
                "{seed}"
            );
        }
    }

    #[test]
    fn a_reshuffle_frees_a_stuck_field_and_keeps_its_shape() {
        for seed in 0..20 {
            let mut field = Playfield::sketch("AB./BA.");
            let cells = field.tiles();
            reshuffle(&mut field, &mut Rng::with_seed(seed));
            assert_eq!(field.tiles(), cells);
            assert_eq!(solve(&field, Paths::RoundTheOutside, 1000).solvability, Solvability::Solved);
        }
    }
}
