//! SOAP: Adam, in the eigenbases of the gradients.
//!
//! A row's lanes rise and fall together, so plain Adam spends its steps on the few directions that they share.

use std::ops::Range;

use strum::VariantArray;

use super::real::{RealVector, ZERO, add, dot, from_fn};
use crate::engine::simd::LANES;
use crate::engine::weights::{HEADS, WeightPart};

/// Pulls an outline or a head towards what it shares with others, which is all that a rare one should say.
const DECAY: f32 = 0.05;
/// Rows that only correct others learn this much more slowly...
const CORRECTION_PACE: f32 = 0.35;
/// ...and so do matrices, whose 32 errors add up.
const MATRIX_PACE: f32 = 0.3;
const SQUARE_RATE: f32 = 0.005;
const LARGEST_WEIGHT: f32 = 8.0;
const STEPS_BETWEEN_LOOKS: usize = 4;
const STEPS_BETWEEN_TURNS: usize = 20;

type Square = [RealVector; LANES];

fn times(vector: &RealVector, rows: &[RealVector]) -> RealVector {
    let mut product = ZERO;
    rows.iter().zip(vector).for_each(|(row, &factor)| add(&mut product, row, factor));
    product
}

fn transposed(square: &[RealVector]) -> Square {
    std::array::from_fn(|row| from_fn(|column| square[column][row]))
}

/// The directions in which some gradients vary independently.
struct Eigenbasis {
    covariance: Square,
    axes: Square,
    inverse: Square,
}

impl Eigenbasis {
    fn new() -> Self {
        let identity = std::array::from_fn(|row| from_fn(|column| f32::from(row == column)));
        Self { covariance: [ZERO; LANES], axes: identity, inverse: identity }
    }

    fn observe(&mut self, gradient: &[RealVector]) {
        for slopes in gradient {
            self.covariance.iter_mut().zip(slopes).for_each(|(row, &slope)| add(row, slopes, slope));
        }
    }

    /// One round of power iteration, made orthonormal by Gram and Schmidt.
    fn turn(&mut self) {
        let length = |vector: &RealVector| dot(vector, vector).sqrt();
        for index in 0..LANES {
            let mut axis = times(&self.axes[index], &self.covariance);
            // So that an axis along which nothing varies stays as it is.
            let inertia = 1e-4 * length(&axis) + 1e-9;
            add(&mut axis, &self.axes[index], inertia);
            // Twice, since rounding spoils the first.
            for _ in 0..2 {
                for earlier in &self.axes[..index] {
                    let overlap = dot(&axis, earlier);
                    add(&mut axis, earlier, -overlap);
                }
                let length = length(&axis).max(1e-20);
                axis = from_fn(|lane| axis[lane] / length);
            }
            self.axes[index] = axis;
        }
        self.inverse = transposed(&self.axes);
        // It forgets slowly, and stays out of the slow subnormal range.
        self.covariance = self.covariance.map(|row| from_fn(|lane| row[lane] * 0.9 + 1e-15));
    }
}

/// One part of the weights, or one head's change to it.
struct RowGroup {
    rows: Range<usize>,
    pace: f32,
    decay: f32,
    /// A group of few rows shows too little to have one.
    lanes: Option<Eigenbasis>,
    /// Only a square group has one.
    units: Option<Eigenbasis>,
    /// Running means of the slopes and of their squares, along the axes.
    moments: Vec<[RealVector; 2]>,
}

impl RowGroup {
    fn new(part: WeightPart, start: usize) -> Self {
        use WeightPart::*;
        let is_correction = start != part.start() || matches!(part, DiagonalOutline | Side);
        let pace = if matches!(part, Hidden | Second | Sought | Floor) { MATRIX_PACE } else { 1.0 };
        Self {
            rows: start..start + part.rows(),
            pace: if is_correction { pace * CORRECTION_PACE } else { pace },
            decay: if is_correction || matches!(part, Outline) { DECAY } else { 0.0 },
            lanes: (part.rows() >= LANES).then(Eigenbasis::new),
            units: (part.rows() == LANES).then(Eigenbasis::new),
            moments: vec![[ZERO; 2]; part.rows()],
        }
    }

    fn observe(&mut self, gradient: &[RealVector]) {
        self.lanes.iter_mut().for_each(|lanes| lanes.observe(gradient));
        self.units.iter_mut().for_each(|units| units.observe(&transposed(gradient)));
    }

    /// Adam's step for each row. `seen` is the part of the squares' mean that is no longer its starting zeros.
    fn direction(&mut self, gradient: &[RealVector], seen: f32) -> Vec<RealVector> {
        let mut rows = gradient.to_vec();
        let (lanes, units) = (self.lanes.as_ref(), self.units.as_ref());
        rotate(&mut rows, lanes.map(|basis| &basis.inverse), units.map(|basis| &basis.axes));
        for (row, [mean, square]) in rows.iter_mut().zip(&mut self.moments) {
            *row = from_fn(|axis| {
                // The tiny term keeps unused weights out of the slow subnormal range.
                let slope = row[axis] + 1e-12;
                mean[axis] += 0.1 * (slope - mean[axis]);
                square[axis] += SQUARE_RATE * (slope * slope - square[axis]);
                mean[axis] / ((square[axis] / seen).sqrt() + 0.01)
            });
        }
        rotate(&mut rows, lanes.map(|basis| &basis.axes), units.map(|basis| &basis.inverse));
        rows
    }
}

/// Multiplies `rows` by a square on either side.
fn rotate(rows: &mut [RealVector], right: Option<&Square>, left: Option<&Square>) {
    if let Some(right) = right {
        rows.iter_mut().for_each(|row| *row = times(row, right));
    }
    if let Some(left) = left {
        let product = left.map(|factors| times(&factors, rows));
        rows.copy_from_slice(&product);
    }
}

pub struct Optimiser {
    groups: Vec<RowGroup>,
    steps: usize,
    seen: f32,
}

impl Optimiser {
    pub fn new() -> Self {
        let mut groups = Vec::new();
        for &part in &WeightPart::VARIANTS[..WeightPart::HeadChanges as usize] {
            groups.push(RowGroup::new(part, part.start()));
            if part.start() >= WeightPart::Hidden.start() {
                groups.extend((0..HEADS).map(|head| RowGroup::new(part, part.in_head(head))));
            }
        }
        Self { groups, steps: 0, seen: 0.0 }
    }

    pub fn step(&mut self, rows: &mut [RealVector], gradient: &[RealVector], rate: f32) {
        self.seen += SQUARE_RATE * (1.0 - self.seen);
        for group in &mut self.groups {
            let (rows, gradient) = (&mut rows[group.rows.clone()], &gradient[group.rows.clone()]);
            if self.steps.is_multiple_of(STEPS_BETWEEN_LOOKS) {
                group.observe(gradient);
            }
            if self.steps.is_multiple_of(STEPS_BETWEEN_TURNS) {
                group.lanes.iter_mut().chain(&mut group.units).for_each(Eigenbasis::turn);
            }
            let (kept, rate) = (1.0 - rate * group.decay, rate * group.pace);
            for (row, step) in rows.iter_mut().zip(group.direction(gradient, self.seen)) {
                *row = from_fn(|lane| {
                    (row[lane] * kept - rate * step[lane]).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT)
                });
            }
        }
        self.steps += 1;
    }
}
