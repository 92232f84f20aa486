//! Move ordering: the ranking of the network's policy head, corrected by what has worked in this search.

use super::board::SearchBoard;
use super::grid::{CELLS, Cell, CellSet};
use super::network::RANK_UNIT;
use super::tuning::Tuning;

const HISTORY_LIMIT: i32 = 1 << 12;

/// The natural logarithm of a positive number, in 64ths, to within 4.
pub fn ln(number: i32) -> i32 {
    let whole = number.ilog2();
    let fraction = ((number as u32) << (31 - whole) >> 25) as i32 - 64;
    ((whole as i32 * 64 + fraction) * 177) >> 8
}

/// Moves that caused cut-offs, for one colour: the history, countermove and killer heuristics.
#[derive(Clone)]
pub struct History {
    scores: [i16; CELLS],
    /// By the opponent's last move.
    countermoves: [Cell; CELLS],
    /// By the number of stones.
    killers: [Cell; CELLS],
}

impl History {
    pub const EMPTY: Self =
        Self { scores: [0; CELLS], countermoves: [Cell::NONE; CELLS], killers: [Cell::NONE; CELLS] };

    pub fn learn(&mut self, board: &SearchBoard, best: Cell, failed: &[Cell], plies: i32) {
        let bonus = (plies * 96).min(HISTORY_LIMIT / 4);
        let mut shift = |cell: Cell, by: i32| {
            let score = &mut self.scores[cell.index()];
            *score += (by - i32::from(*score) * bonus / HISTORY_LIMIT) as i16;
        };
        shift(best, bonus);
        failed.iter().for_each(|&cell| shift(cell, -bonus));
        self.countermoves[board.recent(1).index()] = best;
        self.killers[board.steps().len()] = best;
    }

    pub fn bonus(&self, board: &SearchBoard, tuning: &Tuning) -> impl Fn(Cell) -> i32 {
        let (countermove, killer) =
            (self.countermoves[board.recent(1).index()], self.killers[board.steps().len()]);
        move |cell| {
            ((i32::from(self.scores[cell.index()]) * tuning.history_weight) >> HISTORY_LIMIT.ilog2())
                + i32::from(cell == countermove) * tuning.reply_bonus
                + i32::from(cell == killer) * tuning.killer_bonus
        }
    }
}

/// The untried moves of one position. They lie at the end of a stack that the whole search shares, each as
/// its rank times [`CELLS`] plus its cell.
pub struct Queue {
    start: usize,
    /// The rank that a move would have if it were certain to be best.
    certainty: i32,
}

impl Queue {
    #[inline(always)]
    pub fn new(stack: &mut Vec<i32>, cells: CellSet, rank: impl Fn(Cell) -> i32) -> Self {
        let (start, mut top) = (stack.len(), i32::MIN);
        for cell in cells {
            let rank = rank(cell).clamp(-0x8000, 0x7fff);
            top = top.max(rank);
            stack.push(rank * CELLS as i32 + cell.index() as i32);
        }
        // 1024 exp(-x), for x in quarters.
        const ODDS: [u16; 32] = [
            1024, 797, 621, 484, 377, 293, 228, 178, 139, 108, 84, 65, 51, 40, 31, 24, 19, 15, 11, 9, 7, 5,
            4, 3, 3, 2, 2, 1, 1, 1, 1, 0,
        ];
        let odds =
            |&word: &i32| ODDS[((top - (word >> CELLS.ilog2())) as usize / (RANK_UNIT as usize / 4)).min(31)];
        let total: i32 = stack[start..].iter().map(odds).map(i32::from).sum();
        Self { start, certainty: top + ln(total.max(1024)) - ln(1024) }
    }

    /// The likeliest move left, and its surprise: minus the logarithm of its chance of being best.
    pub fn pop(&self, stack: &mut Vec<i32>) -> Option<(Cell, i32)> {
        let left = &stack[self.start..];
        let word = left.iter().copied().reduce(i32::max)?;
        let place = left.iter().position(|&other| other == word)?;
        stack.swap_remove(self.start + place);
        Some((Cell::from_index(word as usize), self.certainty - (word >> CELLS.ilog2())))
    }
}
