//! Any clock: two fields on the setup's second page, and the number pad that a tap on one brings up.

use crate::device::input::Keystroke;
use crate::game::TimeControl;
use crate::i18n::{ClubLabel, ClubSentence, Label, Lang, Sentence};
use crate::ui::gfx::{Align, Rect};
use crate::ui::{Button, Key, Keyboard, Tone, View, place, theme};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Minutes,
    Increment,
}

pub const FIELDS: [(Button, Field); 2] =
    [(Button("minutes"), Field::Minutes), (Button("increment"), Field::Increment)];
const CAPTION: Rect = place::panel(126, 28);
const FIELD_ROW: Rect = place::panel(158, 60);
const KEYS: Rect = Rect::new(22, 70, 452, 340);

/// The two numbers as they are typed. With no minutes they are no clock, but the increment is not lost.
pub struct ClockPad {
    minutes: u8,
    increment: u8,
    field: Field,
    /// The first digit replaces the field's number.
    is_fresh: bool,
    was_too_large: bool,
}

impl ClockPad {
    pub fn new(time: Option<TimeControl>, field: Field) -> Self {
        let TimeControl { minutes, increment } = time.unwrap_or_default();
        Self { minutes, increment, field, is_fresh: true, was_too_large: false }
    }

    pub fn time(&self) -> Option<TimeControl> {
        TimeControl::new(self.minutes, self.increment)
    }

    pub fn button_for(key: Keystroke) -> Option<Button> {
        match key {
            Keystroke::Char(digit @ '0'..='9') => Some(Key::Char(digit as u8).button()),
            Keystroke::Backspace => Some(Key::Erase.button()),
            Keystroke::Enter => Some(Button::BACK),
            _ => None,
        }
    }

    pub fn press(&mut self, button: Button) {
        let number = match self.field {
            Field::Minutes => &mut self.minutes,
            Field::Increment => &mut self.increment,
        };
        let typed = match Keyboard::Number.key_of(button) {
            Some(Key::Char(digit)) if self.is_fresh => Some(digit - b'0'),
            Some(Key::Char(digit)) => number.checked_mul(10).and_then(|tens| tens.checked_add(digit - b'0')),
            Some(Key::Erase) => Some(*number / 10),
            _ => Some(*number),
        };
        *number = typed.unwrap_or(*number);
        self.was_too_large = typed.is_none();
        let chosen = button.pick(&FIELDS);
        self.is_fresh = chosen.is_some();
        self.field = chosen.unwrap_or(self.field);
    }

    pub fn draw(&self, view: &mut View) {
        let lang = view.lang;
        let prompt = match self.field {
            Field::Minutes => ClubLabel::MinutesEach,
            Field::Increment => ClubLabel::SecondsAdded,
        };
        view.caption(32, lang.say(prompt));
        view.keyboard(Keyboard::Number, KEYS, false);
        draw_numbers(
            TimeControl { minutes: self.minutes, increment: self.increment },
            Some(self.field),
            view,
        );
        match self.time() {
            _ if self.was_too_large => {
                view.sentence(lang.fill(ClubSentence::AtMost, &[&TimeControl::MOST]), theme::WARNING)
            }
            Some(time) => view.sentence(about(time, lang), theme::TEXT),
            None => view.sentence(lang.say(ClubSentence::NeedsMinutes), theme::TEXT),
        }
    }
}

pub fn draw_fields(time: Option<TimeControl>, view: &mut View) {
    draw_numbers(time.unwrap_or_default(), None, view);
}

fn draw_numbers(time: TimeControl, chosen: Option<Field>, view: &mut View) {
    let lang = view.lang;
    let caption = if time.minutes == 0 { lang.say(Label::NoClock) } else { lang.say(ClubLabel::Clock) };
    view.text(CAPTION, caption, theme::CAPTION.aligned(Align::Left));
    for (index, (button, field)) in (0..).zip(FIELDS) {
        let label = match field {
            Field::Minutes => lang.fill(Label::Minutes, &[&time.minutes]),
            Field::Increment => lang.fill(ClubLabel::Increment, &[&time.increment]),
        };
        let tone = if chosen == Some(field) { Tone::Light } else { Tone::Plain };
        view.button(button, place::half(FIELD_ROW, index), label, tone);
    }
}

pub fn about(time: TimeControl, lang: Lang) -> String {
    match time.increment {
        0 => lang.fill(ClubSentence::AboutSuddenDeath, &[&time.minutes]),
        _ => lang.fill(Sentence::AboutClock, &[&time.minutes, &time.increment]),
    }
}
