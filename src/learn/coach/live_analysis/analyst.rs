//! One run of an analysis: rounds of search, with questions to the solver between them.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::findings::{PositionAnalysis, PrincipalVariation, Proved, Thought};
use super::twins::Twins;
use super::{FIRST_ROUND, Inquiry, LONGEST_THOUGHT, Request};
use crate::engine::{Defence, Effort, Engine, Goal, Limits, MultiPv, Query, Ranking, Solution, Solver};
use crate::learn::coach::evaluator::after;
use crate::rules::{Point, Position};
use crate::sorting::Sorting;

/// One question to the solver gets this share of a round's nodes.
const SEARCH_NODES_PER_PROOF_NODE: u64 = 12;
/// A question about the whole position gets this many times as much as one about a move.
const WHOLE_POSITION: u64 = 8;
/// The fifth moves are many, and share what a few best moves would get.
const SHARE_OF_A_FIFTH_MOVE: u64 = 4;
/// The far end of a line that is not proved is worth little, and hides the board.
const LONGEST_GUESS: usize = 12;
const SOLVER_MEMORY: usize = 8 << 20;

pub struct Analyst<'a> {
    pub(super) position: &'a Position,
    inquiry: Inquiry,
    limit: Thought,
    started: Instant,
    pub(super) stop: &'a AtomicBool,
    progress: &'a dyn Fn(PositionAnalysis),
    engine: &'a mut Engine,
    pub(super) solver: Solver,
    pub(super) twins: Twins,
    pub(super) known: PositionAnalysis,
}

impl<'a> Analyst<'a> {
    pub fn new(
        engine: &'a mut Engine,
        request: &'a Request,
        stop: &'a AtomicBool,
        progress: &'a dyn Fn(PositionAnalysis),
    ) -> Self {
        let position = &request.position;
        // Whoever can make five has nothing to defend.
        let has_five = !position.rule().five_points(position.board(), position.to_move()).is_empty();
        let inquiry = if has_five { Inquiry::Best } else { request.inquiry };
        let twins =
            if inquiry == Inquiry::FifthMoves { Twins::as_offers(position) } else { Twins::exact(position) };
        Self {
            position,
            inquiry,
            limit: request.limit,
            started: Instant::now(),
            stop,
            progress,
            engine,
            solver: Solver::with_memory(SOLVER_MEMORY),
            twins,
            known: request.known.clone(),
        }
    }

    pub fn run(mut self) -> PositionAnalysis {
        for nodes in self.limit.rounds() {
            if !self.round(nodes) || self.is_finished() {
                break;
            }
            self.report();
        }
        if !self.stop.load(Ordering::Relaxed) {
            self.known.thought = self.known.thought.max(self.limit);
        }
        self.known
    }

    /// Returns whether another could add anything.
    fn round(&mut self, nodes: u64) -> bool {
        let (count, proof_nodes) = (self.inquiry.most_lines(), nodes / SEARCH_NODES_PER_PROOF_NODE);
        match self.inquiry {
            Inquiry::Best => {
                self.estimate(MultiPv { without: self.twins.followers(), ..MultiPv::best(count) }, nodes);
                if let Some(defence) = self.seek_proofs(proof_nodes) {
                    self.estimate(MultiPv::among(1, vec![defence]), FIRST_ROUND);
                }
            }
            Inquiry::FifthMoves => {
                let leaders = self.twins.sets().iter().map(|set| set[0]).collect();
                self.estimate(MultiPv::among(count, leaders), nodes);
                self.examine_estimates(proof_nodes / SHARE_OF_A_FIFTH_MOVE);
            }
            Inquiry::Defences => return self.weigh_defences(nodes, proof_nodes),
        }
        true
    }

    fn time_left(&self) -> Option<Duration> {
        (self.limit == Thought::Timed).then(|| LONGEST_THOUGHT.saturating_sub(self.started.elapsed()))
    }

    pub(super) fn is_finished(&self) -> bool {
        self.known.proved.is_some()
            || self.stop.load(Ordering::Relaxed)
            || self.time_left() == Some(Duration::ZERO)
    }

    pub(super) fn report(&self) {
        (self.progress)(with_credit(self.known.clone(), self.limit, self.started));
    }

    /// Each search starts from depth 1 again, and only what goes deeper is news.
    pub(super) fn estimate(&mut self, wanted: MultiPv, nodes: u64) {
        let query = Query::of(self.position).expect("the game is not over");
        let limits = Limits { time: self.time_left(), threads: self.limit.threads(), ..Limits::nodes(nodes) };
        let mut adopt = |ranking: &Ranking| {
            let before = self.known.clone();
            self.known.absorb(estimates(ranking, self.position, &self.twins));
            if self.known != before {
                (self.progress)(with_credit(self.known.clone(), self.limit, self.started));
            }
        };
        let ranking = self.engine.rank(&query, &wanted, limits, self.stop, &mut adopt);
        ranking.iter().for_each(&mut adopt);
    }

    /// Returns a move that may hold, if all that the search likes are proved to lose.
    fn seek_proofs(&mut self, nodes: u64) -> Option<Point> {
        let effort = self.effort(nodes * WHOLE_POSITION);
        if let Solution::Win(line) = self.solver.solve(self.position, Goal::THREATS, effort, self.stop) {
            self.prove(&line, Proved::Win);
        }
        self.examine_estimates(nodes);
        match self.known.variations.first()?.proved? {
            Proved::Win => self.known.proved = Some(Proved::Win),
            Proved::Loss => return self.seek_defence(nodes * WHOLE_POSITION),
        }
        None
    }

    fn seek_defence(&mut self, nodes: u64) -> Option<Point> {
        match self.solver.defend(self.position, Goal::THREATS, self.effort(nodes), self.stop)? {
            Defence::Lost(line) => {
                self.known.proved = Some(Proved::Loss);
                self.prove(&line, Proved::Loss);
                None
            }
            Defence::Holds(played) | Defence::Unknown(played) => played.point(),
        }
    }

    fn examine_estimates(&mut self, nodes: u64) {
        let unproved = self.known.variations.iter().filter(|variation| variation.proved.is_none());
        for point in Vec::from_iter(unproved.map(|variation| variation.point)) {
            self.examine(point, nodes);
        }
    }

    fn examine(&mut self, point: Point, nodes: u64) {
        let Some(after) = after(self.position, point) else { return };
        let starting_here = |rest: Vec<Point>| [vec![point], rest].concat();
        if after.winner().is_some() {
            self.prove(&[point], Proved::Win);
        } else if let Solution::Win(rest) =
            self.solver.solve(&after, Goal::THREATS, self.effort(nodes), self.stop)
        {
            self.prove(&starting_here(rest), Proved::Loss);
        } else if let Some(Defence::Lost(rest)) =
            self.solver.defend(&after, Goal::THREATS, self.effort(nodes), self.stop)
        {
            self.prove(&starting_here(rest), Proved::Win);
        }
    }

    pub(super) fn effort(&self, nodes: u64) -> Effort {
        Effort { time: self.time_left(), ..Effort::nodes(nodes) }
    }

    fn prove(&mut self, line: &[Point], proved: Proved) {
        let Some((line, twins)) = self.twins.fold(line) else { return };
        let chance = if proved == Proved::Win { 100 } else { 0 };
        self.known.add_proof(PrincipalVariation {
            point: line[0],
            twins,
            chance,
            line,
            proved: Some(proved),
        });
    }
}

/// A run with no limit is nearly always interrupted, so it counts once it has outlasted a timed one.
fn with_credit(mut analysis: PositionAnalysis, limit: Thought, started: Instant) -> PositionAnalysis {
    if limit == Thought::Unlimited && started.elapsed() >= LONGEST_THOUGHT {
        analysis.thought = limit;
    }
    analysis
}

/// The search prunes, so what it has only seen is never certain.
fn estimates(ranking: &Ranking, position: &Position, twins: &Twins) -> PositionAnalysis {
    let mut variations = Vec::new();
    for candidate in &ranking.candidates {
        let Some((mut line, twins)) = twins.fold(&candidate.line) else { continue };
        line.truncate(LONGEST_GUESS);
        let chance = candidate.chance().clamp(1, 99);
        variations.push(PrincipalVariation { point: line[0], twins, chance, line, proved: None });
    }
    if position.board().stones().next().is_none() {
        level_first_moves(&mut variations, twins);
    }
    PositionAnalysis { variations, depth: ranking.depth, ..PositionAnalysis::default() }
}

/// First moves near the centre are one move shifted, and differ only by the search's noise. So they
/// share their mean chance, and the centre leads.
fn level_first_moves(estimates: &mut [PrincipalVariation], twins: &Twins) {
    let total: usize = estimates.iter().map(|estimate| usize::from(estimate.chance)).sum();
    let mean = (total / estimates.len().max(1)) as u8;
    estimates.iter_mut().for_each(|estimate| estimate.chance = mean);
    estimates.order_by_key(|estimate| twins.sets().iter().position(|set| set[0] == estimate.point));
}
