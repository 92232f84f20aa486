//! Smooth edges by supersampling. embedded-graphics sets a pixel or leaves it, so its primitives
//! are drawn at a finer grain here, and each pixel takes the mean of its samples.

use std::convert::Infallible;

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, Line, PrimitiveStyle, Rectangle, Triangle};

use super::{Color, Rect, Sprite, Xy};

/// To a pixel, each way. The 64 samples of a pixel are the bits of a `u64`, a byte for each row.
pub const SAMPLES: i32 = 8;

/// The samples that have one colour.
struct Layer {
    color: Color,
    masks: Vec<u64>,
}

/// A target whose coordinates are samples. Drawing replaces what was there, so
/// [`Color::CLEAR`] cuts a hole.
pub struct Supersampler {
    /// In pixels.
    size: Xy,
    layers: Vec<Layer>,
}

impl Supersampler {
    /// `width` and `height` are in pixels.
    pub fn new(width: i32, height: i32) -> Self {
        Self { size: Xy::new(width, height), layers: Vec::new() }
    }

    pub fn disc(&mut self, centre: Xy, diameter: u32, color: Color) {
        let Ok(()) =
            Circle::with_center(centre, diameter).into_styled(PrimitiveStyle::with_fill(color)).draw(self);
    }

    pub fn triangle(&mut self, triangle: Triangle, color: Color) {
        let Ok(()) = triangle.into_styled(PrimitiveStyle::with_fill(color)).draw(self);
    }

    /// A line with round ends, as two triangles and two discs: the crate's own thick line
    /// overflows an `i32` at these lengths.
    pub fn stroke(&mut self, line: Line, width: u32, color: Color) {
        if width == 0 {
            return;
        }
        let delta = line.delta();
        let length = (delta.x as f32).hypot(delta.y as f32).max(1.0);
        let reach = (width - 1) as f32 / 2.0 / length;
        // Rounded up, as an even circle's centre is half a sample after the one that names it.
        let beside = |end: Xy, side: f32| {
            let (x, y) = (-delta.y as f32 * reach * side, delta.x as f32 * reach * side);
            end + Xy::new((x + 0.51).floor() as i32, (y + 0.51).floor() as i32)
        };
        let (start_left, end_right) = (beside(line.start, 1.0), beside(line.end, -1.0));
        self.triangle(Triangle::new(start_left, beside(line.start, -1.0), end_right), color);
        self.triangle(Triangle::new(start_left, beside(line.end, 1.0), end_right), color);
        self.disc(line.start, width, color);
        self.disc(line.end, width, color);
    }

    /// The mean of a pixel's samples.
    pub fn pixel(&self, x: i32, y: i32) -> Color {
        let mut sum = [0; 4];
        for layer in &self.layers {
            let count = match layer.masks[(y * self.size.x + x) as usize] {
                0 => continue,
                u64::MAX => return layer.color,
                mask => mask.count_ones(),
            };
            for (total, channel) in sum.iter_mut().zip(layer.color.bgra()) {
                *total += u32::from(channel) * count;
            }
        }
        Color(u32::from_le_bytes(sum.map(|total| (total / u64::BITS) as u8)))
    }

    pub fn sprite(&self) -> Sprite {
        Sprite::from_pixels(self.size.x, self.size.y, |x, y| self.pixel(x, y))
    }

    /// Gives `color` to the samples of row `y` from `left` up to `right`.
    fn fill_row(&mut self, y: i32, left: i32, right: i32, color: Color) {
        let row_start = (y / SAMPLES * self.size.x) as usize;
        let pixels = row_start + (left / SAMPLES) as usize..=row_start + ((right - 1) / SAMPLES) as usize;
        let shift = y % SAMPLES * SAMPLES;
        let from_left = u8::MAX << (left % SAMPLES);
        let up_to_right = u8::MAX >> (SAMPLES - 1 - (right - 1) % SAMPLES);
        for layer in &mut self.layers {
            let paint = if layer.color == color { u64::MAX } else { 0 };
            let set = |mask: &mut u64, columns: u8| {
                let samples = u64::from(columns) << shift;
                *mask = *mask & !samples | paint & samples;
            };
            match &mut layer.masks[pixels.clone()] {
                [] => {}
                [only] => set(only, from_left & up_to_right),
                [first, between @ .., last] => {
                    set(first, from_left);
                    between.iter_mut().for_each(|mask| set(mask, u8::MAX));
                    set(last, up_to_right);
                }
            }
        }
    }
}

impl OriginDimensions for Supersampler {
    fn size(&self) -> Size {
        Size::new(self.size.x as u32, self.size.y as u32) * SAMPLES as u32
    }
}

impl DrawTarget for Supersampler {
    type Color = Color;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Color>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(at, color) in pixels {
            self.fill_solid(&Rectangle::new(at, Size::new_equal(1)), color)?;
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, color: Color) -> Result<(), Infallible> {
        if self.layers.iter().all(|layer| layer.color != color) {
            self.layers.push(Layer { color, masks: vec![0; (self.size.x * self.size.y) as usize] });
        }
        let area = Rect::from(area).intersect(Rect::from(&self.bounding_box()));
        for y in area.y..area.bottom() {
            self.fill_row(y, area.x, area.right(), color);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pixel_is_the_mean_of_what_was_drawn_last_on_each_sample() {
        let mut target = Supersampler::new(3, 1);
        let Ok(()) = target.fill_solid(&Rect::new(-9, -9, 99, 99).into(), Color::WHITE);
        let Ok(()) = target.fill_solid(&Rect::new(4, 0, 4, 8).into(), Color::BLACK);
        let Ok(()) = target.fill_solid(&Rect::new(16, 0, 8, 6).into(), Color::CLEAR);
        let pixels = [0, 1, 2].map(|x| target.pixel(x, 0).bgra());
        assert_eq!(pixels, [[127, 127, 127, 255], [255; 4], [63; 4]]);
    }
}
