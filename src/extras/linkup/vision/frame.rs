//! Where a tile lies within its cell. The rest of the cell shows the backdrop, which twins do not share.

use super::Lattice;
use super::rank::quantile;
use crate::extras::linkup::FieldCell;
use crate::ui::gfx::Canvas;

/// The least change of colour that is an edge.
const FAINTEST: f32 = 12.0;
/// Edges that are closer than this share of a cell belong to the pictures.
const SMALLEST: f32 = 0.6;
/// In pixels. Less than this between two faces is only their borders.
const NARROWEST_GAP: f32 = 5.0;

/// The left, upper, right and lower sides, from 0 to 1 across the cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileFrame([f32; 4]);

impl TileFrame {
    pub const WHOLE_CELL: Self = Self([0.0, 0.0, 1.0, 1.0]);

    /// Going out towards each side, the first straight edge that most of these tiles have.
    /// `None` if they are bare pictures.
    pub fn find(picture: &Canvas, lattice: &Lattice, tiles: &[FieldCell]) -> Option<Self> {
        let side = |side: usize| {
            let place = |percent: i32| (if side < 2 { percent } else { 100 - percent }) as f32 / 100.0;
            let strength = |percent: i32| {
                let some = tiles.iter().step_by(1 + tiles.len() / 40);
                let edges: Vec<f32> =
                    some.map(|&cell| edge(picture, lattice, cell, side, place(percent))).collect();
                quantile(&edges, 0.2)
            };
            let first = (-8..27).rev().find(|&percent| strength(percent) > FAINTEST)?;
            // An edge is felt from this far off.
            let reach = (150.0 / lattice.pitch[side % 2]) as i32;
            Some(place((first - reach).max(0)))
        };
        let frame = Self([side(0)?, side(1)?, side(2)?, side(3)?]);
        frame.size().iter().all(|&size| size > SMALLEST).then(|| frame.with_even_gaps(lattice))
    }

    /// A gap that is far wider one way than the other is no gap, but the base or side of the pictures.
    fn with_even_gaps(mut self, lattice: &Lattice) -> Self {
        let gaps = [0, 1].map(|axis| (1.0 - self.size()[axis]) * lattice.pitch[axis]);
        for axis in (0..2).filter(|&axis| gaps[axis] > 2.0 * gaps[1 - axis] + 3.0) {
            let other = 1 - axis;
            self.0[axis] = self.0[axis].min(self.0[other]);
            self.0[axis + 2] = self.0[axis + 2].max(self.0[other + 2]);
        }
        self
    }

    /// This `share` of it each way.
    pub fn middle(self, share: f32) -> Self {
        let towards =
            |side: usize| self.0[side] + (self.0[(side + 2) % 4] - self.0[side]) * (1.0 - share) / 2.0;
        Self([0, 1, 2, 3].map(towards))
    }

    /// By these shares of its own width and height.
    pub fn moved(self, by: [f32; 2]) -> Self {
        Self([0, 1, 2, 3].map(|side| self.0[side] + by[side % 2] * self.size()[side % 2]))
    }

    pub fn corner(self) -> [f32; 2] {
        [self.0[0], self.0[1]]
    }

    pub fn size(self) -> [f32; 2] {
        [self.0[2] - self.0[0], self.0[3] - self.0[1]]
    }

    /// The colour at the four corners of a cell, if the tiles leave room for the backdrop there.
    pub fn backdrop(self, picture: &Canvas, lattice: &Lattice, cell: FieldCell) -> Option<[f32; 3]> {
        let [x, y] = self.middle(0.0).corner();
        let corners = [[x - 0.5, y - 0.5], [x + 0.5, y - 0.5], [x - 0.5, y + 0.5], [x + 0.5, y + 0.5]];
        self.has_gaps(lattice)
            .then(|| mean_color(picture, &corners.map(|within| lattice.point(cell, within))))
    }

    pub fn has_gaps(self, lattice: &Lattice) -> bool {
        (0..2).all(|axis| (1.0 - self.size()[axis]) * lattice.pitch[axis] > NARROWEST_GAP)
    }

    /// How many sides of this cell have an edge that is well above its grain.
    pub fn edged_sides(self, picture: &Canvas, lattice: &Lattice, cell: FieldCell) -> usize {
        let within =
            [0.3, 0.5, 0.7].map(|place| [0, 1].map(|side| edge(picture, lattice, cell, side, place)));
        let least = FAINTEST.max(2.5 * quantile(within.as_flattened(), 0.5));
        let has_edge = |&side: &usize| {
            let inwards = (if side < 2 { 1.0 } else { -1.0 }) / lattice.pitch[side % 2];
            let across = |share: f32| (share / inwards.abs()) as i32;
            // The frame may be off: by nearly half a gap, or without gaps by much of the cell.
            let (from, depths) = if self.has_gaps(lattice) {
                (self, (3 - across((1.0 - self.size()[side % 2]) / 2.0)).min(-1)..=2)
            } else {
                (Self::WHOLE_CELL, -2..=across(0.2))
            };
            let mut places = depths.map(|pixels| from.0[side] + pixels as f32 * inwards);
            places.any(|place| edge(picture, lattice, cell, side, place) > least)
        };
        (0..4).filter(has_edge).count()
    }
}

/// How much the colour jumps across most of a line that runs along `side`, at `place`.
fn edge(picture: &Canvas, lattice: &Lattice, cell: FieldCell, side: usize, place: f32) -> f32 {
    let jump = |along: f32| {
        let is_upright = side.is_multiple_of(2);
        let [x, y] = lattice.point(cell, if is_upright { [place, along] } else { [along, place] });
        let [far_before, before, after, far_after] = [-4.5, -1.5, 1.5, 4.5].map(|aside| {
            // Three pixels along the line, against noise.
            let point =
                |beside: f32| if is_upright { [x + aside, y + beside] } else { [x + beside, y + aside] };
            mean_color(picture, &[-1.0, 0.0, 1.0].map(point))
        });
        // A photograph's slopes change the colour too, but they go on doing so.
        color_distance(before, after)
            - color_distance(far_before, before).min(color_distance(after, far_after))
    };
    quantile(&[0.24, 0.34, 0.5, 0.66, 0.76].map(jump), 0.25)
}

pub fn mean_color(picture: &Canvas, points: &[[f32; 2]]) -> [f32; 3] {
    let (bounds, mut mean) = (picture.bounds(), [0.0; 3]);
    for &[x, y] in points {
        let pixel = picture.span((x as i32).clamp(0, bounds.w - 1), (y as i32).clamp(0, bounds.h - 1), 1)[0];
        for (sum, value) in mean.iter_mut().zip(pixel.channels()) {
            *sum += f32::from(value) / points.len() as f32;
        }
    }
    mean
}

/// In the channel that differs most.
pub fn color_distance(a: [f32; 3], b: [f32; 3]) -> f32 {
    (0..3).map(|channel| (a[channel] - b[channel]).abs()).fold(0.0, f32::max)
}
