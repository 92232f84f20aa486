//! From a key's code to its meaning, by the server's own table. Dead keys are not composed.

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt as _, KeyButMask};
use x11rb::rust_connection::RustConnection;

use crate::input::Keystroke;
use crate::platform::window::Result;

const ALT: KeyButMask = KeyButMask::MOD1;
const NUM_LOCK: KeyButMask = KeyButMask::MOD2;
const SUPER: KeyButMask = KeyButMask::MOD4;
const ALT_GR: KeyButMask = KeyButMask::MOD5;

/// A symbol from here on is a Unicode character plus this.
const UNICODE: u32 = 0x100_0000;
const KEYPAD_0: u32 = 0xffb0;
const KEYPAD_9: u32 = 0xffb9;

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
            return (symbol == u32::from('z')).then_some(Meaning::Key(Keystroke::Undo));
        } else if held.intersects(ALT | SUPER) {
            return None;
        }
        // Where there are two, the second is on the keypad.
        Some(Meaning::Key(match symbol {
            0xffc8 => return Some(Meaning::FullScreen),
            0xff08 => Keystroke::Backspace,
            0xff1b => Keystroke::Escape,
            0xff0d | 0xff8d => Keystroke::Enter,
            0xff50 | 0xff95 => Keystroke::Home,
            0xff51 | 0xff96 => Keystroke::Left,
            0xff52 | 0xff97 => Keystroke::Up,
            0xff53 | 0xff98 => Keystroke::Right,
            0xff54 | 0xff99 => Keystroke::Down,
            0xff57 | 0xff9c => Keystroke::End,
            _ => Keystroke::Char(letter(symbol, held)?),
        }))
    }

    fn symbol(&self, code: u8, held: KeyButMask) -> Option<u32> {
        let row =
            self.symbols.chunks(self.row_length.max(1)).nth(code.checked_sub(self.first_code)?.into())?;
        let at = |column: usize| row.get(column).copied().filter(|&symbol| symbol != 0);
        let plain = if held.contains(ALT_GR) { 4 } else { 0 };
        let is_digit = held.contains(NUM_LOCK) && matches!(at(1), Some(KEYPAD_0..=KEYPAD_9));
        let is_shifted = held.contains(KeyButMask::SHIFT) != is_digit;
        at(plain + usize::from(is_shifted)).or(at(plain))
    }
}

fn letter(symbol: u32, held: KeyButMask) -> Option<char> {
    let letter = match symbol {
        0x20..=0xff => char::from_u32(symbol)?,
        KEYPAD_0..=KEYPAD_9 => char::from_digit(symbol - KEYPAD_0, 10)?,
        _ => char::from_u32(symbol.checked_sub(UNICODE)?)?,
    };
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
        let symbols = vec!['z'.into(), 'Z'.into(), 0xff96, KEYPAD_0 + 4, UNICODE + u32::from('雨'), 0];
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
            (11, nothing, None),
        ] {
            assert_eq!(keymap.meaning(code, held), key.map(Meaning::Key), "{code} with {held:?}");
        }
    }
}
