//! The five opponents.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::board::{SearchBoard, Step, Threat};
use super::grid::{Cell, CellSet};
use super::transposition::TranspositionTable;
use super::{Engine, Limits, Query};
use crate::rules::{Point, Stone};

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
        let stones = board.steps().len();
        if stones == 0 || (stones == 1 && is_remote(board.recent(1).point(), query.start.board.size())) {
            return Some(first_move(query.start.board.size(), seed));
        }
        let (nodes, noise) = match level.0 {
            1 => return by_eye(&mut board, &BEGINNER, seed),
            2 => return by_eye(&mut board, &IMPROVER, seed),
            3 => (Some(150), 200),
            4 => (Some(20_000), 20),
            _ => (None, 4),
        };
        let noise = if stones < OPENING_STONES { noise.max(OPENING_NOISE) } else { noise };
        let mut limits = Limits { hurry: true, noise, seed, ..outer };
        if let Some(nodes) = nodes {
            // What it remembers of earlier moves must not matter.
            self.table = TranspositionTable::default();
            (limits.nodes, limits.threads) = (Some(outer.nodes.map_or(nodes, |most| most.min(nodes))), 1);
        } else {
            limits.time = Some(outer.time.map_or(TOP_LEVEL_TIME, |most| most.min(TOP_LEVEL_TIME)));
            limits.soft_time = outer.soft_time.or(limits.time.map(|time| time / 2));
        }
        self.search_query(query, limits, stop).map(|best| best.point)
    }
}

/// A first stone this near the edge needs no answer: the middle is worth more.
fn is_remote(point: Point, size: u8) -> bool {
    [point.col, point.row].iter().any(|&line| line.min(size - 1 - line) < (size / 4).min(2))
}

/// The centre, or on a board with room to spare, a point next to it.
fn first_move(size: u8, seed: u64) -> Point {
    let near_centre = |dice: u64| size / 2 - 1 + if size < 11 { 1 } else { [0, 1, 1, 2][dice as usize % 4] };
    Point::new(near_centre(seed), near_centre(seed >> 8))
}

/// A player who looks at the lines through each point and reads nothing out.
struct Eye {
    /// In how many positions out of 8 it misses the opponent's threes.
    lapses: u64,
    /// What it thinks of joining 0 to 3 of its own stones in a five's room, and of blocking as many.
    building: [u64; 4],
    blocking: [u64; 4],
    /// Whether it knows that two threats at once win. Even then it sees only half of the opponent's coming.
    sees_forks: bool,
}

const BEGINNER: Eye = Eye { lapses: 4, building: [0, 8, 24, 40], blocking: [0, 4, 8, 16], sees_forks: false };
const IMPROVER: Eye = Eye { lapses: 0, building: [0, 8, 24, 24], blocking: [0, 6, 20, 20], sees_forks: true };

fn by_eye(board: &mut SearchBoard, eye: &Eye, seed: u64) -> Option<Point> {
    let (me, enemy) = (board.to_move(), board.to_move().other());
    let is_alert = seed % 8 >= eye.lapses;
    let only_if = |condition: bool, cells: CellSet| if condition { cells } else { CellSet::default() };
    let forks = |stone| board.cells(stone, Threat::FourThree) | board.cells(stone, Threat::DoubleThree);
    let mut near = CellSet::default();
    board.steps().iter().for_each(|step| near.insert_around(step.cell));
    let by_urgency = [
        board.cells(me, Threat::Five),
        board.cells(enemy, Threat::Five),
        board.cells(me, Threat::OpenFour),
        only_if(is_alert, board.cells(enemy, Threat::OpenFour)),
        only_if(eye.sees_forks, forks(me)),
        only_if(eye.sees_forks && seed >> 8 & 1 == 0, forks(enemy)),
        near & *board.empty(),
        *board.empty(),
    ];
    let appeal = |board: &SearchBoard, cell: Cell| {
        let lines = |stone: Stone, worth: &[u64; 4]| -> u64 {
            let grades = board.shapes(stone, cell).map(|shape| board.facts(stone, shape).grade);
            // A line with more than one way to five is worth more.
            let value = |grade: u8| worth[usize::from(grade / 3).min(3)] * (2 + u64::from(grade % 3));
            grades.into_iter().filter_map(|grade| grade.checked_sub(1)).map(value).sum()
        };
        let touches = |step: &&Step| matches!(cell.gap(step.cell), 1 | 2);
        let company = board.steps().iter().filter(touches).count().min(2) as u64;
        let blocking = if is_alert { lines(enemy, &eye.blocking) } else { 0 };
        lines(me, &eye.building) + blocking + 24 * company + cell.zobrist(seed) % 24
    };
    by_urgency.into_iter().find_map(|cells| {
        let legal: Vec<Cell> = cells.into_iter().filter(|&cell| board.allows(cell)).collect();
        legal.into_iter().max_by_key(|&cell| appeal(board, cell)).map(Cell::point)
    })
}
