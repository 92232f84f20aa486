//! The record's header, as a form in the board's place.

use super::StudyScreen;
use super::writing::Subject;
use crate::game::{Outcome, WinBy};
use crate::i18n::StudyText;
use crate::learn::study::HeaderField;
use crate::rules::Stone;
use crate::screens::Model;
use crate::ui::gfx::{Align, Rect};
use crate::ui::{Button, Tone, View, theme};

/// The first has a row to itself, and the others go in pairs.
const FIELDS: [(Button, HeaderField, StudyText); 7] = [
    (Button("title"), HeaderField::Title, StudyText::Title),
    (Button("black_name"), HeaderField::Name(Stone::Black), StudyText::BlackName),
    (Button("white_name"), HeaderField::Name(Stone::White), StudyText::WhiteName),
    (Button("event"), HeaderField::Event, StudyText::Event),
    (Button("round"), HeaderField::Round, StudyText::Round),
    (Button("date"), HeaderField::Date, StudyText::Date),
    (Button("place"), HeaderField::Place, StudyText::Place),
];
const RESULTS: [(Button, Option<Outcome>, StudyText); 4] = [
    (Button("black_won"), Some(Outcome::loss(Stone::White, WinBy::Surrender)), StudyText::BlackWon),
    (Button("white_won"), Some(Outcome::loss(Stone::Black, WinBy::Surrender)), StudyText::WhiteWon),
    (Button("drawn"), Some(Outcome::AGREED), StudyText::Drawn),
    (Button("no_result"), None, StudyText::NoResult),
];

const fn row(index: i32) -> Rect {
    Rect::new(22, 40 + 92 * index, 452, 56)
}

/// However it came about.
fn is_same_result(one: Option<Outcome>, other: Option<Outcome>) -> bool {
    one.map(Outcome::winner) == other.map(Outcome::winner)
}

impl StudyScreen {
    /// Returns whether the button is the form's.
    pub(super) fn press_in_header(&mut self, pressed: Button, model: &Model) -> bool {
        if let Some((_, field, caption)) = FIELDS.into_iter().find(|field| field.0 == pressed) {
            self.write(Subject::Field(field), caption, self.study.field(field), model);
        } else if let Some((_, outcome, _)) = RESULTS.into_iter().find(|result| result.0 == pressed) {
            if !is_same_result(outcome, self.study.record().header.outcome) {
                self.study.set_result(outcome);
            }
        } else {
            return false;
        }
        true
    }

    pub(super) fn draw_header_form(&self, view: &mut View) {
        let lang = view.lang;
        view.backdrop(None);
        let style = theme::BODY.colored(theme::INK).aligned(Align::Left);
        for (index, (button, field, caption)) in (1..).zip(FIELDS) {
            let area = if index == 1 { row(0) } else { row(index / 2).column(index % 2, 2, 8) };
            view.text(Rect::new(area.x + 4, area.y - 30, area.w - 8, 28), lang.say(caption), style);
            view.button_face(button, area, Tone::Light);
            view.text(area.inset(12, 4), self.study.field(field).unwrap_or_default(), style.user_text());
        }
        view.caption(row(4).y - 30, lang.say(StudyText::Result));
        let record = self.study.record();
        for (index, (button, outcome, label)) in (0..).zip(RESULTS) {
            let is_chosen = is_same_result(outcome, record.header.outcome);
            let tone = if is_chosen { Tone::Accent } else { Tone::on_wood(record.can_be_declared()) };
            view.button(button, row(4).column(index, 4, 8), lang.say(label), tone);
        }
        self.draw_side_panel(view);
    }
}
