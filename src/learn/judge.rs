//! Judges a move that leaves the known solution. Every limit is in nodes, so a verdict never varies.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::Goal;
use super::exercise::{Marking, after, passed};
use super::theme::five_points;
use crate::engine::{self, Defence, Effort, Engine, Limits, Solution, Solver, win_chance};
use crate::rules::{Point, Position};

/// The solver's, for one move. `docs/figures.md` gives what that costs on the board.
pub(super) const NODES: u64 = 80_000;
/// More, to see whether there is a threat.
const THREAT_NODES: u64 = 4_000;
/// The search's, for a natural reply and a second opinion.
const SEARCH_NODES: u64 = 4_000;
/// In stones. A longer win that begins with a block would only bury the point, which is the block.
const PLAIN_WIN: usize = 5;
/// A player whose chance the search puts above this may well be winning, though not by threats.
const LOOKS_WON: f32 = 0.9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// After the player's move.
    pub(super) position: Position,
    pub(super) goal: Goal,
    pub(super) marking: Marking,
    /// The move is the book's last for the player.
    pub(super) ends_book: bool,
    pub(super) book_reply: Option<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refutation {
    OpponentWins,
    Defended,
    NoThreat,
    NoFoul,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// With the longest defence and the play from there; empty if the goal is reached.
    Right(Vec<Point>),
    /// Neither right nor wrong yet: the computer replies here.
    PlaysOn(Point),
    /// With the moves that show why.
    Wrong(Refutation, Vec<Point>),
    Undecided,
}

impl Question {
    /// Of a move in an exercise that has no book.
    pub(super) fn new(position: Position, goal: Goal, marking: Marking) -> Self {
        Self { position, goal, marking, ends_book: false, book_reply: None }
    }

    pub fn judge(&self, stop: &AtomicBool) -> Verdict {
        Judge::new(NODES, stop).rule_on(self)
    }
}

/// A solver with one budget for several questions.
pub(super) struct Judge<'a> {
    solver: Solver,
    nodes_left: u64,
    stop: &'a AtomicBool,
}

impl<'a> Judge<'a> {
    pub fn new(nodes: u64, stop: &'a AtomicBool) -> Self {
        Self { solver: Solver::new(), nodes_left: nodes, stop }
    }

    pub fn rule_on(&mut self, question: &Question) -> Verdict {
        if question.position.finish().is_some() {
            // The board is full, which is no win and no loss.
            let is_enough = question.goal == Goal::Defend;
            return if is_enough {
                Verdict::Right(Vec::new())
            } else {
                Verdict::Wrong(Refutation::Defended, Vec::new())
            };
        }
        match question.goal {
            Goal::Win if question.marking == Marking::PlayedOut => self.play_on(question),
            Goal::Win => self.rule_on_attack(&question.position, question.marking),
            Goal::Defend => self.rule_on_defence(&question.position, question.marking),
            Goal::FindFoul => unreachable!("the rules decide that, with no search"),
        }
    }

    /// Never [`Verdict::Wrong`].
    fn play_on(&mut self, question: &Question) -> Verdict {
        if let Some(Defence::Lost(line)) = self.defend(&question.position, 1) {
            return Verdict::Right(line);
        }
        if question.ends_book {
            // It may be a defence, or a win that is beyond the solver. The teacher's word is all there is.
            return Verdict::Right(Vec::new());
        }
        let reply = question.book_reply.or_else(|| Some(self.search(&question.position)?.point));
        reply.map_or(Verdict::Undecided, Verdict::PlaysOn)
    }

    fn rule_on_attack(&mut self, position: &Position, marking: Marking) -> Verdict {
        if let Solution::Win(line) = self.solve(position, engine::Goal::THREATS, 8) {
            let blocks_a_four = five_points(position, position.to_move().other()).contains(&line[0]);
            if blocks_a_four && line.len() > PLAIN_WIN {
                return Verdict::Wrong(Refutation::Defended, vec![line[0]]);
            }
            return Verdict::Wrong(Refutation::OpponentWins, line);
        }
        let is_threat = self.solve_after_pass(position, engine::Goal::FOURS) != Solution::NoWin;
        // A move that threatens nothing seldom wins, and is not worth a long wait.
        let defence = match self.defend(position, if is_threat { 1 } else { 4 }) {
            Some(Defence::Lost(line)) => return Verdict::Right(line),
            Some(Defence::Holds(defence)) => defence.point(),
            Some(Defence::Unknown(likeliest)) if marking == Marking::Practical => likeliest.point(),
            _ if is_threat => return Verdict::Undecided,
            _ => None,
        };
        let Some(best) = self.search(position) else { return Verdict::Undecided };
        if marking == Marking::Proved && win_chance(-best.score) > LOOKS_WON {
            Verdict::Undecided
        } else if is_threat {
            Verdict::Wrong(Refutation::Defended, defence.into_iter().collect())
        } else {
            Verdict::Wrong(Refutation::NoThreat, vec![best.point])
        }
    }

    fn rule_on_defence(&mut self, position: &Position, marking: Marking) -> Verdict {
        let solution =
            self.solve(position, engine::Goal::THREATS, if marking == Marking::Practical { 4 } else { 1 });
        if let Solution::Win(line) = solution {
            return Verdict::Wrong(Refutation::OpponentWins, line);
        }
        // A four of the player's own may only put the danger off for a move.
        if let [block] = five_points(position, position.to_move().other())[..]
            && let Some(blocked) = after(position, block).filter(|blocked| blocked.finish().is_none())
            && self.solve_after_pass(&blocked, engine::Goal::THREATS).line().is_some()
        {
            return Verdict::PlaysOn(block);
        }
        let holds = solution == Solution::NoWin || marking == Marking::Practical;
        if holds { Verdict::Right(Vec::new()) } else { Verdict::Undecided }
    }

    /// What the side to move is threatened with.
    fn solve_after_pass(&mut self, position: &Position, goal: engine::Goal) -> Solution {
        let effort = Effort { hurry: true, ..Effort::nodes(THREAT_NODES) };
        passed(position).map_or(Solution::NoWin, |passed| self.ask(&passed, goal, effort))
    }

    /// Spends at most one `part` of what is left.
    fn solve(&mut self, position: &Position, goal: engine::Goal, part: u64) -> Solution {
        self.ask(position, goal, self.share(part))
    }

    fn share(&self, part: u64) -> Effort {
        Effort::nodes(self.nodes_left / part)
    }

    fn ask(&mut self, position: &Position, goal: engine::Goal, effort: Effort) -> Solution {
        let solution = self.solver.solve(position, goal, effort, self.stop);
        self.nodes_left = self.nodes_left.saturating_sub(self.solver.nodes());
        solution
    }

    /// Spends at most one `part` of what is left, and is the last question.
    fn defend(&mut self, position: &Position, part: u64) -> Option<Defence> {
        self.solver.defend(position, engine::Goal::THREATS, self.share(part), self.stop)
    }

    fn search(&self, position: &Position) -> Option<engine::Best> {
        Engine::new().search(position, Limits::nodes(SEARCH_NODES), self.stop)
    }
}
