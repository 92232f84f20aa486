//! The kernels for x86 with AVX2. The compiler's own vector code for the plain ones is far slower.

#![expect(unsafe_code, reason = "docs/engine.md gives the gain")]

use std::arch::x86_64::*;
use std::array::from_fn;
use std::mem::transmute;

use super::kernels::{Block, Kernels, Matrix};
use super::vector::{LANES, Vector};

/// Proof that the processor has AVX2, which is all that the intrinsics here need.
#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    #[inline(always)]
    pub fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    /// The kernels become single instructions only where they are inlined into `work`.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` proves AVX2.
        unsafe { with_avx2(work) }
    }

    /// `raise`, by lanes that are already in registers.
    #[inline(always)]
    fn raise_by(self, point: &mut Vector, by: [__m256i; 2], saved: &mut Vector, sum: &mut Vector) {
        for (half, by) in by.into_iter().enumerate() {
            let (old, sum) = (halves(point)[half], &mut halves_mut(sum)[half]);
            // SAFETY: `self` proves AVX2.
            unsafe {
                let (new, zero) = (_mm256_add_epi16(old, by), _mm256_setzero_si256());
                let (is, was) = (_mm256_max_epi16(new, zero), _mm256_max_epi16(old, zero));
                let change = _mm256_sub_epi16(_mm256_mulhrs_epi16(is, is), _mm256_mulhrs_epi16(was, was));
                *sum = _mm256_add_epi16(*sum, change);
                (halves_mut(saved)[half], halves_mut(point)[half]) = (old, new);
            }
        }
    }
}

impl Kernels for Avx2 {
    /// For each pair of columns, every row's two weights side by side: one instruction multiplies and adds
    /// them for eight rows.
    fn arrange(self, rows: &[Vector]) -> Matrix {
        let weight = |pair: usize, place: usize| rows[place / 2].0[2 * pair + place % 2];
        Matrix(from_fn(|index| Vector(from_fn(|lane| weight(index / 2, index % 2 * LANES + lane)))))
    }

    #[inline(always)]
    fn times(self, matrix: &Matrix, input: &Vector) -> [i32; LANES] {
        // SAFETY: `self` proves AVX2, and the result is plain bits of the same size.
        unsafe {
            let mut sums = [_mm256_setzero_si256(); 4];
            for ([first, second], &[low, high]) in matrix.0.as_chunks().0.iter().zip(input.0.as_chunks().0) {
                let pair = _mm256_set1_epi32(i32::from(low as u16) | i32::from(high) << 16);
                let ([a, b], [c, d]) = (halves(first), halves(second));
                for (sum, &weights) in sums.iter_mut().zip([a, b, c, d]) {
                    *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(weights, pair));
                }
            }
            transmute(sums)
        }
    }

    #[inline(always)]
    fn floored_dot(self, point: &Vector, floor: &Vector, factors: &Vector) -> i32 {
        let (point, floor, factors) = (halves(point), halves(floor), halves(factors));
        // SAFETY: `self` proves AVX2.
        unsafe {
            let first = _mm256_madd_epi16(_mm256_max_epi16(point[0], floor[0]), factors[0]);
            let second = _mm256_madd_epi16(_mm256_max_epi16(point[1], floor[1]), factors[1]);
            let eight = _mm256_add_epi32(first, second);
            let four = _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256(eight, 1));
            let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_srli_epi64(two, 32)))
        }
    }

    #[inline(always)]
    fn raise(self, point: &mut Vector, by: &Vector, saved: &mut Vector, sum: &mut Vector) {
        self.raise_by(point, *halves(by), saved, sum);
    }

    #[inline(always)]
    fn revise(self, point: &mut Vector, [lost, won]: [&Vector; 2], saved: &mut Vector, sum: &mut Vector) {
        let (lost, won) = (halves(lost), halves(won));
        // SAFETY: `self` proves AVX2.
        let by = unsafe { [_mm256_sub_epi16(won[0], lost[0]), _mm256_sub_epi16(won[1], lost[1])] };
        self.raise_by(point, by, saved, sum);
    }

    #[inline(always)]
    fn largest_difference(self, blocks: &[Block], limit: i32) -> u32 {
        // SAFETY: `self` proves AVX2, and a block is plain bits of a register's size.
        let largest: [u32; 8] = unsafe {
            let (mut largest, limit) = (_mm256_setzero_si256(), _mm256_set1_epi32(limit));
            for &block in blocks {
                largest =
                    _mm256_max_epu32(largest, _mm256_sub_epi32(transmute::<Block, __m256i>(block), limit));
            }
            transmute(largest)
        };
        largest.into_iter().fold(0, u32::max)
    }
}

#[inline(always)]
fn halves(lanes: &Vector) -> &[__m256i; 2] {
    // SAFETY: both are plain bits of one size, and `Vector` is the more strictly aligned.
    unsafe { transmute(lanes) }
}

#[inline(always)]
fn halves_mut(lanes: &mut Vector) -> &mut [__m256i; 2] {
    // SAFETY: as for `halves`.
    unsafe { transmute(lanes) }
}
