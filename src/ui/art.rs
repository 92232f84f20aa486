//! Sprites. They are computed at the size needed, so they are sharp on any screen.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, Line, PrimitiveStyle, Triangle};

use super::{Face, Picture, SkyArt, Tile};
use crate::rules::Stone;
use crate::ui::gfx::{Color, Rgba, SAMPLES, Sprite, Supersampler, Xy, edge_cover};

/// A stone's radius, as a share of its sprite's width; the rest is room for the shadow.
const STONE_RADIUS: f32 = 0.41;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    Stone(Stone),
    /// A stone that is not played yet.
    Ghost(Stone),
    /// A circle as wide as a stone in the same box.
    Ring(Color),
    /// Warm light that fades towards the edge.
    Glow,
    Dot(Color),
    Cross(Color),
    /// With five points.
    Star(Color),
    /// A mouse's arrow, with its tip at the top left.
    Pointer,
    Face(Face),
    Picture(Picture),
    Sky(SkyArt),
    Tile(Tile),
}

impl Art {
    pub(super) fn sprite(self, width: i32, height: i32) -> Sprite {
        let side = width.min(height) as f32;
        let radius = side * STONE_RADIUS;
        let length = |x: f32, y: f32| (x * x + y * y).sqrt();
        let sprite = |shade: &dyn Fn(f32, f32) -> Rgba| Sprite::from_fn(width, height, shade);
        let stone_at = |stone, x, y, opacity: f32| {
            Rgba::new(shade(stone, x / radius, y / radius), opacity * edge_cover(length(x, y) - radius))
        };
        match self {
            Self::Stone(stone) => sprite(&|x, y| stone_at(stone, x, y, 1.0).over(shadow(x, y, radius))),
            Self::Ghost(stone) => sprite(&|x, y| stone_at(stone, x, y, 0.62)),
            Self::Ring(color) => mark(width, height, |target, centre, side| {
                let style =
                    PrimitiveStyle::with_stroke(color, (side * 0.068).max(2.2 * SAMPLES as f32) as u32);
                let ring = Circle::with_center(centre, (side * 2.0 * STONE_RADIUS) as u32);
                let Ok(()) = ring.into_styled(style).draw(target);
            }),
            Self::Glow => sprite(&|x, y| {
                let nearness = (2.0 - 4.0 * length(x, y) / side).clamp(0.0, 1.0);
                Rgba::new(Color::hex(0xfff6b0), nearness * nearness * (3.0 - 2.0 * nearness))
            }),
            Self::Dot(color) => {
                mark(width, height, |target, centre, side| target.disc(centre, side as u32, color))
            }
            Self::Cross(color) => mark(width, height, |target, centre, side| {
                let reach = (side * 0.295) as i32;
                for arm in [Xy::new(reach, reach), Xy::new(reach, -reach)] {
                    target.stroke(Line::new(centre - arm, centre + arm), (side * 0.18) as u32, color);
                }
            }),
            Self::Star(color) => {
                mark(width, height, |target, centre, side| star(target, centre, side, color))
            }
            Self::Pointer => mark(width, height, |target, _, side| arrow(target, side)),
            Self::Face(face) => face.sprite(width.min(height)),
            Self::Picture(picture) => picture.sprite(width.min(height)),
            Self::Sky(art) => art.sprite(width, height),
            Self::Tile(tile) => tile.sprite(width, height),
        }
    }
}

/// For what is finer than a figure's whole pixels. `draw` gets the centre and the side, in samples.
fn mark(width: i32, height: i32, draw: impl Fn(&mut Supersampler, Xy, f32)) -> Sprite {
    let mut target = Supersampler::new(width, height);
    let centre = target.bounding_box().center();
    draw(&mut target, centre, (width.min(height) * SAMPLES) as f32);
    target.sprite()
}

fn star(target: &mut Supersampler, centre: Xy, side: f32, color: Color) {
    // Tips and notches take turns round the middle, which is lowered so that the star looks centred.
    let corner = |index: i32| {
        let reach = side * if index % 2 == 0 { 0.52 } else { 0.25 };
        let (sin, cos) = (index as f32 * std::f32::consts::TAU / 10.0).sin_cos();
        centre + Xy::new((reach * sin) as i32, (side * 0.05 - reach * cos) as i32)
    };
    for index in 0..10 {
        target.triangle(Triangle::new(centre, corner(index), corner(index + 1)), color);
    }
}

/// White with a black edge, so that it shows on wood, stones and the panel alike.
fn arrow(target: &mut Supersampler, side: f32) {
    // In hundredths of the side: the tip, and round by the left barb, the notch and the right barb.
    let corners = [(4, 4), (4, 94), (29, 69), (66, 67)];
    let [tip, left, notch, right] = corners.map(|(x, y)| Xy::new(x, y) * side as i32 / 100);
    target.triangle(Triangle::new(tip, left, notch), Color::WHITE);
    target.triangle(Triangle::new(tip, notch, right), Color::WHITE);
    for (from, to) in [(tip, left), (left, notch), (notch, right), (right, tip)] {
        target.stroke(Line::new(from, to), (side * 0.07) as u32, Color::BLACK);
    }
}

/// A polished stone lit from the top left; `x` and `y` run from -1 to 1.
fn shade(stone: Stone, x: f32, y: f32) -> Color {
    let from_light = ((x + 0.36).powi(2) + (y + 0.42).powi(2)).sqrt();
    let fade = |reach: f32| (1.0 - from_light / reach).max(0.0);
    let mix = |under: Color, top: Color, share: f32| under.mix(top, (share * 255.0) as u8);
    match stone {
        Stone::Black => {
            let body = mix(Color::hex(0x08080a), Color::hex(0x4c4e56), fade(1.25).powi(2));
            mix(body, Color::hex(0xb4b8c2), 0.55 * fade(0.5).powi(2))
        }
        Stone::White => {
            let body = mix(Color::hex(0xfbfaf4), Color::hex(0xb9b8ae), (from_light / 1.6).powi(2).min(1.0));
            mix(body, Color::WHITE, fade(0.55))
        }
    }
}

fn shadow(x: f32, y: f32, radius: f32) -> Rgba {
    let distance = ((x / radius - 0.05).powi(2) + (y / radius - 0.1).powi(2)).sqrt();
    Rgba::new(Color::hex(0x1c0e00), 0.42 * ((1.11 - distance) / 0.2).clamp(0.0, 1.0))
}
