//! Games as JSON. Members are written in the order in which they are declared.

use serde::Serialize;

use crate::game::Outcome;
use crate::record::Record;
use crate::rules::{Board, ByStone, Move, Point, Position, Rule, Start, Stone};

/// What records, the mock's `state` and `gomoku analyse` all say of a game.
#[derive(Serialize)]
pub struct GameJson {
    size: u8,
    rule: Rule,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<StonesJson>,
    moves: Vec<String>,
    result: Option<OutcomeJson>,
}

/// A board, and whose turn it is.
#[derive(Serialize)]
pub struct StonesJson {
    stones: ByStone<Vec<Point>>,
    to_move: Stone,
}

#[derive(Serialize)]
struct OutcomeJson {
    winner: Option<Stone>,
    by: &'static str,
}

#[derive(Serialize)]
struct RecordJson {
    #[serde(flatten)]
    game: GameJson,
    #[serde(flatten)]
    names: ByStone<Option<String>>,
    #[serde(flatten)]
    end: StonesJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    forbidden_move: Option<Point>,
    #[serde(skip_serializing_if = "Option::is_none")]
    opening_turns: Option<String>,
}

impl StonesJson {
    pub fn new(board: &Board, to_move: Stone) -> Self {
        Self { stones: ByStone::from_fn(|stone| board.points_of(stone).collect()), to_move }
    }
}

impl GameJson {
    pub fn new(position: &Position, outcome: Option<Outcome>) -> Self {
        let start = Some(position.start()).filter(|start| *start != Start::empty(position.size()));
        Self {
            start: start.map(|start| StonesJson::new(&start.board, start.to_move)),
            size: position.size(),
            rule: position.rule(),
            moves: position.moves().iter().map(Move::to_string).collect(),
            result: outcome.map(|outcome| OutcomeJson { winner: outcome.winner(), by: outcome.cause() }),
        }
    }
}

impl Record {
    pub fn to_json(&self) -> String {
        let record = RecordJson {
            game: GameJson::new(&self.position, self.header.outcome),
            names: ByStone::from_fn(|stone| self.spelt_name(stone)),
            end: StonesJson::new(self.position.board(), self.position.to_move()),
            forbidden_move: self.header.forbidden_move(),
            opening_turns: self.opening_words(),
        };
        serde_json::to_string(&record).expect("strings and numbers always serialise") + "\n"
    }
}
