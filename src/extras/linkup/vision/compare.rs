//! How unlike two cells are. Twins are copies of one sprite: once they are lined up, they differ only
//! by noise, and where the backdrop shows.

use super::color::{Palette, Rgb, beyond, distance, dot, median, minus, scaled, shared, size, unexplained};
use super::frame::TileFrame;
use super::patch::{Patch, SIDE, lies_in, middle, on_side, ring};
use super::rank::quantile;

/// The distance of two cells that are nothing like each other.
pub const FAR: f32 = 255.0;

/// Resampling and compression leave their errors along edges; a steepness of this much halves one.
const STEEP: f32 = 60.0;
/// Backdrops that differ by less are the same.
const CALM: f32 = 14.0;

/// Two patches, lined up.
pub struct Comparison<'a> {
    a: &'a Patch,
    b: &'a Patch,
    /// In samples: how far the second's picture lies to the right of the first's, and below it.
    pub shift: [f32; 2],
}

impl<'a> Comparison<'a> {
    /// `None` if a few samples show that they are far apart, as most are.
    pub fn of_similar(a: &'a Patch, b: &'a Patch) -> Option<Self> {
        let backdrops = (0..12).map(|n| on_side(n % 4, 1, 5 + n / 4 * 10));
        let backdrops = backdrops.map(|i| distance(a.colors[i], b.colors[i])).fold(0.0, f32::max);
        let is_far = |i: usize| {
            let allowed = if a.opaque[i] || b.opaque[i] { 40.0 } else { 40.0 + 1.5 * backdrops };
            distance(a.colors[i], b.colors[i]) > allowed + 0.7 * (a.steepness[i] + b.steepness[i])
        };
        let mut few = (0..64).map(|n| (9 + n * 3 % 8 * 2) * SIDE + 9 + (n / 8 + n) % 8 * 2);
        (!few.any(is_far)).then(|| Self::new(a, b))
    }

    pub fn unshifted(a: &'a Patch, b: &'a Patch) -> Self {
        Self { a, b, shift: [0.0; 2] }
    }

    /// By one step of Lucas and Kanade's method. Tiles are drawn at whole pixels, and cells are not.
    fn new(a: &'a Patch, b: &'a Patch) -> Self {
        let mut unshifted = Self::unshifted(a, b);
        let has_calm_backdrop = unshifted.has_calm_backdrop();
        // A bare picture is lined up by its outline too, and by its middle, which may have the backdrop's colour.
        let reach = if a.grounds.is_empty() { 0 } else { 2 };
        let is_opaque = |i: usize| a.opaque[i] && b.opaque[i] || lies_in(i, 12);
        let is_on_tile = |i| [reach, reach * SIDE].iter().any(|by| is_opaque(i - by) || is_opaque(i + by));
        let (mut xx, mut xy, mut yy, mut xd, mut yd) = (50.0, 0.0, 50.0, 0.0, 0.0);
        for i in middle(4).filter(|&i| has_calm_backdrop || is_on_tile(i)) {
            let ([x, y], difference) = (unshifted.slopes(i), minus(a.colors[i], b.colors[i]));
            (xx, xy, yy) = (xx + dot(x, x), xy + dot(x, y), yy + dot(y, y));
            (xd, yd) = (xd + dot(x, difference), yd + dot(y, difference));
        }
        let determinant = (xx * yy - xy * xy).max(1.0);
        unshifted.shift = [xd * yy - yd * xy, yd * xx - xd * xy].map(|n| (n / determinant).clamp(-1.5, 1.5));
        unshifted
    }

    #[inline(always)]
    fn slopes(&self, i: usize) -> [Rgb; 2] {
        let ([ax, ay], [bx, by]) = (self.a.slopes(i), self.b.slopes(i));
        let mean = |a: Rgb, b: Rgb| [(a[0] + b[0]) / 4.0, (a[1] + b[1]) / 4.0, (a[2] + b[2]) / 4.0];
        [mean(ax, bx), mean(ay, by)]
    }

    #[inline(always)]
    fn difference(&self, i: usize) -> Rgb {
        let ([x, y], [right, down]) = (self.slopes(i), self.shift);
        let moved = |channel: usize| right * x[channel] + down * y[channel];
        minus(minus(self.a.colors[i], self.b.colors[i]), [moved(0), moved(1), moved(2)])
    }

    fn discounted(&self, i: usize, error: f32) -> f32 {
        error / (1.0 + self.a.steepness[i].min(self.b.steepness[i]) / STEEP)
    }

    /// How the two cells differ round their edges.
    fn backdrops(&self) -> impl Iterator<Item = Rgb> {
        ring(1).step_by(2).map(|i| minus(self.a.colors[i], self.b.colors[i]))
    }

    pub fn has_calm_backdrop(&self) -> bool {
        self.backdrops().all(|difference| size(difference) < CALM)
    }

    /// The greatest difference at any sample, since one stroke may be all that tells two kinds apart.
    /// Round a bare picture, that is what the two backdrops do not account for. Beyond `limit`, it is [`FAR`].
    pub fn worst_spot(&self, is_bare: bool, limit: f32) -> f32 {
        let is_calm = self.has_calm_backdrop();
        let at_rim: Palette = self.backdrops().filter(|_| is_bare).collect();
        // What shows on only a little of the rim may be part of a picture, and does not reach the middle.
        let with = |own| self.b.grounds.iter().map(move |&other| minus(own, other));
        let throughout: Palette =
            self.a.grounds.iter().copied().flat_map(with).filter(|_| !is_calm).collect();
        let allowed = CALM + 0.15 * throughout.0.iter().map(|&it| size(it)).fold(0.0, f32::max);
        let mut worst = 0.0;
        // The lower half first, so that it starts in the middle, where strangers differ.
        for row in (SIDE / 2..SIDE - 2).chain(2..SIDE / 2) {
            for i in row * SIDE + 2..(row + 1) * SIDE - 2 {
                if self.a.opaque[i] || self.b.opaque[i] {
                    worst = self.discounted(i, size(self.difference(i))).max(worst);
                } else if is_bare || is_calm {
                    let difference = self.difference(i);
                    let mut error = self.discounted(i, size(difference)) - CALM;
                    let mut backdrops = throughout.0.iter().chain(at_rim.0.iter().filter(|_| !lies_in(i, 7)));
                    while error > worst
                        && let Some(&it) = backdrops.next()
                    {
                        error = error.min(self.discounted(i, unexplained(difference, it)) - allowed);
                    }
                    worst = error.max(worst);
                }
            }
            if worst > limit {
                return FAR;
            }
        }
        worst
    }

    /// The greatest difference that goes all the way round. Unlike that of the backdrops, it does not
    /// run on outside the tile.
    pub fn border(&self, frame: TileFrame) -> f32 {
        let plain = |i: usize| minus(self.a.colors[i], self.b.colors[i]);
        let outermost = usize::from(frame.shows_backdrop);
        let at = |depth: usize| -> Vec<Rgb> {
            let outside: Vec<Rgb> = round(depth.saturating_sub(3).max(outermost)).map(plain).collect();
            // Where tiles touch, it is the next ones that lie outside, and only their usual difference counts.
            let usual = median(&outside);
            let left = |(i, &here): (usize, &Rgb)| {
                let here = if frame.shows_backdrop || depth > 3 { scaled(here, 1.3) } else { usual };
                let share = frame.backdrop_share(i);
                beyond(self.difference(i), [usual, here].map(|it| scaled(it, share)))
            };
            round(depth).zip(&outside).map(left).collect()
        };
        let depths = (outermost + 1).max(frame.outermost_border())..frame.rim() + 2;
        // A thin border may lie at one depth on the left, and at the next on the right.
        let band = |two: &[Vec<Rgb>]| {
            let sums =
                two[0].iter().zip(&two[1]).map(|(outer, inner)| [0, 1, 2].map(|c| outer[c] + inner[c]));
            0.65 * size(shared(&sums.collect::<Vec<_>>(), 4))
        };
        depths.map(at).collect::<Vec<_>>().windows(2).map(band).fold(0.0, f32::max)
    }

    /// The same for a border whose hue is not the backdrops', though each of its channels may be.
    pub fn border_hue(&self, frame: TileFrame) -> f32 {
        let left = |i| self.backdrops().map(|it| unexplained(self.difference(i), it)).fold(FAR, f32::min);
        let at = |depth| quantile(&round(depth).map(left).collect::<Vec<_>>(), 0.3);
        (2..frame.rim()).map(at).fold(0.0, f32::max)
    }

    /// The share of these samples that differ.
    pub fn mismatch(&self, samples: &[usize]) -> f32 {
        let differs =
            |&i: &usize| ((self.discounted(i, size(self.difference(i))) - 12.0) / 24.0).clamp(0.0, 1.0);
        samples.iter().map(differs).sum::<f32>() / samples.len().max(1) as f32
    }
}

/// Some samples on each side at this depth, clear of the corners.
fn round(depth: usize) -> impl Iterator<Item = usize> {
    (0..20).map(move |n| on_side(n % 4, depth, [9, 12, 16, 19, 22][n / 4]))
}

/// From 0 to 1: how much of `model` must be hidden, as by a pointer, for it to look like `marked`.
pub fn covering(marked: &Patch, model: &Patch) -> f32 {
    let samples: Vec<usize> = middle(2).filter(|&i| model.opaque[i]).collect();
    if samples.len() < 12 { 1.0 } else { Comparison::new(marked, model).mismatch(&samples) }
}

/// The same, after `model` has been recoloured as well as a tint or another face could do it.
pub fn tinting(marked: &Patch, model: &Patch) -> f32 {
    /// Of two kinds with one shape, the one whose colours need change less is the likelier.
    const PRICE: f32 = 0.06 / 255.0;
    let samples: Vec<usize> = middle(2).filter(|&i| model.opaque[i]).collect();
    let count = samples.len().max(1) as f32;
    let mean = |value: &dyn Fn(usize) -> f32| samples.iter().map(|&i| value(i)).sum::<f32>() / count;
    let (mut tinted, mut strongest) = (model.clone(), 0.0_f32);
    for channel in 0..3 {
        // A straight line through the two patches' values, by least squares.
        let (from, to) = (|i: usize| model.colors[i][channel], |i: usize| marked.colors[i][channel]);
        let (from_mean, to_mean) = (mean(&from), mean(&to));
        let variance = mean(&|i| (from(i) - from_mean).powi(2));
        let gain = (mean(&|i| (from(i) - from_mean) * (to(i) - to_mean)) + 9.0) / (variance + 9.0);
        for color in tinted.colors.iter_mut() {
            color[channel] = to_mean + gain * (color[channel] - from_mean);
        }
        strongest = strongest.max(if variance > 100.0 { gain } else { 0.0 });
    }
    let change = samples.iter().map(|&i| distance(tinted.colors[i], model.colors[i])).fold(0.0, f32::max);
    // Any picture could be tinted until nothing is left of it.
    let is_wiped = strongest < 0.4 && model.boldness() > 10.0;
    if is_wiped { 1.0 } else { covering(marked, &tinted) + PRICE * change }
}
