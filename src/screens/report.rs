//! Games and verdicts as JSON, for the mock's `state` and for `gomoku analyse`.

use serde_json::{Value, json};

use crate::club::Profile;
use crate::game::{Session, Sessions, Turn};
use crate::learn::coach::{Analysis, GameVerdict, Note};
use crate::rules::Point;

pub fn names(points: &[impl ToString]) -> Value {
    points.iter().map(ToString::to_string).collect()
}

/// An offer is named by its point.
fn turn(turn: Turn) -> String {
    turn.point().map_or(turn.to_string(), |point| point.to_string())
}

/// What a note and the losing move have in common.
fn decision(note: &Note, line: &[Point], is_proved: bool) -> Value {
    json!({
        "number": note.ply + 1,
        "subject": <&str>::from(note.subject),
        "colour": note.by.name(),
        "point": turn(note.played),
        "better": turn(note.better),
        "line": names(line),
        "proved": is_proved,
    })
}

pub fn analysis(analysis: &Analysis) -> Value {
    let lost = analysis.verdict.as_ref().and_then(GameVerdict::losing_move);
    let losing_move = lost.map(|lost| decision(&lost.note, &lost.line, lost.is_proved()));
    let note = |note: &Note| {
        let mut fields = decision(note, &note.line, note.is_proved());
        fields["kind"] = json!(note.kind.name());
        fields["refutation"] = json!(note.refutation.as_deref().map(names));
        fields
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
