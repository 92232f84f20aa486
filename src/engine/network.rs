//! The evaluation, an NNUE: a small network in integers.
//!
//! Each empty point has lanes, which are pooled over the board (see `accumulator.rs`). The pool feeds a hidden
//! layer. From that the policy head ranks the moves, and the value head, with a second layer, gives the score.

use super::accumulator::Accumulator;
use super::board::SearchBoard;
use super::grid::{CELLS, Cell, CellSet};
use super::plane::Plane;
use super::simd::{Kernels, Matrix, Vector, with_kernels};
use super::weights::{ONE, RANK_UNIT, Situation, WeightPart, Weights};
use crate::rules::Stone;

/// The score at which the odds of winning are e to 1.
pub const SCORE_UNIT: i32 = 200;
/// The pool is multiplied by this on its way to the hidden layer.
pub const POOL_FACTOR: i32 = 4;
const LARGEST_SCORE: i32 = 3000;
/// Rows of the weights.
const SECOND_BIAS: usize = WeightPart::SecondBias.start();
const DOUBT_BIAS: usize = WeightPart::DoubtBias.start();
const SOUGHT_BIAS: usize = WeightPart::SoughtBias.start();
const FLOOR_BIAS: usize = WeightPart::FloorBias.start();

/// What the network makes of one position.
pub struct NetworkOutput {
    /// The hidden layer, which the policy head reads.
    hidden: Vector,
    situation: Situation,
    /// For the side to move.
    pub score: i32,
    /// By how much a search may be expected to differ from that.
    pub doubt: i32,
}

/// Follows a board lazily: moves that are undone before anyone asks for a score cost nothing.
pub struct Network {
    weights: &'static Weights,
    accumulator: Accumulator,
    /// The cells near stones: on the board that it was made for, then after each move as far as was asked.
    near: Vec<CellSet>,
    first_stones: usize,
}

impl Network {
    pub fn new(weights: &'static Weights, board: &SearchBoard) -> Self {
        let mut near = CellSet::default();
        board.moves().iter().for_each(|played| near.insert_around(played.cell));
        let accumulator = Accumulator::new(weights, board);
        Self { weights, accumulator, near: vec![near], first_stones: board.moves().len() }
    }

    /// Must come before every `SearchBoard::undo` of a position that this may have been asked about.
    pub fn retreat(&mut self, board: &SearchBoard) {
        self.near.truncate(board.moves().len() - self.first_stones);
        self.accumulator.retreat(board);
    }

    pub fn evaluate(&mut self, board: &SearchBoard) -> NetworkOutput {
        with_kernels!(|kernels| {
            self.accumulator.catch_up(board, kernels);
            self.heads(board, kernels)
        })
    }

    #[inline(always)]
    fn heads(&self, board: &SearchBoard, kernels: impl Kernels) -> NetworkOutput {
        let situation = Situation::of(board);
        let (rows, head) = (&self.weights.rows, &self.weights.heads[situation.head]);
        let sums = kernels.times(&head.hidden, &facing(board.to_move(), self.accumulator.pool()));
        let [side, threats] = situation.biases;
        let activate = |sum: i16, bias| sum.saturating_add(bias).max(0);
        let hidden = Vector::narrowed(&sums, (ONE / POOL_FACTOR).ilog2())
            .zip(&rows[side].plus(&rows[threats]), activate);
        let second = layer(kernels, &head.second, &rows[SECOND_BIAS], &hidden);
        let value = kernels.floored_dot(&hidden, &Vector::ZERO, &head.value) / ONE
            + kernels.floored_dot(&second, &Vector::ZERO, &head.second_value) / ONE;
        let doubt =
            kernels.floored_dot(&hidden, &Vector::ZERO, &head.doubt) / ONE + i32::from(rows[DOUBT_BIAS].0[0]);
        NetworkOutput {
            hidden,
            situation,
            score: (value * SCORE_UNIT / ONE).clamp(-LARGEST_SCORE, LARGEST_SCORE),
            doubt: (doubt * SCORE_UNIT / ONE).clamp(0, LARGEST_SCORE),
        }
    }

    /// The empty cells that are near a stone.
    pub fn near(&mut self, board: &SearchBoard) -> CellSet {
        let mut near = self.near[self.near.len() - 1];
        for played in &board.moves()[self.first_stones + self.near.len() - 1..] {
            near.insert_around(played.cell);
            self.near.push(near);
        }
        near & *board.empty()
    }

    /// Each cell, after its rank as a move. `evaluation` must be that of the board as it stands.
    pub fn ranks(&self, board: &SearchBoard, evaluation: &NetworkOutput, cells: CellSet) -> Vec<(i32, Cell)> {
        let mut ranks = Vec::with_capacity(128);
        with_kernels!(|kernels| {
            let policy_head = self.policy_head(board, evaluation, kernels);
            cells.visit(
                #[inline(always)]
                |cell| ranks.push((policy_head.rank(cell), cell)),
            );
        });
        ranks
    }

    /// The same, for a caller that has its own loop.
    #[inline(always)]
    pub fn policy_head<K: Kernels>(
        &self,
        board: &SearchBoard,
        evaluation: &NetworkOutput,
        kernels: K,
    ) -> PolicyHead<'_, K> {
        let (head, rows) = (&self.weights.heads[evaluation.situation.head], &self.weights.rows);
        let sought = layer(kernels, &head.sought, &rows[SOUGHT_BIAS], &evaluation.hidden);
        let floor = layer(kernels, &head.floor, &rows[FLOOR_BIAS], &evaluation.hidden);
        let [last, before] = &self.weights.nearness[evaluation.situation.pressure()];
        PolicyHead {
            sought: facing(board.to_move(), sought),
            floor: facing(board.to_move(), floor),
            points: self.accumulator.points(),
            nearness: [last.around(board.recent(1)), before.around(board.recent(2))],
            kernels,
        }
    }
}

/// The policy head, for one position.
pub struct PolicyHead<'a, K> {
    /// What a good move's point looks like.
    sought: Vector,
    /// The level in each lane below which points do not differ.
    floor: Vector,
    points: &'a Plane<Vector>,
    /// What each cell gains by its gap to the last move, and to the move before.
    nearness: [&'a [i16; CELLS]; 2],
    kernels: K,
}

impl<K: Kernels> PolicyHead<'_, K> {
    /// Of an empty cell as a move. Only the differences between ranks mean anything.
    #[inline(always)]
    pub fn rank(&self, cell: Cell) -> i32 {
        let likeness = self.kernels.floored_dot(&self.points[cell], &self.floor, &self.sought);
        let [last, before] = self.nearness;
        (likeness >> (ONE * ONE / RANK_UNIT).ilog2())
            + i32::from(last[cell.index()])
            + i32::from(before[cell.index()])
    }
}

#[inline(always)]
fn layer(kernels: impl Kernels, matrix: &Matrix, bias: &Vector, input: &Vector) -> Vector {
    Vector::narrowed(&kernels.times(matrix, input), ONE.ilog2()).zip(bias, i16::saturating_add)
}

/// Turns Black's half first into `stone`'s half first, and back.
#[inline(always)]
fn facing(stone: Stone, lanes: Vector) -> Vector {
    if stone == Stone::White { lanes.swap_halves() } else { lanes }
}
