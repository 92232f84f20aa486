//! The network of `network.rs` again, in floating point and with its gradient.
//!
//! Only the four basic operations are used, in a fixed order, so every machine fits the same weights.

use crate::engine::board::SearchBoard;
use crate::engine::grid::{Cell, CellSet, GAPS};
use crate::engine::lanes::{HALF, LANES, POINT_CEILING};
use crate::engine::network::{HIDDEN_CEILING, POOL_DIVISOR};
use crate::engine::shape::Role;
use crate::engine::weights::{MATRIX_ONE, ONE, Part};
use crate::rules::Stone;

pub type Vector = [f32; LANES];
pub const ZERO: Vector = [0.0; LANES];
const POINT_TOP: f32 = POINT_CEILING as f32 / ONE as f32;
const HIDDEN_TOP: f32 = HIDDEN_CEILING as f32 / ONE as f32;
/// How much ranking the moves counts beside scoring the position.
const POLICY_SHARE: f32 = 0.15;

/// What the network should say about a position.
pub struct Lesson {
    pub chance: Option<f32>,
    /// The best move, and the moves that it is one of.
    pub choice: Option<(Cell, CellSet)>,
}

/// Sums of cross-entropy, and their counts.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    pub value: (f64, u32),
    pub policy: (f64, u32),
}

/// A row's whole-number steps to 1.
pub fn scale(row: usize) -> f32 {
    (if row < Part::Hidden.start() { ONE } else { MATRIX_ONE }) as f32
}

/// The weights as play will have them, and the gradient of one batch.
pub struct Model {
    rows: Vec<Vector>,
    gradient: Vec<Vector>,
    /// Each role's shapes, one role after another, and the rows that each is the sum of.
    sources: Vec<[usize; 3]>,
    starts: [usize; 3],
    /// After them come eight of zeros that stand for the blank shape, one for each place in a point, so that
    /// adding to their unused gradients never waits for the previous addition.
    descriptions: Vec<Aligned>,
    description_gradient: Vec<Aligned>,
    points: Vec<PointState>,
    pub loss: Loss,
}

#[derive(Clone)]
#[repr(align(64))]
struct Aligned(Vector);

#[repr(C, align(64))]
struct PointState {
    /// The mover's half first.
    active: Vector,
    cell: Cell,
    /// The mover's and the opponent's.
    shapes: [[u16; 4]; 2],
    /// Its odds of being best, then the loss's slope by its rank.
    slope: f32,
}

impl Model {
    pub fn new() -> Self {
        let (mut sources, mut starts) = (Vec::new(), [0; 3]);
        for role in Role::ALL {
            starts[role as usize] = sources.len();
            sources.extend(role.shapes().facts.iter().map(|facts| Part::of_shape(role, facts)));
        }
        let (rows, shapes) = (vec![ZERO; Part::TOTAL], vec![Aligned(ZERO); sources.len() + 8]);
        Self {
            gradient: rows.clone(),
            rows,
            sources,
            starts,
            description_gradient: shapes.clone(),
            descriptions: shapes,
            points: Vec::new(),
            loss: Loss::default(),
        }
    }

    /// Rounds as the file will: a hundred points share a shape, so its rounding error would add up.
    pub fn load(&mut self, rows: &[Vector]) {
        for (index, (rounded, row)) in self.rows.iter_mut().zip(rows).enumerate() {
            let scale = scale(index);
            *rounded = from_fn(|lane| (row[lane] * scale).round_ties_even() / scale);
        }
        for (description, sources) in self.descriptions.iter_mut().zip(&self.sources) {
            let [a, b, c] = sources.map(|row| &self.rows[row]);
            description.0 = from_fn(|lane| a[lane] + b[lane] + c[lane]);
        }
    }

    pub fn take_gradient(&mut self) -> Vec<Vector> {
        for (Aligned(gradient), sources) in self.description_gradient.iter_mut().zip(&self.sources) {
            sources.iter().for_each(|&row| add(&mut self.gradient[row], gradient, 1.0));
            *gradient = ZERO;
        }
        std::mem::replace(&mut self.gradient, vec![ZERO; Part::TOTAL])
    }

    /// Adds one position's loss and gradient.
    pub fn study(&mut self, board: &SearchBoard, lesson: &Lesson) {
        let input = self.pool(board);
        let biases = Part::of_situation(board);
        let hidden: Vector = from_fn(|unit| {
            let bias = self.rows[biases[0]][unit] + self.rows[biases[1]][unit];
            (dot(&self.rows[Part::Hidden.start() + unit], &input) + bias).clamp(0.0, HIDDEN_TOP)
        });
        let mut by_hidden = ZERO;
        if let Some(target) = lesson.chance {
            let chance = 1.0 / (1.0 + exp(-dot(&self.rows[Part::Value.start()], &hidden)));
            let clear = f64::from(chance).clamp(1e-6, 1.0 - 1e-6);
            self.loss.value.0 -=
                f64::from(target) * clear.ln() + f64::from(1.0 - target) * (1.0 - clear).ln();
            self.loss.value.1 += 1;
            add(&mut self.gradient[Part::Value.start()], &hidden, chance - target);
            add(&mut by_hidden, &self.rows[Part::Value.start()], chance - target);
        }
        let mut sought = ZERO;
        if let Some((best, cells)) = &lesson.choice {
            sought = from_fn(|lane| dot(&self.rows[Part::Policy.start() + lane], &hidden));
            add(&mut sought, &self.rows[Part::PolicyBias.start()], 1.0);
            let by_sought = self.study_choice(board, &sought, *best, cells);
            add(&mut self.gradient[Part::PolicyBias.start()], &by_sought, 1.0);
            for (row, slope) in (Part::Policy.start()..).zip(by_sought) {
                add(&mut self.gradient[row], &hidden, slope);
                add(&mut by_hidden, &self.rows[row], slope);
            }
        }
        let (by_hidden, mut by_pool) = (through_clamp(&by_hidden, &hidden, HIDDEN_TOP), ZERO);
        biases.iter().for_each(|&row| add(&mut self.gradient[row], &by_hidden, 1.0));
        for (row, slope) in (Part::Hidden.start()..).zip(by_hidden) {
            add(&mut self.gradient[row], &input, slope);
            add(&mut by_pool, &self.rows[row], slope / POOL_DIVISOR as f32);
        }
        self.blame_points(&by_pool, &sought);
    }

    /// Fills in `points`, and returns the hidden layer's input.
    fn pool(&mut self, board: &SearchBoard) -> Vector {
        let sides: [Stone; 2] = [board.to_move(), board.to_move().other()];
        let roles = sides.map(|stone| Role::of(board.rule(), stone));
        let blanks = roles.map(|role| role.shapes().blank);
        let bias: Vector = from_fn(|lane| self.rows[Part::PointBias.start()][lane % HALF]);
        let mut pool = ZERO;
        self.points.clear();
        for cell in *board.empty() {
            let (mut shapes, mut sums) = ([[0; 4]; 2], [bias, ZERO]);
            for side in 0..2 {
                for (direction, shape) in board.shapes(sides[side], cell).into_iter().enumerate() {
                    let blank = self.sources.len() + 4 * side + direction;
                    let seen = self.starts[roles[side] as usize] + shape.number();
                    let number = std::hint::select_unpredictable(shape == blanks[side], blank, seen);
                    shapes[side][direction] = number as u16;
                    add(&mut sums[side], &self.descriptions[number].0, 1.0);
                }
            }
            let theirs = swap_halves(&sums[1]);
            let active = from_fn(|lane| (sums[0][lane] + theirs[lane]).clamp(0.0, POINT_TOP));
            add(&mut pool, &active, 1.0 / POOL_DIVISOR as f32);
            self.points.push(PointState { cell, active, shapes, slope: 0.0 });
        }
        pool
    }

    /// Sets each point's slope, and returns the slope by `sought`.
    fn study_choice(&mut self, board: &SearchBoard, sought: &Vector, best: Cell, cells: &CellSet) -> Vector {
        let gaps = |cell: Cell| [cell.gap(board.recent(1)), GAPS + cell.gap(board.recent(2))];
        let mut moves: Vec<&mut PointState> =
            self.points.iter_mut().filter(|point| cells.contains(point.cell)).collect();
        let (mut top, mut total, mut by_sought) = (f32::MIN, 0.0, ZERO);
        for point in &mut moves {
            let [last, before] = gaps(point.cell).map(|gap| self.rows[Part::Gap.start()][gap]);
            point.slope = dot(&point.active, sought) + last + before;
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
            add(&mut by_sought, &point.active, point.slope);
            gaps(point.cell).iter().for_each(|&gap| self.gradient[Part::Gap.start()][gap] += point.slope);
        }
        by_sought
    }

    fn blame_points(&mut self, by_pool: &Vector, sought: &Vector) {
        let mut by_bias = ZERO;
        for point in &self.points {
            let by_active = from_fn(|lane| by_pool[lane] + point.slope * sought[lane]);
            let by_sum = through_clamp(&by_active, &point.active, POINT_TOP);
            add(&mut by_bias, &by_sum, 1.0);
            let swapped = swap_halves(&by_sum);
            for direction in 0..4 {
                add(&mut self.description_gradient[usize::from(point.shapes[0][direction])].0, &by_sum, 1.0);
                add(&mut self.description_gradient[usize::from(point.shapes[1][direction])].0, &swapped, 1.0);
            }
        }
        for (lane, slope) in by_bias.into_iter().enumerate() {
            self.gradient[Part::PointBias.start()][lane % HALF] += slope;
        }
    }
}

/// Unlike `array::from_fn`, this always becomes vector code.
#[inline(always)]
fn from_fn<const N: usize>(mut value: impl FnMut(usize) -> f32) -> [f32; N] {
    let mut array = [0.0; N];
    for (index, item) in array.iter_mut().enumerate() {
        *item = value(index);
    }
    array
}

#[inline(always)]
fn add(sum: &mut Vector, term: &Vector, factor: f32) {
    *sum = from_fn(|lane| sum[lane] + term[lane] * factor);
}

#[inline(always)]
fn dot(a: &Vector, b: &Vector) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        sums = from_fn(|lane| sums[lane] + a[lane] * b[lane]);
    }
    sums.iter().sum()
}

#[inline(always)]
fn swap_halves(vector: &Vector) -> Vector {
    let mut swapped = ZERO;
    swapped[..HALF].copy_from_slice(&vector[HALF..]);
    swapped[HALF..].copy_from_slice(&vector[..HALF]);
    swapped
}

#[inline(always)]
fn through_clamp(slope: &Vector, output: &Vector, top: f32) -> Vector {
    from_fn(|lane| if (output[lane] > 0.0) & (output[lane] < top) { slope[lane] } else { 0.0 })
}

/// The library's own may differ in the last bit from one system to another.
fn exp(power: f32) -> f32 {
    let small = power.clamp(-24.0, 24.0) / 64.0;
    (0..6).fold(1.0 + small * (1.0 + small * (0.5 + small / 6.0)), |root, _| root * root)
}
