//! The relevance zone of a threatened VCF: the points where one defending stone could change it.
//!
//! A reply outside the zone loses to the very same fours, so it needs no search. Too large a zone only
//! costs time, and wherever fouls hang on one another the zone is the whole board.

use super::fours::FourLine;
use crate::engine::board::SearchBoard;
use crate::engine::grid::{Cell, CellSet, NEIGHBOURS};
use crate::engine::shape::{ColourRole, LineShape, RowKind};
use crate::engine::threat::Threat;
use crate::rules::Stone;

/// `line` wins for the side to move on `board`. The defender's own fours are not included.
pub fn zone(board: &mut SearchBoard, line: &FourLine) -> CellSet {
    let attacker = board.to_move();
    let (mut zone, mut is_bounded) = (CellSet::default(), true);
    for &cell in &line.0 {
        zone.insert(cell);
        if board.to_move() == attacker {
            // A far stone could make a false three true, and so forbid the four.
            is_bounded &= !(board.has_fouls(attacker) && threes(board, cell) > 1);
        } else {
            is_bounded &= can_always_move(board);
            insert_counter_fours(&mut zone, board, cell);
        }
        board.play(cell);
    }
    let fives = board.cells(attacker, Threat::Five);
    is_bounded &= can_always_move(board);
    if board.count(attacker, Threat::Five) == 1 {
        is_bounded &= fives.first().is_some_and(|trap| insert_ways_out(&mut zone, board, trap));
    }
    line.0.iter().for_each(|_| board.undo());
    if is_bounded { (zone | fives) & *board.empty() } else { *board.empty() }
}

fn threes(board: &SearchBoard, cell: Cell) -> usize {
    board.shapes(Stone::Black, cell).iter().filter(|shape| shape.row() == RowKind::Three).count()
}

/// Whether the side to move would have a legal point even with one more stone of its own anywhere.
fn can_always_move(board: &SearchBoard) -> bool {
    // One stone makes no foul of a point that shares no five with a black stone.
    let is_bare = |&shape: &LineShape| {
        shape == LineShape::DEAD || (1..=3).contains(&board.facts(Stone::Black, shape).grade)
    };
    let is_safe = |&cell: &Cell| board.shapes(Stone::Black, cell).iter().all(is_bare);
    !board.has_fouls(board.to_move()) || board.empty().into_iter().filter(is_safe).nth(1).is_some()
}

/// The points that would turn the defender's `block` into a four.
fn insert_counter_fours(zone: &mut CellSet, board: &SearchBoard, block: Cell) {
    let defender = board.to_move();
    for (direction, shape) in board.shapes(defender, block).into_iter().enumerate() {
        let makers = board.facts(defender, shape).four_makers;
        for neighbour in (0..8).filter(|neighbour| makers >> neighbour & 1 != 0) {
            zone.insert(block.neighbour(direction, neighbour));
        }
    }
}

/// The points where a black stone might make the foul at `trap` legal; false if they could be anywhere.
fn insert_ways_out(zone: &mut CellSet, board: &mut SearchBoard, trap: Cell) -> bool {
    insert_row_changers(zone, board, trap);
    if board.threat(Stone::Black, trap) == Threat::None {
        // An overline or a double four hangs on nothing else.
        return true;
    }
    // A three stops counting once the points that make it a straight four are fouls themselves.
    let row_after = &ColourRole::Restricted.shapes().row_after;
    let shapes = board.shapes(Stone::Black, trap);
    let mut is_bounded = true;
    board.place(trap, Stone::Black);
    for (direction, shape) in
        shapes.into_iter().enumerate().filter(|(_, shape)| shape.row() == RowKind::Three)
    {
        for neighbour in (0..8).filter(|&next| row_after[shape.number()][next] == RowKind::OpenFour) {
            let straight_four = trap.neighbour(direction, neighbour);
            zone.insert(straight_four);
            insert_row_changers(zone, board, straight_four);
            is_bounded &= threes(board, straight_four) < 2;
        }
    }
    board.undo();
    is_bounded
}

/// The points where a black stone changes what Black would make at `cell`.
fn insert_row_changers(zone: &mut CellSet, board: &SearchBoard, cell: Cell) {
    let row_after = &ColourRole::Restricted.shapes().row_after;
    for (direction, shape) in board.shapes(Stone::Black, cell).into_iter().enumerate() {
        let changes = |&neighbour: &usize| row_after[shape.number()][neighbour] != shape.row();
        for neighbour in (0..NEIGHBOURS.len()).filter(changes) {
            zone.insert(cell.neighbour(direction, neighbour));
        }
    }
}
