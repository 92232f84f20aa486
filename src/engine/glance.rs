//! What each move would make and spoil, for players outside the engine who read nothing out.

use super::Query;
use super::board::SearchBoard;
use super::grid::Cell;
use super::heuristic::{LineHeuristic, company};
use super::threat::Threat;
use crate::rules::{Point, Position};

#[derive(Clone, Copy, Debug)]
pub struct MoveGlance {
    pub point: Point,
    pub makes: Threat,
    /// What the opponent would make on the same point.
    pub prevents: Threat,
    /// What it is worth for the mover's lines, against the opponent's, and for touching other stones.
    pub building: u64,
    pub blocking: u64,
    pub company: u64,
}

/// At every legal move; there is none once the game is over.
pub fn glance(position: &Position) -> Vec<MoveGlance> {
    let Some(query) = Query::of(position) else { return Vec::new() };
    let (mut board, mover) = (SearchBoard::new(&query), position.to_move());
    let empty = *board.empty();
    let legal: Vec<Cell> = empty.into_iter().filter(|&cell| board.allows(cell)).collect();
    let glance_at = |cell: Cell| {
        let [building, blocking] = LineHeuristic::IMPROVER.lines(&board, cell);
        MoveGlance {
            point: cell.point(),
            makes: board.threat(mover, cell),
            prevents: board.threat(mover.other(), cell),
            building,
            blocking,
            company: company(&board, cell),
        }
    };
    legal.into_iter().map(glance_at).collect()
}
