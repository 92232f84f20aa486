//! Games as JSON. Members are written in the order in which they are declared.

use serde::Serialize;

use crate::game::Outcome;
use crate::record::Record;
use crate::rules::{Move, Position, Stone};

/// What records, the mock's `state` and `gomoku analyse` all say of a game.
#[derive(Serialize)]
pub struct GameJson {
    size: u8,
    rule: &'static str,
    moves: Vec<String>,
    result: Option<OutcomeJson>,
}

#[derive(Serialize)]
struct OutcomeJson {
    winner: Option<&'static str>,
    by: &'static str,
}

#[derive(Serialize)]
struct RecordJson {
    #[serde(flatten)]
    game: GameJson,
    black: Option<String>,
    white: Option<String>,
}

impl GameJson {
    pub fn new(position: &Position, outcome: Option<Outcome>) -> Self {
        Self {
            size: position.size(),
            rule: position.rule().name(),
            moves: position.moves().iter().map(Move::to_string).collect(),
            result: outcome.map(|outcome| OutcomeJson {
                winner: outcome.winner().map(Stone::name),
                by: outcome.cause(),
            }),
        }
    }
}

impl Record {
    pub fn to_json(&self) -> String {
        let record = RecordJson {
            game: GameJson::new(&self.position, self.outcome),
            black: self.spelt_name(Stone::Black),
            white: self.spelt_name(Stone::White),
        };
        serde_json::to_string(&record).expect("strings and numbers always serialise") + "\n"
    }
}
