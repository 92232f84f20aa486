//! The network's first layer, which a move changes only at the points that see it.
//!
//! A point's lanes are the sum of what its four lines say, and of the stones that are a knight's leap away.
//! Each region sums the squares of its empty points' positive lanes, and the pool sums what the regions have
//! above a floor.

use std::array::from_fn;

use strum::EnumCount;

use super::board::{PlayedMove, SearchBoard};
use super::plane::{LEAPS, Plane, RAYS, Ray};
use super::region::{REGION_FLOOR, Region};
use super::simd::{HALF, Kernels, LANES, Vector, active, with_kernels};
use super::weights::{Descriptions, WeightPart, Weights, description_of};

/// The lanes of a point that is taken or off the board. They stay too low to count, with no test for that.
const ABSENT: Vector = Vector([i16::MIN / 2; LANES]);

/// The regions' sums after one move, and the lanes that the move replaced.
#[derive(Clone, Copy)]
struct UndoFrame {
    sums: [Vector; Region::COUNT],
    covered: Vector,
    leaps: [Vector; LEAPS.len()],
    rays: [Vector; RAYS.len()],
}

pub struct Accumulator {
    descriptions: &'static Descriptions,
    /// What a leap gives, by the colour of the stone.
    leaps: [Vector; 2],
    regions: Plane<Region>,
    /// Black's half first.
    points: Plane<Vector>,
    /// The board that it was made for, then one for each move followed, then spare ones.
    frames: Vec<UndoFrame>,
    followed: usize,
    first_stones: usize,
}

impl Accumulator {
    pub fn new(weights: &'static Weights, board: &SearchBoard) -> Self {
        let descriptions = weights.descriptions(board.rule());
        let bias = Vector(from_fn(|lane| weights.rows[WeightPart::PointBias.start()].0[lane % HALF]));
        let leap = weights.rows[WeightPart::Leap.start()];
        let (leaps, mut points) = ([leap, leap.swap_halves()], Plane::filled(ABSENT));
        for cell in *board.empty() {
            let described = (0..4).map(|direction| description_of(board.lines(cell)[direction], direction));
            points[cell] = described.fold(bias, |sum, line| sum.plus(&descriptions[line]));
        }
        for played in board.moves() {
            let mut around = points.around_mut(played.cell);
            for leap in &LEAPS {
                *around.at(leap) = around.at(leap).plus(&leaps[played.stone as usize]);
            }
        }
        // A point that is never empty adds nothing, so any region will do for it.
        let (mut sums, mut regions) = ([Vector::ZERO; Region::COUNT], Plane::filled(Region::Centre));
        for cell in *board.empty() {
            regions[cell] = Region::of(cell, board.size());
            let sum = &mut sums[regions[cell] as usize];
            *sum = sum.zip(&points[cell], |sum, lane| sum.wrapping_add(active(lane)));
        }
        let first =
            UndoFrame { sums, covered: ABSENT, leaps: [ABSENT; LEAPS.len()], rays: [ABSENT; RAYS.len()] };
        Self {
            descriptions,
            leaps,
            regions,
            points,
            frames: vec![first],
            followed: 0,
            first_stones: board.moves().len(),
        }
    }

    /// As of the last `catch_up`.
    pub fn points(&self) -> &Plane<Vector> {
        &self.points
    }

    /// The same.
    #[inline(always)]
    pub fn pool(&self) -> Vector {
        let mut pool = Vector::ZERO;
        for sum in &self.frames[self.followed].sums {
            let excess = sum.zip(&REGION_FLOOR, |sum, floor| sum.saturating_sub(floor).max(0));
            pool = pool.zip(&excess, i16::saturating_add);
        }
        pool
    }

    /// Follows the moves made since the last call.
    #[inline(always)]
    pub fn catch_up(&mut self, board: &SearchBoard, kernels: impl Kernels) {
        for played in &board.moves()[self.first_stones + self.followed..] {
            if self.followed + 1 == self.frames.len() {
                self.add_frame();
            }
            self.follow(played, board.sees_far(), kernels);
        }
    }

    /// Forgets the board's last move, if it was followed.
    pub fn retreat(&mut self, board: &SearchBoard) {
        if let Some(played) = board.moves().last()
            && self.first_stones + self.followed == board.moves().len()
        {
            with_kernels!(|kernels| self.forget(played, board.sees_far(), kernels));
        }
    }

    #[cold]
    fn add_frame(&mut self) {
        self.frames.push(self.frames[0]);
    }

    #[inline(always)]
    fn follow<K: Kernels>(&mut self, played: &PlayedMove, sees_far: bool, kernels: K) {
        let [before, frame] = &mut self.frames[self.followed..self.followed + 2] else { unreachable!() };
        let (descriptions, by_leap) = (self.descriptions, self.leaps[played.stone as usize]);
        frame.sums = before.sums;
        let sum = &mut frame.sums[self.regions[played.cell] as usize];
        let fall = ABSENT.zip(&self.points[played.cell], i16::wrapping_sub);
        kernels.raise(&mut self.points[played.cell], &fall, &mut frame.covered, sum);
        let (mut around, mut regions) =
            (self.points.around_mut(played.cell), self.regions.around_mut(played.cell));
        Ray::each(
            sees_far,
            #[inline(always)]
            |index, ray| {
                let old = description_of(played.old[index], ray.direction);
                let new = description_of(played.new[index], ray.direction);
                if !K::SKIPS_IDLE_POINTS || old != new {
                    kernels.revise(
                        around.at(ray),
                        [&descriptions[old], &descriptions[new]],
                        &mut frame.rays[index],
                        &mut frame.sums[*regions.at(ray) as usize],
                    );
                }
            },
        );
        Ray::each_leap(
            #[inline(always)]
            |index, leap| {
                let sum = &mut frame.sums[*regions.at(leap) as usize];
                kernels.raise(around.at(leap), &by_leap, &mut frame.leaps[index], sum);
            },
        );
        self.followed += 1;
    }

    #[inline(always)]
    fn forget<K: Kernels>(&mut self, played: &PlayedMove, sees_far: bool, kernels: K) {
        let frame = &self.frames[self.followed];
        self.points[played.cell] = frame.covered;
        let mut around = self.points.around_mut(played.cell);
        Ray::each(
            sees_far,
            #[inline(always)]
            |index, ray| {
                if !K::SKIPS_IDLE_POINTS || played.old[index].number() != played.new[index].number() {
                    kernels.restore(around.at(ray), &frame.rays[index]);
                }
            },
        );
        Ray::each_leap(
            #[inline(always)]
            |index, leap| kernels.restore(around.at(leap), &frame.leaps[index]),
        );
        self.followed -= 1;
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::engine::Query;
    use crate::engine::line::Line;
    use crate::engine::tests::random_position;
    use crate::rules::Rule;

    #[test]
    fn no_region_of_a_wild_position_wraps() {
        let mut rng = fastrand::Rng::with_seed(1);
        for round in 0..300 {
            let position = random_position(&mut rng, 20, Rule::VARIANTS[round % 3], round);
            let Some(query) = Query::of(&position) else { continue };
            let board = SearchBoard::new(&query);
            let Accumulator { points, regions, .. } = Accumulator::new(Weights::shipped(), &board);
            let mut sums = [[0; LANES]; Region::COUNT];
            for cell in *board.empty() {
                for (sum, lane) in sums[regions[cell] as usize].iter_mut().zip(points[cell].0) {
                    *sum += i32::from(active(lane));
                }
            }
            assert!(sums.as_flattened().iter().all(|&sum| sum <= i16::MAX.into()), "{position:?}");
        }
    }

    #[test]
    fn no_leaps_can_make_an_absent_point_count_and_no_point_wraps() {
        let weights = Weights::shipped();
        let [bias, leap] = [WeightPart::PointBias, WeightPart::Leap].map(|part| weights.rows[part.start()]);
        for (lane, sign) in (0..LANES).flat_map(|lane| [(lane, 1), (lane, -1)]) {
            let most =
                |rows: &[Vector]| rows.iter().map(|row| sign * i32::from(row.0[lane])).fold(0, i32::max);
            let by_leaps = LEAPS.len() as i32 * most(&[leap, leap.swap_halves()]);
            assert!(by_leaps < -i32::from(ABSENT.0[0]), "{by_leaps}");
            for &rule in Rule::VARIANTS {
                // Two lines of each slant pass through a point.
                let by_lines: i32 =
                    weights.descriptions(rule).chunks(Line::NUMBERS).map(|slant| 2 * most(slant)).sum();
                let sum = sign * i32::from(bias.0[lane % HALF]) + by_lines + by_leaps;
                assert!(sum <= i16::MAX.into(), "{sum} in lane {lane} under {rule:?}");
            }
        }
    }
}
