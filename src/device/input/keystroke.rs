//! What a real keyboard can ask for, whichever system it is on.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keystroke {
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    Escape,
    Enter,
    Backspace,
    /// Ctrl-Z, or Command-Z.
    Undo,
    Char(char),
}

impl Keystroke {
    /// Whether a held key goes on acting. There is no redo, so a held undo must not unwind a game.
    #[cfg(not(target_arch = "arm"))]
    pub fn may_repeat(self) -> bool {
        self != Self::Undo
    }

    /// As a script writes it: a key's name in any case, or the one character that it types.
    pub fn named(name: &str) -> Option<Self> {
        if let Ok(letter) = name.parse() {
            return Some(Self::Char(letter));
        }
        Some(match name.to_ascii_lowercase().as_str() {
            "left" => Self::Left,
            "right" => Self::Right,
            "up" => Self::Up,
            "down" => Self::Down,
            "home" => Self::Home,
            "end" => Self::End,
            "escape" | "esc" => Self::Escape,
            "enter" | "return" => Self::Enter,
            "backspace" => Self::Backspace,
            "ctrl-z" | "ctrl+z" => Self::Undo,
            "space" => Self::Char(' '),
            _ => return None,
        })
    }
}
