//! Putting marks and labels on points.

use super::StudyScreen;
use super::marks::draw_mark;
use super::panel::{LAST_ROW, STEPPER};
use super::writing::Subject;
use crate::i18n::{PlayersText, StudyText};
use crate::record::Mark;
use crate::rules::Point;
use crate::screens::Model;
use crate::ui::gfx::Rect;
use crate::ui::{Button, Icon, Tone, View, place, theme};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Brush {
    Mark(Mark),
    /// The first that this move does not have yet.
    Letter,
    Number,
    /// It is typed.
    Text,
}

pub const BRUSHES: [(Button, Brush); 7] = [
    (Button("triangle"), Brush::Mark(Mark::Triangle)),
    (Button("circle"), Brush::Mark(Mark::Circle)),
    (Button("square"), Brush::Mark(Mark::Square)),
    (Button("cross"), Brush::Mark(Mark::Cross)),
    (Button("letter"), Brush::Letter),
    (Button("number"), Brush::Number),
    (Button("label"), Brush::Text),
];
pub const CLEAR: Button = Button("clear");
const STATUS: Rect = place::panel(48, 100);

impl StudyScreen {
    pub(super) fn mark(&mut self, point: Point, brush: Brush, model: &Model) {
        let old = self.study.label(point).map(str::to_owned);
        match brush {
            Brush::Mark(mark) => self.study.toggle_mark(point, mark),
            Brush::Text => self.write(Subject::Label(point), StudyText::LabelText, old, model),
            _ if old.is_some() => self.study.set_label(point, ""),
            _ => self.study.set_label(point, &self.unused_label(brush)),
        }
    }

    /// After Z come a to z, and then numbers.
    fn unused_label(&self, brush: Brush) -> String {
        let used = self.study.notes().map_or(&[][..], |notes| &notes.labels);
        let letters = ('A'..='Z').chain('a'..='z').filter(|_| brush == Brush::Letter).map(String::from);
        let mut labels = letters.chain((1_u32..).map(|number| number.to_string()));
        labels.find(|label| used.iter().all(|(_, other)| other != label)).unwrap_or_default()
    }

    pub(super) fn draw_marking(&self, chosen: Brush, view: &mut View) {
        let lang = view.lang;
        self.draw_header(view);
        // The keys that save and copy work here too.
        match &self.message {
            Some(message) => view.text(STATUS, message.clone(), theme::BODY.colored(theme::GOLD)),
            None => view.text(STATUS, lang.say(StudyText::HowToMark), theme::BODY),
        }
        let cell = |index: i32| place::panel(160 + 62 * (index / 4), 56).column(index % 4, 4, place::GAP);
        for (index, (button, brush)) in (0..).zip(BRUSHES) {
            let (area, tone) = (cell(index), if brush == chosen { Tone::Light } else { Tone::Plain });
            let (sign, word) = match brush {
                Brush::Mark(mark) => {
                    let ink = view.button_face(button, area, tone);
                    draw_mark(view, view.layout.xy(area.centre()), view.layout.length(40), mark, ink);
                    continue;
                }
                Brush::Letter => ("A", StudyText::Letter),
                Brush::Number => ("1", StudyText::Digit),
                Brush::Text => ("?", StudyText::LabelText),
            };
            view.icon_button(button, area, Icon::Text(sign.into()), word, tone);
        }
        let has_any = self.study.notes().is_some_and(|notes| notes.marks.len() + notes.labels.len() > 0);
        view.icon_button(CLEAR, cell(7), Icon::Bin, StudyText::Clear, Tone::Plain.enabled_if(has_any));
        view.stepper(STEPPER, !self.study.is_at_start(), !self.study.is_at_end());
        self.draw_undo_row(view);
        view.button(Button::BACK, LAST_ROW, lang.say(PlayersText::Done), Tone::Accent);
    }
}
