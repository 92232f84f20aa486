//! Text wrapped and centred in a box.

use std::rc::Rc;

use super::font::Glyph;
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
    pub weight: Weight,
    pub align: Align,
    pub color: Color,
}

impl TextStyle {
    pub const fn new(size: i32, color: Color) -> Self {
        Self { size, weight: Weight::Regular, align: Align::Centre, color }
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
}

type Letter = (char, Rc<Glyph>);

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
    /// Text that is too long shrinks by up to a fifth; what still overflows ends in an ellipsis.
    pub fn new(fonts: &mut Fonts, text: &str, area: Rect, style: TextStyle) -> Self {
        let mut size = style.size;
        loop {
            let block = Self::at_size(fonts, text, area, TextStyle { size, ..style });
            size -= 1;
            if block.fits || size * 5 < style.size * 4 {
                return block;
            }
        }
    }

    fn at_size(fonts: &mut Fonts, text: &str, area: Rect, style: TextStyle) -> Self {
        let mut letter = |letter| (letter, fonts.glyph(letter, style.size, style.weight));
        let room = area.w as f32;
        let (mut lines, mut fits) = (Vec::new(), true);
        for paragraph in text.split('\n') {
            let letters: Vec<Letter> = paragraph.chars().map(&mut letter).collect();
            fits &= wrap(&letters, room, &mut lines);
        }
        let leading = style.size * 13 / 10;
        let most_lines = ((area.h - style.size) / leading.max(1) + 1).max(1) as usize;
        if lines.len() > most_lines {
            fits = false;
            lines.truncate(most_lines);
            let (last, dots) = (&mut lines[most_lines - 1], letter('…'));
            while width(last) + dots.1.advance > room && last.pop().is_some() {}
            last.push(dots);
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
                block.ink =
                    block.ink.union(Rect { x: at.x + glyph.ink.x, y: at.y + glyph.ink.y, ..glyph.ink });
                block.glyphs.push((at, glyph));
            }
            baseline += leading;
        }
        block
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for (pen, glyph) in &self.glyphs {
            glyph.draw(canvas, *pen, self.color);
        }
    }
}

fn width(letters: &[Letter]) -> f32 {
    letters.iter().map(|(_, glyph)| glyph.advance).sum()
}

/// Adds the lines of one paragraph; false if a word was wider than a line.
fn wrap(mut rest: &[Letter], room: f32, lines: &mut Vec<Vec<Letter>>) -> bool {
    let mut words_whole = true;
    loop {
        let mut used = 0.0;
        let overflow = rest.iter().position(|(_, glyph)| {
            used += glyph.advance;
            used > room
        });
        let Some(overflow) = overflow else {
            lines.push(rest.to_vec());
            return words_whole;
        };
        // Chinese reads best when broken after its punctuation, if that wastes under half the line.
        let after_clause = (overflow / 2 + 1..=overflow)
            .rev()
            .find(|&i| "，。：；？".contains(rest[i - 1].0) && may_break(rest[i - 1].0, rest[i].0));
        let cut =
            after_clause.or_else(|| (1..=overflow).rev().find(|&i| may_break(rest[i - 1].0, rest[i].0)));
        words_whole &= cut.is_some();
        let (line, tail) = rest.split_at(cut.unwrap_or(overflow.max(1)));
        lines.push(line.to_vec());
        rest = &tail[tail.iter().take_while(|(letter, _)| *letter == ' ').count()..];
        if rest.is_empty() {
            return words_whole;
        }
    }
}

/// English breaks at spaces; Chinese anywhere but before closing punctuation.
fn may_break(before: char, after: char) -> bool {
    let is_wide = |letter: char| letter >= '\u{2e80}';
    after == ' '
        || (before != ' ' && (is_wide(before) || is_wide(after)) && !"，。、：；？！）”".contains(after))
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
    fn ink_holds_every_pixel_drawn() {
        let block = block("Gy 五子棋", 150, 40);
        let mut canvas = Canvas::new(170, 60);
        block.draw(&mut canvas);
        assert!(canvas != Canvas::new(170, 60));
        canvas.fill(block.ink, Color::BLACK);
        assert!(canvas == Canvas::new(170, 60));
    }
}
