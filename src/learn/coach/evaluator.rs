//! The search's opinion and the solver's proofs, put together. The limits are in nodes, so every
//! machine judges alike.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::engine::{Candidate, Defence, Effort, Engine, Goal, Limits, Mate, MultiPv, Query, Solver};
use crate::rules::{Point, Position};

/// For every position of a game, and for the few that a hint or a note rests on.
pub const QUICK_NODES: u64 = 20_000;
pub const DEEP_NODES: u64 = 60_000;
/// The solver spends all its nodes on most positions that have no win, so those get few.
pub const PROBE_NODES: u64 = 4_000;
/// For a position where the search has seen an end, so that a proof is likely.
pub const PROOF_NODES: u64 = 200_000;

pub struct Evaluator<'a> {
    engine: Engine,
    solver: Solver,
    stop: &'a AtomicBool,
}

impl<'a> Evaluator<'a> {
    pub fn new(stop: &'a AtomicBool) -> Self {
        Self { engine: Engine::new(), solver: Solver::new(), stop }
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// Best first; none once the game is over.
    pub fn rank(&mut self, position: &Position, wanted: &MultiPv, nodes: u64) -> Vec<Candidate> {
        let Some(query) = Query::of(position) else { return Vec::new() };
        let ranking = self.engine.rank(&query, wanted, Limits::nodes(nodes), self.stop, &mut |_| {});
        ranking.map_or(Vec::new(), |ranking| ranking.candidates)
    }

    pub fn best(&mut self, position: &Position, nodes: u64) -> Option<Candidate> {
        self.rank(position, &MultiPv::best(1), nodes).pop()
    }

    /// What the search makes of one move.
    pub fn weigh(&mut self, position: &Position, point: Point, nodes: u64) -> Option<Candidate> {
        self.rank(position, &MultiPv::among(1, vec![point]), nodes).pop()
    }

    /// The first forced win that the solver finds for the side to move.
    pub fn any_win(&mut self, position: &Position, nodes: u64) -> Option<Vec<Point>> {
        self.solver.solve(position, Goal::THREATS, hurried(nodes), self.stop).line()
    }

    /// The same, but made as short as the nodes allow.
    pub fn short_win(&mut self, position: &Position, nodes: u64) -> Option<Vec<Point>> {
        self.solver.solve(position, Goal::THREATS, Effort::nodes(nodes), self.stop).line()
    }

    /// A known win, or a shorter one.
    pub fn shorten(&mut self, position: &Position, line: &[Point]) -> Vec<Point> {
        self.short_win(position, QUICK_NODES)
            .filter(|short| short.len() <= line.len())
            .unwrap_or_else(|| line.to_vec())
    }

    /// The proof of a win that the search has seen, even if its first move threatens nothing yet.
    pub fn confirm_win(&mut self, position: &Position, best: &Candidate) -> Option<Vec<Point>> {
        if !matches!(best.mate(), Some(Mate::Win(_))) {
            return None;
        }
        self.any_win(position, DEEP_NODES).or_else(|| {
            let Defence::Lost(rest) = self.defend(&after(position, best.point)?, PROOF_NODES)? else {
                return None;
            };
            Some([vec![best.point], rest].concat())
        })
    }

    pub fn defend(&mut self, position: &Position, nodes: u64) -> Option<Defence> {
        self.solver.defend(position, Goal::THREATS, hurried(nodes), self.stop)
    }

    /// As [`Self::defend`], but a lost position's line is the longest defence against the quickest win.
    pub fn defend_stubbornly(&mut self, position: &Position) -> Option<Defence> {
        self.solver.defend(position, Goal::THREATS, Effort::nodes(PROOF_NODES), self.stop)
    }

    /// Whether the side to move is proved not to lose within so many moves of the opponent's.
    pub fn outlasts(&mut self, position: &Position, moves: u16) -> bool {
        let defence =
            self.solver.defend(position, Goal::THREATS.within(moves), hurried(DEEP_NODES), self.stop);
        matches!(defence, Some(Defence::Holds(_)))
    }

    /// Whether the move is legal, and no forced win is found against it.
    pub fn survives(&mut self, position: &Position, point: Point, nodes: u64) -> bool {
        after(position, point).is_some_and(|after| self.any_win(&after, nodes).is_none())
    }
}

pub fn after(position: &Position, point: Point) -> Option<Position> {
    let mut after = position.clone();
    after.play(point).ok().map(|()| after)
}

fn hurried(nodes: u64) -> Effort {
    Effort { hurry: true, ..Effort::nodes(nodes) }
}
