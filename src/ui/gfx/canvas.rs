//! The picture in RAM. Device memory is uncached, so blending happens here and never there.

use std::convert::Infallible;

use embedded_graphics::prelude::{Dimensions, DrawTarget, Pixel};
use embedded_graphics::primitives::Rectangle;

use super::{Color, Rect, Xy};

/// An embedded-graphics target that blends translucent colours with what it holds.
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
    #[inline]
    fn visible(&self, area: Rect) -> Rect {
        area.intersect(self.clip)
    }

    /// `width` pixels from (`x`, `y`), which must be on the canvas.
    #[inline]
    pub fn span(&self, x: i32, y: i32, width: i32) -> &[Color] {
        &self.pixels[(y * self.bounds.w + x) as usize..][..width as usize]
    }

    /// As [`Self::span`]; it ignores the clip.
    #[inline]
    pub fn span_mut(&mut self, x: i32, y: i32, width: i32) -> &mut [Color] {
        &mut self.pixels[(y * self.bounds.w + x) as usize..][..width as usize]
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

/// The clip, so that a drawable can skip what would not show.
impl Dimensions for Canvas {
    fn bounding_box(&self) -> Rectangle {
        self.clip.into()
    }
}

impl DrawTarget for Canvas {
    type Color = Color;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Color>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(at, color) in pixels {
            if self.clip.contains(at) {
                blend(self.span_mut(at.x, at.y, 1), [color]);
            }
        }
        Ok(())
    }

    #[inline]
    fn fill_solid(&mut self, area: &Rectangle, color: Color) -> Result<(), Infallible> {
        match self.unclipped_row(area) {
            Some(row) => fill(row, color),
            None => self.fill_clipped(area.into(), color),
        }
        Ok(())
    }

    #[inline]
    fn fill_contiguous<I>(&mut self, area: &Rectangle, colors: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Color>,
    {
        match self.unclipped_row(area) {
            Some(row) => blend(row, colors),
            None => self.blend_clipped(area.into(), colors.into_iter()),
        }
        Ok(())
    }
}

/// The ways of filling. The general ones are kept out of line, so that a sprite's loop stays small.
impl Canvas {
    /// The fast path: sprites and text send a row at a time, and few rows cross the clip.
    #[inline]
    fn unclipped_row(&mut self, area: &Rectangle) -> Option<&mut [Color]> {
        let (Rect { x, y, w, h }, clip) = (Rect::from(area), self.clip);
        let is_inside = h == 1 && y >= clip.y && y < clip.bottom() && x >= clip.x && x + w <= clip.right();
        is_inside.then(|| self.span_mut(x, y, w))
    }

    #[inline(never)]
    fn fill_clipped(&mut self, area: Rect, color: Color) {
        let shown = self.visible(area);
        for y in shown.y..shown.bottom() {
            fill(self.span_mut(shown.x, y, shown.w), color);
        }
    }

    #[inline(never)]
    fn blend_clipped(&mut self, area: Rect, mut colors: impl Iterator<Item = Color>) {
        let shown = self.visible(area);
        if shown.is_empty() {
            return;
        }
        skip(&mut colors, (shown.y - area.y) * area.w + shown.x - area.x);
        for y in shown.y..shown.bottom() - 1 {
            blend(self.span_mut(shown.x, y, shown.w), &mut colors);
            skip(&mut colors, area.w - shown.w);
        }
        // Apart, because only an iterator that is given away is vectorised.
        blend(self.span_mut(shown.x, shown.bottom() - 1, shown.w), colors);
    }
}

#[inline]
fn fill(span: &mut [Color], color: Color) {
    if color.alpha() == u8::MAX {
        span.fill(color);
    } else {
        blend(span, std::iter::repeat(color));
    }
}

#[inline]
fn blend(span: &mut [Color], colors: impl IntoIterator<Item = Color>) {
    for (pixel, color) in span.iter_mut().zip(colors) {
        *pixel = color.over(*pixel);
    }
}

#[inline]
fn skip(colors: &mut impl Iterator<Item = Color>, count: i32) {
    if count > 0 {
        colors.nth(count as usize - 1);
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
        let Ok(()) = canvas.fill_solid(&Rect::new(-5, -5, 99, 6).into(), Color::WHITE);
        let Ok(()) = Line::new(Xy::new(-1, -1), Xy::new(9, 9))
            .into_styled(PrimitiveStyle::with_stroke(Color::WHITE, 1))
            .draw(&mut canvas);
        assert_eq!(canvas.ascii(), [".###.", ".#...", "..#..", "...#."]);
    }

    #[test]
    fn a_block_of_colours_is_clipped_on_every_side_and_blended() {
        let block = ["#####", "##.+#", "#+#.#", "#####"].concat();
        let colors = block.chars().map(|letter| match letter {
            '#' => Color::WHITE,
            '+' => Color::WHITE.with_alpha(99),
            _ => Color::CLEAR,
        });
        let mut canvas = Canvas::new(5, 4);
        canvas.set_clip(Rect::new(1, 1, 3, 2));
        let Ok(()) = canvas.fill_contiguous(&Rect::new(0, 0, 5, 4).into(), colors);
        assert_eq!(canvas.ascii(), [".....", ".#.+.", ".+#..", "....."]);
    }
}
