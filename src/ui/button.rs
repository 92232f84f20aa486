//! Buttons: their identities, and how they look.

use std::borrow::Cow;
use std::fmt;

use super::{View, theme};
use crate::game::Placement;
use crate::gfx::{Color, Rect};
use crate::i18n::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    TwoPlayers,
    Resume,
    Extras,
    Settings,
    Exit,
    Back,
    Yes,
    No,

    Size(u8),
    Start,

    Undo,
    Hint,
    Draw,
    Surrender,
    Menu,
    Again,
    ResetScore,

    Lang(Lang),
    Placement(Placement),

    Linkup,
    Reshuffle,
    Solve,
}

/// The id that scripts use. Scripts outlive releases, so an id never changes.
impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let id = match self {
            Self::Size(size) => return write!(f, "size_{size}"),
            Self::Lang(lang) => return write!(f, "lang_{}", lang.code()),
            Self::Placement(placement) => return write!(f, "place_{}", placement.name()),
            Self::TwoPlayers => "two_players",
            Self::Resume => "resume",
            Self::Settings => "settings",
            Self::Exit => "exit",
            Self::Back => "back",
            Self::Yes => "yes",
            Self::No => "no",
            Self::Start => "start",
            Self::Extras => "extras",
            Self::Linkup => "linkup",
            Self::Reshuffle => "reshuffle",
            Self::Solve => "solve",
            Self::Hint => "hint",
            Self::Undo => "undo",
            Self::Draw => "draw",
            Self::Surrender => "surrender",
            Self::Menu => "menu",
            Self::Again => "again",
            Self::ResetScore => "reset_score",
        };
        f.write_str(id)
    }
}

/// Where a button is, in screen pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub button: Button,
    pub area: Rect,
    pub enabled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// The likely next step, or the chosen one of several.
    Accent,
    /// On wood.
    Light,
    Disabled,
}

impl Tone {
    pub fn enabled_if(self, enabled: bool) -> Self {
        if enabled { self } else { Self::Disabled }
    }
}

impl View {
    pub fn button(&mut self, button: Button, area: Rect, label: impl Into<Cow<'static, str>>, tone: Tone) {
        let ink = self.button_face(button, area, tone);
        let size = if area.w < 100 {
            20
        } else if area.w < 200 {
            22
        } else {
            25
        };
        self.text(area.inset(7, 2), label, crate::gfx::TextStyle { size, color: ink, ..theme::BUTTON });
    }

    /// A button with nothing on it yet; returns the colour for what goes on it.
    pub fn button_face(&mut self, button: Button, area: Rect, tone: Tone) -> Color {
        let (face, ink) = match tone {
            Tone::Plain => (theme::CONTROL, theme::TEXT),
            Tone::Accent => (theme::ACCENT, theme::TEXT),
            Tone::Light => (theme::CREAM, theme::INK),
            Tone::Disabled => (theme::CARD, theme::FAINT),
        };
        if self.pressed == Some(button) {
            self.rounded(area, theme::CORNER, theme::GOLD);
            self.rounded(area.inset(3, 3), theme::CORNER - 3, face.mix(Color::BLACK, 70));
        } else {
            self.rounded(area, theme::CORNER, face);
        }
        self.spots.push(Spot { button, area: self.layout.rect(area), enabled: tone != Tone::Disabled });
        ink
    }
}
