//! The meteor shower, which is also the screensaver.

use std::time::Duration;

use serde_json::{Value, json};

use super::{Action, Context, Input, Model, Screen};
use crate::device::input::{Gesture, Keystroke};
use crate::extras::meteors::{COLUMNS, GROUND_ROWS, Meteor, ROWS, Shower, TICK, TICKS_A_STEP};
use crate::ui::gfx::{Color, Rect, TextStyle, Xy};
use crate::ui::{Art, Layout, Shape, SkyArt, View};

const COLOURS: [Color; 3] = [Color::hex(0xff6a4d), Color::hex(0xffcf5a), Color::hex(0x5fd8ff)];
const SKY_BANDS: i32 = 24;
const STARS: usize = 60;
/// A slow machine skips at most this many frames to keep the pace.
const MOST_TICKS_AT_ONCE: u32 = 4;

pub struct Meteors {
    shower: Shower,
    /// Where each landed, and how many frames ago.
    sparks: Vec<(Meteor, u8)>,
    next_tick: Duration,
    repeats: bool,
}

impl Meteors {
    pub fn new(context: &mut Context<'_>, repeats: bool) -> Self {
        Self {
            shower: Shower::new(context.model.rng.u64(..)),
            sparks: Vec::new(),
            next_tick: context.now + TICK,
            repeats,
        }
    }

    fn tick(&mut self) {
        self.sparks.retain_mut(|(_, age)| {
            *age += 1;
            *age < SkyArt::SPARK_FRAMES
        });
        self.sparks.extend(self.shower.tick().into_iter().map(|meteor| (meteor, 0)));
    }
}

impl Screen for Meteors {
    fn name(&self) -> &'static str {
        "meteors"
    }

    fn draw(&self, _model: &Model, view: &mut View) {
        let screen = view.layout.screen;
        let left = |column: u8| screen.w * i32::from(column) / i32::from(COLUMNS);
        let (cell_w, cell_h) = (left(1), screen.h / i32::from(ROWS));
        let top = screen.h - cell_h * i32::from(ROWS);
        let centre = |meteor: &Meteor| {
            Xy::new(
                left(meteor.column) + cell_w / 2,
                top + cell_h / 2 + cell_h * i32::from(meteor.depth) / i32::from(TICKS_A_STEP),
            )
        };

        draw_sky(view, screen.h - cell_h * i32::from(GROUND_ROWS));
        for column in (0..COLUMNS).filter(|&column| self.shower.ground(column) > 0) {
            let blocks = self.shower.ground(column);
            let height = cell_h * i32::from(blocks);
            let area = Rect::new(left(column), screen.h - height, left(column + 1) - left(column), height);
            view.push(area, Shape::Art(Art::Sky(SkyArt::Ground(blocks))));
        }
        for meteor in self.shower.meteors() {
            let (at, color) = (centre(meteor), COLOURS[usize::from(meteor.colour)]);
            let (width, length) = (cell_w * 2, cell_h * (2 + i32::from(meteor.speed)));
            view.push(
                Rect::new(at.x - cell_w, at.y + cell_w - length, width, length),
                Shape::Art(Art::Sky(SkyArt::Trail(color))),
            );
            let style = TextStyle::new(cell_h.min(width) * 4 / 5, color.mix(Color::WHITE, 170)).bold();
            view.push(Rect::around(at, width, cell_h), Shape::Text(meteor.letter.to_string().into(), style));
        }
        for (meteor, age) in &self.sparks {
            let art = SkyArt::Spark { color: COLOURS[usize::from(meteor.colour)], age: *age };
            view.push(Rect::around(centre(meteor), cell_w * 6, cell_w * 6), Shape::Art(Art::Sky(art)));
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        match input {
            Input::Finger(Gesture::Down(_)) => return Action::Close,
            Input::Tick => {
                self.next_tick = self.next_tick.max(context.now.saturating_sub(TICK * MOST_TICKS_AT_ONCE));
                while self.next_tick <= context.now {
                    self.tick();
                    self.next_tick += TICK;
                }
            }
            _ => {}
        }
        if self.shower.is_over() && self.sparks.is_empty() {
            if !self.repeats {
                return Action::Close;
            }
            *self = Self::new(context, true);
        }
        Action::Stay
    }

    fn on_key(&mut self, _key: Keystroke, _context: &mut Context<'_>) -> Option<Action> {
        Some(Action::Close)
    }

    fn deadline(&self, _model: &Model) -> Option<Duration> {
        Some(self.next_tick)
    }

    fn is_screensaver(&self) -> bool {
        self.repeats
    }

    fn report(&self, _model: &Model, _layout: &Layout) -> Value {
        let ground: u32 = (0..COLUMNS).map(|column| u32::from(self.shower.ground(column))).sum();
        json!({"meteors": self.shower.meteors().len(), "ground": ground})
    }
}

fn draw_sky(view: &mut View, horizon: i32) {
    let screen = view.layout.screen;
    for band in 0..SKY_BANDS {
        let (y, bottom) = (screen.h * band / SKY_BANDS, screen.h * (band + 1) / SKY_BANDS);
        let color = Color::hex(0x04050e).mix(Color::hex(0x1d1c3c), (band * 255 / SKY_BANDS) as u8);
        view.push(Rect { y, h: bottom - y, ..screen }, Shape::Fill(color));
    }
    let mut rng = fastrand::Rng::with_seed(24);
    for _ in 0..STARS {
        let side = view.layout.length(rng.i32(2..=3));
        let color = Color::hex([0x5a6288, 0x8890b8, 0xc8cce8][usize::from(rng.u8(..3))]);
        view.push(
            Rect::new(rng.i32(0..screen.w), rng.i32(0..horizon), side, side),
            Shape::Art(Art::Dot(color)),
        );
    }
}
