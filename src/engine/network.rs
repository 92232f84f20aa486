//! The evaluation, an NNUE: a small network in integers, whose accumulator (the pool) is updated only
//! where a move changed a shape.
//!
//! A point's eight shapes add up to its lanes. Their positive parts (a clipped ReLU), summed over the board,
//! feed one hidden layer. From that the value head gives the score, and the policy head ranks the moves.

use std::array::from_fn;

use super::board::{SearchBoard, Step};
use super::grid::{CELLS, Cell, CellSet, GAPS};
use super::lanes::{Description, HALF, LANES, Lanes, active, active_dot, revise, with_widest_vectors};
use super::shape::{Role, Shape};
use super::weights::{MATRIX_ONE, ONE, Part, Weights};
use crate::rules::Stone;

/// The score at which the odds of winning are e to 1.
pub const SCORE_UNIT: i32 = 200;
/// The difference in rank between two moves of which one is e times as likely to be best.
pub const RANK_UNIT: i32 = 64;
pub const HIDDEN_CEILING: i32 = 32 * ONE - 1;
/// The board's sums are divided by this on their way to the hidden layer.
pub const POOL_DIVISOR: i32 = 4;
const LARGEST_SCORE: i32 = 3000;

/// The state after one move.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Frame {
    pool: [i32; LANES],
    /// How much of `Network::versions` is in use.
    used: usize,
}

/// Its activations for one position, which both heads read.
pub struct HiddenLayer(Lanes);

/// Follows a board lazily: moves that are undone before anyone asks for a score cost nothing.
pub struct Network {
    weights: &'static Weights,
    descriptions: [&'static [Lanes]; 2],
    /// Points' lanes, Black's half first. A change adds a version, so that undoing it copies nothing.
    versions: Vec<Lanes>,
    /// For each version, the one that it replaced.
    replaced: Vec<u16>,
    current: Box<[u16; CELLS]>,
    /// The board that it was made for, then one for each move followed.
    frames: Vec<Frame>,
    /// The cells near stones, like `frames`, but filled in later still.
    near: Vec<CellSet>,
    first_stones: usize,
}

impl Network {
    pub fn new(weights: &'static Weights, board: &SearchBoard) -> Self {
        let descriptions =
            [Stone::Black, Stone::White].map(|stone| weights.descriptions(Role::of(board.rule(), stone)));
        let bias = &weights.rows[Part::PointBias.start()].0;
        let (mut versions, mut current, mut pool) = (Vec::new(), super::boxed(0), [0; LANES]);
        for cell in *board.empty() {
            let mut lanes = Lanes(from_fn(|lane| bias[lane % HALF]));
            for (black, white) in
                board.shapes(Stone::Black, cell).into_iter().zip(board.shapes(Stone::White, cell))
            {
                lanes = lanes.zip(&describe(descriptions, black, white).sum(), i16::wrapping_add);
            }
            pool = from_fn(|lane| pool[lane] + i32::from(active(lanes.0[lane])));
            current[cell.index()] = versions.len() as u16;
            versions.push(lanes);
        }
        let mut near = CellSet::default();
        board.steps().iter().for_each(|step| near.insert_around(step.cell));
        Self {
            weights,
            descriptions,
            replaced: vec![0; versions.len()],
            frames: vec![Frame { pool, used: versions.len() }],
            versions,
            current,
            near: vec![near],
            first_stones: board.steps().len(),
        }
    }

    /// Must come before every `SearchBoard::undo` of a position that this may have been asked about.
    pub fn retreat(&mut self, board: &SearchBoard) {
        let moves = board.steps().len() - self.first_stones;
        self.near.truncate(moves);
        if self.frames.len() > moves {
            self.frames.truncate(moves);
            let replaced = &self.replaced[self.frames[moves - 1].used..];
            for (change, &version) in board.steps()[board.steps().len() - 1].changes().iter().zip(replaced) {
                self.current[change.cell.index()] = version;
            }
        }
    }

    /// Writes the versions that a move makes from `used` on, and returns what the pool gains.
    #[inline(always)]
    fn follow(&mut self, step: &Step, used: usize) -> Lanes {
        let end = used + step.changes().len();
        if self.versions.len() < end {
            self.versions.resize(end, Lanes::ZERO);
            self.replaced.resize(end, 0);
        }
        let (older, newer) = self.versions.split_at_mut(used);
        let covered = &older[usize::from(self.current[step.cell.index()])];
        let (mut gain, descriptions) = (covered.map(|lane| -active(lane)), self.descriptions);
        let slots = newer.iter_mut().zip(&mut self.replaced[used..]).zip(used..);
        for (change, ((new, replaced), version)) in step.changes().iter().zip(slots) {
            *replaced = std::mem::replace(&mut self.current[change.cell.index()], version as u16);
            let old = &older[usize::from(*replaced)];
            let lost = describe(descriptions, change.old.of(Stone::Black), change.old.of(Stone::White));
            let won = describe(descriptions, change.new.of(Stone::Black), change.new.of(Stone::White));
            revise(old, lost, won, new, &mut gain);
        }
        gain
    }

    #[inline(never)]
    pub fn hidden_layer(&mut self, board: &SearchBoard) -> HiddenLayer {
        with_widest_vectors(
            #[inline(always)]
            || {
                self.catch_up(board);
                self.activate(board)
            },
        )
    }

    #[inline(always)]
    fn catch_up(&mut self, board: &SearchBoard) {
        for step in &board.steps()[self.first_stones + self.frames.len() - 1..] {
            let last = self.frames.len() - 1;
            let gain = self.follow(step, self.frames[last].used);
            let Frame { pool, used } = &self.frames[last];
            let pool = from_fn(|lane| pool[lane] + i32::from(gain.0[lane]));
            self.frames.push(Frame { pool, used: used + step.changes().len() });
        }
    }

    #[inline(always)]
    fn activate(&self, board: &SearchBoard) -> HiddenLayer {
        // Half the usual scale, to fit 16 bits.
        let pool = &self.frames[self.frames.len() - 1].pool;
        let input =
            Lanes(from_fn(|lane| (pool[lane] >> (2 * POOL_DIVISOR).ilog2()).clamp(-0x8000, 0x7fff) as i16));
        let sums = self.weights.hidden.times(&facing(board.to_move(), input));
        let [rule, threats] = Part::of_situation(board).map(|row| &self.weights.rows[row]);
        let bias = rule.zip(threats, i16::wrapping_add);
        HiddenLayer(Lanes(from_fn(|unit| {
            ((sums[unit] >> (MATRIX_ONE / 2).ilog2()) + i32::from(bias.0[unit])).clamp(0, HIDDEN_CEILING)
                as i16
        })))
    }

    /// For the side to move.
    pub fn score(&self, hidden: &HiddenLayer) -> i32 {
        let odds = self.weights.rows[const { Part::Value.start() }].dot(&hidden.0) / MATRIX_ONE;
        (odds * SCORE_UNIT / ONE).clamp(-LARGEST_SCORE, LARGEST_SCORE)
    }

    /// The empty cells that are near a stone.
    pub fn near(&mut self, board: &SearchBoard) -> CellSet {
        let mut near = self.near[self.near.len() - 1];
        for step in &board.steps()[self.first_stones + self.near.len() - 1..] {
            near.insert_around(step.cell);
            self.near.push(near);
        }
        near & *board.empty()
    }

    /// `hidden` must be that of the board as it stands.
    #[inline(always)]
    pub fn ranker(&self, board: &SearchBoard, hidden: &HiddenLayer) -> Ranker<'_> {
        let rows = &self.weights.rows;
        let sums = self.weights.policy.times(&hidden.0);
        let sought = Lanes(from_fn(|lane| (sums[lane] >> MATRIX_ONE.ilog2()) as i16));
        let sought = sought.zip(&rows[const { Part::PolicyBias.start() }], i16::wrapping_add);
        Ranker {
            sought: facing(board.to_move(), sought),
            versions: &self.versions,
            current: &self.current,
            gaps: &rows[const { Part::Gap.start() }],
            recent: [board.recent(1), board.recent(2)],
        }
    }
}

/// The policy head, for one position.
pub struct Ranker<'a> {
    /// What a good move's point looks like.
    sought: Lanes,
    versions: &'a [Lanes],
    current: &'a [u16; CELLS],
    gaps: &'a Lanes,
    recent: [Cell; 2],
}

impl Ranker<'_> {
    /// Of an empty cell as a move.
    #[inline(always)]
    pub fn rank(&self, cell: Cell) -> i32 {
        let likeness = active_dot(&self.versions[usize::from(self.current[cell.index()])], &self.sought);
        let [last, before] = self.recent;
        let nearness = i32::from(self.gaps.0[cell.gap(last) % LANES])
            + i32::from(self.gaps.0[(GAPS + cell.gap(before)) % LANES]);
        ((likeness >> ONE.ilog2()) + nearness) >> (ONE / RANK_UNIT).ilog2()
    }
}

/// Turns Black's half first into `stone`'s half first, and back.
#[inline(always)]
fn facing(stone: Stone, lanes: Lanes) -> Lanes {
    if stone == Stone::White { lanes.swap_halves() } else { lanes }
}

#[inline(always)]
fn describe(descriptions: [&[Lanes]; 2], black: Shape, white: Shape) -> Description<'_> {
    Description { black: &descriptions[0][black.number()], white: &descriptions[1][white.number()] }
}
