//! Our turns in a Swap2 opening, and how the two dialects put them.

use std::sync::atomic::AtomicBool;

use super::Answer;
use super::stones::Stones;
use crate::coach;
use crate::rules::{Point, Position, Stone};

pub enum Decision {
    Place(Vec<Point>),
    Take(Stone),
}

pub fn decide(game: &Position, seed: u64, stop: &AtomicBool) -> Answer<Decision> {
    match game.moves().len() {
        0 => Ok(Decision::Place(coach::even_opening(game, 3, seed, stop))),
        3 | 5 => Ok(Decision::Take(coach::favoured_colour(game, stop))),
        _ => Err("Swap2 has no turn with this many stones; send none, three or five"),
    }
}

impl Decision {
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
