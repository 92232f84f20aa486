//! The XML of renju.net's database: `<game>` elements, alone or with its tables of rules and players.

use std::collections::HashMap;

use super::draft::Draft;
use super::error::ReadError;
use super::text;
use super::words::{self, RuleName};
use super::xml::{self, Piece, Tag, cut_short};
use crate::rules::{Rule, Stone};

pub fn opens(text: &str) -> bool {
    let start = text.get(..5).unwrap_or_default().to_ascii_lowercase();
    words::is_any(&start, "<?xml|<!doc|<html|<data|<game|<move|<rule|<play")
}

pub fn read(text: &str, first_line: u32) -> Result<Vec<Draft>, ReadError> {
    let mut database = Database::default();
    let line = xml::walk(text, first_line, |piece, line| database.take(piece, line))?;
    if database.game.is_some() {
        Err(cut_short(line))
    } else if database.drafts.is_empty() {
        Err(ReadError::at(first_line, "this markup has no <game> with a <move> list; export the game as SGF"))
    } else {
        Ok(database.drafts)
    }
}

#[derive(Default)]
struct NamesById(HashMap<String, String>);

impl NamesById {
    fn add(&mut self, tag: &Tag, name: &str) {
        let id = tag.attribute("id");
        // An empty id would match every game that names nobody.
        if !id.is_empty() {
            self.0.insert(id, words::name(name).unwrap_or_default());
        }
    }

    fn get(&self, tag: &Tag, key: &str) -> Option<&str> {
        self.0.get(&tag.attribute(key)).map(String::as_str)
    }
}

#[derive(Default)]
struct Database {
    rules: NamesById,
    players: NamesById,
    drafts: Vec<Draft>,
    game: Option<Draft>,
    /// The open game is a `<move>` list with no `<game>` around it.
    bare: bool,
    has_list: bool,
    in_list: bool,
}

impl Database {
    fn take(&mut self, piece: Piece<'_>, line: u32) -> Result<(), ReadError> {
        match piece {
            Piece::Open(tag) => self.open(&tag, line, true),
            Piece::Empty(tag) => self.open(&tag, line, false),
            Piece::Close(name) => self.close(&name, line),
            Piece::Text(text) => match &mut self.game {
                Some(game) if self.in_list => text::read_moves(&text, line, game),
                _ => Ok(()),
            },
        }
    }

    fn open(&mut self, tag: &Tag, line: u32, has_content: bool) -> Result<(), ReadError> {
        match tag.name().as_str() {
            "rule" => self.rules.add(tag, &tag.attribute("name")),
            "player" => self.players.add(tag, &(tag.attribute("name") + " " + &tag.attribute("surname"))),
            "game" if self.game.is_some() => return Err(cut_short(line)),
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
        Ok(())
    }

    fn close(&mut self, name: &str, line: u32) -> Result<(), ReadError> {
        match name {
            "move" | "moves" if !self.bare => self.in_list = false,
            "move" | "moves" | "game" => {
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

    fn described_by(&self, tag: &Tag, line: u32) -> Draft {
        let mut game = renju_draft();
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
        match tag.attribute("bresult").as_str() {
            "1" => game.set_result("1-0", line),
            "0" => game.set_result("0-1", line),
            other => game.set_result(other, line),
        }
        game
    }
}

fn renju_draft() -> Draft {
    let mut game = Draft::default();
    game.likely_rule = Some(Rule::Renju);
    game
}
