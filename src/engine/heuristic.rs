//! A one-ply player: it looks at the lines through each point, and reads nothing out.

use super::board::SearchBoard;
use super::grid::{Cell, CellSet};
use super::threat::Threat;
use crate::rules::Stone;

/// What a player thinks of joining 0 to 3 of its own stones in a five's room, and of blocking as many.
#[derive(Clone, Copy)]
pub struct LineHeuristic {
    building: [u64; 4],
    blocking: [u64; 4],
}

impl LineHeuristic {
    pub const AIMLESS: Self = Self { building: [0; 4], blocking: [0; 4] };
    pub const BEGINNER: Self = Self { building: [0, 8, 24, 40], blocking: [0, 4, 8, 16] };
    pub const IMPROVER: Self = Self { building: [0, 8, 24, 24], blocking: [0, 6, 20, 20] };

    /// Looking only at its own rows.
    pub const fn absorbed(self) -> Self {
        Self { blocking: [0; 4], ..self }
    }

    /// The most appealing legal move of the first `urgent` set that has one, or else near the stones.
    pub fn choose(self, board: &mut SearchBoard, urgent: &[CellSet], seed: u64) -> Option<Cell> {
        let otherwise = [near_stones(board), *board.empty()];
        urgent.iter().chain(&otherwise).find_map(|cells| {
            let legal: Vec<Cell> = cells.into_iter().filter(|&cell| board.allows(cell)).collect();
            let appeal = |&cell: &Cell| {
                let [building, blocking] = self.lines(board, cell);
                building + blocking + company(board, cell) + cell.zobrist(seed) % 24
            };
            legal.into_iter().max_by_key(appeal)
        })
    }

    /// What a move is worth for building, and for blocking.
    pub fn lines(self, board: &SearchBoard, cell: Cell) -> [u64; 2] {
        let me = board.to_move();
        [(me, self.building), (me.other(), self.blocking)].map(|(stone, worth)| {
            let grades = board.shapes(stone, cell).map(|shape| board.facts(stone, shape).grade);
            // A line with more than one way to five is worth more.
            let value = |grade: u8| worth[usize::from(grade / 3).min(3)] * (2 + u64::from(grade % 3));
            grades.into_iter().filter_map(|grade| grade.checked_sub(1)).map(value).sum()
        })
    }
}

/// What it is worth that a move touches other stones, as people's moves do.
pub fn company(board: &SearchBoard, cell: Cell) -> u64 {
    let touching = board.moves().iter().filter(|played| matches!(cell.gap(played.cell), 1 | 2));
    24 * touching.count().min(2) as u64
}

pub fn near_stones(board: &SearchBoard) -> CellSet {
    let mut near = CellSet::default();
    board.moves().iter().for_each(|played| near.insert_around(played.cell));
    near & *board.empty()
}

/// Where `stone` would make two threats at once.
pub fn forks(board: &SearchBoard, stone: Stone) -> CellSet {
    board.cells(stone, Threat::FourThree) | board.cells(stone, Threat::DoubleThree)
}

pub fn only_if(is_seen: bool, cells: CellSet) -> CellSet {
    if is_seen { cells } else { CellSet::default() }
}
