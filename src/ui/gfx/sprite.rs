//! Small pictures with transparency, computed once and blended many times.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

use super::{Color, Rect};

/// A stretch of one colour is filled rather than stored, from this length.
const SHORTEST_FILL: usize = 12;

/// How much of a pixel is inside a shape whose edge is `distance` away (negative: inside).
pub fn edge_cover(distance: f32) -> f32 {
    (0.5 - distance).clamp(0.0, 1.0)
}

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

    fn packed(self) -> Color {
        let [red, green, blue, alpha] = self.0.map(|channel| (channel * 255.0 + 0.5) as u8);
        // A channel above the alpha would carry into its neighbour when blended.
        Color(u32::from_be_bytes([alpha, red.min(alpha), green.min(alpha), blue.min(alpha)]))
    }
}

/// Where a run's colours are: one for all, or from an index of the sprite's pixels.
#[derive(Clone, Copy)]
enum Paint {
    Fill(Color),
    Opaque(u32),
    Translucent(u32),
}

/// Pixels of one row that are drawn in the same way.
struct PixelRun {
    x: i32,
    y: i32,
    length: u32,
    paint: Paint,
}

/// Run-length encoded: most of a button is filled, most of a stone is copied, only edges and shadows
/// are blended, and what is clear costs nothing. Draw it as an `embedded_graphics::image::Image`.
pub struct Sprite {
    size: Size,
    /// From top to bottom.
    runs: Vec<PixelRun>,
    pixels: Vec<Color>,
}

impl Sprite {
    /// `shade` gets each pixel's centre, measured from the middle of the sprite.
    pub fn from_fn(width: i32, height: i32, shade: &dyn Fn(f32, f32) -> Rgba) -> Self {
        let offset = |at: i32, extent: i32| at as f32 + 0.5 - extent as f32 / 2.0;
        Self::from_pixels(width, height, |x, y| shade(offset(x, width), offset(y, height)).packed())
    }

    /// `color_at` gets each pixel's column and row.
    pub fn from_pixels(width: i32, height: i32, color_at: impl Fn(i32, i32) -> Color) -> Self {
        let size = Rectangle::from(Rect::new(0, 0, width, height)).size;
        let mut sprite = Self { size, runs: Vec::new(), pixels: Vec::new() };
        for y in 0..height {
            let row: Vec<Color> = (0..width).map(|x| color_at(x, y)).collect();
            sprite.add_row(y, &row);
        }
        sprite
    }

    fn add_row(&mut self, y: i32, row: &[Color]) {
        let is_opaque = |color: &Color| color.alpha() == u8::MAX;
        let is_clear = |color: &Color| *color == Color::CLEAR;
        let mut x = 0;
        for colors in row.chunk_by(|a, b| is_opaque(a) == is_opaque(b) && is_clear(a) == is_clear(b)) {
            let (first, stored) = (colors[0], self.pixels.len() as u32);
            if !is_clear(&first) {
                let paint = if colors.len() >= SHORTEST_FILL && colors.iter().all(|&color| color == first) {
                    Paint::Fill(first)
                } else {
                    self.pixels.extend_from_slice(colors);
                    if is_opaque(&first) { Paint::Opaque(stored) } else { Paint::Translucent(stored) }
                };
                self.runs.push(PixelRun { x, y, length: colors.len() as u32, paint });
            }
            x += colors.len() as i32;
        }
    }
}

impl OriginDimensions for Sprite {
    fn size(&self) -> Size {
        self.size
    }
}

impl ImageDrawable for Sprite {
    type Color = Color;

    fn draw<D: DrawTarget<Color = Color>>(&self, target: &mut D) -> Result<(), D::Error> {
        let visible = Rect::from(&target.bounding_box());
        let first = self.runs.partition_point(|run| run.y < visible.y);
        for run in self.runs[first..].iter().take_while(|run| run.y < visible.bottom()) {
            let area = Rectangle::new(Point::new(run.x, run.y), Size::new(run.length, 1));
            let stored = |from: u32| self.pixels[from as usize..][..run.length as usize].iter();
            match run.paint {
                Paint::Fill(color) => target.fill_solid(&area, color)?,
                // `hex` shows the compiler that the alpha is full, and the blend becomes a copy.
                Paint::Opaque(from) => {
                    target.fill_contiguous(&area, stored(from).map(|color| Color::hex(color.0)))?
                }
                Paint::Translucent(from) => target.fill_contiguous(&area, stored(from).copied())?,
            }
        }
        Ok(())
    }

    fn draw_sub_image<D>(&self, target: &mut D, area: &Rectangle) -> Result<(), D::Error>
    where
        D: DrawTarget<Color = Color>,
    {
        self.draw(&mut target.translated(-area.top_left).clipped(area))
    }
}

#[cfg(test)]
mod tests {
    use embedded_graphics::image::Image;

    use super::*;
    use crate::ui::gfx::{Canvas, Xy};

    #[test]
    fn a_sprite_is_clipped_and_blended() {
        let alpha = |x: f32| [0.0, 0.5, 1.0][(x + 1.0) as usize];
        let sprite = Sprite::from_fn(3, 2, &|x, _| Rgba::new(Color::WHITE, alpha(x)));
        let mut canvas = Canvas::new(5, 2);
        let Ok(()) = Image::new(&sprite, Xy::new(-1, -1)).draw(&mut canvas);
        let Ok(()) = Image::new(&sprite, Xy::new(3, 1)).draw(&mut canvas);
        assert_eq!(canvas.ascii(), ["+#...", "....+"]);
        let right_half = sprite.sub_image(&Rect::new(1, 0, 2, 1).into());
        let Ok(()) = Image::new(&right_half, Xy::new(0, 1)).draw(&mut canvas);
        assert_eq!(canvas.ascii(), ["+#...", "+#..+"]);
    }
}
