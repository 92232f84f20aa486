//! A game may light up two tiles as a hint. They are still of their kind, though they look like another.

use super::{Classification, OTHER_FACE};
use crate::extras::linkup::links::pairs_of;
use crate::extras::linkup::vision::Doubt;
use crate::extras::linkup::vision::rank::best;
use crate::extras::linkup::{FieldCell, LONGEST_SIDE, Links, Paths, Playfield};

impl Classification {
    /// Two tiles with a face that no other has, and the picture of another kind, are of that kind.
    pub(super) fn join_a_hinted_pair(&mut self) {
        let rim = self.rim_tolerance();
        let stands_out = |kind: &Vec<usize>| kind.iter().all(|&index| self.rim_distance(index) > 2.0 * rim);
        let odd_ones: Vec<usize> =
            (0..self.kinds.len()).filter(|&kind| stands_out(&self.kinds[kind])).collect();
        let mut homes = Vec::new();
        for &pair in odd_ones.iter().filter(|&&kind| self.kinds[kind].len() == 2) {
            for kind in (0..self.kinds.len()).filter(|kind| !odd_ones.contains(kind)) {
                let [lit, plain] = [pair, kind].map(|kind| &self.faces[self.kinds[kind][0]]);
                let (resemblance, tint) = (lit.resemblance(plain), lit.corner_distance(plain));
                if resemblance > 0.9 && tint > OTHER_FACE {
                    // Of two kinds with that outline, the one with its ink overlaps more.
                    homes.push((resemblance + lit.overlap(plain), (pair, kind, tint)));
                }
            }
        }
        let homes = best(homes, 2);
        let Some(&(merit, (pair, kind, tint))) = homes.first() else { return };
        if 5 * odd_ones.len() > self.kinds.len() {
            return;
        }
        let tiles = self.kinds[pair].clone();
        // A picture that reaches the corners, as a die's six does, tints them a little by its ink alone.
        if tint < 2.0 * OTHER_FACE || homes.get(1).is_some_and(|&(rival, _)| rival > merit - 0.05) {
            self.suspect(tiles[0], Doubt::Lookalike);
        }
        self.hinted.extend(&tiles);
        self.kinds[kind].extend(tiles);
        self.kinds.remove(pair);
    }

    /// Whether these tiles of one kind may be a hint, and at most one that is selected. A hint shows a
    /// pair that can go; and until one has gone, no kind is commoner than all the rest.
    pub(super) fn may_be_hint(&self, lit: &[usize]) -> bool {
        let (field, tiles) = (self.field(), self.tiles());
        let (own, others): (Vec<_>, Vec<_>) = self.kinds.iter().partition(|kind| kind.contains(&lit[0]));
        let is_commonest = others.iter().all(|kind| kind.len() < own[0].len());
        let is_full = tiles.len() == (field.w * field.h) as usize;
        if lit.len() > 3 || is_full && is_commonest || field.w.max(field.h) > LONGEST_SIDE as i32 {
            return false;
        }
        let within =
            |index: usize| FieldCell::new(self.cell(index).row - field.y, self.cell(index).col - field.x);
        let mut walls = Playfield::new(field.w as usize, vec![0; (field.w * field.h) as usize]);
        tiles.into_iter().for_each(|index| walls.set(within(index), 1));
        let links = Links::new(&walls, Paths::RoundTheOutside);
        let cells: Vec<FieldCell> = lit.iter().map(|&index| within(index)).collect();
        pairs_of(&cells).any(|pair| links.joins(pair))
    }
}
