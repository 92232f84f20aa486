//! The fitted numbers of the network, and where each part lies among them.

use std::sync::OnceLock;

use strum::VariantArray;

use super::board::SearchBoard;
use super::grid::{CELLS, Cell, GAPS};
use super::line::{Line, Lines};
use super::shape::{ColourRole, Facts, LineShape, RowKind};
use super::simd::{Kernels, LANES, Matrix, Vector, with_kernels};
use super::threat::Threat;
use crate::rules::{Rule, Stone};

/// Every weight is a whole number of these parts of 1.
pub const ONE: i32 = 1024;
/// The difference in rank between two moves of which one is e times as likely to be best.
pub const RANK_UNIT: i32 = 64;

/// A line is straight or diagonal: its direction, halved.
pub const SLANTS: usize = 2;
const DIAGONAL: usize = 1;
/// Freestyle, standard, and each colour under Renju.
const SIDES: usize = 4;
/// By the strongest threat that the opponent can make, the pressure that the side to move is under.
const PRESSURE: [usize; Threat::COUNT] = [0, 0, 1, 1, 2, 3, 3];
const PRESSURES: usize = 4;
/// The later layers differ with the pressure, and with the colour under Renju.
pub const HEADS: usize = 3 * PRESSURES;
pub const HEAD_ROWS: usize = WeightPart::HeadChanges.start() - WeightPart::Hidden.start();

/// The weights are rows of [`LANES`] numbers, in these parts.
#[derive(Clone, Copy, VariantArray)]
pub enum WeightPart {
    /// A shape's description is the sum of rows from the first four parts; see [`Self::of_shape`].
    Outline,
    DiagonalOutline,
    Grade,
    /// By the side, then by the grade and the row.
    Side,
    /// What every point starts from. Only its first half is used, for both colours.
    PointBias,
    /// What a stone adds to the points a knight's leap away, its own colour's half first.
    Leap,
    SideBias,
    ThreatBias,
    SecondBias,
    /// Only its first number is used.
    DoubtBias,
    SoughtBias,
    FloorBias,
    /// For each pressure: by the gap to the last move, then by the gap to the move before.
    Gap,
    Hidden,
    Value,
    /// A second hidden layer, which only the score reads, and its share of that.
    Second,
    SecondValue,
    Doubt,
    Sought,
    Floor,
    /// What each head adds to the parts from `Hidden` on. A rare head thus learns from the others.
    HeadChanges,
}

impl WeightPart {
    /// Not of `HeadChanges`, which has [`HEAD_ROWS`] for each head.
    pub const fn rows(self) -> usize {
        use WeightPart::*;
        match self {
            Outline | DiagonalOutline => Facts::OUTLINES,
            Grade => SLANTS * Facts::GRADES,
            Side => SIDES * Facts::GRADES * RowKind::COUNT,
            SideBias => SIDES,
            ThreatBias => Threat::COUNT * Threat::COUNT,
            Gap => PRESSURES,
            Hidden | Second | Sought | Floor => LANES,
            _ => 1,
        }
    }

    pub const TOTAL: usize = Self::HeadChanges.start() + HEADS * HEAD_ROWS;

    pub const fn start(self) -> usize {
        let (mut start, mut part) = (0, 0);
        while part < self as usize {
            start += Self::VARIANTS[part].rows();
            part += 1;
        }
        start
    }

    /// Where a head's change to this part starts.
    pub const fn in_head(self, head: usize) -> usize {
        self.start() + (head + 1) * HEAD_ROWS
    }

    /// The rows that add up to a shape's description.
    pub fn of_shape(
        rule: Rule,
        stone: Stone,
        slant: usize,
        facts: &Facts,
    ) -> impl Iterator<Item = usize> + use<> {
        let (outline, grade) = (usize::from(facts.outline), usize::from(facts.grade));
        let by_side = (side(rule, stone) * Facts::GRADES + grade) * RowKind::COUNT + facts.row as usize;
        let straight =
            [Self::Outline.start() + outline, Self::Grade.start() + grade, Self::Side.start() + by_side];
        let diagonal = [Self::DiagonalOutline.start() + outline, Self::Grade.start() + Facts::GRADES + grade];
        straight.into_iter().chain((slant == DIAGONAL).then_some(diagonal).into_iter().flatten())
    }
}

fn side(rule: Rule, stone: Stone) -> usize {
    rule as usize + if rule == Rule::Renju { stone as usize } else { 0 }
}

/// Which of the later layers' weights a position takes.
#[derive(Clone, Copy)]
pub struct Situation {
    pub head: usize,
    /// The rows that add up to the hidden layer's bias.
    pub biases: [usize; 2],
}

impl Situation {
    #[inline(always)]
    pub fn of(board: &SearchBoard) -> Self {
        let (me, side) = (board.to_move(), side(board.rule(), board.to_move()));
        let (mine, theirs) = (board.best_threat(me), board.best_threat(me.other()));
        Self {
            head: side.saturating_sub(1) * PRESSURES + PRESSURE[theirs],
            biases: [
                const { WeightPart::SideBias.start() } + side,
                const { WeightPart::ThreatBias.start() } + mine * Threat::COUNT + theirs,
            ],
        }
    }

    pub fn pressure(self) -> usize {
        self.head % PRESSURES
    }
}

/// What each line adds to its point, Black's half first. Look one up by [`description_of`].
pub type Descriptions = [Vector; SLANTS * Line::NUMBERS];

#[inline(always)]
pub fn description_of(line: Line, direction: usize) -> usize {
    direction / 2 * Line::NUMBERS + line.number()
}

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

/// The layers after the pool.
pub struct Head {
    pub hidden: Matrix,
    pub value: Vector,
    pub second: Matrix,
    pub second_value: Vector,
    pub doubt: Vector,
    pub sought: Matrix,
    pub floor: Matrix,
}

impl Head {
    fn new(rows: &[Vector], head: usize) -> Self {
        let row =
            |part: WeightPart, row: usize| rows[part.start() + row].plus(&rows[part.in_head(head) + row]);
        let [hidden, second, sought, floor] =
            [WeightPart::Hidden, WeightPart::Second, WeightPart::Sought, WeightPart::Floor].map(|part| {
                let rows: [Vector; LANES] = std::array::from_fn(|index| row(part, index));
                with_kernels!(|kernels| kernels.arrange(&rows))
            });
        let [value, second_value, doubt] =
            [WeightPart::Value, WeightPart::SecondValue, WeightPart::Doubt].map(|part| row(part, 0));
        Self { hidden, value, second, second_value, doubt, sought, floor }
    }
}

pub struct Weights {
    pub rows: Box<[Vector; WeightPart::TOTAL]>,
    pub heads: Vec<Head>,
    /// For each pressure: to the last move, and to the move before.
    pub nearness: [[Nearness; 2]; PRESSURES],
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
        let heads = (0..HEADS).map(|head| Head::new(&rows[..], head)).collect();
        let nearness = std::array::from_fn(|pressure| {
            [0, GAPS].map(|first| Nearness::new(&rows[WeightPart::Gap.start() + pressure].0[first..]))
        });
        Self { rows, heads, nearness, descriptions: Default::default() }
    }

    pub fn descriptions(&self, rule: Rule) -> &Descriptions {
        self.descriptions[rule as usize].get_or_init(|| {
            let mut descriptions = Vec::with_capacity(SLANTS * Line::NUMBERS);
            for slant in 0..SLANTS {
                let [black, white] = Stone::BOTH.map(|stone| self.describe_shapes(rule, stone, slant));
                let describe = |[own, other]: &[LineShape; 2]| {
                    black[own.number()].plus(&white[other.number()].swap_halves())
                };
                descriptions.extend(Lines::of(rule).shapes.iter().map(describe));
                descriptions.resize((slant + 1) * Line::NUMBERS, Vector::ZERO);
            }
            descriptions.try_into().expect("both slants are filled up")
        })
    }

    /// By shape number. The blank shape is all zeros, which lets the fitter skip most of the board.
    fn describe_shapes(&self, rule: Rule, stone: Stone, slant: usize) -> Vec<Vector> {
        let shapes = ColourRole::of(rule, stone).shapes();
        let describe = |facts| {
            WeightPart::of_shape(rule, stone, slant, facts)
                .fold(Vector::ZERO, |sum, row| sum.plus(&self.rows[row]))
        };
        let mut descriptions: Vec<Vector> = shapes.facts.iter().map(describe).collect();
        descriptions[shapes.blank().number()] = Vector::ZERO;
        descriptions
    }
}
