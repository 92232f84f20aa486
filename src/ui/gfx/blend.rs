//! The inner loops of drawing, which take four pixels at a time: a quad.
//!
//! A stone's rim or a glyph's row is so short that the compiler's own vector loops spend most of it on
//! getting started, and on the pixels that are left over. So sprites and glyphs are padded to whole quads,
//! and each processor's blends are written by hand. All give the same pixels.

#![cfg_attr(
    any(neon, target_arch = "x86_64"),
    expect(unsafe_code, reason = "docs/figures.md gives the gain")
)]

use super::Color;

/// The pixels in one vector register.
pub const QUAD: usize = 4;

#[inline]
pub fn fill(pixels: &mut [Color], color: Color) {
    if color.is_opaque() {
        pixels.fill(color);
    } else {
        pixels.iter_mut().for_each(|pixel| *pixel = color.over(*pixel));
    }
}

/// Gives each pixel its share of an opaque `ink`, from 0 to 255.
#[inline(always)]
pub fn stencil(pixels: &mut [Color], shares: &[u8], ink: Color) {
    let ((quads, rest), (shares, rest_shares)) = (pixels.as_chunks_mut(), shares.as_chunks());
    for (quad, shares) in quads.iter_mut().zip(shares) {
        quad::stencil(quad, shares, ink);
    }
    // Only a row that was clipped has any.
    if !rest.is_empty() {
        plain::stencil(rest, rest_shares, ink);
    }
}

/// These define the answers, and take the pixels at a canvas's edge. Out of line, they keep the loops small.
pub mod plain {
    use super::Color;

    #[inline(never)]
    pub fn lay_over(pixels: &mut [Color], colors: &[Color]) {
        for (pixel, color) in pixels.iter_mut().zip(colors) {
            *pixel = color.over(*pixel);
        }
    }

    #[inline(never)]
    pub fn stencil(pixels: &mut [Color], shares: &[u8], ink: Color) {
        for (pixel, &share) in pixels.iter_mut().zip(shares) {
            let (under, ink, share) =
                (pixel.bgra().map(u16::from), ink.bgra().map(u16::from), u16::from(share));
            // Rounded up, the shift is as good as dividing by 255: it is exact at both ends.
            let mix =
                |channel: usize| ((under[channel] * (255 - share) + ink[channel] * share + 255) >> 8) as u8;
            *pixel = Color::rgb(mix(2), mix(1), mix(0));
        }
    }
}

#[cfg(not(any(neon, target_arch = "x86_64")))]
pub mod quad {
    use super::{Color, QUAD, plain};

    pub fn lay_over(quad: &mut [Color; QUAD], top: &[Color; QUAD]) {
        plain::lay_over(quad, top);
    }

    pub fn stencil(quad: &mut [Color; QUAD], shares: &[u8; QUAD], ink: Color) {
        plain::stencil(quad, shares, ink);
    }
}

/// For the board. On 32-bit ARM stable Rust has no NEON intrinsics.
#[cfg(neon)]
pub mod quad {
    use std::arch::asm;

    use super::{Color, QUAD};

    #[inline(always)]
    pub fn lay_over(quad: &mut [Color; QUAD], top: &[Color; QUAD]) {
        // SAFETY: it touches only the two quads and the registers that it names.
        unsafe {
            asm!(
                "vld1.8 {{q8}}, [{top}]",
                "vld1.8 {{q9}}, [{quad}]",
                // Each pixel's alpha, in all four of its bytes.
                "vtbl.8 d20, {{d16}}, {alphas}",
                "vtbl.8 d21, {{d17}}, {alphas}",
                "vshll.u8 q11, d18, #8",
                "vshll.u8 q12, d19, #8",
                "vmlsl.u8 q11, d18, d20",
                "vmlsl.u8 q12, d19, d21",
                "vshrn.u16 d18, q11, #8",
                "vshrn.u16 d19, q12, #8",
                "vadd.u8 q9, q9, q8",
                "vst1.8 {{q9}}, [{quad}]",
                quad = in(reg) quad, top = in(reg) top, alphas = in(dreg) 0x0707_0707_0303_0303_i64,
                out("q8") _, out("q9") _, out("q10") _, out("q11") _, out("q12") _,
                options(nostack, preserves_flags),
            );
        }
    }

    #[inline(always)]
    pub fn stencil(quad: &mut [Color; QUAD], shares: &[u8; QUAD], ink: Color) {
        // SAFETY: it touches only the quad, its shares and the registers that it names.
        unsafe {
            asm!(
                // Each pixel's share, in all four of its bytes.
                "vld1.32 {{d21[]}}, [{shares}]",
                "vld1.8 {{q9}}, [{quad}]",
                "vtbl.8 d20, {{d21}}, {first_two}",
                "vtbl.8 d21, {{d21}}, {last_two}",
                "vmvn q8, q10",
                "vmull.u8 q11, d20, {ink}",
                "vmull.u8 q12, d21, {ink}",
                "vmlal.u8 q11, d16, d18",
                "vmlal.u8 q12, d17, d19",
                "vmov.i16 q8, #255",
                "vaddhn.u16 d18, q11, q8",
                "vaddhn.u16 d19, q12, q8",
                "vst1.8 {{q9}}, [{quad}]",
                quad = in(reg) quad, shares = in(reg) shares,
                first_two = in(dreg) 0x0101_0101_0000_0000_i64, last_two = in(dreg) 0x0303_0303_0202_0202_i64,
                ink = in(dreg) u64::from(ink.0) * 0x1_0000_0001,
                out("q8") _, out("q9") _, out("q10") _, out("q11") _, out("q12") _,
                options(nostack, preserves_flags),
            );
        }
    }
}

/// SSE2 multiplies 16 bits at a time, so the even and the odd bytes take turns.
#[cfg(target_arch = "x86_64")]
pub mod quad {
    use std::arch::x86_64::*;

    use super::{Color, QUAD};

    #[inline(always)]
    pub fn lay_over(quad: &mut [Color; QUAD], top: &[Color; QUAD]) {
        // SAFETY: every x86-64 has SSE2, and a quad is as long as a register.
        unsafe {
            let top = _mm_loadu_si128(top.as_ptr().cast());
            let alphas = _mm_shufflehi_epi16::<0xf5>(_mm_shufflelo_epi16::<0xf5>(_mm_srli_epi16::<8>(top)));
            let kept = _mm_sub_epi16(_mm_set1_epi16(256), alphas);
            let [even, odd] = times(_mm_loadu_si128(quad.as_ptr().cast()), kept);
            _mm_storeu_si128(quad.as_mut_ptr().cast(), _mm_add_epi8(top, high_bytes(even, odd)));
        }
    }

    #[inline(always)]
    pub fn stencil(quad: &mut [Color; QUAD], shares: &[u8; QUAD], ink: Color) {
        // SAFETY: as above.
        unsafe {
            let shares =
                _mm_unpacklo_epi8(_mm_cvtsi32_si128(i32::from_le_bytes(*shares)), _mm_setzero_si128());
            let (shares, full) = (_mm_unpacklo_epi16(shares, shares), _mm_set1_epi16(255));
            let under = times(_mm_loadu_si128(quad.as_ptr().cast()), _mm_xor_si128(shares, full));
            let ink = times(_mm_set1_epi32(ink.0 as i32), shares);
            let sum = |half: usize| _mm_add_epi16(_mm_add_epi16(under[half], ink[half]), full);
            _mm_storeu_si128(quad.as_mut_ptr().cast(), high_bytes(sum(0), sum(1)));
        }
    }

    /// The products of the even bytes, and of the odd ones.
    #[inline]
    #[target_feature(enable = "sse2")]
    fn times(bytes: __m128i, factors: __m128i) -> [__m128i; 2] {
        let (even, odd) = (_mm_and_si128(bytes, _mm_set1_epi16(255)), _mm_srli_epi16::<8>(bytes));
        [_mm_mullo_epi16(even, factors), _mm_mullo_epi16(odd, factors)]
    }

    #[inline]
    #[target_feature(enable = "sse2")]
    fn high_bytes(even: __m128i, odd: __m128i) -> __m128i {
        _mm_or_si128(_mm_srli_epi16::<8>(even), _mm_andnot_si128(_mm_set1_epi16(255), odd))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quads_equal_the_plain_loops_at_every_alpha_and_length() {
        let mut rng = fastrand::Rng::with_seed(1);
        for length in (0..=12).chain([256; 20]) {
            let mut any = || Color::hex([0, u32::MAX, rng.u32(..), rng.u32(..)][rng.usize(..4)]);
            let shares: Vec<u8> = (0..=255).rev().take(length).collect();
            let tops: Vec<Color> = shares.iter().map(|&alpha| any().with_alpha(alpha)).collect();
            let (ink, mut fast) = (any(), Vec::from_iter((0..length).map(|_| any())));
            let mut slow = fast.clone();
            for (quad, top) in fast.as_chunks_mut().0.iter_mut().zip(tops.as_chunks().0) {
                quad::lay_over(quad, top);
            }
            plain::lay_over(&mut slow[..length / QUAD * QUAD], &tops);
            assert_eq!(fast, slow);
            stencil(&mut fast, &shares, ink);
            plain::stencil(&mut slow, &shares, ink);
            assert_eq!(fast, slow);
        }
    }

    #[test]
    fn a_stencil_is_exact_at_both_ends() {
        let (under, ink) = (Color::hex(0x00_80ff), Color::hex(0xff_0100));
        let mut pixels = [under; 2];
        stencil(&mut pixels, &[0, 255], ink);
        assert_eq!(pixels, [under, ink]);
    }
}
