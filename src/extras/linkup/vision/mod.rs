//! Reads a field from pixels alone, knowing nothing of the game that drew them.
//!
//! `keypoints` finds details that occur twice, `pitch` finds lattices that explain them, and `classify`
//! reads the cells of each lattice. `choice` takes the one that looks most like a field.

mod backdrop;
mod choice;
mod classify;
mod clustering;
mod color;
mod compare;
mod face;
mod frame;
mod keypoints;
mod lattice;
mod patch;
mod pitch;
mod pyramid;
mod rank;
#[cfg(test)]
mod synthetic;

use super::room::NoRoom;
use super::{FieldCell, Playfield};
use crate::ui::gfx::Canvas;
use classify::{Classification, Extent};
use frame::TileFrame;
pub use lattice::Lattice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Doubt {
    #[error("it shows no grid of paired tiles; if there is one, say where with --grid")]
    NoGrid,
    #[error(
        "the reading is doubtful, as the tile at pixel {0},{1} is of a kind with an odd count; \
         show the whole field with nothing over it, or say where it is with --grid"
    )]
    Unpaired(i32, i32),
    #[error("it has over {0} tiles or other details; crop it to the field")]
    Crowded(usize),
    #[error(
        "the reading is doubtful, as the cell at pixel {0},{1} may be a tile or empty; show the field with nothing over it, or write it as a text grid"
    )]
    Missed(i32, i32),
    #[error(
        "the reading is doubtful, as the tile at pixel {0},{1} is very like another, but not the same; use a larger picture with no tile highlighted, or write the field as a text grid"
    )]
    Lookalike(i32, i32),
    #[error(transparent)]
    NoRoom(#[from] NoRoom),
}

pub struct PictureReading {
    pub lattice: Lattice,
    /// Kinds are numbered from 1, as they first appear.
    pub field: Playfield,
    /// With a doubt, the field is only a guess.
    pub doubt: Option<Doubt>,
    picture: Canvas,
    frame: Option<TileFrame>,
}

/// Finds the field, which is the smallest rectangle that holds every tile.
pub fn find(picture: &Canvas) -> Result<PictureReading, Doubt> {
    Ok(PictureReading::new(picture, &choice::likeliest(picture)?))
}

/// Reads a field whose place is known.
pub fn read(picture: &Canvas, lattice: Lattice) -> PictureReading {
    PictureReading::new(picture, &Classification::new(picture, lattice, Extent::Given))
}

impl PictureReading {
    fn new(picture: &Canvas, classification: &Classification) -> Self {
        Self {
            lattice: classification.lattice.part(classification.field()),
            field: classification.playfield(),
            doubt: classification.doubt,
            picture: picture.clone(),
            frame: classification.frame,
        }
    }

    /// Whether a later picture has the same tile in this cell, highlighted or not.
    pub fn still_shows(&self, picture: &Canvas, cell: FieldCell) -> bool {
        if picture.bounds() != self.picture.bounds() {
            return false;
        }
        let area = self.lattice.area(cell).intersect(picture.bounds());
        let is_same = |y| picture.span(area.x, y, area.w) == self.picture.span(area.x, y, area.w);
        if (area.y..area.bottom()).all(is_same) {
            return true;
        }
        let [mut then, now] =
            [&self.picture, picture].map(|it| classify::patch(it, &self.lattice, self.frame, cell));
        // A selected tile may have another border.
        *then.opaque = self.frame.map_or(*then.opaque, |frame| patch::eroded(frame.opaque()));
        compare::covering(&now, &then).min(compare::tinting(&now, &then)) < 0.15
    }
}
