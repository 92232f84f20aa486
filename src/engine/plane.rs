//! Arrays over the board in which a stone's surroundings lie at fixed places, and need no bounds check.

use std::ops::{Index, IndexMut};

use super::grid::{Cell, NEIGHBOURS, ON_BOARD, STEPS, STRIDE};

/// The longest ray, in cells.
const MARGIN: usize = 5 * (STRIDE as usize + 1);

/// The way from a stone to one of the points that see it.
#[derive(Clone, Copy)]
pub struct Ray {
    offset: i32,
    pub direction: usize,
    /// Which of [`NEIGHBOURS`] the stone is to that point.
    pub back: usize,
}

/// Along the four lines. The first 32 are up to four points long, and the rest five.
pub const RAYS: [Ray; 4 * NEIGHBOURS.len()] = {
    let mut rays = [Ray { offset: 0, direction: 0, back: 0 }; 4 * NEIGHBOURS.len()];
    let mut index = 0;
    while index < rays.len() {
        let (direction, back) = (index % 4, index / 4);
        rays[index] = Ray { offset: -STEPS[direction] * NEIGHBOURS[back], direction, back };
        index += 1;
    }
    rays
};

/// The knight's moves, which reach the nearest points that are on none of the lines.
pub const LEAPS: [Ray; 8] = {
    const fn leap(cols: i32, rows: i32) -> Ray {
        Ray { offset: rows * STRIDE + cols, direction: 0, back: 0 }
    }
    [leap(-1, -2), leap(1, -2), leap(-2, -1), leap(2, -1), leap(-2, 1), leap(2, 1), leap(-1, 2), leap(1, 2)]
};

macro_rules! unrolled {
    ($visit:ident $rays:ident $($index:literal)*) => { $($visit($index, &$rays[$index]);)* };
}

impl Ray {
    /// Visits [`RAYS`], the longest only if asked. It is written out, so that every ray is a constant.
    #[inline(always)]
    pub fn each(with_longest: bool, mut visit: impl FnMut(usize, &Self)) {
        // These go first: the compiler would move work from before a branch to after it, and run out of registers.
        if with_longest {
            unrolled!(visit RAYS 32 33 34 35 36 37 38 39);
        }
        unrolled!(visit RAYS 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31);
    }

    #[inline(always)]
    pub fn each_leap(mut visit: impl FnMut(usize, &Self)) {
        unrolled!(visit LEAPS 0 1 2 3 4 5 6 7);
    }
}

impl Cell {
    pub const fn along(self, ray: &Ray) -> Self {
        Self::from_index(self.index().wrapping_add_signed(ray.offset as isize))
    }
}

/// Something for each cell of a board, and for the cells off it at which rays end.
#[derive(Clone)]
pub struct Plane<T>(Box<[T; ON_BOARD + 2 * MARGIN]>);

/// The part of a plane that one cell's rays reach.
pub struct Around<'a, T>(&'a mut [T]);

impl<T: Clone> Plane<T> {
    pub fn filled(value: T) -> Self {
        Self(super::boxed(value))
    }

    #[inline(always)]
    pub fn around_mut(&mut self, centre: Cell) -> Around<'_, T> {
        Around(&mut self.0[centre.index() % ON_BOARD..][..=2 * MARGIN])
    }
}

impl<T> Around<'_, T> {
    #[inline(always)]
    pub fn at(&mut self, ray: &Ray) -> &mut T {
        &mut self.0[(MARGIN as i32 + ray.offset) as usize]
    }
}

/// For cells of a board only.
impl<T> Index<Cell> for Plane<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &T {
        &self.0[MARGIN + cell.index() % ON_BOARD]
    }
}

impl<T> IndexMut<Cell> for Plane<T> {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[MARGIN + cell.index() % ON_BOARD]
    }
}
