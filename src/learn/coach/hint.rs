//! A good point, and the reason for it.

use std::sync::atomic::AtomicBool;

use super::evaluator::{DEEP_NODES, Evaluator, QUICK_NODES, after};
use super::foul_trap::is_win_by_foul;
use super::threat::{Danger, Threat};
use crate::engine::Defence;
use crate::rules::{Point, Position, Stone};

const PROOF_NODES: u64 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Reason {
    #[strum(serialize = "five")]
    MakeFive,
    BlockFour,
    OpenFour,
    DoubleFour,
    FourThree,
    /// Proved, in this many moves of one's own.
    ForcedWin(usize),
    /// The same, where a block that Black needs is forbidden.
    #[strum(serialize = "forced_win")]
    WinByFoul(usize),
    BlockThree,
    Four,
    OpenThree,
    Shape,
    /// This side makes five next, whatever is played.
    #[strum(serialize = "lost")]
    Unstoppable(Danger, Stone),
    /// Proved; the point is the longest defence.
    Lost,
    /// The search sees a loss that the solver could not prove.
    Resist,
}

impl Reason {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub point: Point,
    pub reason: Reason,
}

/// `None` when the game is over. The limits are in nodes, so every machine gives the same hint.
pub fn hint(position: &Position, stop: &AtomicBool) -> Option<Hint> {
    let (rule, mover) = (position.rule(), position.to_move());
    let fives = rule.five_points(position.board(), mover);
    if let Some(point) = fives.into_iter().find(|&point| position.check(point).is_ok()) {
        return Some(Hint { point, reason: Reason::MakeFive });
    }
    let danger = Threat::against_mover(position).map(|threat| threat.danger);
    // A forced block is its own reason, even where it goes on to win.
    let must_block = danger == Some(Danger::Four);
    let mut evaluator = Evaluator::new(stop);
    if !must_block && let Some(line) = evaluator.short_win(position, PROOF_NODES) {
        return winning(position, &line, &mut evaluator);
    }
    let best = evaluator.best(position, if must_block { QUICK_NODES } else { DEEP_NODES })?;
    if !must_block && let Some(line) = evaluator.confirm_win(position, &best) {
        return winning(position, &line, &mut evaluator);
    }

    let mut point = best.point;
    let looks_lost = best.chance() == 0;
    if looks_lost || !evaluator.survives(position, point, QUICK_NODES) {
        match evaluator.defend_stubbornly(position)? {
            Defence::Lost(line) => {
                let unstoppable = danger.filter(|danger| !matches!(danger, Danger::OpenThree | Danger::Four));
                let reason =
                    unstoppable.map_or(Reason::Lost, |danger| Reason::Unstoppable(danger, mover.other()));
                return Some(Hint { point: *line.first()?, reason });
            }
            Defence::Holds(reply) | Defence::Unknown(reply)
                if !evaluator.survives(position, point, QUICK_NODES) =>
            {
                point = reply.point().unwrap_or(point);
            }
            Defence::Holds(_) | Defence::Unknown(_) => {}
        }
    }
    let made = Made::by(position, point)?;
    let reason = match danger {
        Some(Danger::Four) => Reason::BlockFour,
        Some(Danger::OpenThree) if !made.leaves_three => Reason::BlockThree,
        _ if looks_lost => Reason::Resist,
        _ if made.fours > 0 => Reason::Four,
        _ if made.three => Reason::OpenThree,
        _ => Reason::Shape,
    };
    Some(Hint { point, reason })
}

fn winning(position: &Position, line: &[Point], evaluator: &mut Evaluator<'_>) -> Option<Hint> {
    let (point, moves) = (*line.first()?, line.len().div_ceil(2));
    let made = Made::by(position, point)?;
    let is_open = || position.rule().open_four_points(position.board(), position.to_move()).contains(&point);
    let reason = match made.fours {
        2.. if is_open() => Reason::OpenFour,
        2.. => Reason::DoubleFour,
        _ if is_win_by_foul(position, line, evaluator) => Reason::WinByFoul(moves),
        1 if made.three => Reason::FourThree,
        _ => Reason::ForcedWin(moves),
    };
    Some(Hint { point, reason })
}

/// What a move does on the board.
struct Made {
    /// Its ways to five.
    fours: usize,
    /// A new open three.
    three: bool,
    /// The opponent has an open three afterwards.
    leaves_three: bool,
}

impl Made {
    fn by(position: &Position, point: Point) -> Option<Self> {
        let (rule, mover, after) = (position.rule(), position.to_move(), after(position, point)?);
        let fives = rule.five_points(after.board(), mover);
        let open_fours_before = rule.open_four_points(position.board(), mover);
        // With the four blocked, as it will be: its own line is no three.
        let mut blocked = after.board().clone();
        fives.iter().for_each(|&five| blocked.set(five, Some(mover.other())));
        Some(Self {
            fours: fives.len(),
            three: rule
                .open_four_points(&blocked, mover)
                .iter()
                .any(|point| !open_fours_before.contains(point)),
            leaves_three: !rule.open_four_points(after.board(), mover.other()).is_empty(),
        })
    }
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
            ("c5 a1 d5 a3 e5 i9 f5", "b5 g5", Reason::Unstoppable(Danger::OpenFour, Stone::Black)),
            // A four-three; and two open threes, against which only a four gains a move.
            ("e8 d8 f8 a1 g8 o1 h6 a15 h7 o15 h8", "i8", Reason::Lost),
            ("f8 a1 g8 a2 h6 a3 h7 o15 h8", "a4 a5", Reason::Lost),
        ] {
            let position = Position::after(15, Rule::Freestyle, &points(moves)).unwrap();
            let hint = hint(&position, &AtomicBool::new(false)).unwrap();
            assert!(hint.reason == reason && points(good_points).contains(&hint.point), "{moves}: {hint:?}");
        }
    }

    #[test]
    fn a_four_that_black_may_not_block_is_a_win_by_a_foul() {
        let mut position =
            Position::after(15, Rule::Renju, &points("h8 h9 j10 g9 i9 g7 k11 l12 i10 g10 g11")).unwrap();
        let Hint { point, reason } = hint(&position, &AtomicBool::new(false)).unwrap();
        assert_eq!((reason, reason.name()), (Reason::WinByFoul(4), "forced_win"));
        position.play(point).unwrap();
        assert_eq!(hint(&position, &AtomicBool::new(false)).unwrap().reason.name(), "lost");
    }

    #[test]
    fn two_open_twos_are_a_forced_win_in_three() {
        let position = Position::after(15, Rule::Freestyle, &points("f8 a1 g8 o1 h6 a15 h7 o15")).unwrap();
        assert_eq!(hint(&position, &AtomicBool::new(false)).unwrap().reason, Reason::ForcedWin(3));
    }
}
