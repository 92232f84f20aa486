//! What the search asks of a processor's vector unit, and the plain loops that define the answers.

use std::array::from_fn;

use super::vector::{LANES, Vector, active};

/// A square of weights, in the order that the kernels which arranged it like.
pub struct Matrix(pub(super) [Vector; LANES]);

/// As many words as fill a wide register.
pub type Block = [i32; 8];

pub trait Kernels: Copy {
    /// Whether to test that a line has changed before revising its point. About a fifth have not, but the
    /// test is hard to predict.
    const SKIPS_IDLE_POINTS: bool = false;

    fn arrange(self, rows: &[Vector]) -> Matrix {
        Matrix(from_fn(|row| rows[row]))
    }

    #[inline(always)]
    fn times(self, matrix: &Matrix, input: &Vector) -> [i32; LANES] {
        let mut sums = [0; LANES];
        for (sum, row) in sums.iter_mut().zip(&matrix.0) {
            // Left alone, the compiler vectorises across rows, which is four times slower than along each.
            *sum = std::hint::black_box(row).dot(input);
        }
        sums
    }

    /// The dot product with a point's lanes, of which none counts as lower than its floor.
    #[inline(always)]
    fn floored_dot(self, point: &Vector, floor: &Vector, factors: &Vector) -> i32 {
        point.zip(floor, i16::max).dot(factors)
    }

    /// Adds to a point, which is first copied to `saved`. Its region's `sum` follows its active parts.
    #[inline(always)]
    fn raise(self, point: &mut Vector, by: &Vector, saved: &mut Vector, sum: &mut Vector) {
        let (old, new) = (*point, point.plus(by));
        *sum = sum.plus(&new.zip(&old, |new, old| active(new) - active(old)));
        (*saved, *point) = (old, new);
    }

    /// The same when one of the point's lines changes.
    #[inline(always)]
    fn revise(self, point: &mut Vector, [lost, won]: [&Vector; 2], saved: &mut Vector, sum: &mut Vector) {
        self.raise(point, &won.zip(lost, i16::wrapping_sub), saved, sum);
    }

    #[inline(always)]
    fn restore(self, point: &mut Vector, saved: &Vector) {
        *point = *saved;
    }

    /// The largest of the words less `limit`, taken without a sign. So it is the word nearest below `limit`
    /// that wins, if there is one.
    #[inline(always)]
    fn largest_difference(self, blocks: &[Block], limit: i32) -> u32 {
        blocks.as_flattened().iter().map(|word| word.wrapping_sub(limit) as u32).fold(0, u32::max)
    }
}
