//! From a key's code to its meaning, by the server's own table. Dead keys are not composed.

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt as _, KeyButMask};
use x11rb::rust_connection::RustConnection;
use xkeysym::{Keysym, key};

use crate::device::input::Keystroke;
use crate::device::window::Result;

const ALT: KeyButMask = KeyButMask::MOD1;
const NUM_LOCK: KeyButMask = KeyButMask::MOD2;
const SUPER: KeyButMask = KeyButMask::MOD4;
const ALT_GR: KeyButMask = KeyButMask::MOD5;

#[derive(Debug, PartialEq, Eq)]
pub enum Meaning {
    Key(Keystroke),
    FullScreen,
}

pub struct Keymap {
    first_code: u8,
    /// A row for each code: plain, with Shift, two of a second layout, with AltGr, and with both.
    symbols: Vec<u32>,
    row_length: usize,
}

impl Keymap {
    pub fn of(server: &RustConnection) -> Result<Self> {
        let (first_code, last_code) = (server.setup().min_keycode, server.setup().max_keycode);
        let table = server.get_keyboard_mapping(first_code, last_code - first_code + 1)?.reply()?;
        Ok(Self { first_code, symbols: table.keysyms, row_length: table.keysyms_per_keycode.into() })
    }

    pub fn meaning(&self, code: u8, held: KeyButMask) -> Option<Meaning> {
        let symbol = self.symbol(code, held)?;
        if held.contains(KeyButMask::CONTROL) {
            return (symbol == key::z).then_some(Meaning::Key(Keystroke::Undo));
        } else if held.intersects(ALT | SUPER) {
            return None;
        }
        Some(Meaning::Key(match symbol {
            key::F11 => return Some(Meaning::FullScreen),
            key::BackSpace => Keystroke::Backspace,
            key::Escape => Keystroke::Escape,
            key::Return | key::KP_Enter => Keystroke::Enter,
            key::Home | key::KP_Home => Keystroke::Home,
            key::Left | key::KP_Left => Keystroke::Left,
            key::Up | key::KP_Up => Keystroke::Up,
            key::Right | key::KP_Right => Keystroke::Right,
            key::Down | key::KP_Down => Keystroke::Down,
            key::End | key::KP_End => Keystroke::End,
            _ => Keystroke::Char(letter(symbol, held)?),
        }))
    }

    fn symbol(&self, code: u8, held: KeyButMask) -> Option<u32> {
        let row =
            self.symbols.chunks(self.row_length.max(1)).nth(code.checked_sub(self.first_code)?.into())?;
        let at = |column: usize| row.get(column).copied().filter(|&symbol| symbol != 0);
        let plain = if held.contains(ALT_GR) { 4 } else { 0 };
        let is_digit = held.contains(NUM_LOCK) && matches!(at(1), Some(key::KP_0..=key::KP_9));
        let is_shifted = held.contains(KeyButMask::SHIFT) != is_digit;
        at(plain + usize::from(is_shifted)).or(at(plain))
    }
}

fn letter(symbol: u32, held: KeyButMask) -> Option<char> {
    let letter = Keysym::new(symbol).key_char().filter(|letter| !letter.is_control())?;
    match (held.contains(KeyButMask::LOCK), held.contains(KeyButMask::SHIFT)) {
        (true, false) => letter.to_uppercase().next(),
        (true, true) => letter.to_lowercase().next(),
        (false, _) => Some(letter),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn modifiers_choose_among_the_symbols_of_a_key() {
        let symbols = vec![
            key::z,
            key::Z,
            key::KP_Left,
            key::KP_4,
            Keysym::from_char('雨').raw(),
            0,
            key::scaron,
            key::Cyrillic_ya,
        ];
        let keymap = Keymap { first_code: 8, symbols, row_length: 2 };
        let nothing = KeyButMask::default();
        for (code, held, key) in [
            (8, nothing, Some(Keystroke::Char('z'))),
            (8, KeyButMask::SHIFT, Some(Keystroke::Char('Z'))),
            (8, KeyButMask::LOCK, Some(Keystroke::Char('Z'))),
            (8, KeyButMask::CONTROL | KeyButMask::LOCK, Some(Keystroke::Undo)),
            (8, KeyButMask::CONTROL | KeyButMask::SHIFT, None),
            (8, ALT, None),
            (9, nothing, Some(Keystroke::Left)),
            (9, NUM_LOCK, Some(Keystroke::Char('4'))),
            (10, KeyButMask::SHIFT, Some(Keystroke::Char('雨'))),
            (11, nothing, Some(Keystroke::Char('š'))),
            (11, KeyButMask::SHIFT, Some(Keystroke::Char('я'))),
            (12, nothing, None),
        ] {
            assert_eq!(keymap.meaning(code, held), key.map(Meaning::Key), "{code} with {held:?}");
        }
    }
}
