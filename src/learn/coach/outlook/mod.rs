//! Live analysis: the search's best moves, with the solver's word on each.

mod analyst;

use std::sync::atomic::AtomicBool;
use std::thread;
use std::time::Duration;

use crate::engine::{Effort, Engine, Goal, Limits, MultiPv, Query, Ranking, Solution, Solver};
use crate::rules::{Point, Position};
use analyst::Analyst;

const MOST_PROSPECTS: usize = 5;
/// The search's nodes in each round. Proofs are sought between rounds, so the first is short.
const ROUNDS: [u64; 4] = [60_000, 600_000, 6_000_000, 60_000_000];
/// One question to the solver gets this share of a round's nodes.
const SEARCH_NODES_PER_PROOF_NODE: u64 = 12;
const SCRIPTED_SOLVE_NODES: u64 = 1_000_000;
/// Neither an analysis nor a solve runs for longer, so a board that is left alone goes idle.
const LONGEST_THOUGHT: Duration = Duration::from_secs(30);

/// How long to think.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patience {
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
pub struct Prospect {
    pub point: Point,
    /// In percent, for the side to move; 0 or 100 only if proved.
    pub chance: u8,
    /// Starts with `point`, and ends in the five if proved.
    pub line: Vec<Point>,
    pub proved: Option<Proved>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outlook {
    /// Best first.
    pub prospects: Vec<Prospect>,
    /// Of the position itself: a loss only if every move loses.
    pub proved: Option<Proved>,
    pub depth: u32,
    pub done: bool,
}

/// Deepens until its time is up or the position is proved; `progress` hears of each improvement.
pub fn outlook(
    engine: &mut Engine,
    position: &Position,
    patience: Patience,
    stop: &AtomicBool,
    progress: &dyn Fn(Outlook),
) -> Outlook {
    let Some(query) = Query::of(position) else { return Outlook { done: true, ..Outlook::default() } };
    let mut analyst = Analyst::new(position, patience, stop);
    let rounds = if patience == Patience::Timed { &ROUNDS[..] } else { &ROUNDS[..1] };
    for &nodes in rounds {
        let limits = Limits { time: analyst.time_left(), threads: threads(patience), ..Limits::nodes(nodes) };
        let mut report = |ranking: &Ranking| {
            if analyst.adopt(ranking) {
                progress(analyst.outlook());
            }
        };
        let ranking = engine.rank(&query, &MultiPv::best(MOST_PROSPECTS), limits, stop, &mut report);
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
        progress(analyst.outlook());
    }
    Outlook { done: true, ..analyst.outlook() }
}

/// Looks for a forced win for the side to move.
pub fn solve(position: &Position, patience: Patience, stop: &AtomicBool) -> Solution {
    let effort = match patience {
        Patience::Timed => Effort { time: Some(LONGEST_THOUGHT), ..Effort::UNLIMITED },
        Patience::Scripted => Effort::nodes(SCRIPTED_SOLVE_NODES),
    };
    Solver::new().solve(position, Goal::THREATS, effort, stop)
}

/// One core is left for touches and the picture.
fn threads(patience: Patience) -> usize {
    match patience {
        Patience::Timed => thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1)),
        Patience::Scripted => 1,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Finish, Rule, Stone, points};

    fn outlook_after(moves: &str) -> (Position, Outlook) {
        let position = Position::after(15, Rule::Freestyle, &points(moves)).unwrap();
        let stop = AtomicBool::new(false);
        let outlook = outlook(&mut Engine::new(), &position, Patience::Scripted, &stop, &|_| {});
        (position, outlook)
    }

    fn winner_of(mut position: Position, line: &[Point]) -> Option<Stone> {
        line.iter().for_each(|&point| position.play(point).unwrap());
        let Finish::Five { winner, .. } = position.finish()? else { return None };
        Some(*winner)
    }

    #[test]
    fn an_open_three_is_a_proved_win_by_its_shortest_line() {
        let (position, outlook) = outlook_after("g8 a1 h8 a15 i8 o1");
        let best = &outlook.prospects[0];
        assert_eq!((outlook.proved, best.chance, best.line.len()), (Some(Proved::Win), 100, 3));
        assert_eq!(winner_of(position, &best.line), Some(Stone::Black));
    }

    #[test]
    fn a_double_three_is_a_proved_loss_whatever_is_played() {
        let (position, outlook) = outlook_after("g8 a1 i8 a15 h7 o1 h9 o15 h8");
        assert_eq!(outlook.proved, Some(Proved::Loss));
        for prospect in outlook.prospects {
            assert_eq!(
                (prospect.chance, winner_of(position.clone(), &prospect.line)),
                (0, Some(Stone::Black))
            );
        }
    }

    #[test]
    fn the_centre_leads_on_an_empty_board() {
        assert_eq!(outlook_after("").1.prospects[0].point.to_string(), "h8");
    }

    #[test]
    fn a_quiet_position_has_only_estimates() {
        let (_, outlook) = outlook_after("h8 h9");
        assert_eq!((outlook.proved, outlook.prospects.len()), (None, MOST_PROSPECTS));
        assert!(outlook.prospects.is_sorted_by_key(|prospect| std::cmp::Reverse(prospect.chance)));
        assert!(outlook.prospects.iter().all(|prospect| (1..100).contains(&prospect.chance)));
    }
}
