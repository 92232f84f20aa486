//! What is known so far about one position: estimates, and the proofs that overrule them.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::{LONGEST_THOUGHT, MOST_VARIATIONS, PositionAnalysis, PrincipalVariation, Proved, SearchBudget};
use crate::engine::{Defence, Effort, Goal, Ranking, Solution, Solver};
use crate::rules::{Finish, Point, Position};

/// A question about the whole position gets this many times as much as one about a move.
const WHOLE_POSITION: u64 = 8;
/// The far end of a line that is not proved is worth little, and hides the board.
const LONGEST_GUESS: usize = 12;
const SOLVER_MEMORY: usize = 8 << 20;

pub struct Analyst<'a> {
    position: &'a Position,
    deadline: Option<Instant>,
    stop: &'a AtomicBool,
    solver: Solver,
    estimates: Vec<PrincipalVariation>,
    depth: u32,
    proofs: BTreeMap<Point, PrincipalVariation>,
    proved: Option<Proved>,
}

impl<'a> Analyst<'a> {
    pub fn new(position: &'a Position, budget: SearchBudget, stop: &'a AtomicBool) -> Self {
        Self {
            position,
            deadline: (budget == SearchBudget::Timed).then(|| Instant::now() + LONGEST_THOUGHT),
            stop,
            solver: Solver::with_memory(SOLVER_MEMORY),
            estimates: Vec::new(),
            depth: 0,
            proofs: BTreeMap::new(),
            proved: None,
        }
    }

    pub fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    pub fn is_finished(&self) -> bool {
        self.proved.is_some() || self.stop.load(Ordering::Relaxed) || self.time_left() == Some(Duration::ZERO)
    }

    /// Each round starts from depth 1 again, and only what goes deeper is news.
    pub fn adopt(&mut self, ranking: &Ranking) -> bool {
        let is_news = ranking.depth > self.depth || self.estimates.is_empty();
        if is_news {
            self.estimates = estimates(ranking).collect();
            self.depth = ranking.depth;
            if self.position.board().stones().next().is_none() {
                level_first_moves(&mut self.estimates, self.position.size());
            }
        }
        is_news
    }

    pub fn include(&mut self, ranking: &Ranking) {
        self.estimates.extend(estimates(ranking));
    }

    /// Returns a move that may hold, if all that the search likes are proved to lose.
    pub fn seek_proofs(&mut self, nodes: u64) -> Option<Point> {
        let effort = self.effort(nodes * WHOLE_POSITION);
        if let Solution::Win(line) = self.solver.solve(self.position, Goal::THREATS, effort, self.stop) {
            self.prove(line, Proved::Win);
        }
        for point in self.estimates.iter().map(|estimate| estimate.point).collect::<Vec<_>>() {
            if !self.proofs.contains_key(&point) {
                self.evaluator(point, nodes);
            }
        }
        if self.analysis().variations.first()?.proved != Some(Proved::Loss) {
            return None;
        }
        match self.solver.defend(
            self.position,
            Goal::THREATS,
            self.effort(nodes * WHOLE_POSITION),
            self.stop,
        )? {
            Defence::Lost(line) => {
                self.proved = Some(Proved::Loss);
                self.prove(line, Proved::Loss);
                None
            }
            Defence::Holds(played) | Defence::Unknown(played) => {
                played.point().filter(|point| !self.proofs.contains_key(point))
            }
        }
    }

    fn evaluator(&mut self, point: Point, nodes: u64) {
        let mut after = self.position.clone();
        if after.play(point).is_err() {
            return;
        }
        let starting_here = |rest: Vec<Point>| [vec![point], rest].concat();
        if matches!(after.finish(), Some(Finish::Five { .. })) {
            self.prove(vec![point], Proved::Win);
        } else if let Solution::Win(rest) =
            self.solver.solve(&after, Goal::THREATS, self.effort(nodes), self.stop)
        {
            self.prove(starting_here(rest), Proved::Loss);
        } else if let Some(Defence::Lost(rest)) =
            self.solver.defend(&after, Goal::THREATS, self.effort(nodes), self.stop)
        {
            self.prove(starting_here(rest), Proved::Win);
        }
    }

    fn effort(&self, nodes: u64) -> Effort {
        Effort { time: self.time_left(), ..Effort::nodes(nodes) }
    }

    fn prove(&mut self, line: Vec<Point>, proved: Proved) {
        let Some(&point) = line.first() else { return };
        let chance = if proved == Proved::Win { 100 } else { 0 };
        self.proofs.insert(point, PrincipalVariation { point, chance, line, proved: Some(proved) });
        if proved == Proved::Win {
            self.proved = Some(proved);
        }
    }

    pub fn analysis(&self) -> PositionAnalysis {
        let unproved = self.estimates.iter().filter(|estimate| !self.proofs.contains_key(&estimate.point));
        let mut variations: Vec<PrincipalVariation> = self.proofs.values().chain(unproved).cloned().collect();
        // The quickest win comes first, and the longest resistance.
        variations.sort_by_key(|variation| {
            let plies = variation.line.len() as i32;
            let delay =
                variation.proved.map_or(0, |proved| if proved == Proved::Win { plies } else { -plies });
            (Reverse(variation.chance), delay)
        });
        variations.truncate(MOST_VARIATIONS);
        PositionAnalysis { variations, proved: self.proved, depth: self.depth, done: false }
    }
}

/// The search prunes, so what it has only seen is never certain.
fn estimates(ranking: &Ranking) -> impl Iterator<Item = PrincipalVariation> {
    ranking.candidates.iter().map(|candidate| PrincipalVariation {
        point: candidate.point,
        chance: candidate.chance().clamp(1, 99),
        line: candidate.line.iter().copied().take(LONGEST_GUESS).collect(),
        proved: None,
    })
}

/// First moves near the centre are one move shifted, and differ only by the search's noise. So they
/// share their mean chance, and the centre leads.
fn level_first_moves(estimates: &mut [PrincipalVariation], size: u8) {
    let total: usize = estimates.iter().map(|estimate| usize::from(estimate.chance)).sum();
    let mean = (total / estimates.len()) as u8;
    estimates.iter_mut().for_each(|estimate| estimate.chance = mean);
    estimates.sort_by_key(|estimate| (estimate.point != Point::new(size / 2, size / 2), estimate.point));
}
