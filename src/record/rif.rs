//! The XML of renju.net's database: `<game>` elements, alone or with its tables of rules and players.

use std::collections::HashMap;

use super::draft::Draft;
use super::error::{ReadError, newlines};
use super::text;
use super::words::{self, RuleName};
use crate::rules::{Rule, Stone};

pub fn opens(text: &str) -> bool {
    let start = text.get(..5).unwrap_or_default().to_ascii_lowercase();
    words::is_any(&start, "<?xml|<!doc|<html|<data|<game|<move|<rule|<play")
}

pub fn read(text: &str, first_line: u32) -> Result<Vec<Draft>, ReadError> {
    let mut database = Database::default();
    let (mut rest, mut line) = (text, first_line);
    while let Some((before, inside)) = rest.split_once('<') {
        database.text(before, line)?;
        line += newlines(before);
        let close = if inside.starts_with("!--") { "-->" } else { ">" };
        let (tag, after) = inside.split_once(close).ok_or_else(|| cut_short(line))?;
        database.tag(tag, line)?;
        (rest, line) = (after, line + newlines(tag));
    }
    if database.game.is_some() {
        Err(cut_short(line))
    } else if database.drafts.is_empty() {
        Err(ReadError::at(first_line, "this markup has no <game> with a <move> list; export the game as SGF"))
    } else {
        Ok(database.drafts)
    }
}

fn cut_short(line: u32) -> ReadError {
    ReadError::cut_short(line, "an element")
}

/// Names by their ids.
#[derive(Default)]
struct Table(HashMap<String, String>);

impl Table {
    fn add(&mut self, tag: &str, name: &str) {
        self.0.insert(attribute(tag, "id"), words::name(name).unwrap_or_default());
    }

    fn get(&self, tag: &str, key: &str) -> Option<&str> {
        self.0.get(&attribute(tag, key)).map(String::as_str)
    }
}

#[derive(Default)]
struct Database {
    rules: Table,
    players: Table,
    drafts: Vec<Draft>,
    game: Option<Draft>,
    /// The open game is a `<move>` list with no `<game>` around it.
    bare: bool,
    has_list: bool,
    in_list: bool,
}

impl Database {
    fn text(&mut self, text: &str, line: u32) -> Result<(), ReadError> {
        match &mut self.game {
            Some(game) if self.in_list => text::read_moves(&unescape(text), line, game),
            _ => Ok(()),
        }
    }

    fn tag(&mut self, tag: &str, line: u32) -> Result<(), ReadError> {
        let name = tag.trim_end_matches('/').split_whitespace().next().unwrap_or_default();
        match name.to_ascii_lowercase().as_str() {
            "rule" => self.rules.add(tag, &attribute(tag, "name")),
            "player" => self.players.add(tag, &(attribute(tag, "name") + " " + &attribute(tag, "surname"))),
            "game" if self.game.is_some() => return Err(cut_short(line)),
            "game" if !tag.ends_with('/') => self.open(tag, line, false),
            "move" | "moves" => {
                if self.game.is_none() {
                    self.open("", line, true);
                }
                (self.has_list, self.in_list) = (true, !tag.ends_with('/'));
            }
            "/move" | "/moves" if !self.bare => self.in_list = false,
            "/move" | "/moves" | "/game" => {
                self.in_list = false;
                if let Some(mut game) = self.game.take() {
                    if !self.has_list {
                        game.fail(line, "the game has no <move> list; export it again".into());
                    }
                    game.file(&mut self.drafts)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, tag: &str, line: u32, bare: bool) {
        let mut game = Draft::default();
        game.likely_rule = Some(Rule::Renju);
        // The site also keeps Gomoku tournaments, which are played for exactly five.
        game.rule = self.rules.get(tag, "rule").map(|name| match words::rule(name) {
            _ if words::fold(name).contains("gomoku") => Rule::Standard,
            RuleName::Ours(rule) => rule,
            _ => Rule::Renju,
        });
        for stone in [Stone::Black, Stone::White] {
            game.set_name(stone, self.players.get(tag, stone.name()).unwrap_or_default());
        }
        // Black's points.
        match attribute(tag, "bresult").as_str() {
            "1" => game.set_result("1-0", line),
            "0" => game.set_result("0-1", line),
            other => game.set_result(other, line),
        }
        (self.game, self.bare, self.has_list) = (Some(game), bare, false);
    }
}

/// Empty if the tag has none.
fn attribute(tag: &str, key: &str) -> String {
    let mut rest = tag;
    while let Some((before, after)) = rest.split_once('=') {
        let after = after.trim_start();
        let Some(mark) = after.chars().next().filter(|mark| matches!(mark, '"' | '\'')) else { break };
        let Some((value, after)) = after[1..].split_once(mark) else { break };
        if before.split_whitespace().last().is_some_and(|name| name.eq_ignore_ascii_case(key)) {
            return unescape(value.trim());
        }
        rest = after;
    }
    String::new()
}

fn unescape(text: &str) -> String {
    let mut pieces = text.split('&');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let known = piece.split_once(';').and_then(|(name, rest)| Some((entity(name)?, rest)));
        let (letter, rest) = known.unwrap_or(('&', piece));
        plain.push(letter);
        plain += rest;
    }
    plain
}

fn entity(name: &str) -> Option<char> {
    match name {
        "amp" => Some('&'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        "quot" => Some('"'),
        "apos" => Some('\''),
        "nbsp" => Some(' '),
        _ => {
            let number = name.strip_prefix('#')?;
            let (digits, radix) = number.strip_prefix('x').map_or((number, 10), |hex| (hex, 16));
            let add = |code: u32, digit: char| code.checked_mul(radix)?.checked_add(digit.to_digit(radix)?);
            char::from_u32(digits.chars().try_fold(0, add)?)
        }
    }
}
