//! What one cell shows, at a standard size, and how unlike two cells are.

use super::Lattice;
use super::frame::{TileFrame, color_distance};
use crate::extras::linkup::FieldCell;
use crate::ui::gfx::Canvas;

/// Samples each way.
const SIDE: usize = 16;
const AREA: usize = SIDE * SIDE;
/// How much of a tile's width is looked at. The rest has borders, shadows and marks of selection.
pub const INNER: f32 = 0.8;

/// The outermost samples, which seldom show more than a tile's face.
const RIM: usize = 2;

type Plane = [f32; AREA];

pub struct TileFace {
    /// Red, green and blue, from 0 to 255.
    color: Box<[Plane; 3]>,
    /// The change from one sample to the next, along x and along y.
    slope: Box<[[Plane; 3]; 2]>,
    /// The square of the slope.
    edges: Box<Plane>,
    /// The mean colours of sixteen blocks.
    coarse: [f32; 48],
    /// The standard deviation of the colour.
    pub contrast: f32,
    /// The mean colour of the corners, which a picture seldom reaches.
    pub corners: [f32; 3],
    /// The colour round the tile; that of its corners if none can be seen.
    behind: [f32; 3],
    /// The strength of the edges in the left, upper, right and lower halves.
    sides: [f32; 4],
    /// Where the edges are, away from the rim: with a mean of 0 and a length of 1.
    outline: Box<Plane>,
}

#[derive(Clone, Copy)]
pub struct Dissimilarity {
    /// Grows quickly with one small difference, such as an extra stroke, and slowly with noise.
    pub distance: f32,
    /// The mean difference as a share of the contrast: near 0 for twins, over 1 for strangers.
    pub unexplained: f32,
}

impl TileFace {
    pub fn new(picture: &Canvas, lattice: &Lattice, frame: TileFrame, cell: FieldCell) -> Self {
        let inner = frame.middle(INNER);
        let size = [0, 1].map(|axis| inner.size()[axis] * lattice.pitch[axis]);
        let color = resample(picture, lattice.point(cell, inner.corner()), size);
        let slope = Box::new([1, SIDE].map(|step| color.each_ref().map(|plane| slope(plane, step))));
        let (mut edges, mut coarse, mut variance) = (Box::new([0.0; AREA]), [0.0; 48], 0.0);
        for (channel, plane) in color.iter().enumerate() {
            let mean = plane.iter().sum::<f32>() / AREA as f32;
            for (i, value) in plane.iter().enumerate() {
                edges[i] += (slope[0][channel][i].powi(2) + slope[1][channel][i].powi(2)) / 3.0;
                coarse[channel * 16 + block(i)] += value / 16.0;
                variance += (value - mean).powi(2) / (3 * AREA) as f32;
            }
        }
        let corners = color
            .each_ref()
            .map(|plane| [0, SIDE - 1, AREA - SIDE, AREA - 1].map(|i| plane[i] / 4.0).iter().sum());
        let sides = [0, 1, 2, 3].map(|side| side_strength(&slope[side % 2], side));
        Self {
            outline: outline(&edges),
            color,
            slope,
            edges,
            coarse,
            contrast: variance.sqrt(),
            corners,
            behind: frame.backdrop(picture, lattice, cell).unwrap_or(corners),
            sides,
        }
    }

    /// Whether something is drawn in the middle: there are edges on all four sides of it. A window's
    /// border, or the shadow of the next tile, has them on one side or two.
    pub fn is_pictured(&self) -> bool {
        const FAINTEST: f32 = 2.5;
        let strongest = self.sides.iter().fold(0.0, |most: f32, &side| most.max(side));
        self.sides.iter().all(|&side| side > FAINTEST.max(strongest / 8.0))
    }

    /// Whether its edges run in several directions, as those of a bar, a border or a slope do not.
    pub fn is_shapely(&self) -> bool {
        let [across, down] = self.slope.each_ref().map(|planes| planes.as_flattened());
        let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
        let (xx, xy, yy) = (dot(across, across), dot(across, down), dot(down, down));
        // 0.25 when all directions are equally strong.
        self.is_pictured() && xx * yy - xy * xy > 0.09 * (xx + yy).powi(2)
    }

    /// Whether the very middle is of one colour.
    pub fn is_blank(&self) -> bool {
        const GRAIN: f32 = 4.0;
        let variance = |plane: &Plane| {
            let middle = || (0..AREA).filter(|&i| depth(i) >= SIDE / 2 - 3).map(|i| plane[i]);
            let mean = middle().sum::<f32>() / 36.0;
            middle().map(|value| (value - mean).powi(2)).sum::<f32>() / 36.0
        };
        self.color.iter().map(variance).sum::<f32>() < 3.0 * GRAIN * GRAIN
    }

    /// The strength of the edges that are met going across, and going down.
    pub fn slopes(&self) -> [f32; 2] {
        [self.sides[0] + self.sides[2], self.sides[1] + self.sides[3]]
    }

    pub fn dissimilarity(&self, other: &Self) -> Dissimilarity {
        /// Resampling and compression leave their errors along edges; a slope of this much halves one.
        const STEEP: f32 = 16.0;
        let contrast = self.contrast.min(other.contrast).max(1.0);
        let backdrop = minus(self.corners, other.corners);
        let tint = mean_square(backdrop).sqrt();
        let rough = (sum::<48>(|i| (self.coarse[i] - other.coarse[i]).powi(2)) / 48.0).sqrt();
        if rough > 0.5 * contrast + (0.8 * tint).min(40.0) {
            return Dissimilarity { distance: 2.0 * rough.max(contrast / 2.0), unexplained: 1.0 };
        }
        let (errors, blotch) = self.errors(other);
        let discounted = |i: usize| errors[i] / (1.0 + self.edges[i].min(other.edges[i]) / (STEEP * STEEP));
        let mismatch = (sum::<AREA>(|i| discounted(i).powi(2)) / AREA as f32).sqrt();
        // Faces that differ where what lies behind them does not are of different colours.
        let own_tint = mean_square(unexplained_by(backdrop, minus(self.behind, other.behind)));
        Dissimilarity {
            distance: (mismatch + own_tint / 2.0 + (tint / 4.0).powi(2) + blotch / 3.0).sqrt(),
            unexplained: ((sum::<AREA>(|i| errors[i]) / AREA as f32).sqrt() + tint / 8.0) / contrast,
        }
    }

    /// Squared, at each sample; and the square of the worst block's mean error. Blur cancels out there,
    /// and another ink does not.
    fn errors(&self, other: &Self) -> (Plane, f32) {
        let (mut errors, mut blocks) = ([0.0; AREA], [[0.0; 3]; 16]);
        for (i, left) in self.differences(other).into_iter().enumerate() {
            errors[i] = mean_square(left);
            blocks[block(i)].iter_mut().zip(left).for_each(|(mean, error)| *mean += error / 16.0);
        }
        (errors, blocks.into_iter().map(mean_square).fold(0.0, f32::max))
    }

    /// The greatest mean difference in any three samples by three, with no discount for edges.
    pub fn worst_spot(&self, other: &Self) -> f32 {
        let differences = self.differences(other);
        let spot = |middle: usize| {
            let mut mean = [0.0; 3];
            for row in [middle - SIDE, middle, middle + SIDE] {
                for difference in &differences[row - 1..=row + 1] {
                    mean.iter_mut().zip(difference).for_each(|(mean, value)| *mean += value / 9.0);
                }
            }
            mean_square(mean)
        };
        (0..AREA).filter(|&i| depth(i) > 0).map(spot).fold(0.0, f32::max).sqrt()
    }

    /// At each sample, after two allowances: for a small shift, and for any share of the difference
    /// between the two backdrops, which may show through.
    fn differences(&self, other: &Self) -> [[f32; 3]; AREA] {
        let ([dx, dy], backdrop) = (self.shift(other), minus(self.corners, other.corners));
        std::array::from_fn(|i| {
            let slope = |axis: usize, c: usize| (self.slope[axis][c][i] + other.slope[axis][c][i]) / 2.0;
            let error = |c: usize| self.color[c][i] - other.color[c][i] - dx * slope(0, c) - dy * slope(1, c);
            unexplained_by([error(0), error(1), error(2)], backdrop)
        })
    }

    /// How far its picture lies to the right of the other's and below it, as shares of the frame.
    pub fn offset_from(&self, other: &Self) -> [f32; 2] {
        other.shift(self).map(|samples| samples * INNER / SIDE as f32)
    }

    /// In samples, by one step of Lucas and Kanade's method. Tiles are drawn at whole pixels, and cells are not.
    fn shift(&self, other: &Self) -> [f32; 2] {
        const ALL: usize = 3 * AREA;
        let (a, b) = (self.color.as_flattened(), other.color.as_flattened());
        let [ax, ay, bx, by] = [&self.slope[0], &self.slope[1], &other.slope[0], &other.slope[1]]
            .map(|planes| planes.as_flattened());
        let (gx, gy) = (|i: usize| (ax[i] + bx[i]) / 2.0, |i: usize| (ay[i] + by[i]) / 2.0);
        let (xx, yy) = (sum::<ALL>(|i| gx(i) * gx(i)) + 1.0, sum::<ALL>(|i| gy(i) * gy(i)) + 1.0);
        let xy = sum::<ALL>(|i| gx(i) * gy(i));
        let (xd, yd) = (sum::<ALL>(|i| gx(i) * (a[i] - b[i])), sum::<ALL>(|i| gy(i) * (a[i] - b[i])));
        let determinant = (xx * yy - xy * xy).max(1.0);
        [xd * yy - yd * xy, yd * xx - xd * xy].map(|n| (n / determinant).clamp(-1.0, 1.0))
    }

    /// Up to 1: how well the outlines agree, whatever the colours. A highlight changes little of this.
    pub fn resemblance(&self, other: &Self) -> f32 {
        const SPAN: usize = AREA - 2 * RIM * SIDE;
        let own = &self.outline[RIM * SIDE..][..SPAN];
        let from = |start: usize| {
            let others = &other.outline[start..][..SPAN];
            // A selected tile may be drawn a little aside, but not moving is likelier.
            sum::<SPAN>(|i| own[i] * others[i]) - if start == RIM * SIDE { 0.0 } else { 0.05 }
        };
        (RIM - 1..=RIM + 1).flat_map(|row| row * SIDE - 1..=row * SIDE + 1).map(from).fold(-1.0, f32::max)
    }

    /// The share of the samples that are the same in both. A pointer leaves many as they were.
    pub fn overlap(&self, other: &Self) -> f32 {
        let is_same = |&i: &usize| (0..3).all(|c| (self.color[c][i] - other.color[c][i]).abs() < 16.0);
        (0..AREA).filter(is_same).count() as f32 / AREA as f32
    }

    pub fn corner_distance(&self, other: &Self) -> f32 {
        color_distance(self.corners, other.corners)
    }

    pub fn centre_distance(&self, other: &Self) -> f32 {
        let centre = |face: &Self| face.color.each_ref().map(|plane| plane[(AREA + SIDE) / 2]);
        color_distance(centre(self), centre(other))
    }

    /// The usual difference near the edge, where tiles of all kinds show the same face.
    pub fn rim_distance(&self, other: &Self) -> f32 {
        let at = |i: usize| (0..3).map(|c| (self.color[c][i] - other.color[c][i]).abs()).fold(0.0, f32::max);
        // A median by counting: this runs too often for a sort.
        let (mut counts, mut all) = ([0; 256], 0);
        for i in (0..AREA).step_by(3).filter(|&i| depth(i) < RIM) {
            counts[usize::from(at(i) as u8)] += 1;
            all += 1;
        }
        let (mut median, mut so_far) = (0, counts[0]);
        while 2 * so_far < all {
            median += 1;
            so_far += counts[median];
        }
        median as f32
    }
}

/// What is left of a difference of colour, when the share of `backdrop` that fits best is taken away.
#[inline(always)]
pub fn unexplained_by([r, g, b]: [f32; 3], backdrop @ [red, green, blue]: [f32; 3]) -> [f32; 3] {
    let per_share = 1.0 / (3.0 * mean_square(backdrop) + 0.01);
    let share = ((r * red + g * green + b * blue) * per_share).clamp(0.0, 1.0);
    [r - share * red, g - share * green, b - share * blue]
}

pub fn minus(a: [f32; 3], b: [f32; 3]) -> [f32; 3] {
    [0, 1, 2].map(|channel| a[channel] - b[channel])
}

fn mean_square([red, green, blue]: [f32; 3]) -> f32 {
    (red * red + green * green + blue * blue) / 3.0
}

/// Which of sixteen blocks a sample is in.
fn block(index: usize) -> usize {
    index / SIDE / 4 * 4 + index % SIDE / 4
}

/// How many samples lie between this one and the nearest side.
fn depth(index: usize) -> usize {
    let from_side = |place: usize| place.min(SIDE - 1 - place);
    from_side(index % SIDE).min(from_side(index / SIDE))
}

fn side_strength(slope: &[Plane; 3], side: usize) -> f32 {
    let mut energy = 0.0;
    for along in if side < 2 { 0..SIDE / 2 + 1 } else { SIDE / 2 - 1..SIDE } {
        for across in RIM..SIDE - RIM {
            let i = if side.is_multiple_of(2) { across * SIDE + along } else { along * SIDE + across };
            energy += slope.iter().map(|plane| plane[i].powi(2)).sum::<f32>();
        }
    }
    (energy / (3 * (SIDE / 2 + 1) * (SIDE - 2 * RIM)) as f32).sqrt()
}

fn outline(edges: &Plane) -> Box<Plane> {
    let inner = || (0..AREA).filter(|&i| depth(i) >= RIM);
    let mean = inner().map(|i| edges[i].sqrt()).sum::<f32>() / (SIDE - 2 * RIM).pow(2) as f32;
    let mut outline = Box::new([0.0; AREA]);
    inner().for_each(|i| outline[i] = edges[i].sqrt() - mean);
    let length = outline.iter().map(|value| value * value).sum::<f32>().sqrt().max(1.0);
    outline.iter_mut().for_each(|value| *value /= length);
    outline
}

/// In eight lanes, which the compiler may not choose for itself as it changes the rounding.
#[inline(always)]
fn sum<const COUNT: usize>(term: impl Fn(usize) -> f32) -> f32 {
    let mut lanes = [0.0; 8];
    for block in 0..COUNT / 8 {
        for (lane, sum) in lanes.iter_mut().enumerate() {
            *sum += term(block * 8 + lane);
        }
    }
    lanes.iter().sum()
}

fn slope(plane: &Plane, step: usize) -> Plane {
    std::array::from_fn(|i| match i / step % SIDE {
        0 => plane[i + step] - plane[i],
        last if last == SIDE - 1 => plane[i] - plane[i - step],
        _ => (plane[i + step] - plane[i - step]) / 2.0,
    })
}

/// A tent filter, wide enough that it hardly matters where the pixels fall.
fn resample(picture: &Canvas, corner: [f32; 2], size: [f32; 2]) -> Box<[Plane; 3]> {
    let bounds = picture.bounds();
    let [columns, rows] = [(0, bounds.w), (1, bounds.h)].map(|(axis, extent)| -> Vec<(i32, Vec<f32>)> {
        let step = size[axis] / SIDE as f32;
        (0..SIDE)
            .map(|n| tent(corner[axis] + (n as f32 + 0.5) * step, (1.3 * step).max(2.0), extent))
            .collect()
    });
    let (top, bottom) = (rows[0].0, rows[SIDE - 1].0 + rows[SIDE - 1].1.len() as i32);
    let mut narrowed = vec![[[0.0; SIDE]; 3]; (bottom - top) as usize];
    for (y, line) in (top..).zip(&mut narrowed) {
        for (x, (left, weights)) in columns.iter().enumerate() {
            let mut sum = [0.0; 3];
            for (pixel, weight) in picture.span(*left, y, weights.len() as i32).iter().zip(weights) {
                let [red, green, blue] = pixel.channels();
                sum[0] += f32::from(red) * weight;
                sum[1] += f32::from(green) * weight;
                sum[2] += f32::from(blue) * weight;
            }
            [line[0][x], line[1][x], line[2][x]] = sum;
        }
    }
    let mut planes = Box::new([[0.0; AREA]; 3]);
    for (y, (first, weights)) in rows.iter().enumerate() {
        for (line, weight) in narrowed[(first - top) as usize..].iter().zip(weights) {
            for (plane, values) in planes.iter_mut().zip(line) {
                plane[y * SIDE..].iter_mut().zip(values).for_each(|(sum, value)| *sum += value * weight);
            }
        }
    }
    planes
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
