//! The embedded fonts, and their glyphs rasterised on first use.

use std::rc::Rc;

use ab_glyph::{Font, FontRef, GlyphId, Outline, OutlinedGlyph, PxScaleFactor, point};

use super::blend::{self, QUAD};
use super::{Cache, Canvas, Color, Rect, Xy, hanzi};

// The parser gets these files only, never a user's. `scripts/cut-font` makes them.
const REGULAR: &[u8] = include_bytes!("../../../assets/fonts/regular.otf");
const BOLD: &[u8] = include_bytes!("../../../assets/fonts/bold.otf");
/// For users' text, with [`hanzi`]. The two above hold only the characters of our own strings.
const FALLBACKS: [&[u8]; 2] = [
    include_bytes!("../../../assets/fonts/alphabets.ttf"),
    include_bytes!("../../../assets/fonts/symbols.otf"),
];

/// Several screens full of different characters.
const MOST_GLYPHS_KEPT: usize = 2000;
/// How far a regular glyph is spread each way to stand among bold ones, in ems.
const BOLD_SPREAD: f32 = 0.017;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    /// Cut for ASCII and the headings; any other character is a regular one, thickened.
    Bold,
}

pub struct Glyph {
    pub advance: f32,
    /// Relative to the pen, which is on the baseline.
    pub ink: Rect,
    /// Row by row, for [`Self::padded_ink`].
    cover: Vec<u8>,
}

impl Glyph {
    /// Widened to whole quads.
    fn padded_ink(&self) -> Rect {
        Rect { w: (self.ink.w as usize).next_multiple_of(QUAD) as i32, ..self.ink }
    }

    pub fn draw(&self, canvas: &mut Canvas, pen: Xy, color: Color) {
        let area = self.padded_ink().moved(pen);
        let visible = area.intersect(canvas.bounds());
        for (y, pixels) in (visible.y..).zip(canvas.rows_mut(visible)) {
            let cover = &self.cover[((y - area.y) * area.w + visible.x - area.x) as usize..][..pixels.len()];
            blend::stencil(pixels, cover, color);
        }
    }
}

pub struct Fonts {
    faces: [FontRef<'static>; 2],
    glyphs: Cache<u64, Rc<Glyph>>,
}

impl Fonts {
    pub fn new() -> Self {
        Self { faces: [REGULAR, BOLD].map(parse), glyphs: Cache::default() }
    }

    /// Whether the font of that weight was cut for `text`, so that it needs no fallback.
    #[cfg(test)]
    pub fn is_cut_for(&self, text: &str, weight: Weight) -> bool {
        text.chars().all(|letter| letter == '\n' || self.faces[weight as usize].glyph_id(letter) != MISSING)
    }

    /// `size` is the em, in pixels. A character that no font has is a crossed box.
    pub(super) fn glyph(&mut self, letter: char, size: i32, weight: Weight) -> Rc<Glyph> {
        let key = (letter as u64) << 32 | (size as u64) << 1 | weight as u64;
        if let Some(glyph) = self.glyphs.get(&key) {
            return Rc::clone(glyph);
        }
        if self.glyphs.len() >= MOST_GLYPHS_KEPT {
            self.glyphs.clear();
        }
        let face = &self.faces[weight as usize];
        let glyph = match Design::find(face, letter) {
            Some(design) => design.rasterise(size, 0.0),
            None => {
                let design = self.fallback(letter).unwrap_or_else(|| Design::of(&self.faces[0], MISSING));
                design.rasterise(size, if weight == Weight::Bold { BOLD_SPREAD } else { 0.0 })
            }
        };
        Rc::clone(self.glyphs.entry(key).or_insert(Rc::new(glyph)))
    }

    fn fallback(&self, letter: char) -> Option<Design> {
        Design::find(&self.faces[Weight::Regular as usize], letter)
            .or_else(|| Design::of_hanzi(letter))
            .or_else(|| FALLBACKS.into_iter().find_map(|file| Design::find(&parse(file), letter)))
    }
}

const MISSING: GlyphId = GlyphId(0);

fn parse(file: &'static [u8]) -> FontRef<'static> {
    FontRef::try_from_slice(file).expect("the embedded font is valid")
}

/// A glyph at no size yet, in its font's units.
struct Design {
    /// A space has none.
    outline: Option<Outline>,
    advance: f32,
    units_per_em: f32,
}

impl Design {
    fn find(face: &FontRef<'_>, letter: char) -> Option<Self> {
        let id = face.glyph_id(letter);
        (id != MISSING).then(|| Self::of(face, id))
    }

    fn of(face: &FontRef<'_>, id: GlyphId) -> Self {
        let units_per_em = face.units_per_em().unwrap_or(1000.0);
        Self { outline: face.outline(id), advance: face.h_advance_unscaled(id), units_per_em }
    }

    fn of_hanzi(letter: char) -> Option<Self> {
        let em = hanzi::UNITS_PER_EM;
        Some(Self { outline: Some(hanzi::outline(letter)?), advance: em, units_per_em: em })
    }

    /// With a `spread`, in ems, the outline is printed four times, that far towards each corner.
    fn rasterise(self, size: i32, spread: f32) -> Glyph {
        let scale = size as f32 / self.units_per_em;
        let mut glyph = Glyph { advance: self.advance * scale, ink: Rect::default(), cover: Vec::new() };
        let Some(outline) = self.outline else { return glyph };
        let print_at = |(x, y)| {
            let place = MISSING.with_scale_and_position(size as f32, point(x, y));
            OutlinedGlyph::new(place, outline.clone(), PxScaleFactor { horizontal: scale, vertical: scale })
        };
        let far = spread * size as f32;
        let prints = if spread > 0.0 {
            [(-far, -far), (far, -far), (-far, far), (far, far)].map(print_at).into()
        } else {
            vec![print_at((0.0, 0.0))]
        };
        glyph.ink = prints.iter().map(ink_of).fold(Rect::default(), Rect::union);
        let padded = glyph.padded_ink();
        glyph.cover = vec![0; padded.area() as usize];
        for print in &prints {
            let offset = ink_of(print).top_left() - glyph.ink.top_left();
            print.draw(|x, y, cover| {
                let index = (offset.y + y as i32) * padded.w + offset.x + x as i32;
                let pixel = &mut glyph.cover[index as usize];
                *pixel = alpha(cover).max(*pixel);
            });
        }
        glyph
    }
}

fn ink_of(print: &OutlinedGlyph) -> Rect {
    let bounds = print.px_bounds();
    Rect::new(bounds.min.x as i32, bounds.min.y as i32, bounds.width() as i32, bounds.height() as i32)
}

/// Unhinted strokes look thin when blended without gamma, so the middle tones are lifted.
fn alpha(cover: f32) -> u8 {
    let cover = cover.clamp(0.0, 1.0);
    (cover * (1.35 - 0.35 * cover) * 255.0 + 0.5) as u8
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    fn gb2312_rows(rows: impl Iterator<Item = u8>) -> Vec<char> {
        let pairs = rows.flat_map(|row| (0xa1..=0xfe).flat_map(move |cell| [0xa0 + row, cell]));
        let is_private = |letter: &char| ('\u{e000}'..='\u{f8ff}').contains(letter);
        encoding_rs::GBK.decode(&pairs.collect::<Vec<_>>()).0.chars().filter(|it| !is_private(it)).collect()
    }

    fn pixels(glyph: &Glyph) -> HashMap<(i32, i32), i32> {
        let area = glyph.padded_ink();
        let place = |index: i32| (area.x + index % area.w, area.y + index / area.w);
        (0..).zip(&glyph.cover).map(|(index, &alpha)| (place(index), i32::from(alpha))).collect()
    }

    #[test]
    fn every_hanzi_that_can_be_typed_has_a_glyph_inside_its_square() {
        let table = include_str!("../../../assets/pinyin.txt");
        let mut all: std::collections::BTreeSet<char> =
            table.chars().filter(|&it| it >= '\u{3400}').collect();
        assert_eq!(all.len(), 8230);
        all.extend("這個開局對黑棋來說沒問題勝負連珠詰転図駅陳劉張".chars());
        for letter in all {
            let bounds = hanzi::outline(letter).unwrap_or_else(|| panic!("{letter} is missing")).bounds;
            let inside = bounds.min.x >= 0.0 && bounds.max.x <= 65.0 && bounds.min.y <= 58.0;
            assert!(inside && bounds.max.y >= -9.0 && bounds.width() > 4.0, "{letter}: {bounds:?}");
        }
    }

    #[test]
    fn accents_cyrillic_kana_and_punctuation_have_glyphs() {
        let fonts = Fonts::new();
        let mut letters = gb2312_rows([1, 3, 4, 5, 7].into_iter());
        letters.extend("Łukasz Žižka Kőszegi Õunap Nguyễn Ștefan Їжак Әлия ヴァー々".chars());
        letters.retain(|&letter| fonts.fallback(letter).is_none());
        assert_eq!(letters, []);
    }

    #[test]
    fn a_polygon_is_nearly_the_glyph_that_it_was_traced_from() {
        let mut fonts = Fonts::new();
        for letter in "五子棋黑白获胜置谱".chars() {
            assert!(fonts.is_cut_for(&letter.to_string(), Weight::Regular));
            let traced = pixels(&Design::of_hanzi(letter).unwrap().rasterise(19, 0.0));
            let original = pixels(&fonts.glyph(letter, 19, Weight::Regular));
            let differences = original.iter().map(|(at, alpha)| (alpha - traced.get(at).unwrap_or(&0)).abs());
            assert!(differences.sum::<i32>() * 4 < original.values().sum(), "{letter}");
        }
    }

    #[test]
    fn bold_falls_back_to_a_thicker_glyph_but_is_not_cut_for_it() {
        let mut fonts = Fonts::new();
        let mut ink = |weight| pixels(&fonts.glyph('淼', 30, weight)).values().sum::<i32>();
        assert!(ink(Weight::Bold) * 10 > ink(Weight::Regular) * 13);
        assert!(!fonts.is_cut_for("淼", Weight::Regular) && !fonts.is_cut_for("淼", Weight::Bold));
    }

    #[test]
    fn the_glyphs_kept_are_bounded() {
        let mut fonts = Fonts::new();
        for letter in ('\u{4e00}'..).take(MOST_GLYPHS_KEPT + 10) {
            fonts.glyph(letter, 2, Weight::Regular);
        }
        assert_eq!(fonts.glyphs.len(), 10);
    }
}
