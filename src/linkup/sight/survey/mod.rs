//! Decides, for one lattice, which cells hold tiles and which tiles are alike.
//!
//! The sure tiles are those with a picture and a twin. They show where the field is and what a tile
//! looks like; that, and the even count of each kind, settle the other cells.

mod blanks;
mod loners;
mod ornaments;

use super::face::{Face, Unlikeness};
use super::rank::quantile;
use super::{Doubt, Lattice, kinds};
use crate::gfx::{Canvas, Rect, Xy};
use crate::linkup::Cell;

/// Every two are compared, which bounds the time and the memory.
const MOST_PICTURED: usize = 1500;
/// Twins leave less than this share of their contrast unexplained.
const TWINS: f32 = 0.4;
/// The same, where the whole picture is searched and chance has more room.
const CLOSE_TWINS: f32 = 0.25;

/// Cells are named by their index in `faces`.
pub struct Survey {
    pub lattice: Lattice,
    faces: Vec<Face>,
    /// The cells of each kind.
    pub kinds: Vec<Vec<usize>>,
    /// The greatest distance between twins.
    pub tolerance: f32,
    pub doubt: Option<Doubt>,
    /// How many cells among the tiles look like tiles, but have no twin.
    pub strays: usize,
    extent: Extent,
}

/// Whether the lattice is known to be the field and nothing more.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Given,
    Unknown,
}

/// How unlike each two pictured cells are.
struct UnlikenessMatrix {
    cells: Vec<usize>,
    rows: Vec<Vec<Unlikeness>>,
}

impl UnlikenessMatrix {
    fn new(faces: &[Face], cells: Vec<usize>) -> Self {
        let row = |a: usize| cells[..a].iter().map(|&b| faces[cells[a]].unlikeness(&faces[b])).collect();
        Self { rows: (0..cells.len()).map(row).collect(), cells }
    }

    /// By two different places in `cells`.
    fn between(&self, a: usize, b: usize) -> Unlikeness {
        self.rows[a.max(b)][a.min(b)]
    }
}

impl Survey {
    pub fn new(picture: &Canvas, lattice: Lattice, extent: Extent) -> Self {
        let faces: Vec<Face> = lattice.cells().map(|cell| Face::new(picture, &lattice, cell)).collect();
        let mut survey =
            Self { lattice, faces, kinds: Vec::new(), tolerance: 0.0, doubt: None, strays: 0, extent };
        let pictured = survey.select(&|index| survey.faces[index].is_shapely());
        if pictured.len() > MOST_PICTURED {
            survey.doubt = Some(Doubt::Crowded(MOST_PICTURED));
            return survey;
        }
        survey.group(&UnlikenessMatrix::new(&survey.faces, pictured), CLOSE_TWINS);
        survey.drop_ornaments();
        // Now that the field is known, what lies outside it need not sway the tolerance.
        let field = survey.field();
        let candidates = survey.select(&|index| survey.is_in(field, index) && survey.may_be_tile(index));
        survey.group(&UnlikenessMatrix::new(&survey.faces, candidates), TWINS);
        survey.gather_outliers();
        let slots = survey.drop_slots();
        survey.place_loners(&slots);
        survey.add_blanks();
        if let Some(kind) = survey.kinds.iter().find(|kind| kind.len() % 2 == 1) {
            survey.suspect(kind[kind.len() - 1]);
        }
        survey
    }

    pub fn tiles(&self) -> Vec<usize> {
        self.kinds.concat()
    }

    /// The columns and rows of the field.
    pub fn field(&self) -> Rect {
        if self.extent == Extent::Given {
            return Rect::new(0, 0, self.lattice.cols, self.lattice.rows);
        }
        let unit = |cell: Cell| Rect::new(cell.col, cell.row, 1, 1);
        self.kinds.iter().flatten().fold(Rect::default(), |field, &index| field.union(unit(self.cell(index))))
    }

    /// How many cells of the field show something that is not a tile.
    pub fn clutter(&self) -> usize {
        let (field, faint) = (self.field(), self.faint());
        let is_bold = |face: &Face| face.is_shapely() && !face.is_blank() && face.contrast > faint;
        self.select(&|index| self.is_in(field, index) && !self.is_tile(index) && is_bold(&self.faces[index]))
            .len()
    }

    /// A contrast that is too low for a tile of this game.
    fn faint(&self) -> f32 {
        quantile(&self.kinds.iter().map(|kind| self.faces[kind[0]].contrast).collect::<Vec<_>>(), 0.25) / 2.0
    }

    fn cell(&self, index: usize) -> Cell {
        Cell::new(index as i32 / self.lattice.cols, index as i32 % self.lattice.cols)
    }

    fn is_in(&self, cells: Rect, index: usize) -> bool {
        let cell = self.cell(index);
        cells.contains(Xy::new(cell.col, cell.row))
    }

    fn is_tile(&self, index: usize) -> bool {
        self.kinds.iter().any(|kind| kind.contains(&index))
    }

    fn select(&self, wanted: &dyn Fn(usize) -> bool) -> Vec<usize> {
        (0..self.faces.len()).filter(|&index| wanted(index)).collect()
    }

    /// Within the field, anything in the middle of a cell counts: a photograph may have few edges.
    fn may_be_tile(&self, index: usize) -> bool {
        self.faces[index].is_pictured() || !self.faces[index].is_blank()
    }

    fn suspect(&mut self, unpaired: usize) {
        let at = self.lattice.centre(self.cell(unpaired));
        self.doubt.get_or_insert(Doubt::Unpaired(at.x, at.y));
    }

    fn group(&mut self, matrix: &UnlikenessMatrix, twins: f32) {
        let places = 0..matrix.cells.len();
        let has_twin = |&a: &usize| {
            // Without a picture the bar is higher, or two bits of a soft background would pass.
            let bar = if self.faces[matrix.cells[a]].is_pictured() { twins } else { twins / 3.0 };
            places.clone().any(|b| a != b && matrix.between(a, b).unexplained < bar)
        };
        let twinned: Vec<usize> = places.clone().filter(has_twin).collect();
        let grouping = kinds::group(twinned.len(), &|a, b| matrix.between(twinned[a], twinned[b]).distance);
        self.kinds = vec![Vec::new(); twinned.len()];
        for (&leader, &place) in grouping.leaders.iter().zip(&twinned) {
            self.kinds[leader].push(matrix.cells[place]);
        }
        self.kinds.retain(|kind| kind.len() > 1);
        self.tolerance = grouping.tolerance;
        self.doubt = (!grouping.is_clear).then_some(Doubt::Blurred);
    }

    /// A faint tile at the edge may have been missed when the field was marked out.
    fn gather_outliers(&mut self) {
        let field = self.field();
        for index in self.select(&|index| !self.is_in(field, index) && self.faces[index].is_pictured()) {
            let is_twin = |&tile: &usize| {
                let Unlikeness { distance, unexplained } = self.faces[index].unlikeness(&self.faces[tile]);
                distance < self.tolerance && unexplained < TWINS
            };
            if let Some(kind) = self.kinds.iter().position(|kind| kind.iter().take(3).any(is_twin)) {
                self.kinds[kind].push(index);
            }
        }
    }

    /// How far a cell's rim is from that of each other kind.
    fn rim_distances(&self, index: usize) -> Vec<f32> {
        let others = self.kinds.iter().filter(|kind| !kind.contains(&index));
        others.map(|kind| self.faces[index].rim_distance(&self.faces[kind[0]])).collect()
    }

    /// From the most similar kind.
    fn rim_distance(&self, index: usize) -> f32 {
        self.rim_distances(index).into_iter().fold(255.0, f32::min)
    }

    /// The greatest [`Self::rim_distance`] to expect of a tile.
    fn rim_tolerance(&self) -> f32 {
        let distances: Vec<f32> = self.kinds.iter().map(|kind| self.rim_distance(kind[0])).collect();
        (1.25 * quantile(&distances, 0.75) + 6.0).min(40.0)
    }
}
