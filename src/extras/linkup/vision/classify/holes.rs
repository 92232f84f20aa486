//! Looks for tiles that were taken for empty cells, and for empty cells that were taken for tiles.

use super::{Classification, OTHER_FACE, STRIKING};
use crate::extras::linkup::vision::rank::quantile;
use crate::ui::gfx::Canvas;

/// The cells that were taken for empty: those with an outline, and those without.
struct Holes {
    enclosed: Vec<usize>,
    open: Vec<usize>,
}

impl Classification {
    pub(super) fn doubtful_hole(&self, picture: &Canvas) -> Option<usize> {
        self.outlined_hole(picture).or_else(|| self.pictured_hole()).or_else(|| self.false_tile(picture))
    }

    fn outlined_hole(&self, picture: &Canvas) -> Option<usize> {
        let (field, share_a_face) = (self.field(), self.share_a_face());
        // A plain photograph may blend with what lies beside it.
        let least_edges = |index: usize| if !share_a_face && self.is_in(field, index) { 3 } else { 4 };
        let empty = self.select(&|index| !self.is_tile(index)).into_iter();
        let (enclosed, open) =
            empty.partition(|&index| self.edged_sides(picture, index) >= least_edges(index));
        let holes = Holes { enclosed, open };
        if self.are_slots(&holes) {
            return None;
        }
        // Where tiles touch, they outline a true hole as well.
        let is_suspect = |&index: &usize| {
            let (face, is_inside) = (&self.faces[index], self.is_in(field, index));
            // One of the two may be selected.
            let shares_its_picture = |other| face.is_shapely() && self.resemblance(index, other) > STRIKING;
            let is_twin = |&other: &usize| {
                other != index && (self.are_alike(index, other) || shares_its_picture(other))
            };
            let has_twin = holes.enclosed.iter().any(is_twin);
            if share_a_face {
                let has_that_face = 2 * self.kinds_with_the_face_of(index) > self.kinds.len();
                let has_a_picture =
                    face.is_pictured() && face.contrast > self.faint() && (has_that_face || !face.is_blank());
                has_twin && has_a_picture
                    || is_inside && has_that_face && (self.has_gaps() || face.is_shapely())
            } else {
                (has_twin || is_inside) && (self.has_gaps() || !self.shows_backdrop(picture, index, &holes))
            }
        };
        holes.enclosed.iter().copied().find(is_suspect)
    }

    fn has_gaps(&self) -> bool {
        self.frame().has_gaps(&self.lattice)
    }

    /// A game that draws slots draws one in every empty cell. Among photographs they may be plain ones.
    fn are_slots(&self, Holes { enclosed, open }: &Holes) -> bool {
        let (field, rim) = (self.field(), self.rim_tolerance());
        let is_a_face = |&index: &usize| self.faces[index].is_shapely() && self.rim_distance(index) < rim;
        self.share_a_face()
            && !open.iter().any(|&index| self.is_in(field, index))
            && !enclosed.iter().any(is_a_face)
    }

    /// Whether an enclosed cell has the colour of the open ones.
    fn shows_backdrop(&self, picture: &Canvas, index: usize, Holes { enclosed, open }: &Holes) -> bool {
        let has_its_color = |other: &&usize| self.faces[index].centre_distance(&self.faces[**other]) < 10.0;
        let of_its_color = |cells: &[usize]| cells.iter().filter(has_its_color).count();
        let field = self.field();
        if self.is_in(field, index) {
            // A plain photograph may match some far part of the backdrop by chance.
            let mut nearby = open.clone();
            nearby.retain(|&other| self.is_in(field.inset(-1, -1), other));
            // If it matches what is nearby too, only an edge that faces no tile gives it away.
            let faces_out = !self.is_in(field.inset(1, 1), index) && self.edged_sides(picture, index) == 4;
            let is_full = !open.iter().any(|&other| self.is_in(field, other));
            if 8 * of_its_color(&nearby) < nearby.len() || is_full && faces_out {
                return false;
            }
        }
        2 * of_its_color(open) >= of_its_color(enclosed)
    }

    /// One with a bold picture and a twin; and with the tiles' face, if they have any.
    fn pictured_hole(&self) -> Option<usize> {
        let (field, rim, faint) = (self.field(), self.rim_tolerance().min(20.0), self.faint());
        // The edge of a band in the backdrop is bold in one direction only.
        let boldness = |index: usize| self.faces[index].slopes().into_iter().fold(f32::MAX, f32::min);
        let faintest = self.kinds.iter().map(|kind| boldness(kind[0])).fold(f32::MAX, f32::min);
        let faced = self.select(&|index| {
            let face = &self.faces[index];
            let has_their_face =
                || face.is_pictured() && face.contrast > faint && self.rim_distance(index) < rim;
            let is_a_bare_picture =
                self.frame.is_none() && !face.is_blank() && 2.0 * boldness(index) > faintest;
            self.is_in(field, index) && !self.is_tile(index) && (is_a_bare_picture || has_their_face())
        });
        faced.iter().copied().find(|&a| faced.iter().any(|&b| a != b && self.are_alike(a, b)))
    }

    /// Two empty cells may show the same piece of a patterned backdrop, and an ornament may repeat beside
    /// the field. Neither has an outline.
    fn false_tile(&self, picture: &Canvas) -> Option<usize> {
        self.frame?;
        let (empty, tiles) = (self.select(&|index| !self.is_tile(index)), self.tiles());
        let is_backdrop = |tile: usize| {
            let from_tiles = quantile(&self.rim_distances(tile), 0.3);
            empty
                .iter()
                .any(|&other| 2.0 * self.faces[tile].rim_distance(&self.faces[other]) + 25.0 < from_tiles)
        };
        let is_false = |kind: &&Vec<usize>| {
            let in_its_row = tiles.iter().filter(|&&tile| self.cell(tile).row == self.cell(kind[0]).row);
            let is_apart = in_its_row.copied().eq(kind.iter().copied());
            kind.iter().all(|&tile| self.edged_sides(picture, tile) < 4 && (is_apart || is_backdrop(tile)))
        };
        self.kinds.iter().find(is_false).map(|kind| kind[0])
    }

    fn are_alike(&self, a: usize, b: usize) -> bool {
        let (a, b) = (&self.faces[a], &self.faces[b]);
        a.corner_distance(b) < OTHER_FACE && a.dissimilarity(b).distance < self.tolerance.max(5.0)
    }

    pub(super) fn edged_sides(&self, picture: &Canvas, index: usize) -> usize {
        self.frame().edged_sides(picture, &self.lattice, self.cell(index))
    }

    /// Whether most kinds have one colour in their corners, whatever their pictures.
    fn share_a_face(&self) -> bool {
        self.kinds.iter().any(|kind| 4 * self.kinds_with_the_face_of(kind[0]) > 3 * self.kinds.len())
    }

    fn kinds_with_the_face_of(&self, index: usize) -> usize {
        let has_it =
            |kind: &&Vec<usize>| self.faces[index].corner_distance(&self.faces[kind[0]]) < 2.0 * OTHER_FACE;
        self.kinds.iter().filter(has_it).count()
    }
}
