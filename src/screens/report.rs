//! A game, as fields of the mock's `state`.

use serde_json::{Value, json};

use crate::game::Outcome;
use crate::rules::{Point, Position, Stone};
use crate::ui::Layout;

pub fn names(points: &[Point]) -> Vec<String> {
    points.iter().map(Point::to_string).collect()
}

pub fn game(position: &Position, outcome: Option<Outcome>, layout: &Layout) -> Value {
    let grid = layout.grid(position.size());
    json!({
        "size": position.size(),
        "rule": position.rule().name(),
        "moves": names(position.moves()),
        "to_move": position.to_move().name(),
        "result": outcome.map(|outcome| json!({"winner": outcome.winner.map(Stone::name), "by": outcome.by.name()})),
        "board": {"x": grid.origin.x, "y": grid.origin.y, "pitch": grid.pitch},
    })
}
