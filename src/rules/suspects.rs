//! Finds all of Black's forbidden points at once. Bitboards rule out nearly the whole board, a row at a
//! time, and [`foul`] judges the few points that are left.

use super::{Board, DIRECTIONS, Point, Stone, foul};

/// A bit for each column, row by row. Rows beyond any board are zero, so a line may run off either edge.
type Bitboard = [u32; ROWS];
const ROWS: usize = 32;

pub fn forbidden_points(board: &Board) -> Vec<Point> {
    let mut points = Vec::new();
    for (row, mut columns) in (0..).zip(suspects(board)) {
        while columns != 0 {
            let point = Point::new(columns.trailing_zeros() as u8, row);
            points.extend(foul(board, point).map(|_| point));
            columns &= columns - 1;
        }
    }
    points
}

/// The empty points that would make five or more, two fours in one line, or a three or a four in each of
/// two lines. It looks at every *window*: five points in a line, with no white stone.
fn suspects(board: &Board) -> Bitboard {
    let (black, empty) = (bitboard(board, Some(Stone::Black)), bitboard(board, None));
    let (mut suspects, mut earlier_threats) = ([0; ROWS], [0; ROWS]);
    for (cols, rows) in DIRECTIONS {
        let (mut fours, mut threats) = ([0; ROWS], [0; ROWS]);
        for first_row in 0..board.size() as i8 {
            // Here a bit stands for the window that starts in its column.
            let row = |step: i8| (first_row + rows * step) as usize % ROWS;
            let at = |points: &Bitboard, step: i8| points[row(step)] >> (cols * step);
            let (mut windows, mut one, mut two, mut three, mut four) = (u32::MAX, 0, 0, 0, 0);
            for step in 0..5 {
                let stone = at(&black, step);
                windows &= stone | at(&empty, step);
                // Those with at least so many black stones.
                (four, three, two, one) =
                    (four | three & stone, three | two & stone, two | one & stone, one | stone);
            }
            // A three must have room to become a straight four, whose ends are both empty.
            let threat = three | two & at(&empty, 0) & at(&empty, 5);
            for step in 0..5 {
                let (row, point_of) = (row(step), |chosen: u32| (chosen & windows) << (cols * step));
                suspects[row] |= point_of(four) | point_of(three) & fours[row];
                fours[row] |= point_of(three);
                threats[row] |= point_of(threat);
            }
        }
        for row in 0..ROWS {
            suspects[row] |= threats[row] & earlier_threats[row];
            earlier_threats[row] |= threats[row];
        }
    }
    std::array::from_fn(|row| suspects[row] & empty[row])
}

fn bitboard(board: &Board, content: Option<Stone>) -> Bitboard {
    let mut rows = [0; ROWS];
    for row in 0..board.size() {
        for col in 0..board.size() {
            rows[usize::from(row)] |= u32::from(board.at(Point::new(col, row)) == content) << col;
        }
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::SIZES;

    #[test]
    fn no_foul_escapes_on_any_size_however_crowded() {
        let (mut rng, mut fouls) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..1500 {
            let mut board = Board::new(rng.u8(SIZES));
            for (stone, percent) in [(Stone::Black, rng.u8(10..70)), (Stone::White, rng.u8(..25))] {
                board
                    .points()
                    .filter(|_| rng.u8(..100) < percent)
                    .for_each(|point| board.set(point, Some(stone)));
            }
            let plain: Vec<Point> =
                board.empty_points().filter(|&point| foul(&board, point).is_some()).collect();
            assert_eq!(forbidden_points(&board), plain, "{board:?}");
            fouls += plain.len();
        }
        assert!(fouls > 10_000, "{fouls}");
    }
}
