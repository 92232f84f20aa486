//! What one colour sees along one line through an empty point, and what a stone there would make.

use std::sync::OnceLock;

use super::grid::NEIGHBOURS;
use crate::rules::{Rule, Stone};

/// Which rows count for a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourRole {
    Free,
    Exact,
    /// Black under Renju.
    Restricted,
}

impl ColourRole {
    pub fn of(rule: Rule, stone: Stone) -> Self {
        match rule {
            _ if rule.overline_wins(stone) => Self::Free,
            Rule::Renju => Self::Restricted,
            _ => Self::Exact,
        }
    }

    /// Black's and White's.
    pub fn both(rule: Rule) -> [Self; 2] {
        [Stone::Black, Stone::White].map(|stone| Self::of(rule, stone))
    }

    pub fn shapes(self) -> &'static Shapes {
        static BUILT: [OnceLock<Shapes>; 3] = [const { OnceLock::new() }; 3];
        BUILT[self as usize].get_or_init(|| Shapes::derive(self))
    }
}

/// What a stone on the point would make along the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RowKind {
    Nothing,
    /// One more stone gives two ways to five.
    Three,
    Four,
    OpenFour,
    /// Two ways to five that are not one straight four, as in `x.xxx.x`.
    TwoFours,
    Five,
    /// Only where it is a foul.
    Overline,
}

impl RowKind {
    pub const COUNT: usize = 7;

    /// Takes the low three bits.
    pub const fn from_bits(bits: usize) -> Self {
        use RowKind::*;
        [Nothing, Three, Four, OpenFour, TwoFours, Five, Overline, Nothing][bits & 7]
    }
}

/// A view's number, with its [`RowKind`] and a flag in the low four bits to save look-ups.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LineShape(pub u16);

impl LineShape {
    /// No five fits, or the point is not empty.
    pub const DEAD: Self = Self(0);
    pub const ROW_BITS: u16 = 7;
    /// Some five through the point has two stones already.
    pub const PAIR_BIT: u16 = 8;

    pub fn number(self) -> usize {
        usize::from(self.0 >> 4)
    }

    pub fn row(self) -> RowKind {
        RowKind::from_bits(self.0.into())
    }
}

/// One side of the point, as far as the first enemy stone or edge.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct HalfLine {
    room: u32,
    /// Bit 0 is the nearest. Bit 4 can only spoil an exact five.
    stones: u32,
}

impl HalfLine {
    /// No five through the point reaches further.
    pub const MOST_ROOM: usize = 4;
    const NEAR: usize = 31;
    const WITH_FIFTH: usize = 47;

    pub fn bare(room: usize) -> Self {
        Self { room: room as u32, stones: 0 }
    }

    fn numbered(number: usize) -> Self {
        let room = (number as u32 + 1).ilog2().min(4);
        Self { room, stones: number as u32 + 1 - (1 << room) }
    }

    fn number(self) -> usize {
        (1 << self.room) - 1 + self.stones as usize
    }

    pub fn with(self, distance: u32, own: bool, role: ColourRole) -> Self {
        let bit = 1 << (distance - 1);
        let sees_fifth = own && self.room == 4 && role != ColourRole::Free;
        if self.stones & bit != 0 || (distance > self.room && !sees_fifth) {
            self
        } else if own {
            Self { stones: self.stones | bit, ..self }
        } else {
            Self { room: distance - 1, stones: self.stones & (bit - 1) }
        }
    }
}

/// Both sides of the point: ahead, then behind.
#[derive(Clone, Copy)]
struct LineView([HalfLine; 2], ColourRole);

impl LineView {
    /// Where the point itself is in [`Self::stones`].
    const CENTRE: u32 = 5;

    fn with(mut self, neighbour: usize, own: bool) -> Self {
        self.0[neighbour % 2] = self.0[neighbour % 2].with(NEIGHBOURS[neighbour].unsigned_abs(), own, self.1);
        self
    }

    /// The line as bits, with a stone on the point.
    fn stones(self) -> u32 {
        (self.0[0].stones << 1 | 1) << Self::CENTRE | self.0[1].stones.reverse_bits() >> (32 - Self::CENTRE)
    }

    /// For each five through the point that can still be made, the stones that it lacks.
    fn lacks(self) -> impl Iterator<Item = u32> {
        let stones = self.stones();
        (Self::CENTRE - self.0[1].room..=self.0[0].room + 1)
            .filter(move |start| self.1 == ColourRole::Free || stones & 0b100_0001 << (start - 1) == 0)
            .map(move |start| 0b1_1111 << start & !stones)
    }

    /// The row, but blind to threes, which are defined by this.
    fn four_or_better(self) -> RowKind {
        let stones = self.stones();
        let run = (stones >> Self::CENTRE).trailing_ones() + (stones << (32 - Self::CENTRE)).leading_ones();
        let ways = self.lacks().filter(|lack| lack.is_power_of_two()).fold(0, |ways, lack| ways | lack);
        match (run, self.1, ways.count_ones()) {
            (5, ..) | (6.., ColourRole::Free, _) => RowKind::Five,
            (6.., ColourRole::Restricted, _) => RowKind::Overline,
            (.., 0) => RowKind::Nothing,
            (.., 1) => RowKind::Four,
            (4, ..) => RowKind::OpenFour,
            _ => RowKind::TwoFours,
        }
    }

    fn row(self) -> RowKind {
        let opens = |neighbour| match self.with(neighbour, true).four_or_better() {
            RowKind::TwoFours => self.1 != ColourRole::Restricted,
            row => row == RowKind::OpenFour,
        };
        match self.four_or_better() {
            RowKind::Nothing if (0..8).any(opens) => RowKind::Three,
            row => row,
        }
    }

    fn facts(self) -> Facts {
        let [ahead, behind] = self.0.map(|side| HalfLine { stones: side.stones & 0b1111, ..side }.number());
        let (high, low) = (ahead.max(behind), ahead.min(behind));
        let fewest = self.lacks().map(u32::count_ones).min().unwrap_or(5);
        let ways = self.lacks().filter(|lack| lack.count_ones() == fewest).count().min(3);
        let is_last_gap = |&neighbour: &usize| {
            self.lacks().any(|lack| lack == 1 << Self::CENTRE.wrapping_add_signed(NEIGHBOURS[neighbour]))
        };
        Facts {
            outline: (high * (high + 1) / 2 + low) as u16,
            grade: if ways == 0 { 0 } else { (4 - fewest as u8) * 3 + ways as u8 },
            row: self.row(),
            last_gap: (0..8).find(is_last_gap).unwrap_or(0) as u8,
            spoilers: 0,
            four_makers: 0,
        }
    }
}

/// What is known about a shape. Sets of neighbours have a bit for each of [`NEIGHBOURS`].
#[derive(Clone, Copy)]
pub struct Facts {
    /// The stones and room within four points, the same for a mirror image and for every role.
    pub outline: u16,
    /// 0 if no five fits; else 3 for each stone in the fullest five, plus 1 to 3 for how many are as full.
    pub grade: u8,
    pub row: RowKind,
    /// For a four, the neighbour that completes it.
    pub last_gap: u8,
    /// Where an enemy stone changes the row.
    pub spoilers: u8,
    /// Where one more own stone makes the row a four or better.
    pub four_makers: u8,
}

impl Facts {
    pub const OUTLINES: usize = HalfLine::NEAR * (HalfLine::NEAR + 1) / 2;
    pub const GRADES: usize = 16;
}

/// All the shapes of one role.
pub struct Shapes {
    /// By shape number and neighbour, the row after one more own stone lands there.
    pub row_after: Vec<[RowKind; NEIGHBOURS.len()]>,
    /// By shape number.
    pub facts: Vec<Facts>,
    sides: usize,
}

impl Shapes {
    fn derive(role: ColourRole) -> Self {
        let sides = if role == ColourRole::Free { HalfLine::NEAR } else { HalfLine::WITH_FIFTH };
        let views = (0..sides * sides)
            .map(|number| LineView([number / sides, number % sides].map(HalfLine::numbered), role));
        let mut shapes =
            Self { row_after: Vec::new(), facts: views.clone().map(LineView::facts).collect(), sides };
        for (number, view) in views.enumerate() {
            let [after_own, after_enemy] = [true, false].map(|own| {
                std::array::from_fn(|neighbour| {
                    let [ahead, behind] = view.with(neighbour, own).0;
                    shapes.between(ahead, behind).row()
                })
            });
            shapes.row_after.push(after_own);
            let facts = &mut shapes.facts[number];
            for neighbour in 0..8 {
                facts.spoilers |= u8::from(after_enemy[neighbour] != facts.row) << neighbour;
                facts.four_makers |= u8::from(after_own[neighbour] >= RowKind::Four) << neighbour;
            }
        }
        shapes
    }

    pub fn between(&self, ahead: HalfLine, behind: HalfLine) -> LineShape {
        let number = ahead.number() * self.sides + behind.number();
        let facts = &self.facts[number];
        let pair = if facts.grade > 6 { LineShape::PAIR_BIT } else { 0 };
        if ahead.room + behind.room < 4 {
            LineShape::DEAD
        } else {
            LineShape((number as u16) << 4 | pair | facts.row as u16)
        }
    }

    /// No stone and no edge in sight.
    pub fn blank(&self) -> LineShape {
        self.between(HalfLine::bare(HalfLine::MOST_ROOM), HalfLine::bare(HalfLine::MOST_ROOM))
    }
}
