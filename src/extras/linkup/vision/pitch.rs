//! From matches to the lattices that could explain them.

use super::Lattice;
use super::keypoints::{self, Match};
use super::pyramid::{PyramidLevel, difference};
use super::rank::best;
use crate::sorting::Sorting;
use crate::ui::gfx::{Canvas, Rect, Xy};

/// The pitches that one level looks for, in its own pixels.
const SHORTEST: f32 = 11.0;
const LONGEST: f32 = 100.0;
/// How far from a whole number of cells a match may be.
const SLACK: f32 = 1.3;
const FEWEST_MATCHES: usize = 6;

struct Guess<'a> {
    level: &'a PyramidLevel,
    pitch: [f32; 2],
    /// Those that agree with the pitch.
    matches: Vec<Match>,
}

/// A few lattices, the likeliest first. Each reaches well beyond the tiles.
pub fn lattices(picture: &Canvas, rare_only: bool) -> Vec<Lattice> {
    const MOST: usize = 6;
    let levels = PyramidLevel::pyramid(picture);
    let mut guesses = Vec::new();
    levels.iter().for_each(|level| guess(level, rare_only, &mut guesses));
    guesses.order_by(|a, b| b.0.total_cmp(&a.0));
    let mut lattices: Vec<Lattice> = Vec::new();
    for (score, guess) in &guesses {
        let pitch = guess.pitch.map(|pitch| pitch * guess.level.scale as f32);
        let is_known = |known: &Lattice| known.has_pitch(pitch);
        if lattices.len() < MOST && *score > guesses[0].0 / 20.0 && !lattices.iter().any(is_known) {
            lattices.push(guess.lattice(picture.bounds()));
        }
    }
    lattices
}

/// Text and ornaments repeat too; few of them agree with the tiles on one axis, and fewer on both.
fn guess<'a>(level: &'a PyramidLevel, rare_only: bool, guesses: &mut Vec<(f32, Guess<'a>)>) {
    let all = keypoints::find_matches(level, rare_only);
    for axis in 0..2 {
        for first in periods(&all, axis) {
            let (first, agreeing) = fit(&all, axis, first);
            for second in periods(&agreeing, 1 - axis) {
                let (second, matches) = fit(&agreeing, 1 - axis, second);
                let first = fit(&matches, axis, first).0;
                let pitch = if axis == 0 { [first, second] } else { [second, first] };
                if matches.len() >= FEWEST_MATCHES {
                    Guess { level, pitch, matches }.propose(all.len(), guesses);
                }
            }
        }
    }
}

/// From -0.5 to 0.5: how far `cells` is from a whole number.
fn remainder(cells: f32) -> f32 {
    cells - (cells + 0.5) as i32 as f32
}

/// The few lengths that most spans are near multiples of.
fn periods(matches: &[Match], axis: usize) -> Vec<f32> {
    let mut counts: Vec<f32> = Vec::new();
    for span in matches.iter().map(|matched| (matched.span(axis) + 0.5) as usize) {
        counts.resize(counts.len().max(span + 1), 0.0);
        counts[span] += 1.0;
    }
    let mut spans: Vec<(f32, f32)> = (0..counts.len()).map(|span| (span as f32, counts[span])).collect();
    spans.retain(|&(span, count)| count > 0.0 && span >= SHORTEST - SLACK);
    // From one frequency to the next, the longest span moves by an eighth of a cell.
    let step = 1.0 / (8 * counts.len().max(100)) as f32;
    let frequency = |index: usize| 1.0 / LONGEST + index as f32 * step;
    let agreement = |index| {
        let frequency = frequency(index);
        spans.iter().map(|(span, count)| count * (1.0 - 4.0 * remainder(span * frequency).abs())).sum()
    };
    let curve: Vec<f32> = (0..((1.0 / SHORTEST - 1.0 / LONGEST) / step) as usize).map(agreement).collect();
    let tops =
        (1..).zip(curve.windows(3)).filter(|(_, near)| near[1] > near[0].max(0.0) && near[1] >= near[2]);
    // A half or a third of the pitch agrees as well as the pitch does, so lean to the longer.
    let rated = tops.map(|(index, near)| (near[1] / frequency(index).sqrt().sqrt(), index));
    best(rated.collect(), 3).into_iter().map(|(_, index)| 1.0 / frequency(index)).collect()
}

/// The pitch by least squares, and the matches that agree with it.
fn fit(matches: &[Match], axis: usize, mut pitch: f32) -> (f32, Vec<Match>) {
    let mut agreeing = Vec::new();
    for slack in [SLACK.max(pitch / 10.0), SLACK, SLACK] {
        let agrees = |matched: &Match| remainder(matched.span(axis) / pitch).abs() * pitch <= slack;
        agreeing = matches.iter().copied().filter(agrees).collect();
        let (mut moment, mut weight) = (pitch, 1.0);
        for span in agreeing.iter().map(|matched| matched.span(axis)) {
            let cells = (span / pitch + 0.5) as i32 as f32;
            (moment, weight) = (moment + span * cells, weight + cells * cells);
        }
        pitch = moment / weight;
    }
    (pitch, agreeing)
}

impl Guess<'_> {
    /// A fraction of the true pitch fits every match too. If a multiple fits most, propose that as
    /// well; and if it fits nearly all, that alone.
    fn propose(self, all: usize, guesses: &mut Vec<(f32, Self)>) {
        for (axis, times) in [(0, 2.0), (1, 2.0), (0, 3.0), (1, 3.0)] {
            let (longer, matches) = fit(&self.matches, axis, self.pitch[axis] * times);
            let kept = matches.len() as f32 / self.matches.len() as f32;
            if kept > 0.7 && longer < 2.0 * LONGEST && matches.len() >= FEWEST_MATCHES {
                let mut pitch = self.pitch;
                pitch[axis] = longer;
                let before = guesses.len();
                Self { level: self.level, pitch, matches }.propose(all, guesses);
                if kept > 0.9 && guesses.len() > before {
                    return;
                }
            }
        }
        let [across, down] = self.pitch;
        if across.max(down) < 2.1 * across.min(down) && across.min(down) >= SHORTEST {
            guesses.push((self.score(all), self));
        }
    }

    /// Matches beyond those that chance gives, weighed so that levels can be compared.
    fn score(&self, all: usize) -> f32 {
        let (area, scale) = (self.pitch[0] * self.pitch[1], self.level.scale as f32);
        let by_chance = all as f32 * 4.0 * SLACK * SLACK / area;
        (self.matches.len() as f32 - by_chance) * (area * scale * scale).sqrt().sqrt() * scale
    }

    fn lattice(&self, picture: Rect) -> Lattice {
        const BEYOND: f32 = 8.0;
        let scale = self.level.scale as f32;
        let pitch = self.pitch.map(|pitch| pitch * scale);
        let [w, h] = pitch.map(|pitch| (2.0 * BEYOND * pitch) as i32);
        let near = |[x, y]: [f32; 2]| Rect::around(Xy::new((x * scale) as i32, (y * scale) as i32), w, h);
        let ends = self.matches.iter().flat_map(|matched| [matched.from, matched.to]);
        let area = ends.map(near).fold(Rect::default(), Rect::union);
        Lattice::covering(area.intersect(picture), [0, 1].map(|axis| self.phase(axis) * scale), pitch)
    }

    /// Where cells begin. Round a match, the two places stay alike up to the edges of their tiles; so
    /// the right cell is the one that takes in the least difference and the most detail.
    fn phase(&self, axis: usize) -> f32 {
        const PHASES: usize = 48;
        let pitch = self.pitch[axis];
        let mut costs = [0.0; PHASES];
        for matched in self.matches.iter().step_by(1 + self.matches.len() / 500) {
            let reach = pitch as i32 + 2;
            let mut running = vec![0.0];
            for along in -reach..=reach {
                running.push(running[running.len() - 1] + self.mismatch(matched, axis, along));
            }
            let up_to = |offset: f32| {
                let place = offset + reach as f32 + 0.5;
                let (before, after) = (running[place as usize], running[place as usize + 1]);
                before + (after - before) * (place - place as usize as f32)
            };
            for (phase, cost) in costs.iter_mut().enumerate() {
                let cells = (matched.from[axis] + 0.5) / pitch + 1.0 - phase as f32 / PHASES as f32;
                let behind = (cells - cells as i32 as f32) * pitch;
                *cost += up_to(pitch - behind) - up_to(-behind);
            }
        }
        // Any cut through the margin between two faces is as good as another: take the middle one.
        let lowest = (0..PHASES).fold(0, |low, phase| if costs[phase] < costs[low] { phase } else { low });
        let highest = costs.iter().fold(f32::MIN, |high, &cost| high.max(cost));
        let level = costs[lowest] + (highest - costs[lowest]) * 0.15;
        let run =
            |step: usize| (1..PHASES).take_while(|n| costs[(lowest + n * step) % PHASES] < level).count();
        (lowest as f32 + (run(1) as f32 - run(PHASES - 1) as f32) / 2.0) / PHASES as f32 * pitch
    }

    /// On a short line that crosses `axis` at `along` from each end of the match.
    fn mismatch(&self, matched: &Match, axis: usize, along: i32) -> f32 {
        let pixel = |end: [f32; 2], along: i32, across: i32| {
            let mut at = end.map(|place| (place + 0.5) as i32);
            (at[axis], at[1 - axis]) = (at[axis] + along, at[1 - axis] + across);
            self.level.pixel(at)
        };
        let on_line = |step: i32| {
            let across = step * self.pitch[1 - axis] as i32 / 12;
            let detail =
                difference(pixel(matched.from, along - 1, across)?, pixel(matched.from, along + 1, across)?);
            let unlike = difference(pixel(matched.from, along, across)?, pixel(matched.to, along, across)?);
            Some(unlike as f32 - detail as f32 / 2.0)
        };
        (-2..=2).filter_map(on_line).sum()
    }
}
