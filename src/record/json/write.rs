//! Games as JSON. Members are written in the order in which they are declared.

use serde::Serialize;

use crate::game::Outcome;
use crate::record::Record;
use crate::rules::{Board, Move, Position, Start, Stone};

/// What records, the mock's `state` and `gomoku analyse` all say of a game.
#[derive(Serialize)]
pub struct GameJson {
    size: u8,
    rule: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<StonesJson>,
    moves: Vec<String>,
    result: Option<OutcomeJson>,
}

/// A board, and whose turn it is.
#[derive(Serialize)]
pub struct StonesJson {
    stones: PointsJson,
    to_move: &'static str,
}

#[derive(Serialize)]
struct PointsJson {
    black: Vec<String>,
    white: Vec<String>,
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
    #[serde(flatten)]
    end: StonesJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    forbidden_move: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    opening_turns: Option<String>,
}

impl StonesJson {
    pub fn new(board: &Board, to_move: Stone) -> Self {
        let names = |stone| board.points_of(stone).map(|point| point.to_string()).collect();
        let stones = PointsJson { black: names(Stone::Black), white: names(Stone::White) };
        Self { stones, to_move: to_move.name() }
    }
}

impl GameJson {
    pub fn new(position: &Position, outcome: Option<Outcome>) -> Self {
        let start = Some(position.start()).filter(|start| *start != Start::empty(position.size()));
        Self {
            start: start.map(|start| StonesJson::new(&start.board, start.to_move)),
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
            game: GameJson::new(&self.position, self.header.outcome),
            black: self.spelt_name(Stone::Black),
            white: self.spelt_name(Stone::White),
            end: StonesJson::new(self.position.board(), self.position.to_move()),
            forbidden_move: self.header.forbidden_move().map(|point| point.to_string()),
            opening_turns: self.opening_words(),
        };
        serde_json::to_string(&record).expect("strings and numbers always serialise") + "\n"
    }
}
