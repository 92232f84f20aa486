//! The solver's word on an exercise. The generator asks it of each new puzzle, and tests of all that ship.

use super::exercise::{after, passed};
use super::{Exercise, Goal, Puzzle, Theme};
use crate::engine::{self, Defence, Effort, NEVER_STOP, Solution, Solver};
use crate::rules::Position;

/// Far more than any shipped exercise needs, so that other weights still find the proofs.
const AMPLE: Effort = Effort { hurry: true, ..Effort::nodes(2_000_000) };
/// To show that there is no win, the solver must guess the defences well: one wrong guess can lead into endless
/// play. Each thread guesses in its own way.
const MANY_TASTES: Effort = Effort { threads: 64, nodes: Some(300_000), ..AMPLE };

/// The error is the claim that could not be proved.
type Proof = Result<(), String>;

fn require(is_proved: bool, claim: &str) -> Proof {
    if is_proved { Ok(()) } else { Err(format!("not proved: {claim}")) }
}

fn solve(position: &Position, goal: engine::Goal) -> Solution {
    Solver::new().solve(position, goal, AMPLE, &NEVER_STOP)
}

fn has_no_win(position: &Position, goal: engine::Goal) -> bool {
    let shows_it = |effort| Solver::new().solve(position, goal, effort, &NEVER_STOP) == Solution::NoWin;
    shows_it(AMPLE) || shows_it(MANY_TASTES)
}

/// As [`of_exercise`], and its theme is the right one, and no other defence holds.
pub fn of_puzzle(puzzle: &Puzzle) -> Proof {
    let exercise = puzzle.exercise();
    of_exercise(&exercise)?;
    require(Theme::of(&exercise) == Some(puzzle.theme), "the theme is the solution's")?;
    if exercise.goal == Goal::Defend {
        let mut solver = Solver::new();
        for point in exercise.position.board().empty_points().filter(|&point| point != exercise.line[0]) {
            let Some(next) = after(&exercise.position, point) else { continue };
            let win = solver.solve(&next, engine::Goal::THREATS, AMPLE, &NEVER_STOP).line();
            require(win.is_some(), &format!("{point} loses"))?;
        }
    }
    Ok(())
}

pub fn of_exercise(exercise: &Exercise) -> Proof {
    if exercise.goal == Goal::Defend { of_defence(exercise, engine::Goal::THREATS) } else { of_win(exercise) }
}

/// The opponent would reach `goal` after a pass, and cannot after the exercise's defence.
pub fn of_defence(exercise: &Exercise, goal: engine::Goal) -> Proof {
    let undefended = passed(&exercise.position).ok_or("the game is over")?;
    let defended = after(&exercise.position, exercise.line[0]).ok_or("the defence is illegal")?;
    require(solve(&undefended, goal).line().is_some(), "there is a threat")?;
    require(has_no_win(&defended, goal), "the defence holds")
}

/// Before each move the shortest win is exactly as long as the rest of the line. So every move wins, and
/// every reply is the longest defence.
fn of_win(exercise: &Exercise) -> Proof {
    let (mut position, attacker) = (exercise.start(), exercise.position.to_move());
    for (later_moves, pair) in (0..exercise.length() as u16).rev().zip(exercise.line.chunks(2)) {
        let sooner = engine::Goal::THREATS.within(later_moves);
        let is_shortest = later_moves == 0 || has_no_win(&position, sooner);
        require(is_shortest, &format!("nothing wins sooner than {}", pair[0]))?;
        position.play(pair[0]).map_err(|why| why.to_string())?;
        if let Some(&reply) = pair.get(1) {
            let defence = Solver::new().defend(&position, sooner, AMPLE, &NEVER_STOP);
            require(matches!(defence, Some(Defence::Lost(_))), &format!("{} wins in time", pair[0]))?;
            position.play(reply).map_err(|why| why.to_string())?;
        }
    }
    require(position.winner() == Some(attacker), "the line ends in a five")
}
