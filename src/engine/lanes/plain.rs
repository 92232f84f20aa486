//! The kernels in plain loops, which the compiler vectorises.

use std::array::from_fn;

use super::{Description, LANES, Lanes, active};

/// By rows, since x86 sums products in one instruction.
pub struct Matrix([Lanes; LANES]);

impl Matrix {
    pub fn new(rows: &[Lanes]) -> Self {
        Self(from_fn(|row| rows[row]))
    }

    #[inline(always)]
    pub fn times(&self, input: &Lanes) -> [i32; LANES] {
        let mut sums = [0; LANES];
        for (sum, row) in sums.iter_mut().zip(&self.0) {
            // Left alone, the compiler vectorises across rows, which is four times slower than along each.
            *sum = std::hint::black_box(row).dot(input);
        }
        sums
    }
}

/// The dot product with a point's active parts.
#[inline(always)]
pub fn active_dot(point: &Lanes, factors: &Lanes) -> i32 {
    point.map(active).dot(factors)
}

/// Makes a point's `new` lanes when one of its lines changes, and adds the change in their active parts to `gain`.
#[inline(always)]
pub fn revise(old: &Lanes, lost: Description, won: Description, new: &mut Lanes, gain: &mut Lanes) {
    let lanes = old.zip(&won.sum().zip(&lost.sum(), i16::wrapping_sub), i16::wrapping_add);
    *gain = gain.zip(&lanes.zip(old, |new, old| active(new) - active(old)), i16::wrapping_add);
    *new = lanes;
}
