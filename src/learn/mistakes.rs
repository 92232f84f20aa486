//! Finds the wins that a player missed or allowed in a game.

use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

use super::exercise::{Marking, after, fingerprint, passed};
use super::{Exercise, Goal, Question, Verdict};
use crate::engine::{self, Defence, Effort, Solver};
use crate::rules::{Point, Position, Stone};

/// To overlook a longer win, in the winner's moves, is no mistake to be drilled in.
const LONGEST_WIN: u16 = 7;
const NODES_A_POSITION: u64 = 3_000;
const MOST_FROM_A_GAME: usize = 3;

/// A finished game, and the colour that the player had.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayedGame {
    moves: Position,
    was_black: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// The fingerprint of the game that it came from.
    pub(super) game: u32,
    /// That game's first `ply` moves, and then the solution.
    solved: Position,
    ply: usize,
    goal: Goal,
    /// What the player did instead, as the board's labels spell it.
    played: String,
}

impl Mistake {
    pub fn exercise(&self) -> Exercise {
        let line = self.solved.moves().iter().skip(self.ply).filter_map(|played| played.point());
        let exercise = Exercise::proved(self.solved.first(self.ply), self.goal, line.collect());
        // On an open board no defence can be proved to hold, so one that is not refuted must do. And to
        // overlook a five again is wrong, unless a slower win is proved.
        let marking = if exercise.length() == 1 { Marking::Practical } else { Marking::Proved };
        Exercise { marking, ..exercise }
    }

    pub fn fingerprint(&self) -> u32 {
        fingerprint(&self.solved.first(self.ply))
    }

    pub fn played(&self) -> &str {
        &self.played
    }
}

impl PlayedGame {
    pub fn new(game: &Position, stone: Stone) -> Self {
        Self { moves: game.clone(), was_black: stone == Stone::Black }
    }

    pub(super) fn fingerprint(&self) -> u32 {
        fingerprint(&self.moves)
    }

    /// The plainest few, in the order of play. A chance that stood for several moves counts once.
    pub fn find_mistakes(&self, stop: &AtomicBool) -> Vec<Mistake> {
        let (game, stone) = (&self.moves, if self.was_black { Stone::Black } else { Stone::White });
        let own_plies = (0..game.moves().len()).filter(|&ply| game.mover(ply) == stone);
        let mut suspects: Vec<Suspect> = own_plies.filter_map(|ply| Suspect::at(game, ply, stop)).collect();
        suspects.sort_by_key(|suspect| suspect.win.len());

        let (mut mistakes, mut answers) = (Vec::new(), Vec::new());
        for suspect in suspects {
            if mistakes.len() == MOST_FROM_A_GAME || stop.load(Ordering::Relaxed) {
                break;
            }
            let (ply, goal, played) = (suspect.before.moves().len(), suspect.goal, suspect.played.label());
            if !answers.contains(&suspect.win[0])
                && let Some(solved) = suspect.put_right(stop)
            {
                answers.push(suspect.win[0]);
                mistakes.push(Mistake { game: self.fingerprint(), solved, ply, goal, played });
            }
        }
        mistakes.sort_by_key(|mistake| mistake.ply);
        mistakes
    }
}

/// A move that may have missed a win, or allowed one.
struct Suspect {
    before: Position,
    played: Point,
    goal: Goal,
    win: Vec<Point>,
}

impl Suspect {
    /// A player who had a win is asked for that, and not for a defence.
    fn at(game: &Position, ply: usize, stop: &AtomicBool) -> Option<Self> {
        let (before, next) = (game.first(ply), game.first(ply + 1));
        let played = next.last_point().filter(|_| next.finish().is_none())?;
        match short_win(&before, stop) {
            Some(win) => (win[0] != played).then_some(Self { before, played, goal: Goal::Win, win }),
            None => Some(Self { before, played, goal: Goal::Defend, win: short_win(&next, stop)? }),
        }
    }

    /// The position with the solution played, if the move was indeed wrong and another is right. A win
    /// counts as missed if the judge finds none after the move.
    fn put_right(&self, stop: &AtomicBool) -> Option<Position> {
        let verdict = |point| {
            after(&self.before, point)
                .map(|next| Question::new(next, self.goal, Marking::Practical).judge(stop))
        };
        if self.goal == Goal::Win {
            let is_missed = matches!(verdict(self.played), Some(Verdict::Wrong(..)));
            let solved =
                self.win.iter().try_fold(self.before.clone(), |position, &point| after(&position, point));
            return solved.filter(|_| is_missed);
        }
        // The points of the threat itself make the most natural defences.
        let threat = short_win(&passed(&self.before)?, stop)?;
        let effort = Effort { hurry: true, ..Effort::nodes(NODES_A_POSITION) };
        let solvers_choice = match Solver::new().defend(&self.before, engine::Goal::THREATS, effort, stop)? {
            Defence::Lost(_) => return None,
            Defence::Holds(defence) | Defence::Unknown(defence) => defence.point(),
        };
        let mut defences = threat.into_iter().take(3).chain(solvers_choice);
        after(&self.before, defences.find(|&point| matches!(verdict(point), Some(Verdict::Right(_))))?)
    }
}

fn short_win(position: &Position, stop: &AtomicBool) -> Option<Vec<Point>> {
    let goal = engine::Goal::THREATS.within(LONGEST_WIN);
    Solver::new().solve(position, goal, Effort::nodes(NODES_A_POSITION), stop).line()
}
