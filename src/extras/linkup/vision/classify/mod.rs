//! Decides, for one lattice, which cells hold tiles and which tiles are alike.
//!
//! A few cells that plainly hold twins show what this game's tiles look like. Every cell is held against
//! that, and those that may be tiles are clustered. The even count of each kind settles the rest.

mod audit;
mod hints;
mod holes;
mod looks;
mod marks;
mod pattern;

use super::backdrop::Backdrop;
use super::clustering::{Clusters, cluster};
use super::compare::{Comparison, FAR};
use super::face::Faces;
use super::frame::{self, TileFrame};
use super::patch::{CELL, Patch, centroid, middle};
use super::rank::{best, quantile};
use super::{Doubt, Lattice, color};
use crate::extras::linkup::{FieldCell, Playfield, room};
use crate::sorting::Sorting;
use crate::ui::gfx::{Canvas, Rect, Xy};
use looks::Look;

/// Every two are compared, which bounds the time and the memory.
const MOST_PICTURED: usize = 1500;
/// Its patch, and its share of the comparisons.
const BYTES_A_CELL: u64 = 22_000;
/// A patch with less boldness has no picture.
const PLAIN: f32 = 5.0;
/// What a backdrop may add to a border.
const BORDER_GRAIN: f32 = 6.0;
/// No twins differ by so much.
const STRANGERS: f32 = 75.0;
/// A distance that twins seldom exceed, even before they are lined up.
const ROUGH_TWINS: f32 = 28.0;

/// Cells are named by their index in `patches`.
#[derive(Default)]
pub struct Classification {
    pub lattice: Lattice,
    /// `None` for bare pictures.
    pub frame: Option<TileFrame>,
    patches: Vec<Patch>,
    /// Known once some tiles are, if it shows between them.
    backdrop: Option<Backdrop>,
    looks: Vec<Look>,
    /// The cells of each kind.
    pub kinds: Vec<Vec<usize>>,
    /// The greatest distance between twins.
    tolerance: f32,
    pub doubt: Option<Doubt>,
    extent: Extent,
}

/// Whether the lattice is known to be the field and nothing more.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Extent {
    Given,
    #[default]
    Unknown,
}

/// A cell of a game whose tiles have this frame.
pub fn patch(picture: &Canvas, lattice: &Lattice, frame: Option<TileFrame>, cell: FieldCell) -> Patch {
    let mut patch = Patch::new(picture, lattice, cell, [0.0; 2]);
    match frame {
        Some(frame) => *patch.opaque = frame.opaque(),
        None => patch.make_bare(),
    }
    patch
}

impl Classification {
    pub fn new(picture: &Canvas, lattice: Lattice, extent: Extent) -> Self {
        let mut classification = Self { lattice, extent, ..Self::default() };
        if let Err(doubt) = classification.read(picture) {
            (classification.kinds, classification.doubt) = (Vec::new(), Some(doubt));
        }
        classification.as_touching_tiles(picture).unwrap_or(classification)
    }

    /// Tiles that touch may show no edges, and pass for bare pictures. But they have a plain face that holes lack.
    fn as_touching_tiles(&self, picture: &Canvas) -> Option<Self> {
        self.doubt.filter(|_| self.frame.is_none() && !self.kinds.is_empty())?;
        let frame = TileFrame::WHOLE_CELL;
        let mut touching =
            Self { lattice: self.lattice, extent: self.extent, frame: Some(frame), ..Self::default() };
        touching.read(picture).ok()?;
        let (faces, tiles) = (Faces::new(frame, &touching.patches, &touching.kinds), touching.tiles());
        let others =
            touching.select(&|it| !tiles.contains(&it) && faces.worn_by(&touching.patches[it]) > 0.5);
        // A chequer whose squares are the cells is plain too.
        let has_faces = faces.are_common() && faces.are_plain() && !touching.are_on_a_chequer(&tiles);
        let is_sure = touching.doubt.is_none() && has_faces;
        (is_sure && others.is_empty() && tiles.len() >= self.tiles().len()).then_some(touching)
    }

    fn read(&mut self, picture: &Canvas) -> Result<(), Doubt> {
        // A reading keeps a copy of the picture.
        room::check(self.lattice.cells().count() as u64 * BYTES_A_CELL + 4 * picture.bounds().area() as u64)?;
        let given = self.frame;
        self.sample(picture, self.lattice, None);
        self.kinds = self.plain_twins()?;
        if self.extent == Extent::Unknown && (self.kinds.len() < 2 || self.orderliness() > 0.5) {
            return Err(Doubt::NoGrid);
        }
        let mut examples = std::mem::take(&mut self.kinds);
        match given {
            Some(_) => self.sample(picture, self.lattice, given),
            None => self.find_frame(picture, &mut examples),
        }
        if self.frame.is_none() && self.centre_on(picture, &examples) {
            self.find_frame(picture, &mut examples);
        }
        self.looks = self.look_at_cells(&examples);
        let Clusters { groups, unclear, tolerance } = self.group(picture, self.bounds(&examples.concat()))?;
        self.tolerance = tolerance;
        let singles = self.sort_out(groups);
        // A kind with an odd count lacks a tile anyway, and one that is nearly like it may be that.
        let is_whole =
            |cell: &usize| self.kinds.iter().any(|kind| kind.len() % 2 == 0 && kind.contains(cell));
        let matters = |[a, b]: &&[usize; 2]| is_whole(a) && is_whole(b) || a == b && self.tiles().contains(a);
        if let Some(&[tile, _]) = unclear.iter().find(matters) {
            self.suspect(tile, Doubt::Lookalike);
        }
        self.place_marked(&singles);
        self.join_hinted_pair();
        self.audit();
        if let Some(kind) = self.kinds.iter().find(|kind| kind.len() % 2 == 1) {
            self.suspect(kind[kind.len() - 1], Doubt::Unpaired);
        }
        Ok(())
    }

    /// Also drops the examples that lack it.
    fn find_frame(&mut self, picture: &Canvas, examples: &mut Vec<Vec<usize>>) {
        let cells: Vec<FieldCell> =
            examples.iter().flat_map(|kind| kind.iter().take(3)).map(|&it| self.cell(it)).collect();
        let Some((mut frame, lattice)) = TileFrame::find(picture, &self.lattice, &cells) else { return };
        let unmoved = self.lattice;
        self.sample(picture, lattice, Some(frame));
        // Edges that many cells lack may be those of squarish pictures. But tiles of one colour that
        // touch have none between them, nor do tiles of the backdrop's colour.
        let has_faces = || Faces::new(frame, &self.patches, examples).are_common();
        let is_sure =
            frame.support > frame::SURE || (frame.support > 0.6 || frame.is_whole_cell()) && has_faces();
        if !is_sure || frame.is_whole_cell() && self.are_on_a_chequer(&examples.concat()) {
            return self.sample(picture, unmoved, None);
        }
        let has_it = |&it: &usize| !frame.has_gaps() || frame.edged_sides(&self.patches[it]) > 2;
        examples.iter_mut().for_each(|kind| kind.retain(has_it));
        examples.retain(|kind| !kind.is_empty());
        let tiles: Vec<&Patch> = examples.iter().flatten().map(|&it| &self.patches[it]).collect();
        frame.shows_backdrop = frame.leaves_backdrop(&tiles);
        self.frame = Some(frame);
    }

    /// Whether the lattice had to move. A bare picture at its cell's edge is taken for part of the backdrop.
    fn centre_on(&mut self, picture: &Canvas, examples: &[Vec<usize>]) -> bool {
        let centres = examples.iter().flatten().map(|&it| centroid(&self.patches[it].figure(1)));
        let (right, down): (Vec<f32>, Vec<f32>) = centres.unzip();
        let offset = [quantile(&right, 0.5), quantile(&down, 0.5)];
        let is_off = offset.iter().any(|samples| samples.abs() > 1.0);
        if is_off {
            let origin =
                self.lattice.point(FieldCell::new(0, 0), offset.map(|samples| samples / CELL as f32));
            self.sample(picture, Lattice { origin, ..self.lattice }, None);
        }
        is_off
    }

    fn sample(&mut self, picture: &Canvas, lattice: Lattice, frame: Option<TileFrame>) {
        (self.lattice, self.frame) = (lattice, frame);
        self.patches.clear();
        self.patches.extend(lattice.cells().map(|cell| patch(picture, &lattice, frame, cell)));
    }

    /// Kinds whose figures stand out of their cells, and are no wallpaper.
    fn plain_twins(&self) -> Result<Vec<Vec<usize>>, Doubt> {
        let figures = self.select(&|index| self.has_a_figure(index));
        let mut kinds = self.rough_groups(&figures)?;
        kinds.retain(|kind| kind.len() > 1 && !self.is_wallpaper(kind));
        Ok(kinds)
    }

    /// Each cell goes with the first of a group that it is most like, if it is like any.
    fn rough_groups(&self, cells: &[usize]) -> Result<Vec<Vec<usize>>, Doubt> {
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for &cell in cells {
            let mut nearest = (ROUGH_TWINS, groups.len());
            for (index, group) in groups.iter().enumerate() {
                let distance = self.distance(group[0], cell, nearest.0);
                if distance < nearest.0 {
                    nearest = (distance, index);
                }
            }
            groups.resize(groups.len().max(nearest.1 + 1), Vec::new());
            groups[nearest.1].push(cell);
            if groups.len() > MOST_PICTURED {
                return Err(Doubt::Crowded(MOST_PICTURED));
            }
        }
        Ok(groups)
    }

    /// Clusters the cells that may be tiles, after sampling twins at the same points of their picture.
    fn group(&mut self, picture: &Canvas, field: Rect) -> Result<Clusters, Doubt> {
        let mut groups = self.rough_groups(&self.select(&|index| self.looks[index] >= Look::Unlikely))?;
        groups.retain(|group| !self.dismiss_as_wallpaper(group, field));
        let (mut cells, mut models) = (Vec::new(), Vec::new());
        for group in groups {
            // Twins that are a whole pixel apart may be in two groups.
            let distances = models.iter().map(|&model| (-self.distance(model, group[0], STRANGERS), model));
            let model = best(distances.collect(), 1).into_iter().find(|it| -it.0 < STRANGERS);
            let shift = |model: usize, cell: usize| self.compare(model, cell).map_or([0.0; 2], |it| it.shift);
            let [x, y] = model.map_or([0.0; 2], |(_, model)| shift(model, group[0]));
            let shifts: Vec<[f32; 2]> = group.iter().map(|&cell| shift(group[0], cell)).collect();
            for (&cell, [right, down]) in group.iter().zip(shifts) {
                let Patch { colors, steepness, .. } =
                    Patch::new(picture, &self.lattice, self.cell(cell), [x + right, y + down]);
                (self.patches[cell].colors, self.patches[cell].steepness) = (colors, steepness);
            }
            models.push(group[0]);
            cells.extend(group);
        }
        if cells.len() > MOST_PICTURED {
            return Err(Doubt::Crowded(MOST_PICTURED));
        }
        let sure = self.select(&|it| self.looks[it] >= Look::Likely);
        // Round a bare picture, a greater difference is not noise, but a backdrop that was not seen through.
        let most = if self.frame.is_some() { 45.0 } else { 22.0 };
        Ok(cluster(&cells, &sure, most, &|a, b| self.distance(a, b, STRANGERS)))
    }

    /// Only a patch with neither a figure nor a frame is opaque up to its corner.
    fn has_a_figure(&self, index: usize) -> bool {
        !self.patches[index].opaque[0]
    }

    fn compare(&self, a: usize, b: usize) -> Option<Comparison<'_>> {
        Comparison::of_similar(&self.patches[a], &self.patches[b])
    }

    fn distance(&self, a: usize, b: usize, limit: f32) -> f32 {
        let Some(comparison) = self.compare(a, b) else { return FAR };
        let spot = comparison.worst_spot(self.frame.is_none(), limit);
        // Bare pictures may be tiles whose frame was missed, and so are searched for borders too.
        let frame = self.frame.unwrap_or(TileFrame::WHOLE_CELL);
        if spot < 2.0 * ROUGH_TWINS { spot.max(comparison.border(frame) - BORDER_GRAIN) } else { spot }
    }

    /// How much two tiles differ in their borders; 0 for bare pictures.
    fn border(&self, a: usize, b: usize) -> f32 {
        let comparison = Comparison::unshifted(&self.patches[a], &self.patches[b]);
        self.frame.map_or(0.0, |frame| comparison.border(frame))
    }

    fn have_one_middle(&self, a: usize, b: usize) -> bool {
        let (a, b) = (&self.patches[a], &self.patches[b]);
        middle(10).all(|i| color::distance(a.colors[i], b.colors[i]) < self.tolerance)
    }

    pub fn tiles(&self) -> Vec<usize> {
        self.kinds.concat()
    }

    fn commonest(&self) -> usize {
        self.kinds.iter().map(Vec::len).max().unwrap_or(0)
    }

    fn have_faces(&self) -> bool {
        self.frame.is_some_and(|frame| Faces::new(frame, &self.patches, &self.kinds).are_common())
    }

    fn usual_boldness(&self, kinds: &[Vec<usize>]) -> f32 {
        let boldness: Vec<f32> = kinds.iter().map(|kind| self.patches[kind[0]].boldness()).collect();
        quantile(&boldness, 0.5).max(PLAIN)
    }

    /// The columns and rows of the field.
    pub fn field(&self) -> Rect {
        self.bounds(&self.tiles())
    }

    /// Kinds are numbered from 1, as they first appear. Panics if a playfield cannot be so large.
    pub fn playfield(&self) -> Playfield {
        let (field, mut kinds) = (self.field(), self.kinds.clone());
        kinds.order_by_key(|tiles| tiles.iter().min().copied());
        let place = |index: &usize| kinds.iter().position(|tiles| tiles.contains(index));
        let number = |index: &usize| place(index).map_or(0, |place| place as u32 + 1);
        Playfield::new(
            field.w as usize,
            self.select(&|it| self.is_in(field, it)).iter().map(number).collect(),
        )
    }

    /// Those of a field that has these tiles.
    fn bounds(&self, tiles: &[usize]) -> Rect {
        if self.extent == Extent::Given {
            return Rect::new(0, 0, self.lattice.cols, self.lattice.rows);
        }
        let unit = |cell: FieldCell| Rect::new(cell.col, cell.row, 1, 1);
        tiles.iter().fold(Rect::default(), |field, &index| field.union(unit(self.cell(index))))
    }

    fn cell(&self, index: usize) -> FieldCell {
        FieldCell::new(index as i32 / self.lattice.cols, index as i32 % self.lattice.cols)
    }

    fn is_in(&self, cells: Rect, index: usize) -> bool {
        let cell = self.cell(index);
        cells.contains(Xy::new(cell.col, cell.row))
    }

    fn select(&self, wanted: &dyn Fn(usize) -> bool) -> Vec<usize> {
        (0..self.patches.len()).filter(|&index| wanted(index)).collect()
    }

    fn suspect(&mut self, index: usize, doubt: fn(i32, i32) -> Doubt) {
        let at = self.lattice.centre(self.cell(index));
        self.doubt.get_or_insert(doubt(at.x, at.y));
    }
}
