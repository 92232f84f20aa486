//! What the fair opponent notices on one move, and what it plays if it does not read.

use super::habits::{ALWAYS, Habits};
use crate::engine::board::SearchBoard;
use crate::engine::grid::{Cell, CellSet};
use crate::engine::heuristic::{LineHeuristic, forks, only_if};
use crate::engine::shape::RowKind;
use crate::engine::threat::Threat;

pub struct Attention {
    sees_four: bool,
    sees_three: bool,
    sees_forks: bool,
    /// It just puts a stone beside the last ones.
    is_aimless: bool,
    /// It looks only at its own rows.
    is_absorbed: bool,
    pub reads: bool,
}

impl Attention {
    pub fn roll(habits: &Habits, board: &SearchBoard, seed: u64) -> Self {
        let mut dice = (0..).map(|throw| (Cell::from_index(throw).zobrist(!seed) % u64::from(ALWAYS)) as u32);
        let mut happens = |chance: u32| dice.next().is_some_and(|throw| throw < chance);
        let sees_four = !happens(chance_to_miss(board, Threat::Five, habits.misses_four));
        let misses_three = when_tired(board, habits.misses_three);
        let sees_three = !happens(chance_to_miss(board, Threat::OpenFour, misses_three));
        let is_aimless = happens(habits.aimless);
        let is_absorbed = happens(habits.absorbed) || !sees_four || !sees_three;
        let reads = happens(habits.reads) && !is_aimless && !is_absorbed;
        Self { sees_four, sees_three, sees_forks: happens(habits.sees_forks), is_aimless, is_absorbed, reads }
    }

    pub fn choose(&self, board: &mut SearchBoard, seed: u64) -> Option<Cell> {
        let (me, enemy) = (board.to_move(), board.to_move().other());
        let urgent = [
            board.cells(me, Threat::Five),
            only_if(self.sees_four, board.cells(enemy, Threat::Five)),
            only_if(!self.is_aimless, board.cells(me, Threat::OpenFour)),
            only_if(self.sees_three, board.cells(enemy, Threat::OpenFour)),
            only_if(self.is_aimless, beside_last_moves(board)),
            only_if(self.sees_forks, forks(board, me)),
            only_if(self.sees_forks && !self.is_absorbed, forks(board, enemy)),
        ];
        let heuristic = match self {
            Self { is_aimless: true, .. } => LineHeuristic::AIMLESS,
            Self { sees_forks: true, .. } => LineHeuristic::IMPROVER,
            _ => LineHeuristic::BEGINNER,
        };
        if self.is_absorbed { heuristic.absorbed() } else { heuristic }.choose(board, &urgent, seed)
    }
}

/// The chance of overlooking that the opponent can make `threat`, if `plain` is that for a solid, straight
/// row. A diagonal, a gap in the row, and a four of its own to make each double the odds.
fn chance_to_miss(board: &SearchBoard, threat: Threat, plain: u32) -> u32 {
    let me = board.to_move();
    let row = if threat == Threat::Five { RowKind::Five } else { RowKind::OpenFour };
    let has_stone = |cell: Cell| board.moves().iter().any(|played| played.cell == cell);
    let disguises = |cell: Cell| {
        let direction = board.shapes(me.other(), cell).iter().position(|shape| shape.row() == row);
        // Two fours that cross are harder to see than any one row.
        direction.map_or(2, |direction| {
            let is_diagonal = direction >= 2;
            let is_split = (0..2).all(|side| has_stone(cell.neighbour(direction, side)));
            u32::from(is_diagonal) + u32::from(is_split)
        })
    };
    let Some(fewest) = board.cells(me.other(), threat).into_iter().map(disguises).min() else { return 0 };
    let misses = plain << (fewest + u32::from(board.can_make_four(me)));
    ALWAYS * misses / (misses + ALWAYS - plain)
}

/// A chance of erring counts once for each eighth of the board that is filled. That decides many a game
/// on a small board that would otherwise be drawn.
fn when_tired(board: &SearchBoard, chance: u32) -> u32 {
    let stones = board.moves().len() as u32;
    let area = stones + board.empty().into_iter().count() as u32;
    (chance * 8 * stones / area).clamp(chance, ALWAYS)
}

fn beside_last_moves(board: &SearchBoard) -> CellSet {
    let mut cells = CellSet::default();
    for played in board.moves().iter().rev().take(2) {
        for direction in 0..4 {
            (0..2).for_each(|side| cells.insert(played.cell.neighbour(direction, side)));
        }
    }
    cells & *board.empty()
}
