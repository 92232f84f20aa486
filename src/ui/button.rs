//! Buttons: their identities, and how they look.

use std::borrow::Cow;
use std::fmt;

use super::{View, place, theme};
use crate::game::Placement;
use crate::gfx::{Color, Rect, TextStyle, Xy};
use crate::i18n::{Label, Lang};
use crate::rules::{Rule, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    TwoPlayers,
    Computer,
    Resume,
    Records,
    Extras,
    Settings,
    Exit,
    Back,
    Yes,
    No,

    Size(u8),
    Rule(Rule),
    Level(u8),
    Colour(Stone),
    Match,
    Clock,
    Swap2,
    Start,

    Undo,
    Hint,
    Draw,
    Surrender,
    Menu,
    Again,
    ResetScore,
    PlaceTwo,
    Review,

    First,
    Previous,
    Next,
    Last,
    LosingMove,
    WinningLine,
    PlayFromHere,

    /// A row of the list, from 0.
    Record(usize),
    Delete(usize),
    Export,

    Lang(Lang),
    Placement(Placement),
    Warnings(bool),
    Screensaver(Option<u8>),
    Calibrate,

    Meteors,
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
            Self::Rule(rule) => return write!(f, "rule_{}", rule.name()),
            Self::Level(level) => return write!(f, "level_{level}"),
            Self::Record(row) => return write!(f, "record_{}", row + 1),
            Self::Delete(row) => return write!(f, "delete_{}", row + 1),
            Self::Screensaver(Some(minutes)) => return write!(f, "screensaver_{minutes}"),
            Self::Screensaver(None) => "screensaver_off",
            Self::Warnings(true) => "warnings_on",
            Self::Warnings(false) => "warnings_off",
            Self::Colour(stone) => stone.name(),
            Self::Computer => "computer",
            Self::Records => "records",
            Self::Match => "match",
            Self::Clock => "clock",
            Self::Swap2 => "swap2",
            Self::PlaceTwo => "place_two",
            Self::Review => "review",
            Self::First => "first",
            Self::Previous => "previous",
            Self::Next => "next",
            Self::Last => "last",
            Self::LosingMove => "losing_move",
            Self::WinningLine => "winning_line",
            Self::PlayFromHere => "play_from_here",
            Self::Export => "export",
            Self::Calibrate => "calibrate",
            Self::Meteors => "meteors",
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
        // One line high, so that a long label shrinks rather than wraps.
        self.text(
            area.inset(7, (area.h - size - 4) / 2),
            label,
            TextStyle { size, color: ink, ..theme::BUTTON },
        );
    }

    /// Buttons of equal width across a band.
    pub fn button_row(&mut self, band: Rect, buttons: &[(Button, Label, Tone)]) {
        for (index, &(button, label, tone)) in (0..).zip(buttons) {
            self.button(
                button,
                band.column(index, buttons.len() as i32, place::GAP),
                self.lang.say(label),
                tone,
            );
        }
    }

    /// First, previous, next and last.
    pub fn stepper(&mut self, band: Rect, can_go_back: bool, can_go_on: bool) {
        let steps = [
            (Button::First, -1, can_go_back || can_go_on),
            (Button::Previous, -1, can_go_back),
            (Button::Next, 1, can_go_on),
            (Button::Last, 1, can_go_back || can_go_on),
        ];
        for (index, (button, way, enabled)) in (0..).zip(steps) {
            let area = band.column(index, 4, place::GAP);
            let ink = self.button_face(button, area, Tone::Plain.enabled_if(enabled));
            let to_the_end = matches!(button, Button::First | Button::Last);
            let tip = area.centre() + Xy::new(if to_the_end { way } else { 5 * way }, 0);
            for rise in [-9, 9] {
                self.stroke(tip + Xy::new(-9 * way, rise), tip, 3, ink);
            }
            if to_the_end {
                self.stroke(tip + Xy::new(7 * way, -9), tip + Xy::new(7 * way, 9), 3, ink);
            }
        }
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
