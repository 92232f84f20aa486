//! Plays an engine's seat: it answers what a table asks.

use std::sync::atomic::AtomicBool;

use super::opening_turns;
use crate::engine::{Engine, Limits, Strength, win_chance};
use crate::game::{Answer, Command, Decision, Request, Skill, Turn};
use crate::rules::Position;

const JUDGING_NODES: u64 = 50_000;

/// `fair` is how well the fair opponent plays against the person opposite.
pub fn answer(request: &Request, fair: Strength, engine: &mut Engine, stop: &AtomicBool) -> Answer {
    let (position, seed, time_cap) = (request.game.position(), request.seed, request.time_cap);
    match request.decision {
        Decision::Move => {
            let point = match request.skill {
                Skill::Fixed(level) => engine.play(position, level, seed, time_cap, stop),
                Skill::Auto => fair.play(position, seed, time_cap, stop),
            };
            request.answer(point.map(Turn::Place).map(Command::Play))
        }
        Decision::OpeningTurns => {
            request.answer(opening_turns(&request.game, seed, time_cap, stop).into_iter().map(Command::Play))
        }
        Decision::Draw if accepts_draw(position, stop) => request.answer([Command::Accept]),
        Decision::Draw => request.answer([Command::Decline]),
    }
}

/// Only late, and only when level.
fn accepts_draw(position: &Position, stop: &AtomicBool) -> bool {
    let late = (usize::from(position.size()).pow(2) * 2 / 5).min(60);
    let is_level = || {
        let best = Engine::new().search(position, Limits::nodes(JUDGING_NODES), stop);
        best.is_none_or(|best| (win_chance(best.score) - 0.5).abs() < 0.15)
    };
    position.moves().len() >= late && is_level()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Point, Rule, points};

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
}
