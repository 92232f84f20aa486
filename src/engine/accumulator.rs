//! The network's first layer, which a move changes only at the points that see it.
//!
//! A point's lanes are the sum of what its four lines say, and of the stones that are a knight's leap away.
//! The pool is the sum, over the empty points, of their lanes' positive parts.

use std::array::from_fn;

use super::board::{PlayedMove, SearchBoard};
use super::plane::{LEAPS, Plane, RAYS, Ray};
use super::simd::{HALF, Kernels, LANES, Vector, active, with_kernels};
use super::weights::{Descriptions, WeightPart, Weights, description_of};

/// Added to a point that is taken or off the board. It then stays too low to count, with no test for that.
const ABSENT: Vector = Vector([i16::MIN / 2; LANES]);

/// The pool after one move, and the lanes that the move replaced.
#[derive(Clone, Copy)]
struct UndoFrame {
    pool: [i32; LANES],
    covered: Vector,
    leaps: [Vector; LEAPS.len()],
    rays: [Vector; RAYS.len()],
}

pub struct Accumulator {
    descriptions: &'static Descriptions,
    /// What a leap gives, by the colour of the stone.
    leaps: [Vector; 2],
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
        let mut pool = [0; LANES];
        for cell in *board.empty() {
            pool = widened_sum(&pool, &Vector(points[cell].0.map(active)));
        }
        let first =
            UndoFrame { pool, covered: ABSENT, leaps: [ABSENT; LEAPS.len()], rays: [ABSENT; RAYS.len()] };
        Self {
            descriptions,
            leaps,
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
    pub fn pool(&self) -> &[i32; LANES] {
        &self.frames[self.followed].pool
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
        // In the wildest positions tried, what one move changes took a third of 16 bits.
        let mut gain = Vector::ZERO;
        kernels.raise(&mut self.points[played.cell], &ABSENT, &mut frame.covered, &mut gain);
        let mut around = self.points.around_mut(played.cell);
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
                        &mut gain,
                    );
                }
            },
        );
        Ray::each_leap(
            #[inline(always)]
            |index, leap| kernels.raise(around.at(leap), &by_leap, &mut frame.leaps[index], &mut gain),
        );
        frame.pool = widened_sum(&before.pool, &gain);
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

#[inline(always)]
fn widened_sum(pool: &[i32; LANES], lanes: &Vector) -> [i32; LANES] {
    let mut sum = *pool;
    for (sum, &lane) in sum.iter_mut().zip(&lanes.0) {
        *sum += i32::from(lane);
    }
    sum
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::rules::Rule;

    #[test]
    fn no_lines_and_leaps_can_make_an_absent_point_count_or_wrap() {
        let weights = Weights::shipped();
        let largest = |rows: &[Vector]| {
            rows.iter().flat_map(|row| row.0).map(|lane| i32::from(lane).abs()).fold(0, i32::max)
        };
        let of_part = |part: WeightPart| largest(&weights.rows[part.start()..][..1]);
        for &rule in Rule::VARIANTS {
            let most = of_part(WeightPart::PointBias)
                + 4 * largest(weights.descriptions(rule))
                + LEAPS.len() as i32 * of_part(WeightPart::Leap);
            assert!(most < -i32::from(ABSENT.0[0]), "{most} under {rule:?}");
        }
    }
}
