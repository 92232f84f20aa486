//! The network of `network.rs` again, in floating point and with its gradient.

use super::first_layer::{FirstLayer, PointState};
use super::real::{RealVector, ZERO, add, dot, exp, floored, from_fn, only_if};
use crate::engine::board::SearchBoard;
use crate::engine::grid::{Cell, CellSet, GAPS};
use crate::engine::network::POOL_FACTOR;
use crate::engine::simd::{LANES, swap_halves, with_kernels};
use crate::engine::weights::{HEAD_ROWS, ONE, Situation, WeightPart};
use crate::rules::Stone;

/// How much ranking the moves counts beside scoring the position.
pub const POLICY_SHARE: f32 = 0.08;
/// The same for knowing how far off the score is.
pub const DOUBT_SHARE: f32 = 0.02;

/// A matrix and its bias, which read the hidden units.
type Layer = (WeightPart, WeightPart);

const SECOND: Layer = (WeightPart::Second, WeightPart::SecondBias);
/// The policy head's two layers: what is sought in a point, and the floor.
const TASTE: [Layer; 2] =
    [(WeightPart::Sought, WeightPart::SoughtBias), (WeightPart::Floor, WeightPart::FloorBias)];

/// The mover's chance of winning.
#[derive(Clone, Copy)]
pub struct Chance {
    /// As the search saw it.
    pub searched: f32,
    /// With hindsight from the rest of the game.
    pub target: f32,
}

/// What the network should say about a position.
pub struct Targets {
    pub chance: Option<Chance>,
    /// The best move, and the moves that it is one of.
    pub choice: Option<(Cell, CellSet)>,
}

/// Sums of cross-entropy, and their counts.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    pub value: (f64, u32),
    pub policy: (f64, u32),
}

/// A weight as the file has it.
pub fn whole(weight: f32) -> f32 {
    (weight * ONE as f32).round_ties_even()
}

/// Each row of each head, after the row that it adds to.
fn head_rows() -> impl Iterator<Item = (usize, usize)> {
    let shared = (WeightPart::Hidden.start()..).take(HEAD_ROWS);
    shared.cycle().zip(WeightPart::HeadChanges.start()..WeightPart::TOTAL)
}

/// The weights as play will have them, and the gradient of one batch.
pub struct FloatNetwork {
    rows: Vec<RealVector>,
    gradient: Vec<RealVector>,
    first: FirstLayer,
    pub loss: Loss,
}

impl FloatNetwork {
    pub fn new() -> Self {
        let zeros = vec![ZERO; WeightPart::TOTAL];
        Self { rows: zeros.clone(), gradient: zeros, first: FirstLayer::new(), loss: Loss::default() }
    }

    /// Rounds as the file will: a hundred points share a shape, so its rounding error would add up.
    pub fn load(&mut self, rows: &[RealVector]) {
        for (rounded, row) in self.rows.iter_mut().zip(rows) {
            *rounded = from_fn(|lane| whole(row[lane]) / ONE as f32);
        }
        for (shared, own) in head_rows() {
            let shared = self.rows[shared];
            add(&mut self.rows[own], &shared, 1.0);
        }
    }

    pub fn take_gradient(&mut self) -> Vec<RealVector> {
        self.first.end_batch(&mut self.gradient);
        for (shared, own) in head_rows() {
            let own = self.gradient[own];
            add(&mut self.gradient[shared], &own, 1.0);
        }
        std::mem::replace(&mut self.gradient, vec![ZERO; WeightPart::TOTAL])
    }

    /// Adds one position's loss and gradient.
    pub fn study(&mut self, board: &SearchBoard, targets: &Targets) {
        // Not for the kernels, but to let the compiler use wide vectors.
        with_kernels!(|_kernels| self.study_inline(board, targets));
    }

    #[inline(always)]
    fn study_inline(&mut self, board: &SearchBoard, targets: &Targets) {
        let facing =
            |lanes: &RealVector| if board.to_move() == Stone::White { swap_halves(lanes) } else { *lanes };
        let pooled = |lanes: &RealVector| facing(&from_fn(|lane| lanes[lane] * POOL_FACTOR as f32));
        let input = pooled(&self.first.pool(&self.rows, board));
        let situation @ Situation { head, biases } = Situation::of(board);
        let mut hidden = self.times(WeightPart::Hidden.in_head(head), &input);
        biases.iter().for_each(|&row| add(&mut hidden, &self.rows[row], 1.0));
        let hidden = floored(&hidden, &ZERO);
        let mut by_hidden = ZERO;
        if let Some(chance) = targets.chance {
            self.study_chance(head, &hidden, chance, &mut by_hidden);
        }
        let mut taste = [ZERO; 2];
        if let Some((best, cells)) = &targets.choice {
            for (lanes, layer) in taste.iter_mut().zip(TASTE) {
                *lanes = facing(&self.layer(layer, head, &hidden));
            }
            let by_taste = self.study_choice(board, situation, &taste, *best, cells);
            for (slopes, layer) in by_taste.iter().zip(TASTE) {
                self.blame_layer(layer, head, &hidden, &facing(slopes), &mut by_hidden);
            }
        }
        let by_sums: RealVector = from_fn(|unit| only_if(hidden[unit] > 0.0, by_hidden[unit]));
        biases.iter().for_each(|&row| add(&mut self.gradient[row], &by_sums, 1.0));
        let mut by_input = ZERO;
        self.blame_matrix(WeightPart::Hidden.in_head(head), &input, &by_sums, &mut by_input);
        self.first.blame(&mut self.gradient, &pooled(&by_input), &taste);
    }

    #[inline(always)]
    fn times(&self, first_row: usize, input: &RealVector) -> RealVector {
        let rows = &self.rows[first_row..][..LANES];
        from_fn(|row| dot(std::hint::black_box(&rows[row]), input))
    }

    #[inline(always)]
    fn blame_matrix(
        &mut self,
        first_row: usize,
        input: &RealVector,
        by_output: &RealVector,
        by_input: &mut RealVector,
    ) {
        for (row, &slope) in (first_row..).zip(by_output) {
            add(&mut self.gradient[row], input, slope);
            add(by_input, &self.rows[row], slope);
        }
    }

    #[inline(always)]
    fn layer(&self, (matrix, bias): Layer, head: usize, hidden: &RealVector) -> RealVector {
        let mut output = self.times(matrix.in_head(head), hidden);
        add(&mut output, &self.rows[bias.start()], 1.0);
        output
    }

    #[inline(always)]
    fn blame_layer(
        &mut self,
        (matrix, bias): Layer,
        head: usize,
        hidden: &RealVector,
        by_output: &RealVector,
        by_hidden: &mut RealVector,
    ) {
        add(&mut self.gradient[bias.start()], by_output, 1.0);
        self.blame_matrix(matrix.in_head(head), hidden, by_output, by_hidden);
    }

    #[inline(always)]
    fn study_chance(
        &mut self,
        head: usize,
        hidden: &RealVector,
        Chance { searched, target }: Chance,
        by_hidden: &mut RealVector,
    ) {
        let second = floored(&self.layer(SECOND, head, hidden), &ZERO);
        let second_value = WeightPart::SecondValue.in_head(head);
        let value =
            dot(&self.rows[WeightPart::Value.in_head(head)], hidden) + dot(&self.rows[second_value], &second);
        let chance = 1.0 / (1.0 + exp(-value));
        add(&mut self.gradient[second_value], &second, chance - target);
        let by_second =
            from_fn(|unit| only_if(second[unit] > 0.0, (chance - target) * self.rows[second_value][unit]));
        self.blame_layer(SECOND, head, hidden, &by_second, by_hidden);
        let clear = f64::from(chance).clamp(1e-6, 1.0 - 1e-6);
        self.loss.value.0 -= f64::from(target) * clear.ln() + f64::from(1.0 - target) * (1.0 - clear).ln();
        self.loss.value.1 += 1;
        // The distance between the two scores, to first order.
        let middle = (chance + searched) / 2.0;
        let error = (chance - searched).abs() / (middle * (1.0 - middle) + 0.01);
        let doubt = dot(&self.rows[WeightPart::Doubt.in_head(head)], hidden)
            + self.rows[WeightPart::DoubtBias.start()][0];
        let by_doubt = DOUBT_SHARE * (doubt - error);
        self.gradient[WeightPart::DoubtBias.start()][0] += by_doubt;
        for (row, slope) in
            [(WeightPart::Value.in_head(head), chance - target), (WeightPart::Doubt.in_head(head), by_doubt)]
        {
            add(&mut self.gradient[row], hidden, slope);
            add(by_hidden, &self.rows[row], slope);
        }
    }

    /// Sets each point's slope, and returns the slopes by what is sought and by the floor.
    #[inline(always)]
    fn study_choice(
        &mut self,
        board: &SearchBoard,
        situation: Situation,
        [sought, floor]: &[RealVector; 2],
        best: Cell,
        cells: &CellSet,
    ) -> [RealVector; 2] {
        let by_gap = WeightPart::Gap.start() + situation.pressure();
        let gaps = |cell: Cell| [cell.gap(board.recent(1)), GAPS + cell.gap(board.recent(2))];
        let mut moves: Vec<&mut PointState> =
            self.first.points.iter_mut().filter(|point| cells.contains(point.cell)).collect();
        let (mut top, mut total, mut by_sought, mut by_floor) = (f32::MIN, 0.0, ZERO, ZERO);
        for point in &mut moves {
            let [last, before] = gaps(point.cell).map(|gap| self.rows[by_gap][gap]);
            point.slope = dot(&floored(&point.lanes, floor), sought) + last + before;
            top = top.max(point.slope);
        }
        for point in &mut moves {
            point.slope = exp(point.slope - top);
            total += point.slope;
        }
        for point in moves {
            let chance = point.slope / total;
            if point.cell == best {
                self.loss.policy = (self.loss.policy.0 - f64::from(chance).ln(), self.loss.policy.1 + 1);
            }
            point.slope = POLICY_SHARE * (chance - f32::from(point.cell == best));
            add(&mut by_sought, &floored(&point.lanes, floor), point.slope);
            add(
                &mut by_floor,
                &from_fn(|lane| only_if(point.lanes[lane] <= floor[lane], sought[lane])),
                point.slope,
            );
            gaps(point.cell).iter().for_each(|&gap| self.gradient[by_gap][gap] += point.slope);
        }
        [by_sought, by_floor]
    }
}
