//! The computer player. `docs/engine.md` explains the design and gives its strength.

mod board;
mod budget;
mod grid;
mod level;
mod network;
mod order;
mod proof;
mod root;
mod search;
mod shape;
mod tactics;
#[cfg(test)]
mod tests;
#[cfg(feature = "tools")]
pub mod training;
mod transposition;
mod tuning;
mod weights;

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use board::SearchBoard;
use budget::Budget;
use grid::Cell;
pub use level::Level;
use network::{Network, SCORE_UNIT};
use order::History;
use search::Search;
use transposition::TranspositionTable;
use tuning::Tuning;
use weights::Weights;

use crate::rules::{Point, Position, Rule, Start};

const MOST_THREADS: usize = 64;

/// When a search ends: at the first limit that it reaches.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Counted on the first thread.
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
    /// In plies, before extensions and reductions.
    pub depth: Option<u32>,
    pub threads: usize,
    /// The transposition table's largest size, in bytes.
    pub memory: usize,
    /// Answer as soon as only one move does not lose, though the score is then rough.
    pub hurry: bool,
    /// Each move's score gains up to this much, as `seed` decides, so that play varies.
    pub noise: u16,
    pub seed: u64,
}

impl Limits {
    pub const NONE: Self = Self {
        nodes: None,
        time: None,
        depth: None,
        threads: 1,
        memory: 16 << 20,
        hurry: false,
        noise: 0,
        seed: 0,
    };

    pub const fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::NONE }
    }

    /// A larger table than the search can fill would only cost time to clear and miss the cache.
    fn useful_memory(&self) -> usize {
        let by_time =
            self.time.map(|time| u64::try_from(time.as_micros()).unwrap_or(u64::MAX).saturating_mul(2));
        let nodes = self.nodes.into_iter().chain(by_time).min().unwrap_or(u64::MAX);
        usize::try_from(nodes.saturating_mul(16)).unwrap_or(usize::MAX)
    }
}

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
    fn of(position: &Position) -> Option<Self> {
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

/// Remembers positions from one search to the next. It allocates nothing until the first.
pub struct Engine {
    table: TranspositionTable,
    /// The shipped ones if `None`.
    weights: Option<&'static Weights>,
    tuning: Tuning,
}

impl Engine {
    pub fn new() -> Self {
        Self { table: TranspositionTable::default(), weights: None, tuning: Tuning::SHIPPED }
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

    /// A win by threats (VCT) for the side to move that holds against every defence: the line against the
    /// longest defence found, ending in the five.
    pub fn prove_win(&mut self, position: &Position, nodes: u64, stop: &AtomicBool) -> Option<Vec<Point>> {
        let board = SearchBoard::new(&Query::of(position)?);
        let line = proof::prove(board, self.weights(), Budget::new(Some(nodes), None, stop))?;
        Some(line.into_iter().map(Cell::point).collect())
    }

    /// `None` if no move is legal. Lazy SMP: every thread searches the same root, and they help each other
    /// only through the transposition table.
    pub fn search_query(&mut self, query: &Query, limits: Limits, stop: &AtomicBool) -> Option<Best> {
        let deadline = limits.time.and_then(|time| Instant::now().checked_add(time));
        let board = SearchBoard::new(query);
        if board.steps().is_empty() {
            let point = Point::new(query.start.board.size() / 2, query.start.board.size() / 2);
            let mut after = Query { recent: vec![point], ..query.clone() };
            after.start.board.set(point, Some(query.start.to_move));
            after.start.to_move = query.start.to_move.other();
            let shallow = Limits { depth: limits.depth.or(limits.hurry.then_some(1)), ..limits };
            let reply = self.search_query(&after, shallow, stop)?;
            return Some(Best {
                point,
                score: -reply.score,
                line: [vec![point], reply.line].concat(),
                ..reply
            });
        }
        self.table.prepare(limits.useful_memory(), limits.memory);
        let done = AtomicBool::new(false);
        let run = |budget| {
            let mut search = Search {
                network: Network::new(self.weights(), &board),
                board: board.clone(),
                budget,
                table: &self.table,
                tuning: self.tuning,
                history: boxed(History::EMPTY),
                queues: Vec::new(),
            };
            search.run(&limits)
        };
        thread::scope(|scope| {
            let help = || run(Budget::new(None, deadline, &done)).map_or(0, |best| best.nodes);
            // A thread that the system refuses only makes the search weaker.
            let helpers: Vec<_> = (1..limits.threads.min(MOST_THREADS))
                .filter_map(|_| thread::Builder::new().spawn_scoped(scope, help).ok())
                .collect();
            let best = run(Budget::new(limits.nodes, deadline, stop));
            done.store(true, Ordering::Relaxed);
            let helped: u64 = helpers.into_iter().filter_map(|helper| helper.join().ok()).sum();
            best.map(|best| Best { nodes: best.nodes + helped, ..best })
        })
    }

    fn weights(&self) -> &'static Weights {
        self.weights.unwrap_or_else(Weights::shipped)
    }
}

/// The expected result, from 0 (a loss) to 1 (a win), for the side that has this score.
pub fn win_chance(score: i32) -> f32 {
    1.0 / (1.0 + (-(score as f32) / SCORE_UNIT as f32).exp())
}

/// A large array that never passes through the stack.
fn boxed<T: Clone, const N: usize>(value: T) -> Box<[T; N]> {
    vec![value; N].try_into().unwrap_or_else(|_| unreachable!("the vector has N items"))
}
