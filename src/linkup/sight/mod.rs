//! Reads a field from pixels alone, knowing nothing of the game that drew them.
//!
//! `echoes` finds details that occur twice, `pitch` finds lattices that explain them, and `survey`
//! reads the cells of each lattice. The reading that explains most wins, or is refused.

mod echoes;
mod face;
mod kinds;
mod lattice;
mod level;
mod pitch;
mod rank;
mod survey;

use face::Face;
pub use lattice::Lattice;
use survey::{Extent, Survey};

use super::field::LONGEST_SIDE;
use super::{Cell, Playfield};
use crate::gfx::Canvas;

/// Fewer tiles fit too many lattices.
const FEWEST_TILES: usize = 8;
/// This many do not pair up by chance.
const MANY_TILES: usize = 20;
const MOST_CELLS: i32 = 8000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Doubt {
    #[error("it shows no grid of paired tiles; if there is one, say where with --grid")]
    NoGrid,
    #[error(
        "the reading is doubtful, as the tile at pixel {0},{1} is of a kind with an odd count; \
         show the whole field with nothing over it, or say where it is with --grid"
    )]
    Unpaired(i32, i32),
    #[error(
        "the reading is doubtful, as some tiles are neither clearly alike nor clearly different; use a larger or sharper picture"
    )]
    Blurred,
    #[error("it has over {0} tiles or other details; crop it to the field")]
    Crowded(usize),
}

pub struct Reading {
    pub lattice: Lattice,
    /// Kinds are numbered from 1, as they first appear.
    pub field: Playfield,
    /// With a doubt, the field is only a guess.
    pub doubt: Option<Doubt>,
    picture: Canvas,
    tolerance: f32,
}

/// Finds the field, which is the smallest rectangle that holds every tile.
pub fn find(picture: &Canvas) -> Result<Reading, Doubt> {
    let mut best: (f32, Option<Survey>) = (0.0, None);
    let mut to_beat = 0.0;
    for (score, lattice) in pitch::lattices(picture) {
        let is_fraction_of = |best: &Survey| {
            let is_whole = |times: f32| (times - (times + 0.5) as i32 as f32).abs() < 0.05;
            best.tiles().len() > 2 * best.strays
                && (0..2).all(|i| is_whole(best.lattice.pitch[i] / lattice.pitch[i]))
        };
        if score < to_beat
            || best.1.as_ref().is_some_and(is_fraction_of)
            || lattice.cols * lattice.rows > MOST_CELLS
        {
            continue;
        }
        let survey = Survey::new(picture, lattice, Extent::Unknown);
        let tiles = survey.tiles().len();
        let explained = (tiles as f32 - survey.strays as f32) * lattice.pitch[0] * lattice.pitch[1];
        let trust = match survey.doubt {
            None => 1.0,
            Some(Doubt::Unpaired(..)) => 0.6,
            Some(_) => 0.3,
        };
        let merit = explained * score * trust;
        log::debug!("{tiles} tiles at a pitch of {}: {:?}", lattice.area(Cell::new(0, 0)).w, survey.doubt);
        if is_field(&survey) && merit > best.0 {
            // After a good reading, only a close rival is worth the time.
            to_beat = if tiles >= MANY_TILES + survey.strays { score * trust / 2.0 } else { 0.0 };
            best = (merit, Some(survey));
        }
    }
    best.1.map(|survey| Reading::new(picture, &survey)).ok_or(Doubt::NoGrid)
}

/// Letters and buttons make a few pairs too, but in a line, in narrow cells or amid other things.
fn is_field(survey: &Survey) -> bool {
    let (tiles, field, [across, down]) = (survey.tiles().len(), survey.field(), survey.lattice.pitch);
    let is_tidy = || {
        field.w.min(field.h) > 1
            && across.max(down) < 1.45 * across.min(down)
            && 4 * survey.clutter() <= tiles
    };
    let is_enough = tiles >= MANY_TILES || tiles >= FEWEST_TILES && is_tidy();
    is_enough && survey.kinds.len() > 1 && field.w.max(field.h) <= LONGEST_SIDE as i32
}

/// Reads a field whose place is known.
pub fn read(picture: &Canvas, lattice: Lattice) -> Reading {
    Reading::new(picture, &Survey::new(picture, lattice, Extent::Given))
}

impl Reading {
    fn new(picture: &Canvas, survey: &Survey) -> Self {
        let cells = survey.field();
        let lattice = survey.lattice.part(cells);
        let (mut kinds, mut seen) = (Vec::new(), Vec::new());
        for cell in lattice.cells() {
            let index = ((cells.y + cell.row) * survey.lattice.cols + cells.x + cell.col) as usize;
            let kind = survey.kinds.iter().position(|kind| kind.contains(&index));
            seen.extend(kind.filter(|kind| !seen.contains(kind)));
            kinds
                .push(seen.iter().position(|&known| Some(known) == kind).map_or(0, |place| place as u32 + 1));
        }
        let field = Playfield::new(cells.w as usize, kinds);
        Self { lattice, field, doubt: survey.doubt, picture: picture.clone(), tolerance: survey.tolerance }
    }

    /// Whether a later picture has the same tile in this cell, highlighted or not.
    pub fn still_shows(&self, picture: &Canvas, cell: Cell) -> bool {
        if picture.bounds() != self.picture.bounds() {
            return false;
        }
        let area = self.lattice.area(cell).intersect(picture.bounds());
        let is_same = |y| picture.span(area.x, y, area.w) == self.picture.span(area.x, y, area.w);
        if (area.y..area.bottom()).all(is_same) {
            return true;
        }
        let (then, now) =
            (Face::new(&self.picture, &self.lattice, cell), Face::new(picture, &self.lattice, cell));
        then.unlikeness(&now).distance < self.tolerance || now.is_pictured() && then.resemblance(&now) > 0.8
    }
}
