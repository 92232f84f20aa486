//! Live analysis: the search's best moves, with the solver's word on each.

mod analyst;

use std::sync::atomic::AtomicBool;
use std::thread;
use std::time::Duration;

use crate::engine::{Effort, Engine, Goal, Limits, MultiPv, Query, Ranking, Solution, Solver};
use crate::rules::{Point, Position};
use analyst::Analyst;

const MOST_VARIATIONS: usize = 5;
/// The search's nodes in each round. Proofs are sought between rounds, so the first is short.
const ROUNDS: [u64; 4] = [60_000, 600_000, 6_000_000, 60_000_000];
/// One question to the solver gets this share of a round's nodes.
const SEARCH_NODES_PER_PROOF_NODE: u64 = 12;
const SCRIPTED_SOLVE_NODES: u64 = 1_000_000;
/// Neither an analysis nor a solve runs for longer, so a board that is left alone goes idle.
const LONGEST_THOUGHT: Duration = Duration::from_secs(30);

/// How long to think.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchBudget {
    /// While someone may be looking.
    Timed,
    /// A fixed number of nodes on one thread, so that a script repeats.
    Scripted,
}

/// For the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proved {
    Win,
    Loss,
}

/// A candidate move, in players' terms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrincipalVariation {
    pub point: Point,
    /// In percent, for the side to move; 0 or 100 only if proved.
    pub chance: u8,
    /// Starts with `point`, and ends in the five if proved.
    pub line: Vec<Point>,
    pub proved: Option<Proved>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PositionAnalysis {
    /// Best first.
    pub variations: Vec<PrincipalVariation>,
    /// Of the position itself: a loss only if every move loses.
    pub proved: Option<Proved>,
    pub depth: u32,
    pub done: bool,
}

/// Deepens until its time is up or the position is proved; `progress` hears of each improvement.
pub fn analyse_position(
    engine: &mut Engine,
    position: &Position,
    budget: SearchBudget,
    stop: &AtomicBool,
    progress: &dyn Fn(PositionAnalysis),
) -> PositionAnalysis {
    let Some(query) = Query::of(position) else {
        return PositionAnalysis { done: true, ..PositionAnalysis::default() };
    };
    let mut analyst = Analyst::new(position, budget, stop);
    let rounds = if budget == SearchBudget::Timed { &ROUNDS[..] } else { &ROUNDS[..1] };
    for &nodes in rounds {
        let limits = Limits { time: analyst.time_left(), threads: threads(budget), ..Limits::nodes(nodes) };
        let mut report = |ranking: &Ranking| {
            if analyst.adopt(ranking) {
                progress(analyst.analysis());
            }
        };
        let ranking = engine.rank(&query, &MultiPv::best(MOST_VARIATIONS), limits, stop, &mut report);
        ranking.iter().for_each(&mut report);
        if let Some(defence) = analyst.seek_proofs(nodes / SEARCH_NODES_PER_PROOF_NODE) {
            let only = MultiPv { count: 1, among: Some(vec![defence]) };
            let limits = Limits { nodes: Some(ROUNDS[0]), ..limits };
            let ranking = engine.rank(&query, &only, limits, stop, &mut |_| {});
            ranking.iter().for_each(|ranking| analyst.include(ranking));
        }
        if analyst.is_finished() {
            break;
        }
        progress(analyst.analysis());
    }
    PositionAnalysis { done: true, ..analyst.analysis() }
}

/// Looks for a forced win for the side to move.
pub fn solve(position: &Position, budget: SearchBudget, stop: &AtomicBool) -> Solution {
    let effort = match budget {
        SearchBudget::Timed => Effort { time: Some(LONGEST_THOUGHT), ..Effort::UNLIMITED },
        SearchBudget::Scripted => Effort::nodes(SCRIPTED_SOLVE_NODES),
    };
    Solver::new().solve(position, Goal::THREATS, effort, stop)
}

/// One core is left for touches and the picture.
fn threads(budget: SearchBudget) -> usize {
    match budget {
        SearchBudget::Timed => thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1)),
        SearchBudget::Scripted => 1,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Finish, Rule, Stone, points};

    fn analysis_after(moves: &str) -> (Position, PositionAnalysis) {
        let position = Position::after(15, Rule::Freestyle, &points(moves)).unwrap();
        let stop = AtomicBool::new(false);
        let analysis =
            analyse_position(&mut Engine::new(), &position, SearchBudget::Scripted, &stop, &|_| {});
        (position, analysis)
    }

    fn winner_of(mut position: Position, line: &[Point]) -> Option<Stone> {
        line.iter().for_each(|&point| position.play(point).unwrap());
        let Finish::Five { winner, .. } = position.finish()? else { return None };
        Some(*winner)
    }

    #[test]
    fn an_open_three_is_a_proved_win_by_its_shortest_line() {
        let (position, analysis) = analysis_after("g8 a1 h8 a15 i8 o1");
        let best = &analysis.variations[0];
        assert_eq!((analysis.proved, best.chance, best.line.len()), (Some(Proved::Win), 100, 3));
        assert_eq!(winner_of(position, &best.line), Some(Stone::Black));
    }

    #[test]
    fn a_double_three_is_a_proved_loss_whatever_is_played() {
        let (position, analysis) = analysis_after("g8 a1 i8 a15 h7 o1 h9 o15 h8");
        assert_eq!((analysis.proved, analysis.variations.is_empty()), (Some(Proved::Loss), false));
        for variation in analysis.variations {
            assert_eq!(
                (variation.chance, winner_of(position.clone(), &variation.line)),
                (0, Some(Stone::Black))
            );
        }
    }

    #[test]
    fn the_centre_leads_on_an_empty_board() {
        assert_eq!(analysis_after("").1.variations[0].point.to_string(), "h8");
    }

    #[test]
    fn a_quiet_position_has_only_estimates() {
        let (_, analysis) = analysis_after("h8 h9");
        assert_eq!((analysis.proved, analysis.variations.len()), (None, MOST_VARIATIONS));
        assert!(analysis.variations.is_sorted_by_key(|variation| std::cmp::Reverse(variation.chance)));
        assert!(analysis.variations.iter().all(|variation| (1..100).contains(&variation.chance)));
    }
}
