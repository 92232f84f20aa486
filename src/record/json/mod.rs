//! Our own JSON: a line a game.

mod write;

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::{Deserializer, Value};

use super::draft::Draft;
use super::error::{Fault, ReadError, cut_short, quote};
use super::fields::Field;
use super::format::NextGame;
use super::source::TextSource;
use super::words;
use crate::game::Outcome;
use crate::rules::{ByStone, Move, Stone};
pub use write::{GameJson, StonesJson};

/// An object, or a list of them.
pub fn opens(text: &str) -> bool {
    let inside = text.strip_prefix('[').map_or(text, str::trim_start);
    inside.strip_prefix('{').is_some_and(|inside| inside.trim_start().starts_with(['"', '}']))
}

/// A value takes many times the memory of its text.
const MOST_BYTES: usize = 1 << 20;

#[derive(Default)]
pub struct JsonParser {
    has_begun: bool,
    /// The line of a `[` around the games that is still open.
    list_line: Option<u32>,
    /// In that list, a game was read last.
    awaits_comma: bool,
}

impl JsonParser {
    pub fn next_game(&mut self, source: &mut TextSource<'_>) -> NextGame {
        if !std::mem::replace(&mut self.has_begun, true) && source.rest().starts_with('[') {
            self.list_line = Some(source.line());
            source.advance(1);
        }
        while let Some(first) = source.peek()?.chars().next() {
            match first {
                // Backticks end a code fence, in text that was copied from a chat.
                _ if first.is_whitespace() || first == '`' && self.list_line.is_none() => {}
                ',' if self.awaits_comma => self.awaits_comma = false,
                ']' if self.awaits_comma => (self.awaits_comma, self.list_line) = (false, None),
                _ if std::mem::take(&mut self.awaits_comma) => {
                    let error = broken(source.line(), source.rest(), "expected `,` or `]`");
                    return Ok(Some(Draft::refused(error)));
                }
                _ => return self.game(source).map(Some),
            }
            source.advance(first.len_utf8());
        }
        self.list_line.map_or(Ok(None), |line| Err(cut_short(line, "the list of games")))
    }

    fn game(&mut self, source: &mut TextSource<'_>) -> Result<Draft, ReadError> {
        let line = source.line();
        let error = loop {
            let text = source.rest().as_bytes();
            let mut values = Deserializer::from_slice(text.get(..MOST_BYTES).unwrap_or(text)).into_iter();
            match values.next().expect("the text does not start with a space") {
                Ok(game) => {
                    source.advance(values.byte_offset());
                    self.awaits_comma = self.list_line.is_some();
                    return Ok(draft(&game, line));
                }
                Err(error) if !error.is_eof() => break located(&error, source.rest(), line),
                Err(_) if text.len() > MOST_BYTES => {
                    let cause = "a game's JSON is past the limit of 1 MiB; remove its extra fields";
                    break Fault::TooLarge.at(line, cause);
                }
                Err(_) if source.widen()? => {}
                Err(_) => break cut_short(line, "the game's JSON"),
            }
        };
        // Its brackets cannot be trusted, so the next game is the next line that starts like one.
        while source.next_line()?.is_some()
            && !source.peek()?.trim_start_matches([' ', '\t']).starts_with('{')
        {}
        self.list_line = self.list_line.filter(|_| !source.rest().is_empty());
        Ok(Draft::refused(error))
    }
}

/// serde_json counts from the start of `json`, which is on `first_line` of the file.
fn located(error: &serde_json::Error, json: &str, first_line: u32) -> ReadError {
    let complaint = error.to_string();
    let (cause, _) = complaint.split_once(" at line").unwrap_or_default();
    // Column 0 is the line break that came before.
    let lines_before = error.line().saturating_sub(if error.column() == 0 { 2 } else { 1 });
    let line = json.lines().nth(lines_before).unwrap_or_default();
    let found = line.get(error.column().saturating_sub(1)..).unwrap_or(line);
    broken(first_line + lines_before as u32, found, cause)
}

fn broken(line: u32, found: &str, cause: &str) -> ReadError {
    let found = quote(&found.chars().take_while(|&letter| letter != '\n').take(40).collect::<String>());
    Fault::Damaged.at(line, format!("the JSON is broken at {found}: {cause}; correct it"))
}

/// A string without its quotes, nothing for null, or any other value as JSON spells it.
fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        other => other.to_string(),
    }
}

fn draft(game: &Value, line: u32) -> Draft {
    let mut draft = Draft::default();
    for (name, value) in game.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null()) {
        match (name.as_str(), Stone::named(name)) {
            (_, Some(stone)) if !value.is_array() => draft.set(Field::Name(stone), &text(value), line),
            ("size", _) => draft.set_size(&text(value), line),
            ("rule", _) => draft.set_rule(&text(value), line),
            ("title", _) => draft.set(Field::Title, &text(value), line),
            ("opening_turns", _) => draft.set(Field::Opening, &text(value), line),
            ("result" | "start" | "moves" | "stones" | "to_move" | "forbidden_move", _) => {}
            _ => draft.keep("XJ", &format!("{name}: {value}")),
        }
    }
    match outcome(&game["result"]) {
        Some(outcome) => draft.claim = Some((outcome, line)),
        None => draft.set_result(&text(&game["result"]), line),
    }
    // A puzzle has stones and no moves. Beside moves, `stones` only repeats where they lead.
    let has_no_moves = game["moves"].is_null() || game["moves"].as_array().is_some_and(Vec::is_empty);
    if has_no_moves && game["start"].is_null() && game["stones"].is_object() {
        read_start(game, &mut draft, line);
        return draft;
    } else if !game["start"].is_null() {
        read_start(&game["start"], &mut draft, line);
    }
    let Value::Array(moves) = &game["moves"] else {
        draft.fail(line, r#"this JSON is not a game; it needs "moves", such as ["h8","i9"]"#);
        return draft;
    };
    for (number, name) in (1..).zip(moves.iter().chain(game.get("forbidden_move")).map(text)) {
        let Ok(played) = words::fold(&name).parse::<Move>() else {
            draft
                .fail(line, format!("move {number}, {}, is not a point; write it like \"h8\"", quote(&name)));
            break;
        };
        draft.push(played, None, line);
    }
    let stones = |of: &Value| Stone::BOTH.map(|stone| points(&of["stones"][stone.name()])).concat();
    let played = BTreeSet::from_iter([stones(&game["start"]), points(&game["moves"])].concat());
    if !stones(game).iter().all(|point| played.contains(point)) {
        let cause = r#""stones" has a point that no move plays, and is ignored; put setup stones in "start""#;
        draft.warn(line, cause);
    }
    draft
}

fn points(list: &Value) -> Vec<String> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str).map(words::fold).collect()
}

fn read_start(start: &Value, draft: &mut Draft, line: u32) {
    let Ok(stones) = ByStone::<Option<Vec<Value>>>::deserialize(&start["stones"]) else {
        return draft.fail(line, r#"the start needs "stones", such as {"black":["h8"],"white":[]}"#);
    };
    for stone in Stone::BOTH {
        stones[stone].iter().flatten().for_each(|name| draft.put_named(&text(name), stone, line));
    }
    if !start["to_move"].is_null() {
        draft.set(Field::ToMove, &text(&start["to_move"]), line);
    }
}

fn outcome(result: &Value) -> Option<Outcome> {
    let winner = if result["winner"].is_null() { None } else { Some(words::side(&text(&result["winner"]))?) };
    Outcome::named(winner, &words::fold(result["by"].as_str()?))
}
