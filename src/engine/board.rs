//! The board as the search sees it: every empty point's shapes and threats, kept up to date move by move.

use std::sync::OnceLock;

use super::grid::{CELLS, Cell, CellSet, NEIGHBOURS};
use super::shape::{Facts, Role, Row, Shape, Shapes};
use super::{Query, boxed};
use crate::rules::{Rule, Stone};

/// What a stone on a point would make, all four lines together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    None,
    Three,
    DoubleThree,
    Four,
    FourThree,
    /// Two ways to five.
    OpenFour,
    Five,
}

impl Threat {
    pub const COUNT: usize = 7;

    /// A certain foul is no threat. One that depends on other points is left to `SearchBoard::is_foul`.
    fn of(rows: [Row; 4], restricted: bool) -> Self {
        let count = |row| rows.iter().filter(|&&other| other == row).count();
        let (threes, open) = (count(Row::Three), count(Row::OpenFour));
        match count(Row::Four) + open + 2 * count(Row::TwoFours) {
            _ if count(Row::Five) > 0 => Self::Five,
            fours if restricted && (fours > 1 || count(Row::Overline) > 0) => Self::None,
            0 => [Self::None, Self::Three, Self::DoubleThree][threes.min(2)],
            1 if open == 0 => [Self::Four, Self::FourThree][threes.min(1)],
            _ => Self::OpenFour,
        }
    }

    /// Indexed by four rows of three bits.
    fn table(role: Role) -> &'static [Self; 4096] {
        static BUILT: [OnceLock<Box<[Threat; 4096]>>; 2] = [const { OnceLock::new() }; 2];
        let restricted = role == Role::Restricted;
        BUILT[usize::from(restricted)].get_or_init(|| {
            let mut table = boxed(Self::None);
            for (rows, threat) in table.iter_mut().enumerate() {
                *threat = Self::of([0, 3, 6, 9].map(|shift| Row::from_bits(rows >> shift)), restricted);
            }
            table
        })
    }
}

/// Black's and White's shapes on one line through one point, in one word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pair(u32);

impl Pair {
    const ROW_BITS: u32 = Shape::ROW_BITS as u32 * 0x1_0001;

    fn new(black: Shape, white: Shape) -> Self {
        Self(u32::from(black.0) | u32::from(white.0) << 16)
    }

    pub fn of(self, stone: Stone) -> Shape {
        Shape((self.0 >> (16 * stone as u32)) as u16)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Change {
    pub cell: Cell,
    direction: u16,
    pub old: Pair,
    pub new: Pair,
}

const MOST_CHANGES: usize = 4 * NEIGHBOURS.len();

/// What one stone did: enough to undo it, and for the evaluation to catch up later.
#[derive(Clone)]
pub struct Step {
    pub cell: Cell,
    stone: Stone,
    covered: [Pair; 4],
    changed: usize,
    changes: [Change; MOST_CHANGES],
    alerted: usize,
    /// The cells where a row changed, and so perhaps a threat.
    alerts: [Cell; MOST_CHANGES + 1],
}

impl Step {
    pub fn changes(&self) -> &[Change] {
        &self.changes[..self.changed]
    }
}

#[derive(Clone)]
struct Threats {
    table: &'static [Threat; 4096],
    at: [Threat; CELLS],
    cells: [CellSet; Threat::COUNT],
    counts: [u16; Threat::COUNT],
}

impl Threats {
    fn set(&mut self, cell: Cell, rows: u32) {
        let new = self.table[rows as usize % 4096];
        let old = std::mem::replace(&mut self.at[cell.index()], new);
        // The tallies for `Threat::None` mean nothing; keeping them is cheaper than a branch.
        self.counts[old as usize] = self.counts[old as usize].wrapping_sub(1);
        self.counts[new as usize] = self.counts[new as usize].wrapping_add(1);
        self.cells[old as usize].toggle(cell);
        self.cells[new as usize].toggle(cell);
    }
}

#[derive(Clone)]
pub struct SearchBoard {
    rule: Rule,
    shapes: [&'static Shapes; 2],
    pairs: Box<[[Pair; 4]; CELLS]>,
    threats: Box<[Threats; 2]>,
    empty: CellSet,
    area: usize,
    /// The first `stones` are in use; the rest are kept to save initialising them again.
    steps: Vec<Step>,
    stones: usize,
    to_move: Stone,
    key: u64,
}

impl SearchBoard {
    pub fn new(query: &Query) -> Self {
        let roles = [Stone::Black, Stone::White].map(|stone| Role::of(query.rule, stone));
        let threats = roles.map(|role| Threats {
            table: Threat::table(role),
            at: [Threat::None; CELLS],
            cells: Default::default(),
            counts: Default::default(),
        });
        let size = query.start.board.size();
        let mut board = Self {
            rule: query.rule,
            shapes: roles.map(Role::shapes),
            pairs: boxed(Default::default()),
            threats: Box::new(threats),
            empty: CellSet::default(),
            area: usize::from(size).pow(2),
            steps: Vec::new(),
            stones: 0,
            to_move: Stone::Black,
            key: Cell::NONE.zobrist(u64::from(size) * 4 + query.rule as u64),
        };
        query.start.board.points().for_each(|point| board.empty.insert(Cell::of(point)));
        for cell in board.empty {
            for direction in 0..4 {
                let edges = (0..8).filter(|&next| !board.empty.contains(cell.neighbour(direction, next)));
                let [black, white] = board.shapes.map(|shapes| {
                    edges.clone().fold(shapes.blank, |shape, edge| shapes.after_enemy[shape.number()][edge])
                });
                board.pairs[cell.index()][direction] = Pair::new(black, white);
            }
        }
        let unordered = query.start.board.points().filter(|point| !query.recent.contains(point));
        for point in unordered.chain(query.recent.iter().copied()) {
            if let Some(stone) = query.start.board.at(point) {
                board.place(Cell::of(point), stone);
            }
        }
        // After a pass the same stones have the other side to move, and the table must tell the two apart.
        if board.to_move != query.start.to_move {
            board.key ^= Cell::NONE.zobrist(0);
        }
        board.to_move = query.start.to_move;
        board
    }

    pub fn play(&mut self, cell: Cell) {
        self.place(cell, self.to_move);
    }

    /// Puts down a stone of either colour; the turn passes all the same.
    pub fn place(&mut self, cell: Cell, stone: Stone) {
        debug_assert!(self.empty.contains(cell));
        if self.stones == self.steps.len() {
            self.add_step();
        }
        if self.rule == Rule::Freestyle {
            self.spread::<8>(cell, stone);
        } else {
            self.spread::<10>(cell, stone);
        }
        self.settle();
        self.stones += 1;
    }

    /// Gives the turn away; a second call takes it back.
    pub fn pass(&mut self) {
        self.to_move = self.to_move.other();
    }

    pub fn undo(&mut self) {
        self.stones -= 1;
        let step = &self.steps[self.stones];
        self.pairs[step.cell.index()] = step.covered;
        for change in step.changes() {
            self.pairs[change.cell.index()][usize::from(change.direction) % 4] = change.old;
        }
        self.settle();
    }

    #[cold]
    fn add_step(&mut self) {
        self.steps.push(Step {
            cell: Cell::NONE,
            stone: Stone::Black,
            covered: Default::default(),
            changed: 0,
            changes: [Change::default(); MOST_CHANGES],
            alerted: 0,
            alerts: [Cell::NONE; MOST_CHANGES + 1],
        });
    }

    /// The hottest loop. It writes every change and counts only the real ones, so that it never branches.
    fn spread<const REACH: usize>(&mut self, centre: Cell, stone: Stone) {
        let [black, white] = match stone {
            Stone::Black => [&*self.shapes[0].after_own, &*self.shapes[1].after_enemy],
            Stone::White => [&*self.shapes[0].after_enemy, &*self.shapes[1].after_own],
        };
        let (step, pairs) = (&mut self.steps[self.stones], &mut *self.pairs);
        (step.cell, step.stone, step.alerts[0]) = (centre, stone, centre);
        step.covered = std::mem::take(&mut pairs[centre.index()]);
        let (mut changed, mut alerted) = (0, 1);
        #[expect(clippy::needless_range_loop, reason = "each turn indexes another cell's array")]
        for neighbour in 0..REACH {
            for direction in 0..4 {
                let cell = centre.neighbour(direction, neighbour ^ 1);
                let old = pairs[cell.index()][direction];
                let new = Pair::new(
                    black[old.of(Stone::Black).number()][neighbour],
                    white[old.of(Stone::White).number()][neighbour],
                );
                pairs[cell.index()][direction] = new;
                step.changes[changed] = Change { cell, direction: direction as u16, old, new };
                changed += usize::from(old != new);
                step.alerts[alerted] = cell;
                alerted += usize::from((old.0 ^ new.0) & Pair::ROW_BITS != 0);
            }
        }
        (step.changed, step.alerted) = (changed, alerted);
    }

    /// The part of a move that is its own inverse.
    fn settle(&mut self) {
        let step = &self.steps[self.stones];
        for &cell in &step.alerts[..step.alerted] {
            let [a, b, c, d] = self.pairs[cell.index()].map(|pair| pair.0 & Pair::ROW_BITS);
            let rows = a | b << 3 | c << 6 | d << 9;
            self.threats[0].set(cell, rows);
            self.threats[1].set(cell, rows >> 16);
        }
        self.empty.toggle(step.cell);
        self.key ^= step.cell.zobrist(step.stone as u64);
        self.to_move = self.to_move.other();
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn to_move(&self) -> Stone {
        self.to_move
    }

    pub fn key(&self) -> u64 {
        self.key ^ self.to_move as u64
    }

    pub fn empty(&self) -> &CellSet {
        &self.empty
    }

    pub fn is_full(&self) -> bool {
        self.stones == self.area
    }

    /// One for each stone on the board, oldest first.
    pub fn steps(&self) -> &[Step] {
        &self.steps[..self.stones]
    }

    /// The last move if `ago` is 1, the one before it if 2.
    pub fn recent(&self, ago: usize) -> Cell {
        self.steps.get(self.stones.wrapping_sub(ago)).map_or(Cell::NONE, |step| step.cell)
    }

    pub fn shapes(&self, stone: Stone, cell: Cell) -> [Shape; 4] {
        self.pairs[cell.index()].map(|pair| pair.of(stone))
    }

    pub fn facts(&self, stone: Stone, shape: Shape) -> &'static Facts {
        &self.shapes[stone as usize].facts[shape.number()]
    }

    pub fn threat(&self, stone: Stone, cell: Cell) -> Threat {
        self.threats[stone as usize].at[cell.index()]
    }

    pub fn count(&self, stone: Stone, threat: Threat) -> u16 {
        self.threats[stone as usize].counts[threat as usize]
    }

    pub fn cells(&self, stone: Stone, threat: Threat) -> CellSet {
        self.threats[stone as usize].cells[threat as usize]
    }

    /// The strongest threat that `stone` can make, as a number.
    pub fn best_threat(&self, stone: Stone) -> usize {
        let counts = &self.threats[stone as usize].counts;
        (1..Threat::COUNT).fold(1, |held, threat| held | u32::from(counts[threat] > 0) << threat).ilog2()
            as usize
    }
}
