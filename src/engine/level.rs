//! The five opponents.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::board::SearchBoard;
use super::grid::Cell;
use super::heuristic::{LineHeuristic, forks, only_if};
use super::threat::Threat;
use super::{Engine, Limits, Query};
use crate::rules::Point;

const TOP_LEVEL_TIME: Duration = Duration::from_millis(2900);
/// While there are fewer stones than this, even the strong levels choose among moves that are nearly as good.
const OPENING_STONES: usize = 6;
const OPENING_NOISE: u16 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.0 == number)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// The others play the same move whatever went before, so they have nothing to gain by it.
    pub const fn ponders(self) -> bool {
        self.0 == 5
    }

    /// On the scale of [`super::Strength`], as `gomoku tune scale` measures it.
    pub const fn rating(self) -> u16 {
        [600, 900, 1200, 1800, 2000][self.0 as usize - 1]
    }
}

impl Engine {
    /// A level's move within `outer` limits, of which the top level alone uses the threads.
    pub fn play_query(
        &mut self,
        query: &Query,
        level: Level,
        outer: Limits,
        stop: &AtomicBool,
    ) -> Option<Point> {
        let mut board = SearchBoard::new(query);
        let seed = Cell::NONE.zobrist(outer.seed) ^ board.key();
        if let Some(point) = first_move(&board, seed) {
            return Some(point);
        }
        let (nodes, noise) = match level.0 {
            1 => return novice(&mut board, seed).map(Cell::point),
            2 => return pupil(&mut board, seed).map(Cell::point),
            // On a small board the scores lie closer together.
            3 => (Some(50), 3 * u16::from(board.size().clamp(7, 15) - 5).pow(2)),
            4 => (Some(3_700), 20),
            _ => (None, 4),
        };
        let mut limits = Limits { hurry: true, noise: noise_at(board.moves().len(), noise), seed, ..outer };
        if let Some(nodes) = nodes {
            // What it remembers of earlier moves must not matter.
            self.forget();
            (limits.nodes, limits.threads) = (Some(outer.nodes.map_or(nodes, |most| most.min(nodes))), 1);
        } else {
            limits.time = Some(outer.time.map_or(TOP_LEVEL_TIME, |most| most.min(TOP_LEVEL_TIME)));
            limits.soft_time = outer.soft_time.or(limits.time.map(|time| time / 2));
        }
        self.search_query(query, limits, stop).map(|best| best.point)
    }
}

pub(super) fn noise_at(stones: usize, usual: u16) -> u16 {
    if stones < OPENING_STONES { usual.max(OPENING_NOISE) } else { usual }
}

/// While there is no stone to answer: the centre, or on a board with room to spare, a point next to it.
pub(super) fn first_move(board: &SearchBoard, seed: u64) -> Option<Point> {
    let (size, stones) = (board.size(), board.moves().len());
    let is_free = stones == 0 || (stones == 1 && is_remote(board.recent(1).point(), size));
    let near_centre = |dice: u64| size / 2 - 1 + if size < 11 { 1 } else { [0, 1, 1, 2][dice as usize % 4] };
    is_free.then(|| Point::new(near_centre(seed), near_centre(seed >> 8)))
}

/// A first stone this near the edge needs no answer: the middle is worth more.
fn is_remote(point: Point, size: u8) -> bool {
    [point.col, point.row].iter().any(|&line| line.min(size - 1 - line) < (size / 4).min(2))
}

/// In half of all positions it looks only at its own rows.
fn novice(board: &mut SearchBoard, seed: u64) -> Option<Cell> {
    let (me, enemy) = (board.to_move(), board.to_move().other());
    let is_alert = seed % 8 >= 4;
    let urgent = [
        board.cells(me, Threat::Five),
        board.cells(enemy, Threat::Five),
        board.cells(me, Threat::OpenFour),
        only_if(is_alert, board.cells(enemy, Threat::OpenFour)),
    ];
    let heuristic = if is_alert { LineHeuristic::BEGINNER } else { LineHeuristic::BEGINNER.absorbed() };
    heuristic.choose(board, &urgent, seed)
}

/// It knows that two threats at once win, but sees only half of the opponent's coming.
fn pupil(board: &mut SearchBoard, seed: u64) -> Option<Cell> {
    let (me, enemy) = (board.to_move(), board.to_move().other());
    let urgent = [
        board.cells(me, Threat::Five),
        board.cells(enemy, Threat::Five),
        board.cells(me, Threat::OpenFour),
        board.cells(enemy, Threat::OpenFour),
        forks(board, me),
        only_if(seed >> 8 & 1 == 0, forks(board, enemy)),
    ];
    LineHeuristic::IMPROVER.choose(board, &urgent, seed)
}
