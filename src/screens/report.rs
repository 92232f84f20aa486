//! Games and verdicts as JSON, for the mock's `state` and for `gomoku analyse`.

use serde_json::{Value, json};

use crate::club::Profile;
use crate::game::{Session, Sessions};
use crate::learn::coach::{Analysis, GameVerdict, Note};
use crate::rules::Position;

pub fn names(points: &[impl ToString]) -> Value {
    points.iter().map(ToString::to_string).collect()
}

pub fn analysis(analysis: &Analysis, game: &Position) -> Value {
    let losing_move = analysis.verdict.as_ref().and_then(GameVerdict::losing_move).map(|lost| {
        json!({
            "number": lost.ply + 1,
            "colour": game.mover(lost.ply).name(),
            "point": game.moves()[lost.ply].to_string(),
            "better": lost.better.to_string(),
            "line": names(&lost.line),
            "proved": lost.proved,
        })
    });
    let note = |note: &Note| {
        json!({
            "number": note.ply + 1,
            "colour": game.mover(note.ply).name(),
            "point": game.moves()[note.ply].to_string(),
            "kind": note.kind.name(),
            "better": note.better().to_string(),
            "line": names(&note.line),
            "refutation": note.refutation.as_deref().map(names),
            "proved": note.is_proved(),
        })
    };
    let notes: Value = analysis.notes.iter().map(note).collect();
    json!({"advantage": analysis.chances, "losing_move": losing_move, "notes": notes})
}

/// The guest's name is empty.
pub(super) fn player(player: &Profile) -> Value {
    json!({
        "name": player.name().unwrap_or_default(),
        "rating": player.playing().points(),
        "puzzle_rating": player.puzzle_rating().points(),
        "games": player.playing().count(),
        "stars": player.results().stars(),
    })
}

/// Practice has no score of its own.
pub(super) fn score(sessions: &Sessions) -> Value {
    json!(sessions.linked().or(sessions.real()).map(Session::score).unwrap_or_default().0)
}
