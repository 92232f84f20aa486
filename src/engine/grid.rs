//! The engine's numbering of points, and sets of them.

use std::ops::{BitAnd, BitOr};

use crate::rules::Point;

/// The largest board, and five unused columns so that no line wraps into the next row.
pub const STRIDE: i32 = 25;
/// Arrays of this length take any [`Cell`] without a bounds check, on the board or off it.
pub const CELLS: usize = 1024;
/// No cell of a board has an index this high.
pub const ON_BOARD: usize = 512;
/// From a cell to the next along each of the four directions.
pub const STEPS: [i32; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];
/// How far each neighbour on a line is. Neighbour `n ^ 1` is the mirror image of `n`.
pub const NEIGHBOURS: [i32; 10] = [1, -1, 2, -2, 3, -3, 4, -4, 5, -5];
/// How many values [`Cell::gap`] has.
pub const GAPS: usize = 15;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell(u16);

impl Cell {
    /// Far from every point of every board.
    pub const NONE: Self = Self(760);

    pub fn of(point: Point) -> Self {
        Self(u16::from(point.row) * STRIDE as u16 + u16::from(point.col))
    }

    /// Takes the low ten bits.
    pub const fn from_index(index: usize) -> Self {
        Self((index % CELLS) as u16)
    }

    pub const fn index(self) -> usize {
        self.0 as usize % CELLS
    }

    pub fn point(self) -> Point {
        Point::new((self.0 % STRIDE as u16) as u8, (self.0 / STRIDE as u16) as u8)
    }

    pub const fn neighbour(self, direction: usize, neighbour: usize) -> Self {
        Self::from_index((self.0 as i32 + STEPS[direction] * NEIGHBOURS[neighbour]) as usize)
    }

    /// Numbers the ways in which two cells can lie within four lines of each other; 0 if they do not.
    pub fn gap(self, other: Self) -> usize {
        usize::from(GAP_TABLE[self.index().wrapping_sub(other.index()) % CELLS])
    }

    /// Whether one five could hold both cells.
    pub fn in_line_with(self, other: Self) -> bool {
        const STRAIGHT: u32 = 1 << 1 | 1 << 3 | 1 << 6 | 1 << 10;
        const DIAGONAL: u32 = 1 << 2 | 1 << 5 | 1 << 9 | 1 << 14;
        (STRAIGHT | DIAGONAL) >> self.gap(other) & 1 != 0
    }

    /// A Zobrist key: a fixed random number for each cell and salt (SplitMix64). With a seed as the salt,
    /// it is also the noise that varies play.
    pub const fn zobrist(self, salt: u64) -> u64 {
        let mut bits = salt.wrapping_mul(CELLS as u64 + 1).wrapping_add(self.0 as u64 + 1);
        bits = bits.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ bits >> 31
    }
}

static GAP_TABLE: [u8; CELLS] = {
    let mut table = [0; CELLS];
    let mut square = 0;
    while square < 81_i32 {
        let (cols, rows) = (square % 9 - 4, square / 9 - 4);
        let (long, short) =
            if cols.abs() > rows.abs() { (cols.abs(), rows.abs()) } else { (rows.abs(), cols.abs()) };
        table[(rows * STRIDE + cols) as usize % CELLS] = (long * (long + 1) / 2 + short) as u8;
        square += 1;
    }
    table
};

/// A set is in the processor's own words, as 32-bit ARM takes several instructions for each wider step.
const BITS: usize = usize::BITS as usize;
const WORDS: usize = ON_BOARD / BITS;

/// Holds cells of the board only.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([usize; WORDS]);

impl CellSet {
    pub fn toggle(&mut self, cell: Cell) {
        self.0[cell.index() / BITS % WORDS] ^= 1 << (cell.index() % BITS);
    }

    /// Ignores a cell that is beyond every board.
    pub fn insert(&mut self, cell: Cell) {
        if let Some(word) = self.0.get_mut(cell.index() / BITS) {
            *word |= 1 << (cell.index() % BITS);
        }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0.get(cell.index() / BITS).is_some_and(|word| word >> (cell.index() % BITS) & 1 != 0)
    }

    /// Adds the cells within two lines of `centre`, and those three away in line with it.
    pub fn insert_around(&mut self, centre: Cell) {
        const ROWS: [usize; 7] =
            [0b1001001, 0b0111110, 0b0111110, 0b1111111, 0b0111110, 0b0111110, 0b1001001];
        // Spare words on each side take what falls off the board.
        const SPARE: usize = 128 / BITS;
        let mut spread = [0; WORDS + 2 * SPARE];
        for (row, bits) in ROWS.into_iter().enumerate() {
            let start = SPARE * BITS + centre.index() % (BITS * WORDS) + row * STRIDE as usize
                - 3 * (STRIDE as usize + 1);
            spread[start / BITS] |= bits << (start % BITS);
            spread[start / BITS + 1] |= bits >> 1 >> (BITS - 1 - start % BITS);
        }
        for (word, bits) in self.0.iter_mut().zip(&spread[SPARE..]) {
            *word |= bits;
        }
    }

    /// Quicker than the iterator where there are many.
    #[inline(always)]
    pub fn visit(&self, mut visit: impl FnMut(Cell)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(Cell(((index * BITS + word.trailing_zeros() as usize) % ON_BOARD) as u16));
                word &= word - 1;
            }
        }
    }

    pub fn first(&self) -> Option<Cell> {
        self.into_iter().next()
    }

    fn combine(self, other: Self, how: impl Fn(usize, usize) -> usize) -> Self {
        Self(std::array::from_fn(|word| how(self.0[word], other.0[word])))
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, usize::bitor)
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, usize::bitand)
    }
}

pub struct Cells {
    words: [usize; WORDS],
    /// A bit for each word that is not yet empty: skipping by a loop would mispredict.
    busy: u32,
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    fn into_iter(self) -> Cells {
        let busy = (0..WORDS).fold(0, |busy, word| busy | u32::from(self.0[word] != 0) << word);
        Cells { words: self.0, busy }
    }
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let index = self.busy.trailing_zeros() as usize;
        let word = self.words.get_mut(index)?;
        let cell = Cell::from_index(index * BITS + word.trailing_zeros() as usize);
        *word &= *word - 1;
        self.busy &= self.busy - u32::from(*word == 0);
        Some(cell)
    }
}
