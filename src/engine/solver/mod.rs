//! Proves forced wins. `docs/solver.md` says what it proves and how.
//!
//! Unlike the main search it guesses only for the attacker: every defence is answered.

mod estimate;
mod expand;
mod fours;
mod line;
mod prover;
mod questions;
mod simulation;
mod table;
#[cfg(test)]
mod tests;
mod threats;
mod tree;
mod zone;

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use prover::Prover;
use table::ProofTable;
use tree::Plies;

use super::Query;
use super::board::SearchBoard;
use super::budget::Budget;
use crate::rules::{Move, Point, Position};

/// The moves that the attacker may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Means {
    /// VCF, victory by continuous fours.
    Fours,
    /// VCT, victory by continuous threats: fours, and any move that leaves a VCF threatened.
    Threats,
    /// Quiet moves too, which threaten no VCF. They are too many to exhaust, so here too
    /// [`Solution::NoWin`] says only that there is no VCT. [`Solver::defend`] only shortens lines with them.
    Any,
}

/// The kind of win that is sought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub means: Means,
    /// The most moves that the attacker may make, with the five and with blocks of the defender's fours.
    pub moves: Option<u16>,
}

impl Goal {
    pub const FOURS: Self = Self { means: Means::Fours, moves: None };
    pub const THREATS: Self = Self { means: Means::Threats, moves: None };
    pub const ANY: Self = Self { means: Means::Any, moves: None };

    pub const fn within(self, moves: u16) -> Self {
        Self { moves: Some(moves), ..self }
    }
}

/// When to give up: at the first limit reached.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// For each thread.
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
    pub threads: usize,
    /// Answer with the first win found, rather than look for a shorter one.
    pub hurry: bool,
}

impl Effort {
    pub const UNLIMITED: Self = Self { nodes: None, time: None, threads: 1, hurry: false };

    pub const fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::UNLIMITED }
    }
}

/// Whether the side to move wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// Legal moves of both sides, up to the five. No defence lasts longer. Where Black's only block is
    /// a foul, Black plays a point beside it.
    Win(Vec<Point>),
    /// There is none of the kind sought.
    NoWin,
    Unknown,
}

impl Solution {
    pub fn line(self) -> Option<Vec<Point>> {
        match self {
            Self::Win(line) => Some(line),
            Self::NoWin | Self::Unknown => None,
        }
    }
}

/// Whether the side to move loses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Defence {
    /// The longest defence, and the play from there to the opponent's five.
    Lost(Vec<Point>),
    /// After this the opponent has no win of the kind sought. It is a pass only if every stone loses.
    Holds(Move),
    /// The most promising of the replies that are not proved to lose.
    Unknown(Move),
}

/// Remembers what it has proved from one question to the next. Its table grows only as it fills.
///
/// On one thread and with no time limit, the same questions in the same order get the same answers on
/// every machine.
pub struct Solver {
    table: ProofTable,
    nodes: u64,
}

impl Solver {
    pub const DEFAULT_MEMORY: usize = 16 << 20;

    pub fn new() -> Self {
        Self::with_memory(Self::DEFAULT_MEMORY)
    }

    /// The limit is in bytes, for each thread.
    pub fn with_memory(memory: usize) -> Self {
        Self { table: ProofTable::new(memory), nodes: 0 }
    }

    /// What the last question took, on the first thread.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether the side to move can force a five. Once the game is over it cannot.
    pub fn solve(&mut self, position: &Position, goal: Goal, effort: Effort, stop: &AtomicBool) -> Solution {
        let Some(query) = Query::of(position) else { return Solution::NoWin };
        let plies = Plies::for_attacker(goal.moves);
        let ask = |prover: &mut Prover| prover.solve(plies, effort.hurry);
        self.race(&query, goal.means, effort, stop, ask, |answer| *answer != Solution::Unknown)
    }

    /// Whether the opponent reaches `goal` after every reply of the side to move. `None` once the game is
    /// over.
    pub fn defend(
        &mut self,
        position: &Position,
        goal: Goal,
        effort: Effort,
        stop: &AtomicBool,
    ) -> Option<Defence> {
        let query = Query::of(position)?;
        let plies = Plies::for_defender(goal.moves);
        let ask = |prover: &mut Prover| prover.defend(plies, effort.hurry);
        Some(
            self.race(&query, goal.means, effort, stop, ask, |answer| !matches!(answer, Defence::Unknown(_))),
        )
    }

    /// Each thread asks the same question with a taste of its own, and the first to be sure stops the rest.
    fn race<Answer: Send>(
        &mut self,
        query: &Query,
        means: Means,
        effort: Effort,
        stop: &AtomicBool,
        ask: impl Fn(&mut Prover) -> Answer + Sync,
        is_sure: impl Fn(&Answer) -> bool + Sync,
    ) -> Answer {
        let deadline = effort.time.and_then(|time| Instant::now().checked_add(time));
        let (memory, settled) = (self.table.memory(), AtomicBool::new(false));
        let run = |table: &mut ProofTable, taste: u64, stop: &AtomicBool| {
            let budget = Budget::new(None, deadline, stop);
            let mut prover = Prover::new(SearchBoard::new(query), means, table, budget, &settled, taste);
            prover.allow(effort.nodes.unwrap_or(u64::MAX));
            let answer = ask(&mut prover);
            settled.fetch_or(is_sure(&answer), Ordering::Relaxed);
            (answer, prover.nodes())
        };
        let run = &run;
        thread::scope(|scope| {
            let help = |taste| move || run(&mut ProofTable::new(memory), taste, stop).0;
            // A thread that the system refuses only makes the search weaker.
            let helpers: Vec<_> = (1..effort.threads as u64)
                .filter_map(|taste| thread::Builder::new().spawn_scoped(scope, help(taste)).ok())
                .collect();
            let (own, nodes) = run(&mut self.table, 0, stop);
            self.nodes = nodes;
            let helped = helpers.into_iter().filter_map(|helper| helper.join().ok());
            helped.fold(own, |best, answer| if is_sure(&best) || !is_sure(&answer) { best } else { answer })
        })
    }
}
