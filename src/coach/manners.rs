//! The computer's decisions that are not moves: draw offers and the Swap2 opening.

use std::sync::atomic::AtomicBool;

use crate::engine::{Engine, Limits, win_chance};
use crate::rules::{Point, Position, Stone};

const JUDGING_NODES: u64 = 50_000;
const OPENING_TRIES: usize = 16;

/// How far the side to move stands from an even game, from -0.5 to 0.5.
fn edge(engine: &mut Engine, position: &Position, nodes: u64, stop: &AtomicBool) -> f32 {
    engine.search(position, Limits::nodes(nodes), stop).map_or(0.0, |best| win_chance(best.score) - 0.5)
}

/// Only late, and only when level.
pub fn accepts_draw(position: &Position, stop: &AtomicBool) -> bool {
    let late = (usize::from(position.size()).pow(2) * 2 / 5).min(60);
    position.moves().len() >= late && edge(&mut Engine::new(), position, JUDGING_NODES, stop).abs() < 0.15
}

pub fn favoured_colour(position: &Position, stop: &AtomicBool) -> Stone {
    let mover = position.to_move();
    if edge(&mut Engine::new(), position, JUDGING_NODES, stop) >= 0.0 { mover } else { mover.other() }
}

/// `count` more stones that leave the opponent as little as possible to choose between.
pub fn even_opening(position: &Position, count: usize, seed: u64, stop: &AtomicBool) -> Vec<Point> {
    let (mut rng, mut engine) = (fastrand::Rng::with_seed(seed), Engine::new());
    let inner = 1..position.size() - 1;
    let mut candidate = || {
        let mut trial = position.clone();
        // Stones near each other make a fight; scattered ones only look even.
        let centre = Point::new(rng.u8(inner.clone()), rng.u8(inner.clone()));
        while trial.moves().len() < position.moves().len() + count {
            let mut near = |line: u8| rng.u8(line.saturating_sub(3)..=line + 3);
            let _ = trial.play(Point::new(near(centre.col), near(centre.row)));
        }
        trial
    };
    let mut unevenness =
        |trial: &Position| (edge(&mut engine, trial, JUDGING_NODES / 10, stop).abs() * 1000.0) as u32;
    let best = (0..OPENING_TRIES).map(|_| candidate()).min_by_key(|trial| unevenness(trial));
    let added = best.iter().flat_map(|trial| &trial.moves()[position.moves().len()..]);
    added.filter_map(|played| played.point()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Rule, points};

    static GO: AtomicBool = AtomicBool::new(false);

    #[test]
    fn a_draw_is_accepted_only_late_and_level() {
        // Pairs of stones, staggered row by row, leave nobody a line.
        let board = Position::new(9, Rule::Freestyle);
        let (black, white): (Vec<Point>, Vec<Point>) =
            board.board().points().partition(|point| (point.col / 2 + point.row) % 2 == 0);
        let moves: Vec<Point> =
            black.into_iter().zip(white).flat_map(|(black, white)| [black, white]).collect();
        let accepts =
            |moves: &[Point]| accepts_draw(&Position::after(9, Rule::Freestyle, moves).unwrap(), &GO);
        assert!(accepts(&moves[..64]));
        assert!(!accepts(&moves[..6]));
        assert!(!accepts(&[&moves[..36], &points("c8 a9 d8 i9 e8 i6")].concat()), "Black is about to win");
    }

    #[test]
    fn the_better_side_is_taken() {
        let favoured =
            |moves| favoured_colour(&Position::after(15, Rule::Freestyle, &points(moves)).unwrap(), &GO);
        assert_eq!((favoured("h8 a1 i8"), favoured("a1 h8 o15")), (Stone::Black, Stone::White));
    }
}
