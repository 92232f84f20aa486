//! The XML of renju.net's database: `<game>` elements, alone or with its tables of rules and players.

use std::collections::HashMap;

use quick_xml::XmlVersion;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::draft::Draft;
use super::error::{Fault, ReadError};
use super::format::NextGame;
use super::source::TextSource;
use super::text;
use super::words::{self, RuleName};
use crate::rules::{Rule, Stone};

/// The tables are all that is kept from game to game. renju.net has some thousands of players.
const MOST_TABLE_BYTES: usize = 64 << 20;
/// About what a row takes besides its text.
const BYTES_A_ROW: usize = 100;

pub fn opens(text: &str) -> bool {
    let start = text.get(..5).unwrap_or_default().to_ascii_lowercase();
    words::is_any(&start, "<?xml|<!doc|<html|<data|<game|<move|<rule|<play")
}

/// The names of rules, players and tournaments, by their element and their id.
type Tables = HashMap<(String, String), String>;

#[derive(Default)]
pub struct RifParser {
    tables: Tables,
    table_bytes: usize,
    /// How many elements are open.
    depth: usize,
    game: Option<OpenGame>,
    /// The text of the open `<move>` or `<info>`, and its first line.
    list: Option<(String, u32)>,
    has_game: bool,
    has_ended: bool,
}

struct OpenGame {
    draft: Draft,
    /// That of its `<game>`, or of a `<move>` list that stands alone.
    depth: usize,
    has_list: bool,
}

impl RifParser {
    pub fn next_game(&mut self, source: &mut TextSource<'_>) -> NextGame {
        let first_line = source.line();
        // Each game has a reader of its own, so that a broken one does not spoil the next.
        let mut xml = quick_xml::Reader::from_reader(&mut *source);
        (xml.config_mut().expand_empty_elements, xml.config_mut().allow_unmatched_ends) = (true, true);
        let mut buffer = Vec::new();
        while !self.has_ended {
            let line = xml.get_ref().line();
            buffer.clear();
            let event = xml.read_event_into(&mut buffer);
            self.has_ended = matches!(event, Ok(Event::Eof));
            match event.and_then(|event| self.take(&event, line)) {
                Ok(None) if self.table_bytes > MOST_TABLE_BYTES => {
                    let cause = "its tables take more than the limit of 64 MiB; split it";
                    return Err(ReadError::at(line, cause).of(Fault::TooLarge));
                }
                Ok(None) => {}
                Ok(game) => return Ok(game),
                Err(quick_xml::Error::Io(error)) => return Err(ReadError::from_source(&error)),
                // The games depend on the tables.
                Err(why) if !self.has_game => return Err(broken(line, &why)),
                Err(why) => {
                    let next = source.find("<game")?;
                    source.advance(next.unwrap_or(source.rest().len()));
                    self.depth = self.game.take().map_or(self.depth, |game| game.depth - 1);
                    (self.list, self.has_ended) = (None, next.is_none());
                    return Ok(Some(Draft::refused(broken(line, &why))));
                }
            }
        }
        let cause = "this markup has no <game> with a <move> list; export the game as SGF";
        if self.has_game { Ok(None) } else { Err(ReadError::at(first_line, cause).of(Fault::NoGame)) }
    }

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
                let open = OpenGame { draft: renju_draft(), depth: self.depth, has_list: false };
                let unclosed = self.game.take().map(|_| ReadError::cut_short(line, "the <game> before it"));
                (self.list, self.has_game) = (None, true);
                describe(&mut self.game.insert(open).draft, tag, &self.tables, line)?;
                return Ok(unclosed.map(Draft::refused));
            }
            (_, Some((list, _))) => list.push(' '),
            ("move" | "moves", None) => {
                let alone = OpenGame { draft: renju_draft(), depth: self.depth, has_list: true };
                self.game.get_or_insert(alone).has_list = true;
                (self.list, self.has_game) = (Some((String::new(), line)), true);
            }
            ("info", None) if self.game.is_some() => self.list = Some((String::new(), line)),
            (kind @ ("rule" | "player" | "tournament"), None) => {
                let name = attribute(tag, "name")? + " " + &attribute(tag, "surname")?;
                self.tables.insert((kind.into(), attribute(tag, "id")?), name);
                self.table_bytes += BYTES_A_ROW + tag.len();
            }
            _ => {}
        }
        Ok(None)
    }

    fn close(&mut self, name: &str, line: u32) -> Option<Draft> {
        self.depth = self.depth.saturating_sub(1);
        let game = self.game.as_mut()?;
        if let Some((list, first_line)) = self.list.take_if(|_| matches!(name, "move" | "moves")) {
            text::read_moves(&list, first_line, &mut game.draft);
        } else if let Some((info, _)) = self.list.take_if(|_| name == "info") {
            game.draft.keep("RIFINFO", &info);
        } else if let Some((list, _)) = &mut self.list {
            list.push(' ');
        }
        let mut game = self.game.take_if(|game| game.depth > self.depth)?;
        if !game.has_list {
            game.draft.fail(line, "the game has no <move> list; export it again");
        }
        Some(game.draft)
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

fn describe(game: &mut Draft, tag: &BytesStart<'_>, tables: &Tables, line: u32) -> quick_xml::Result<()> {
    for found in tag.attributes() {
        let found = found?;
        let (key, value) = (found.key.into_inner(), found.normalized_value(XmlVersion::Implicit1_0)?);
        let (table, value) = (if matches!(key, "black" | "white") { "player" } else { key }, value.trim());
        match (key, value, tables.get(&(table.into(), value.into()))) {
            (_, "", _) => {}
            ("rule", _, Some(name)) => {
                game.rule = Some(rule_named(name));
                game.keep("XR", name);
            }
            ("black", _, Some(name)) => game.set_name(Stone::Black, name),
            ("white", _, Some(name)) => game.set_name(Stone::White, name),
            ("tournament", _, Some(name)) => game.keep("EV", name),
            ("round", ..) => game.keep("RO", value),
            // Black's points.
            ("bresult", "1", _) => game.set_result("1-0", line),
            ("bresult", "0", _) => game.set_result("0-1", line),
            ("bresult", ..) => game.set_result(value, line),
            _ => {
                let letters = key.chars().filter(char::is_ascii_alphabetic);
                game.keep(&format!("RIF{}", letters.collect::<String>().to_ascii_uppercase()), value);
            }
        }
    }
    Ok(())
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
