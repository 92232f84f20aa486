//! Lianliankan tiles. Each kind has a shape of its own, so that colour is never needed to tell them apart.

use crate::gfx::{Color, Rgba, Sprite, edge_cover};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    /// From 0; there are sixteen emblems.
    pub kind: u8,
    /// Chosen by the player.
    pub lit: bool,
}

/// A piece of an emblem, which spans -100 to 100 each way, with y downwards.
enum Part {
    /// Centre and radius.
    Disc(i8, i8, i8),
    /// A disc that is cut out of the parts before it.
    Hole(i8, i8, i8),
    /// Two ends and half the width.
    Bar([i8; 2], [i8; 2], i8),
    Polygon(&'static [[i8; 2]]),
}

use Part::{Bar, Disc, Hole, Polygon};

#[rustfmt::skip]
const EMBLEMS: [(u32, &[Part]); 16] = [
    // Heart, star, moon, drop.
    (0xd62839, &[Disc(-43, -32, 50), Disc(43, -32, 50), Polygon(&[[-76, 0], [0, -30], [76, 0], [0, 84]])]),
    (0xe88a00, &[Polygon(&[[0, -92], [26, -30], [93, -24], [42, 20], [57, 86], [0, 51], [-57, 86], [-42, 20],
        [-93, -24], [-26, -30]])]),
    (0x3b3f9e, &[Disc(4, 0, 90), Hole(48, -30, 72)]),
    (0x1789d6, &[Disc(0, 32, 62), Polygon(&[[0, -92], [48, 0], [-48, 0]])]),
    // Fir, flower, lightning, ring.
    (0x1d7a3c, &[Polygon(&[[0, -92], [54, -18], [28, -18], [78, 54], [-78, 54], [-28, -18], [-54, -18]]),
        Bar([0, 50], [0, 82], 15)]),
    (0xe0529c, &[Disc(0, -56, 37), Disc(56, -15, 37), Disc(35, 51, 37), Disc(-35, 51, 37), Disc(-56, -15, 37),
        Hole(0, 3, 24)]),
    (0x8436c9, &[Polygon(&[[32, -94], [12, -20], [62, -20], [-32, 94], [-12, 20], [-62, 20]])]),
    (0x0b8f8a, &[Disc(0, 0, 88), Hole(0, 0, 48)]),
    // Diamond, cross, fish, note.
    (0x2456d6, &[Polygon(&[[0, -92], [70, 0], [0, 92], [-70, 0]])]),
    (0xa42d00, &[Bar([-60, -60], [60, 60], 24), Bar([-60, 60], [60, -60], 24)]),
    (0xf0602a, &[Disc(-38, 0, 56), Polygon(&[[-20, -48], [46, -8], [90, -48], [90, 48], [46, 8], [-20, 48]]),
        Hole(-54, -12, 12)]),
    (0x2b2f37, &[Disc(-28, 54, 39), Bar([-1, 50], [-1, -82], 12), Bar([2, -78], [56, -44], 16)]),
    // House, triangle, trigram, hourglass.
    (0x8a5524, &[Polygon(&[[0, -86], [90, 0], [62, 0], [62, 80], [24, 80], [24, 22], [-24, 22], [-24, 80],
        [-62, 80], [-62, 0], [-90, 0]])]),
    (0x6aa514, &[Polygon(&[[-86, -66], [86, -66], [0, 84]])]),
    (0x4f6478, &[Bar([-68, -60], [68, -60], 18), Bar([-68, 0], [-32, 0], 18), Bar([32, 0], [68, 0], 18),
        Bar([-68, 60], [68, 60], 18)]),
    (0x9c1f62, &[Polygon(&[[-62, -82], [62, -82], [8, 0], [62, 82], [-62, 82], [-8, 0]])]),
];

impl Tile {
    pub(super) fn sprite(self, width: i32, height: i32) -> Sprite {
        let side = width.min(height) as f32;
        let (color, parts) = EMBLEMS[usize::from(self.kind) % EMBLEMS.len()];
        let (top, bottom, rim) =
            if self.lit { (0xffeeb0, 0xffd066, 0xa42d00) } else { (0xfffdf6, 0xf3e9d2, 0xb79b6a) };
        let (thickness, border) = (side * 0.06, if self.lit { side * 0.045 } else { 0.6 });
        let (half, corner) = (side * 0.465, side * 0.14);
        let slab = move |x: f32, y: f32| {
            let (x, y) = (x.abs() - half + corner, y.abs() - half + thickness / 2.0 + corner);
            length(x.max(0.0), y.max(0.0)) + x.max(y).min(0.0) - corner
        };
        let unit = side * 0.0031;
        Sprite::from_fn(width, height, &|x, y| {
            let face_y = y + thickness * 0.7;
            let fall = (128.0 + 255.0 * face_y / side) as u8;
            let face = Rgba::new(
                Color::hex(top).mix(Color::hex(bottom), fall),
                edge_cover(slab(x, face_y) + border),
            );
            let body = slab(x, face_y).min(slab(x, face_y - thickness));
            let shadow = (0.5 - slab(x, face_y - thickness * 1.3) / (side * 0.04)).clamp(0.0, 1.0);
            let blank = face
                .over(Rgba::new(Color::hex(rim), edge_cover(body)))
                .over(Rgba::new(Color::hex(0x1c0e00), 0.4 * shadow));
            if x.abs().max(face_y.abs()) > 106.0 * unit {
                return blank;
            }
            let ink = Color::hex(color).mix(Color::WHITE, 60u8.saturating_sub(fall / 3));
            Rgba::new(ink, edge_cover(distance(parts, x / unit, face_y / unit) * unit)).over(blank)
        })
    }
}

fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

/// From the emblem's edge; negative inside.
fn distance(parts: &[Part], x: f32, y: f32) -> f32 {
    let from_circle = |cx: i8, cy: i8, r: i8| length(x - f32::from(cx), y - f32::from(cy)) - f32::from(r);
    parts.iter().fold(f32::MAX, |so_far, part| match *part {
        Disc(cx, cy, radius) => so_far.min(from_circle(cx, cy, radius)),
        Hole(cx, cy, radius) => so_far.max(-from_circle(cx, cy, radius)),
        Bar(from, to, half_width) => so_far.min(from_segment(from, to, x, y) - f32::from(half_width)),
        // Grown a little, which rounds its corners.
        Polygon(corners) => so_far.min(from_polygon(corners, x, y) - 6.0),
    })
}

fn from_segment(from: [i8; 2], to: [i8; 2], x: f32, y: f32) -> f32 {
    let ([ax, ay], [bx, by]) = (from.map(f32::from), to.map(f32::from));
    let (dx, dy, x, y) = (bx - ax, by - ay, x - ax, y - ay);
    let along = ((x * dx + y * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
    length(x - along * dx, y - along * dy)
}

fn from_polygon(corners: &[[i8; 2]], x: f32, y: f32) -> f32 {
    let (mut nearest, mut inside) = (f32::MAX, false);
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        nearest = nearest.min(from_segment(from, to, x, y));
        let ([ax, ay], [bx, by]) = (from.map(f32::from), to.map(f32::from));
        inside ^= (ay > y) != (by > y) && x < ax + (y - ay) * (bx - ax) / (by - ay);
    }
    if inside { -nearest } else { nearest }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_emblems_have_much_the_same_outline() {
        let outline = |parts| -> Vec<bool> {
            let place = |step: i32| (step * 10 - 95) as f32;
            (0..400).map(|index| distance(parts, place(index % 20), place(index / 20)) < 0.0).collect()
        };
        let outlines = EMBLEMS.map(|(_, parts)| outline(parts));
        for (first, one) in outlines.iter().enumerate() {
            for (second, other) in outlines.iter().enumerate().take(first) {
                let differing = one.iter().zip(other).filter(|(a, b)| a != b).count();
                assert!(differing >= 30, "emblems {first} and {second} differ in {differing} of 400 places");
            }
        }
    }
}
