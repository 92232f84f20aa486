//! Stones on a square grid.

use std::ops::RangeInclusive;

use super::{Point, Stone};

/// Every size that the rules, the engine and the record formats take.
pub const SIZES: RangeInclusive<u8> = 5..=20;
const MOST_LINES: usize = *SIZES.end() as usize;

/// One step along a line: columns, then rows.
pub type Direction = (i8, i8);
pub const DIRECTIONS: [Direction; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// Any arrangement of stones; [`Position`](super::Position) adds turns and legality.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: u8,
    cells: [[Option<Stone>; MOST_LINES]; MOST_LINES],
}

impl Board {
    /// # Panics
    /// If `size` is not one of [`SIZES`]; readers of outside input check first.
    pub fn new(size: u8) -> Self {
        assert!(SIZES.contains(&size), "no board has {size} lines");
        Self { size, cells: [[None; MOST_LINES]; MOST_LINES] }
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    pub fn contains(&self, point: Point) -> bool {
        point.col < self.size && point.row < self.size
    }

    pub fn at(&self, point: Point) -> Option<Stone> {
        self.cells[usize::from(point.row)][usize::from(point.col)]
    }

    pub fn set(&mut self, point: Point, stone: Option<Stone>) {
        self.cells[usize::from(point.row)][usize::from(point.col)] = stone;
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let size = self.size;
        (0..size).flat_map(move |row| (0..size).map(move |col| Point::new(col, row)))
    }

    pub fn empty_points(&self) -> impl Iterator<Item = Point> {
        self.points().filter(|&point| self.at(point).is_none())
    }

    pub fn stones(&self) -> impl Iterator<Item = (Point, Stone)> {
        self.points().filter_map(|point| Some((point, self.at(point)?)))
    }

    pub fn points_of(&self, stone: Stone) -> impl Iterator<Item = Point> {
        self.points().filter(move |&point| self.at(point) == Some(stone))
    }

    /// The point `steps` away along a line, unless that is off the board.
    pub fn step(&self, from: Point, (cols, rows): Direction, steps: i8) -> Option<Point> {
        let point = Point::new(
            from.col.checked_add_signed(cols * steps)?,
            from.row.checked_add_signed(rows * steps)?,
        );
        self.contains(point).then_some(point)
    }

    /// The unbroken run that a `stone` on `point` is part of, as steps from `point`.
    pub(super) fn run(&self, point: Point, along: Direction, stone: Stone) -> RangeInclusive<i8> {
        let reach = |sign: i8| {
            let mut steps = 0;
            while self.step(point, along, sign * (steps + 1)).is_some_and(|next| self.at(next) == Some(stone))
            {
                steps += 1;
            }
            steps
        };
        -reach(-1)..=reach(1)
    }
}
