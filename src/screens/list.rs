//! What the lists of games and of studies share: rows, pages, and the question before a deletion.

use std::ops::Range;

use crate::i18n::{Label, Phrase};
use crate::rules::Position;
use crate::ui::gfx::{Align, Rect};
use crate::ui::{Art, Button, Tone, View, buttons, place, theme};

pub const ROWS_A_PAGE: usize = 6;
const DELETE: [Button; ROWS_A_PAGE] = buttons!("delete_": 1 2 3 4 5 6);
/// Taller than a sentence, for a cause and its cure.
const STATUS: Rect = place::panel(206, 116);

#[derive(Default)]
pub struct PagedList {
    pub count: usize,
    /// From 0.
    pub page: usize,
    /// The row whose deletion is in question.
    pub doomed: Option<usize>,
}

pub enum ListEvent {
    TurnTo(usize),
    /// The question about this row was answered with yes.
    Delete(usize),
}

pub struct ListRow<'a> {
    pub button: Button,
    pub title: String,
    pub detail: String,
    /// The detail says what went wrong.
    pub is_complaint: bool,
    pub miniature: Option<&'a Position>,
    pub can_delete: bool,
}

impl PagedList {
    fn last_page(&self) -> usize {
        self.count.saturating_sub(1) / ROWS_A_PAGE
    }

    /// Of the entry in this row.
    pub fn index(&self, row: usize) -> usize {
        self.page * ROWS_A_PAGE + row
    }

    /// Or to the last, if there are fewer. Returns the entries on it.
    pub fn turn_to(&mut self, page: usize) -> Range<usize> {
        self.page = page.min(self.last_page());
        self.index(0)..self.index(ROWS_A_PAGE).min(self.count)
    }

    /// Any press ends the question.
    pub fn press(&mut self, button: Button) -> Option<ListEvent> {
        match std::mem::replace(&mut self.doomed, button.index_in(&DELETE)) {
            Some(row) if button == Button::YES => Some(ListEvent::Delete(row)),
            _ => button.step(self.page, self.last_page()).map(ListEvent::TurnTo),
        }
    }

    pub fn draw_row(&self, view: &mut View, index: usize, row: ListRow<'_>) {
        let whole = Rect::new(16, 16 + index as i32 * 76, 464, 68);
        let area = Rect { w: whole.w - if row.can_delete { 66 } else { 0 }, ..whole };
        let is_doomed = self.doomed == Some(index);
        let tone = if is_doomed { Tone::Accent } else { Tone::Light };
        let ink = view.button_face(row.button, area, tone);
        let mut left = area.x + 14;
        if let Some(position) = row.miniature {
            view.thumbnail(Rect::new(area.x + 6, area.y + 2, 64, 64), position);
            left += 66;
        }
        let line = |y, h| Rect::new(left, area.y + y, area.right() - 10 - left, h);
        view.text(line(6, 30), row.title, theme::BODY.colored(ink).aligned(Align::Left).user_text());
        let faint = if row.is_complaint && !is_doomed { theme::ACCENT } else { ink.mix(theme::WOOD, 60) };
        view.text(line(36, 26), row.detail, theme::CAPTION.colored(faint).aligned(Align::Left));
        if row.can_delete {
            let area = Rect { x: whole.right() - 58, w: 58, ..whole };
            let ink = view.button_face(DELETE[index], area, tone);
            view.art(area.centre(), 22, Art::Cross(ink));
        }
    }

    /// Returns whether there is one. It takes the whole panel.
    pub fn draw_question(&self, view: &mut View, heading: impl Phrase, detail: impl Phrase) -> bool {
        if self.doomed.is_some() {
            view.question(heading, view.lang.say(detail), [Label::Delete, Label::No]);
        }
        self.doomed.is_some()
    }

    /// A `status` that `is_news` stands out.
    pub fn draw_paging(&self, view: &mut View, status: String, is_news: bool) {
        view.page_number(104, self.page, self.last_page());
        view.text(STATUS, status, theme::BODY.colored(if is_news { theme::GOLD } else { theme::MUTED }));
        view.stepper(place::UPPER_BUTTONS, self.page > 0, self.page < self.last_page());
    }
}
