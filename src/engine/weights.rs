//! The fitted numbers of the network, and where each part lies among them.

use std::sync::OnceLock;

use strum::EnumCount;

use super::board::SearchBoard;
use super::grid::{CELLS, Cell, GAPS};
use super::line::{Line, Lines};
use super::shape::{ColourRole, Facts, RowKind};
use super::simd::{Kernels, LANES, Matrix, Vector, with_kernels};
use super::threat::Threat;
use crate::rules::Rule;

/// Every weight is a whole number of these parts of 1, except for those from [`WeightPart::Hidden`] on.
pub const ONE: i32 = 256;
/// The same for the matrices, which need finer steps.
pub const MATRIX_ONE: i32 = 1024;
/// The difference in rank between two moves of which one is e times as likely to be best.
pub const RANK_UNIT: i32 = 64;

/// The weights are rows of [`LANES`] numbers, in these parts.
#[derive(Clone, Copy)]
pub enum WeightPart {
    /// A shape's description is the sum of a row from each of the first three parts.
    Outline,
    Grade,
    RoleAndRow,
    /// What every point starts from. Only its first half is used, for both colours.
    PointBias,
    /// What a stone adds to the points a knight's leap away, its own colour's half first.
    Leap,
    RuleBias,
    ThreatBias,
    /// Only its first number is used.
    DoubtBias,
    SoughtBias,
    FloorBias,
    /// By the gap to the last move, then by the gap to the move before.
    Gap,
    Hidden,
    Value,
    Doubt,
    Sought,
    Floor,
}

impl WeightPart {
    const ROWS: [usize; 16] = [
        Facts::OUTLINES,
        Facts::GRADES,
        ColourRole::COUNT * RowKind::COUNT,
        1,
        1,
        4,
        Threat::COUNT * Threat::COUNT,
        1,
        1,
        1,
        (2 * GAPS).div_ceil(LANES),
        LANES,
        1,
        1,
        LANES,
        LANES,
    ];
    pub const TOTAL: usize = Self::Floor.start() + LANES;

    pub const fn start(self) -> usize {
        let (mut start, mut part) = (0, 0);
        while part < self as usize {
            start += Self::ROWS[part];
            part += 1;
        }
        start
    }

    /// The rows that add up to a shape's description.
    pub fn of_shape(role: ColourRole, facts: &Facts) -> [usize; 3] {
        [
            Self::Outline.start() + usize::from(facts.outline),
            Self::Grade.start() + usize::from(facts.grade),
            Self::RoleAndRow.start() + role as usize * RowKind::COUNT + facts.row as usize,
        ]
    }

    /// The rows that add up to the hidden layer's bias.
    pub fn of_situation(board: &SearchBoard) -> [usize; 2] {
        let me = board.to_move();
        let rule = board.rule() as usize + if board.rule() == Rule::Renju { me as usize } else { 0 };
        let threats = board.best_threat(me) * Threat::COUNT + board.best_threat(me.other());
        [const { Self::RuleBias.start() } + rule, const { Self::ThreatBias.start() } + threats]
    }
}

/// By a line's number, what it adds to its point, Black's half first.
pub type Descriptions = [Vector; Line::NUMBERS];

/// What a move's rank gains by lying so many cells after an earlier one. The table is there twice over.
pub struct Nearness(Box<[i16; 2 * CELLS]>);

impl Nearness {
    fn new(by_gap: &[i16]) -> Self {
        let mut table: Box<[i16; 2 * CELLS]> = super::boxed(0);
        for (cells, gain) in table.iter_mut().enumerate() {
            *gain = by_gap[Cell::from_index(cells).gap(Cell::from_index(0))] / (ONE / RANK_UNIT) as i16;
        }
        Self(table)
    }

    /// By cell.
    pub fn around(&self, earlier: Cell) -> &[i16; CELLS] {
        self.0[CELLS - earlier.index()..].first_chunk().expect("the table is twice as long")
    }
}

pub struct Weights {
    pub rows: Box<[Vector; WeightPart::TOTAL]>,
    pub hidden: Box<Matrix>,
    pub sought: Box<Matrix>,
    pub floor: Box<Matrix>,
    /// To the last move, and to the move before.
    pub nearness: [Nearness; 2],
    descriptions: [OnceLock<Box<Descriptions>>; 3],
}

impl Weights {
    pub const BYTES: usize = WeightPart::TOTAL * LANES * 2;

    pub fn shipped() -> &'static Self {
        static SHIPPED: OnceLock<Weights> = OnceLock::new();
        SHIPPED.get_or_init(|| Self::from_bytes(include_bytes!("../../assets/weights.bin")))
    }

    /// Row after row of little-endian 16-bit numbers.
    pub fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        let mut rows: Box<[Vector; WeightPart::TOTAL]> = super::boxed(Vector::ZERO);
        for (weight, &bytes) in rows.iter_mut().flat_map(|row| &mut row.0).zip(bytes.as_chunks().0) {
            *weight = i16::from_le_bytes(bytes);
        }
        let [hidden, sought, floor] = [WeightPart::Hidden, WeightPart::Sought, WeightPart::Floor]
            .map(|part| Box::new(with_kernels!(|kernels| kernels.arrange(&rows[part.start()..]))));
        let nearness = [0, GAPS].map(|first| Nearness::new(&rows[WeightPart::Gap.start()].0[first..]));
        Self { rows, hidden, sought, floor, nearness, descriptions: Default::default() }
    }

    pub fn descriptions(&self, rule: Rule) -> &Descriptions {
        self.descriptions[rule as usize].get_or_init(|| {
            let [black, white] = ColourRole::both(rule).map(|role| self.describe_shapes(role));
            let mut descriptions: Box<Descriptions> = super::boxed(Vector::ZERO);
            for (both, shapes) in descriptions.iter_mut().zip(&Lines::of(rule).shapes) {
                *both = black[shapes[0].number()].plus(&white[shapes[1].number()].swap_halves());
            }
            descriptions
        })
    }

    /// By shape number. The blank shape is all zeros, which lets the fitter skip most of the board.
    fn describe_shapes(&self, role: ColourRole) -> Vec<Vector> {
        let describe = |facts| {
            WeightPart::of_shape(role, facts).iter().fold(Vector::ZERO, |sum, &row| sum.plus(&self.rows[row]))
        };
        let mut descriptions: Vec<Vector> = role.shapes().facts.iter().map(describe).collect();
        descriptions[role.shapes().blank().number()] = Vector::ZERO;
        descriptions
    }
}
