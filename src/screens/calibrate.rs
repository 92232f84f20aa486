//! Touch calibration. It has no buttons, since touches may be landing anywhere.

use std::time::Duration;

use serde_json::{Value, json};

use super::{Action, Context, Input, Model, Screen};
use crate::device::input::{Calibration, Keystroke, Panel, Phase, Touch};
use crate::i18n::{Heading, Sentence};
use crate::ui::gfx::{Rect, Xy};
use crate::ui::{Art, Layout, Shape, View, theme};

/// In percent of the screen. The first three give the map, and the last two check it.
const TARGETS: [(i32, i32); 5] = [(10, 14), (90, 14), (90, 86), (10, 86), (50, 62)];
/// In design units: a fingertip's error, and less than the pitch of the finest board.
const TOLERANCE: i32 = 28;
const PATIENCE: Duration = Duration::from_secs(20);
const BOUNCE: Duration = Duration::from_millis(150);
const SHOW_SUCCESS: Duration = Duration::from_millis(1500);

pub struct Calibrate {
    /// Raw positions, one for each target that has been touched.
    samples: Vec<Xy>,
    landed: Option<Xy>,
    deaf_until: Duration,
    closes_at: Duration,
    failed: bool,
}

impl Calibrate {
    pub fn new(now: Duration) -> Self {
        Self { samples: Vec::new(), landed: None, deaf_until: now, closes_at: now + PATIENCE, failed: false }
    }

    fn target(&self, layout: &Layout) -> Option<Xy> {
        targets(layout).get(self.samples.len()).copied()
    }

    fn touch(&mut self, touch: Touch, context: &mut Context<'_>) {
        let now = context.now;
        self.closes_at = now + PATIENCE;
        match touch.phase {
            Phase::Down(raw) => self.landed = Some(raw).filter(|_| now >= self.deaf_until),
            Phase::Move(_) => {}
            Phase::Cancel => self.landed = None,
            Phase::Up => {
                self.samples.extend(self.landed.take());
                self.deaf_until = now + BOUNCE;
            }
        }
        if self.samples.len() == TARGETS.len() {
            let screen = context.layout.size();
            let panel = touch.panel.unwrap_or(Panel { x: (0, screen.x - 1), y: (0, screen.y - 1) });
            match self.checked(panel, context) {
                Some(calibration) => {
                    (context.model.settings.calibration, self.closes_at) =
                        (Some(calibration), now + SHOW_SUCCESS)
                }
                None => (self.samples, self.failed) = (Vec::new(), true),
            }
        }
    }

    fn checked(&self, panel: Panel, context: &Context<'_>) -> Option<Calibration> {
        let screen = context.layout.size();
        // The map is to the glass, so that it holds with and without `--rotate`.
        let pixels = targets(context.layout).map(|at| context.model.turned(at, screen));
        let calibration =
            Calibration::through(panel, *self.samples.first_chunk()?, *pixels.first_chunk()?, screen)?;
        let near = |(&raw, goal): (&Xy, Xy)| {
            let miss = calibration.pixel(raw, screen) - goal;
            miss.x.pow(2) + miss.y.pow(2) <= context.layout.length(TOLERANCE).pow(2)
        };
        self.samples.iter().zip(pixels).all(near).then_some(calibration)
    }
}

fn targets(layout: &Layout) -> [Xy; 5] {
    TARGETS.map(|(x, y)| Xy::new(layout.screen.w * x / 100, layout.screen.h * y / 100))
}

impl Screen for Calibrate {
    fn name(&self) -> &'static str {
        "calibrate"
    }

    fn draw(&self, _model: &Model, view: &mut View) {
        let (lang, layout) = (view.lang, view.layout);
        let band = |y, h| Rect::new(150, y, 500, h);
        view.push(layout.screen, Shape::Fill(theme::PANEL));
        let Some(target) = self.target(&layout) else {
            return view.text(
                band(210, 50),
                lang.say(Heading::Calibrated),
                theme::HEADING.colored(theme::GOLD),
            );
        };
        view.text(band(100, 50), lang.say(Heading::Calibration), theme::HEADING);
        if self.failed && self.samples.is_empty() {
            view.text(
                band(156, 56),
                lang.say(Sentence::CalibrationFailed),
                theme::BODY.colored(theme::WARNING),
            );
        } else {
            view.text(
                band(156, 56),
                lang.fill(Sentence::TouchTarget, &[&(self.samples.len() + 1), &TARGETS.len()]),
                theme::BODY,
            );
        }
        view.text(band(396, 40), lang.fill(Sentence::LeaveAlone, &[&PATIENCE.as_secs()]), theme::CAPTION);

        let color = if self.landed.is_some() { theme::MARK } else { theme::GOLD };
        let (long, thin) = (layout.length(60) | 1, layout.length(2) | 1);
        view.push(Rect::around(target, long, thin), Shape::Fill(color));
        view.push(Rect::around(target, thin, long), Shape::Fill(color));
        view.push(Rect::around(target, (long * 3 / 4) | 1, (long * 3 / 4) | 1), Shape::Art(Art::Ring(color)));
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        // A mouse cannot calibrate a panel, so its click is the way out.
        let is_click = context.model.uses_mouse && context.model.has_panel;
        if input == Input::Tick || is_click { Action::Close } else { Action::Stay }
    }

    fn on_key(&mut self, key: Keystroke, _context: &mut Context<'_>) -> Option<Action> {
        (key == Keystroke::Escape).then_some(Action::Close)
    }

    fn deadline(&self, _model: &Model) -> Option<Duration> {
        Some(self.closes_at)
    }

    fn yields_to_calibration(&self, _model: &Model) -> bool {
        false
    }

    fn on_raw_touch(&mut self, touch: Touch, context: &mut Context<'_>) -> bool {
        if self.target(context.layout).is_some() {
            self.touch(touch, context);
        }
        true
    }

    fn report(&self, _model: &Model, layout: &Layout) -> Value {
        json!({"target": self.target(layout).map(|at| [at.x, at.y])})
    }
}
