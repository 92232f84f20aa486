//! Our own JSON: a line a game.

use serde_json::{Deserializer, Value, json};

use super::draft::{Draft, Place};
use super::error::{ReadError, newlines, quote};
use super::{Record, words};
use crate::game::{Ending, Outcome};
use crate::rules::{Point, Stone};

/// A parsed value takes a hundred times the memory of its text, at worst.
const LONGEST_GAME: usize = 256 << 10;

/// An object, or a list of them.
pub fn opens(text: &str) -> bool {
    let inside = text.strip_prefix('[').map_or(text, str::trim_start);
    inside.strip_prefix('{').is_some_and(|inside| inside.trim_start().starts_with(['"', '}']))
}

pub fn read(text: &str, first_line: u32) -> Result<Vec<Draft>, ReadError> {
    let (mut drafts, mut rest, mut line) = (Vec::new(), text, first_line);
    let mut in_list = false;
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        match first {
            '[' | ']' if in_list == (first == ']') => in_list = !in_list,
            // Backticks end a code fence, in text that was copied from a chat.
            _ if first.is_whitespace() || matches!(first, ',' | '`') => {}
            _ => {
                let game;
                (game, length) = value(rest, line)?;
                draft(&game, line).file(&mut drafts)?;
            }
        }
        line += newlines(&rest[..length]);
        rest = &rest[length..];
    }
    if in_list {
        return Err(ReadError::cut_short(line, "the list of games"));
    }
    Ok(drafts)
}

/// The value that `text` starts with, and its length.
fn value(text: &str, line: u32) -> Result<(Value, usize), ReadError> {
    let window = &text.as_bytes()[..text.len().min(LONGEST_GAME)];
    let mut values = Deserializer::from_slice(window).into_iter();
    match values.next().unwrap_or(Ok(Value::Null)) {
        Ok(value) => Ok((value, values.byte_offset())),
        Err(error) if error.is_eof() && window.len() < text.len() => Err(ReadError::at(
            line,
            "a game's JSON is longer than the limit of 256 KiB; remove its extra fields",
        )),
        Err(error) => {
            let why = error.to_string();
            let why = why.split(" at line").next().unwrap_or_default();
            let line = line + error.line().saturating_sub(1) as u32;
            Err(ReadError::at(line, format!("the JSON is broken ({why}); correct it")))
        }
    }
}

fn draft(game: &Value, line: u32) -> Draft {
    let mut draft = Draft::default();
    let field = |name| Some(&game[name]).filter(|value| !value.is_null()).map(text_of);
    field("size").inspect(|size| draft.set_size(size, line));
    field("rule").inspect(|rule| draft.set_rule(rule, line));
    for stone in [Stone::Black, Stone::White] {
        field(stone.name()).inspect(|name| draft.set_name(stone, name));
    }
    match (&game["result"], outcome(&game["result"])) {
        (Value::Null, _) => {}
        (_, Some(outcome)) => draft.claim = Some((outcome, line)),
        (other, None) => draft.set_result(&text_of(other), line),
    }
    let Some(moves) = game["moves"].as_array() else {
        draft.fail(line, r#"this JSON is not a game; it needs "moves", such as ["h8","i9"]"#.into());
        return draft;
    };
    for (number, name) in (1..).zip(moves.iter().map(text_of)) {
        let Ok(point) = words::fold(&name).parse() else {
            draft
                .fail(line, format!("move {number}, {}, is not a point; write it like \"h8\"", quote(&name)));
            break;
        };
        draft.push(Place::Named(point), None, line);
    }
    draft
}

fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

fn outcome(result: &Value) -> Option<Outcome> {
    let by = words::fold(result["by"].as_str()?);
    let (winner, endings) = match result["winner"].as_str() {
        Some(name) => {
            let (stone, _) = words::colour(&words::fold(name))?;
            (Some(stone), [Ending::Five, Ending::Surrender, Ending::Time])
        }
        None => (None, [Ending::FullBoard, Ending::NoLegalPoint, Ending::Agreement]),
    };
    endings.into_iter().find(|ending| ending.name() == by).map(|by| Outcome { winner, by })
}

impl Record {
    pub fn to_json(&self) -> String {
        let result = |Outcome { winner, by }| json!({"winner": winner.map(Stone::name), "by": by.name()});
        let game = json!({
            "size": self.position.size(),
            "rule": self.position.rule().name(),
            "moves": self.position.moves().iter().map(Point::to_string).collect::<Vec<_>>(),
            "result": self.outcome.map(result),
            "black": self.black.as_deref(),
            "white": self.white.as_deref(),
        });
        format!("{game}\n")
    }
}
