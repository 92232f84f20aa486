//! The doctor's test pattern: named colours, a frame on the outermost pixels, and the finger.

use std::time::Duration;

use super::{Action, Context, Input, Model, Screen};
use crate::device::input::{Gesture, Phase, Touch};
use crate::i18n::{Label, Sentence};
use crate::ui::gfx::{Color, Rect, Xy};
use crate::ui::{Art, Button, Shape, Tone, View, theme};

const PATIENCE: Duration = Duration::from_secs(30);
const BARS: [(Label, u32); 4] =
    [(Label::Red, 0xff0000), (Label::Green, 0x00ff00), (Label::Blue, 0x0000ff), (Label::Grey, 0xffffff)];
const SHADES: i32 = 16;

pub struct Pattern {
    raw: Xy,
    finger: Option<Xy>,
    closes_at: Duration,
}

impl Pattern {
    pub fn new(now: Duration) -> Self {
        Self { raw: Xy::zero(), finger: None, closes_at: now + PATIENCE }
    }
}

impl Screen for Pattern {
    fn name(&self) -> &'static str {
        "pattern"
    }

    fn draw(&self, _model: &Model, view: &mut View) {
        let (lang, screen) = (view.lang, view.layout.screen);
        view.push(screen, Shape::Fill(Color::WHITE));
        view.push(screen.inset(1, 1), Shape::Fill(Color::BLACK));
        for (row, (name, rgb)) in (0..).zip(BARS) {
            let y = 40 + row * 56;
            view.text(Rect::new(30, y, 110, 48), lang.say(name), theme::BUTTON);
            for shade in 0..SHADES {
                let color = Color::hex(rgb).mix(Color::BLACK, (shade * 255 / SHADES) as u8);
                view.rounded(Rect::new(150, y, 608, 48).column(shade, SHADES, 0), 0, color);
            }
        }
        let status = self.finger.map_or_else(
            || lang.say(Sentence::TouchAnywhere).into(),
            |at| lang.fill(Sentence::FingerAt, &[&self.raw.x, &self.raw.y, &at.x, &at.y]),
        );
        view.text(Rect::new(100, 280, 600, 50), status, theme::BODY);
        view.text(
            Rect::new(100, 330, 600, 40),
            lang.fill(Sentence::LeaveAlone, &[&PATIENCE.as_secs()]),
            theme::CAPTION,
        );
        view.button(Button::BACK, Rect::new(335, 390, 130, 60), lang.say(Label::Exit), Tone::Plain);
        if let Some(at) = self.finger {
            view.push(Rect { y: at.y, h: 1, ..screen }, Shape::Fill(theme::GOLD));
            view.push(Rect { x: at.x, w: 1, ..screen }, Shape::Fill(theme::GOLD));
            view.push(Rect::around(at, 81, 81), Shape::Art(Art::Ring(theme::GOLD)));
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        self.closes_at = context.now + PATIENCE;
        match input {
            Input::Finger(Gesture::Down(at) | Gesture::Hold { at, .. }) => self.finger = Some(at),
            Input::Press(_) | Input::Tick => return Action::Close,
            _ => {}
        }
        Action::Stay
    }

    fn deadline(&self, _model: &Model) -> Option<Duration> {
        Some(self.closes_at)
    }

    fn yields_to_calibration(&self, _model: &Model) -> bool {
        false
    }

    fn on_raw_touch(&mut self, touch: Touch, _context: &mut Context<'_>) -> bool {
        if let Phase::Down(raw) | Phase::Move(raw) = touch.phase {
            self.raw = raw;
        }
        false
    }
}
