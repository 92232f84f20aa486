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

    /// The rows of `area`, which must be on the canvas, or empty.
    #[inline]
    pub(super) fn rows_mut(&mut self, area: Rect) -> impl Iterator<Item = &mut [Color]> {
        let start = if area.is_empty() { 0 } else { self.index(area.x, area.y) };
        let (mut rest, stride) = (&mut self.pixels[start..], self.bounds.w as usize);
        (0..area.h).map(move |_| {
            let row = rest.split_off_mut(..stride.min(rest.len())).unwrap_or_default();
            &mut row[..area.w as usize]
        })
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
        self.rows_mut(area.intersect(self.bounds)).for_each(|row| blend::fill(row, color));
    }

    /// Leaves out the parts of `area` that are `hidden`: something opaque is about to be drawn there.
    pub fn fill_around(&mut self, area: Rect, color: Color, hidden: &[Rect]) {
        match hidden.iter().position(|hole| hole.overlaps(area)) {
            None => self.fill(area, color),
            Some(index) => {
                let sides = area.frame(hidden[index].intersect(area));
                for side in sides.into_iter().filter(|side| !side.is_empty()) {
                    self.fill_around(side, color, &hidden[index + 1..]);
                }
            }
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
    fn a_fill_round_holes_blends_every_other_pixel_once() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut any = || Rect::new(rng.i32(-3..30), rng.i32(-3..9), rng.i32(1..40), rng.i32(1..9));
        for alpha in [99, 255].repeat(200) {
            let (area, holes, color) = (any(), [any(), any(), any()], Color::WHITE.with_alpha(alpha));
            let mut canvas = Canvas::new(40, 10);
            canvas.fill_around(area, color, &holes);
            for at in (0..400).map(|index| Xy::new(index % 40, index / 40)) {
                let is_filled = area.contains(at) && !holes.iter().any(|hole| hole.contains(at));
                let expected = if is_filled { color.over(Color::BLACK) } else { Color::BLACK };
                assert_eq!(canvas.span(at.x, at.y, 1), [expected], "{at} of {area:?} less {holes:?}");
            }
        }
    }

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
