//! A good point, and the reason for it.

use std::sync::atomic::AtomicBool;

use crate::engine::{Engine, Limits};
use crate::rules::{Point, Position};

/// Counted in nodes, so that every machine gives the same hint.
const PROOF_NODES: u64 = 40_000;
const SEARCH_NODES: u64 = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    MakeFive,
    BlockFour,
    OpenFour,
    DoubleFour,
    FourThree,
    /// Proved, in this many moves of one's own.
    ForcedWin(usize),
    BlockThree,
    Four,
    OpenThree,
    Shape,
}

impl Reason {
    pub const fn name(self) -> &'static str {
        match self {
            Self::MakeFive => "five",
            Self::BlockFour => "block_four",
            Self::OpenFour => "open_four",
            Self::DoubleFour => "double_four",
            Self::FourThree => "four_three",
            Self::ForcedWin(_) => "forced_win",
            Self::BlockThree => "block_three",
            Self::Four => "four",
            Self::OpenThree => "open_three",
            Self::Shape => "shape",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub point: Point,
    pub reason: Reason,
}

/// What the side to move must answer, with the points where it would strike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Threat {
    Four(Vec<Point>),
    OpenThree(Vec<Point>),
}

impl Threat {
    pub fn against_mover(position: &Position) -> Option<Self> {
        let (rule, board, opponent) = (position.rule(), position.board(), position.to_move().other());
        let some = |points: Vec<Point>| Some(points).filter(|points| !points.is_empty());
        let four = some(rule.five_points(board, opponent)).map(Self::Four);
        four.or_else(|| some(rule.open_four_points(board, opponent)).map(Self::OpenThree))
    }

    pub fn points(&self) -> &[Point] {
        let (Self::Four(points) | Self::OpenThree(points)) = self;
        points
    }
}

/// `None` when the game is over.
pub fn hint(position: &Position, stop: &AtomicBool) -> Option<Hint> {
    let (rule, mover) = (position.rule(), position.to_move());
    let legal = |points: &[Point]| points.iter().copied().find(|&point| position.check(point).is_ok());
    let threat = Threat::against_mover(position);
    if let Some(point) = legal(&rule.five_points(position.board(), mover)) {
        return Some(Hint { point, reason: Reason::MakeFive });
    } else if let Some(Threat::Four(points)) = &threat
        && let Some(point) = legal(points)
    {
        return Some(Hint { point, reason: Reason::BlockFour });
    }

    let mut engine = Engine::new();
    let proof = engine.prove_win(position, PROOF_NODES, stop);
    let point = match &proof {
        Some(line) => *line.first()?,
        None => engine.search(position, Limits::nodes(SEARCH_NODES), stop)?.point,
    };
    let mut after = position.clone();
    after.play(point).ok()?;
    let fives = rule.five_points(after.board(), mover);
    let open_fours_before = rule.open_four_points(position.board(), mover);
    // With the four blocked, as it will be: its own line is no three.
    let mut blocked = after.board().clone();
    fives.iter().for_each(|&five| blocked.set(five, Some(mover.other())));
    let makes_three =
        rule.open_four_points(&blocked, mover).iter().any(|point| !open_fours_before.contains(point));
    let three_is_blocked = matches!(threat, Some(Threat::OpenThree(_)))
        && rule.open_four_points(after.board(), mover.other()).is_empty();

    let reason = match (fives.len(), proof) {
        (2.., _) if open_fours_before.contains(&point) => Reason::OpenFour,
        (2.., _) => Reason::DoubleFour,
        (1, Some(_)) if makes_three => Reason::FourThree,
        (_, Some(line)) => Reason::ForcedWin(line.len().div_ceil(2)),
        _ if three_is_blocked => Reason::BlockThree,
        (1, None) => Reason::Four,
        _ if makes_three => Reason::OpenThree,
        _ => Reason::Shape,
    };
    Some(Hint { point, reason })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Rule, points};

    #[test]
    fn each_reason_is_the_one_a_player_would_give() {
        for (moves, good_points, reason) in [
            ("h8 a1 i8 a2 j8 a3 k8 a4", "g8 l8", Reason::MakeFive),
            ("h8 a1 i9 a2 m3 a3 k12 a4", "a5", Reason::BlockFour),
            ("h8 a1 i8 a3 j8 o1", "g8 k8", Reason::OpenFour),
            ("e8 d8 f8 h4 g8 a1 h5 o1 h6 a15 h7 o15", "h8", Reason::DoubleFour),
            ("e8 d8 f8 a1 g8 o1 h6 a15 h7 o15", "h8", Reason::FourThree),
            ("a1 h8 o1 i8 a15 j8", "g8 k8", Reason::BlockThree),
        ] {
            let position = Position::after(15, Rule::Freestyle, &points(moves)).unwrap();
            let hint = hint(&position, &AtomicBool::new(false)).unwrap();
            assert!(hint.reason == reason && points(good_points).contains(&hint.point), "{moves}: {hint:?}");
        }
    }

    #[test]
    fn two_open_twos_are_a_forced_win_in_three() {
        let position = Position::after(15, Rule::Freestyle, &points("f8 a1 g8 o1 h6 a15 h7 o15")).unwrap();
        assert_eq!(hint(&position, &AtomicBool::new(false)).unwrap().reason, Reason::ForcedWin(3));
    }
}
