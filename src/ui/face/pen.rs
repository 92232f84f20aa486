//! The few shapes that faces are made of. A face spans -100 to 100 each way, with y downwards.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{
    Circle, Line, PrimitiveStyle, PrimitiveStyleBuilder, RoundedRectangle, StrokeAlignment, Triangle,
};

use crate::ui::gfx::{Color, Rect, SAMPLES, Sprite, Supersampler, Xy};

/// The straight pieces of a curve.
const CURVE_STEPS: i32 = 6;

type At = [i32; 2];

pub struct Pen {
    target: Supersampler,
    /// The face's width, in samples.
    side: i32,
    /// -1 while it draws a mirror image.
    hand: i32,
}

impl Pen {
    /// `side` is in pixels.
    pub fn new(side: i32) -> Self {
        Self { target: Supersampler::new(side, side), side: side * SAMPLES, hand: 1 }
    }

    fn length(&self, units: i32) -> u32 {
        (units * self.side / 200) as u32
    }

    fn place(&self, [x, y]: At) -> Xy {
        Xy::new(x * self.hand + 100, y + 100) * self.side / 200
    }

    /// Draws on the right, and again on the left.
    pub fn mirrored(&mut self, draw: impl Fn(&mut Self)) {
        for hand in [-1, 1] {
            self.hand = hand;
            draw(self);
        }
    }

    pub fn fill(&mut self, color: Color) {
        let Ok(()) = self.target.clear(color);
    }

    pub fn disc(&mut self, centre: At, radius: i32, color: Color) {
        self.target.disc(self.place(centre), self.length(2 * radius), color);
    }

    pub fn ring(&mut self, centre: At, radius: i32, width: i32, color: Color) {
        let circle = Circle::with_center(self.place(centre), self.length(2 * radius));
        let Ok(()) =
            circle.into_styled(PrimitiveStyle::with_stroke(color, self.length(width))).draw(&mut self.target);
    }

    /// The part of a disc from height `top` to height `bottom`.
    pub fn slice(&mut self, centre: At, radius: i32, [top, bottom]: [i32; 2], color: Color) {
        let (top, bottom) = (self.place([0, top]).y, self.place([0, bottom]).y);
        let circle = Circle::with_center(self.place(centre), self.length(2 * radius));
        let band = Rect::new(0, top, self.side, bottom - top).into();
        let Ok(()) =
            circle.into_styled(PrimitiveStyle::with_fill(color)).draw(&mut self.target.clipped(&band));
    }

    /// A rectangle with round corners.
    pub fn block(&mut self, centre: At, [width, height]: [i32; 2], corner: i32, color: Color) {
        let area = Rect::around(self.place(centre), self.length(width) as i32, self.length(height) as i32);
        let outline = RoundedRectangle::with_equal_corners(area.into(), Size::new_equal(self.length(corner)));
        let Ok(()) = outline.into_styled(PrimitiveStyle::with_fill(color)).draw(&mut self.target);
    }

    pub fn triangle(&mut self, corners: [At; 3], color: Color) {
        self.target.triangle(Triangle { vertices: corners.map(|corner| self.place(corner)) }, color);
    }

    pub fn line(&mut self, from: At, to: At, width: i32, color: Color) {
        self.target.stroke(Line::new(self.place(from), self.place(to)), self.length(width), color);
    }

    /// A quadratic Bézier curve, which the middle point pulls towards itself.
    pub fn curve(&mut self, points: [At; 3], width: i32, color: Color) {
        let [from, pull, to] = points.map(|point| self.place(point));
        let along = |done: i32| {
            let left = CURVE_STEPS - done;
            (from * left * left + pull * 2 * left * done + to * done * done) / (CURVE_STEPS * CURVE_STEPS)
        };
        for step in 0..CURVE_STEPS {
            self.target.stroke(Line::new(along(step), along(step + 1)), self.length(width), color);
        }
    }

    /// Cuts the picture round.
    pub fn finish(mut self) -> Sprite {
        let corners = PrimitiveStyleBuilder::new()
            .stroke_color(Color::CLEAR)
            .stroke_width(self.side as u32 / 4)
            .stroke_alignment(StrokeAlignment::Outside);
        let rim = Circle::new(Xy::zero(), self.side as u32);
        let Ok(()) = rim.into_styled(corners.build()).draw(&mut self.target);
        self.target.sprite()
    }
}
