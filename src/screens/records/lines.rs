//! The question about a file whose lines can be a game each, or one game.

use super::{Records, Request};
use crate::i18n::{FileText, Label};
use crate::record::Lines;
use crate::ui::{Button, Tone, View, place, theme};

const ANSWERS: [(Button, FileText, Lines); 2] = [
    (Button("lines_games"), FileText::GameALine, Lines::Games),
    (Button("lines_one"), FileText::OneGame, Lines::One),
];

impl Records {
    /// Returns whether there is one. It takes the panel below the homework's button.
    pub(super) fn draw_lines_question(&self, view: &mut View) -> bool {
        if self.asking.is_some() {
            view.text(
                place::HEADING.union(place::SENTENCE),
                view.lang.say(FileText::AskLines),
                theme::BODY.colored(theme::GOLD),
            );
            for (index, (button, label, _)) in (0..).zip(ANSWERS) {
                view.button(
                    button,
                    place::half(place::UPPER_BUTTONS, index),
                    view.lang.say(label),
                    Tone::Light,
                );
            }
            view.button_row(place::LOWER_BUTTONS, &[(Button::BACK, Label::Back, Tone::Plain)]);
        }
        self.asking.is_some()
    }

    /// Any press ends the question. Returns whether there was one.
    pub(super) fn answer_lines_question(&mut self, pressed: Button) -> bool {
        let Some(file) = self.asking.take() else { return false };
        if let Some((.., lines)) = ANSWERS.into_iter().find(|&(button, ..)| button == pressed) {
            self.opening = Request::Open(file.read_as(lines), None).task();
        }
        true
    }
}
