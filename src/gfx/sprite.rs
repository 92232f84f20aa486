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

/// The columns of one row that are not wholly transparent, and those of them that are opaque.
struct Spans {
    inked: Range<i32>,
    solid: Range<i32>,
}

impl Spans {
    fn of(row: &[Color]) -> Self {
        let first = row.iter().position(|pixel| pixel.0 != 0).unwrap_or(0);
        let end = row.iter().rposition(|pixel| pixel.0 != 0).map_or(0, |last| last + 1);
        let is_opaque = |pixel: &Color| pixel.0 >> 24 == 0xff;
        let solid_from = row.iter().position(is_opaque).unwrap_or(end);
        let solid_length = row[solid_from..].iter().take_while(|pixel| is_opaque(pixel)).count();
        Self { inked: first as i32..end as i32, solid: solid_from as i32..(solid_from + solid_length) as i32 }
    }
}

pub struct Sprite {
    width: i32,
    /// Premultiplied, so an opaque one is a canvas's pixel as it stands.
    pixels: Vec<Color>,
    rows: Vec<Spans>,
}

impl Sprite {
    /// `shade` gets each pixel's centre, measured from the middle of the sprite.
    pub fn from_fn(width: i32, height: i32, shade: &dyn Fn(f32, f32) -> Rgba) -> Self {
        let offset = |at: i32, extent: i32| at as f32 + 0.5 - extent as f32 / 2.0;
        let pixels: Vec<Color> = (0..width * height)
            .map(|i| Color(shade(offset(i % width, width), offset(i / width, height)).packed()))
            .collect();
        Self { width, rows: pixels.chunks(width.max(1) as usize).map(Spans::of).collect(), pixels }
    }

    /// Most of a stone is opaque, and is copied; only its edge and shadow are blended.
    pub fn draw(&self, canvas: &mut Canvas, at: Xy) {
        let area = canvas.visible(Rect::new(at.x, at.y, self.width, self.rows.len() as i32));
        let visible = |column: i32| (at.x + column - area.x).clamp(0, area.w) as usize;
        for y in area.y..area.bottom() {
            let Spans { inked, solid } = &self.rows[(y - at.y) as usize];
            let [first, solid_from, solid_end, end] =
                [inked.start, solid.start, solid.end, inked.end].map(visible);
            let source = &self.pixels[((y - at.y) * self.width + area.x - at.x) as usize..];
            let target = canvas.span_mut(area.x, y, area.w);
            target[solid_from..solid_end].copy_from_slice(&source[solid_from..solid_end]);
            for edge in [first..solid_from, solid_end..end] {
                for (under, top) in target[edge.clone()].iter_mut().zip(&source[edge]) {
                    *under = Color::hex(top.0 + scale(under.0, 256 - (top.0 >> 24)));
                }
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
