//! A game may light up two tiles as a hint. They are still of their kind, though they look like another.

use super::super::compare::tinting;
use super::super::face::Faces;
use super::super::rank::best;
use super::{Classification, Doubt, PLAIN};
use crate::extras::linkup::{FieldCell, LONGEST_SIDE, Links, Paths};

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
        let match_outside =
            |a: usize, b: usize| self.match_outside(&faces, self.kinds[a][0], self.kinds[b][0]);
        let fellows = |a: usize| (0..count).filter(|&b| a != b && match_outside(a, b)).count();
        let mut homes = Vec::new();
        for (pair, tiles) in self.kinds.iter().enumerate() {
            // Unlike a hinted pair, a marked tile and its twin differ.
            let is_a_pair = matches!(tiles[..], [a, b] if self.match_outside(&faces, a, b));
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
        let lit = self.kinds[pair].clone();
        let may_be_hint = self.may_be_hint(&lit, kind);
        // Where faces or borders tell kinds apart, a pair that can be no hint is one more kind.
        if !is_uniform && (-merit > SAME_PICTURE || !may_be_hint) {
            return;
        }
        let has_a_rival = homes[1..].iter().any(|rival| rival.1.0 != pair || rival.0 > merit - 0.006);
        self.kinds[kind].extend(&lit);
        self.kinds.remove(pair);
        if !is_uniform || has_a_rival || -merit > SAME_PICTURE || !may_be_hint {
            self.suspect(lit[0], Doubt::Lookalike);
        }
    }

    /// Whether two tiles have the same face and border, whatever their pictures.
    pub(super) fn match_outside(&self, faces: &Faces<'_>, a: usize, b: usize) -> bool {
        faces.shared(&self.patches[a], &self.patches[b]) > 0.4 && !self.differ_in_border(a, b)
    }

    pub(super) fn differ_in_border(&self, a: usize, b: usize) -> bool {
        self.border(a, b) > self.tolerance.max(25.0)
    }

    /// Whether two tiles may be a hint, and of this kind. A hint shows a pair that can go; and until one has
    /// gone, no kind is commoner than all the rest.
    fn may_be_hint(&self, lit: &[usize], kind: usize) -> bool {
        let field = self.field();
        let is_commonest = self.kinds.iter().all(|other| other.len() < self.kinds[kind].len() + lit.len());
        let is_full = self.tiles().len() == field.area() as usize;
        if is_full && is_commonest || field.w.max(field.h) > LONGEST_SIDE as i32 {
            return false;
        }
        let within =
            |index: usize| FieldCell::new(self.cell(index).row - field.y, self.cell(index).col - field.x);
        Links::new(&self.playfield(), Paths::RoundTheOutside).joins([within(lit[0]), within(lit[1])])
    }
}
