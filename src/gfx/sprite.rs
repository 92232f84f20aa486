//! Small pictures with transparency, computed once and blended many times.

use std::ops::Range;

use super::color::scale;
use super::{Canvas, Color, Rect, Xy};

/// Red, green, blue and alpha from 0 to 1, the colour already multiplied by the alpha.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rgba([f32; 4]);

impl Rgba {
    pub fn new(color: Color, alpha: f32) -> Self {
        let [red, green, blue] = color.channels().map(|channel| f32::from(channel) / 255.0 * alpha);
        Self([red, green, blue, alpha])
    }

    pub fn over(self, under: Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i] + under.0[i] * (1.0 - self.0[3])))
    }

    fn packed(self) -> u32 {
        let [red, green, blue, alpha] = self.0.map(|channel| (channel * 255.0 + 0.5) as u8);
        // A channel above the alpha would carry into its neighbour when blended.
        u32::from_be_bytes([alpha, red.min(alpha), green.min(alpha), blue.min(alpha)])
    }
}

pub struct Sprite {
    width: i32,
    pixels: Vec<u32>,
    /// For each row, the columns that are not wholly transparent.
    inked: Vec<Range<i32>>,
}

impl Sprite {
    /// `shade` gets each pixel's centre, measured from the middle of the sprite.
    pub fn from_fn(width: i32, height: i32, shade: &dyn Fn(f32, f32) -> Rgba) -> Self {
        let offset = |at: i32, extent: i32| at as f32 + 0.5 - extent as f32 / 2.0;
        let pixels: Vec<u32> = (0..width * height)
            .map(|i| shade(offset(i % width, width), offset(i / width, height)).packed())
            .collect();
        let inked = |row: &[u32]| {
            let first = row.iter().position(|&pixel| pixel != 0).unwrap_or(0);
            let end = row.iter().rposition(|&pixel| pixel != 0).map_or(0, |last| last + 1);
            first as i32..end as i32
        };
        Self { width, inked: pixels.chunks(width.max(1) as usize).map(inked).collect(), pixels }
    }

    pub fn draw(&self, canvas: &mut Canvas, at: Xy) {
        let area = canvas.visible(Rect::new(at.x, at.y, self.width, self.inked.len() as i32));
        for y in area.y..area.bottom() {
            let inked = &self.inked[(y - at.y) as usize];
            let (left, right) = ((at.x + inked.start).max(area.x), (at.x + inked.end).min(area.right()));
            if left >= right {
                continue;
            }
            let source = &self.pixels[((y - at.y) * self.width + left - at.x) as usize..];
            for (under, &top) in canvas.span_mut(left, y, right - left).iter_mut().zip(source) {
                *under = Color::hex(top + scale(under.0, 256 - (top >> 24)));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sprite_is_clipped_and_blended() {
        let alpha = |x: f32| [0.0, 0.5, 1.0][(x + 1.0) as usize];
        let sprite = Sprite::from_fn(3, 2, &|x, _| Rgba::new(Color::WHITE, alpha(x)));
        let mut canvas = Canvas::new(5, 2);
        sprite.draw(&mut canvas, Xy::new(-1, -1));
        sprite.draw(&mut canvas, Xy::new(3, 1));
        assert_eq!(canvas.ascii(), ["+#...", "....+"]);
    }
}
