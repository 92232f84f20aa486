//! The 6,763 hanzi of GB2312, as polygons: any size can be drawn, and nothing needs unpacking.
//!
//! `scripts/trace-hanzi.py` writes the file. It starts with a byte for each code point of
//! [`CODES`]: the number of steps in its glyph, or 0. The glyphs follow in that order. A step is
//! two signed bytes, right and up, in 64ths of an em. A contour's first step starts at the pen,
//! and a step of (0, 0) closes it.

use std::ops::RangeInclusive;

use ab_glyph::{Outline, OutlineCurve, Point, Rect, point};

const FILE: &[u8] = include_bytes!("../../../assets/fonts/hanzi.bin");
const CODES: RangeInclusive<usize> = 0x4e00..=0x9fa0;
pub const UNITS_PER_EM: f32 = 64.0;

pub fn outline(letter: char) -> Option<Outline> {
    let mut curves = Vec::new();
    // ab_glyph wants the top left in `min`, with y going up.
    let mut bounds = Rect { min: point(f32::MAX, f32::MIN), max: point(f32::MIN, f32::MAX) };
    for contour in steps(letter)?.split(|&step| step == [0, 0]) {
        let corners = corners(contour);
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            curves.push(OutlineCurve::Line(from, to));
            bounds.min = point(bounds.min.x.min(to.x), bounds.min.y.max(to.y));
            bounds.max = point(bounds.max.x.max(to.x), bounds.max.y.min(to.y));
        }
    }
    Some(Outline { bounds, curves })
}

fn steps(letter: char) -> Option<&'static [[u8; 2]]> {
    let (step_counts, glyphs) = FILE.split_at(CODES.end() - CODES.start() + 1);
    let index = (letter as usize).checked_sub(*CODES.start())?;
    let count = *step_counts.get(index).filter(|&&count| count > 0)?;
    let first: usize = step_counts[..index].iter().map(|&count| usize::from(count)).sum();
    Some(&glyphs.as_chunks().0[first..][..usize::from(count)])
}

fn corners(contour: &[[u8; 2]]) -> Vec<Point> {
    let mut corner = point(0.0, 0.0);
    let mut corners = Vec::with_capacity(contour.len());
    for &[right, up] in contour {
        corner += point(f32::from(right as i8), f32::from(up as i8));
        corners.push(corner);
    }
    corners
}
