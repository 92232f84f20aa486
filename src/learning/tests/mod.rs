mod course;
mod judging;
mod progress;
mod puzzles;

use std::sync::atomic::AtomicBool;

use super::exercise::after;
use super::saved::board_of;
use super::{Attempt, Exercise, Goal, Stage};
use crate::engine::{self, Defence, Effort, Solution, Solver};
use crate::rules::{Finish, Move, Point, Position, Rule, Start, Stone, points};

static NEVER: AtomicBool = AtomicBool::new(false);
const AMPLE: Effort = Effort { hurry: true, ..Effort::nodes(2_000_000) };

/// On 9×9, with Black to move.
fn position(black: &str, white: &str) -> Position {
    let start = Start { board: board_of(9, black, white).unwrap(), to_move: Stone::Black };
    Position::from_start(start, Rule::Freestyle).unwrap()
}

/// Plays a move, has it judged and shows all that follows from it.
fn play(attempt: &mut Attempt, point: Point) -> Stage {
    if let Some(question) = attempt.play(point) {
        attempt.on_verdict(question.judge(&NEVER));
    }
    while attempt.has_stones_coming() {
        attempt.show_next_stone();
    }
    attempt.stage()
}

fn play_all(attempt: &mut Attempt, names: &str) -> Stage {
    points(names).into_iter().map(|point| play(attempt, point)).last().unwrap()
}

fn solve(position: &Position, goal: engine::Goal) -> Solution {
    Solver::new().solve(position, goal, AMPLE, &NEVER)
}

/// The solver's word on an exercise: a win is as long as it says after each move, and a defence is needed
/// and holds.
fn check_by_solver(exercise: &Exercise) -> Result<(), String> {
    let require =
        |is_true: bool, claim: &str| if is_true { Ok(()) } else { Err(format!("not true: {claim}")) };
    let (mut position, threats) = (exercise.start(), engine::Goal::THREATS);
    if exercise.goal == Goal::Defend {
        let defended = after(&position, exercise.line[0]).ok_or("the defence is illegal")?;
        position.play(Move::Pass).unwrap();
        require(solve(&position, threats).line().is_some(), "there is a threat")?;
        return require(solve(&defended, threats) == Solution::NoWin, "the defence holds");
    }
    let attacker = position.to_move();
    for (moves_left, pair) in (1..=exercise.length() as u16).rev().zip(exercise.line.chunks(2)) {
        let is_shortest =
            moves_left == 1 || solve(&position, threats.within(moves_left - 1)) == Solution::NoWin;
        require(
            is_shortest,
            &format!("no win is shorter than {moves_left}, so the defence was the longest"),
        )?;
        position.play(pair[0]).map_err(|why| why.to_string())?;
        if let Some(&reply) = pair.get(1) {
            let defence = Solver::new().defend(&position, threats.within(moves_left - 1), AMPLE, &NEVER);
            require(matches!(defence, Some(Defence::Lost(_))), &format!("{} wins in time", pair[0]))?;
            position.play(reply).map_err(|why| why.to_string())?;
        }
    }
    let has_won = matches!(position.finish(), Some(Finish::Five { winner, .. }) if *winner == attacker);
    require(has_won, "the line ends in a five")
}
