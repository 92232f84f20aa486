//! Text with a caret, wrapped and scrolled within a box.

use std::ops::Range;

use crate::device::input::Keystroke;
use crate::ui::gfx::{self, Align, Fonts, Rect, TextStyle, Xy};
use crate::ui::{Layout, Shape, View, theme};

const STYLE: TextStyle = TextStyle::new(19, theme::INK).aligned(Align::Left).user_text();

pub struct TextBox {
    text: String,
    /// In bytes.
    caret: usize,
    /// What follows is as of the last [`Self::lay_out`], and in screen pixels.
    fonts: Fonts,
    area: Rect,
    size: i32,
    lines: Vec<Range<usize>>,
    first_shown: usize,
    shown: Vec<String>,
    caret_area: Rect,
}

impl TextBox {
    pub fn new(text: String) -> Self {
        Self {
            caret: text.len(),
            text,
            fonts: Fonts::new(),
            area: Rect::default(),
            size: 0,
            lines: Vec::new(),
            first_shown: 0,
            shown: Vec::new(),
            caret_area: Rect::default(),
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn insert(&mut self, text: &str) {
        self.text.insert_str(self.caret, text);
        self.caret += text.len();
    }

    /// Moves the caret, or erases beside it.
    pub fn press(&mut self, key: Keystroke) {
        let before = self.caret - self.text[..self.caret].chars().next_back().map_or(0, char::len_utf8);
        let after = self.caret + self.text[self.caret..].chars().next().map_or(0, char::len_utf8);
        let (at, pitch) = (self.caret_area.centre(), gfx::leading(self.size));
        match key {
            Keystroke::Left => self.caret = before,
            Keystroke::Right => self.caret = after,
            Keystroke::Up => self.move_to(at - Xy::new(0, pitch)),
            Keystroke::Down => self.move_to(at + Xy::new(0, pitch)),
            Keystroke::Home => self.move_to(Xy::new(self.area.x, at.y)),
            Keystroke::End => self.move_to(Xy::new(self.area.right(), at.y)),
            Keystroke::Delete => self.text.replace_range(self.caret..after, ""),
            Keystroke::Backspace => {
                self.text.replace_range(before..self.caret, "");
                self.caret = before;
            }
            _ => {}
        }
    }

    /// To the gap between letters that is nearest to a pixel. Nothing may be pending.
    pub fn move_to(&mut self, at: Xy) {
        let row = (at.y - self.area.y).div_euclid(gfx::leading(self.size).max(1));
        let row = self.first_shown.saturating_add_signed(row as isize).min(self.lines.len() - 1);
        let line = self.lines[row].clone();
        let Some(text) = self.text.get(line.clone()) else { return };
        // The end of any line but the last is the start of the next.
        let end = (row + 1 == self.lines.len()).then_some(text.len());
        let gaps = text.char_indices().map(|(gap, _)| gap).chain(end);
        let distance = |&gap: &usize| {
            (self.area.x + gfx::text_width(&mut self.fonts, &text[..gap], self.size) - at.x).abs()
        };
        self.caret = line.start + gaps.min_by_key(distance).unwrap_or(0);
    }

    /// `pending` is shown before the caret, but is not text yet.
    pub fn lay_out(&mut self, pending: &str, area: Rect, layout: &Layout) {
        (self.area, self.size) = (layout.rect(area), layout.paged_text_size(STYLE));
        let text = [&self.text[..self.caret], pending, &self.text[self.caret..]].concat();
        let (caret, pitch) = (self.caret + pending.len(), gfx::leading(self.size));
        let (mut start, mut printed) = (0, Vec::new());
        self.lines.clear();
        while start < text.len() {
            let mut page =
                gfx::first_page(&mut self.fonts, &text[start..], Rect { h: 0, ..self.area }, self.size);
            printed.append(&mut page.lines);
            self.lines.push(start..start + page.length);
            start += page.length;
        }
        if text.is_empty() || text.ends_with('\n') {
            self.lines.push(start..start);
        }

        let row = self.lines.iter().rposition(|line| line.start <= caret).unwrap_or(0);
        let rows = (self.area.h / pitch).max(1) as usize;
        let lowest = row.min(self.lines.len().saturating_sub(rows));
        self.first_shown = self.first_shown.min(lowest).max((row + 1).saturating_sub(rows));
        self.shown = printed.into_iter().skip(self.first_shown).take(rows).collect();
        let x = gfx::text_width(&mut self.fonts, &text[self.lines[row].start..caret], self.size);
        let y = (row - self.first_shown) as i32 * pitch;
        self.caret_area =
            Rect::new(self.area.x + x.min(self.area.w), self.area.y + y, layout.length(2), pitch);
    }

    pub fn draw(&self, area: Rect, view: &mut View) {
        view.lines(area, &self.shown, STYLE);
        view.push(self.caret_area, Shape::Fill(theme::ACCENT));
        view.caret = Some(self.caret_area);
    }
}
