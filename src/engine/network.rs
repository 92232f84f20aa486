//! The evaluation, an NNUE: a small network in integers, whose accumulator (the pool) is updated only
//! where a move changed a shape.
//!
//! A point's eight shapes add up to its lanes. Their positive parts (a clipped ReLU), summed over the board,
//! feed one hidden layer. From that the value head gives the score, and the policy head ranks the moves.
//! The loops are plain so that the compiler vectorises them for any processor.

use std::array::from_fn;

use super::board::{SearchBoard, Step};
use super::grid::{CELLS, Cell, CellSet, GAPS};
use super::shape::{Role, Shape};
use super::weights::{LANES, Lanes, MATRIX_ONE, ONE, Part, Weights};
use crate::rules::Stone;

const HALF: usize = LANES / 2;
/// The score at which the odds of winning are e to 1.
pub const SCORE_UNIT: i32 = 200;
/// The difference in rank between two moves of which one is e times as likely to be best.
pub const RANK_UNIT: i32 = 64;
pub const POINT_CEILING: i16 = 4 * ONE as i16 - 1;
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
                lanes = zip(&lanes, &describe(descriptions, black, white), i16::wrapping_add);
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
    #[inline(never)]
    fn follow(&mut self, step: &Step, used: usize) -> Lanes {
        let end = used + step.changes().len();
        if self.versions.len() < end {
            self.versions.resize(end, Lanes([0; LANES]));
            self.replaced.resize(end, 0);
        }
        let (older, newer) = self.versions.split_at_mut(used);
        let covered = &older[usize::from(self.current[step.cell.index()])];
        let (mut gain, descriptions) = (zip(covered, covered, |lane, _| -active(lane)), self.descriptions);
        let slots = newer.iter_mut().zip(&mut self.replaced[used..]).zip(used..);
        for (change, ((new, replaced), version)) in step.changes().iter().zip(slots) {
            *replaced = std::mem::replace(&mut self.current[change.cell.index()], version as u16);
            let old = &older[usize::from(*replaced)];
            let lost = describe(descriptions, change.old.of(Stone::Black), change.old.of(Stone::White));
            let won = describe(descriptions, change.new.of(Stone::Black), change.new.of(Stone::White));
            let lanes = zip(old, &zip(&won, &lost, i16::wrapping_sub), i16::wrapping_add);
            gain = zip(&gain, &zip(&lanes, old, |new, old| active(new) - active(old)), i16::wrapping_add);
            *new = lanes;
        }
        gain
    }

    pub fn hidden_layer(&mut self, board: &SearchBoard) -> HiddenLayer {
        for step in &board.steps()[self.first_stones + self.frames.len() - 1..] {
            let last = self.frames.len() - 1;
            let gain = self.follow(step, self.frames[last].used);
            let Frame { pool, used } = &self.frames[last];
            let pool = from_fn(|lane| pool[lane] + i32::from(gain.0[lane]));
            self.frames.push(Frame { pool, used: used + step.changes().len() });
        }
        // Half the usual scale, to fit 16 bits.
        let pool = &self.frames[self.frames.len() - 1].pool;
        let input =
            Lanes(from_fn(|lane| (pool[lane] >> (2 * POOL_DIVISOR).ilog2()).clamp(-0x8000, 0x7fff) as i16));
        let sums = self.multiply(const { Part::Hidden.start() }, &facing(board.to_move(), input));
        let [rule, threats] = Part::of_situation(board).map(|row| &self.weights.rows[row]);
        let bias = zip(rule, threats, i16::wrapping_add);
        HiddenLayer(Lanes(from_fn(|unit| {
            ((sums[unit] >> (MATRIX_ONE / 2).ilog2()) + i32::from(bias.0[unit])).clamp(0, HIDDEN_CEILING)
                as i16
        })))
    }

    /// For the side to move.
    pub fn score(&self, hidden: &HiddenLayer) -> i32 {
        let odds = dot(&self.weights.rows[const { Part::Value.start() }], &hidden.0) / MATRIX_ONE;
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

    /// Ranks empty cells as moves. `hidden` must be that of the board as it stands.
    pub fn ranker(&self, board: &SearchBoard, hidden: &HiddenLayer) -> impl Fn(Cell) -> i32 {
        let rows = &self.weights.rows;
        let sums = self.multiply(const { Part::Policy.start() }, &hidden.0);
        let sought = Lanes(from_fn(|lane| (sums[lane] >> MATRIX_ONE.ilog2()) as i16));
        let sought = zip(&sought, &rows[const { Part::PolicyBias.start() }], i16::wrapping_add);
        let (sought, gaps) = (facing(board.to_move(), sought), &rows[const { Part::Gap.start() }].0);
        let (last, before) = (board.recent(1), board.recent(2));
        move |cell| {
            let lanes = &self.versions[usize::from(self.current[cell.index()])];
            let nearness =
                i32::from(gaps[cell.gap(last) % LANES]) + i32::from(gaps[(GAPS + cell.gap(before)) % LANES]);
            ((dot(&Lanes(from_fn(|lane| active(lanes.0[lane]))), &sought) >> ONE.ilog2()) + nearness)
                >> (ONE / RANK_UNIT).ilog2()
        }
    }

    #[inline(never)]
    fn multiply(&self, first_row: usize, input: &Lanes) -> [i32; LANES] {
        let mut sums = [0; LANES];
        for (sum, row) in sums.iter_mut().zip(&self.weights.rows[first_row..]) {
            // Left alone, the compiler vectorises across rows, which is four times slower than along each.
            *sum = dot(std::hint::black_box(row), input);
        }
        sums
    }
}

#[inline(always)]
fn active(lane: i16) -> i16 {
    lane.clamp(0, POINT_CEILING)
}

#[inline(always)]
fn zip(a: &Lanes, b: &Lanes, combine: impl Fn(i16, i16) -> i16) -> Lanes {
    let mut lanes = *a;
    for (lane, &other) in lanes.0.iter_mut().zip(&b.0) {
        *lane = combine(*lane, other);
    }
    lanes
}

#[inline(always)]
fn dot(a: &Lanes, b: &Lanes) -> i32 {
    // For 32-bit ARM the compiler vectorises this only if it cannot unroll it first.
    let length =
        if cfg!(target_arch = "arm") { std::hint::black_box(LANES).min(LANES) / 8 * 8 } else { LANES };
    a.0[..length].iter().zip(&b.0).fold(0, |sum, (&a, &b)| sum.wrapping_add(i32::from(a) * i32::from(b)))
}

/// Turns Black's half first into `stone`'s half first, and back.
#[inline(always)]
fn facing(stone: Stone, lanes: Lanes) -> Lanes {
    let mut turned = lanes;
    if stone == Stone::White {
        turned.0[..HALF].copy_from_slice(&lanes.0[HALF..]);
        turned.0[HALF..].copy_from_slice(&lanes.0[..HALF]);
    }
    turned
}

#[inline(always)]
fn describe(descriptions: [&[Lanes]; 2], black: Shape, white: Shape) -> Lanes {
    let white = facing(Stone::White, descriptions[1][white.number()]);
    zip(&descriptions[0][black.number()], &white, i16::wrapping_add)
}
