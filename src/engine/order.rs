//! Move ordering: the ranking of the network's policy head, corrected by what has worked in the search.

use std::ops::Range;

use super::board::SearchBoard;
use super::grid::{CELLS, Cell, CellSet, ON_BOARD};
use super::simd::{Block, Kernels, with_kernels};
use super::tuning::Tuning;
use super::weights::RANK_UNIT;

const HISTORY_LIMIT: i32 = 1 << 12;

/// The natural logarithm of a positive number, in 64ths, to within 4.
pub fn ln(number: i32) -> i32 {
    let whole = number.ilog2();
    let fraction = ((number as u32) << (31 - whole) >> 25) as i32 - 64;
    ((whole as i32 * 64 + fraction) * 177) >> 8
}

type Scores = [i16; ON_BOARD];

/// Moves that caused cut-offs, for one colour: the history, continuation, countermove and killer heuristics.
#[derive(Clone)]
pub struct History {
    scores: Scores,
    /// By the opponent's last move.
    countermoves: [Cell; CELLS],
    /// By the number of stones.
    killers: [Cell; CELLS],
    /// Scores by the last move, and by the move before it. In a short search several moves share a row.
    continuations: Vec<[Scores; 2]>,
}

impl History {
    pub fn new(nodes: u64) -> Self {
        Self {
            scores: [0; ON_BOARD],
            countermoves: [Cell::NONE; CELLS],
            killers: [Cell::NONE; CELLS],
            continuations: vec![[[0; ON_BOARD]; 2]; Self::rows_for(nodes)],
        }
    }

    pub fn has_room_for(&self, nodes: u64) -> bool {
        self.continuations.len() >= Self::rows_for(nodes)
    }

    fn rows_for(nodes: u64) -> usize {
        (nodes / 128).clamp(1, 256).next_power_of_two() as usize
    }

    fn row_after(&self, earlier: Cell) -> usize {
        earlier.index() & (self.continuations.len() - 1)
    }

    pub fn learn(&mut self, board: &SearchBoard, best: Cell, failed: &[Cell], plies: i32, tuning: &Tuning) {
        let reward = |scores: &mut Scores, bonus: i32| {
            let bonus = bonus.clamp(0, HISTORY_LIMIT / 2);
            let mut shift = |cell: Cell, by: i32| {
                let score = &mut scores[cell.index() % ON_BOARD];
                *score += (by - i32::from(*score) * bonus / HISTORY_LIMIT) as i16;
            };
            shift(best, bonus);
            failed.iter().for_each(|&cell| shift(cell, -bonus));
        };
        reward(&mut self.scores, (plies * 96).min(HISTORY_LIMIT / 4));
        for ago in 0..2 {
            let row = self.row_after(board.recent(ago + 1));
            reward(&mut self.continuations[row][ago], plies * tuning.continuation_bonus);
        }
        self.countermoves[board.recent(1).index()] = best;
        self.killers[board.moves().len()] = best;
    }

    /// What a move's rank gains by its record.
    #[inline(always)]
    pub fn bonus(&self, board: &SearchBoard, tuning: &Tuning) -> impl Fn(Cell) -> i32 {
        let [answers, follow_ups] =
            [0, 1].map(|ago| &self.continuations[self.row_after(board.recent(ago + 1))][ago]);
        let Tuning { history_weight, answer_weight, follow_up_weight, .. } = *tuning;
        #[inline(always)]
        move |cell| {
            let of = |scores: &Scores| i32::from(scores[cell.index() % ON_BOARD]);
            (of(&self.scores) * history_weight
                + of(answers) * answer_weight
                + of(follow_ups) * follow_up_weight)
                >> HISTORY_LIMIT.ilog2()
        }
    }

    /// The countermove and the killer, and what their ranks gain.
    pub fn favourites(&self, board: &SearchBoard, tuning: &Tuning) -> [(Cell, i32); 2] {
        [
            (self.countermoves[board.recent(1).index()], tuning.reply_bonus),
            (self.killers[board.moves().len()], tuning.killer_bonus),
        ]
    }
}

/// A move is a word: its rank times [`CELLS`] plus its cell. This one is higher than any, and fills up a
/// picker's last block.
const NO_MOVE: i32 = 1 << 30;
const LARGEST_RANK: i32 = NO_MOVE / CELLS as i32 / 2;

/// The moves of the positions that are being searched, on one stack.
#[derive(Default)]
pub struct MoveStack {
    blocks: Vec<Block>,
    /// How many of them are in use.
    pub height: usize,
}

/// The moves of one position. Few are ever tried, so they are not sorted.
pub struct MovePicker {
    blocks: Range<usize>,
    /// The word of the move that comes next.
    next: Option<i32>,
    /// The rank that a move would have if it were certain to be best.
    certainty: i32,
}

impl MoveStack {
    #[inline(always)]
    pub fn add(
        &mut self,
        mut cells: CellSet,
        favourites: [(Cell, i32); 2],
        kernels: impl Kernels,
        rank: impl Fn(Cell) -> i32,
    ) -> MovePicker {
        let (start, most) = (self.height, ON_BOARD / Block::default().len());
        if self.blocks.len() < start + most {
            self.blocks.resize(start + most, Block::default());
        }
        let (words, mut count) = (self.blocks[start..start + most].as_flattened_mut(), 0);
        let mut push = |cell: Cell, rank: i32| {
            words[count % ON_BOARD] =
                rank.clamp(-LARGEST_RANK, LARGEST_RANK) * CELLS as i32 + cell.index() as i32;
            count += 1;
        };
        for (cell, _) in favourites {
            if cells.contains(cell) {
                cells.toggle(cell);
                let bonus: i32 =
                    favourites.iter().map(|&(other, bonus)| if other == cell { bonus } else { 0 }).sum();
                push(cell, rank(cell) + bonus);
            }
        }
        cells.visit(
            #[inline(always)]
            |cell| push(cell, rank(cell)),
        );
        words[count..][..8].fill(NO_MOVE);
        self.height += count.div_ceil(8);
        let blocks = &self.blocks[start..self.height];
        let next = highest_below(blocks, NO_MOVE, kernels);
        let top = next.map_or(0, rank_in);
        let total: u32 = blocks.as_flattened().iter().map(|&word| odds((top - rank_in(word)) as u32)).sum();
        MovePicker {
            blocks: start..self.height,
            next,
            certainty: top + ln(total.max(EVEN) as i32) - ln(EVEN as i32),
        }
    }

    /// The likeliest move left, and its surprise: minus the logarithm of its chance of being best.
    pub fn pop(&self, picker: &mut MovePicker) -> Option<(Cell, i32)> {
        let (word, blocks) = (picker.next?, &self.blocks[picker.blocks.clone()]);
        picker.next = with_kernels!(|kernels| highest_below(blocks, word, kernels));
        Some((cell_in(word), picker.certainty - rank_in(word)))
    }
}

impl MovePicker {
    /// The move that the next `pop` gives.
    pub fn peek(&self) -> Option<Cell> {
        self.next.map(cell_in)
    }
}

fn cell_in(word: i32) -> Cell {
    Cell::from_index(word as usize)
}

fn rank_in(word: i32) -> i32 {
    word >> CELLS.ilog2()
}

#[inline(always)]
fn highest_below(blocks: &[Block], limit: i32, kernels: impl Kernels) -> Option<i32> {
    let difference = kernels.largest_difference(blocks, limit) as i32;
    (difference < 0).then(|| limit + difference)
}

const EVEN: u32 = 1 << 12;

/// How likely a move is beside the best, which has [`EVEN`], if its rank is so much lower. Within 6%.
#[inline(always)]
fn odds(deficit: u32) -> u32 {
    // In 64ths; 369 / 256 is the logarithm of e to the base 2.
    let halvings = deficit.min(16 * RANK_UNIT as u32) * 369 / 256;
    (EVEN - halvings % 64 * (EVEN / 128)) >> (halvings / 64)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cell(index: usize) -> Cell {
        Cell::from_index(index)
    }

    fn picker(move_stack: &mut MoveStack, ranks: &[i32], favourites: [(Cell, i32); 2]) -> MovePicker {
        let mut cells = CellSet::default();
        (0..ranks.len()).for_each(|index| cells.insert(cell(index)));
        with_kernels!(|kernels| move_stack.add(cells, favourites, kernels, |cell| ranks[cell.index()]))
    }

    fn order(move_stack: &MoveStack, mut picker: MovePicker) -> Vec<usize> {
        std::iter::from_fn(|| move_stack.pop(&mut picker)).map(|(cell, _)| cell.index()).collect()
    }

    #[test]
    fn every_move_comes_once_in_order_of_rank_whatever_was_queued_since() {
        let (mut move_stack, no_favourites) = (MoveStack::default(), [(Cell::NONE, 0); 2]);
        let first =
            picker(&mut move_stack, &[5, i32::MIN / 2, 5, i32::MAX / 2, 0, -1, 3, 2, 1], no_favourites);
        let none = picker(&mut move_stack, &[], no_favourites);
        let whole_board = picker(&mut move_stack, &Vec::from_iter((0..500).rev()), no_favourites);
        assert_eq!(order(&move_stack, first), [3, 2, 0, 6, 7, 8, 4, 5, 1]);
        assert!(order(&move_stack, none).is_empty());
        assert_eq!(order(&move_stack, whole_board), Vec::from_iter(0..500));
    }

    #[test]
    fn a_move_that_is_both_favourites_gains_twice_and_comes_once() {
        let mut move_stack = MoveStack::default();
        let favoured = picker(&mut move_stack, &[15, 0, 25], [(cell(1), 10); 2]);
        assert_eq!(order(&move_stack, favoured), [2, 1, 0]);
    }

    #[test]
    fn a_surprise_is_minus_the_logarithm_of_a_chance() {
        let (mut move_stack, ranks) = (MoveStack::default(), [0, 0, -RANK_UNIT, -3 * RANK_UNIT]);
        let mut picker = picker(&mut move_stack, &ranks, [(Cell::NONE, 0); 2]);
        let odds = |rank: i32| (f64::from(rank) / f64::from(RANK_UNIT)).exp();
        for _ in ranks {
            let (cell, surprise) = move_stack.pop(&mut picker).unwrap();
            let chance = odds(ranks[cell.index()]) / ranks.map(odds).iter().sum::<f64>();
            assert!((f64::from(surprise) + chance.ln() * f64::from(RANK_UNIT)).abs() < 6.0, "{cell:?}");
        }
    }
}
