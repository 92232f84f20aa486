//! The computer player. `docs/engine.md` explains the design and gives its strength.

mod budget;
mod field;
mod grid;
mod level;
mod network;
mod order;
mod proof;
mod root;
mod search;
mod shape;
mod table;
mod tactics;
#[cfg(test)]
mod tests;
#[cfg(feature = "tools")]
pub mod training;
mod tuning;
mod weights;

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use budget::Budget;
use field::Field;
use grid::Cell;
pub use level::Level;
use network::{Network, SCORE_UNIT};
use order::Memory;
use search::Search;
use table::Table;
use tuning::Tuning;
use weights::Weights;

use crate::rules::{Board, Point, Position, Rule, Stone};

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
    /// The hash table's largest size, in bytes.
    pub memory: usize,
    /// Answer as soon as only one move does not lose, though the score is then rough.
    pub hurry: bool,
    /// Each move's score gains up to this much, as `seed` decides, so that play varies.
    pub whim: u16,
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
        whim: 0,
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

/// Any stones with either side to move, which the Gomocup protocol may send and a [`Position`] cannot hold.
#[derive(Clone)]
pub struct Setup {
    pub board: Board,
    pub rule: Rule,
    pub to_move: Stone,
    /// The last two moves if known, the latest last.
    pub recent: Vec<Point>,
}

impl Setup {
    /// `None` once the game is over.
    fn of(position: &Position) -> Option<Self> {
        let latest_first = position.moves().iter().rev().take(2).map_while(|played| played.point());
        let mut recent: Vec<Point> = latest_first.collect();
        recent.reverse();
        let setup = Self {
            board: position.board().clone(),
            rule: position.rule(),
            to_move: position.to_move(),
            recent,
        };
        position.finish().is_none().then_some(setup)
    }

    /// The points that Renju would forbid Black, by the search's own test.
    pub fn forbidden_points(&self) -> Vec<Point> {
        let mut field = Field::new(self);
        let cells = field.empty().into_iter();
        cells.filter(|&cell| self.rule == Rule::Renju && field.is_foul(cell)).map(Cell::point).collect()
    }
}

/// Remembers positions from one search to the next. It allocates nothing until the first.
pub struct Engine {
    table: Table,
    /// The shipped ones if `None`.
    weights: Option<&'static Weights>,
    tuning: Tuning,
}

impl Engine {
    pub fn new() -> Self {
        Self { table: Table::default(), weights: None, tuning: Tuning::SHIPPED }
    }

    /// `None` only when the game is over. A new engine on one thread with no time limit always gives the same
    /// answer, on every machine.
    pub fn search(&mut self, position: &Position, limits: Limits, stop: &AtomicBool) -> Option<Best> {
        self.search_setup(&Setup::of(position)?, limits, stop)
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
        self.play_setup(&Setup::of(position)?, level, limits, stop)
    }

    /// A win by threats for the side to move that holds against every defence: the line against the longest
    /// defence found, ending in the five.
    pub fn prove_win(&mut self, position: &Position, nodes: u64, stop: &AtomicBool) -> Option<Vec<Point>> {
        let field = Field::new(&Setup::of(position)?);
        let line = proof::prove(field, self.weights(), Budget::new(Some(nodes), None, stop))?;
        Some(line.into_iter().map(Cell::point).collect())
    }

    /// `None` if no move is legal. The threads help each other only through the table.
    pub fn search_setup(&mut self, setup: &Setup, limits: Limits, stop: &AtomicBool) -> Option<Best> {
        let deadline = limits.time.and_then(|time| Instant::now().checked_add(time));
        let field = Field::new(setup);
        if field.steps().is_empty() {
            let point = Point::new(setup.board.size() / 2, setup.board.size() / 2);
            let mut after = Setup { to_move: setup.to_move.other(), recent: vec![point], ..setup.clone() };
            after.board.set(point, Some(setup.to_move));
            let shallow = Limits { depth: limits.depth.or(limits.hurry.then_some(1)), ..limits };
            let reply = self.search_setup(&after, shallow, stop)?;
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
                network: Network::new(self.weights(), &field),
                field: field.clone(),
                budget,
                table: &self.table,
                tuning: self.tuning,
                memory: boxed(Memory::EMPTY),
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
