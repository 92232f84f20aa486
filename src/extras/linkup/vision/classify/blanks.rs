//! Tells a tile with nothing on it, such as mahjong's white dragon, from an empty cell.

use super::Classification;
use crate::extras::linkup::vision::Doubt;
use crate::extras::linkup::vision::rank::quantile;
use crate::ui::gfx::Canvas;

impl Classification {
    /// Blank tiles have the face that the others share, and are no commoner than another kind. But
    /// in a game without faces, so have the first few empty cells.
    pub(super) fn add_blanks(&mut self, picture: &Canvas) {
        if self.kinds.len() < 2 {
            return;
        }
        let from_most = |index: usize| quantile(&self.rim_distances(index), 0.4);
        let usual: Vec<f32> = self.kinds.iter().map(|kind| from_most(kind[0])).collect();
        let (near, field) = (quantile(&usual, 0.5).min(14.0) + 5.0, self.field());
        let is_plain = |index: usize| !self.faces[index].is_pictured() && !self.is_tile(index);
        let plain = self.select(&|index| self.is_in(field.inset(-1, -1), index) && is_plain(index));
        let (inside, around): (Vec<usize>, Vec<usize>) =
            plain.iter().partition(|&&index| self.is_in(field, index));
        let (blanks, empties): (Vec<usize>, Vec<usize>) =
            inside.iter().partition(|&&index| from_most(index) < near);
        let like_a_face =
            |cells: &[usize]| cells.iter().filter(|&&index| from_most(index) < 2.0 * near).count();
        if blanks.is_empty() || blanks.len() > self.kinds.iter().map(Vec::len).fold(4, usize::max) {
            return;
        }
        let is_drawn = |&index: &usize| self.edged_sides(picture, index) == 4;
        let has_faces = self.frame.is_some() || blanks.iter().any(is_drawn);
        let is_full_deal =
            has_faces && empties.is_empty() && self.kinds.iter().all(|kind| kind.len() == blanks.len());
        let background_differs =
            3 * like_a_face(&[&empties[..], &around].concat()) < empties.len() + around.len();
        // The first tiles to go are neighbours, or on the edge.
        let is_enclosed = |&blank: &usize| {
            let is_beside = |other: &usize| self.cell(*other).distance(self.cell(blank)) == 1;
            self.is_in(field.inset(1, 1), blank) && !blanks.iter().any(is_beside)
        };
        if is_full_deal || background_differs && (!empties.is_empty() || blanks.iter().any(is_enclosed)) {
            if !blanks.iter().all(is_drawn) {
                self.suspect(blanks[0], Doubt::Missed);
            }
            self.kinds.push(blanks);
        }
    }
}
