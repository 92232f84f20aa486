//! The few ways of drawing that the invented games need.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, PrimitiveStyle, Triangle};
use fastrand::Rng;

use crate::ui::gfx::{Canvas, Color, Fonts, Rect, TextBlock, TextStyle, Xy};

pub fn between(rng: &mut Rng, low: f32, high: f32) -> f32 {
    low + (high - low) * rng.f32()
}

pub fn any_color(rng: &mut Rng) -> Color {
    Color::hex(rng.u32(..1 << 24))
}

pub fn any_point(rng: &mut Rng, area: Rect) -> Xy {
    Xy::new(rng.i32(area.x..area.right()), rng.i32(area.y..area.bottom()))
}

/// `change` is given each pixel of `area`, and its place within that.
pub fn repaint(canvas: &mut Canvas, area: Rect, mut change: impl FnMut(Xy, Color) -> Color) {
    let shown = area.intersect(canvas.bounds());
    for y in shown.y..shown.bottom() {
        for (x, pixel) in (shown.x..).zip(canvas.span_mut(shown.x, y, shown.w)) {
            *pixel = change(Xy::new(x - area.x, y - area.y), *pixel);
        }
    }
}

pub fn fill(canvas: &mut Canvas, area: Rect, color: Color) {
    repaint(canvas, area, |_, _| color);
}

pub fn disc(canvas: &mut Canvas, centre: Xy, radius: i32, color: Color) {
    let circle = Circle::with_center(centre, 2 * radius as u32);
    let Ok(()) = circle.into_styled(PrimitiveStyle::with_fill(color)).draw(canvas);
}

pub fn triangle(canvas: &mut Canvas, [a, b, c]: [Xy; 3], color: Color) {
    let Ok(()) = Triangle::new(a, b, c).into_styled(PrimitiveStyle::with_fill(color)).draw(canvas);
}

pub fn write(canvas: &mut Canvas, fonts: &mut Fonts, text: &str, area: Rect, style: TextStyle) {
    TextBlock::new(fonts, text, area, style).draw(canvas);
}

/// A soft patch of colour, which fades to nothing at `radius`.
pub fn haze(canvas: &mut Canvas, centre: Xy, radius: i32, color: Color, strength: f32) {
    repaint(canvas, Rect::around(centre, 2 * radius, 2 * radius), |at, under| {
        let away = ((at.x - radius).pow(2) + (at.y - radius).pow(2)) as f32 / radius.pow(2) as f32;
        under.mix(color, ((1.0 - away).max(0.0).powi(2) * strength * 255.0) as u8)
    });
}

/// Each pixel is the mean of nine points of `source`.
pub fn resized(source: &Canvas, width: i32, height: i32) -> Canvas {
    let (mut canvas, from) = (Canvas::new(width, height), source.bounds());
    repaint(&mut canvas, Rect::new(0, 0, width, height), |at, _| {
        let mut sums = [0; 3];
        for point in 0..9 {
            let x = (6 * at.x + 2 * (point % 3) + 1) * from.w / (6 * width);
            let y = (6 * at.y + 2 * (point / 3) + 1) * from.h / (6 * height);
            let channels = source.span(x, y, 1)[0].channels();
            (0..3).for_each(|channel| sums[channel] += u32::from(channels[channel]));
        }
        let [red, green, blue] = sums.map(|sum| (sum / 9) as u8);
        Color::rgb(red, green, blue)
    });
    canvas
}

pub fn add_noise(canvas: &mut Canvas, most: i8, rng: &mut Rng) {
    repaint(canvas, canvas.bounds(), |_, pixel| {
        let [red, green, blue] =
            pixel.channels().map(|value| value.saturating_add_signed(rng.i8(-most..=most)));
        Color::rgb(red, green, blue)
    });
}
