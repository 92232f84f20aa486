//! The embedded fonts, and their glyphs rasterised on first use.

use std::collections::HashMap;
use std::rc::Rc;

use ab_glyph::{Font, FontRef, ScaleFont};
use embedded_graphics::draw_target::DrawTarget;

use super::{Color, Rect, Xy};

// The parser gets these two files only, never a user's. `scripts/cut-font` makes them.
const REGULAR: &[u8] = include_bytes!("../../assets/fonts/regular.otf");
const BOLD: &[u8] = include_bytes!("../../assets/fonts/bold.otf");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    /// Holds only ASCII and the characters of the headings.
    Bold,
}

pub struct Glyph {
    pub advance: f32,
    /// Relative to the pen, which is on the baseline.
    pub ink: Rect,
    cover: Vec<u8>,
}

impl Glyph {
    pub fn draw<D>(&self, target: &mut D, pen: Xy, color: Color) -> Result<(), D::Error>
    where
        D: DrawTarget<Color = Color>,
    {
        let ink = Rect { x: pen.x + self.ink.x, y: pen.y + self.ink.y, ..self.ink };
        let visible = ink.intersect(Rect::from(&target.bounding_box()));
        for y in visible.y..visible.bottom() {
            let cover = &self.cover[((y - ink.y) * ink.w) as usize..][..ink.w as usize];
            let colors = cover.iter().map(|&alpha| color.with_alpha(alpha));
            target.fill_contiguous(&Rect { y, h: 1, ..ink }.into(), colors)?;
        }
        Ok(())
    }
}

pub struct Fonts {
    faces: [FontRef<'static>; 2],
    /// Bounded by the fonts' few hundred characters and the theme's few sizes.
    glyphs: HashMap<u64, Rc<Glyph>>,
}

impl Fonts {
    pub fn new() -> Self {
        let parse = |bytes| FontRef::try_from_slice(bytes).expect("the embedded font is valid");
        Self { faces: [REGULAR, BOLD].map(parse), glyphs: HashMap::new() }
    }

    pub fn can_draw(&self, text: &str, weight: Weight) -> bool {
        text.chars().all(|letter| letter == '\n' || self.faces[weight as usize].glyph_id(letter).0 != 0)
    }

    /// `size` is the em, in pixels.
    pub(super) fn glyph(&mut self, letter: char, size: i32, weight: Weight) -> Rc<Glyph> {
        let face = &self.faces[weight as usize];
        let key = (letter as u64) << 32 | (size as u64) << 1 | weight as u64;
        Rc::clone(self.glyphs.entry(key).or_insert_with(|| Rc::new(rasterise(face, letter, size))))
    }
}

fn rasterise(face: &FontRef<'_>, letter: char, size: i32) -> Glyph {
    // ab_glyph scales by line height, not by the em.
    let scaled = face.as_scaled(size as f32 * face.height_unscaled() / face.units_per_em().unwrap_or(1000.0));
    let shape = scaled.scaled_glyph(letter);
    let mut glyph = Glyph { advance: scaled.h_advance(shape.id), ink: Rect::default(), cover: Vec::new() };
    if let Some(outline) = scaled.outline_glyph(shape) {
        let bounds = outline.px_bounds();
        glyph.ink = Rect::new(
            bounds.min.x as i32,
            bounds.min.y as i32,
            bounds.width() as i32,
            bounds.height() as i32,
        );
        glyph.cover = vec![0; glyph.ink.area() as usize];
        outline.draw(|x, y, cover| {
            // Unhinted strokes look thin when blended without gamma, so lift the middle tones.
            let cover = cover.clamp(0.0, 1.0);
            glyph.cover[(y * glyph.ink.w as u32 + x) as usize] =
                (cover * (1.35 - 0.35 * cover) * 255.0 + 0.5) as u8;
        });
    }
    glyph
}
