//! The hand that shows what to tap. It comes in, taps twice, and then lies still.

use std::time::Duration;

use serde_json::{Value, json};

use crate::rules::Point;
use crate::screens::celebration::{Celebration, FRAMES};
use crate::ui::gfx::{Rect, Xy};
use crate::ui::{Art, Button, Picture, Shape, View};

const SIDE: i32 = 68;
/// Of the motion's frames, those in which it comes in.
const ARRIVAL: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandTarget {
    /// On a board of this size.
    Point(Point, u8),
    Button(Button),
}

#[derive(Default)]
pub struct Hand {
    target: Option<HandTarget>,
    motion: Option<Celebration>,
}

impl Hand {
    /// Moves it on, or starts its motion afresh for another target.
    pub fn follow(&mut self, target: Option<HandTarget>, now: Duration) {
        self.motion = if std::mem::replace(&mut self.target, target) == target {
            self.motion.and_then(|motion| motion.at(now))
        } else {
            target.map(|_| Celebration::new(now))
        };
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.motion.map(Celebration::next_frame_due)
    }

    /// After the buttons, which it looks for.
    pub fn draw(&self, view: &mut View) {
        let frame = self.motion.map_or(FRAMES, Celebration::frame);
        let tap = (FRAMES - ARRIVAL) / 2;
        let away = match frame - ARRIVAL {
            early @ ..0 => early * early * 3 / 4,
            late => (late % tap).min(tap - late % tap) * 2,
        };
        if let Some(tip) = self.target.and_then(|target| target.place(view)) {
            draw_at(tip + Xy::new(1, 2) * view.layout.length(away) / 2, view);
        }
    }

    /// As the mock's `state` gives it: a point, a button's id, or null.
    pub fn report(&self) -> Value {
        json!(self.target.map(|target| match target {
            HandTarget::Point(point, _) => point.to_string(),
            HandTarget::Button(button) => button.0.into(),
        }))
    }
}

impl HandTarget {
    /// In screen pixels.
    fn place(self, view: &View) -> Option<Xy> {
        let layout = view.layout;
        Some(match self {
            Self::Point(point, size) => layout.grid(size).centre(point) + Xy::new_equal(layout.length(3)),
            Self::Button(button) => {
                let area = view.hit_boxes.iter().find(|it| it.button == button)?.area;
                // At its end, clear of its word.
                Xy::new(area.right() - layout.length(20), area.bottom() - layout.length(44))
            }
        })
    }
}

/// With its fingertip on this pixel.
pub fn draw_at(tip: Xy, view: &mut View) {
    let side = view.layout.length(SIDE);
    let centre = tip - Xy::from(Picture::FINGERTIP) * side / 100;
    view.push(Rect::around(centre, side, side), Shape::Art(Art::Picture(Picture::Hand)));
}
