//! Buttons: their ids, and how they look.

use std::borrow::Cow;

use super::{View, place, theme};
use crate::i18n::Label;
use crate::ui::gfx::{Color, Rect, TextStyle, Xy};

/// A button's id, as scripts use it. Scripts outlive releases, so an id never changes.
///
/// Each screen declares its own as constants; those here belong to parts that screens share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Button(pub &'static str);

/// `buttons!("face_": 1 2)` is the array of the buttons `face_1` and `face_2`.
macro_rules! buttons {
    ($stem:literal: $($ending:tt)*) => {
        [$($crate::ui::Button(concat!($stem, stringify!($ending)))),*]
    };
}
pub(crate) use buttons;

impl Button {
    pub const BACK: Self = Self("back");
    pub const YES: Self = Self("yes");
    pub const NO: Self = Self("no");
    pub const FIRST: Self = Self("first");
    pub const PREVIOUS: Self = Self("previous");
    pub const NEXT: Self = Self("next");
    pub const LAST: Self = Self("last");

    /// Where it leads from `at`, among `0..=last`, if it is one of a stepper's.
    pub fn step(self, at: usize, last: usize) -> Option<usize> {
        match self {
            Self::FIRST => Some(0),
            Self::PREVIOUS => Some(at.saturating_sub(1)),
            Self::NEXT => Some(last.min(at + 1)),
            Self::LAST => Some(last),
            _ => None,
        }
    }

    pub fn index_in(self, buttons: &[Self]) -> Option<usize> {
        buttons.iter().position(|&button| button == self)
    }

    /// The value that this button stands for, if it is one of `options`.
    pub fn pick<T: Copy>(self, options: &[(Self, T)]) -> Option<T> {
        options.iter().find(|(button, _)| *button == self).map(|&(_, value)| value)
    }
}

/// Where a button is, in screen pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HitBox {
    pub button: Button,
    pub area: Rect,
    pub enabled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// The likely next step, or the chosen one of several.
    Accent,
    /// A row of a list in the panel.
    Card,
    /// On wood.
    Light,
    /// On wood, for what few people need.
    Faded,
    /// In the panel, for what few people need.
    Quiet,
    Disabled,
    /// A dark face would be the loudest thing there.
    DisabledOnWood,
}

impl Tone {
    pub fn enabled_if(self, enabled: bool) -> Self {
        if enabled { self } else { Self::Disabled }
    }

    pub fn on_wood(enabled: bool) -> Self {
        if enabled { Self::Light } else { Self::DisabledOnWood }
    }
}

impl View {
    pub fn button(&mut self, button: Button, area: Rect, label: impl Into<Cow<'static, str>>, tone: Tone) {
        let ink = self.button_face(button, area, tone);
        let label = label.into();
        let breaks = label.matches('\n').count() as i32;
        let size = if breaks > 0 || matches!(tone, Tone::Faded | Tone::Quiet) {
            18
        } else if area.w < 100 {
            20
        } else if area.w < 200 {
            22
        } else {
            25
        };
        // No higher than its own lines, so that a long label shrinks rather than wraps.
        let (tallest, margin) = if self.layout.has_large_text { (size + 4, 4) } else { (size, 7) };
        let height = tallest + 4 + breaks * (tallest + 6);
        self.text(
            area.inset(margin, (area.h - height) / 2),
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
            (Button::FIRST, -1, can_go_back || can_go_on),
            (Button::PREVIOUS, -1, can_go_back),
            (Button::NEXT, 1, can_go_on),
            (Button::LAST, 1, can_go_back || can_go_on),
        ];
        for (index, (button, way, enabled)) in (0..).zip(steps) {
            let area = band.column(index, 4, place::GAP);
            let ink = self.button_face(button, area, Tone::Plain.enabled_if(enabled));
            let to_the_end = matches!(button, Button::FIRST | Button::LAST);
            let tip = area.centre() + Xy::new(if to_the_end { way } else { 5 * way }, 0);
            self.chevron(tip - Xy::new(4 * way, 0), way, 9, ink);
            if to_the_end {
                self.stroke(tip + Xy::new(7 * way, -9), tip + Xy::new(7 * way, 9), 3, ink);
            }
        }
    }

    /// Which page of a list is shown. Pages count from 0, and [`Button::step`] turns them.
    pub fn page_number(&mut self, y: i32, page: usize, last: usize) {
        self.text(
            place::panel(y, 28),
            self.lang.fill(Label::PageOf, &[&(page + 1), &(last + 1)]),
            theme::CAPTION,
        );
    }

    /// An arrowhead that points left (`way` -1) or right (1), and reaches `size` up and down.
    pub fn chevron(&mut self, centre: Xy, way: i32, size: i32, ink: Color) {
        let tip = centre + Xy::new(way * size / 2, 0);
        for rise in [-size, size] {
            self.stroke(tip + Xy::new(-size * way, rise), tip, 3, ink);
        }
    }

    /// One that its screen draws by itself; returns whether the finger or the mouse is on it.
    pub fn bare_button(&mut self, button: Button, area: Rect) -> bool {
        let area = self.layout.rect(area);
        self.hit_boxes.push(HitBox { button, area, enabled: true });
        self.pressed == Some(button) || self.hover.is_some_and(|at| area.contains(at))
    }

    /// A button with nothing on it yet; returns the colour for what goes on it.
    pub fn button_face(&mut self, button: Button, area: Rect, tone: Tone) -> Color {
        let (face, ink) = match tone {
            Tone::Plain => (theme::CONTROL, theme::TEXT),
            Tone::Accent => (theme::ACCENT, theme::TEXT),
            Tone::Card => (theme::CARD, theme::TEXT),
            Tone::Light => (theme::CREAM, theme::INK),
            Tone::Faded => (theme::WOOD.mix(theme::CREAM, 100), theme::INK),
            Tone::Quiet => (theme::CARD.mix(theme::CONTROL, 128), theme::TEXT),
            Tone::Disabled => (theme::CARD, theme::FAINT),
            Tone::DisabledOnWood => (theme::WOOD.mix(theme::CREAM, 60), theme::WOOD.mix(theme::INK, 110)),
        };
        let enabled = !matches!(tone, Tone::Disabled | Tone::DisabledOnWood);
        let hit_box = HitBox { button, area: self.layout.rect(area), enabled };
        if self.pressed == Some(button) {
            self.rounded(area, theme::CORNER, theme::GOLD);
            self.rounded(area.inset(3, 3), theme::CORNER - 3, face.mix(Color::BLACK, 70));
        } else if hit_box.enabled && self.hover.is_some_and(|at| hit_box.area.contains(at)) {
            // A pale face needs much more white for the change to show.
            let light = if matches!(tone, Tone::Light | Tone::Faded) { 150 } else { 30 };
            self.rounded(area, theme::CORNER, face.mix(Color::WHITE, light));
        } else {
            self.rounded(area, theme::CORNER, face);
        }
        self.hit_boxes.push(hit_box);
        ink
    }
}
