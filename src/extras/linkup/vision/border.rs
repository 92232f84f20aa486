//! The colours round a tile's edge, which its face leaves out.

use super::Lattice;
use super::face::{INNER, minus, unexplained_by};
use super::frame::{TileFrame, color_distance, mean_color};
use crate::extras::linkup::FieldCell;
use crate::ui::gfx::Canvas;

/// Clockwise from the lower left, so that side `n` runs from corner `n` to the next.
const CORNERS: [[f32; 2]; 4] = [[-0.5, 0.5], [-0.5, -0.5], [0.5, -0.5], [0.5, 0.5]];

pub struct Border {
    /// Across the left, upper, right and lower sides: a colour each half pixel, from the cell's edge to the face.
    sides: [Vec<[f32; 3]>; 4],
    /// At the corners of the cell, where the backdrop shows if it does anywhere.
    behind: [Option<[f32; 3]>; 4],
}

impl Border {
    pub fn new(picture: &Canvas, lattice: &Lattice, frame: TileFrame, cell: FieldCell) -> Self {
        let [x, y] = frame.middle(0.0).corner();
        let from_middle = |[right, down]: [f32; 2]| lattice.point(cell, [x + right, y + down]);
        let side = |side: usize| {
            let (axis, outwards) = (side % 2, if side < 2 { -1.0 } else { 1.0 });
            let pitch = lattice.pitch[axis];
            // Three pixels deep, so that it hardly matters where a thin line falls.
            let strip = |halves: i32| {
                let mut points = Vec::new();
                for quarter in 2 * halves..2 * halves + 12 {
                    let across = outwards * (0.5 - quarter as f32 / 4.0 / pitch);
                    for along in [-0.16, -0.08, 0.0, 0.08, 0.16] {
                        points.push(from_middle(if axis == 0 { [across, along] } else { [along, across] }));
                    }
                }
                mean_color(picture, &points)
            };
            let depth = (1.0 - INNER * frame.size()[axis]) / 2.0 * pitch;
            (0..(2 * depth as i32 - 3).max(1)).map(strip).collect()
        };
        let behind = backdrop(picture, CORNERS.map(from_middle));
        Self { sides: [0, 1, 2, 3].map(side), behind }
    }

    /// The difference of colour that goes all the way round, as that of a pointer or a shadow does not.
    pub fn distance(&self, other: &Self) -> f32 {
        let on_side = |side: usize| self.lacking_in(other, side).max(other.lacking_in(self, side));
        (0..4).map(on_side).fold(f32::MAX, f32::min)
    }

    /// By how much a colour on this side differs from all that the other has within half a pixel.
    fn lacking_in(&self, other: &Self, side: usize) -> f32 {
        let backdrops = [side, (side + 1) % 4].map(|corner| {
            self.behind[corner].zip(other.behind[corner]).map_or([0.0; 3], |(own, other)| minus(own, other))
        });
        let mut most = 0.0_f32;
        for (depth, &color) in self.sides[side].iter().enumerate() {
            let mut least = f32::MAX;
            for &near in other.sides[side].iter().take(depth + 2).skip(depth.saturating_sub(1)) {
                for backdrop in backdrops {
                    least = least.min(color_distance(unexplained_by(minus(color, near), backdrop), [0.0; 3]));
                }
            }
            most = most.max(least);
        }
        most
    }
}

/// The colour at each corner of a cell, if it runs on into the next cells. The square borders of tiles
/// that touch fill the corners too, but end there.
fn backdrop(picture: &Canvas, corners: [[f32; 2]; 4]) -> [Option<[f32; 3]>; 4] {
    const SAME_COLOR: f32 = 40.0;
    let runs_on = corners.map(|[x, y]| {
        let around = CORNERS.map(|[right, down]| mean_color(picture, &[[x + 3.0 * right, y + 3.0 * down]]));
        let agree = |a: usize, b: usize| color_distance(around[a], around[b]) < SAME_COLOR;
        [agree(0, 3) && agree(1, 2), agree(0, 1) && agree(2, 3)]
    });
    // A band of the backdrop may end just where the cell does.
    let is_in_a_band = (0..2).any(|axis| runs_on.iter().all(|corner| corner[axis]));
    [0, 1, 2, 3].map(|corner| {
        (is_in_a_band || runs_on[corner] == [true; 2]).then(|| mean_color(picture, &[corners[corner]]))
    })
}
