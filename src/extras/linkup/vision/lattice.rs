//! Where the cells are in a picture.

use crate::extras::linkup::FieldCell;
use crate::ui::gfx::{Rect, Xy};

/// Pairs are x then y, in pixels, which need not be whole.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lattice {
    /// The top left corner of the first cell.
    pub origin: [f32; 2],
    pub pitch: [f32; 2],
    pub cols: i32,
    pub rows: i32,
}

impl Lattice {
    /// Tiles smaller than this have too few pixels to tell apart.
    pub const LEAST_PITCH: f32 = 12.0;
    /// How much of a cell may be cut off by the picture's edge.
    const OVERHANG: f32 = 0.25;

    /// Every cell of this pitch and phase that lies in `area`.
    pub(super) fn covering(area: Rect, corner: [f32; 2], pitch: [f32; 2]) -> Self {
        let fit = |axis: usize, from: i32, to: i32| {
            let line = |at: i32| (at as f32 - corner[axis]) / pitch[axis];
            let first = (line(from) - Self::OVERHANG).ceil();
            (corner[axis] + first * pitch[axis], (line(to) + Self::OVERHANG - first).max(0.0) as i32)
        };
        let ((x, cols), (y, rows)) = (fit(0, area.x, area.right()), fit(1, area.y, area.bottom()));
        Self { origin: [x, y], pitch, cols, rows }
    }

    pub fn fits(&self, picture: Rect) -> bool {
        let [left, top] = self.point(FieldCell::new(0, 0), [Self::OVERHANG; 2]);
        let [right, bottom] = self.point(FieldCell::new(self.rows, self.cols), [-Self::OVERHANG; 2]);
        left >= 0.0 && top >= 0.0 && right <= picture.w as f32 && bottom <= picture.h as f32
    }

    /// To within what a guess at it may be off.
    pub(super) fn has_pitch(&self, pitch: [f32; 2]) -> bool {
        (0..2).all(|axis| (self.pitch[axis] / pitch[axis] - 1.0).abs() < 0.03)
    }

    pub(super) fn cell_area(&self) -> f32 {
        self.pitch[0] * self.pitch[1]
    }

    /// The part that `cells` names, in columns and rows.
    pub(super) fn part(&self, cells: Rect) -> Self {
        let origin = self.point(FieldCell::new(cells.y, cells.x), [0.0; 2]);
        Self { origin, pitch: self.pitch, cols: cells.w, rows: cells.h }
    }

    pub fn cells(&self) -> impl Iterator<Item = FieldCell> + use<> {
        let cols = self.cols;
        (0..self.rows * cols).map(move |index| FieldCell::new(index / cols, index % cols))
    }

    /// `within` runs from 0 to 1 across the cell.
    pub(super) fn point(&self, cell: FieldCell, within: [f32; 2]) -> [f32; 2] {
        let index = [cell.col, cell.row];
        [0, 1].map(|axis| self.origin[axis] + (index[axis] as f32 + within[axis]) * self.pitch[axis])
    }

    pub fn centre(&self, cell: FieldCell) -> Xy {
        let [x, y] = self.point(cell, [0.5; 2]);
        Xy::new(x as i32, y as i32)
    }

    pub fn area(&self, cell: FieldCell) -> Rect {
        let [[left, top], [right, bottom]] =
            [0.0, 1.0].map(|within| self.point(cell, [within; 2]).map(|at| (at + 0.5).floor() as i32));
        Rect::new(left, top, right - left, bottom - top)
    }
}
