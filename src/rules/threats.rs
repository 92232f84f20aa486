//! Fours and open threes, as players name them.

use super::board::DIRECTIONS;
use super::{Board, Point, Rule, Stone, foul};

impl Rule {
    /// Where `stone` would win at once. Any such point means that it has a four.
    pub fn five_points(self, board: &Board, stone: Stone) -> Vec<Point> {
        board.empty_points().filter(|&point| !self.winning_points(board, point, stone).is_empty()).collect()
    }

    /// Where `stone` may make a four with both ends open. Any such point means that it has an open three.
    pub fn open_four_points(self, board: &Board, stone: Stone) -> Vec<Point> {
        let makes_open_four = |point: Point| {
            DIRECTIONS.into_iter().any(|along| {
                let run = board.run(point, along, stone);
                let wins_at = |steps: i8| {
                    board.step(point, along, steps).is_some_and(|end| {
                        let mut after = board.clone();
                        after.set(point, Some(stone));
                        board.at(end).is_none()
                            && (self.overline_wins(stone) || after.run(end, along, stone).len() == 5)
                    })
                };
                run.len() == 4 && wins_at(run.start() - 1) && wins_at(run.end() + 1)
            })
        };
        let is_forbidden =
            |point| self == Self::Renju && stone == Stone::Black && foul(board, point).is_some();
        board.empty_points().filter(|&point| makes_open_four(point) && !is_forbidden(point)).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::{Position, Rule, Stone, points};

    #[test]
    fn a_three_is_open_only_with_room_for_an_exact_five() {
        let open_fours = |rule: Rule, moves| {
            rule.open_four_points(Position::after(15, rule, &points(moves)).unwrap().board(), Stone::Black)
        };
        assert_eq!(open_fours(Rule::Freestyle, "g8 a1 h8 a3 i8"), points("f8 j8"));
        assert_eq!(open_fours(Rule::Freestyle, "g8 a1 h8 a3 j8"), points("i8"));
        assert_eq!(open_fours(Rule::Freestyle, "g8 f8 h8 a3 i8"), []);
        assert_eq!(open_fours(Rule::Standard, "g8 a1 h8 a3 i8 a5 l8"), points("f8"));
    }
}
