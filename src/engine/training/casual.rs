//! A player whose games are rich in puzzles.

use crate::engine::Query;
use crate::engine::board::SearchBoard;
use crate::engine::grid::CellSet;
use crate::engine::heuristic::{LineHeuristic, near_stones, only_if};
use crate::engine::threat::Threat;
use crate::rules::{Point, Position};

/// It answers every four and three, and overlooks its own double threats. So chances stay on the board,
/// as they do between beginners. `None` once the game is over.
pub fn casual_move(position: &Position, seed: u64) -> Option<Point> {
    let mut board = SearchBoard::new(&Query::of(position)?);
    let (me, enemy) = (board.to_move(), board.to_move().other());
    let overlooked = board.four_points(me) | board.cells(me, Threat::DoubleThree);
    let mut plain = CellSet::default();
    near_stones(&board)
        .into_iter()
        .filter(|&cell| !overlooked.contains(cell))
        .for_each(|cell| plain.insert(cell));
    let has_open_three = |stone| !position.rule().open_four_points(position.board(), stone).is_empty();
    let urgent = [
        board.cells(me, Threat::Five),
        board.cells(enemy, Threat::Five),
        only_if(has_open_three(me), board.cells(me, Threat::OpenFour)),
        only_if(has_open_three(enemy), board.cells(enemy, Threat::OpenFour)),
        only_if(!seed.is_multiple_of(6), plain),
    ];
    LineHeuristic::IMPROVER.choose(&mut board, &urgent, seed).map(|cell| cell.point())
}
