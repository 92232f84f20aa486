//! Whether a forced win is one by a foul: in Renju, White wins because a block is forbidden to Black.

use super::evaluator::{Evaluator, after};
use crate::rules::{Illegal, Point, Position, Rule, Start, Stone};

/// `line` is a proved win for the side to move. It shows only one of the longest defences, and the foul
/// may be what refutes another.
pub fn is_win_by_foul(position: &Position, line: &[Point], evaluator: &mut Evaluator<'_>) -> bool {
    position.rule() == Rule::Renju
        && position.to_move() == Stone::White
        && (ends_in_a_foul_trap(position, line) || fails_without_fouls(position, line, evaluator))
}

/// Whether the defender, at its last turn, faced a single four and was forbidden to block it.
fn ends_in_a_foul_trap(position: &Position, line: &[Point]) -> bool {
    let [lead_up @ .., _, five] = line else { return false };
    let last_turn = lead_up.iter().try_fold(position.clone(), |so_far, &point| after(&so_far, point));
    last_turn.is_some_and(|last_turn| {
        matches!(last_turn.check(*five), Err(Illegal::Forbidden(_)))
            && position.rule().five_points(last_turn.board(), position.to_move()).len() == 1
    })
}

/// Whether Black could outlast the line after its first move, if no point were forbidden.
fn fails_without_fouls(position: &Position, line: &[Point], evaluator: &mut Evaluator<'_>) -> bool {
    let start = Start { board: position.board().clone(), to_move: position.to_move() };
    let without_fouls = Position::from_start(start, Rule::Freestyle).ok();
    let moves_left = (line.len() / 2) as u16;
    without_fouls
        .and_then(|position| after(&position, line[0]))
        .is_some_and(|position| evaluator.outlasts(&position, moves_left))
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::rules::points;

    #[test]
    fn a_win_is_by_a_foul_whichever_defence_its_line_shows() {
        // After g6 and g8, i8 is a double three.
        let trap = "h8 h9 j10 g9 i9 g7 k11 l12 i10 g10 g11";
        for (moves, line, is_by_foul) in [
            (trap, "g6 g8 f11 e12 j7 i7 i8", true),
            (trap, "g6 g8 f11 j7 e12 d13 i8", true),
            ("a1 f8 o1 g8 a15 h6 o15 h7 a8", "h8 i8 h9 h10 h5", false),
        ] {
            let position = Position::after(15, Rule::Renju, &points(moves)).unwrap();
            let stop = AtomicBool::new(false);
            assert_eq!(
                is_win_by_foul(&position, &points(line), &mut Evaluator::new(&stop)),
                is_by_foul,
                "{line}"
            );
        }
    }
}
