//! Small pictures with transparency, computed once and blended many times.

use super::blend::{self, QUAD};
use super::{Canvas, Color, Rect, Xy};

/// A stretch of one colour is filled rather than stored, from this length.
const SHORTEST_FILL: usize = 16;
/// Opaque pixels are copied this many at a time.
const BLOCK: usize = 2 * QUAD;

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

/// Pixels side by side. Their number is fixed, so that drawing them takes no loop.
struct Patch<const N: usize> {
    at: Xy,
    colors: [Color; N],
}

#[derive(Default)]
struct Patches<const N: usize> {
    /// From top to bottom.
    all: Vec<Patch<N>>,
    /// Where in `all` each row ends.
    row_ends: Vec<usize>,
}

impl<const N: usize> Patches<N> {
    /// Beyond the end of the row it is clear.
    fn add(&mut self, row: &[Color], x: usize, y: i32) {
        let colors = std::array::from_fn(|index| row.get(x + index).copied().unwrap_or(Color::CLEAR));
        self.all.push(Patch { at: Xy::new(x as i32, y), colors });
    }

    fn end_row(&mut self) {
        self.row_ends.push(self.all.len());
    }

    /// `draw_whole` takes those that no edge of the canvas cuts.
    fn draw(&self, canvas: &mut Canvas, at: Xy, draw_whole: impl Fn(&mut [Color; N], &[Color; N])) {
        let visible = canvas.bounds().moved(-at);
        let above =
            |y: i32| self.row_ends[..self.row_ends.len().min(y.max(0) as usize)].last().map_or(0, |&end| end);
        let (pixels, starts_that_fit) = (canvas.pixels_mut(), (visible.w + 1 - N as i32).max(0) as u32);
        for patch in &self.all[above(visible.y)..above(visible.bottom())] {
            let Xy { x, y } = patch.at - visible.top_left();
            // Without its sign, a column left of the canvas is too large as well.
            if (x as u32) < starts_that_fit {
                let start = (y * visible.w + x) as u32 as usize;
                draw_whole((&mut pixels[start..start + N]).try_into().expect("N pixels"), &patch.colors);
            } else if x > -(N as i32) && x < visible.w {
                let row = &mut pixels[(y * visible.w) as usize..][..visible.w as usize];
                blend::plain::lay_over(&mut row[x.max(0) as usize..], &patch.colors[(-x).max(0) as usize..]);
            }
        }
    }
}

/// Sorted by how it is drawn: most of a button is filled, most of a stone is copied, only edges and
/// shadows are blended, and what is clear costs nothing.
#[derive(Default)]
pub struct Sprite {
    filled: Vec<(Rect, Color)>,
    copied: Patches<BLOCK>,
    blended: Patches<QUAD>,
    solid: Option<Rect>,
}

impl Sprite {
    /// `shade` gets each pixel's centre, measured from the middle of the sprite.
    pub fn from_fn(width: i32, height: i32, shade: &dyn Fn(f32, f32) -> Rgba) -> Self {
        let offset = |at: i32, extent: i32| at as f32 + 0.5 - extent as f32 / 2.0;
        Self::from_pixels(width, height, |x, y| shade(offset(x, width), offset(y, height)).packed())
    }

    /// `color_at` gets each pixel's column and row.
    pub fn from_pixels(width: i32, height: i32, color_at: impl Fn(i32, i32) -> Color) -> Self {
        let mut sprite = Self::default();
        for y in 0..height {
            let row: Vec<Color> = (0..width).map(|x| color_at(x, y)).collect();
            sprite.add_row(y, &row);
        }
        let opaque = sprite.filled.iter().filter(|(_, color)| color.is_opaque());
        sprite.solid = opaque.map(|&(area, _)| area).max_by_key(|area| area.area());
        sprite
    }

    fn add_row(&mut self, y: i32, row: &[Color]) {
        let alike = |x: usize| row[x..].iter().take_while(|&&color| color == row[x]).count();
        let is_opaque = |x: usize| row.get(x).is_some_and(|color| color.is_opaque());
        // The last block of a stretch may step back, to fit: copying a pixel twice does no harm.
        let block_at = |x: usize| {
            let end = (x..x + BLOCK).find(|&x| !is_opaque(x)).unwrap_or(x + BLOCK);
            end.checked_sub(BLOCK).filter(|&start| end > x && (start..x).all(is_opaque))
        };
        let mut done = 0;
        while let Some(x) = (done..row.len()).find(|&x| row[x] != Color::CLEAR) {
            let length = alike(x);
            done = if length >= SHORTEST_FILL {
                self.add_fill(Rect::new(x as i32, y, length as i32, 1), row[x]);
                x + length
            } else if let Some(start) = block_at(x) {
                self.copied.add(row, start, y);
                start + BLOCK
            } else {
                self.blended.add(row, x, y);
                x + QUAD
            };
        }
        self.copied.end_row();
        self.blended.end_row();
    }

    fn add_fill(&mut self, row: Rect, color: Color) {
        match self.filled.last_mut() {
            Some((above, same)) if *same == color && row == (Rect { y: above.bottom(), h: 1, ..*above }) => {
                above.h += 1;
            }
            _ => self.filled.push((row, color)),
        }
    }

    /// Its largest opaque fill, which hides what lies beneath.
    pub fn solid(&self) -> Option<Rect> {
        self.solid
    }

    /// With its top left corner at `at`.
    pub fn draw(&self, canvas: &mut Canvas, at: Xy) {
        let visible = canvas.bounds().moved(-at);
        for &(area, color) in self.filled.iter().filter(|(area, _)| area.overlaps(visible)) {
            canvas.fill(area.moved(at), color);
        }
        // Before the copies, since reading pixels that were just written stalls the processor.
        self.blended.draw(canvas, at, blend::quad::lay_over);
        self.copied.draw(canvas, at, |pixels, colors| *pixels = *colors);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::gfx::Rect;

    #[test]
    fn patches_give_the_picture_of_blending_each_pixel_however_they_are_clipped() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..300 {
            let (width, height, mut colors) = (rng.i32(1..50), rng.i32(1..5), Vec::new());
            while colors.len() < (width * height) as usize {
                let color = Color::hex(rng.u32(..)).with_alpha([0, 255, rng.u8(..)][rng.usize(..3)]);
                colors.extend(std::iter::repeat_n(color, [1, 2, 5, 20][rng.usize(..4)]));
            }
            let color_at = |x, y| colors[(y * width + x) as usize];
            let mut fast = Canvas::new(0, 0);
            fast.move_to(Rect::new(rng.i32(0..9), rng.i32(0..3), rng.i32(1..60), rng.i32(1..6)));
            fast.fill(fast.bounds(), Color::hex(rng.u32(..)));
            let (mut plain, at) = (fast.clone(), Xy::new(rng.i32(-9..20), rng.i32(-2..3)));
            Sprite::from_pixels(width, height, color_at).draw(&mut fast, at);
            for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
                plain.fill(Rect::new(x, y, 1, 1).moved(at), color_at(x, y));
            }
            assert!(fast == plain);
        }
    }
}
