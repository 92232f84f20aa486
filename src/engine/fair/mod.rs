//! The fair opponent: a player of any strength, whose mistakes are the kind that people make.

mod attention;
mod habits;
mod staircase;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use attention::Attention;
use habits::Habits;
pub use staircase::Staircase;

use super::board::SearchBoard;
use super::grid::Cell;
use super::heuristic::{LineHeuristic, company, near_stones};
use super::level::{first_move, noise_at};
use super::threat::Threat;
use super::{Candidate, Engine, Limits, MultiPv, Query};
use crate::rules::{Point, Position};

/// A rating on our own scale, where 400 points more means ten to one in expected score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength(u16);

impl Strength {
    pub const WEAKEST: Self = Self(habits::LOWEST_RATING);
    pub const STRONGEST: Self = Self(habits::HIGHEST_RATING);

    /// The nearest that there is.
    pub fn new(rating: i32) -> Self {
        Self(rating.clamp(Self::WEAKEST.0.into(), Self::STRONGEST.0.into()) as u16)
    }

    pub const fn rating(self) -> u16 {
        self.0
    }

    /// The fair opponent's move. It depends only on the position and `seed`, unless `time_cap` cuts it short.
    pub fn play(
        self,
        position: &Position,
        seed: u64,
        time_cap: Option<Duration>,
        stop: &AtomicBool,
    ) -> Option<Point> {
        let query = Query::of(position)?;
        let mut board = SearchBoard::new(&query);
        let seed = Cell::NONE.zobrist(seed) ^ board.key();
        let habits = Habits::at(self);
        let attention = Attention::roll(&habits, &board, seed);
        let limits = Limits { time: time_cap, seed, ..Limits::NONE };
        first_move(&board, seed)
            .or_else(|| attention.reads.then(|| read(&query, &board, &habits, limits, stop))?)
            .or_else(|| attention.choose(&mut board, seed).map(Cell::point))
    }
}

/// Searches, and takes the boldest of the best few moves. The best alone would block early and draw.
fn read(
    query: &Query,
    board: &SearchBoard,
    habits: &Habits,
    limits: Limits,
    stop: &AtomicBool,
) -> Option<Point> {
    let noise = noise_at(board.moves().len(), habits.noise as u16);
    let limits = Limits { nodes: Some(habits.nodes.into()), noise, hurry: true, ..limits };
    let wanted = MultiPv::best(1 + (3 * habits.ambition).div_ceil(100) as usize);
    let ranking = Engine::new().rank(query, &wanted, limits, stop, &mut |_| {})?;
    // On a small board the scores lie closer together.
    let ambition = habits.ambition as i32 * i32::from(board.size().min(15)) / 15;
    let liking = |candidate: &&Candidate| match candidate.mate() {
        Some(_) => candidate.score,
        None => candidate.score + boldness(board, Cell::of(candidate.point)) * ambition / 100,
    };
    // In the opening the search tries every point, and noise may favour one that no person would.
    let near = near_stones(board);
    let is_near = |candidate: &&Candidate| near.contains(Cell::of(candidate.point));
    ranking.candidates.iter().filter(is_near).max_by_key(liking).map(|candidate| candidate.point)
}

/// How much a move builds rather than blocks. A three or a four is worth more while it is kept in hand.
fn boldness(board: &SearchBoard, cell: Cell) -> i32 {
    let [building, blocking] = LineHeuristic::IMPROVER.lines(board, cell).map(|worth| worth as i32);
    let is_forcing = board.threat(board.to_move(), cell) != Threat::None;
    building + company(board, cell) as i32 - blocking / 2 - 80 * i32::from(is_forcing)
}
