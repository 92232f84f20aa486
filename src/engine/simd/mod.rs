//! The network's vectors, and its SIMD kernels for each processor. All give the same numbers.

#[cfg(target_arch = "x86_64")]
pub mod avx2;
mod kernels;
#[cfg(neon)]
pub mod neon;
#[cfg(all(test, any(neon, target_arch = "x86_64")))]
mod tests;
mod vector;

pub use kernels::{Block, Kernels, Matrix};
pub use vector::{HALF, LANES, Vector, active};
#[cfg(any(test, feature = "tools"))]
pub use vector::{SQUARE_DIVISOR, swap_halves};

/// The kernels as plain loops, for any processor.
#[cfg(any(test, not(neon)))]
#[derive(Clone, Copy)]
pub struct Plain;

#[cfg(any(test, not(neon)))]
impl Kernels for Plain {}

/// Runs a body with the best kernels that the processor has. It is a macro since a closure cannot be generic.
/// On x86 all that is inlined into the body may use AVX2.
macro_rules! with_kernels {
    (|$kernels:ident| $body:expr) => {{
        #[cfg(neon)]
        let result = {
            let $kernels = $crate::engine::simd::neon::Neon;
            $body
        };
        #[cfg(not(any(neon, target_arch = "x86_64")))]
        let result = {
            let $kernels = $crate::engine::simd::Plain;
            $body
        };
        #[cfg(target_arch = "x86_64")]
        let result = match $crate::engine::simd::avx2::Avx2::detect() {
            Some($kernels) => $kernels.run(
                #[inline(always)]
                || $body,
            ),
            None => {
                let $kernels = $crate::engine::simd::Plain;
                $crate::engine::simd::rarely(|| $body)
            }
        };
        result
    }};
}
pub(super) use with_kernels;

/// Starts to fetch a table's entry from memory, which takes about as long as playing a move.
#[inline(always)]
pub fn prefetch<T>(entry: &T) {
    #[cfg(target_arch = "x86_64")]
    #[expect(unsafe_code, reason = "docs/engine.md gives the gain")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(entry).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = entry;
}

/// Keeps the code for old processors out of the way of the usual path.
#[cfg(target_arch = "x86_64")]
#[inline(never)]
pub fn rarely<T>(work: impl FnOnce() -> T) -> T {
    work()
}
