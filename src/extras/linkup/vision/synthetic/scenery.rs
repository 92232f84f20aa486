//! What lies behind and around an invented game's tiles.

use fastrand::Rng;

use super::paint::{any_color, any_point, disc, fill, haze, repaint, triangle, write};
use crate::ui::gfx::{Align, Canvas, Color, Fonts, Rect, TextStyle, Xy};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backdrop {
    Plain,
    Gradient,
    /// Sky, hills and grass.
    Bands,
    Clouds,
    Bubbles,
    Chequered,
    /// Stripes, dots or a mesh.
    Patterned,
    /// Sharp shapes of all sizes and colours.
    Picture,
}

impl Backdrop {
    pub fn any(rng: &mut Rng) -> Self {
        use Backdrop::*;
        rng.choice([Plain, Gradient, Bands, Clouds, Bubbles, Chequered, Patterned, Picture]).unwrap()
    }

    /// What may lie under the field alone, so that it shows only in the holes and gaps.
    pub fn any_mat(rng: &mut Rng) -> Self {
        rng.choice([Self::Gradient, Self::Chequered, Self::Patterned, Self::Picture]).unwrap()
    }

    /// Half the patterns keep step with the `pitch`, so that all holes look alike.
    pub fn draw(self, canvas: &mut Canvas, pitch: [f32; 2], rng: &mut Rng) {
        let (all, first, second) = (canvas.bounds(), any_color(rng), any_color(rng));
        let (parts, free) = (rng.i32(1..7) as f32, rng.i32(5..40) as f32);
        let [wide, high] = if rng.bool() { pitch.map(|pitch| pitch / parts) } else { [free; 2] };
        let (ink, motif) = (first.mix(second, rng.u8(60..)), rng.u8(..4));
        let mut pattern = |is_inked: &dyn Fn(f32, f32) -> bool| {
            let place = |at: Xy| is_inked(at.x as f32 / wide, at.y as f32 / high);
            repaint(canvas, all, |at, _| if place(at) { ink } else { first });
        };
        match (self, motif) {
            (Self::Chequered, _) => pattern(&|x, y| (x as i32 + y as i32) % 2 == 0),
            (Self::Patterned, 0) => pattern(&|x, y| (x + y).fract() < 0.5),
            (Self::Patterned, 1) => pattern(&|x, _| x.fract() < 0.5),
            (Self::Patterned, 2) => pattern(&|x, y| (x.fract() - 0.5).hypot(y.fract() - 0.5) < 0.25),
            (Self::Patterned, _) => pattern(&|x, y| x.fract() < 0.15 || y.fract() < 0.15),
            _ => fill(canvas, all, first),
        }
        match self {
            Self::Plain | Self::Chequered | Self::Patterned => {}
            Self::Gradient => repaint(canvas, all, |at, _| first.mix(second, (255 * at.y / all.h) as u8)),
            Self::Bands => {
                for band in 1..3 {
                    let y = all.h * band / 3 + rng.i32(-20..20);
                    fill(canvas, Rect { y, ..all }, any_color(rng));
                }
            }
            Self::Clouds => {
                for _ in 0..12 {
                    haze(canvas, any_point(rng, all), rng.i32(60..220), any_color(rng), 0.8);
                }
            }
            Self::Bubbles => {
                for _ in 0..25 {
                    disc(canvas, any_point(rng, all), rng.i32(10..90), first.mix(any_color(rng), 110));
                }
            }
            Self::Picture => {
                for size in (0..60).map(|shape| 600 / (shape + 4)) {
                    let (at, color) = (any_point(rng, all), any_color(rng));
                    let corners = [(); 3].map(|()| any_point(rng, Rect::around(at, 3 * size, 3 * size)));
                    match rng.u8(..3) {
                        0 => disc(canvas, at, size, color),
                        1 => triangle(canvas, corners, color),
                        _ => haze(canvas, at, 2 * size, color, 0.8),
                    }
                }
            }
        }
    }
}

/// Lines that repeat, on a lattice of their own.
pub fn terminal(canvas: &mut Canvas, area: Rect, fonts: &mut Fonts, rng: &mut Rng) {
    const LINES: [&str; 4] = [
        "looking for a pair of tiles",
        "found a path with two turns",
        "cleared (3, 8) and (2, 4)",
        "waiting",
    ];
    fill(canvas, area, Color::hex(0x0c0c0c));
    let size = rng.i32(13..19);
    let (across, down) = (size * 3 / 5, size * 5 / 4);
    for row in 0..area.h / down {
        let line = rng.choice(LINES).unwrap();
        for (col, letter) in (0..area.w / across).zip(line.chars()) {
            let place = Rect::new(area.x + col * across, area.y + row * down, across, down).inset(-9, -9);
            write(canvas, fonts, &letter.to_string(), place, TextStyle::new(size, Color::hex(0xcccccc)));
        }
    }
}

/// A score, and a row of equal lives.
pub fn status_bar(canvas: &mut Canvas, area: Rect, fonts: &mut Fonts, rng: &mut Rng) {
    fill(canvas, area, Color::WHITE.mix(any_color(rng), 60));
    let style = TextStyle::new(16, Color::BLACK).aligned(Align::Left);
    write(canvas, fonts, &format!("Score {}00", rng.u32(..999)), area.inset(6, 0), style);
    for life in 1..rng.i32(2..7) {
        disc(canvas, Xy::new(area.right() - 22 * life, area.centre().y), 8, Color::hex(0xd02020));
    }
}

pub fn pointer(canvas: &mut Canvas, tip: Xy) {
    triangle(canvas, [tip, tip + Xy::new(0, 17), tip + Xy::new(12, 12)], Color::WHITE);
    triangle(canvas, [tip + Xy::new(1, 3), tip + Xy::new(1, 15), tip + Xy::new(9, 11)], Color::BLACK);
}

/// One sprite over and over, each overlapping the last: regular, and yet no game.
pub fn heap(canvas: &mut Canvas, rng: &mut Rng) {
    let (pitch, tone) = (rng.i32(24..48), any_color(rng));
    let spread = Rect::around(Xy::zero(), pitch * 5 / 4, pitch * 5 / 4);
    let sprite: Vec<(Xy, i32, Color)> = (0..20)
        .map(|_| (any_point(rng, spread), rng.i32(3..pitch / 4), tone.mix(Color::WHITE, rng.u8(..))))
        .collect();
    let (rows, slope) = (rng.i32(4..7), rng.i32(0..2));
    for row in 0..rows {
        let indent = slope * (rows - 1 - row);
        for col in indent..2 * rows - indent {
            for &(at, radius, color) in &sprite {
                disc(canvas, at + Xy::new(col + 2, row + 2) * pitch, radius, color);
            }
        }
    }
}
