//! The picture in RAM. Device memory is uncached, so blending happens here and never there.

use std::convert::Infallible;

use embedded_graphics::prelude::{Dimensions, DrawTarget, Pixel};
use embedded_graphics::primitives::Rectangle;

use super::{Color, Rect, Xy, blend};

/// An embedded-graphics target that blends translucent colours with what it holds. It may hold only a
/// part of the screen; drawing skips whatever lies outside.
#[derive(Clone)]
pub struct Canvas {
    bounds: Rect,
    /// Row by row. There may be more than the bounds need.
    pixels: Vec<Color>,
}

impl Canvas {
    pub fn new(width: i32, height: i32) -> Self {
        let bounds = Rect::new(0, 0, width, height);
        Self { bounds, pixels: vec![Color::BLACK; bounds.area() as usize] }
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Uses the same memory for another area. Its pixels mean nothing until they are drawn.
    pub fn move_to(&mut self, area: Rect) {
        self.bounds = area;
        self.pixels.resize(self.pixels.len().max(area.area() as usize), Color::BLACK);
    }

    #[inline]
    fn index(&self, x: i32, y: i32) -> usize {
        ((y - self.bounds.y) * self.bounds.w + x - self.bounds.x) as usize
    }

    /// `width` pixels from (`x`, `y`), which must be on the canvas. They may run on into the next rows.
    #[inline]
    pub fn span(&self, x: i32, y: i32, width: i32) -> &[Color] {
        &self.pixels[self.index(x, y)..][..width as usize]
    }

    #[inline]
    pub fn span_mut(&mut self, x: i32, y: i32, width: i32) -> &mut [Color] {
        let start = self.index(x, y);
        &mut self.pixels[start..][..width as usize]
    }

    fn pixels(&self) -> &[Color] {
        &self.pixels[..self.bounds.area() as usize]
    }

    #[inline]
    pub(super) fn pixels_mut(&mut self) -> &mut [Color] {
        &mut self.pixels[..self.bounds.area() as usize]
    }

    /// Copies all of `source`, moved by `offset`.
    pub fn copy(&mut self, source: &Self, offset: Xy) {
        let area = source.bounds.moved(offset).intersect(self.bounds);
        for y in area.y..area.bottom() {
            let from = source.span(area.x - offset.x, y - offset.y, area.w);
            self.span_mut(area.x, y, area.w).copy_from_slice(from);
        }
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        let shown = area.intersect(self.bounds);
        for y in shown.y..shown.bottom() {
            blend::fill(self.span_mut(shown.x, y, shown.w), color);
        }
    }

    pub fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.bounds.w as u32, self.bounds.h as u32);
        encoder.set_color(png::ColorType::Rgb);
        let rgb: Vec<u8> = self.pixels().iter().flat_map(|pixel| pixel.channels()).collect();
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
        self.pixels().chunks(self.bounds.w as usize).map(|row| row.iter().map(letter).collect()).collect()
    }
}

impl PartialEq for Canvas {
    fn eq(&self, other: &Self) -> bool {
        self.bounds == other.bounds && self.pixels() == other.pixels()
    }
}

impl Dimensions for Canvas {
    fn bounding_box(&self) -> Rectangle {
        self.bounds.into()
    }
}

impl DrawTarget for Canvas {
    type Color = Color;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Color>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(at, color) in pixels {
            if self.bounds.contains(at) {
                let index = self.index(at.x, at.y);
                self.pixels[index] = color.over(self.pixels[index]);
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
    fn a_part_of_the_screen_takes_what_falls_on_it() {
        let mut part = Canvas::new(5, 4);
        part.move_to(Rect::new(1, 1, 3, 3));
        let Ok(()) = part.fill_solid(&Rect::new(-5, -5, 99, 7).into(), Color::WHITE.with_alpha(99));
        let Ok(()) = Line::new(Xy::new(-1, -1), Xy::new(9, 9))
            .into_styled(PrimitiveStyle::with_stroke(Color::WHITE, 1))
            .draw(&mut part);
        let mut screen = Canvas::new(5, 4);
        screen.copy(&part, Xy::zero());
        assert_eq!(screen.ascii(), [".....", ".#++.", "..#..", "...#."]);
    }
}
