//! The picture in RAM. Device memory is uncached, so blending happens here and never there.

use std::convert::Infallible;

use embedded_graphics::prelude::{DrawTarget, OriginDimensions, Pixel, Size};
use embedded_graphics::primitives::Rectangle;

use super::{Color, Rect, Xy};

#[derive(Clone)]
pub struct Canvas {
    bounds: Rect,
    clip: Rect,
    pixels: Vec<Color>,
}

impl Canvas {
    pub fn new(width: i32, height: i32) -> Self {
        let bounds = Rect::new(0, 0, width, height);
        Self { bounds, clip: bounds, pixels: vec![Color::BLACK; bounds.area() as usize] }
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Drawing leaves everything outside `area` alone from now on.
    pub fn set_clip(&mut self, area: Rect) {
        self.clip = area.intersect(self.bounds);
    }

    /// The part of `area` that drawing can change.
    pub fn visible(&self, area: Rect) -> Rect {
        area.intersect(self.clip)
    }

    /// `width` pixels from (`x`, `y`), which must be on the canvas.
    #[inline]
    pub fn span(&self, x: i32, y: i32, width: i32) -> &[Color] {
        &self.pixels[(y * self.bounds.w + x) as usize..][..width as usize]
    }

    /// As [`Self::span`]; the caller clips, with [`Self::visible`].
    #[inline]
    pub fn span_mut(&mut self, x: i32, y: i32, width: i32) -> &mut [Color] {
        &mut self.pixels[(y * self.bounds.w + x) as usize..][..width as usize]
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        let area = self.visible(area);
        for y in area.y..area.bottom() {
            self.span_mut(area.x, y, area.w).fill(color);
        }
    }

    /// Copies all of `source`, with its top left corner at `at`.
    pub fn copy(&mut self, source: &Self, at: Xy) {
        let area = self.visible(Rect { x: at.x, y: at.y, ..source.bounds });
        for y in area.y..area.bottom() {
            let from = source.span(area.x - at.x, y - at.y, area.w);
            self.span_mut(area.x, y, area.w).copy_from_slice(from);
        }
    }

    pub fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.bounds.w as u32, self.bounds.h as u32);
        encoder.set_color(png::ColorType::Rgb);
        let rgb: Vec<u8> = self.pixels.iter().flat_map(|pixel| pixel.channels()).collect();
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&rgb)?;
        writer.finish()?;
        Ok(file)
    }

    /// A row a line: `#` for white, `.` for black and `+` for anything between.
    #[cfg(test)]
    pub fn ascii(&self) -> Vec<String> {
        let letter = |pixel: &Color| match *pixel {
            Color::WHITE => '#',
            Color::BLACK => '.',
            _ => '+',
        };
        self.pixels.chunks(self.bounds.w as usize).map(|row| row.iter().map(letter).collect()).collect()
    }
}

/// Equal pictures, whatever the clip.
impl PartialEq for Canvas {
    fn eq(&self, other: &Self) -> bool {
        self.bounds == other.bounds && self.pixels == other.pixels
    }
}

impl OriginDimensions for Canvas {
    fn size(&self) -> Size {
        Size::new(self.bounds.w as u32, self.bounds.h as u32)
    }
}

impl DrawTarget for Canvas {
    type Color = Color;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Color>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(at, color) in pixels {
            if self.clip.contains(at) {
                self.span_mut(at.x, at.y, 1)[0] = color;
            }
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, color: Color) -> Result<(), Infallible> {
        self.fill(area.into(), color);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use embedded_graphics::prelude::*;
    use embedded_graphics::primitives::{Line, PrimitiveStyle};

    use super::*;

    #[test]
    fn drawing_stays_inside_the_clip() {
        let mut canvas = Canvas::new(5, 4);
        canvas.set_clip(Rect::new(1, 0, 3, 9));
        canvas.fill(Rect::new(-5, -5, 99, 6), Color::WHITE);
        let Ok(()) = Line::new(Xy::new(-1, -1), Xy::new(9, 9))
            .into_styled(PrimitiveStyle::with_stroke(Color::WHITE, 1))
            .draw(&mut canvas);
        assert_eq!(canvas.ascii(), [".###.", ".#...", "..#..", "...#."]);
    }
}
