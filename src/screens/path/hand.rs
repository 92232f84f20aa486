//! The hand that shows what to tap. It comes in, taps twice, and then lies still.

use std::time::Duration;

use serde_json::{Value, json};

use crate::rules::{Board, Point};
use crate::screens::celebration::{Celebration, FRAMES};
use crate::ui::gfx::{Rect, Xy};
use crate::ui::{Art, Button, Picture, Shape, View};

const SIDE: i32 = 68;
/// Of the motion's frames, those in which it comes in.
const ARRIVAL: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandTarget {
    Point { point: Point, board_size: u8, is_from_the_side: bool },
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
        let Some(tip) = self.target.and_then(|target| target.place(view)) else { return };
        let (picture, way_out) = match self.target {
            Some(HandTarget::Point { is_from_the_side: true, .. }) => (Picture::SideHand, Xy::new(2, 1)),
            _ => (Picture::Hand, Xy::new(1, 2)),
        };
        draw_at(tip + way_out * view.layout.length(away) / 2, picture, view);
    }

    /// As the mock's `state` gives it: a point, a button's id, or null.
    pub fn report(&self) -> Value {
        json!(self.target.map(|target| match target {
            HandTarget::Point { point, .. } => point.to_string(),
            HandTarget::Button(button) => button.0.into(),
        }))
    }
}

impl HandTarget {
    /// It comes from below, unless that would hide a stone and from the right would not.
    pub fn on_board(point: Point, board: &Board) -> Self {
        let has_stone = |way| board.step(point, way, 1).is_some_and(|next| board.at(next).is_some());
        let is_from_the_side = has_stone((0, -1)) && !has_stone((1, 0));
        Self::Point { point, board_size: board.size(), is_from_the_side }
    }

    /// In screen pixels.
    fn place(self, view: &View) -> Option<Xy> {
        let layout = view.layout;
        Some(match self {
            Self::Point { point, board_size, .. } => {
                layout.grid(board_size).centre(point) + Xy::new_equal(layout.length(3))
            }
            Self::Button(button) => {
                let area = view.hit_boxes.iter().find(|it| it.button == button)?.area;
                // At its end, clear of its word.
                Xy::new(area.right() - layout.length(20), area.bottom() - layout.length(44))
            }
        })
    }
}

/// With its fingertip on this pixel.
pub fn draw_at(tip: Xy, hand: Picture, view: &mut View) {
    let side = view.layout.length(SIDE);
    let (x, y) = Picture::FINGERTIP;
    let fingertip = if hand == Picture::SideHand { Xy::new(y, x) } else { Xy::new(x, y) };
    let centre = tip - fingertip * side / 100;
    view.push(Rect::around(centre, side, side), Shape::Art(Art::Picture(hand)));
}
