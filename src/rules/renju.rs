//! Black's forbidden points under Renju.

use super::board::{DIRECTIONS, Direction};
use super::{Board, Point, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Foul {
    #[error("an overline")]
    Overline,
    #[error("a double four")]
    DoubleFour,
    #[error("a double three")]
    DoubleThree,
}

/// Why Black may not play the empty `point`, if it may not. A five is always allowed.
pub fn foul(board: &Board, point: Point) -> Option<Foul> {
    if !has_support(board, point) || makes_five(board, point) {
        return None;
    }
    if DIRECTIONS.iter().any(|&along| run_length(board, point, along) > 5) {
        return Some(Foul::Overline);
    }
    let after = with_black(board, point);
    if DIRECTIONS.iter().map(|&along| fours(&after, point, along)).sum::<usize>() > 1 {
        return Some(Foul::DoubleFour);
    }
    let is_three = |&along: &Direction| {
        straight_four_points(&after, point, along)
            .any(|next| !makes_five(&after, next) && foul(&after, next).is_none())
    };
    // The shapes alone rule out nearly every point, before the recursion has to.
    let shapes =
        DIRECTIONS.into_iter().filter(|&along| straight_four_points(&after, point, along).next().is_some());
    (shapes.clone().count() > 1 && shapes.filter(is_three).count() > 1).then_some(Foul::DoubleThree)
}

/// A shortcut for most of the board: every foul needs four more black stones in line with the
/// point, and stones count only where two of them share a line.
fn has_support(board: &Board, point: Point) -> bool {
    let in_line = |along: Direction| {
        let within_reach = |sign: i8| {
            let stones =
                (1..=4).map_while(|steps| board.step(point, along, sign * steps)).map(|next| board.at(next));
            stones.take_while(|&stone| stone != Some(Stone::White)).flatten().count()
        };
        within_reach(-1) + within_reach(1)
    };
    DIRECTIONS.into_iter().map(in_line).filter(|&stones| stones > 1).sum::<usize>() >= 4
}

fn run_length(board: &Board, point: Point, along: Direction) -> usize {
    board.run(point, along, Stone::Black).len()
}

fn makes_five(board: &Board, point: Point) -> bool {
    DIRECTIONS.iter().any(|&along| run_length(board, point, along) == 5)
}

fn with_black(board: &Board, point: Point) -> Board {
    let mut after = board.clone();
    after.set(point, Some(Stone::Black));
    after
}

/// The empty points at the two ends of the black run through `point`.
fn open_ends(board: &Board, point: Point, along: Direction) -> impl Iterator<Item = Point> {
    let run = board.run(point, along, Stone::Black);
    [run.start() - 1, run.end() + 1]
        .into_iter()
        .filter_map(move |steps| board.step(point, along, steps))
        .filter(|&end| board.at(end).is_none())
}

fn ways_to_five(board: &Board, point: Point, along: Direction) -> usize {
    open_ends(board, point, along).filter(|&end| run_length(board, end, along) == 5).count()
}

/// A straight four has two ways to five but is one four; `x.xxx.x` is two on one line.
fn fours(board: &Board, point: Point, along: Direction) -> usize {
    let ways = ways_to_five(board, point, along);
    if run_length(board, point, along) == 4 { ways.min(1) } else { ways }
}

/// The points that would turn the stones around `point` into a straight four.
fn straight_four_points(board: &Board, point: Point, along: Direction) -> impl Iterator<Item = Point> {
    open_ends(board, point, along).filter(move |&end| {
        run_length(board, end, along) == 4 && ways_to_five(&with_black(board, end), end, along) == 2
    })
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::rules::points;

    fn board(size: u8, black: &str, white: &str) -> Board {
        Board::with_stones(size, black.trim_matches('-'), white.trim_matches('-')).unwrap()
    }

    /// Checks a table of id, size, black, white and forbidden points; returns how many rows it has.
    fn check_table(table: &str) -> usize {
        let rows = table.lines().filter(|line| !line.starts_with('#'));
        let check = |row: &&str| {
            let cells: Vec<&str> = row.split('\t').collect();
            let board = board(cells[1].parse().unwrap(), cells[2], cells[3]);
            let mut found: Vec<Point> =
                board.empty_points().filter(|&point| foul(&board, point).is_some()).collect();
            let mut expected = points(cells[4].trim_matches('-'));
            found.sort();
            expected.sort();
            assert_eq!(found, expected, "{}", cells[0]);
        };
        rows.inspect(check).count()
    }

    #[test]
    fn each_foul_is_named() {
        let at_h8 = |black| foul(&board(15, black, ""), Point::new(7, 7));
        assert_eq!(at_h8("g8 i8 h7 h9"), Some(Foul::DoubleThree));
        assert_eq!(at_h8("e8 g8 i8 k8"), Some(Foul::DoubleFour));
        assert_eq!(at_h8("e8 f8 g8 i8 j8"), Some(Foul::Overline));
        assert_eq!(at_h8("e8 f8 g8 i8 j8 h4 h5 h6 h7"), None, "a five outranks the overline");
    }

    #[test]
    fn a_row_that_cannot_become_a_straight_four_is_no_three() {
        assert_eq!(foul(&board(15, "g8 i8 h7 h9", "e8 k8"), Point::new(7, 7)), None);
    }

    #[test]
    fn generated_positions() {
        assert_eq!(check_table(include_str!("../../tests/data/renju.tsv")), 250);
    }

    #[test]
    #[ignore = "needs GOMOKU_OUTSIDE_DATA"]
    fn outside_positions() {
        let folder = std::env::var("GOMOKU_OUTSIDE_DATA").unwrap();
        let check = |name| check_table(&std::fs::read_to_string(Path::new(&folder).join(name)).unwrap());
        assert_eq!(check("renju/realcore.tsv") + check("renju/quintet.tsv"), 39);
    }
}
