//! Hanzi for users' text, as polygons: any size can be drawn, and nothing needs unpacking.
//!
//! `scripts/trace-hanzi.py` writes the file. It starts with a byte for each code point of
//! [`BLOCKS`]: the number of steps in its glyph, or 0. The glyphs' steps follow in that order, each
//! a signed byte in 64ths of an em: first how far right they all go, and then how far up, since
//! they compress better apart. A contour's first step starts at the pen, and a step of (0, 0)
//! closes it.

use std::ops::Range;

use ab_glyph::{Outline, OutlineCurve, Point, Rect, point};

const FILE: &[u8] = include_bytes!("../../../assets/fonts/hanzi.bin");
/// The unified ideographs, their extension A, and extensions B to E.
const BLOCKS: [Range<usize>; 3] = [0x4e00..0xa000, 0x3400..0x4dc0, 0x20000..0x2ceb0];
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

fn steps(letter: char) -> Option<Vec<[u8; 2]>> {
    let code = letter as usize;
    let block = BLOCKS.iter().position(|block| block.contains(&code))?;
    let codes_before = |block: usize| BLOCKS[..block].iter().map(Range::len).sum::<usize>();
    let index = codes_before(block) + code - BLOCKS[block].start;
    let (step_counts, steps) = FILE.split_at(codes_before(BLOCKS.len()));
    let count = Some(usize::from(step_counts[index])).filter(|&count| count > 0)?;
    let first: usize = step_counts[..index].iter().map(|&count| usize::from(count)).sum();
    let (rights, ups) = steps.split_at(steps.len() / 2);
    Some((first..first + count).map(|step| [rights[step], ups[step]]).collect())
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
