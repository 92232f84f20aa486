//! The fair opponent: a player of any strength, whose mistakes are the kind that people make.

mod habits;
mod pace;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use habits::{ALWAYS, Habits};
pub use pace::Pace;

use super::board::{SearchBoard, Threat};
use super::eye::{Eye, forks, near_stones, only_if};
use super::grid::{Cell, CellSet};
use super::level::first_move;
use super::shape::Row;
use super::{Engine, Limits, Query};
use crate::rules::{Point, Position};

/// A rating on our own scale, where 400 points more means ten to one in expected score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength(u16);

impl Strength {
    pub const WEAKEST: Self = Self(habits::LOWEST_RATING);
    pub const STRONGEST: Self = Self(habits::HIGHEST_RATING);

    /// The nearest that there is.
    pub fn new(rating: i32) -> Self {
        Self(rating.clamp(Self::WEAKEST.0.into(), Self::STRONGEST.0.into()) as u16)
    }

    pub const fn rating(self) -> u16 {
        self.0
    }
}

impl Engine {
    /// The fair opponent's move. It depends only on the position and `seed`, unless `time_cap` cuts it short.
    pub fn play_fair(
        &mut self,
        position: &Position,
        strength: Strength,
        seed: u64,
        time_cap: Option<Duration>,
        stop: &AtomicBool,
    ) -> Option<Point> {
        let query = Query::of(position)?;
        let mut board = SearchBoard::new(&query);
        let seed = Cell::NONE.zobrist(seed) ^ board.key();
        if let Some(point) = first_move(&board, position.size(), seed) {
            return Some(point);
        }
        let habits = Habits::at(strength);
        let mind = Mind::roll(&habits, &board, seed);
        if mind.reads {
            let limits = Limits { time: time_cap, noise: habits.noise as u16, seed, ..Limits::NONE };
            let point = self.read_afresh(&query, habits.nodes.into(), limits, stop)?;
            // In the opening the search tries every point, and noise may favour one that no person would.
            if near_stones(&board).contains(Cell::of(point)) {
                return Some(point);
            }
        }
        mind.glance(&mut board, seed).map(Cell::point)
    }
}

/// What it notices on one move.
struct Mind {
    sees_four: bool,
    sees_three: bool,
    sees_forks: bool,
    /// It just puts a stone beside the last ones.
    is_aimless: bool,
    /// It looks only at its own rows.
    is_absorbed: bool,
    reads: bool,
}

impl Mind {
    fn roll(habits: &Habits, board: &SearchBoard, seed: u64) -> Self {
        let mut dice = (0..).map(|throw| (Cell::from_index(throw).zobrist(!seed) % u64::from(ALWAYS)) as u32);
        let mut happens = |chance: u32| dice.next().is_some_and(|throw| throw < chance);
        let sees_four = !happens(chance_to_miss(board, Threat::Five, habits.misses_four));
        let sees_three = !happens(chance_to_miss(board, Threat::OpenFour, habits.misses_three));
        let is_aimless = happens(habits.aimless);
        let is_absorbed =
            happens(habits.absorbed + fatigue(board, habits.tires)) || !sees_four || !sees_three;
        let reads = happens(habits.reads) && !is_aimless && !is_absorbed;
        Self { sees_four, sees_three, sees_forks: happens(habits.sees_forks), is_aimless, is_absorbed, reads }
    }

    fn glance(&self, board: &mut SearchBoard, seed: u64) -> Option<Cell> {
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
        let eye = match self {
            Self { is_aimless: true, .. } => Eye::AIMLESS,
            Self { sees_forks: true, .. } => Eye::IMPROVER,
            _ => Eye::BEGINNER,
        };
        if self.is_absorbed { eye.absorbed() } else { eye }.choose(board, &urgent, seed)
    }
}

/// The chance of overlooking that the opponent can make `threat`, if `plain` is that for a solid, straight
/// row. A diagonal, a gap in the row, and a four of its own to make each double the odds.
fn chance_to_miss(board: &SearchBoard, threat: Threat, plain: u32) -> u32 {
    let me = board.to_move();
    let row = if threat == Threat::Five { Row::Five } else { Row::OpenFour };
    let has_enemy_stone = |cell: Cell| board.steps().iter().any(|step| step.cell == cell);
    let disguises = |cell: Cell| {
        let direction = board.shapes(me.other(), cell).iter().position(|shape| shape.row() == row);
        // Two fours that cross are harder to see than any one row.
        direction.map_or(2, |direction| {
            let is_diagonal = direction >= 2;
            let is_split = (0..2).all(|side| has_enemy_stone(cell.neighbour(direction, side)));
            u32::from(is_diagonal) + u32::from(is_split)
        })
    };
    let Some(fewest) = board.cells(me.other(), threat).into_iter().map(disguises).min() else { return 0 };
    let misses = plain << (fewest + u32::from(board.can_make_four(me)));
    ALWAYS * misses / (misses + ALWAYS - plain)
}

/// It grows careless as the board fills, so that a long game is lost rather than drawn.
fn fatigue(board: &SearchBoard, tires: u32) -> u32 {
    let stones = board.steps().len() as u32;
    let area = stones + board.empty().into_iter().count() as u32;
    tires * (8 * stones).saturating_sub(area) / area
}

fn beside_last_moves(board: &SearchBoard) -> CellSet {
    let mut cells = CellSet::default();
    for step in board.steps().iter().rev().take(2) {
        for direction in 0..4 {
            (0..2).for_each(|side| cells.insert(step.cell.neighbour(direction, side)));
        }
    }
    cells & *board.empty()
}
