//! Vectors of real numbers, in forms that the compiler turns into vector code.
//!
//! Only exactly rounded operations are used, in a fixed order, so every machine fits the same weights.

use crate::engine::simd::LANES;

pub type RealVector = [f32; LANES];
pub const ZERO: RealVector = [0.0; LANES];

/// Unlike `array::from_fn`, this always becomes vector code.
#[inline(always)]
pub fn from_fn<const N: usize>(mut value: impl FnMut(usize) -> f32) -> [f32; N] {
    let mut array = [0.0; N];
    for (index, item) in array.iter_mut().enumerate() {
        *item = value(index);
    }
    array
}

#[inline(always)]
pub fn add(sum: &mut RealVector, term: &RealVector, factor: f32) {
    *sum = from_fn(|lane| sum[lane] + term[lane] * factor);
}

#[inline(always)]
pub fn dot(a: &RealVector, b: &RealVector) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        sums = from_fn(|lane| sums[lane] + a[lane] * b[lane]);
    }
    ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]))
}

#[inline(always)]
pub fn only_if(condition: bool, value: f32) -> f32 {
    if condition { value } else { 0.0 }
}

#[inline(always)]
pub fn floored(lanes: &RealVector, floor: &RealVector) -> RealVector {
    from_fn(|lane| if lanes[lane] > floor[lane] { lanes[lane] } else { floor[lane] })
}

/// The library's own may differ in the last bit from one system to another.
#[inline(always)]
pub fn exp(power: f32) -> f32 {
    let small = power.clamp(-24.0, 24.0) / 64.0;
    (0..6).fold(1.0 + small * (1.0 + small * (0.5 + small / 6.0)), |root, _| root * root)
}
