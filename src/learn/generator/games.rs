//! Games between weak players, in which easy chances stay on the board.

use fastrand::Rng;

use super::most_stones;
use super::shelves::UNCROWDED;
use crate::engine::training::casual_move;
use crate::engine::{Engine, Level, NEVER_STOP};
use crate::learn::clue::partners;
use crate::rules::{Point, Position, Rule};

const OPENING_STONES: usize = 4;

#[derive(Clone, Copy)]
enum Player {
    /// It adds to its own best line and never blocks, as a small child does. So fours come early.
    Eager,
    Casual,
    Computer(Level),
}

impl Player {
    /// `None` once the game is over.
    fn choose(self, game: &Position, rng: &mut Rng) -> Option<Point> {
        match self {
            Self::Eager => eager_move(game, rng).or_else(|| Self::Casual.choose(game, rng)),
            Self::Casual => casual_move(game, rng.u64(..)),
            Self::Computer(level) => Engine::new().play(game, level, rng.u64(..), None, &NEVER_STOP),
        }
    }
}

/// `None` if it has no two stones in a line.
fn eager_move(game: &Position, rng: &mut Rng) -> Option<Point> {
    let joined = |point: &Point| partners(game.board(), *point, game.to_move()).len();
    let mut points: Vec<Point> = game.board().empty_points().collect();
    points.retain(|point| joined(point) > 0 && game.check(*point).is_ok());
    rng.shuffle(&mut points);
    points.into_iter().max_by_key(joined)
}

/// Half of the games stop while the board is uncrowded.
pub fn play(size: u8, rule: Rule, rng: &mut Rng) -> Position {
    use Player::{Casual, Computer, Eager};
    let [novice, pupil, club, ..] = Level::ALL.map(Computer);
    let pairs =
        [[Eager; 2], [Eager, Casual], [Casual; 2], [Casual; 2], [Casual, novice], [novice; 2], [pupil, club]];
    let mut pair = pairs[rng.usize(..pairs.len())];
    rng.shuffle(&mut pair);
    let plies = most_stones(size).filter(|_| rng.bool()).unwrap_or(UNCROWDED) + 1;
    let mut game = opening(size, rule, rng);
    for player in pair.into_iter().cycle().take(plies - OPENING_STONES) {
        let Some(point) = player.choose(&game, rng) else { break };
        game.play(point).expect("the players' moves are legal");
    }
    game
}

/// Random stones near the centre. Left to themselves, the players would begin most games alike.
fn opening(size: u8, rule: Rule, rng: &mut Rng) -> Position {
    let (mut game, lines) = (Position::new(size, rule), size / 2 - 2..=size / 2 + 2);
    while game.moves().len() < OPENING_STONES {
        // A point that is taken is simply drawn again.
        let _ = game.play(Point::new(rng.u8(lines.clone()), rng.u8(lines.clone())));
    }
    game
}
