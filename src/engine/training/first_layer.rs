//! The layer of `accumulator.rs` again, in floating point and with its gradient. Black's half is first.

use strum::{EnumCount, VariantArray};

use super::real::{RealVector, ZERO, add, floored, from_fn, only_if};
use crate::engine::board::SearchBoard;
use crate::engine::grid::Cell;
use crate::engine::line::{Line, Lines};
use crate::engine::plane::{LEAPS, Plane};
use crate::engine::region::{REGION_FLOOR, Region};
use crate::engine::shape::ColourRole;
use crate::engine::simd::{HALF, SQUARE_DIVISOR, swap_halves};
use crate::engine::weights::{ONE, SLANTS, WeightPart, description_of};
use crate::rules::{Rule, Stone};

/// The first descriptions are zeros for the blank line, one for each direction, so that adding to their
/// unused gradients seldom waits for the previous addition.
const BLANKS: usize = 4;
const UNSEEN: u16 = u16::MAX;
/// A lane adds its square times this to its region.
const SQUARE_SHARE: f32 = ONE as f32 / SQUARE_DIVISOR as f32;

#[derive(Clone)]
#[repr(C, align(64))]
struct Description {
    lanes: RealVector,
    gradient: RealVector,
}

#[repr(C, align(64))]
pub struct PointState {
    pub lanes: RealVector,
    pub cell: Cell,
    region: Region,
    descriptions: [u16; 4],
    /// How many black and white stones are a leap away.
    leaps: [f32; 2],
    /// Its odds of being best, then the loss's slope by its rank.
    pub slope: f32,
}

pub struct FirstLayer {
    /// By rule and line, the place of its description. Only the lines that a batch meets get one.
    places: Vec<[u16; SLANTS * Line::NUMBERS]>,
    descriptions: Vec<Description>,
    /// The rule and line of each description after the blanks.
    described: Vec<(Rule, usize)>,
    /// Of the position that was last pooled.
    pub points: Vec<PointState>,
    /// The same: what each region has above the floor.
    excesses: [RealVector; Region::COUNT],
}

impl FirstLayer {
    pub fn new() -> Self {
        Self {
            places: vec![[UNSEEN; SLANTS * Line::NUMBERS]; Rule::VARIANTS.len()],
            descriptions: vec![Description { lanes: ZERO, gradient: ZERO }; BLANKS],
            described: Vec::new(),
            points: Vec::new(),
            excesses: [ZERO; Region::COUNT],
        }
    }

    /// Fills in `points`, and returns the pool.
    #[inline(always)]
    pub fn pool(&mut self, rows: &[RealVector], board: &SearchBoard) -> RealVector {
        let (rule, blank) = (board.rule(), Lines::of(board.rule()).blank().number());
        let leaps = count_leaps(board);
        self.points.clear();
        for cell in *board.empty() {
            let mut descriptions = [0; 4];
            for (direction, line) in board.lines(cell).iter().enumerate() {
                let mut place = self.places[rule as usize][description_of(*line, direction)];
                if place == UNSEEN {
                    place = self.describe(rows, rule, description_of(*line, direction));
                }
                descriptions[direction] =
                    std::hint::select_unpredictable(line.number() == blank, direction as u16, place);
            }
            self.points.push(PointState {
                lanes: ZERO,
                cell,
                region: Region::of(cell, board.size()),
                descriptions,
                leaps: leaps[cell].map(f32::from),
                slope: 0.0,
            });
        }
        let bias: RealVector = from_fn(|lane| rows[WeightPart::PointBias.start()][lane % HALF]);
        let (black, white) = (rows[WeightPart::Leap.start()], swap_halves(&rows[WeightPart::Leap.start()]));
        let mut sums = [ZERO; Region::COUNT];
        for point in &mut self.points {
            let line =
                |direction: usize| &self.descriptions[usize::from(point.descriptions[direction])].lanes;
            let (a, b, c, d, [blacks, whites]) = (line(0), line(1), line(2), line(3), point.leaps);
            let lanes: RealVector = from_fn(|lane| {
                (a[lane] + b[lane])
                    + (c[lane] + d[lane])
                    + (bias[lane] + black[lane] * blacks + white[lane] * whites)
            });
            // Rounded as in play, since a hundred points may have the same lanes.
            let positive = floored(&lanes, &ZERO);
            let squares =
                from_fn(|lane| (positive[lane] * positive[lane] * (SQUARE_SHARE * ONE as f32) + 0.5).floor());
            add(&mut sums[point.region as usize], &squares, 1.0 / ONE as f32);
            point.lanes = lanes;
        }
        let mut pool = ZERO;
        for (excess, sum) in self.excesses.iter_mut().zip(&sums) {
            *excess =
                floored(&from_fn(|lane| sum[lane] - f32::from(REGION_FLOOR.0[lane]) / ONE as f32), &ZERO);
            add(&mut pool, excess, 1.0);
        }
        pool
    }

    #[cold]
    fn describe(&mut self, rows: &[RealVector], rule: Rule, line: usize) -> u16 {
        let mut halves = [ZERO; 2];
        sources(rule, line).for_each(|(stone, row)| add(&mut halves[stone], &rows[row], 1.0));
        let [mut lanes, white] = halves;
        add(&mut lanes, &swap_halves(&white), 1.0);
        self.places[rule as usize][line] = self.descriptions.len() as u16;
        self.descriptions.push(Description { lanes, gradient: ZERO });
        self.described.push((rule, line));
        self.places[rule as usize][line]
    }

    /// Passes on the loss's slopes: by the pool, and by each point's rank.
    #[inline(always)]
    pub fn blame(
        &mut self,
        gradient: &mut [RealVector],
        by_pool: &RealVector,
        [sought, floor]: &[RealVector; 2],
    ) {
        let (mut by_bias, mut by_black, mut by_white) = (ZERO, ZERO, ZERO);
        let mut by_sums = [ZERO; Region::COUNT];
        for (by_sum, excess) in by_sums.iter_mut().zip(&self.excesses) {
            *by_sum = from_fn(|lane| only_if(excess[lane] > 0.0, by_pool[lane]));
        }
        for point in &self.points {
            let by_sum = &by_sums[point.region as usize];
            let by_lanes: RealVector = from_fn(|lane| {
                only_if(point.lanes[lane] > 0.0, by_sum[lane] * point.lanes[lane] * (2.0 * SQUARE_SHARE))
                    + only_if(point.lanes[lane] > floor[lane], point.slope * sought[lane])
            });
            add(&mut by_bias, &by_lanes, 1.0);
            add(&mut by_black, &by_lanes, point.leaps[0]);
            add(&mut by_white, &by_lanes, point.leaps[1]);
            for place in point.descriptions {
                add(&mut self.descriptions[usize::from(place)].gradient, &by_lanes, 1.0);
            }
        }
        add(&mut gradient[WeightPart::Leap.start()], &by_black, 1.0);
        add(&mut gradient[WeightPart::Leap.start()], &swap_halves(&by_white), 1.0);
        for (lane, slope) in by_bias.into_iter().enumerate() {
            gradient[WeightPart::PointBias.start()][lane % HALF] += slope;
        }
    }

    /// Hands the descriptions' gradients to their rows, and forgets them, as the rows will now change.
    pub fn end_batch(&mut self, gradient: &mut [RealVector]) {
        for (description, (rule, line)) in self.descriptions.drain(BLANKS..).zip(self.described.drain(..)) {
            let by_half = [description.gradient, swap_halves(&description.gradient)];
            sources(rule, line).for_each(|(stone, row)| add(&mut gradient[row], &by_half[stone], 1.0));
            self.places[rule as usize][line] = UNSEEN;
        }
    }
}

/// The rows that add up to a line's description, each after the colour whose half is first in it.
fn sources(rule: Rule, line: usize) -> impl Iterator<Item = (usize, usize)> {
    let (slant, shapes) = (line / Line::NUMBERS, Lines::of(rule).shapes[line % Line::NUMBERS]);
    Stone::BOTH.into_iter().flat_map(move |stone| {
        let (known, shape) = (ColourRole::of(rule, stone).shapes(), shapes[stone as usize]);
        let rows = (shape != known.blank())
            .then(|| WeightPart::of_shape(rule, stone, slant, &known.facts[shape.number()]));
        rows.into_iter().flatten().map(move |row| (stone as usize, row))
    })
}

fn count_leaps(board: &SearchBoard) -> Plane<[u8; 2]> {
    let mut counts = Plane::filled([0; 2]);
    for played in board.moves() {
        let mut around = counts.around_mut(played.cell);
        LEAPS.iter().for_each(|leap| around.at(leap)[played.stone as usize] += 1);
    }
    counts
}
