//! Our own JSON: a line a game.

mod value;

use super::draft::{Draft, Place};
use super::error::{ReadError, quote};
use super::{Record, words};
use crate::game::Outcome;
use crate::rules::Stone;
use value::{Parser, Value};

/// An object, or a list of them.
pub fn opens(text: &str) -> bool {
    let inside = text.strip_prefix('[').map_or(text, str::trim_start);
    inside.strip_prefix('{').is_some_and(|inside| inside.trim_start().starts_with(['"', '}']))
}

pub fn read(text: &str, first_line: u32) -> Result<Vec<Draft>, ReadError> {
    let (mut drafts, mut parser) = (Vec::new(), Parser::new(text, first_line));
    let mut in_list = parser.take('[');
    loop {
        // Backticks end a code fence, in text that was copied from a chat.
        if parser.take(',') || parser.take('`') {
            continue;
        } else if in_list && parser.take(']') {
            in_list = false;
        } else if !parser.rest.is_empty() {
            let line = parser.line;
            draft(&parser.document()?, line).file(&mut drafts)?;
        } else if in_list {
            return Err(ReadError::cut_short(first_line, "the list of games"));
        } else {
            return Ok(drafts);
        }
    }
}

fn draft(game: &Value, line: u32) -> Draft {
    let mut draft = Draft::default();
    if let Some(size) = game.get("size").text() {
        draft.set_size(size, line);
    }
    draft.set_rule(game.get("rule").text().unwrap_or_default(), line);
    for stone in [Stone::Black, Stone::White] {
        draft.set_name(stone, game.get(stone.name()).text().unwrap_or_default());
    }
    match outcome(game.get("result")) {
        Some(outcome) => draft.claim = Some((outcome, line)),
        None => draft.set_result(game.get("result").text().unwrap_or_default(), line),
    }
    let Value::List(moves) = game.get("moves") else {
        draft.fail(line, r#"this JSON is not a game; it needs "moves", such as ["h8","i9"]"#.into());
        return draft;
    };
    for (number, name) in (1..).zip(moves) {
        let name = name.text().unwrap_or("null");
        let Ok(point) = words::fold(name).parse() else {
            draft.fail(line, format!("move {number}, {}, is not a point; write it like \"h8\"", quote(name)));
            break;
        };
        draft.push(Place::Named(point), None, line);
    }
    draft
}

fn outcome(result: &Value) -> Option<Outcome> {
    let by = words::fold(result.get("by").text()?);
    let winner = match result.get("winner").text() {
        Some(name) => Some(words::colour(&words::fold(name))?.0),
        None => None,
    };
    Outcome::named(winner, &by)
}

impl Record {
    pub fn to_json(&self) -> String {
        let string = |text: Option<&str>| serde_json::Value::from(text).to_string();
        let (size, rule) = (self.position.size(), self.position.rule().name());
        let mut json = format!(r#"{{"size":{size},"rule":"{rule}","moves":["#);
        for (ply, point) in self.position.moves().iter().enumerate() {
            json += &format!(r#"{}"{point}""#, if ply == 0 { "" } else { "," });
        }
        let result = self.outcome.map_or("null".into(), |outcome| {
            format!(
                r#"{{"winner":{},"by":"{}"}}"#,
                string(outcome.winner().map(Stone::name)),
                outcome.cause()
            )
        });
        let (black, white) = (string(self.black.as_deref()), string(self.white.as_deref()));
        json + &format!(r#"],"result":{result},"black":{black},"white":{white}}}"#) + "\n"
    }
}
