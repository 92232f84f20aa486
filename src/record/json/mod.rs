//! Our own JSON: a line a game.

mod strict;
mod write;

use std::collections::BTreeSet;

use serde_json::Value;

use super::draft::{Draft, Place};
use super::error::{ReadError, quote};
use super::source::Source;
use super::{format, words};
use crate::game::Outcome;
use crate::rules::{Move, Stone};
pub use write::{GameJson, StonesJson};

/// An object, or a list of them.
pub fn opens(text: &str) -> bool {
    let inside = text.strip_prefix('[').map_or(text, str::trim_start);
    inside.strip_prefix('{').is_some_and(|inside| inside.trim_start().starts_with(['"', '}']))
}

#[derive(Default)]
pub struct JsonParser {
    has_begun: bool,
    /// The line of a `[` around the games that is still open.
    list_line: Option<u32>,
}

impl format::Parser for JsonParser {
    fn next_game(&mut self, source: &mut Source<'_>) -> Result<Option<Draft>, ReadError> {
        if !std::mem::replace(&mut self.has_begun, true) && source.rest().starts_with('[') {
            self.list_line = Some(source.line());
            source.advance(1);
        }
        while let Some(first) = source.peek()?.chars().next() {
            // Backticks end a code fence, in text that was copied from a chat.
            let is_gap = first.is_whitespace() || matches!(first, ',' | '`');
            if is_gap || first == ']' && self.list_line.take().is_some() {
                source.advance(first.len_utf8());
            } else {
                return self.game(source).map(Some);
            }
        }
        self.list_line.map_or(Ok(None), |line| Err(ReadError::cut_short(line, "the list of games")))
    }
}

impl JsonParser {
    fn game(&mut self, source: &mut Source<'_>) -> Result<Draft, ReadError> {
        let line = source.line();
        let value = loop {
            let value = strict::first_value(source.rest(), line).map(|(json, after)| (json, after.len()));
            if !matches!(value, Ok((_, 0))) || !source.widen()? {
                break value;
            }
        };
        let parsed = value.and_then(|(json, left)| match serde_json::from_str(&json) {
            Ok(game) => Ok((draft(&game, line), left)),
            Err(error) => Err(broken(&json, line, &error)),
        });
        match parsed {
            Ok((draft, left)) => {
                source.advance(source.rest().len() - left);
                Ok(draft)
            }
            Err(error) => {
                // Its brackets cannot be trusted, so the next game is the next line that starts like one.
                while source.next_line()?.is_some()
                    && !source.peek()?.trim_start_matches([' ', '\t']).starts_with('{')
                {}
                self.list_line = self.list_line.filter(|_| !source.rest().is_empty());
                Ok(Draft::refused(error))
            }
        }
    }
}

/// serde_json's complaint about `json`, which starts on `first_line`, with its cure.
fn broken(json: &str, first_line: u32, error: &serde_json::Error) -> ReadError {
    let complaint = error.to_string();
    let (cause, _) = complaint.split_once(" at line").unwrap_or_default();
    let due = match cause.strip_prefix("expected ") {
        Some("value") => "a value",
        Some(marks) => marks,
        None if cause.contains("escape") => "a string with valid escapes",
        None if cause.contains("parsing a string") => "a string that ends on its line",
        None if cause.contains("trailing comma") => "a value",
        None if error.is_eof() => "the rest of the game",
        None => "a name in quotes",
    };
    // Column 0 is the line break that came before.
    let lines_before =
        error.line().saturating_sub(if error.column() == 0 && !error.is_eof() { 2 } else { 1 });
    let line = json.lines().nth(lines_before).unwrap_or_default();
    let found = match line.get(error.column().saturating_sub(1)..) {
        _ if error.is_eof() => "its end".into(),
        from_fault => quote(from_fault.unwrap_or(line)),
    };
    let cause = format!("the JSON is broken at {found}; it needs {due} there");
    ReadError::at(first_line + lines_before as u32, cause)
}

/// What a list or an object gives is only good for a message.
fn text(value: &Value) -> Option<&str> {
    match value {
        Value::Array(_) => Some("[…]"),
        Value::Object(_) => Some("{…}"),
        _ => value.as_str(),
    }
}

fn draft(game: &Value, line: u32) -> Draft {
    let mut draft = Draft::default();
    if let Some(size) = text(&game["size"]) {
        draft.set_size(size, line);
    }
    draft.set_rule(text(&game["rule"]).unwrap_or_default(), line);
    for stone in [Stone::Black, Stone::White] {
        draft.set_name(stone, game[stone.name()].as_str().unwrap_or_default());
    }
    match outcome(&game["result"]) {
        Some(outcome) => draft.claim = Some((outcome, line)),
        None => draft.set_result(text(&game["result"]).unwrap_or_default(), line),
    }
    draft.opening = text(&game["opening_turns"]).map(|words| (words.into(), line));
    // A puzzle has stones and no moves. Beside moves, `stones` only repeats where they lead.
    let has_no_moves = game["moves"].is_null() || game["moves"].as_array().is_some_and(Vec::is_empty);
    if has_no_moves && game["start"].is_null() && game["stones"].is_object() {
        read_start(game, &mut draft, line);
        return draft;
    } else if !game["start"].is_null() {
        read_start(&game["start"], &mut draft, line);
    }
    let Value::Array(moves) = &game["moves"] else {
        draft.fail(line, r#"this JSON is not a game; it needs "moves", such as ["h8","i9"]"#.into());
        return draft;
    };
    for (number, name) in (1..).zip(moves.iter().chain(game.get("forbidden_move"))) {
        let name = text(name).unwrap_or("null");
        let Ok(played) = words::fold(name).parse::<Move>() else {
            draft.fail(line, format!("move {number}, {}, is not a point; write it like \"h8\"", quote(name)));
            break;
        };
        draft.push(played.point().map_or(Place::Pass, Place::Named), None, line);
    }
    if has_unplayed_stone(game) {
        draft.warn(
            line,
            r#""stones" has a point that no move plays, and is ignored; put setup stones in "start""#.into(),
        );
    }
    draft
}

fn has_unplayed_stone(game: &Value) -> bool {
    let points = |list: &Value| -> Vec<String> {
        list.as_array().into_iter().flatten().filter_map(Value::as_str).map(words::fold).collect()
    };
    let stones = |of: &Value| Stone::BOTH.map(|stone| points(&of["stones"][stone.name()])).concat();
    let played: BTreeSet<String> = stones(&game["start"]).into_iter().chain(points(&game["moves"])).collect();
    stones(game).iter().any(|point| !played.contains(point))
}

fn read_start(start: &Value, draft: &mut Draft, line: u32) {
    let stones = &start["stones"];
    let is_list = |stone: &Stone| stones[stone.name()].is_array() || stones[stone.name()].is_null();
    if !stones.is_object() || !Stone::BOTH.iter().all(is_list) {
        let example = r#"{"black":["h8"],"white":[]}"#;
        return draft.fail(line, format!("the start needs \"stones\", such as {example}"));
    }
    for stone in Stone::BOTH {
        for name in stones[stone.name()].as_array().into_iter().flatten() {
            draft.put_named(text(name).unwrap_or("null"), stone, line);
        }
    }
    if let Some(side) = text(&start["to_move"]) {
        draft.set_turn(side, line);
    }
}

fn outcome(result: &Value) -> Option<Outcome> {
    let by = words::fold(text(&result["by"])?);
    let winner = match text(&result["winner"]) {
        Some(name) => Some(words::colour(&words::fold(name))?.0),
        None => None,
    };
    Outcome::named(winner, &by)
}
