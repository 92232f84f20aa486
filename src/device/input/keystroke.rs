//! What a real keyboard can ask for, whichever system it is on.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Keystroke {
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    #[strum(serialize = "escape", serialize = "esc")]
    Escape,
    #[strum(serialize = "enter", serialize = "return")]
    Enter,
    Backspace,
    Delete,
    /// Ctrl-Z, or Command-Z.
    #[strum(serialize = "ctrl-z", serialize = "ctrl+z")]
    Undo,
    #[strum(serialize = "ctrl-y", serialize = "ctrl+y")]
    Redo,
    #[strum(serialize = "ctrl-c", serialize = "ctrl+c")]
    Copy,
    #[strum(serialize = "ctrl-v", serialize = "ctrl+v")]
    Paste,
    #[strum(serialize = "ctrl-o", serialize = "ctrl+o")]
    Open,
    #[strum(serialize = "ctrl-s", serialize = "ctrl+s")]
    Save,
    #[strum(disabled)]
    Char(char),
}

impl Keystroke {
    /// As a script writes it: a key's name in any case, or the one character that it types.
    pub fn named(name: &str) -> Option<Self> {
        if name.eq_ignore_ascii_case("space") {
            return Some(Self::Char(' '));
        }
        name.parse().map(Self::Char).or(name.parse()).ok()
    }
}
