//! Keypoint matching: finds small details that occur twice. Every tile has a twin, so these lie whole
//! cells apart.

use super::pyramid::{PyramidLevel, difference};
use super::rank::best;
use crate::sorting::Sorting;

/// A detail is described by this many samples each way, this many pixels apart.
const SAMPLES: usize = 6;
const STRIDE: usize = 3;
const MARGIN: usize = SAMPLES * STRIDE / 2 + 1;
/// Fainter details than this are dithering or grain.
const LEAST_TOLERANCE: u32 = 180;
const MOST_KEYPOINTS: usize = 6000;
/// Each keypoint is compared with this many of the details next to it in brightness.
const RIVALS: usize = 250;
/// A pattern has a few details, over and over; a field has many, a few times each. So that it is not
/// drowned, each detail gives only so many matches.
const MOST_VOTES: usize = 9;

/// One detail in two places, in a level's pixels.
#[derive(Clone, Copy)]
pub struct Match {
    pub from: [f32; 2],
    pub to: [f32; 2],
}

impl Match {
    pub fn span(&self, axis: usize) -> f32 {
        (self.to[axis] - self.from[axis]).abs()
    }
}

struct Keypoint {
    at: [f32; 2],
    descriptor: [u8; SAMPLES * SAMPLES * 3],
    brightness: u32,
    /// How much another descriptor may differ and be the same detail.
    tolerance: u32,
}

/// With `rare_only`, details that are commoner than most kinds of tile are left out.
pub fn find_matches(level: &PyramidLevel, rare_only: bool) -> Vec<Match> {
    let strongest = best(peaks(level), MOST_KEYPOINTS);
    let mut keypoints: Vec<Keypoint> = strongest.iter().map(|&(_, at)| Keypoint::new(level, at)).collect();
    keypoints.retain(|keypoint| keypoint.tolerance >= LEAST_TOLERANCE);
    keypoints.order_by_key(|keypoint| keypoint.brightness);
    let mut details: Vec<Vec<&Keypoint>> = Vec::new();
    for keypoint in &keypoints {
        let is_in_reach = |rival: &Keypoint| keypoint.brightness < rival.brightness + keypoint.tolerance;
        let mut rivals = details.iter_mut().rev().take(RIVALS).take_while(|rival| is_in_reach(rival[0]));
        match rivals.find(|it| difference(&keypoint.descriptor, &it[0].descriptor) < keypoint.tolerance) {
            Some(places) => places.push(keypoint),
            None => details.push(vec![keypoint]),
        }
    }
    // Not the best matches: at a pitch of 52.5 those are always an even number of cells apart.
    let (mut matches, mut rng) = (Vec::new(), fastrand::Rng::with_seed(0));
    for places in details.iter_mut().filter(|places| places.len() <= 4 || !rare_only) {
        rng.shuffle(places);
        let pairs = (1..places.len()).flat_map(|to| (0..to).rev().take(2).map(move |from| (from, to)));
        let pairs = pairs.map(|(from, to)| Match { from: places[from].at, to: places[to].at });
        // A match along a row or a column tests only one of the two pitches, and lines of text make many.
        let oblique = pairs.filter(|matched| matched.span(0).min(matched.span(1)) > 3.0);
        matches.extend(oblique.take(MOST_VOTES.min(12 * MOST_VOTES / places.len())));
    }
    matches
}

/// Blobs and corners with their strengths: where the picture curves both ways, which is the determinant
/// of the Hessian. A straight edge does not.
fn peaks(level: &PyramidLevel) -> Vec<(f32, [f32; 2])> {
    const REACH: usize = 2;
    const FAINTEST: i32 = 200;
    let width = level.width;
    let mut strength = vec![0; width * level.height];
    let mut curvature = vec![0; (width - 2 * REACH) * 3];
    for y in REACH..level.height - REACH {
        let [[nw, n, ne], [w, c, e], [sw, s, se]] = [y - REACH, y, y + REACH]
            .map(|y| [0, 1, 2].map(|step| &level.row(y)[step * REACH * 3..][..curvature.len()]));
        for (i, determinant) in curvature.iter_mut().enumerate() {
            let at = |bytes: &[u8]| i32::from(bytes[i]);
            let twist = at(nw) + at(se) - at(ne) - at(sw);
            *determinant = (at(w) + at(e) - 2 * at(c)) * (at(n) + at(s) - 2 * at(c)) - twist * twist / 16;
        }
        for (sum, [r, g, b]) in strength[y * width + REACH..].iter_mut().zip(curvature.as_chunks().0) {
            *sum = r.abs() + g.abs() + b.abs();
        }
    }
    let mut peaks = Vec::new();
    for y in MARGIN..level.height - MARGIN {
        for x in MARGIN..width - MARGIN {
            let (index, here) = (y * width + x, strength[y * width + x]);
            if here < FAINTEST || here <= strength[index - 1] || here <= strength[index - width] {
                continue;
            }
            let row_is_lower = |y: usize| strength[y * width + x - 3..][..7].iter().all(|&near| near <= here);
            if (y - 3..=y + 3).all(row_is_lower) {
                // The top of a parabola through three values.
                let offset = |step: usize| {
                    let (before, after) = (strength[index - step], strength[index + step]);
                    (after - before) as f32 / (2 * (2 * here - before - after)) as f32
                };
                peaks.push((here as f32, [x as f32 + offset(1), y as f32 + offset(width)]));
            }
        }
    }
    peaks
}

impl Keypoint {
    fn new(level: &PyramidLevel, at: [f32; 2]) -> Self {
        let [left, top] = at.map(|middle| middle - ((SAMPLES - 1) * STRIDE) as f32 / 2.0);
        let mix = |a: f32, b: f32, place: f32| a + (b - a) * (place - (place as usize) as f32);
        let descriptor: [u8; SAMPLES * SAMPLES * 3] = std::array::from_fn(|index| {
            let (x, y) =
                (left as usize + index / 3 % SAMPLES * STRIDE, top as usize + index / 3 / SAMPLES * STRIDE);
            let along = |y| {
                let bytes = &level.row(y)[x * 3 + index % 3..];
                mix(f32::from(bytes[0]), f32::from(bytes[3]), left)
            };
            mix(along(y), along(y + 1), top) as u8
        });
        let (mut brightness, mut contrast) = (0, 0);
        for channel in 0..3 {
            let values = descriptor.iter().skip(channel).step_by(3).map(|&value| u32::from(value));
            let sum: u32 = values.clone().sum();
            brightness += sum;
            contrast += values.map(|value| value.abs_diff(sum / (SAMPLES * SAMPLES) as u32)).sum::<u32>();
        }
        Self { at, descriptor, brightness, tolerance: contrast / 4 }
    }
}
