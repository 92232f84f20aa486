//! Black's shape and White's on one line, under one number, so that a new stone changes both in one look-up.

use std::sync::OnceLock;

use super::grid::NEIGHBOURS;
use super::shape::{ColourRole, HalfLine, LineShape};
use crate::rules::{Rule, Stone};

/// A number, and beside it what the hottest loops would otherwise look up: each colour's row, and whether the
/// last stone changed one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Line(u32);

impl Line {
    /// No five fits, or the point is not empty. No stone changes it, so updates need no test for that.
    pub const DEAD: Self = Self(0);
    pub const NUMBERS: usize = 1 << 13;
    /// The two busiest tables have 64 bytes for a line, so a number at this place is already an address.
    const NUMBER_SHIFT: u32 = 6;
    /// Black's row is in the lowest bits.
    pub const WHITE_SHIFT: u32 = Self::NUMBER_SHIFT + Self::NUMBERS.ilog2();
    const ROWS: u32 = LineShape::ROW_BITS as u32 * (1 | 1 << Self::WHITE_SHIFT);
    const ALERT_SHIFT: u32 = 31;

    fn new(number: usize, shapes: [LineShape; 2]) -> Self {
        if shapes == [LineShape::DEAD; 2] {
            return Self::DEAD;
        }
        let [black, white] = shapes.map(|shape| shape.row() as u32);
        Self((number as u32) << Self::NUMBER_SHIFT | white << Self::WHITE_SHIFT | black)
    }

    fn following(self, old: Self) -> Self {
        Self(self.0 | u32::from(self.rows() != old.rows()) << Self::ALERT_SHIFT)
    }

    pub fn number(self) -> usize {
        (self.0 >> Self::NUMBER_SHIFT) as usize % Self::NUMBERS
    }

    pub fn rows(self) -> u32 {
        self.0 & Self::ROWS
    }

    /// 1 if the stone that led to this line changed a row, and so perhaps a threat.
    pub fn alert(self) -> usize {
        (self.0 >> Self::ALERT_SHIFT) as usize
    }
}

/// By the colour of a new stone and which neighbour it is, the line that follows: one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Near([[Line; 8]; 2]);

/// What follows each line when a stone lands near it.
#[derive(Clone, Copy)]
pub struct Transitions {
    near: &'static [Near; Line::NUMBERS],
    /// The same for the two neighbours that are five points away.
    far: &'static [[[Line; 2]; 2]; Line::NUMBERS],
}

impl Transitions {
    #[inline(always)]
    pub fn after(self, line: Line, stone: Stone, neighbour: usize) -> Line {
        match neighbour {
            ..8 => self.near[line.number()].0[stone as usize][neighbour],
            _ => self.far[line.number()][stone as usize][neighbour % 2],
        }
    }
}

/// All the lines of one rule.
pub struct Lines {
    pub transitions: Transitions,
    /// By number: Black's shape and White's.
    pub shapes: Vec<[LineShape; 2]>,
    /// With no stone in sight, by the room ahead and the room behind.
    pub bare: [[Line; HalfLine::MOST_ROOM + 1]; HalfLine::MOST_ROOM + 1],
}

/// One side of a point, as Black sees it and as White does.
type Flank = [HalfLine; 2];

impl Lines {
    pub fn of(rule: Rule) -> &'static Self {
        static BUILT: [OnceLock<Lines>; 3] = [const { OnceLock::new() }; 3];
        BUILT[rule as usize].get_or_init(|| Self::derive(ColourRole::both(rule)))
    }

    /// No stone and no edge in sight.
    #[cfg(any(test, feature = "tools"))]
    pub fn blank(&self) -> Line {
        self.bare[HalfLine::MOST_ROOM][HalfLine::MOST_ROOM]
    }

    fn derive(roles: [ColourRole; 2]) -> Self {
        let (flanks, next) = flanks(roles);
        let (count, tables) = (flanks.len(), roles.map(ColourRole::shapes));
        let pairs = || (0..count).flat_map(|ahead| (0..count).map(move |behind| (ahead, behind)));
        let shapes: Vec<[LineShape; 2]> = pairs()
            .map(|(ahead, behind)| {
                [0, 1].map(|who| tables[who].between(flanks[ahead][who], flanks[behind][who]))
            })
            .collect();
        let lines: Vec<Line> =
            shapes.iter().zip(0..).map(|(&both, number)| Line::new(number, both)).collect();
        let line = |ahead: usize, behind: usize| lines[ahead * count + behind];
        let (mut near, mut far) = (super::boxed(Near::default()), super::boxed([[Line::DEAD; 2]; 2]));
        for (number, (ahead, behind)) in pairs().enumerate() {
            for stone in 0..2 {
                let distances =
                    near[number].0[stone].as_chunks_mut().0.iter_mut().chain([&mut far[number][stone]]);
                for (gap, both_ways) in distances.enumerate() {
                    let new = [line(next[ahead][stone][gap], behind), line(ahead, next[behind][stone][gap])];
                    *both_ways = new.map(|new| new.following(lines[number]));
                }
            }
        }
        // Number 0 has no room on either side, and must stay dead.
        assert!(shapes.len() <= Line::NUMBERS && shapes[0] == [LineShape::DEAD; 2]);
        let bare = std::array::from_fn(|ahead| std::array::from_fn(|behind| line(ahead, behind)));
        Self { transitions: Transitions { near: Box::leak(near), far: Box::leak(far) }, shapes, bare }
    }
}

/// By a stone's colour and its distance less one, the number of the flank that follows.
type Successors = [[usize; NEIGHBOURS.len() / 2]; 2];

/// Every flank that stones can make, with the bare ones first, and what follows each.
fn flanks(roles: [ColourRole; 2]) -> (Vec<Flank>, Vec<Successors>) {
    let mut flanks: Vec<Flank> = (0..=HalfLine::MOST_ROOM).map(|room| [HalfLine::bare(room); 2]).collect();
    let mut next = Vec::new();
    while let Some(&flank) = flanks.get(next.len()) {
        next.push([Stone::Black, Stone::White].map(|stone| {
            std::array::from_fn(|gap| {
                let new =
                    [0, 1].map(|who| flank[who].with(gap as u32 + 1, who == stone as usize, roles[who]));
                flanks.iter().position(|&known| known == new).unwrap_or_else(|| {
                    flanks.push(new);
                    flanks.len() - 1
                })
            })
        }));
    }
    (flanks, next)
}
