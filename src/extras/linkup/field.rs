//! Which kind of tile lies where.

use std::fmt;

/// The most rows, and the most columns: with the way round the outside, a line fits a `u64`.
pub const LONGEST_SIDE: usize = 62;

/// Counted from 0 at the top left. A path round the outside passes through -1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldCell {
    pub row: i32,
    pub col: i32,
}

pub type Pair = [FieldCell; 2];

impl FieldCell {
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    pub fn distance(self, other: Self) -> i32 {
        (self.row - other.row).abs() + (self.col - other.col).abs()
    }
}

impl fmt::Display for FieldCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playfield {
    cols: usize,
    /// Row by row; 0 is an empty cell.
    kinds: Vec<u32>,
}

impl Playfield {
    /// Panics unless `kinds` is whole rows, and both sides are from 1 to [`LONGEST_SIDE`].
    pub fn new(cols: usize, kinds: Vec<u32>) -> Self {
        let sides = 1..=LONGEST_SIDE;
        assert!(sides.contains(&cols) && sides.contains(&(kinds.len() / cols)));
        assert!(kinds.len().is_multiple_of(cols));
        Self { cols, kinds }
    }

    pub fn rows(&self) -> i32 {
        (self.kinds.len() / self.cols) as i32
    }

    pub fn cols(&self) -> i32 {
        self.cols as i32
    }

    pub fn lines(&self) -> impl Iterator<Item = &[u32]> {
        self.kinds.chunks(self.cols)
    }

    /// 0 for an empty cell, and for one off the field.
    pub fn kind(&self, cell: FieldCell) -> u32 {
        let inside = (0..self.rows()).contains(&cell.row) && (0..self.cols()).contains(&cell.col);
        if inside { self.kinds[self.index(cell)] } else { 0 }
    }

    pub fn set(&mut self, cell: FieldCell, kind: u32) {
        let index = self.index(cell);
        self.kinds[index] = kind;
    }

    pub fn remove(&mut self, pair: Pair) {
        pair.into_iter().for_each(|cell| self.set(cell, 0));
    }

    /// The cells that hold a tile, in reading order.
    pub fn tiles(&self) -> Vec<FieldCell> {
        let cols = self.cols();
        let held = (0..).zip(&self.kinds).filter(|&(_, &kind)| kind != 0);
        held.map(|(index, _)| FieldCell::new(index / cols, index % cols)).collect()
    }

    /// The tiles, kind by kind.
    pub fn groups(&self) -> Vec<Vec<FieldCell>> {
        let mut groups: Vec<Vec<FieldCell>> = Vec::new();
        for cell in self.tiles() {
            match groups.iter_mut().find(|group| self.kind(group[0]) == self.kind(cell)) {
                Some(group) => group.push(cell),
                None => groups.push(vec![cell]),
            }
        }
        groups
    }

    /// The tiles of each kind that has an odd count.
    pub fn odd_kinds(&self) -> Vec<Vec<FieldCell>> {
        self.groups().into_iter().filter(|group| group.len() % 2 == 1).collect()
    }

    fn index(&self, cell: FieldCell) -> usize {
        cell.row as usize * self.cols + cell.col as usize
    }

    /// A letter a tile, `.` for none, and `/` between rows.
    #[cfg(test)]
    pub fn sketch(rows: &str) -> Self {
        let kind = |letter| if letter == b'.' { 0 } else { u32::from(letter) };
        let kinds = rows.bytes().filter(|&letter| letter != b'/').map(kind).collect();
        Self::new(rows.find('/').unwrap_or(rows.len()), kinds)
    }
}
