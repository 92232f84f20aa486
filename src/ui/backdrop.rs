//! The wooden board: grain, lines, star points and coordinates.

use std::convert::Infallible;

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{
    Circle, Line, PrimitiveStyle, PrimitiveStyleBuilder, Rectangle, StrokeAlignment,
};

use super::{Grid, theme};
use crate::rules::Point;
use crate::ui::gfx::{Canvas, Color, Figure, Fonts, Rect, TextBlock, TextStyle, Xy};

/// Computed rather than stored: it then fits any screen.
pub fn wood(width: i32, height: i32) -> Canvas {
    const STREAK_LENGTH: i32 = 64;
    let mut rng = fastrand::Rng::with_seed(6818);
    let mut streaks = || -> Vec<i32> { (0..width).map(|_| rng.i32(-7..=7)).collect() };
    // Growth rings: broad bands that drift sideways down the plank.
    let band = |i: i32| {
        let x = i as f32 * 480.0 / height as f32;
        (2.6 * (x * 0.043).sin() + 1.8 * (x * 0.117 + 1.0).sin() + 1.4 * (x * 0.31).sin()) as i32
    };
    let bands: Vec<i32> = (0..width + 32).map(band).collect();
    let [red, green, blue] = theme::WOOD.channels().map(i32::from);

    let mut canvas = Canvas::new(width, height);
    let (mut upper, mut lower) = (Vec::new(), streaks());
    for y in 0..height {
        let along = y % STREAK_LENGTH;
        if along == 0 {
            upper = std::mem::replace(&mut lower, streaks());
        }
        let drift = (12.0 + 9.0 * (y as f32 * 4.0 / height as f32).sin()) as usize;
        let grain = upper.iter().zip(&lower).zip(&bands[drift..]);
        for (pixel, ((upper, lower), band)) in canvas.span_mut(0, y, width).iter_mut().zip(grain) {
            let tone = (upper * (STREAK_LENGTH - along) + lower * along) / STREAK_LENGTH + band;
            *pixel = Color::rgb((red + tone * 3 / 4) as u8, (green + tone) as u8, (blue + tone) as u8);
        }
    }
    canvas
}

pub fn rule(canvas: &mut Canvas, grid: Grid, fonts: &mut Fonts) -> Result<(), Infallible> {
    let (width, span) = (grid.line_width(), grid.span());
    let thin = PrimitiveStyle::with_stroke(theme::INK.mix(theme::WOOD, 50), width as u32);
    for offset in (0..=span).step_by(grid.pitch as usize) {
        // A line of even width leans to its left, so these directions lean up and left, as the marks do.
        let row = Line::new(Xy::new(0, offset), Xy::new(span, offset));
        let column = Line::new(Xy::new(offset, span), Xy::new(offset, 0));
        row.translate(grid.origin).into_styled(thin).draw(canvas)?;
        column.translate(grid.origin).into_styled(thin).draw(canvas)?;
    }
    let corner = grid.origin - Xy::new(width / 2, width / 2);
    let frame = PrimitiveStyleBuilder::new()
        .stroke_color(theme::INK)
        .stroke_width(2 * width as u32)
        .stroke_alignment(StrokeAlignment::Inside);
    Rectangle::new(corner, Size::new_equal((span + width) as u32))
        .offset(width)
        .into_styled(frame.build())
        .draw(canvas)?;

    let side = (span / 110).max(2) * 2 + width;
    let star = Circle::new(Xy::zero(), side as u32).into_styled(PrimitiveStyle::with_fill(theme::INK));
    let star = Figure::from(star).sprite();
    for point in star_points(grid.size) {
        star.draw(canvas, grid.centre(point) - Xy::new(side / 2, side / 2));
    }
    letter(canvas, grid, fonts);
    Ok(())
}

fn star_points(size: u8) -> Vec<Point> {
    let near = if size > 11 { 3 } else { 2 };
    let far = size - 1 - near;
    let corners = [(near, near), (near, far), (far, near), (far, far)].into_iter().filter(|_| size > 7);
    let middle = (size % 2 == 1).then_some((size / 2, size / 2));
    corners.chain(middle).map(|(col, row)| Point::new(col, row)).collect()
}

fn letter(canvas: &mut Canvas, grid: Grid, fonts: &mut Fonts) {
    let usual = (grid.pitch / 2).min(grid.span() / 24).max(9);
    let style = TextStyle::new(grid.large_letters.unwrap_or(usual), theme::INK);
    // Large ones have no more room, so they stand closer.
    let margin = grid.pitch / 2 + grid.large_letters.map_or(usual * 2 / 3, |size| size / 2);
    for line in 0..grid.size {
        let letter = char::from(b'A' + line).to_string();
        let number = (line + 1).to_string();
        for (text, at) in [
            (letter, grid.centre(Point::new(line, 0)) + Xy::new(0, margin)),
            (number, grid.centre(Point::new(0, line)) - Xy::new(margin + style.size / 5, 0)),
        ] {
            TextBlock::new(fonts, &text, Rect::around(at, 2 * style.size, 2 * style.size), style)
                .draw(canvas);
        }
    }
}
