//! The network's vectors, and its kernels for each processor. All give the same numbers.

#[cfg_attr(neon, path = "neon.rs")]
#[cfg_attr(not(neon), path = "plain.rs")]
mod kernels;

pub use kernels::{Matrix, active_dot, revise};

/// Numbers that describe a point: half from one colour's side, half from the other's.
pub const LANES: usize = 32;
pub const HALF: usize = LANES / 2;
/// Low enough that what one move changes can be summed in 16 bits.
pub const POINT_CEILING: i16 = 1023;

/// Aligned so that it is one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Lanes(pub [i16; LANES]);

impl Lanes {
    pub const ZERO: Self = Self([0; LANES]);

    #[inline(always)]
    pub fn map(&self, change: impl Fn(i16) -> i16) -> Self {
        self.zip(self, |lane, _| change(lane))
    }

    #[inline(always)]
    pub fn zip(&self, other: &Self, combine: impl Fn(i16, i16) -> i16) -> Self {
        let mut lanes = *self;
        for (lane, &other) in lanes.0.iter_mut().zip(&other.0) {
            *lane = combine(*lane, other);
        }
        lanes
    }

    #[inline(always)]
    pub fn swap_halves(&self) -> Self {
        let mut swapped = *self;
        swapped.0[..HALF].copy_from_slice(&self.0[HALF..]);
        swapped.0[HALF..].copy_from_slice(&self.0[..HALF]);
        swapped
    }

    #[inline(always)]
    pub fn dot(&self, other: &Self) -> i32 {
        // For 32-bit ARM the compiler vectorises this only if it cannot unroll it first.
        let length =
            if cfg!(target_arch = "arm") { std::hint::black_box(LANES).min(LANES) / 8 * 8 } else { LANES };
        let products = self.0[..length].iter().zip(&other.0).map(|(&a, &b)| i32::from(a) * i32::from(b));
        products.fold(0, i32::wrapping_add)
    }
}

/// What one line adds to a point. Each colour's part has that colour's half first.
#[derive(Clone, Copy)]
pub struct Description<'a> {
    pub black: &'a Lanes,
    pub white: &'a Lanes,
}

impl Description<'_> {
    /// Black's half first.
    #[inline(always)]
    pub fn sum(self) -> Lanes {
        self.black.zip(&self.white.swap_halves(), i16::wrapping_add)
    }
}

/// A clipped ReLU.
#[inline(always)]
pub fn active(lane: i16) -> i16 {
    lane.clamp(0, POINT_CEILING)
}

/// Runs `work` with AVX2 where the processor has it. Only what is inlined into `work` gains.
#[inline(always)]
pub fn with_widest_vectors<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the processor has AVX2, which is all that `with_avx2` needs.
        #[expect(unsafe_code, reason = "docs/engine.md gives the gain")]
        return unsafe { with_avx2(work) };
    }
    work()
}
