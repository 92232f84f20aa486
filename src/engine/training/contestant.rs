//! Whole games from the empty board, between the opponents and stand-ins for people.

use std::fmt;

use fastrand::Rng;

use crate::engine::{Engine, Level, Limits, NEVER_STOP, Query, Strength};
use crate::rules::{DIRECTIONS, Point, Position, Rule, Stone};

/// Master thinks for seconds on every core. Held to this, it can be measured, and alike on any machine.
const MASTER_NODES: u64 = 100_000;
const CARELESS_EVERY: u32 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Contestant {
    /// Lengthens its longest row, and blocks the opponent's only once that has so many stones.
    Scripted {
        blocks_at: usize,
    },
    Level(Level),
    /// The plain search, with so many nodes a move.
    Search(u64),
    /// The same, but for one move in [`CARELESS_EVERY`], when it sees no more than a script that blocks fours.
    Careless(u64),
    Fair(Strength),
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Scripted { blocks_at: 5.. } => "script, never blocks".into(),
            Self::Scripted { blocks_at } => format!("script, blocks a {blocks_at}"),
            Self::Level(level) => format!("level {}", level.number()),
            Self::Search(nodes) => format!("search of {nodes} nodes"),
            Self::Careless(nodes) => format!("careless, {nodes} nodes"),
            Self::Fair(strength) => format!("fair {}", strength.rating()),
        })
    }
}

impl Contestant {
    fn choose(self, position: &Position, rng: &mut Rng) -> Option<Point> {
        let (seed, stop) = (rng.u64(..), &NEVER_STOP);
        let (level, nodes) = match self {
            Self::Scripted { blocks_at } => return scripted(position, blocks_at, rng),
            Self::Fair(strength) => return strength.play(position, seed, None, stop),
            Self::Level(level) => (level, MASTER_NODES),
            Self::Careless(_) if rng.u32(..CARELESS_EVERY) == 0 => return scripted(position, 4, rng),
            Self::Search(nodes) | Self::Careless(nodes) => (Level::ALL[4], nodes),
        };
        Engine::new().play_query(&Query::of(position)?, level, Limits { seed, ..Limits::nodes(nodes) }, stop)
    }
}

/// It shares nothing with the engine: it counts unbroken rows, and sees neither gaps nor closed ends.
fn scripted(position: &Position, blocks_at: usize, rng: &mut Rng) -> Option<Point> {
    let (me, centre) = (position.to_move(), position.size() / 2);
    let mut points: Vec<Point> = position.board().points().filter(|&at| position.check(at).is_ok()).collect();
    rng.shuffle(&mut points);
    points.into_iter().max_by_key(|&point| {
        let (own, theirs) = (longest_row(position, point, me), longest_row(position, point, me.other()));
        let block = if theirs >= blocks_at { 2 * theirs } else { 0 };
        let is_central = point.col.abs_diff(centre).max(point.row.abs_diff(centre)) <= 2;
        (block.max(2 * own + 1), is_central)
    })
}

/// The most stones in a row that a stone on `point` would join.
fn longest_row(position: &Position, point: Point, stone: Stone) -> usize {
    let board = position.board();
    let run = |along, way: i8| {
        let line = (1..5).map_while(|distance| board.step(point, along, way * distance));
        line.take_while(|&next| board.at(next) == Some(stone)).count()
    };
    DIRECTIONS.into_iter().map(|along| run(along, 1) + run(along, -1)).fold(0, usize::max)
}

/// Where games are played.
#[derive(Clone, Copy)]
pub struct Venue {
    pub size: u8,
    pub rule: Rule,
}

impl Venue {
    /// The half points that `one` scores with `stone` against `other`.
    pub(super) fn play(self, one: Contestant, stone: Stone, other: Contestant, rng: &mut Rng) -> u8 {
        let mut position = Position::new(self.size, self.rule);
        while position.finish().is_none() && !position.is_dead() {
            let mover = if position.to_move() == stone { one } else { other };
            let point = mover.choose(&position, rng).expect("an unfinished game has a legal move");
            position.play(point).expect("every contestant's moves are legal");
        }
        position.winner().map_or(1, |winner| 2 * u8::from(winner == stone))
    }
}
