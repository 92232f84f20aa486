//! Moves that a player might try in the built-in puzzles, for measuring the judge.

use std::fmt;

use fastrand::Rng;

use super::clue::partners;
use super::judge::{Judge, NODES};
use super::{Attempt, Goal, Puzzle, Question, Verdict};
use crate::engine::NEVER_STOP;
use crate::rules::Point;

/// A move that leaves a puzzle's stored solution, and so needs a search.
pub struct Trial {
    puzzle: u16,
    /// The player's moves before it, all from the solution.
    step: usize,
    point: Point,
    pub(super) question: Question,
}

impl Trial {
    /// Without end. Puzzles are drawn evenly, and so is the move of the solution that is left.
    pub fn sample(puzzles: &[Puzzle], seed: u64) -> impl Iterator<Item = Self> {
        let mut rng = Rng::with_seed(seed);
        let draws = std::iter::from_fn(move || Some(Self::in_puzzle(rng.choice(puzzles)?, &mut rng)));
        draws.flatten()
    }

    /// `None` if the move that it draws needs no search.
    pub(super) fn in_puzzle(puzzle: &Puzzle, rng: &mut Rng) -> Option<Self> {
        let mut attempt = Attempt::new(puzzle.exercise());
        let step = rng.usize(..attempt.moves_left());
        for _ in 0..step {
            attempt.play(attempt.hint()?);
            attempt.show_next_stone();
        }
        let point = rng.choice(natural_moves(&attempt))?;
        Some(Self { puzzle: puzzle.id, step, point, question: attempt.play(point)? })
    }

    /// With `nodes` in place of the judge's own budget, if it is given.
    pub fn judge(&self, nodes: Option<u64>) -> Verdict {
        Judge::new(nodes.unwrap_or(NODES), &NEVER_STOP).rule_on(&self.question)
    }
}

impl fmt::Display for Trial {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} at move {} of puzzle {}", self.point, self.step + 1, self.puzzle)
    }
}

/// The points in line with two or more of the attacker's stones. They are what people try, and the
/// dearest to judge.
fn natural_moves(attempt: &Attempt) -> Vec<Point> {
    let (board, stone) = (attempt.shown().board(), attempt.stone());
    let attacker = if attempt.exercise().goal == Goal::Defend { stone.other() } else { stone };
    board.empty_points().filter(|&point| !partners(board, point, attacker).is_empty()).collect()
}
