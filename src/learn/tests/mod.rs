mod agreement;
mod course;
mod homework;
mod judging;
mod progress;
mod puzzles;

use super::exercise::after;
use super::{Attempt, AttemptStage, Exercise, Goal, proof};
use crate::engine::{self, NEVER_STOP};
use crate::rules::{Point, Position, Rule, Start, Stone, points, spaced};

/// On 9×9, with Black to move.
fn position(black: &str, white: &str) -> Position {
    let start =
        Start { board: crate::rules::Board::with_stones(9, black, white).unwrap(), to_move: Stone::Black };
    Position::from_start(start, Rule::Freestyle).unwrap()
}

/// Plays a move, has it judged and shows all that follows from it.
fn play(attempt: &mut Attempt, point: Point) -> AttemptStage {
    if let Some(question) = attempt.play(point) {
        attempt.on_verdict(question.judge(&NEVER_STOP));
    }
    while attempt.has_stones_coming() {
        attempt.show_next_stone();
    }
    attempt.stage()
}

fn play_all(attempt: &mut Attempt, names: &str) -> AttemptStage {
    points(names).into_iter().map(|point| play(attempt, point)).last().unwrap()
}
