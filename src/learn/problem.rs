//! Problems from a teacher's file, in each of which the side to move wins, or else must defend.
//!
//! The solver checks the problem and every move of the file's answer. The file stands only where no proof
//! says otherwise.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::exercise::{Marking, OBVIOUS_WIN, after, fingerprint, passed};
use super::judge::{self, Judge};
use super::{Exercise, Goal, Question, Refutation, Verdict};
use crate::engine::{self, Defence, Effort, Solution, Solver};
use crate::record::{Record, Tree};
use crate::rules::{Point, Position};

/// More than a move gets, since it is spent while the player reads the problem.
const CONFIRMING_NODES: u64 = 5 * judge::NODES;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    position: Position,
    book: Vec<Point>,
    fingerprint: u32,
}

impl Problem {
    /// The problem is the position after the first `set_up` moves, and the rest are its solution.
    /// `None` if that position is empty or over.
    pub fn new(game: &Position, set_up: usize) -> Option<Self> {
        let position = game.first(set_up);
        let book = game.moves().iter().skip(set_up).map_while(|played| played.point()).collect();
        let is_open = position.finish().is_none() && position.board().stones().next().is_some();
        is_open.then(|| Self { fingerprint: fingerprint(&position), position, book })
    }

    /// The setup stones are the problem; without any, its end is, unless the result says that the side to move
    /// did not win.
    pub fn of_record(record: &Record) -> Option<Self> {
        let game = record.position();
        if record.tree().position(Tree::ROOT).ok()?.board().stones().next().is_some() {
            return Self::new(game, 0);
        }
        let may_be_won = record.header.outcome.is_none_or(|outcome| outcome.winner() == Some(game.to_move()));
        Self::new(game, game.moves().len()).filter(|_| may_be_won)
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn fingerprint(&self) -> u32 {
        self.fingerprint
    }

    pub fn unconfirmed(&self) -> Exercise {
        let unproved = Exercise::proved(self.position.clone(), Goal::Win, Vec::new());
        Exercise { book: self.book.clone(), marking: Marking::PlayedOut, ..unproved }
    }

    /// With a proved solution if the solver finds one, and with any flaw in the file's answer.
    pub fn confirm(&self, stop: &AtomicBool) -> Exercise {
        let mut checker = Checker { problem: self, solver: Solver::new(), verdicts: Vec::new(), stop };
        let attack = checker.solve(&self.position, CONFIRMING_NODES);
        let is_threatened = !matches!(attack, Solution::Win(_))
            && passed(&self.position).is_some_and(|passed| checker.wins(&passed));
        // A longer answer may be a win that is beyond the solver.
        let is_defence =
            is_threatened && (self.book.len() == 1 || attack == Solution::NoWin && !self.claims_a_five());
        let flaw = if is_defence { checker.flaw_in_defence() } else { checker.flaw_in_attack(&attack) };

        let mut exercise = Exercise { flaw, ..self.unconfirmed() };
        if let Some(line) = attack.line().or_else(|| checker.book_line().filter(|_| !is_defence)) {
            (exercise.line, exercise.marking) = (line, Marking::Proved);
        } else if (is_defence || is_threatened && flaw.is_some())
            && let Some((point, marking)) = checker.defence()
        {
            (exercise.goal, exercise.line, exercise.marking) = (Goal::Defend, vec![point], marking);
        }
        if flaw.is_some() || !exercise.line.is_empty() {
            exercise.book.clear();
        }
        // A verdict holds only for the goal that it was reached for.
        if is_defence == (exercise.goal == Goal::Defend) {
            exercise.verdicts = checker.verdicts;
        }
        exercise
    }

    fn claims_a_five(&self) -> bool {
        self.steps().last().is_some_and(|step| step.after.winner().is_some())
    }

    /// The player's moves in the file's answer.
    fn steps(&self) -> impl Iterator<Item = Step> {
        let steps = self.book.iter().scan(self.position.clone(), |position, &point| {
            let after = after(position, point)?;
            Some(Step { before: std::mem::replace(position, after.clone()), point, after })
        });
        steps.step_by(2)
    }
}

struct Step {
    before: Position,
    point: Point,
    after: Position,
}

struct Checker<'a> {
    problem: &'a Problem,
    solver: Solver,
    /// Those on the file's moves that were found right, and on its flaw.
    verdicts: Vec<(Position, Verdict)>,
    stop: &'a AtomicBool,
}

impl Checker<'_> {
    fn solve(&mut self, position: &Position, nodes: u64) -> Solution {
        self.solver.solve(position, engine::Goal::THREATS, Effort::nodes(nodes), self.stop)
    }

    fn wins(&mut self, position: &Position) -> bool {
        self.solve(position, judge::NODES).line().is_some()
    }

    fn judge(&self, position: &Position, goal: Goal, marking: Marking) -> Verdict {
        Judge::new(CONFIRMING_NODES, self.stop).rule_on(&Question::new(position.clone(), goal, marking))
    }

    /// The first move that leaves a proved win for none, or that is refuted.
    fn flaw_in_attack(&mut self, attack: &Solution) -> Option<Point> {
        let problem = self.problem;
        let mut is_won = false;
        for (index, step) in problem.steps().take_while(|step| step.after.winner().is_none()).enumerate() {
            if matches!(attack, Solution::Win(line) if line.starts_with(&problem.book[..=2 * index])) {
                is_won = true;
                continue;
            }
            let win = if index == 0 { attack.clone() } else { self.solve(&step.before, judge::NODES) }.line();
            is_won |= win.is_some();
            let is_obvious = win.is_some_and(|line| line.len() <= OBVIOUS_WIN);
            let marking = if is_obvious { Marking::Practical } else { Marking::Proved };
            match self.judge(&step.after, Goal::Win, marking) {
                // It refutes nothing that a move is quiet. But a five that follows may need the opponent's help.
                Verdict::Wrong(Refutation::NoThreat, _) if !is_won && problem.claims_a_five() => {
                    return Some(step.point);
                }
                Verdict::Wrong(Refutation::NoThreat, _) | Verdict::Undecided if !is_won => {}
                verdict => {
                    is_won = matches!(verdict, Verdict::Right(_));
                    self.verdicts.push((step.after.clone(), verdict));
                    if !is_won {
                        return Some(step.point);
                    }
                }
            }
        }
        None
    }

    /// The first move that loses, up to the one that ends the danger.
    fn flaw_in_defence(&mut self) -> Option<Point> {
        for step in self.problem.steps() {
            let verdict = self.judge(&step.after, Goal::Defend, Marking::Practical);
            if !matches!(verdict, Verdict::PlaysOn(_)) {
                let flaw = matches!(verdict, Verdict::Wrong(..)).then_some(step.point);
                self.verdicts.push((step.after.clone(), verdict));
                return flaw;
            }
        }
        None
    }

    /// The file's first move and the play from there, if that move was found right. It may be a quiet one,
    /// which the solver would not have tried.
    fn book_line(&self) -> Option<Vec<Point>> {
        let first = self.problem.steps().next()?;
        match self.verdicts.first()? {
            (position, Verdict::Right(rest)) if *position == first.after => {
                Some([&[first.point], &rest[..]].concat())
            }
            _ => None,
        }
    }

    /// The file's or else the solver's. If it cannot be proved to hold, others need not be either.
    fn defence(&mut self) -> Option<(Point, Marking)> {
        let position = &self.problem.position;
        let point = self.book_line().map(|line| line[0]).or_else(|| {
            let effort = Effort::nodes(judge::NODES);
            match self.solver.defend(position, engine::Goal::THREATS, effort, self.stop)? {
                Defence::Holds(reply) | Defence::Unknown(reply) => reply.point(),
                Defence::Lost(_) => None,
            }
        })?;
        match self.solve(&after(position, point)?, judge::NODES) {
            Solution::Win(_) => None,
            Solution::NoWin => Some((point, Marking::Proved)),
            Solution::Unknown => Some((point, Marking::Practical)),
        }
    }
}
