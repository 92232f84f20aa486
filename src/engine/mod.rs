//! The computer player. `docs/engine.md` explains the design and gives its strength.

mod accumulator;
mod board;
mod budget;
mod correction;
mod eval_cache;
mod experience;
mod fair;
mod glance;
mod grid;
mod helpers;
mod heuristic;
mod level;
mod limits;
mod line;
mod network;
mod node;
mod order;
mod plane;
mod pruning;
mod ranking;
#[cfg(test)]
mod ranking_tests;
mod region;
mod root;
mod search;
mod shape;
mod simd;
mod solver;
mod tactics;
#[cfg(test)]
mod tests;
mod threat;
#[cfg(any(test, feature = "tools"))]
pub mod training;
mod transposition;
mod tuning;
mod weights;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use board::SearchBoard;
use budget::{Budget, Clock};
use eval_cache::EvalCache;
use experience::Experience;
pub use fair::{Staircase, Strength};
pub use glance::{MoveGlance, glance};
use grid::Cell;
use helpers::{Helpers, Work};
pub use level::Level;
pub use limits::Limits;
use network::{Network, SCORE_UNIT};
use order::MoveStack;
pub use ranking::{Candidate, Mate, MultiPv, Ranking};
use search::Search;
pub use solver::{Defence, Effort, Goal, Means, Solution, Solver};
pub use threat::Threat;
use transposition::TranspositionTable;
use tuning::Tuning;
use weights::Weights;

use crate::rules::{Point, Position, Rule, Start};

const LONGEST_PONDER: Duration = Duration::from_secs(30);

/// The stop flag of work that nobody interrupts.
pub static NEVER_STOP: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Best {
    pub point: Point,
    /// For the side to move; see [`win_chance`].
    pub score: i32,
    /// The play that the search expects, starting with `point`.
    pub line: Vec<Point>,
    pub nodes: u64,
}

/// What the engine is asked about. It is unchecked, since the Gomocup protocol may send any stones.
#[derive(Clone)]
pub struct Query {
    pub start: Start,
    pub rule: Rule,
    /// The last two moves if known, the latest last.
    pub recent: Vec<Point>,
}

impl Query {
    /// `None` once the game is over.
    pub fn of(position: &Position) -> Option<Self> {
        let latest_first = position.moves().iter().rev().take(2).map_while(|played| played.point());
        let mut recent: Vec<Point> = latest_first.collect();
        recent.reverse();
        let query = Self {
            start: Start { board: position.board().clone(), to_move: position.to_move() },
            rule: position.rule(),
            recent,
        };
        position.finish().is_none().then_some(query)
    }

    /// The points that Renju would forbid Black, by the search's own test.
    pub fn forbidden_points(&self) -> Vec<Point> {
        let mut board = SearchBoard::new(self);
        let cells = board.empty().into_iter();
        cells.filter(|&cell| self.rule == Rule::Renju && board.is_foul(cell)).map(Cell::point).collect()
    }
}

/// Keeps its table, its experience and its threads from one search to the next. It has none until the first.
pub struct Engine {
    table: TranspositionTable,
    /// The first thread's. The others start afresh, which also sets their searches apart.
    experience: Option<Experience>,
    helpers: Helpers,
    /// The shipped ones if `None`.
    weights: Option<&'static Weights>,
    tuning: Tuning,
    clock: Clock,
}

impl Engine {
    pub fn new() -> Self {
        Self {
            table: TranspositionTable::default(),
            experience: None,
            helpers: Helpers::default(),
            weights: None,
            tuning: Tuning::SHIPPED,
            clock: Instant::now,
        }
    }

    /// Makes the next search that of a new engine.
    pub fn forget(&mut self) {
        (self.table, self.experience) = (TranspositionTable::default(), None);
    }

    /// `None` only when the game is over. A new engine on one thread with no time limit always gives the same
    /// answer, on every machine.
    pub fn search(&mut self, position: &Position, limits: Limits, stop: &AtomicBool) -> Option<Best> {
        self.search_query(&Query::of(position)?, limits, stop)
    }

    /// The move of a player of this level. Below the top level it depends only on the position and `seed`,
    /// unless `time_cap` cuts it short.
    pub fn play(
        &mut self,
        position: &Position,
        level: Level,
        seed: u64,
        time_cap: Option<Duration>,
        stop: &AtomicBool,
    ) -> Option<Point> {
        let threads = thread::available_parallelism().map_or(1, usize::from);
        let limits = Limits { time: time_cap, threads, seed, ..Limits::NONE };
        self.play_query(&Query::of(position)?, level, limits, stop)
    }

    /// Pondering: searches the opponent's position while they think, so that the table knows their likely moves.
    /// It gives up after a while, as they may have left.
    pub fn ponder(&mut self, position: &Position, limits: Limits, stop: &AtomicBool) {
        // The table stays as large as a move makes it: clearing a larger one could delay the next.
        let (threads, memory) =
            (limits.threads, limits.useful_memory().max(self.table.bytes()).min(limits.memory));
        self.search(position, Limits { time: Some(LONGEST_PONDER), threads, memory, ..Limits::NONE }, stop);
    }

    /// `None` if no move is legal.
    pub fn search_query(&mut self, query: &Query, limits: Limits, stop: &AtomicBool) -> Option<Best> {
        let ranking = self.rank(query, &MultiPv::best(1), limits, stop, &mut |_| {})?;
        let Candidate { point, score, line } = ranking.candidates.into_iter().next()?;
        Some(Best { point, score, line, nodes: ranking.nodes })
    }

    /// The best moves, which `progress` hears of after each depth; `None` if none is legal. However
    /// soon it is stopped, it has its answer.
    ///
    /// Lazy SMP: every thread searches the same root, and they help each other only through the table.
    pub fn rank(
        &mut self,
        query: &Query,
        wanted: &MultiPv,
        limits: Limits,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Ranking),
    ) -> Option<Ranking> {
        let budget = Budget::timed(limits.nodes, limits.time, self.clock, stop);
        self.table.prepare(limits.useful_memory(), limits.memory);
        let job = Arc::new(SharedSearch {
            board: SearchBoard::new(query),
            wanted: wanted.clone().or_central(&query.start.board),
            table: self.table.clone(),
            weights: self.weights(),
            tuning: self.tuning,
            is_done: AtomicBool::new(false),
        });
        let shared = Arc::clone(&job);
        let help: Work = Arc::new(move || {
            let budget = Budget::new(None, None, &shared.is_done);
            let limits = Limits { soft_time: None, ..limits };
            shared.run(budget, &limits, &mut None, &mut |_| {}).map_or(0, |own| own.nodes)
        });
        self.helpers.start(limits.threads.saturating_sub(1), &help);
        let ranking = job.run(budget, &limits, &mut self.experience, progress);
        job.is_done.store(true, Ordering::Relaxed);
        let helped = self.helpers.finish();
        ranking.map(|ranking| Ranking { nodes: ranking.nodes + helped, ..ranking })
    }

    fn weights(&self) -> &'static Weights {
        self.weights.unwrap_or_else(Weights::shipped)
    }
}

/// What the threads of one search have in common.
struct SharedSearch {
    board: SearchBoard,
    wanted: MultiPv,
    table: TranspositionTable,
    weights: &'static Weights,
    tuning: Tuning,
    is_done: AtomicBool,
}

impl SharedSearch {
    fn run(
        &self,
        budget: Budget<'_>,
        limits: &Limits,
        experience: &mut Option<Experience>,
        progress: &mut dyn FnMut(&Ranking),
    ) -> Option<Ranking> {
        let mut search = Search {
            network: Network::new(self.weights, &self.board),
            board: self.board.clone(),
            budget,
            table: &self.table,
            tuning: self.tuning,
            experience: Experience::at(&self.board, limits.expected_nodes(), experience.take()),
            eval_cache: EvalCache::new(limits.expected_nodes()),
            move_stack: MoveStack::default(),
        };
        let ranking = search.run(&self.wanted, limits, progress);
        *experience = Some(search.experience);
        ranking
    }
}

/// The expected result, from 0 (a loss) to 1 (a win), for the side that has this score.
pub fn win_chance(score: i32) -> f32 {
    1.0 / (1.0 + (-(score as f32) / SCORE_UNIT as f32).exp())
}

/// Whether this much more could be allocated. It is only reserved, and given back untouched.
fn has_room(bytes: usize) -> bool {
    let mut room = Vec::<u8>::new();
    let fits = room.try_reserve_exact(bytes).is_ok();
    std::hint::black_box(room);
    fits
}

/// A large array that never passes through the stack.
fn boxed<T: Clone, const N: usize>(value: T) -> Box<[T; N]> {
    vec![value; N].try_into().unwrap_or_else(|_| unreachable!("the vector has N items"))
}
