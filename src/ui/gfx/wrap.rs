//! Breaking text into lines and pages.

use std::ops::Range;
use std::rc::Rc;

use super::font::Glyph;
use super::{Fonts, Rect, Weight};

const CLAUSE_ENDS: &str = "，。：；？";

/// A longer quotation is no single term, and may be broken.
const LONGEST_TERM: usize = 6;

pub type Letter = (char, Rc<Glyph>);

/// From one baseline to the next.
pub const fn leading(size: i32) -> i32 {
    size * 13 / 10
}

pub struct Page {
    pub lines: Vec<String>,
    /// How many bytes of the text they use up.
    pub length: usize,
}

/// As many lines from the start of `text` as fit in `area`.
pub fn first_page(fonts: &mut Fonts, text: &str, area: Rect, size: i32) -> Page {
    let mut page = Page { lines: Vec::new(), length: 0 };
    while page.length < text.len() && (page.lines.len() as i32) < (area.h / leading(size)).max(1) {
        let (line, length) = first_line(fonts, &text[page.length..], area.w, size);
        page.lines.push(line);
        page.length += length;
    }
    page
}

/// The line, and how many bytes it uses up.
fn first_line(fonts: &mut Fonts, text: &str, room: i32, size: i32) -> (String, usize) {
    let (mut letters, mut offsets) = (Vec::new(), Vec::new());
    let (mut used, mut length) = (0.0, 0);
    for (offset, letter) in text.char_indices() {
        length = offset + letter.len_utf8();
        if let Some(letter) = printed_as(letter) {
            let glyph = fonts.glyph(letter, size, Weight::Regular);
            used += glyph.advance;
            letters.push((letter, glyph));
            offsets.push(offset);
        }
        // The first letter beyond the edge settles the break, and spaces there go with this line.
        if letter == '\n' || (used > room as f32 && letter != ' ') {
            break;
        }
    }
    let (lines, _) = wrap(&letters, room as f32);
    let line = letters[lines[0].clone()].iter().map(|(letter, _)| letter).collect();
    (line, lines.get(1).map_or(length, |next| offsets[next.start]))
}

pub fn printable(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter_map(printed_as)
}

fn printed_as(letter: char) -> Option<char> {
    match letter {
        '\t' => Some(' '),
        '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => None,
        _ => (!letter.is_control()).then_some(letter),
    }
}

/// As many of `letters` as fit before `dots`, and then those.
pub fn cut_short(letters: &[Letter], room: f32, dots: Letter) -> Vec<Letter> {
    let kept = first_overflow(letters, room - dots.1.advance).unwrap_or(letters.len());
    [&letters[..kept], &[dots]].concat()
}

fn first_overflow(letters: &[Letter], room: f32) -> Option<usize> {
    let mut used = 0.0;
    letters.iter().position(|(_, glyph)| {
        used += glyph.advance;
        used > room
    })
}

pub fn width(letters: &[Letter]) -> f32 {
    letters.iter().map(|(_, glyph)| glyph.advance).sum()
}

/// Of one line, in pixels.
pub fn text_width(fonts: &mut Fonts, text: &str, size: i32) -> i32 {
    printable(text).map(|letter| fonts.glyph(letter, size, Weight::Regular).advance).sum::<f32>() as i32
}

/// A rough width without the fonts, in Latin letters; a hanzi is as wide as two.
pub fn columns(text: &str) -> usize {
    text.chars().map(|letter| if letter.len_utf8() > 2 { 2 } else { 1 }).sum()
}

/// As narrow as it can be without another line, so that no word is left alone on the last.
pub fn wrap_evenly(letters: &[Letter], room: f32) -> (Vec<Range<usize>>, bool) {
    let widest = wrap(letters, room);
    let ends_a_clause =
        letters[widest.0[0].clone()].last().is_some_and(|(letter, _)| CLAUSE_ENDS.contains(*letter));
    if widest.0.len() == 1 || ends_a_clause {
        return widest;
    }
    let mut narrower = [0.6, 0.7, 0.8, 0.9].into_iter().map(|share| wrap(letters, room * share));
    narrower.find(|(lines, words_whole)| *words_whole && lines.len() <= widest.0.len()).unwrap_or(widest)
}

/// The lines of one paragraph, and whether every word fitted on a line.
fn wrap(letters: &[Letter], room: f32) -> (Vec<Range<usize>>, bool) {
    let (mut lines, mut words_whole) = (Vec::new(), true);
    let mut start = 0;
    loop {
        let rest = &letters[start..];
        let Some(overflow) = first_overflow(rest, room) else {
            lines.push(start..letters.len());
            return (lines, words_whole);
        };
        // Chinese reads best when broken after its punctuation, if that leaves a third of the line.
        let after_clause = (overflow / 3 + 1..=overflow)
            .rev()
            .find(|&i| CLAUSE_ENDS.contains(rest[i - 1].0) && may_break(rest[i - 1].0, rest[i].0));
        let is_gap = |&i: &usize| may_break(rest[i - 1].0, rest[i].0) && !ends_in_a_term(&rest[..i]);
        let cut = after_clause.or_else(|| (1..=overflow).rev().find(is_gap));
        words_whole &= cut.is_some();
        let end = start + cut.unwrap_or(overflow.max(1));
        lines.push(start..end);
        start = end + letters[end..].iter().take_while(|(letter, _)| *letter == ' ').count();
        if start == letters.len() {
            return (lines, words_whole);
        }
    }
}

/// Whether a quotation mark has just opened, as round “跳活三”.
fn ends_in_a_term(line: &[Letter]) -> bool {
    let mut latest = line.iter().rev().take(LONGEST_TERM).map(|&(letter, _)| letter);
    latest.find(|letter| "“”".contains(*letter)) == Some('“')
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

    #[test]
    fn a_quoted_term_stays_on_one_line() {
        for width in (100..200).step_by(10) {
            let page =
                first_page(&mut Fonts::new(), "中间空一格的活三叫“跳活三”", Rect::new(0, 0, width, 200), 18);
            assert!(page.lines.iter().any(|line| line.contains("“跳活三”")), "{:?}", page.lines);
        }
    }

    #[test]
    fn pages_lose_no_letter_and_overflow_nowhere() {
        let text = "Black wins here,\tby a four-three.\r\n\n黑棋在此有四三胜，白棋无法防守。 Unpronounceablylongword ".repeat(9);
        let (mut fonts, area) = (Fonts::new(), Rect::new(0, 0, 130, 80));
        let (mut start, mut shown) = (0, String::new());
        while start < text.len() {
            let page = first_page(&mut fonts, &text[start..], area, 18);
            assert!(page.lines.len() <= 3);
            for line in page.lines {
                let advances = line.chars().map(|letter| fonts.glyph(letter, 18, Weight::Regular).advance);
                assert!(advances.sum::<f32>() <= 130.0, "{line}");
                shown += &line;
            }
            start += page.length;
        }
        assert_eq!(shown.replace(' ', ""), text.replace(char::is_whitespace, ""));
    }
}
