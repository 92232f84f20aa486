//! Live analysis: the search's best moves, with the solver's word on each.

mod analyst;
mod defences;
mod findings;
#[cfg(test)]
mod tests;
mod twins;

use std::iter::successors;
use std::sync::atomic::AtomicBool;
use std::thread;
use std::time::Duration;

use crate::engine::{Effort, Engine, Goal, Solution, Solver};
use crate::rules::{Position, Stone};
use analyst::Analyst;
pub use findings::{Defences, PositionAnalysis, PrincipalVariation, Proved, Thought};

/// The search's nodes. Proofs are sought between rounds, so the first is short.
const FIRST_ROUND: u64 = 60_000;
/// Rounds grow tenfold up to this. Later ones only double, or a proof would wait for hours.
const LONG_ROUND: u64 = 60_000_000;
/// Years of work, and far from overflowing the solver's shares.
const LAST_ROUND: u64 = 1 << 50;
const SCRIPTED_LONG_ROUND: u64 = 180_000;
const SCRIPTED_SOLVE_NODES: u64 = 1_000_000;
/// Unless asked to, neither an analysis nor a solve runs for longer, so a board that is left alone goes idle.
const LONGEST_THOUGHT: Duration = Duration::from_secs(30);

/// How long to think.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchBudget {
    /// While someone may be looking.
    Timed,
    /// A fixed number of nodes on one thread, so that a script repeats.
    Scripted,
}

impl SearchBudget {
    pub fn limit(self, is_unlimited: bool) -> Thought {
        match (self, is_unlimited) {
            (Self::Timed, false) => Thought::Timed,
            (Self::Timed, true) => Thought::Unlimited,
            (Self::Scripted, false) => Thought::Scripted,
            (Self::Scripted, true) => Thought::ScriptedAtLength,
        }
    }
}

impl Thought {
    /// The search's nodes in each.
    fn rounds(self) -> Vec<u64> {
        let next =
            |&nodes: &u64| (nodes < LAST_ROUND).then(|| nodes * if nodes < LONG_ROUND { 10 } else { 2 });
        match self {
            Self::Begun | Self::Scripted => vec![FIRST_ROUND],
            Self::ScriptedAtLength => vec![SCRIPTED_LONG_ROUND],
            Self::Timed | Self::Unlimited => successors(Some(FIRST_ROUND), next).collect(),
        }
    }

    /// One core is left for touches and the picture.
    fn threads(self) -> usize {
        let spare_cores = thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        if self >= Self::Timed { spare_cores } else { 1 }
    }
}

/// What is asked about a position. A store's keys depend on the numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Inquiry {
    #[default]
    Best = 0,
    /// Every reply that is not proved to lose, if the opponent threatens a forced win.
    Defences = 1,
    /// In order, for choosing offers.
    FifthMoves = 2,
}

impl Inquiry {
    pub fn most_lines(self) -> usize {
        match self {
            Self::Best => 5,
            Self::Defences => usize::MAX,
            Self::FifthMoves => 16,
        }
    }

    pub fn suits(self, position: &Position) -> bool {
        let has_two = |stone| position.board().points_of(stone).count() == 2;
        let awaits_fifth = position.to_move() == Stone::Black && Stone::BOTH.into_iter().all(has_two);
        position.finish().is_none() && (self != Self::FifthMoves || awaits_fifth)
    }
}

pub struct Request {
    /// One that the inquiry [suits](Inquiry::suits).
    pub position: Position,
    pub inquiry: Inquiry,
    pub limit: Thought,
    /// From earlier runs.
    pub known: PositionAnalysis,
}

/// Deepens until its limit or a proof of the position; `progress` hears of each improvement.
pub fn analyse_position(
    engine: &mut Engine,
    request: &Request,
    stop: &AtomicBool,
    progress: &dyn Fn(PositionAnalysis),
) -> PositionAnalysis {
    Analyst::new(engine, request, stop, progress).run()
}

/// Looks for a forced win for the side to move.
pub fn solve(position: &Position, budget: SearchBudget, stop: &AtomicBool) -> Solution {
    let effort = match budget {
        SearchBudget::Timed => Effort { time: Some(LONGEST_THOUGHT), ..Effort::UNLIMITED },
        SearchBudget::Scripted => Effort::nodes(SCRIPTED_SOLVE_NODES),
    };
    Solver::new().solve(position, Goal::ANY, effort, stop)
}
