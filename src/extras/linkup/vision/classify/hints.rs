//! A game may light up two tiles as a hint. They are still of their kind, though they look like another.

use super::super::compare::{Comparison, FAR, tinting};
use super::super::face::Faces;
use super::super::rank::best;
use super::{Classification, Doubt, PLAIN};

use crate::extras::linkup::{FieldCell, LONGEST_SIDE, Links, Paths, Playfield};

/// So many kinds with one face and border show that those are not what tells kinds apart.
const FEWEST_PLAIN_KINDS: usize = 5;
/// Shares of a tile that differ, after tinting.
const SAME_PICTURE: f32 = 0.05;
const SIMILAR_PICTURE: f32 = 0.12;

impl Classification {
    /// Two tiles with a face or border that no others have, and the picture of another kind, are of
    /// that kind.
    pub(super) fn join_hinted_pair(&mut self) {
        let Some(frame) = self.frame else { return };

        let (faces, count) = (Faces::new(frame, &self.patches, &self.kinds), self.kinds.len());
        let patch = |kind: usize| &self.patches[self.kinds[kind][0]];
        let has_one_border = |a, b| Comparison::unshifted(a, b).border(frame) < self.tolerance.max(25.0);
        let match_outside = |a, b| faces.shared(a, b) > 0.4 && has_one_border(a, b);
        let fellows = |a: usize| (0..count).filter(|&b| a != b && match_outside(patch(a), patch(b))).count();
        let mut homes = Vec::new();
        for (pair, tiles) in self.kinds.iter().enumerate() {
            // Unlike a hinted pair, a marked tile and its twin differ.
            let is_a_pair = matches!(tiles[..], [a, b] if self.distance(a, b, FAR) < 2.0 * self.tolerance);
            if is_a_pair && patch(pair).boldness() > 2.0 * PLAIN && fellows(pair) == 0 {
                let fit = |kind: usize| (-tinting(patch(pair), patch(kind)), (pair, kind));
                homes.extend(
                    (0..count).filter(|&it| it != pair).map(fit).filter(|it| -it.0 < SIMILAR_PICTURE),
                );
            }
        }
        let homes = best(homes, 2);
        let Some(&(merit, (pair, kind))) = homes.first() else { return };
        let is_uniform = fellows(kind) + 1 >= FEWEST_PLAIN_KINDS.max((count - 1) * 4 / 5);
        if !is_uniform && -merit > SAME_PICTURE {
            return;
        }
        let has_a_rival = homes[1..].iter().any(|rival| rival.1.0 != pair || rival.0 > merit - 0.006);
        let lit = self.kinds[pair].clone();
        self.kinds[kind].extend(&lit);
        self.kinds.remove(pair);
        if !is_uniform || has_a_rival || -merit > SAME_PICTURE || !self.may_be_hint(&lit) {
            self.suspect(lit[0], Doubt::Lookalike);
        }
    }

    /// Whether two tiles of one kind may be a hint. A hint shows a pair that can go; and until one has
    /// gone, no kind is commoner than all the rest.
    fn may_be_hint(&self, lit: &[usize]) -> bool {
        let (field, tiles) = (self.field(), self.tiles());
        let is_commonest =
            self.kinds.iter().all(|kind| kind.contains(&lit[0]) || kind.len() < self.commonest());
        let is_full = tiles.len() == (field.w * field.h) as usize;
        if is_full && is_commonest || field.w.max(field.h) > LONGEST_SIDE as i32 {
            return false;
        }
        let within =
            |index: usize| FieldCell::new(self.cell(index).row - field.y, self.cell(index).col - field.x);
        let mut walls = Playfield::new(field.w as usize, vec![0; (field.w * field.h) as usize]);
        tiles.into_iter().for_each(|index| walls.set(within(index), 1));
        Links::new(&walls, Paths::RoundTheOutside).joins([within(lit[0]), within(lit[1])])
    }
}
