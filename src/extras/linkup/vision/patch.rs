//! What one cell shows, resampled to a standard size.

use super::Lattice;
use super::color::{Palette, Rgb, distance, greater, minus};
use crate::extras::linkup::FieldCell;
use crate::ui::gfx::Canvas;

/// Samples across a cell. A patch has one more on each side, which lies in the next cell.
pub const CELL: usize = 30;
pub const SIDE: usize = CELL + 2;
pub const AREA: usize = SIDE * SIDE;

/// In samples. Less is a speck.
pub const LEAST_FIGURE: usize = 20;

/// Some of a patch's samples.
pub type Mask = [bool; AREA];

#[derive(Clone)]
pub struct Patch {
    pub colors: Box<[Rgb; AREA]>,
    /// The greatest change from one sample to the next, at or beside each.
    pub steepness: Box<[f32; AREA]>,
    /// The samples that surely show a tile, if the cell has one. The backdrop may show in the rest.
    pub opaque: Box<Mask>,
    /// Round a bare picture, the main colours of the backdrop.
    pub grounds: Vec<Rgb>,
}

impl Patch {
    /// `shift` is in samples.
    pub fn new(picture: &Canvas, lattice: &Lattice, cell: FieldCell, shift: [f32; 2]) -> Self {
        let corner = lattice.point(cell, shift.map(|samples| (samples - 1.0) / CELL as f32));
        let colors = resample(picture, corner, lattice.pitch.map(|pitch| pitch / CELL as f32));
        let mut steepness = Box::new([0.0; AREA]);
        for i in SIDE..AREA - SIDE {
            steepness[i] = distance(colors[i - 1], colors[i + 1])
                .max(distance(colors[i - SIDE], colors[i + SIDE]))
                / 2.0;
        }
        spread(&mut steepness, greater);
        Self { colors, steepness, opaque: Box::new([true; AREA]), grounds: Vec::new() }
    }

    /// Takes it for a picture that stands on the backdrop itself, unless it has no figure.
    pub fn make_bare(&mut self) {
        let figure = self.figure(1);
        if area(&figure) > LEAST_FIGURE {
            // At a figure's edge, the backdrop is mixed in.
            *self.opaque = eroded(eroded(figure));
            let rim: Vec<Rgb> = ring(1).map(|i| self.colors[i]).collect();
            let is_common = |&color: &Rgb| {
                8 * rim.iter().filter(|&&other| distance(color, other) < 14.0).count() > rim.len()
            };
            self.grounds = rim.iter().copied().collect::<Palette>().0.into_iter().filter(is_common).collect();
        }
    }

    /// The change of colour over two samples, along x and along y.
    #[inline(always)]
    pub fn slopes(&self, i: usize) -> [Rgb; 2] {
        [minus(self.colors[i + 1], self.colors[i - 1]), minus(self.colors[i + SIDE], self.colors[i - SIDE])]
    }

    /// The samples whose colour is nowhere on the square that lies `depth` samples in. A backdrop runs
    /// on from cell to cell, so its colours are there too, however it is patterned; a picture's are not.
    pub fn figure(&self, depth: usize) -> Mask {
        const OTHER_COLOR: u8 = 26;
        let ground: Palette = ring(depth).map(|i| self.colors[i]).collect();
        // In bytes, and a channel at a time, so that the compiler compares many at once.
        let [red, green, blue] =
            [0, 1, 2].map(|channel| std::array::from_fn::<u8, AREA, _>(|i| self.colors[i][channel] as u8));
        let mut figure = [false; AREA];
        middle(depth + 1).for_each(|i| figure[i] = true);
        for color in ground.0 {
            let [r, g, b] = color.map(|value| value as u8);
            for i in 0..AREA {
                figure[i] &=
                    red[i].abs_diff(r).max(green[i].abs_diff(g)).max(blue[i].abs_diff(b)) >= OTHER_COLOR;
            }
        }
        figure
    }

    pub fn stands_out(&self) -> bool {
        area(&self.figure(1)) > 3 * LEAST_FIGURE
    }

    /// How much detail there is, away from the rim.
    pub fn boldness(&self) -> f32 {
        middle(SIDE / 4).map(|i| self.steepness[i]).sum::<f32>() / (AREA / 4) as f32
    }
}

/// The sample that lies `depth` in from the left, upper, right or lower side.
pub fn on_side(side: usize, depth: usize, along: usize) -> usize {
    let across = if side < 2 { depth } else { SIDE - 1 - depth };
    if side.is_multiple_of(2) { along * SIDE + across } else { across * SIDE + along }
}

pub fn ring(depth: usize) -> impl Iterator<Item = usize> {
    (0..4).flat_map(move |side| (depth..SIDE - depth).map(move |along| on_side(side, depth, along)))
}

/// The samples that lie at least `depth` in.
pub fn middle(depth: usize) -> impl Iterator<Item = usize> + Clone {
    (depth..SIDE - depth).flat_map(move |y| y * SIDE + depth..(y + 1) * SIDE - depth)
}

#[inline]
pub fn lies_in(i: usize, depth: usize) -> bool {
    [i % SIDE, i / SIDE].iter().all(|place| (depth..SIDE - depth).contains(place))
}

pub fn area(mask: &Mask) -> usize {
    mask.iter().filter(|&&is_in| is_in).count()
}

/// In samples to the right of the patch's middle, and below it.
pub fn centroid(mask: &Mask) -> (f32, f32) {
    let mean = |place: fn(usize) -> usize| {
        let offsets = (0..AREA).filter(|&i| mask[i]).map(|i| place(i) as f32 - (SIDE - 1) as f32 / 2.0);
        offsets.sum::<f32>() / area(mask).max(1) as f32
    };
    (mean(|i| i % SIDE), mean(|i| i / SIDE))
}

/// Without its outermost samples.
pub fn eroded(mut mask: Mask) -> Mask {
    spread(&mut mask, |a, b| a && b);
    mask
}

/// Combines each value with the eight round it.
fn spread<T: Copy>(values: &mut [T; AREA], combine: impl Fn(T, T) -> T) {
    for step in [1, SIDE] {
        let old = *values;
        for i in step..AREA - step {
            values[i] = combine(combine(old[i - step], old[i + step]), old[i]);
        }
    }
}

/// A tent filter, wide enough that it hardly matters where the pixels fall.
fn resample(picture: &Canvas, corner: [f32; 2], step: [f32; 2]) -> Box<[Rgb; AREA]> {
    let bounds = picture.bounds();
    let [columns, rows] = [(0, bounds.w), (1, bounds.h)].map(|(axis, extent)| -> Vec<(i32, Vec<f32>)> {
        let centre = |n: usize| corner[axis] + (n as f32 + 0.5) * step[axis];
        (0..SIDE).map(|n| tent(centre(n), (1.3 * step[axis]).max(1.8), extent)).collect()
    });
    let (top, bottom) = (rows[0].0, rows[SIDE - 1].0 + rows[SIDE - 1].1.len() as i32);
    let mut narrowed = vec![[[0.0; 3]; SIDE]; (bottom - top) as usize];
    for (y, line) in (top..).zip(&mut narrowed) {
        for ([red, green, blue], (left, weights)) in line.iter_mut().zip(&columns) {
            for (pixel, weight) in picture.span(*left, y, weights.len() as i32).iter().zip(weights) {
                let [r, g, b] = pixel.channels();
                *red += f32::from(r) * weight;
                *green += f32::from(g) * weight;
                *blue += f32::from(b) * weight;
            }
        }
    }
    let mut colors = Box::new([[0.0; 3]; AREA]);
    for (row, (first, weights)) in colors.chunks_mut(SIDE).zip(&rows) {
        for (line, weight) in narrowed[(first - top) as usize..].iter().zip(weights) {
            let sums = row.as_flattened_mut().iter_mut();
            sums.zip(line.as_flattened()).for_each(|(sum, value)| *sum += value * weight);
        }
    }
    colors
}

/// The first pixel, and weights that add up to 1.
fn tent(centre: f32, radius: f32, extent: i32) -> (i32, Vec<f32>) {
    let centre = centre.clamp(0.5, extent as f32 - 0.5);
    let (first, end) =
        (((centre - radius + 0.5) as i32).max(0), ((centre + radius + 0.5) as i32).min(extent));
    let weights = (first..end).map(|pixel| (radius - (pixel as f32 + 0.5 - centre).abs()).max(0.0));
    let total: f32 = weights.clone().sum();
    (first, weights.map(|weight| weight / total).collect())
}
