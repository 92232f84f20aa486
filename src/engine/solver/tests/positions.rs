//! Where the checked positions come from.

use fastrand::Rng;

use crate::engine::Query;
use crate::engine::board::SearchBoard;
use crate::engine::grid::Cell;
use crate::engine::threat::Threat;
use crate::rules::{Board, Point, Position, Rule, SIZES, Start, Stone, spaced};

/// Stones scattered over a patch, which may touch an edge or fill the board. Neither side has a four, and
/// open threes are rare, since they would end most games at once.
pub fn seeded_position(seed: u64) -> Position {
    let mut rng = Rng::with_seed(seed);
    let rule = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Renju][seed as usize % 4];
    let size = SIZES.start() + (seed / 4 % SIZES.len() as u64) as u8;
    let patch = rng.u8(5..=size.min(10));
    let (left, bottom) = (rng.u8(..=size - patch), rng.u8(..=size - patch));
    // More black stones make more fouls.
    let blacks_share = rng.u8(45..65);
    let mut board = Board::new(size);
    let mut shapes = SearchBoard::new(&Query::of(&Position::new(size, rule)).unwrap());
    for _ in 0..usize::from(patch).pow(2) * rng.usize(30..110) / 100 {
        let point = Point::new(left + rng.u8(..patch), bottom + rng.u8(..patch));
        let stone = if rng.u8(..100) < blacks_share { Stone::Black } else { Stone::White };
        let is_calm = shapes.threat(stone, Cell::of(point)) == Threat::None;
        if board.at(point).is_some() || !(is_calm || rng.u8(..40) == 0) {
            continue;
        }
        shapes.place(Cell::of(point), stone);
        if shapes.count(stone, Threat::Five) > 0 {
            shapes.undo();
        } else {
            board.set(point, Some(stone));
        }
    }
    let to_move = if rng.bool() { Stone::Black } else { Stone::White };
    Position::from_start(Start { board, to_move }, rule).unwrap()
}

/// The records' reader is in a higher layer, and these files hold nothing but stones and a side to move.
fn book_problem(sgf: &str) -> Position {
    let (mut start, mut property) = (Start::empty(15), "");
    for (name, value) in sgf.split(']').filter_map(|part| part.split_once('[')) {
        property = if name.is_empty() { property } else { name };
        match (property, value.as_bytes()) {
            ("AB" | "AW", &[col, row]) => {
                let stone = if property == "AB" { Stone::Black } else { Stone::White };
                start.board.set(Point::new(col - b'a', b'o' - row), Some(stone));
            }
            ("PL", b"W") => start.to_move = Stone::White,
            _ => {}
        }
    }
    Position::from_start(start, Rule::Renju).unwrap()
}

pub fn book(kind: &str) -> Vec<Position> {
    let folder = std::env::var("GOMOKU_OUTSIDE_DATA").unwrap();
    std::fs::read_to_string(format!("{folder}/problems/{kind}.sgf"))
        .unwrap()
        .lines()
        .map(book_problem)
        .collect()
}

/// Enough to set a failed case up again.
pub fn described(position: &Position, line: &[Point]) -> String {
    format!("{position}, then {}", spaced(line))
}
