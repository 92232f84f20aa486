//! The pictures on Lianliankan tiles. Each has a shape of its own, so that colour is never needed to
//! tell them apart.

use embedded_graphics::primitives::{Line, Triangle};

use crate::ui::gfx::{Color, SAMPLES, Supersampler, Xy};

/// The width of the stroke round a polygon, which rounds its corners.
const POLYGON_STROKE: i32 = 12;

/// A piece of an emblem, which spans -100 to 100 each way, with y downwards.
enum EmblemPart {
    /// Centre and radius.
    Disc(i8, i8, i8),
    /// A disc that is cut out of the parts before it.
    Hole(i8, i8, i8),
    /// Two ends and half the width.
    Bar([i8; 2], [i8; 2], i8),
    /// Its first corner must be in sight of all the others, as it is drawn as a fan of triangles.
    Polygon(&'static [[i8; 2]]),
}

use EmblemPart::{Bar, Disc, Hole, Polygon};

#[rustfmt::skip]
const EMBLEMS: [(u32, &[EmblemPart]); 16] = [
    // Heart, star, moon, drop.
    (0xd62839, &[Disc(-43, -32, 50), Disc(43, -32, 50), Polygon(&[[-76, 0], [0, -30], [76, 0], [0, 84]])]),
    (0xe88a00, &[Polygon(&[[0, 0], [0, -92], [26, -30], [93, -24], [42, 20], [57, 86], [0, 51], [-57, 86],
        [-42, 20], [-93, -24], [-26, -30], [0, -92]])]),
    (0x3b3f9e, &[Disc(4, 0, 90), Hole(48, -30, 72)]),
    (0x1789d6, &[Disc(0, 32, 62), Polygon(&[[0, -92], [48, 0], [-48, 0]])]),
    // Fir, flower, lightning, ring.
    (0x1d7a3c, &[Polygon(&[[0, -92], [54, -18], [-54, -18]]),
        Polygon(&[[28, -18], [78, 54], [-78, 54], [-28, -18]]), Bar([0, 50], [0, 82], 15)]),
    (0xe0529c, &[Disc(0, -56, 37), Disc(56, -15, 37), Disc(35, 51, 37), Disc(-35, 51, 37), Disc(-56, -15, 37),
        Hole(0, 3, 24)]),
    (0x8436c9, &[Polygon(&[[12, -20], [62, -20], [-32, 94], [-12, 20], [-62, 20], [32, -94]])]),
    (0x0b8f8a, &[Disc(0, 0, 88), Hole(0, 0, 48)]),
    // Diamond, cross, fish, note.
    (0x2456d6, &[Polygon(&[[0, -92], [70, 0], [0, 92], [-70, 0]])]),
    (0xa42d00, &[Bar([-60, -60], [60, 60], 24), Bar([-60, 60], [60, -60], 24)]),
    (0xf0602a, &[Disc(-38, 0, 56), Polygon(&[[46, -8], [90, -48], [90, 48], [46, 8], [-20, 48], [-20, -48]]),
        Hole(-54, -12, 12)]),
    (0x2b2f37, &[Disc(-28, 54, 39), Bar([-1, 50], [-1, -82], 12), Bar([2, -78], [56, -44], 16)]),
    // House, triangle, trigram, hourglass.
    (0x8a5524, &[Polygon(&[[0, -86], [90, 0], [-90, 0]]), Polygon(&[[24, 22], [62, 0], [62, 80], [24, 80]]),
        Polygon(&[[-24, 22], [-24, 80], [-62, 80], [-62, 0], [62, 0], [24, 22]])]),
    (0x6aa514, &[Polygon(&[[-86, -66], [86, -66], [0, 84]])]),
    (0x4f6478, &[Bar([-68, -60], [68, -60], 18), Bar([-68, 0], [-32, 0], 18), Bar([32, 0], [68, 0], 18),
        Bar([-68, 60], [68, 60], 18)]),
    (0x9c1f62, &[Polygon(&[[8, 0], [62, 82], [-62, 82], [-8, 0], [-62, -82], [62, -82]])]),
];

pub struct Emblem {
    pub color: Color,
    parts: &'static [EmblemPart],
}

impl Emblem {
    pub fn of_kind(kind: u8) -> Self {
        let (color, parts) = EMBLEMS[usize::from(kind) % EMBLEMS.len()];
        Self { color: Color::hex(color), parts }
    }

    /// Draws it in white. `centre` is in samples, and `unit` is the pixels to one of a part's units.
    pub fn draw(&self, target: &mut Supersampler, centre: Xy, unit: f32) {
        let samples = |units: i32| (units as f32 * unit * SAMPLES as f32).round() as i32;
        let place = |[x, y]: [i8; 2]| centre + Xy::new(samples(x.into()), samples(y.into()));
        let across = |radius: i8| samples(2 * i32::from(radius)) as u32;
        for part in self.parts {
            match *part {
                Disc(x, y, radius) => target.disc(place([x, y]), across(radius), Color::WHITE),
                Hole(x, y, radius) => target.disc(place([x, y]), across(radius), Color::CLEAR),
                Bar(from, to, half_width) => {
                    target.stroke(Line::new(place(from), place(to)), across(half_width), Color::WHITE)
                }
                Polygon(corners) => {
                    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                        let side = Line::new(place(from), place(to));
                        target.triangle(Triangle::new(place(corners[0]), side.start, side.end), Color::WHITE);
                        target.stroke(side, samples(POLYGON_STROKE) as u32, Color::WHITE);
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_emblems_have_much_the_same_outline() {
        let outline = |kind: usize| -> Vec<bool> {
            let mut target = Supersampler::new(20, 20);
            Emblem::of_kind(kind as u8).draw(&mut target, Xy::new_equal(10 * SAMPLES), 0.1);
            (0..400).map(|index| target.pixel(index % 20, index / 20).alpha() > 127).collect()
        };
        let outlines: Vec<_> = (0..EMBLEMS.len()).map(outline).collect();
        for (first, one) in outlines.iter().enumerate() {
            for (second, other) in outlines.iter().enumerate().take(first) {
                let differing = one.iter().zip(other).filter(|(a, b)| a != b).count();
                assert!(differing >= 30, "emblems {first} and {second} differ in {differing} of 400 places");
            }
        }
    }
}
