//! Text wrapped and centred in a box.

use std::rc::Rc;

use super::font::Glyph;
use super::wrap::{Letter, cut_short, leading, printable, width, wrap_evenly};
use super::{Canvas, Color, Fonts, Rect, Weight, Xy};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextStyle {
    /// The em, in pixels.
    pub size: i32,
    /// How much larger than that the text becomes, if its box has room.
    pub growth: i32,
    pub weight: Weight,
    pub align: Align,
    pub color: Color,
    /// See [`Self::user_text`].
    pub is_user_text: bool,
}

impl TextStyle {
    pub const fn new(size: i32, color: Color) -> Self {
        Self { size, growth: 0, weight: Weight::Regular, align: Align::Centre, color, is_user_text: false }
    }

    pub const fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub const fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// For text with a name, a title or a comment in it. It may have any character and any length,
    /// so a fallback glyph or an ellipsis is no fault of ours.
    pub const fn user_text(self) -> Self {
        Self { is_user_text: true, ..self }
    }
}

/// Users' text has rare and dense hanzi, and no context to guess them from.
pub const SMALLEST_USER_TEXT: i32 = 13;

/// Text that is laid out and ready to draw.
pub struct TextBlock {
    glyphs: Vec<(Xy, Rc<Glyph>)>,
    color: Color,
    /// Every pixel that drawing touches.
    pub ink: Rect,
    /// False if the text had to be cut, or a word split.
    pub fits: bool,
}

impl TextBlock {
    /// Text grows as far as its style and its box allow. If it is too long it shrinks by up to a fifth, and what
    /// still overflows ends in an ellipsis.
    pub fn new(fonts: &mut Fonts, text: &str, area: Rect, style: TextStyle) -> Self {
        let larger = (style.size + 1..=area.h.min(style.size + style.growth)).rev();
        let mut grown = larger.map(|size| Self::at_size(fonts, text, area, TextStyle { size, ..style }));
        // Hanzi are a little taller than their em, and would touch the next box's.
        let is_inside = |ink: Rect| ink.y >= area.y && ink.bottom() <= area.bottom();
        if let Some(block) = grown.find(|block| block.fits && is_inside(block.ink)) {
            return block;
        }
        let full_size = Self::at_size(fonts, text, area, style);
        if full_size.fits {
            return full_size;
        }
        let smallest = (style.size * 4 + 4) / 5;
        let smallest = if style.is_user_text { smallest.max(SMALLEST_USER_TEXT) } else { smallest };
        let sizes = (smallest..style.size).rev();
        let mut shrunk = sizes.map(|size| Self::at_size(fonts, text, area, TextStyle { size, ..style }));
        shrunk.find(|block| block.fits).unwrap_or(full_size)
    }

    fn at_size(fonts: &mut Fonts, text: &str, area: Rect, style: TextStyle) -> Self {
        let mut letter = |letter| (letter, fonts.glyph(letter, style.size, style.weight));
        let room = area.w as f32;
        let leading = leading(style.size);
        let most_lines = ((area.h - style.size) / leading.max(1) + 1).max(1) as usize;
        let (mut lines, mut fits) = (Vec::new(), true);
        for paragraph in text.split('\n') {
            // A pixel a letter is more than can be shown, and bounds the work on a huge text.
            let shown = printable(paragraph).take(area.w.max(1) as usize * most_lines);
            let letters: Vec<Letter> = shown.map(&mut letter).collect();
            let (wrapped, words_whole) = wrap_evenly(&letters, room);
            let lines_left = most_lines - lines.len();
            lines.extend(wrapped.iter().take(lines_left).map(|line| letters[line.clone()].to_vec()));
            fits &= words_whole;
            if wrapped.len() > lines_left {
                fits = false;
                let last = lines.pop().unwrap_or_default();
                // The last line runs on into its next word, which may be the only name in a row.
                let rest = if lines_left > 0 { &letters[wrapped[lines_left - 1].start..] } else { &last };
                lines.push(cut_short(rest, room, letter('…')));
                break;
            }
        }

        let mut block = Self { glyphs: Vec::new(), color: style.color, ink: Rect::default(), fits };
        // Hanzi and Latin capitals are both centred about 0.37 em above the baseline.
        let mut baseline =
            area.centre().y - leading * (lines.len() as i32 - 1) / 2 + (style.size * 37 + 50) / 100;
        for line in lines {
            let spare = room - width(&line);
            let mut pen = area.x as f32
                + match style.align {
                    Align::Left => 0.0,
                    Align::Centre => spare / 2.0,
                    Align::Right => spare,
                };
            for (_, glyph) in line {
                let at = Xy::new((pen + 0.5) as i32, baseline);
                pen += glyph.advance;
                block.ink = block.ink.union(glyph.ink.moved(at));
                block.glyphs.push((at, glyph));
            }
            baseline += leading;
        }
        block
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.glyphs.iter().for_each(|(pen, glyph)| glyph.draw(canvas, *pen, self.color));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STYLE: TextStyle = TextStyle::new(20, Color::WHITE);

    fn block(text: &str, w: i32, h: i32) -> TextBlock {
        TextBlock::new(&mut Fonts::new(), text, Rect::new(10, 10, w, h), STYLE)
    }

    fn line_count(block: &TextBlock) -> usize {
        block.glyphs.chunk_by(|a, b| a.0.y == b.0.y).count()
    }

    #[test]
    fn both_languages_wrap() {
        assert_eq!(line_count(&block("five in a row", 70, 100)), 2);
        assert_eq!(line_count(&block("五子棋五子棋", 60, 100)), 2);
        assert_eq!(line_count(&block("five in a row", 200, 100)), 1);
    }

    #[test]
    fn overflow_is_cut_and_reported() {
        let cut = block("five in a row and then some more", 80, 30);
        assert!(!cut.fits);
        assert!(cut.ink.right() <= 90 && cut.ink.bottom() <= 40);
    }

    #[test]
    fn text_grows_as_far_as_it_may_and_never_until_it_is_cut() {
        let large = |w, h| {
            let style = TextStyle { growth: 6, ..STYLE };
            let block = TextBlock::new(&mut Fonts::new(), "五子棋", Rect::new(10, 10, w, h), style);
            (block.glyphs[0].1.advance, block.fits)
        };
        let sizes = [large(200, 40), large(70, 40), large(200, 22), large(54, 30)];
        assert_eq!(
            sizes.map(|(size, fits)| (size.round(), fits)),
            [26.0, 23.0, 22.0, 18.0].map(|it| (it, true))
        );
    }

    #[test]
    fn grown_text_stays_in_its_box() {
        for height in 24..32 {
            let (area, style) = (Rect::new(10, 10, 200, height), TextStyle { growth: 12, ..STYLE });
            let ink = TextBlock::new(&mut Fonts::new(), "五子棋 Sign", area, style).ink;
            assert_eq!(ink.intersect(area), ink);
        }
    }

    #[test]
    fn a_long_word_is_cut_rather_than_dropped() {
        let cut = block("1 Konstantinopolsky", 120, 30);
        assert!(!cut.fits && cut.glyphs.len() > 8 && cut.ink.right() <= 130);
    }

    #[test]
    fn a_missing_glyph_costs_one_character_and_an_invisible_one_none() {
        let inks = |text| block(text, 200, 30).glyphs.iter().map(|(_, glyph)| glyph.ink).collect::<Vec<_>>();
        let (whole, gapped) = (inks("王淼鑫"), inks("王🙂\u{fe0f}鑫\r"));
        assert_eq!((gapped.len(), gapped[0], gapped[2]), (3, whole[0], whole[2]));
        assert_eq!(gapped[1], inks("ก")[0]);
    }

    #[test]
    fn ink_holds_every_pixel_drawn() {
        let block = block("Gy 五子棋", 150, 40);
        let mut canvas = Canvas::new(170, 60);
        block.draw(&mut canvas);
        assert!(canvas != Canvas::new(170, 60));
        canvas.fill(block.ink, Color::BLACK);
        assert!(canvas == Canvas::new(170, 60));
    }
}
