//! The XML of renju.net's database: `<game>` elements, alone or with its tables of rules and players.

use std::collections::HashMap;

use quick_xml::XmlVersion;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::draft::Draft;
use super::error::{Fault, ReadError};
use super::format::Parser;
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

impl Parser for RifParser {
    fn next_game(&mut self, source: &mut TextSource<'_>) -> Result<Option<Draft>, ReadError> {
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
pub struct RifParser {
    /// By their ids.
    rules: HashMap<String, String>,
    players: HashMap<String, String>,
    tournaments: HashMap<String, String>,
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
                let unclosed = self.game.replace(OpenGame {
                    draft: Draft::default(),
                    depth: self.depth,
                    has_list: false,
                });
                (self.list, self.has_game) = (None, true);
                let draft = self.described_by(tag, line)?;
                self.game = Some(OpenGame { draft, depth: self.depth, has_list: false });
                return Ok(
                    unclosed.map(|_| Draft::refused(ReadError::cut_short(line, "the <game> before it")))
                );
            }
            (_, Some((list, _))) => list.push(' '),
            ("move" | "moves", None) => {
                let alone = OpenGame { draft: renju_draft(), depth: self.depth, has_list: true };
                self.game.get_or_insert(alone).has_list = true;
                (self.list, self.has_game) = (Some((String::new(), line)), true);
            }
            ("info", None) if self.game.is_some() => self.list = Some((String::new(), line)),
            (kind @ ("rule" | "player" | "tournament"), None) => {
                let table = match kind {
                    "rule" => &mut self.rules,
                    "player" => &mut self.players,
                    _ => &mut self.tournaments,
                };
                table.insert(
                    attribute(tag, "id")?,
                    attribute(tag, "name")? + " " + &attribute(tag, "surname")?,
                );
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
            game.draft.fail(line, "the game has no <move> list; export it again".into());
        }
        Some(game.draft)
    }

    fn described_by(&self, tag: &BytesStart<'_>, line: u32) -> quick_xml::Result<Draft> {
        let mut game = renju_draft();
        for found in tag.attributes() {
            let found = found?;
            let (key, value) = (found.key.into_inner(), found.normalized_value(XmlVersion::Implicit1_0)?);
            let value = value.trim();
            match key {
                _ if value.is_empty() => {}
                "rule" if self.rules.contains_key(value) => {
                    game.rule = Some(rule_named(&self.rules[value]));
                    game.keep("XR", &self.rules[value]);
                }
                "black" if self.players.contains_key(value) => {
                    game.set_name(Stone::Black, &self.players[value])
                }
                "white" if self.players.contains_key(value) => {
                    game.set_name(Stone::White, &self.players[value])
                }
                "tournament" if self.tournaments.contains_key(value) => {
                    game.keep("EV", &self.tournaments[value])
                }
                "round" => game.keep("RO", value),
                // Black's points. SGF's `0` is a draw.
                "bresult" => game.set_result(
                    if value == "1" {
                        "1-0"
                    } else if value == "0" {
                        "0-1"
                    } else {
                        value
                    },
                    line,
                ),
                _ => {
                    let letters = key.chars().filter(char::is_ascii_alphabetic);
                    game.keep(&format!("RIF{}", letters.collect::<String>().to_ascii_uppercase()), value);
                }
            }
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
