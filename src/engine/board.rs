//! The board as the search sees it: every empty point's lines and threats, kept up to date move by move.

use super::Query;
use super::grid::{Cell, CellSet};
use super::line::{Line, Lines};
use super::plane::{Plane, RAYS, Ray};
use super::shape::{ColourRole, Facts, HalfLine, LineShape, Shapes};
use super::threat::{Counts, Threat, ThreatTable};
use crate::rules::{Point, Rule, Stone};

/// The points that have each threat, by threat and colour. Those for `Threat::None` mean nothing; keeping them
/// is cheaper than a branch.
type Places = [[CellSet; 2]; Threat::COUNT];

/// Indices of [`RAYS`], up to the first [`NO_RAY`].
type Alerts = [u8; RAYS.len() + 1];
const NO_RAY: u8 = u8::MAX;

/// What one stone did: enough to undo it, and for the evaluation to catch up later.
#[derive(Clone)]
pub struct PlayedMove {
    pub cell: Cell,
    pub stone: Stone,
    covered: [Line; 4],
    counts_before: [Counts; 2],
    /// For each of [`RAYS`] that the rule needs, the line there before and after.
    pub old: [Line; RAYS.len()],
    pub new: [Line; RAYS.len()],
}

#[derive(Clone)]
pub struct SearchBoard {
    rule: Rule,
    shapes: [&'static Shapes; 2],
    table: &'static Lines,
    threats: [&'static ThreatTable; 2],
    lines: Plane<[Line; 4]>,
    counts: [Counts; 2],
    /// By the number of stones. A move copies them, which costs less than working backwards to undo it.
    places: Vec<Places>,
    empty: CellSet,
    size: u8,
    /// The first `stones` are in use; the rest are kept to save initialising them again.
    moves: Vec<PlayedMove>,
    stones: usize,
    to_move: Stone,
    key: u64,
}

impl SearchBoard {
    pub fn new(query: &Query) -> Self {
        let (roles, size) = (ColourRole::both(query.rule), query.start.board.size());
        let mut board = Self {
            rule: query.rule,
            shapes: roles.map(ColourRole::shapes),
            table: Lines::of(query.rule),
            threats: roles.map(Threat::table),
            lines: Plane::filled([Line::DEAD; 4]),
            counts: Default::default(),
            places: vec![Places::default()],
            empty: CellSet::default(),
            size,
            moves: Vec::new(),
            stones: 0,
            to_move: Stone::Black,
            key: Cell::NONE.zobrist(u64::from(size) * 4 + query.rule as u64),
        };
        for point in query.start.board.points() {
            board.empty.insert(Cell::of(point));
            board.lines[Cell::of(point)] = bare_lines(board.table, point, size);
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
        if self.stones == self.moves.len() {
            self.add_step();
        }
        let alerts = self.spread(cell, stone);
        self.update_threats(&alerts);
        self.turn_over(cell, stone);
        self.stones += 1;
    }

    /// Gives the turn away; a second call takes it back.
    pub fn pass(&mut self) {
        self.to_move = self.to_move.other();
    }

    pub fn undo(&mut self) {
        self.stones -= 1;
        let (played, sees_far) = (&self.moves[self.stones], self.sees_far());
        self.lines[played.cell] = played.covered;
        let mut around = self.lines.around_mut(played.cell);
        Ray::each(
            sees_far,
            #[inline(always)]
            |index, ray| around.at(ray)[ray.direction] = played.old[index],
        );
        self.counts = played.counts_before;
        self.turn_over(played.cell, played.stone);
    }

    #[cold]
    fn add_step(&mut self) {
        self.places.push(Places::default());
        self.moves.push(PlayedMove {
            cell: Cell::NONE,
            stone: Stone::Black,
            covered: [Line::DEAD; 4],
            counts_before: Default::default(),
            old: [Line::DEAD; RAYS.len()],
            new: [Line::DEAD; RAYS.len()],
        });
    }

    /// The hottest loop. It lists the rays at whose end a row changed. So that it never
    /// branches, it writes every ray and counts only those.
    #[inline(always)]
    fn spread(&mut self, centre: Cell, stone: Stone) -> Alerts {
        let (transitions, sees_far) = (self.table.transitions, self.sees_far());
        let played = &mut self.moves[self.stones];
        (played.cell, played.stone, played.counts_before) = (centre, stone, self.counts);
        played.covered = std::mem::take(&mut self.lines[centre]);
        let (mut around, mut alerts, mut alerted) = (self.lines.around_mut(centre), [0; _], 0);
        Ray::each(
            sees_far,
            #[inline(always)]
            |index, ray| {
                let line = &mut around.at(ray)[ray.direction];
                let (old, new) = (*line, transitions.after(*line, stone, ray.back));
                (*line, played.old[index], played.new[index]) = (new, old, new);
                alerts[alerted] = index as u8;
                alerted += new.alert();
            },
        );
        alerts[alerted] = NO_RAY;
        alerts
    }

    #[inline(always)]
    fn update_threats(&mut self, alerts: &Alerts) {
        let [before, places] = &mut self.places[self.stones..self.stones + 2] else { unreachable!() };
        places[1..].copy_from_slice(&before[1..]);
        let (played, tables, mut counts) = (&self.moves[self.stones], self.threats, self.counts);
        let (mut cell, mut old_rows, mut new_rows) = (played.cell, rows(&played.covered), 0);
        for &next in alerts {
            for stone in [Stone::Black, Stone::White] {
                let (old, new) = (threat_in(tables, stone, old_rows), threat_in(tables, stone, new_rows));
                counts[stone as usize].replace(old, new);
                places[old as usize][stone as usize].toggle(cell);
                places[new as usize][stone as usize].toggle(cell);
            }
            let index = usize::from(next);
            if index >= RAYS.len() {
                break;
            }
            cell = played.cell.along(&RAYS[index]);
            new_rows = rows(&self.lines[cell]);
            old_rows = new_rows ^ (played.old[index].rows() ^ played.new[index].rows()) << (3 * (index % 4));
        }
        self.counts = counts;
    }

    /// The part of a move that is its own inverse.
    fn turn_over(&mut self, cell: Cell, stone: Stone) {
        self.empty.toggle(cell);
        self.key ^= cell.zobrist(stone as u64);
        self.to_move = self.to_move.other();
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Where six in a row may not win, a stone five points away matters.
    pub fn sees_far(&self) -> bool {
        self.rule != Rule::Freestyle
    }

    pub fn to_move(&self) -> Stone {
        self.to_move
    }

    pub fn key(&self) -> u64 {
        self.key ^ self.to_move as u64
    }

    /// The key as it would be after a move.
    pub fn key_after(&self, cell: Cell) -> u64 {
        self.key ^ cell.zobrist(self.to_move as u64) ^ self.to_move.other() as u64
    }

    pub fn empty(&self) -> &CellSet {
        &self.empty
    }

    pub fn is_full(&self) -> bool {
        self.stones == usize::from(self.size).pow(2)
    }

    /// One for each stone on the board, oldest first.
    pub fn moves(&self) -> &[PlayedMove] {
        &self.moves[..self.stones]
    }

    /// The last move if `ago` is 1, the one before it if 2.
    pub fn recent(&self, ago: usize) -> Cell {
        self.moves.get(self.stones.wrapping_sub(ago)).map_or(Cell::NONE, |played| played.cell)
    }

    pub fn lines(&self, cell: Cell) -> &[Line; 4] {
        &self.lines[cell]
    }

    #[inline]
    pub fn shapes(&self, stone: Stone, cell: Cell) -> [LineShape; 4] {
        let [a, b, c, d] = self.lines[cell];
        let shape = |line: Line| self.table.shapes[line.number()][stone as usize];
        [shape(a), shape(b), shape(c), shape(d)]
    }

    pub fn facts(&self, stone: Stone, shape: LineShape) -> &'static Facts {
        &self.shapes[stone as usize].facts[shape.number()]
    }

    #[inline]
    pub fn threat(&self, stone: Stone, cell: Cell) -> Threat {
        threat_in(self.threats, stone, rows(&self.lines[cell]))
    }

    pub fn count(&self, stone: Stone, threat: Threat) -> u16 {
        self.counts[stone as usize].of(threat)
    }

    #[inline]
    pub fn cells(&self, stone: Stone, threat: Threat) -> CellSet {
        self.places[self.stones][threat as usize][stone as usize]
    }

    /// The strongest threat that `stone` can make, as a number.
    pub fn best_threat(&self, stone: Stone) -> usize {
        self.counts[stone as usize].strongest()
    }
}

/// Both colours' four rows, in one word.
#[inline(always)]
fn rows([a, b, c, d]: &[Line; 4]) -> u32 {
    a.rows() | b.rows() << 3 | c.rows() << 6 | d.rows() << 9
}

#[inline(always)]
fn threat_in(tables: [&ThreatTable; 2], stone: Stone, rows: u32) -> Threat {
    let table = tables[stone as usize];
    table[(rows >> (Line::WHITE_SHIFT * stone as u32)) as usize % table.len()]
}

/// A point's lines on an empty board, in the order of the grid's directions.
fn bare_lines(table: &Lines, point: Point, size: u8) -> [Line; 4] {
    let room = |points: u8| usize::from(points).min(HalfLine::MOST_ROOM);
    let (left, up) = (room(point.col), room(point.row));
    let (right, down) = (room(size - 1 - point.col), room(size - 1 - point.row));
    [(right, left), (down, up), (down.min(right), up.min(left)), (down.min(left), up.min(right))]
        .map(|(ahead, behind)| table.bare[ahead][behind])
}
