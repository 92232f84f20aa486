//! Makes exercises of the wins that a player missed or allowed, as a review of the game marks them.

use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

use super::coach::{MistakeFinder, Note, NoteKind};
use super::exercise::{Marking, after, fingerprint};
use super::{Exercise, Goal, Question, Verdict};
use crate::engine::{self, Effort, Engine, Limits, Solver};
use crate::rules::{Move, Point, Position, Stone};
use crate::sorting::Sorting;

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
    /// What the player did instead, as the board's labels spell it; `None` for a pass.
    played: Option<String>,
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

    pub fn played(&self) -> Option<&str> {
        self.played.as_deref()
    }
}

impl PlayedGame {
    pub fn new(game: &Position, stone: Stone) -> Self {
        Self { moves: game.clone(), was_black: stone == Stone::Black }
    }

    pub fn position(&self) -> &Position {
        &self.moves
    }

    pub fn stone(&self) -> Stone {
        if self.was_black { Stone::Black } else { Stone::White }
    }

    pub(super) fn fingerprint(&self) -> u32 {
        fingerprint(&self.moves)
    }

    /// The plainest few, in the order of play. A chance that stood for several moves counts once.
    pub fn find_mistakes(&self, stop: &AtomicBool) -> Vec<Mistake> {
        let (game, stone) = (&self.moves, self.stone());
        // The finder is costly, and a game's quiet beginning holds no exercise.
        let Some(first_win) = first_short_win(game, stop) else { return Vec::new() };
        // Nor does an opening rule matter: it is done by move 5, before which two stones prove no win.
        let mut finder = MistakeFinder::new(game, 0, stop);
        while finder.step_back().is_some_and(|ply| ply + 1 >= first_win || finder.is_within_a_win()) {}
        let own_notes = finder.notes().into_iter().filter(|note| note.by == stone);
        let mut slips: Vec<Slip> = own_notes.filter_map(Slip::of).collect();
        slips.order_by_key(|slip| (slip.win.len(), slip.note.ply));

        let (mut mistakes, mut answers) = (Vec::new(), Vec::new());
        for slip in slips {
            if mistakes.len() == MOST_FROM_A_GAME || stop.load(Ordering::Relaxed) {
                break;
            }
            if !answers.contains(&slip.win[0])
                && let Some(mistake) = self.mistake(&slip, stop)
            {
                answers.push(slip.win[0]);
                mistakes.push(mistake);
            }
        }
        mistakes.order_by_key(|mistake| mistake.ply);
        mistakes
    }

    /// One exercise from a lost game: its last mistake, or else the last move at which there was a way out.
    pub fn second_chance(&self, stop: &AtomicBool) -> Option<Exercise> {
        if let Some(mistake) = self.find_mistakes(stop).last() {
            return Some(mistake.exercise());
        }
        let own_turns =
            (0..self.moves.moves().len()).rev().filter(|&ply| self.moves.mover(ply) == self.stone());
        own_turns.take_while(|_| !stop.load(Ordering::Relaxed)).find_map(|ply| {
            let before = self.moves.first(ply);
            let best = Engine::new().search(&before, Limits::nodes(NODES_A_POSITION), stop)?.point;
            let verdict = Question::new(after(&before, best)?, Goal::Defend, Marking::Practical).judge(stop);
            let exercise = Exercise {
                marking: Marking::Practical,
                ..Exercise::proved(before, Goal::Defend, vec![best])
            };
            matches!(verdict, Verdict::Right(_)).then_some(exercise)
        })
    }

    /// `None` unless it would be a fair exercise: one whose marking fails the move that was played, and
    /// passes the solution.
    fn mistake(&self, slip: &Slip, stop: &AtomicBool) -> Option<Mistake> {
        let &Slip { ref note, goal, ref win } = slip;
        let (before, played) = (self.moves.first(note.ply), self.moves.moves()[note.ply]);
        let mark =
            |played: Move| Some(Question::new(after(&before, played)?, goal, Marking::Practical).judge(stop));
        if !matches!(mark(played)?, Verdict::Wrong(..)) {
            return None;
        }
        let solved = if goal == Goal::Win {
            win.iter().try_fold(before.clone(), |position, &point| after(&position, point))?
        } else {
            // The review's defence may begin with a four, and an exercise needs one that is over in a move.
            let mut defences = [note.line[0]].into_iter().chain(win.iter().copied().take(3));
            after(&before, defences.find(|&point| matches!(mark(point.into()), Some(Verdict::Right(_))))?)?
        };
        let played = played.point().map(Point::label);
        Some(Mistake { game: self.fingerprint(), solved, ply: note.ply, goal, played })
    }
}

/// After how many moves either side first had a short win.
fn first_short_win(game: &Position, stop: &AtomicBool) -> Option<usize> {
    let goal = engine::Goal::THREATS.within(LONGEST_WIN);
    let effort = Effort { hurry: true, ..Effort::nodes(NODES_A_POSITION) };
    (0..=game.moves().len())
        .find(|&ply| Solver::new().solve(&game.first(ply), goal, effort, stop).line().is_some())
}

/// A note that shows a short, proved win.
struct Slip {
    note: Note,
    goal: Goal,
    /// The one that was missed, or else the one that was allowed.
    win: Vec<Point>,
}

impl Slip {
    /// A player who had a short win is asked for that, and not for a defence.
    fn of(note: Note) -> Option<Self> {
        let is_short = |win: &Vec<Point>| win.len().div_ceil(2) <= LONGEST_WIN.into();
        if note.kind == NoteKind::MissedWin && is_short(&note.line) {
            Some(Self { goal: Goal::Win, win: note.line.clone(), note })
        } else {
            Some(Self { goal: Goal::Defend, win: note.refutation.clone().filter(is_short)?, note })
        }
    }
}
