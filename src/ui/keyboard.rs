//! An on-screen keyboard. Its layout is data: rows of keys, each with a width.

use super::{Button, Icon, Tone, View, buttons, theme};
use crate::i18n::PlayersText;
use crate::ui::gfx::{Rect, TextStyle};

const LETTER_BUTTONS: [Button; 26] = buttons!("key_": a b c d e f g h i j k l m n o p q r s t u v w x y z);
const DIGIT_BUTTONS: [Button; 10] = buttons!("key_": 0 1 2 3 4 5 6 7 8 9);
pub const CANDIDATES: [Button; 8] = buttons!("candidate_": 1 2 3 4 5 6 7 8);
/// A full row, in half keys.
const ROW_WIDTH: i32 = 20;
const GAP: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyboard {
    Pinyin,
    Letters,
    Digits,
    /// Of a machine on the network.
    Address,
    Number,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A small letter, a digit, a dot or a colon.
    Char(u8),
    Space,
    Shift,
    Erase,
    Switch(Keyboard),
}

/// Part of a row, with each key's width in half keys.
enum Keys {
    Chars(&'static str, i32),
    One(Key, i32),
    Blank(i32),
}

use Keys::{Blank, Chars, One};

const TOP_ROW: &[Keys] = &[Chars("qwertyuiop", 2)];
const HOME_ROW: &[Keys] = &[Blank(1), Chars("asdfghjkl", 2)];
const SPACE_ROW: &[Keys] = &[
    One(Key::Switch(Keyboard::Pinyin), 3),
    One(Key::Switch(Keyboard::Letters), 3),
    One(Key::Switch(Keyboard::Digits), 3),
    One(Key::Space, 11),
];

impl Keyboard {
    fn rows(self) -> [&'static [Keys]; 4] {
        match self {
            Self::Pinyin => {
                [TOP_ROW, HOME_ROW, &[Blank(3), Chars("zxcvbnm", 2), One(Key::Erase, 3)], SPACE_ROW]
            }
            Self::Letters => {
                [TOP_ROW, HOME_ROW, &[One(Key::Shift, 3), Chars("zxcvbnm", 2), One(Key::Erase, 3)], SPACE_ROW]
            }
            Self::Digits => {
                [&[Chars("12345", 4)], &[Chars("67890", 4)], &[Blank(17), One(Key::Erase, 3)], SPACE_ROW]
            }
            Self::Address => [
                &[Chars("12345", 4)],
                &[Chars("67890", 4)],
                &[Chars(".", 12), Chars(":", 4), One(Key::Erase, 4)],
                &[Blank(4), Chars("abcdef", 2)],
            ],
            Self::Number => [
                &[Blank(1), Chars("123", 6)],
                &[Blank(1), Chars("456", 6)],
                &[Blank(1), Chars("789", 6)],
                &[Blank(7), Chars("0", 6), One(Key::Erase, 6)],
            ],
        }
    }

    /// Each key, and its place within `area`.
    fn keys(self, area: Rect) -> Vec<(Key, Rect)> {
        let (mut placed, rows) = (Vec::new(), self.rows());
        let pitch = (area.h + GAP) / rows.len() as i32;
        let edge = |half_keys: i32| area.x + (area.w + GAP) * half_keys / ROW_WIDTH;
        for (y, row) in (area.y..).step_by(pitch as usize).zip(rows) {
            let mut used = 0;
            for part in row {
                let (keys, width) = match *part {
                    Chars(text, width) => (text.bytes().map(|byte| Some(Key::Char(byte))).collect(), width),
                    One(key, width) => (vec![Some(key)], width),
                    Blank(width) => (vec![None], width),
                };
                for key in keys {
                    let place = Rect::new(edge(used), y, edge(used + width) - edge(used) - GAP, pitch - GAP);
                    placed.extend(key.map(|key| (key, place)));
                    used += width;
                }
            }
        }
        placed
    }

    pub fn key_of(self, button: Button) -> Option<Key> {
        self.keys(Rect::default()).into_iter().map(|(key, _)| key).find(|key| key.button() == button)
    }
}

impl Key {
    pub fn button(self) -> Button {
        match self {
            Self::Char(digit @ b'0'..=b'9') => DIGIT_BUTTONS[usize::from(digit - b'0')],
            Self::Char(b'.') => Button("key_dot"),
            Self::Char(b':') => Button("key_colon"),
            Self::Char(letter) => LETTER_BUTTONS[usize::from(letter - b'a')],
            Self::Space => Button("space"),
            Self::Shift => Button("shift"),
            Self::Erase => Button("erase"),
            Self::Switch(Keyboard::Pinyin) => Button("pinyin"),
            Self::Switch(Keyboard::Letters) => Button("letters"),
            Self::Switch(_) => Button("digits"),
        }
    }
}

impl View {
    /// A page of the `hanzi` that pinyin may stand for. They are numbered where there are keys to pick them by.
    pub fn candidates(&mut self, band: Rect, hanzi: &[char], page: usize, is_numbered: bool) {
        let first = page * CANDIDATES.len();
        for (column, (button, hanzi)) in (0..).zip(CANDIDATES.into_iter().zip(hanzi.iter().skip(first))) {
            let area = band.column(column, 10, GAP);
            let ink = self.button_face(button, area, Tone::Light);
            self.text(area, hanzi.to_string(), TextStyle::new(34, ink).user_text());
            if is_numbered {
                let corner = Rect::new(area.x + 3, area.y + 4, 14, 16);
                self.text(corner, (column + 1).to_string(), TextStyle::new(14, ink));
            }
        }
        let has_more = first + CANDIDATES.len() < hanzi.len();
        for (column, button, way, enabled) in
            [(8, Button::PREVIOUS, -1, first > 0), (9, Button::NEXT, 1, has_more)]
        {
            let area = band.column(column, 10, GAP);
            let ink = self.button_face(button, area, Tone::Plain.enabled_if(enabled));
            self.chevron(area.centre(), way, 9, ink);
        }
    }

    pub fn keyboard(&mut self, keyboard: Keyboard, area: Rect, capitals: bool) {
        for (key, area) in keyboard.keys(area) {
            let is_on = key == Key::Switch(keyboard) || (key == Key::Shift && capitals);
            let ink = self.button_face(key.button(), area, if is_on { Tone::Light } else { Tone::Plain });
            let word = match key {
                Key::Char(byte) => {
                    let letter = char::from(if capitals { byte.to_ascii_uppercase() } else { byte });
                    self.text(area, letter.to_string(), TextStyle::new(30, ink));
                    continue;
                }
                Key::Shift | Key::Erase => {
                    self.icon(
                        area.centre(),
                        if key == Key::Shift { Icon::Shift } else { Icon::Backspace },
                        ink,
                    );
                    continue;
                }
                Key::Space => PlayersText::Space,
                Key::Switch(Keyboard::Pinyin) => PlayersText::Pinyin,
                Key::Switch(Keyboard::Letters) => PlayersText::Letters,
                Key::Switch(_) => PlayersText::Digits,
            };
            self.text(area, self.lang.say(word), theme::BUTTON.colored(ink));
        }
    }
}
