//! What the side to move is warned of.

use std::sync::atomic::AtomicBool;

use crate::engine::{Effort, Goal, Solver};
use crate::rules::{Point, Position};

/// Few, as a warning is worked out between two frames.
const RACE_NODES: u64 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    OpenThree,
    Four,
    OpenFour,
    DoubleFour,
    /// A four that Black could block only on a forbidden point.
    ForbiddenBlock,
}

/// What the side to move must answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    pub danger: Danger,
    /// Where the opponent would strike.
    points: Vec<Point>,
}

impl Threat {
    /// `None` also if the side to move wins first, with a five or by fours.
    pub fn against_mover(position: &Position) -> Option<Self> {
        let (rule, board, mover) = (position.rule(), position.board(), position.to_move());
        if position.finish().is_some() || !rule.five_points(board, mover).is_empty() {
            return None;
        }
        let fives = rule.five_points(board, mover.other());
        let danger = match fives[..] {
            [] => return Self::open_three(position),
            [block] if position.check(block).is_ok() => Danger::Four,
            [_] => Danger::ForbiddenBlock,
            _ if are_ends_of_a_four(position, &fives) => Danger::OpenFour,
            _ => Danger::DoubleFour,
        };
        Some(Self { danger, points: fives })
    }

    fn open_three(position: &Position) -> Option<Self> {
        let points = position.rule().open_four_points(position.board(), position.to_move().other());
        let wins_first = || {
            let effort = Effort { hurry: true, ..Effort::nodes(RACE_NODES) };
            Solver::new().solve(position, Goal::FOURS, effort, &AtomicBool::new(false)).line().is_some()
        };
        (!points.is_empty() && !wins_first()).then_some(Self { danger: Danger::OpenThree, points })
    }

    pub fn points(&self) -> &[Point] {
        &self.points
    }
}

/// Whether two of the opponent's ways to five have four of its stones between them.
fn are_ends_of_a_four(position: &Position, fives: &[Point]) -> bool {
    let are_ends = |from: Point, to: Point| {
        let along = |from: u8, to: u8, step: u8| (from * (5 - step) + to * step) / 5;
        let between = |step| Point::new(along(from.col, to.col, step), along(from.row, to.row, step));
        matches!((from.col.abs_diff(to.col), from.row.abs_diff(to.row)), (0, 5) | (5, 0 | 5))
            && (1..5).all(|step| position.board().at(between(step)) == Some(position.to_move().other()))
    };
    fives.iter().any(|&from| fives.iter().any(|&to| are_ends(from, to)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Rule, points};

    #[test]
    fn each_threat_has_its_own_name_and_none_is_raised_against_a_quicker_win() {
        for (rule, moves, danger) in [
            (Rule::Freestyle, "c5 a1 d5 a3 e5", Some(Danger::OpenThree)),
            (Rule::Freestyle, "c5 b5 d5 a3 e5 i9 f5", Some(Danger::Four)),
            (Rule::Freestyle, "c5 a1 d5 a3 e5 i9 f5", Some(Danger::OpenFour)),
            (Rule::Freestyle, "c7 a1 d6 a3 e5 i9 f4", Some(Danger::OpenFour)),
            (Rule::Freestyle, "e8 d8 f8 h4 g8 a1 h5 o1 h6 a15 h7 o15 h8", Some(Danger::DoubleFour)),
            (Rule::Renju, "h8 h9 j10 g9 i9 g7 k11 l12 i10 g10 g11 g6", Some(Danger::Four)),
            // The block at g8 has made i8 a double three.
            (
                Rule::Renju,
                "h8 h9 j10 g9 i9 g7 k11 l12 i10 g10 g11 g6 g8 f11 e12 j7",
                Some(Danger::ForbiddenBlock),
            ),
            // The mover has an open three, a four against a four, and a four-three to make.
            (Rule::Freestyle, "c5 c3 d5 d3 e5 e3", None),
            (Rule::Freestyle, "c5 c3 d5 d3 e5 e3 f5 f3", None),
            (Rule::Freestyle, "e8 d8 f8 b2 g8 c2 h6 o15 h7 d2", None),
        ] {
            let position = Position::after(15, rule, &points(moves)).unwrap();
            assert_eq!(Threat::against_mover(&position).map(|threat| threat.danger), danger, "{moves}");
        }
    }
}
