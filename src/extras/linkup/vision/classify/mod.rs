//! Decides, for one lattice, which cells hold tiles and which tiles are alike.
//!
//! The sure tiles are those with a picture and a twin. They show where the field is and what a tile
//! looks like; that, and the even count of each kind, settle the other cells.

mod audit;
mod blanks;
mod hints;
mod holes;
mod lookalikes;
mod ornaments;
mod pattern;
mod singletons;

use super::face::{Dissimilarity, TileFace};
use super::frame::TileFrame;
use super::rank::quantile;
use super::{Doubt, Lattice, clustering};
use crate::extras::linkup::{FieldCell, room};
use crate::ui::gfx::{Canvas, Rect, Xy};

/// Every two are compared, which bounds the time and the memory.
const MOST_PICTURED: usize = 1500;
/// Its face, and its share of the comparisons.
const BYTES_A_CELL: u64 = 18_000;
/// Twins leave less than this share of their contrast unexplained.
const TWINS: f32 = 0.4;
/// The same, where the whole picture is searched and chance has more room.
const CLOSE_TWINS: f32 = 0.25;
/// Corners that differ by more than this are of two colours.
const OTHER_FACE: f32 = 12.0;
/// A resemblance of outlines that needs no other evidence.
const STRIKING: f32 = 0.85;

/// Cells are named by their index in `faces`.
pub struct Classification {
    pub lattice: Lattice,
    /// `None` for bare pictures.
    frame: Option<TileFrame>,
    faces: Vec<TileFace>,
    /// The cells of each kind.
    pub kinds: Vec<Vec<usize>>,
    /// The greatest distance between twins.
    pub tolerance: f32,
    pub doubt: Option<Doubt>,
    /// How many cells among the tiles look like tiles, but have no twin.
    pub strays: usize,
    /// The tiles that were given a kind as selected or partly covered.
    placed: Vec<usize>,
    /// Those that were given one as a hinted pair.
    hinted: Vec<usize>,
    extent: Extent,
}

/// Whether the lattice is known to be the field and nothing more.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Given,
    Unknown,
}

/// How unlike each two pictured cells are.
struct DistanceMatrix {
    cells: Vec<usize>,
    rows: Vec<Vec<Dissimilarity>>,
}

impl DistanceMatrix {
    fn new(faces: &[TileFace], cells: Vec<usize>) -> Self {
        let row = |a: usize| cells[..a].iter().map(|&b| faces[cells[a]].dissimilarity(&faces[b])).collect();
        Self { rows: (0..cells.len()).map(row).collect(), cells }
    }

    /// By two different places in `cells`.
    fn between(&self, a: usize, b: usize) -> Dissimilarity {
        self.rows[a.max(b)][a.min(b)]
    }
}

impl Classification {
    pub fn new(picture: &Canvas, lattice: Lattice, extent: Extent) -> Self {
        let mut classification = Self {
            lattice,
            frame: None,
            faces: Vec::new(),
            kinds: Vec::new(),
            tolerance: 0.0,
            doubt: None,
            strays: 0,
            placed: Vec::new(),
            hinted: Vec::new(),
            extent,
        };
        if let Err(doubt) = classification.read(picture) {
            (classification.kinds, classification.doubt) = (Vec::new(), Some(doubt));
        }
        classification
    }

    fn read(&mut self, picture: &Canvas) -> Result<(), Doubt> {
        // A reading keeps a copy of the picture.
        room::check(self.lattice.cells().count() as u64 * BYTES_A_CELL + 4 * picture.bounds().area() as u64)?;
        self.find_sure_tiles(picture)?;
        let tiles: Vec<FieldCell> = self.tiles().into_iter().map(|index| self.cell(index)).collect();
        self.frame = TileFrame::find(picture, &self.lattice, &tiles);
        if self.frame() != TileFrame::WHOLE_CELL {
            self.find_sure_tiles(picture)?;
        }
        // Now that the field is known, what lies outside it need not sway the tolerance.
        let field = self.field();
        self.group(self.select(&|index| self.is_in(field, index) && self.may_be_tile(index)), TWINS)?;
        self.gather_outliers();
        let slots = self.drop_slots();
        self.place_singletons(&slots);
        self.add_blanks(picture);
        if let Some(kind) = self.kinds.iter().find(|kind| kind.len() % 2 == 1) {
            self.suspect(kind[kind.len() - 1], Doubt::Unpaired);
        }
        self.audit(picture);
        Ok(())
    }

    fn find_sure_tiles(&mut self, picture: &Canvas) -> Result<(), Doubt> {
        let (lattice, frame) = (self.lattice, self.frame());
        self.faces.clear();
        self.faces.extend(lattice.cells().map(|cell| TileFace::new(picture, &lattice, frame, cell)));
        self.group(self.select(&|index| self.faces[index].is_shapely()), CLOSE_TWINS)?;
        self.drop_ornaments();
        Ok(())
    }

    pub fn frame(&self) -> TileFrame {
        self.frame.unwrap_or(TileFrame::WHOLE_CELL)
    }

    pub fn tiles(&self) -> Vec<usize> {
        self.kinds.concat()
    }

    /// The columns and rows of the field.
    pub fn field(&self) -> Rect {
        if self.extent == Extent::Given {
            return Rect::new(0, 0, self.lattice.cols, self.lattice.rows);
        }
        let unit = |cell: FieldCell| Rect::new(cell.col, cell.row, 1, 1);
        self.kinds.iter().flatten().fold(Rect::default(), |field, &index| field.union(unit(self.cell(index))))
    }

    /// The pixels of the field.
    pub fn area(&self) -> Rect {
        let part = self.lattice.part(self.field());
        part.area(FieldCell::new(0, 0)).union(part.area(FieldCell::new(part.rows - 1, part.cols - 1)))
    }

    /// Whether many cells of the field show something that is not a tile. With no frames to tell
    /// tiles by, one such cell in it or beside it may be a tile that was missed.
    pub fn is_cluttered(&self) -> bool {
        let (margin, most) = if self.frame.is_some() { (0, self.tiles().len() / 5) } else { (1, 0) };
        let (area, faint) = (self.field().inset(-margin, -margin), self.faint());
        let is_bold = |face: &TileFace| face.is_shapely() && !face.is_blank() && face.contrast > faint;
        let clutter = self
            .select(&|index| self.is_in(area, index) && !self.is_tile(index) && is_bold(&self.faces[index]));
        clutter.len() > most
    }

    /// A contrast that is too low for a tile of this game.
    fn faint(&self) -> f32 {
        quantile(&self.kinds.iter().map(|kind| self.faces[kind[0]].contrast).collect::<Vec<_>>(), 0.25) / 2.0
    }

    fn cell(&self, index: usize) -> FieldCell {
        FieldCell::new(index as i32 / self.lattice.cols, index as i32 % self.lattice.cols)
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

    fn suspect(&mut self, index: usize, doubt: fn(i32, i32) -> Doubt) {
        let at = self.lattice.centre(self.cell(index));
        self.doubt.get_or_insert(doubt(at.x, at.y));
    }

    fn group(&mut self, cells: Vec<usize>, twins: f32) -> Result<(), Doubt> {
        if cells.len() > MOST_PICTURED {
            return Err(Doubt::Crowded(MOST_PICTURED));
        }
        let matrix = DistanceMatrix::new(&self.faces, cells);
        let places = 0..matrix.cells.len();
        let has_twin = |&a: &usize| {
            // Without a picture the bar is higher, or two bits of a soft background would pass.
            let bar = if self.faces[matrix.cells[a]].is_pictured() { twins } else { twins / 3.0 };
            places.clone().any(|b| a != b && matrix.between(a, b).unexplained < bar)
        };
        let twinned: Vec<usize> = places.clone().filter(has_twin).collect();
        let grouping =
            clustering::group(twinned.len(), &|a, b| matrix.between(twinned[a], twinned[b]).distance);
        self.kinds = vec![Vec::new(); twinned.len()];
        for (&leader, &place) in grouping.leaders.iter().zip(&twinned) {
            self.kinds[leader].push(matrix.cells[place]);
        }
        self.kinds.retain(|kind| kind.len() > 1);
        self.tolerance = grouping.tolerance;
        self.doubt = (!grouping.is_clear).then_some(Doubt::Blurred);
        Ok(())
    }

    /// A faint tile at the edge may have been missed when the field was marked out.
    fn gather_outliers(&mut self) {
        let field = self.field();
        for index in self.select(&|index| !self.is_in(field, index) && self.faces[index].is_pictured()) {
            let is_twin = |&tile: &usize| {
                let Dissimilarity { distance, unexplained } =
                    self.faces[index].dissimilarity(&self.faces[tile]);
                distance < self.tolerance && unexplained < TWINS
            };
            if let Some(kind) = self.kinds.iter().position(|kind| kind.iter().take(3).any(is_twin)) {
                self.kinds[kind].push(index);
            }
        }
    }

    fn resemblance(&self, a: usize, b: usize) -> f32 {
        self.faces[a].resemblance(&self.faces[b])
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
