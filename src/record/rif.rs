//! The XML of renju.net's database: `<game>` elements, alone or with its tables of rules and players.

use std::collections::HashMap;
use std::io;
use std::mem::take;

use quick_xml::XmlVersion;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::draft::Draft;
use super::error::{Fault, ReadError, cut_short};
use super::fields::Field;
use super::format::NextGame;
use super::source::TextSource;
use super::words::{self, RuleName};
use crate::rules::{Rule, Stone};

/// The tables are all that is kept from game to game. renju.net has some thousands of players.
const MOST_TABLE_BYTES: usize = 64 << 20;
/// About what a row takes besides its text.
const BYTES_A_ROW: usize = 100;
/// The table of the tournaments' dates. No attribute can have this name.
const DATE: &str = "tournament date";

pub fn opens(text: &str) -> bool {
    words::is_any(text.get(..5).unwrap_or_default(), "<?xml|<!doc|<html|<data|<game|<move|<rule|<play")
}

#[derive(Default)]
pub struct RifParser {
    /// The names of rules, players and tournaments, by their element and their id. A rule's is read only once.
    tables: HashMap<(String, String), (String, Option<Rule>)>,
    table_bytes: usize,
    /// How many elements are open.
    depth: usize,
    /// With the depth outside its `<game>`, or outside a `<move>` list that stands alone.
    game: Option<(Draft, usize)>,
    /// The text of the open `<move>` or `<info>`, and its first line.
    text: Option<(String, u32)>,
    has_game: bool,
}

impl RifParser {
    pub fn next_game(&mut self, source: &mut TextSource<'_>) -> NextGame {
        let first_line = source.line();
        // Each game has a reader of its own, so that a broken one does not spoil the next.
        let mut xml = quick_xml::Reader::from_reader(&mut *source);
        (xml.config_mut().expand_empty_elements, xml.config_mut().allow_unmatched_ends) = (true, true);
        let mut buffer = Vec::new();
        loop {
            let line = xml.get_ref().line();
            buffer.clear();
            let ended = match xml.read_event_into(&mut buffer) {
                Ok(Event::Eof) if take(&mut self.depth) == 0 => break,
                event => event.and_then(|event| self.take(&event, line)),
            };
            match ended {
                Ok(None) if self.table_bytes > MOST_TABLE_BYTES => {
                    let cause = "its tables take more than the limit of 64 MiB; split it";
                    return Err(Fault::TooLarge.at(line, cause));
                }
                Ok(None) => {}
                Ok(game) => return Ok(game),
                Err(quick_xml::Error::Io(error)) => {
                    let ours = error.get_ref().and_then(|inner| inner.downcast_ref()).cloned();
                    return Err(ours.unwrap_or_else(|| io::Error::other(error).into()));
                }
                // The games depend on the tables.
                Err(why) if !self.has_game => return Err(broken(line, &why)),
                Err(why) => {
                    source.skip_to_game(|text| text.starts_with("<game"), |_| false)?;
                    let outside = self.game.take().map_or(self.depth, |(_, depth)| depth);
                    (self.text, self.depth) = (None, if source.rest().is_empty() { 0 } else { outside });
                    return Ok(Some(Draft::refused(broken(line, &why))));
                }
            }
        }
        let cause = "this markup has no <game> with a <move> list; export the game as SGF";
        if self.has_game { Ok(None) } else { Err(Fault::NoGame.at(first_line, cause)) }
    }

    /// Returns the game that the event ends.
    fn take(&mut self, event: &Event<'_>, line: u32) -> quick_xml::Result<Option<Draft>> {
        match (event, &mut self.text) {
            (Event::Start(tag), _) => return self.open(tag, line).inspect(|_| self.depth += 1),
            (Event::End(tag), _) => return Ok(self.close(tag.name().into_inner(), line)),
            (Event::Eof, _) => return Ok(Some(Draft::refused(cut_short(line, "an element")))),
            (Event::Text(more), Some((text, _))) => text.push_str(more),
            (Event::CData(more), Some((text, _))) => text.push_str(more),
            (Event::GeneralRef(name), Some((text, _))) => *text += &unescape(&format!("&{};", &**name))?,
            (Event::Comment(_), Some((text, _))) => text.push(' '),
            _ => {}
        }
        Ok(None)
    }

    /// A game that starts inside another ends that one, which is returned.
    fn open(&mut self, tag: &BytesStart<'_>, line: u32) -> quick_xml::Result<Option<Draft>> {
        match (tag.name().into_inner(), &mut self.text) {
            ("game", _) => {
                (self.text, self.has_game) = (None, true);
                let unclosed = self.game.replace((self.described_by(tag, line)?, self.depth));
                return Ok(unclosed.map(|_| Draft::refused(cut_short(line, "the <game> before it"))));
            }
            (_, Some((text, _))) => text.push(' '),
            ("move" | "moves", None) => {
                self.game.get_or_insert_with(|| (Draft::default(), self.depth));
                (self.text, self.has_game) = (Some((String::new(), line)), true);
            }
            ("info", None) if self.game.is_some() => self.text = Some((String::new(), line)),
            (kind @ ("rule" | "player" | "tournament"), None) => {
                let name = attribute(tag, "name")? + " " + &attribute(tag, "surname")?;
                let rule = (kind == "rule").then(|| rule_named(&name));
                self.tables.insert((kind.into(), attribute(tag, "id")?), (name, rule));
                if kind == "tournament" {
                    self.tables.insert((DATE.into(), attribute(tag, "id")?), (first_day(tag)?, None));
                    self.table_bytes += BYTES_A_ROW;
                }
                self.table_bytes += BYTES_A_ROW + tag.len();
            }
            _ => {}
        }
        Ok(None)
    }

    fn close(&mut self, name: &str, line: u32) -> Option<Draft> {
        self.depth = self.depth.saturating_sub(1);
        let (game, _) = self.game.as_mut()?;
        match (name, &mut self.text) {
            ("move" | "moves", list) => game.lists.extend(list.take()),
            ("info", info) => game.keep("RIFINFO", &info.take().unwrap_or_default().0),
            (_, Some((text, _))) => text.push(' '),
            (_, None) => {}
        }
        let (mut game, _) = self.game.take_if(|(_, depth)| *depth >= self.depth)?;
        if game.lists.is_empty() {
            game.fail(line, "the game has no <move> list; export it again");
        }
        game.likely_rule = Some(Rule::Renju);
        Some(game)
    }

    fn described_by(&self, tag: &BytesStart<'_>, line: u32) -> quick_xml::Result<Draft> {
        let mut game = Draft::default();
        for found in tag.attributes() {
            let found = found?;
            let (key, value) = (found.key.into_inner(), found.normalized_value(XmlVersion::Implicit1_0)?);
            let table = if matches!(key, "black" | "white") { "player" } else { key };
            match (key, value.trim(), self.tables.get(&(table.into(), value.trim().into()))) {
                (_, "", _) => {}
                ("rule", _, Some((name, rule))) => {
                    game.rule = *rule;
                    game.keep("XR", name);
                }
                ("black", _, Some((name, _))) => game.set(Field::Name(Stone::Black), name, line),
                ("white", _, Some((name, _))) => game.set(Field::Name(Stone::White), name, line),
                ("tournament", id, Some((name, _))) => {
                    game.keep("EV", name);
                    // A game has no date of its own.
                    game.keep("DT", &self.tables[&(DATE.into(), id.into())].0);
                }
                ("round", ..) => game.keep("RO", &value),
                // Black's points.
                ("bresult", "1", _) => game.set_result("1-0", line),
                ("bresult", "0", _) => game.set_result("0-1", line),
                ("bresult", ..) => game.set_result(&value, line),
                _ => {
                    let letters = key.replace(|letter: char| !letter.is_ascii_alphabetic(), "");
                    game.keep(&format!("RIF{}", letters.to_ascii_uppercase()), &value);
                }
            }
        }
        Ok(game)
    }
}

fn broken(line: u32, why: &quick_xml::Error) -> ReadError {
    // It quotes the file, which may hold anything.
    let why: String = why.to_string().chars().filter(|letter| !letter.is_control()).take(200).collect();
    Fault::Damaged.at(line, format!("the XML is broken: {why}; correct it, or export it again"))
}

/// Empty if the tag has none.
fn attribute(tag: &BytesStart<'_>, key: &str) -> quick_xml::Result<String> {
    let Some(found) = tag.try_get_attribute(key)? else { return Ok(String::new()) };
    Ok(found.normalized_value(XmlVersion::Implicit1_0)?.trim().to_owned())
}

/// Or else only its year. An unknown day is written with zeros.
fn first_day(tournament: &BytesStart<'_>) -> quick_xml::Result<String> {
    let start = attribute(tournament, "start")?;
    if start.is_empty() || start.starts_with("0000") { attribute(tournament, "year") } else { Ok(start) }
}

fn rule_named(name: &str) -> Rule {
    match words::rule(name) {
        // The site also keeps Gomoku tournaments, which are played for exactly five.
        _ if words::has_any(name, "gomoku") => Rule::Standard,
        RuleName::Ours(rule) => rule,
        _ => Rule::Renju,
    }
}
