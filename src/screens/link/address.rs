//! Typing an inviter's address, for when it cannot be found.

use crate::device::input::Keystroke;
use crate::i18n::{Label, LinkLabel};
use crate::net::read_address;
use crate::ui::gfx::{Align, Rect, TextStyle};
use crate::ui::{Button, Key, Keyboard, Shape, Tone, View, theme};

const DONE: Button = Button("done");
const FIELD: Rect = Rect::new(132, 24, 536, 64);
const KEYS: Rect = Rect::new(12, 112, 776, 356);
const LONGEST: usize = 64;

#[derive(Default)]
pub struct AddressField {
    text: String,
}

pub enum Typed {
    NotYet,
    Cancelled,
    Address(String),
}

impl AddressField {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn push(&mut self, letter: char) {
        if self.text.chars().count() < LONGEST {
            self.text.push(letter);
        }
    }

    pub fn button_for(key: Keystroke) -> Option<Button> {
        match key {
            Keystroke::Enter => Some(DONE),
            Keystroke::Backspace => Some(Key::Erase.button()),
            _ => None,
        }
    }

    pub fn press(&mut self, button: Button) -> Typed {
        match (button, Keyboard::Address.key_of(button)) {
            (Button::BACK, _) => return Typed::Cancelled,
            (DONE, _) => return read_address(&self.text).map_or(Typed::NotYet, Typed::Address),
            (_, Some(Key::Char(byte))) => self.push(byte.into()),
            (_, Some(Key::Erase)) => _ = self.text.pop(),
            _ => {}
        }
        Typed::NotYet
    }

    pub fn draw(&self, view: &mut View) {
        let (lang, is_valid) = (view.lang, read_address(&self.text).is_some());
        view.push(view.layout.screen, Shape::Fill(theme::PANEL));
        view.button(Button::BACK, Rect { x: 12, w: 108, ..FIELD }, lang.say(Label::Back), Tone::Plain);
        view.button(
            DONE,
            Rect { x: 680, w: 108, ..FIELD },
            lang.say(LinkLabel::Join),
            Tone::Accent.enabled_if(is_valid),
        );
        view.rounded(FIELD, theme::CORNER, theme::CARD);
        let (text, color) = match self.text.as_str() {
            "" => (lang.say(LinkLabel::AddressExample).into(), theme::FAINT),
            text => (format!("{text}_"), theme::TEXT),
        };
        view.text(FIELD.inset(18, 12), text, TextStyle::new(30, color).user_text().aligned(Align::Left));
        view.keyboard(Keyboard::Address, KEYS, false);
    }
}
