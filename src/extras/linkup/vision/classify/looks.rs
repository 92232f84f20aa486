//! What each cell seems to hold, judged by itself against a few of the game's tiles.

use super::super::face::Faces;
use super::super::frame::{Edges, TileFrame};
use super::super::patch::{AREA, LEAST_FIGURE, Mask, Patch, area, eroded};
use super::{Classification, PLAIN};
use crate::ui::gfx::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    Empty,
    /// Empty, unless it is the twin of a tile, marked or not.
    Unlikely,
    /// Empty if it has no twin; and if it has, a doubt.
    Unclear,
    /// The tiles' face, but no picture that stands out of it. Mahjong's white dragon is blank, and its
    /// nine circles fill the tile; but a backdrop may have that colour too.
    Faced,
    /// A tile if it has a twin.
    Likely,
    Tile,
}

impl Classification {
    /// `examples` are some of the game's kinds.
    pub(super) fn look_at_cells(&mut self, examples: &[Vec<usize>]) -> Vec<Look> {
        let (field, usual) = (self.bounds(&examples.concat()), self.usual_boldness(examples));
        let Some(frame) = self.frame else { return self.bare_looks(examples, field, usual) };
        let (faces, plain) = (Faces::new(frame, &self.patches, examples), (usual / 4.0).max(PLAIN));
        let look = |(index, patch)| match faces.are_common() {
            true => faced_look(patch, frame, faces.worn_by(patch), self.is_in(field, index), plain),
            false => photograph_look(patch, frame),
        };
        self.patches.iter().enumerate().map(look).collect()
    }

    /// In a game whose pictures stand on the backdrop itself.
    fn bare_looks(&mut self, examples: &[Vec<usize>], field: Rect, usual: f32) -> Vec<Look> {
        let figures: Vec<Mask> = examples.iter().map(|kind| self.patches[kind[0]].figure(1)).collect();
        // Where most pictures are, so is one that has the backdrop's colours.
        let is_usual = |i: usize| 10 * figures.iter().filter(|figure| figure[i]).count() > 9 * figures.len();
        let core = eroded(eroded(std::array::from_fn(is_usual)));
        for patch in &mut self.patches {
            patch.opaque.iter_mut().zip(core).for_each(|(is_opaque, is_core)| *is_opaque |= is_core);
        }
        let look = |(index, patch): (usize, &Patch)| {
            let figure = patch.figure(1);
            let in_core = (0..AREA).filter(|&i| figure[i] && core[i]).count();
            let has_a_figure = area(&figure) > LEAST_FIGURE && 4 * in_core >= area(&core);
            match patch.boldness() / usual.max(3.0 * PLAIN) {
                0.25.. if has_a_figure => Look::Likely,
                _ if has_a_figure && is_filled(patch) => Look::Likely,
                _ if !self.is_in(field.inset(-1, -1), index) => Look::Empty,
                0.4.. => Look::Unclear,
                _ if has_a_figure => Look::Unclear,
                _ => Look::Empty,
            }
        };
        self.patches.iter().enumerate().map(look).collect()
    }
}

/// In a game whose kinds share a face, or a few faces. The cell shows this much of one.
fn faced_look(patch: &Patch, frame: TileFrame, face: f32, is_inside: bool, plain: f32) -> Look {
    let (sides, has_gaps) = (frame.edged_sides(patch), frame.has_gaps());
    if face < 0.15 && sides < 2 {
        return Look::Empty;
    }
    // Its picture may reach the rim, so if that is near the cell's edge, the edge counts too.
    let has_a_figure =
        [frame.rim(), 2].iter().any(|&depth| depth + 2 >= frame.rim() && area(&patch.figure(depth)) > 12);
    if patch.boldness() < plain && !(has_a_figure && (face > 0.3 || sides == 4)) {
        return if face > 0.7 && sides > 1 { Look::Faced } else { Look::Empty };
    }
    let is_drawn = if has_gaps { area(&patch.figure(1)) > LEAST_FIGURE } else { has_a_figure };
    match (face, sides) {
        (0.75.., _) if is_drawn && (frame.edges(patch, Edges::Any) > 2 || is_inside && !has_gaps) => {
            Look::Tile
        }
        (0.3.., _) if !has_gaps && has_a_figure => Look::Likely,
        (0.3.., _) if !has_gaps => Look::Faced,
        (0.15.., 3..) if has_gaps && is_drawn => Look::Likely,
        (_, 4) if has_gaps && has_a_figure && is_drawn => Look::Likely,
        (0.75.., _) | (0.3.., 2..) => Look::Unclear,
        (_, 3..) if has_a_figure => Look::Unclear,
        (_, 2..) => Look::Unlikely,
        _ => Look::Empty,
    }
}

/// Whether much of it has colours that its edge has not.
fn is_filled(patch: &Patch) -> bool {
    area(&patch.figure(1)) > AREA / 3
}

/// In a game whose pictures fill their tiles, and may be nearly plain.
fn photograph_look(patch: &Patch, frame: TileFrame) -> Look {
    let stands_out = patch.stands_out();
    match frame.edged_sides(patch) {
        4 if stands_out && frame.has_gaps() => Look::Tile,
        3.. if stands_out && (frame.edges(patch, Edges::Own) > 2 || patch.boldness() > PLAIN) => Look::Likely,
        _ if frame.has_gaps() && is_filled(patch) => Look::Likely,
        3.. => Look::Unclear,
        _ if stands_out => Look::Unclear,
        2 => Look::Unlikely,
        _ => Look::Empty,
    }
}
