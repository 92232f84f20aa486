//! Correction history: how far the network has been wrong, in this game's searches, after the same few moves.
//!
//! Its errors repeat. A win that it misses in one corner is missed in every line that leaves that corner alone.

use super::board::SearchBoard;
use super::grid::{CELLS, Cell};
use super::tuning::Tuning;
use crate::rules::Stone;

/// Pairs of moves are hashed into so many places, by a factor that keeps nearby cells apart.
const PAIRS: usize = 1 << 13;
const PAIR_FACTOR: usize = 181;
const LIMIT: i32 = 1 << 13;
/// A forced win counts as no larger an error than this.
const LARGEST_ERROR: i32 = 300;

/// What led to a position.
#[derive(Clone, Copy)]
pub struct LastMoves {
    to_move: Stone,
    latest_first: [Cell; 4],
}

impl LastMoves {
    pub fn on(board: &SearchBoard) -> Self {
        Self { to_move: board.to_move(), latest_first: std::array::from_fn(|ago| board.recent(ago + 1)) }
    }

    pub fn and(self, cell: Cell) -> Self {
        let [a, b, c, _] = self.latest_first;
        Self { to_move: self.to_move.other(), latest_first: [cell, a, b, c] }
    }

    /// One for each move, one for the last with the move that it answered, and one for it with its own forerunner.
    #[inline(always)]
    fn places(self) -> [usize; 6] {
        let [a, b, c, d] = self.latest_first.map(Cell::index);
        let pair = |later: usize, earlier: usize| 2 * CELLS + (later * PAIR_FACTOR + earlier) % PAIRS;
        let places = [a, CELLS + b, c, CELLS + d, pair(a, b), pair(CELLS + a, c)];
        places.map(|place| 2 * place + self.to_move as usize)
    }
}

/// One thread's.
pub struct Corrections(Box<[i16; 2 * (2 * CELLS + PAIRS)]>);

impl Corrections {
    pub fn new() -> Self {
        Self(super::boxed(0))
    }

    /// What to add to the network's score.
    #[inline(always)]
    pub fn after(&self, moves: LastMoves, tuning: &Tuning) -> i16 {
        let [a, b, c, d, answer, follow_up] = moves.places().map(|place| i32::from(self.0[place]));
        let sum = (a + b) * tuning.correction_by_last_moves
            + (c + d) * tuning.correction_by_earlier_moves
            + answer * tuning.correction_by_answer
            + follow_up * tuning.correction_by_follow_up;
        (sum / LIMIT) as i16
    }

    /// A search of so many plies has scored `error` above the corrected score.
    pub fn learn(&mut self, moves: LastMoves, error: i32, plies: i32, tuning: &Tuning) {
        let step = error.clamp(-LARGEST_ERROR, LARGEST_ERROR) * plies * tuning.correction_rate / 64;
        let step = step.clamp(-LIMIT / 4, LIMIT / 4);
        for place in moves.places() {
            let sum = &mut self.0[place];
            *sum += (step - i32::from(*sum) * step.abs() / LIMIT) as i16;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_is_learnt_for_its_own_moves_and_side_and_stays_bounded() {
        let moves =
            |to_move, cells: [usize; 4]| LastMoves { to_move, latest_first: cells.map(Cell::from_index) };
        let (mut corrections, tuning) = (Corrections::new(), &Tuning::SHIPPED);
        let learnt = moves(Stone::Black, [1, 2, 3, 4]);
        (0..1000).for_each(|_| corrections.learn(learnt, -30_000, 20, tuning));
        let after = |moves| corrections.after(moves, tuning);
        let (alike, other) = (moves(Stone::Black, [1, 2, 7, 8]), moves(Stone::Black, [5, 6, 7, 8]));
        assert!(-500 < after(learnt) && after(learnt) < after(alike) && after(alike) < 0);
        assert_eq!([after(other), after(moves(Stone::White, [1, 2, 3, 4]))], [0, 0]);
    }
}
