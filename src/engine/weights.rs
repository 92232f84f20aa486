//! The fitted numbers of the network, and where each part lies among them.

use std::sync::OnceLock;

use super::board::{SearchBoard, Threat};
use super::grid::GAPS;
use super::lanes::{LANES, Lanes, Matrix};
use super::shape::{Facts, Role, Row};
use crate::rules::Rule;

/// Every weight is a whole number of these parts of 1, except for those from [`Part::Hidden`] on.
pub const ONE: i32 = 256;
/// The same for the matrices, which need finer steps.
pub const MATRIX_ONE: i32 = 1024;

/// The weights are rows of [`LANES`] numbers, in these parts.
#[derive(Clone, Copy)]
pub enum Part {
    /// A shape's description is the sum of a row from each of the first three parts.
    Outline,
    Grade,
    RoleAndRow,
    /// What every point starts from. Only its first half is used, for both colours.
    PointBias,
    RuleBias,
    ThreatBias,
    PolicyBias,
    /// By the gap to the last move, then by the gap to the move before.
    Gap,
    Hidden,
    Value,
    Policy,
}

impl Part {
    const ROWS: [usize; 11] = [
        Facts::OUTLINES,
        Facts::GRADES,
        Role::ALL.len() * Row::COUNT,
        1,
        4,
        Threat::COUNT * Threat::COUNT,
        1,
        (2 * GAPS).div_ceil(LANES),
        LANES,
        1,
        LANES,
    ];
    pub const TOTAL: usize = Self::Policy.start() + LANES;

    pub const fn start(self) -> usize {
        let (mut start, mut part) = (0, 0);
        while part < self as usize {
            start += Self::ROWS[part];
            part += 1;
        }
        start
    }

    /// The rows that add up to a shape's description.
    pub fn of_shape(role: Role, facts: &Facts) -> [usize; 3] {
        [
            Self::Outline.start() + usize::from(facts.outline),
            Self::Grade.start() + usize::from(facts.grade),
            Self::RoleAndRow.start() + role as usize * Row::COUNT + facts.row as usize,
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

pub struct Weights {
    pub rows: Box<[Lanes; Part::TOTAL]>,
    pub hidden: Box<Matrix>,
    pub policy: Box<Matrix>,
    descriptions: [OnceLock<Vec<Lanes>>; 3],
}

impl Weights {
    pub const BYTES: usize = Part::TOTAL * LANES * 2;

    pub fn shipped() -> &'static Self {
        static SHIPPED: OnceLock<Weights> = OnceLock::new();
        SHIPPED.get_or_init(|| Self::from_bytes(include_bytes!("../../assets/weights.bin")))
    }

    /// Row after row of little-endian 16-bit numbers.
    pub fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        let mut rows: Box<[Lanes; Part::TOTAL]> = super::boxed(Lanes::ZERO);
        for (weight, &bytes) in rows.iter_mut().flat_map(|row| &mut row.0).zip(bytes.as_chunks().0) {
            *weight = i16::from_le_bytes(bytes);
        }
        let [hidden, policy] =
            [Part::Hidden, Part::Policy].map(|part| Box::new(Matrix::new(&rows[part.start()..])));
        Self { rows, hidden, policy, descriptions: Default::default() }
    }

    /// By shape number. The blank shape is all zeros, which lets the fitter skip most of the board.
    pub fn descriptions(&self, role: Role) -> &[Lanes] {
        self.descriptions[role as usize].get_or_init(|| {
            let describe = |facts| {
                let rows = Part::of_shape(role, facts).map(|row| &self.rows[row].0);
                Lanes(std::array::from_fn(|lane| rows.iter().fold(0, |sum, row| row[lane].wrapping_add(sum))))
            };
            let mut descriptions: Vec<Lanes> = role.shapes().facts.iter().map(describe).collect();
            descriptions[role.shapes().blank.number()] = Lanes::ZERO;
            descriptions
        })
    }
}
