//! The XML of renju.net's database: `<game>` elements, alone or with its tables of rules and players.

use std::collections::HashMap;

use super::draft::Draft;
use super::error::{Fault, ReadError};
use super::source::Source;
use super::words::{self, RuleName};
use super::xml::{self, Piece, Tag};
use super::{format, text};
use crate::game::Name;
use crate::rules::{Rule, Stone};

/// The only thing that is kept from game to game. renju.net has some thousands of players.
const MOST_NAMES: usize = 200_000;

pub fn opens(text: &str) -> bool {
    let start = text.get(..5).unwrap_or_default().to_ascii_lowercase();
    words::is_any(&start, "<?xml|<!doc|<html|<data|<game|<move|<rule|<play")
}

#[derive(Default)]
pub struct RifParser {
    database: Database,
    has_game: bool,
    has_ended: bool,
}

impl format::Parser for RifParser {
    fn next_game(&mut self, source: &mut Source<'_>) -> Result<Option<Draft>, ReadError> {
        let first_line = source.line();
        while self.database.ended.is_none() && !self.has_ended {
            self.has_ended = !xml::step(source, |piece, line| self.database.take(piece, line))?;
            if self.has_ended && (self.database.game.is_some() || source.rest().starts_with('<')) {
                self.database.ended = Some(Draft::refused(xml::cut_short(source.rest(), source.line())));
            }
        }
        self.has_game |= self.database.ended.is_some();
        if !self.has_game {
            let cause = "this markup has no <game> with a <move> list; export the game as SGF";
            return Err(ReadError::at(first_line, cause).of(Fault::NoGame));
        }
        Ok(self.database.ended.take())
    }
}

#[derive(Default)]
struct ById<T>(HashMap<String, T>);

impl<T> ById<T> {
    fn add(&mut self, tag: &Tag, value: T) {
        let id = tag.attribute("id");
        // An empty id would match every game that names nobody.
        if !id.is_empty() && self.0.len() < MOST_NAMES {
            self.0.insert(id, value);
        }
    }

    fn get(&self, tag: &Tag, key: &str) -> Option<&T> {
        self.0.get(&tag.attribute(key))
    }
}

#[derive(Default)]
struct Database {
    rules: ById<Rule>,
    players: ById<Option<Name>>,
    ended: Option<Draft>,
    game: Option<Draft>,
    /// The open game is a `<move>` list with no `<game>` around it.
    bare: bool,
    has_list: bool,
    in_list: bool,
}

impl Database {
    fn take(&mut self, piece: Piece<'_>, line: u32) {
        match (piece, self.game.as_mut().filter(|_| self.in_list)) {
            (Piece::Open(tag) | Piece::Empty(tag), Some(game)) if tag.is_overrun() => {
                game.fail(line, "a `<` stands among the moves; remove it".into());
            }
            (Piece::Open(tag), _) => self.open(&tag, line, true),
            (Piece::Empty(tag), _) => self.open(&tag, line, false),
            (Piece::Close(name), _) => self.close(&name, line),
            (Piece::Text(text), Some(game)) => text::read_moves(&xml::unescape(text), line, game),
            (Piece::Data(text), Some(game)) => text::read_moves(text, line, game),
            (Piece::Text(_) | Piece::Data(_), None) => {}
        }
    }

    fn open(&mut self, tag: &Tag, line: u32, has_content: bool) {
        let name = tag.name();
        if name == "game" && self.game.take().is_some() {
            self.ended = Some(Draft::refused(ReadError::cut_short(line, "an element")));
            self.in_list = false;
        }
        match name.as_str() {
            "rule" => self.rules.add(tag, rule_named(&tag.attribute("name"))),
            "player" => self.players.add(
                tag,
                words::name(&(tag.attribute("name") + " " + &tag.attribute("surname"))).map(Name::from),
            ),
            "game" if has_content => {
                self.game = Some(self.described_by(tag, line));
                self.bare = false;
                self.has_list = false;
            }
            "move" | "moves" => {
                if self.game.is_none() {
                    self.game = Some(renju_draft());
                    self.bare = true;
                }
                self.has_list = true;
                self.in_list = has_content;
            }
            _ => {}
        }
    }

    fn close(&mut self, name: &str, line: u32) {
        match name {
            "move" | "moves" if !self.bare => self.in_list = false,
            "move" | "moves" | "game" => {
                self.in_list = false;
                if let Some(mut game) = self.game.take() {
                    if !self.has_list {
                        game.fail(line, "the game has no <move> list; export it again".into());
                    }
                    self.ended = Some(game);
                }
            }
            _ => {}
        }
    }

    fn described_by(&self, tag: &Tag, line: u32) -> Draft {
        let mut game = renju_draft();
        game.rule = self.rules.get(tag, "rule").copied();
        for stone in [Stone::Black, Stone::White] {
            game.header.names[stone] = self.players.get(tag, stone.name()).cloned().flatten();
        }
        // Black's points.
        match tag.attribute("bresult").as_str() {
            "1" => game.set_result("1-0", line),
            "0" => game.set_result("0-1", line),
            other => game.set_result(other, line),
        }
        game
    }
}

fn rule_named(name: &str) -> Rule {
    match words::rule(name) {
        // The site also keeps Gomoku tournaments, which are played for exactly five.
        _ if words::fold(name).contains("gomoku") => Rule::Standard,
        RuleName::Ours(rule) => rule,
        _ => Rule::Renju,
    }
}

fn renju_draft() -> Draft {
    let mut game = Draft::default();
    game.likely_rule = Some(Rule::Renju);
    game
}
