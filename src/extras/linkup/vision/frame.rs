//! Where a tile lies within its cell. The rest of the cell shows the backdrop, which twins do not share.

use super::Lattice;
use super::color::{distance, minus, shared, size};
use super::patch::{CELL, Mask, Patch, SIDE, on_side};
use super::rank::{best, quantile};
use crate::extras::linkup::FieldCell;
use crate::ui::gfx::Canvas;

/// The least change of colour that is an edge.
const FAINTEST: f32 = 7.0;
/// In samples. Edges that lie deeper in the cell belong to the pictures.
const DEEPEST: f32 = 6.2;

/// Edges that this share of the tiles have are no part of their pictures.
pub const SURE: f32 = 0.8;

/// The edges of a tile that lies in the middle of its cell. Lengths are in samples.
#[derive(Clone, Copy, Debug)]
pub struct TileFrame {
    /// From the cell's sides, and from its top and bottom.
    inset: [f32; 2],
    /// How far off an edge is felt.
    pub blur: f32,
    /// The share of the tiles that have its weakest edge.
    pub support: f32,
    /// Whether the backdrop is seen between two tiles, and not only their borders.
    pub shows_backdrop: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edges {
    Any,
    /// Not those that may be the next tile's.
    Own,
}

/// A straight edge, and the share of the tiles that have it.
struct Edge {
    depth: f32,
    support: f32,
}

/// Two opposite edges.
struct Span {
    inset: f32,
    /// Of their middle from the cell's.
    offset: f32,
    support: f32,
    merit: f32,
}

impl Span {
    /// One edge may stand for both, where tiles touch; but then it is not in the middle of the pictures.
    fn between(near: &Edge, far: &Edge) -> Option<Self> {
        let (inset, offset) = ((near.depth + far.depth) / 2.0, (near.depth - far.depth) / 2.0);
        let merit = near.support.min(0.85) + far.support.min(0.85) - 0.02 * offset.abs() + 0.03 * inset;
        let is_possible = (-0.5..DEEPEST).contains(&inset) && offset.abs() < 2.5 + 2.0 * inset;
        is_possible.then_some(Self { inset, offset, support: near.support.min(far.support), merit })
    }
}

impl TileFrame {
    /// For tiles that may have been taken for bare pictures.
    pub const WHOLE_CELL: Self = Self { inset: [0.0; 2], blur: 1.3, support: 0.0, shows_backdrop: false };

    /// The innermost rectangle of straight edges that most of these tiles have, with about the same gap
    /// each way; and the lattice that has it in the middle of its cells. `None` for bare pictures.
    pub fn find(picture: &Canvas, lattice: &Lattice, tiles: &[FieldCell]) -> Option<(Self, Lattice)> {
        let sides = [0, 1, 2, 3].map(|side| common_edges(picture, lattice, tiles, side));
        let [across, down] = [0, 1].map(|axis| -> Vec<Span> {
            let with = |near| sides[axis + 2].iter().filter_map(move |far| Span::between(near, far));
            sides[axis].iter().flat_map(with).collect()
        });
        let support = |[x, y]: [&Span; 2]| x.support.min(y.support);
        let rate = |both @ [x, y]: [&Span; 2]| {
            let uneven = (x.inset - y.inset).abs();
            let merit = x.merit + y.merit + f32::from(support(both) > SURE) - 0.15 * (uneven - 1.0).max(0.0);
            (uneven < 2.2).then_some(merit)
        };
        let rectangles = across.iter().flat_map(|x| down.iter().map(move |y| [x, y]));
        let (_, spans) = best(rectangles.filter_map(|it| Some((rate(it)?, it))).collect(), 1).pop()?;
        let inset = spans.map(|span| span.inset.max(0.0));
        let origin = lattice.point(FieldCell::new(0, 0), spans.map(|span| span.offset / CELL as f32));
        let blur = (1.8 * CELL as f32 / lattice.pitch[0].min(lattice.pitch[1])).max(1.3);
        let frame = Self { inset, blur, support: support(spans), shows_backdrop: false };
        Some((frame, Lattice { origin, ..*lattice }))
    }

    /// How far a sample lies within the tile, whose corners may be round.
    pub fn depth(&self, i: usize) -> f32 {
        let radius = 0.28 * (CELL as f32 - self.inset[0] - self.inset[1]);
        let [x, y] = [(i % SIDE, 0), (i / SIDE, 1)]
            .map(|(place, axis)| radius - (place.min(SIDE - 1 - place) as f32 - 0.5 - self.inset[axis]));
        radius - x.max(0.0).hypot(y.max(0.0))
    }

    /// The most of a sample's colour that may be the backdrop's.
    pub fn backdrop_share(&self, i: usize) -> f32 {
        if self.support > SURE { (0.8 - 0.7 * self.depth(i) / self.blur).clamp(0.05, 1.0) } else { 1.0 }
    }

    pub fn opaque(&self) -> Mask {
        std::array::from_fn(|i| self.depth(i) > self.blur + 0.3)
    }

    /// The depth of the first samples that show nothing but the tile.
    pub fn rim(&self) -> usize {
        (self.inset[0].max(self.inset[1]) + self.blur + 1.8) as usize
    }

    /// The least depth at which a tile may have a border. A frame that some tiles lack may be well within it.
    pub fn outermost_border(&self) -> usize {
        if self.support > 0.9 { (self.inset[0].min(self.inset[1]) - 0.5) as usize } else { 0 }
    }

    pub fn is_whole_cell(&self) -> bool {
        self.inset.iter().all(|&inset| inset < 1.0)
    }

    /// Whether an empty cell is clear of the edges of the tiles round it.
    pub fn has_gaps(&self) -> bool {
        self.inset.iter().all(|&inset| inset > 0.65 * self.blur)
    }

    /// Whether the backdrop is seen round these tiles: its colour mostly runs on into the next cells.
    pub fn leaves_backdrop(&self, tiles: &[&Patch]) -> bool {
        let jump = |tile: &Patch, side: usize| {
            distance(tile.colors[on_side(side, 0, SIDE / 2)], tile.colors[on_side(side, 1, SIDE / 2)])
        };
        let jumps: Vec<f32> = tiles.iter().flat_map(|tile| (0..4).map(|side| jump(tile, side))).collect();
        let least = self.inset[0].min(self.inset[1]);
        // A chequer may change just there; but a wide margin that all tiles have is no border.
        least > 0.9 && quantile(&jumps, 0.8) < 28.0 || least > 2.0 && self.support > 0.9
    }

    /// How many of a cell's sides have an edge where a tile has one.
    pub fn edged_sides(&self, patch: &Patch) -> usize {
        self.edges(patch, if self.has_gaps() { Edges::Own } else { Edges::Any })
    }

    pub fn edges(&self, patch: &Patch, counted: Edges) -> usize {
        let has_edge = |&side: &usize| {
            let (from, to) = ((self.inset[side % 2] - 1.2) as usize, (self.inset[side % 2] + 2.0) as usize);
            let at = |depth: usize| edge(patch, side, depth);
            // The edge of the next tile is felt too, but it is stronger further out.
            let is_own =
                |depth: usize| counted == Edges::Any || depth > 2 || depth == 2 && at(2) > 0.6 * at(1);
            (from.max(1)..=to).any(|depth| at(depth) > FAINTEST && is_own(depth))
        };
        (0..4).filter(has_edge).count()
    }
}

fn common_edges(picture: &Canvas, lattice: &Lattice, tiles: &[FieldCell], side: usize) -> Vec<Edge> {
    /// The lattice may be off, so that an edge lies in the next cell.
    const BEYOND: f32 = 10.0;
    let mut shift = [0.0; 2];
    shift[side % 2] = if side < 2 { -BEYOND } else { BEYOND };
    let profile = |&cell: &FieldCell| -> Vec<f32> {
        let patch = Patch::new(picture, lattice, cell, shift);
        (1..26).map(|depth| edge(&patch, side, depth).max(0.0)).collect()
    };
    let profiles: Vec<Vec<f32>> = tiles.iter().step_by(1 + tiles.len() / 24).map(profile).collect();
    let peak = |at: usize| {
        let [before, here, after] =
            [at - 1, at, at + 1].map(|at| profiles.iter().map(|profile| profile[at].sqrt()).sum::<f32>());
        let support =
            profiles.iter().filter(|profile| profile[at] > FAINTEST).count() as f32 / profiles.len() as f32;
        let depth = at as f32 + 0.5 + (after - before) / (before + here + after) - BEYOND;
        // Where tiles touch, those of one colour have no edge between them.
        (here > before && here >= after && support > 0.45).then_some(Edge { depth, support })
    };
    (1..24).filter_map(peak).collect()
}

/// How much the colour jumps across most of a line that runs along `side`. It must jump the same way
/// all along, as it does not between the squares of a chequered backdrop.
fn edge(patch: &Patch, side: usize, depth: usize) -> f32 {
    let jump = |depth: usize| {
        let at = |depth: usize, along: usize| patch.colors[on_side(side, depth, along)];
        let jumps =
            [9, 11, 13, 15, 16, 18, 20, 22].map(|along| minus(at(depth + 1, along), at(depth - 1, along)));
        // The edge of a round picture fades towards both ends.
        let fading = (size(jumps[3]) - size(jumps[0]).max(size(jumps[7]))).max(0.0);
        (size(shared(&jumps, 8)) - 0.25 * fading).max(0.0)
    };
    // A photograph's slopes change the colour too, but they go on doing so.
    jump(depth) - jump(depth + 3).min(jump(depth + 4))
}
