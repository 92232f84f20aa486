//! The nine parts of a board that the network sums apart: threats matter most when they lie together.

use strum::{EnumCount, VariantArray};

use super::grid::Cell;
use super::simd::{HALF, LANES, Vector};

/// Only what a region has above this counts. So some of each colour's lanes are plain sums over the board, and the
/// others count crowds. Fitting these numbers gained nothing.
pub const REGION_FLOOR: Vector = {
    let (mut floor, mut lane) = (Vector::ZERO, 0);
    while lane < LANES {
        floor.0[lane] = if lane % HALF < 6 { 0 } else { 64 };
        lane += 1;
    }
    floor
};

/// An enum, so that it is an index with no bounds check.
#[derive(Clone, Copy, EnumCount, VariantArray)]
pub enum Region {
    SouthWest,
    South,
    SouthEast,
    West,
    Centre,
    East,
    NorthWest,
    North,
    NorthEast,
}

impl Region {
    pub fn of(cell: Cell, size: u8) -> Self {
        let (point, third) = (cell.point(), |line: u8| usize::from((3 * line + 1) / size));
        Self::VARIANTS[3 * third(point.row) + third(point.col)]
    }
}
