//! Games and verdicts as JSON, for the mock's `state` and for `gomoku analyse`.

use serde_json::{Value, json};

use super::aim::Aim;
use crate::coach::Analysis;
use crate::game::{Outcome, Session, Sessions};
use crate::players::Profile;
use crate::record::{GameJson, StonesJson};
use crate::rules::Position;
use crate::ui::Layout;

pub fn names(points: &[impl ToString]) -> Value {
    points.iter().map(ToString::to_string).collect()
}

pub(super) fn game_on_screen(
    position: &Position,
    outcome: Option<Outcome>,
    aim: &Aim,
    layout: &Layout,
) -> Value {
    let (mut fields, grid) = (json!(GameJson::new(position, outcome)), layout.grid(position.size()));
    let shown = json!(StonesJson::new(position.board(), position.to_move()));
    fields["stones"] = shown["stones"].clone();
    fields["to_move"] = shown["to_move"].clone();
    fields["board"] = json!({"x": grid.origin.x, "y": grid.origin.y, "pitch": grid.pitch});
    fields["aim"] = json!(aim.point().map(|point| point.to_string()));
    fields
}

pub fn analysis(analysis: &Analysis, game: &Position) -> Value {
    let mistake = analysis.mistake.as_ref().map(|mistake| {
        json!({
            "number": mistake.ply + 1,
            "colour": game.mover(mistake.ply).name(),
            "point": game.moves()[mistake.ply].to_string(),
            "better": mistake.better.map(|point| point.to_string()),
            "line": names(&mistake.line),
            "proved": mistake.proved,
        })
    });
    json!({"advantage": analysis.chances, "losing_move": mistake})
}

/// The guest's name is empty.
pub(super) fn player(player: &Profile) -> Value {
    json!({
        "name": player.name().unwrap_or_default(),
        "rating": player.playing().points(),
        "puzzle_rating": player.puzzle_rating.points(),
        "games": player.playing().count(),
        "stars": player.results().stars(),
    })
}

/// Practice has no score of its own.
pub(super) fn score(sessions: &Sessions) -> Value {
    json!(sessions.real().map(Session::score).unwrap_or_default().0)
}
