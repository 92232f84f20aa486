//! The XML of renju.net's database: `<game>` elements, alone or with its tables of rules and players.

use std::collections::HashMap;

use quick_xml::XmlVersion;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::draft::Draft;
use super::error::{Fault, ReadError};
use super::source::TextSource;
use super::text;
use super::words::{self, RuleName};
use crate::game::Name;
use crate::rules::{Rule, Stone};

/// The tables are all that is kept from game to game. renju.net has some thousands of players.
const MOST_TABLE_BYTES: usize = 64 << 20;
/// About what a row takes besides its text.
const BYTES_A_ROW: usize = 100;

pub fn opens(text: &str) -> bool {
    let start = text.get(..5).unwrap_or_default().to_ascii_lowercase();
    words::is_any(&start, "<?xml|<!doc|<html|<data|<game|<move|<rule|<play")
}

pub struct RifParser<'a> {
    xml: quick_xml::Reader<TextSource<'a>>,
    database: Database,
    has_game: bool,
    has_ended: bool,
}

impl<'a> RifParser<'a> {
    pub fn new(source: TextSource<'a>) -> Self {
        let mut xml = quick_xml::Reader::from_reader(source);
        xml.config_mut().expand_empty_elements = true;
        Self { xml, database: Database::default(), has_game: false, has_ended: false }
    }

    pub fn next_game(&mut self) -> Result<Option<Draft>, ReadError> {
        self.xml.get_mut().end_game();
        let first_line = self.xml.get_ref().line();
        let mut buffer = Vec::new();
        while !self.has_ended {
            let line = self.xml.get_ref().line();
            buffer.clear();
            let event = self.xml.read_event_into(&mut buffer);
            self.has_ended = matches!(event, Ok(Event::Eof) | Err(_));
            let game = match event.and_then(|event| self.database.take(&event, line)) {
                Ok(game) => game,
                Err(quick_xml::Error::Io(error)) => return Err(ReadError::from_source(&error)),
                // Nothing follows, so the games before it are still the whole file.
                Err(why) if self.xml.get_mut().peek()?.is_empty() => Some(Draft::refused(broken(line, &why))),
                Err(why) => return Err(broken(line, &why)),
            };
            if self.database.table_bytes > MOST_TABLE_BYTES {
                let cause = "its players and rules take more than the limit of 64 MiB; split it";
                return Err(ReadError::at(line, cause).of(Fault::TooLarge));
            } else if game.is_some() {
                self.has_game = true;
                return Ok(game);
            }
        }
        if self.has_game {
            return Ok(None);
        }
        let cause = "this markup has no <game> with a <move> list; export the game as SGF";
        Err(ReadError::at(first_line, cause).of(Fault::NoGame))
    }
}

fn broken(line: u32, why: &quick_xml::Error) -> ReadError {
    // It quotes the file, which may hold anything.
    let why: String = why.to_string().chars().filter(|letter| !letter.is_control()).take(200).collect();
    ReadError::at(line, format!("the XML is broken: {why}; correct it, or export it again"))
}

/// Empty if the tag has none.
fn attribute(tag: &BytesStart<'_>, key: &str) -> quick_xml::Result<String> {
    let Some(found) = tag.try_get_attribute(key)? else { return Ok(String::new()) };
    Ok(found.normalized_value(XmlVersion::Implicit1_0)?.trim().to_owned())
}

#[derive(Default)]
struct Database {
    /// By their ids.
    rules: HashMap<String, Rule>,
    players: HashMap<String, Option<Name>>,
    table_bytes: usize,
    /// How many elements are open.
    depth: usize,
    game: Option<OpenGame>,
    /// The text of the open `<move>`, and its first line.
    list: Option<(String, u32)>,
}

struct OpenGame {
    draft: Draft,
    /// That of its `<game>`, or of a `<move>` list that stands alone.
    depth: usize,
    has_list: bool,
}

impl Database {
    /// Returns the game that the event ends.
    fn take(&mut self, event: &Event<'_>, line: u32) -> quick_xml::Result<Option<Draft>> {
        match (event, &mut self.list) {
            (Event::Start(tag), _) => return self.open(tag, line),
            (Event::End(tag), _) => return Ok(self.close(tag.name().into_inner(), line)),
            (Event::Eof, _) if self.depth > 0 => {
                return Ok(Some(Draft::refused(ReadError::cut_short(line, "an element"))));
            }
            (Event::Text(text), Some((list, _))) => list.push_str(text),
            (Event::CData(text), Some((list, _))) => list.push_str(text),
            (Event::GeneralRef(name), Some((list, _))) => {
                list.push_str(&unescape(&format!("&{};", &**name))?)
            }
            (Event::Comment(_), Some((list, _))) => list.push(' '),
            _ => {}
        }
        Ok(None)
    }

    /// A game that starts inside another ends that one, which is returned.
    fn open(&mut self, tag: &BytesStart<'_>, line: u32) -> quick_xml::Result<Option<Draft>> {
        self.depth += 1;
        match (tag.name().into_inner(), &mut self.list) {
            ("game", _) => {
                let game =
                    OpenGame { draft: self.described_by(tag, line)?, depth: self.depth, has_list: false };
                self.list = None;
                let unclosed = self.game.replace(game);
                return Ok(
                    unclosed.map(|_| Draft::refused(ReadError::cut_short(line, "the <game> before it")))
                );
            }
            (_, Some((list, _))) => list.push(' '),
            ("move" | "moves", None) => {
                let alone = OpenGame { draft: renju_draft(), depth: self.depth, has_list: true };
                self.game.get_or_insert(alone).has_list = true;
                self.list = Some((String::new(), line));
            }
            ("rule", None) => {
                self.rules.insert(attribute(tag, "id")?, rule_named(&attribute(tag, "name")?));
                self.table_bytes += BYTES_A_ROW + tag.len();
            }
            ("player", None) => {
                let name = attribute(tag, "name")? + " " + &attribute(tag, "surname")?;
                self.players.insert(attribute(tag, "id")?, words::name(&name).map(Name::from));
                self.table_bytes += BYTES_A_ROW + tag.len();
            }
            _ => {}
        }
        Ok(None)
    }

    fn close(&mut self, name: &str, line: u32) -> Option<Draft> {
        self.depth -= 1;
        let game = self.game.as_mut()?;
        if let Some((list, first_line)) = self.list.take_if(|_| matches!(name, "move" | "moves")) {
            text::read_moves(&list, first_line, &mut game.draft);
        } else if let Some((list, _)) = &mut self.list {
            list.push(' ');
        }
        let mut game = self.game.take_if(|game| game.depth > self.depth)?;
        if !game.has_list {
            game.draft.fail(line, "the game has no <move> list; export it again".into());
        }
        Some(game.draft)
    }

    fn described_by(&self, tag: &BytesStart<'_>, line: u32) -> quick_xml::Result<Draft> {
        // An empty id would match a row that has none.
        let id = |key| attribute(tag, key).map(|id| Some(id).filter(|id| !id.is_empty()));
        let mut game = renju_draft();
        game.rule = id("rule")?.and_then(|id| self.rules.get(&id).copied());
        for stone in Stone::BOTH {
            game.header.names[stone] = id(stone.name())?.and_then(|id| self.players.get(&id)?.clone());
        }
        // Black's points.
        match attribute(tag, "bresult")?.as_str() {
            "1" => game.set_result("1-0", line),
            "0" => game.set_result("0-1", line),
            other => game.set_result(other, line),
        }
        Ok(game)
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
