//! Our turns in a Swap2 opening, and how the two dialects put them.

use std::sync::atomic::AtomicBool;

use super::ProtocolResult;
use super::stones::Stones;
use crate::game::{Choice, Game, OpeningRule, Player, Turn};
use crate::learn::coach;
use crate::rules::{Point, Position, Stone};

pub enum Swap2Decision {
    Place(Vec<Point>),
    Take(Stone),
}

pub fn decide(position: &Position, seed: u64, stop: &AtomicBool) -> ProtocolResult<Swap2Decision> {
    let mut given: Vec<Turn> = position.played_points().map(Turn::Place).collect();
    match given.len() {
        0 | 3 => {}
        5 => given.insert(3, Turn::Choose(Choice::PlaceTwo)),
        _ => return Err("Swap2 has no turn with this many stones; send none, three or five"),
    }
    let mut game = Game::new(position.first(0), Player::One, OpeningRule::Swap2);
    let mut points = Vec::new();
    let play = |game: &mut Game, turns: Vec<Turn>| {
        turns
            .into_iter()
            .try_for_each(|turn| game.play(turn))
            .map_err(|_| "these stones are no Swap2 opening")
    };
    play(&mut game, given)?;
    let us = game.actor();
    while game.actor() == us {
        let turns = coach::opening_turns(&game, seed, None, stop);
        if let [Turn::Choose(Choice::Take(stone))] = turns[..] {
            return Ok(Swap2Decision::Take(stone));
        }
        points.extend(turns.iter().filter_map(|turn| turn.as_move()?.point()));
        play(&mut game, turns)?;
    }
    Ok(Swap2Decision::Place(points))
}

impl Swap2Decision {
    /// The stones afterwards, whoever the manager said that they belonged to. Unless we have taken White
    /// we are Black, since a `TURN` that follows can only be White's.
    pub fn applied_to(&self, mut game: Position) -> ProtocolResult<Stones> {
        match self {
            Self::Take(colour) => Ok(Stones::of(&game, *colour)),
            Self::Place(points) => {
                for &point in points {
                    game.play(point).or(Err("no opening was found; ask again"))?;
                }
                Ok(Stones::of(&game, Stone::Black))
            }
        }
    }

    /// Yixin-Board asks for White's move apart, so taking White is an answer in itself.
    pub fn for_yixin(&self, stones: &Stones, given: usize) -> String {
        match self {
            Self::Place(points) => {
                let line = |(&point, number): (&Point, usize)| {
                    let (x, y) = stones.xy(point);
                    format!("MESSAGE SWAP2 MOVE{number} {x} {y}")
                };
                points.iter().zip(given + 1..).map(line).collect::<Vec<_>>().join("\n")
            }
            Self::Take(colour) => {
                let round = if given == 3 { 1 } else { 2 };
                format!("MESSAGE SWAP2 SWAP{round} {}", if *colour == Stone::Black { "YES" } else { "NO" })
            }
        }
    }
}
