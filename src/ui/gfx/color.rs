//! Colours in the board's own pixel layout, so that the usual present is a plain copy.

use embedded_graphics::pixelcolor::PixelColor;
use embedded_graphics::pixelcolor::raw::RawU32;

/// `0xAARRGGBB`, the colour already multiplied by the alpha. On a canvas the alpha stays full,
/// because a display layer may honour it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Color(pub(super) u32);

impl PixelColor for Color {
    type Raw = RawU32;
}

impl Color {
    pub const CLEAR: Self = Self(0);
    pub const BLACK: Self = Self::hex(0);
    pub const WHITE: Self = Self::hex(0xff_ffff);

    pub const fn hex(rgb: u32) -> Self {
        Self(0xff00_0000 | rgb)
    }

    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self(u32::from_be_bytes([0xff, red, green, blue]))
    }

    pub const fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// Blue, green, red, alpha.
    pub const fn bgra(self) -> [u8; 4] {
        self.0.to_le_bytes()
    }

    /// This opaque colour made translucent; an `alpha` of 255 leaves it as it is.
    #[inline]
    pub const fn with_alpha(self, alpha: u8) -> Self {
        Self((alpha as u32) << 24 | scale(self.0, alpha as u32 + (alpha as u32 >> 7)))
    }

    pub const fn alpha(self) -> u8 {
        (self.0 >> 24) as u8
    }

    pub const fn is_opaque(self) -> bool {
        self.alpha() == u8::MAX
    }

    /// This colour laid over an opaque one.
    #[inline]
    pub const fn over(self, under: Self) -> Self {
        Self::hex(self.0 + scale(under.0, 256 - self.alpha() as u32))
    }

    /// This colour with `top` laid over it; an `alpha` of 255 gives `top`.
    #[inline]
    pub const fn mix(self, top: Self, alpha: u8) -> Self {
        let weight = alpha as u32 + (alpha as u32 >> 7);
        Self::hex(scale(self.0, 256 - weight) + scale(top.0, weight))
    }
}

/// Red, green and blue times `weight / 256`; red and blue share one multiplication.
#[inline]
const fn scale(pixel: u32, weight: u32) -> u32 {
    ((((pixel & 0xff_00ff) * weight) & 0xff00_ff00) | (((pixel & 0xff00) * weight) & 0xff_0000)) >> 8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mixing_is_exact_at_both_ends() {
        let (under, top) = (Color::hex(0x12_34ff), Color::hex(0xff_8001));
        assert_eq!((under.mix(top, 0), under.mix(top, 255)), (under, top));
        assert_eq!(Color::BLACK.mix(Color::WHITE, 128).channels(), [128; 3]);
    }

    #[test]
    fn blending_never_carries_between_channels() {
        for alpha in 0..=255 {
            let [red, green, blue] = Color::WHITE.with_alpha(alpha).over(Color::WHITE).channels();
            assert!(red >= 254 && red == green && green == blue, "{alpha}");
        }
    }
}
