//! Finds small details that occur twice. Every tile has a twin, so these lie whole cells apart.

use super::level::{Level, difference};
use super::rank::best;
use crate::ui::gfx::{Rect, Xy};

/// A detail is described by this many samples each way, this many pixels apart.
const SAMPLES: usize = 6;
const STRIDE: usize = 3;
const MARGIN: usize = SAMPLES * STRIDE / 2 + 1;
/// Fainter details than this are dithering or grain.
const LEAST_TOLERANCE: u32 = 180;
const MOST_SPOTS: usize = 6000;
/// Each spot is compared with this many of those next to it in brightness.
const RIVALS: usize = 250;

/// One detail in two places, in a level's pixels.
#[derive(Clone, Copy)]
pub struct Echo {
    pub from: [f32; 2],
    pub to: [f32; 2],
}

impl Echo {
    pub fn span(&self, axis: usize) -> f32 {
        (self.to[axis] - self.from[axis]).abs()
    }
}

struct Spot {
    at: [f32; 2],
    look: [u8; SAMPLES * SAMPLES * 3],
    brightness: u32,
    /// How much another look may differ and be the same detail.
    tolerance: u32,
}

/// `ignored` is in the picture's pixels.
pub fn find(level: &Level, ignored: &[Rect]) -> Vec<Echo> {
    let mut peaks = peaks(level);
    peaks.retain(|(_, at)| {
        let [x, y] = at.map(|place| (place * level.scale as f32) as i32);
        !ignored.iter().any(|area| area.contains(Xy::new(x, y)))
    });
    let mut spots: Vec<Spot> =
        best(peaks, MOST_SPOTS).into_iter().map(|(_, at)| Spot::new(level, at)).collect();
    spots.retain(|spot| spot.tolerance >= LEAST_TOLERANCE);
    spots.sort_by_key(|spot| spot.brightness);
    // Not the best match: at a pitch of 52.5 that is always an even number of cells away.
    let mut rng = fastrand::Rng::with_seed(0);
    let (mut echoes, mut twins) = (Vec::new(), Vec::new());
    for (index, spot) in spots.iter().enumerate() {
        let rivals = spots[index + 1..].iter().take(RIVALS);
        for rival in rivals.take_while(|rival| rival.brightness < spot.brightness + spot.tolerance) {
            if difference(&spot.look, &rival.look) < spot.tolerance {
                twins.push(Echo { from: spot.at, to: rival.at });
            }
        }
        for _ in 0..twins.len().min(2) {
            echoes.push(twins.swap_remove(rng.u32(..twins.len() as u32) as usize));
        }
        twins.clear();
    }
    echoes
}

/// Blobs and corners with their strengths: where the picture curves both ways. A straight edge does not.
fn peaks(level: &Level) -> Vec<(f32, [f32; 2])> {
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

impl Spot {
    fn new(level: &Level, at: [f32; 2]) -> Self {
        let [left, top] = at.map(|middle| middle - ((SAMPLES - 1) * STRIDE) as f32 / 2.0);
        let mix = |a: f32, b: f32, place: f32| a + (b - a) * (place - (place as usize) as f32);
        let look: [u8; SAMPLES * SAMPLES * 3] = std::array::from_fn(|index| {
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
            let values = look.iter().skip(channel).step_by(3).map(|&value| u32::from(value));
            let sum: u32 = values.clone().sum();
            brightness += sum;
            contrast += values.map(|value| value.abs_diff(sum / (SAMPLES * SAMPLES) as u32)).sum::<u32>();
        }
        Self { at, look, brightness, tolerance: contrast / 4 }
    }
}
