//! What SGF's properties say of a game as a whole.

use super::nodes::NodeBuilder;
use crate::game::{Outcome, WinBy};
use crate::record::draft::{Draft, FoulEnding};
use crate::record::error::{Fault, ReadError, quote};
use crate::record::text;
use crate::record::words::{self, RuleName};
use crate::rules::{Point, Stone};

/// They describe the file that was read, and not the one that we write. Earlier releases wrote `ORDER`.
const FILE_PROPERTIES: [&str; 5] = ["FF", "GM", "CA", "SZ", "ORDER"];
/// They are written again from the header.
pub const HEADER_PROPERTIES: [&str; 6] = ["RU", "PB", "PW", "RE", "GN", "XO"];

/// Those that may hold points or short words, and whose meaning is known: none of them puts a stone down.
const HARMLESS_PROPERTIES: &str =
    "5A|AR|LN|DD|SL|VW|TB|TW|L|M|AN|AP|BR|BT|CP|DT|EV|FG|ON|OT|PB|PC|PW|GN|RE|RO|RU|SO|US|WR|WT|TE|XR|XT|XJ";

/// Who wrote the text.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Author {
    /// The limits hold, and the header may be anywhere on the main line.
    #[default]
    Unknown,
    /// It was a record in memory, so no limit is needed. The header is in the root.
    Ours,
}

#[derive(Default)]
pub struct SgfGame {
    author: Author,
    draft: Draft,
    nodes: NodeBuilder,
    first_line: u32,
    /// It has `GM[4]`.
    is_ours: bool,
    /// It has `GM[1]`, which is Go, or `GM[5]`; some Renju programs write these.
    borrowed_type: Option<ReadError>,
    is_marked_go: bool,
    /// Komi, a handicap, territory, a score or one of Go's rules.
    has_go_terms: bool,
    /// From c-gomoku-cli's `TE`, as its `RE` gives no cause.
    on_time: bool,
}

impl SgfGame {
    pub fn new(first_line: u32, author: Author) -> Self {
        let mut game = Self { first_line, author, ..Self::default() };
        game.draft.outline.is_unlimited = author == Author::Ours;
        game
    }

    /// `escaped` is the value as the file spells it.
    pub fn property(&mut self, name: &str, value: &str, escaped: &str, line: u32) {
        let value = value.trim();
        if self.draft.is_refused() || self.nodes.property(name, value, line, &mut self.draft) {
            return;
        }
        let outline = &self.draft.outline;
        let is_header =
            outline.is_on_main_line() && (self.author == Author::Unknown || outline.current() == 0);
        let is_known = FILE_PROPERTIES.contains(&name) || is_header && HEADER_PROPERTIES.contains(&name);
        // What we wrote needs no hint from another program's properties.
        if is_header && (is_known || self.author == Author::Unknown) {
            self.fact(name, value, line);
        }
        if !is_known {
            self.nodes.keep_unknown(name, escaped, &mut self.draft.outline);
            if holds_points(value) && !words::is_any(name, HARMLESS_PROPERTIES) && !name.starts_with("RIF") {
                let cause = format!(
                    "the property {} holds points, which are kept but not put on the board",
                    quote(name)
                );
                self.draft.notify(ReadError::at(self.first_line, cause).of(Fault::HiddenPoints));
            }
        }
    }

    fn fact(&mut self, name: &str, value: &str, line: u32) {
        match name {
            "GM" => self.game_type(value, line),
            "SZ" => self.draft.set_size(value, line),
            "RU" => {
                self.has_go_terms |= words::rule(value) == RuleName::Go;
                self.draft.set_rule(value, line);
            }
            "RE" => {
                self.has_go_terms |= value.ends_with(".5");
                if value == "W+F" {
                    self.draft.foul_ending = FoulEnding::Stated;
                }
                self.draft.set_result(value, line);
            }
            "TE" => self.on_time |= value.contains("time"),
            "PB" => self.draft.set_name(Stone::Black, value),
            "PW" => self.draft.set_name(Stone::White, value),
            "KM" | "HA" | "TB" | "TW" => self.has_go_terms |= !value.trim_matches(['0', '.']).is_empty(),
            "GN" => self.draft.header.title = words::name(value).or(self.draft.header.title.take()),
            "XO" => self.draft.opening = Some((value.into(), line)),
            _ => {}
        }
    }

    /// Only the first error is made, since each stray letter of a damaged game gives one.
    pub fn refuse(&mut self, error: impl FnOnce() -> ReadError) {
        if !self.draft.is_refused() {
            self.draft.refuse(error());
        }
    }

    pub fn next_node(&mut self) {
        self.nodes.next_node(&mut self.draft.outline);
    }

    pub fn open_variation(&mut self) {
        self.nodes.open_variation(&mut self.draft.outline);
    }

    pub fn close_variation(&mut self) {
        self.nodes.close_variation(&mut self.draft.outline);
    }

    pub fn finish(mut self) -> Draft {
        self.nodes.keep_notes(&mut self.draft.outline);
        if let Some((Outcome::Win { by, .. }, _)) = &mut self.draft.claim
            && self.on_time
        {
            *by = WinBy::Time;
        }
        // By the standard, a file without GM is Go; but many five-in-a-row programs omit it too.
        if let Some(error) = self.borrowed_type.take() {
            self.weigh_borrowed_type(error);
        } else if !self.is_ours && (self.has_go_terms || self.draft.size == Some(19)) {
            let cause = "this looks like a game of Go; if it is five in a row, add GM[4] or give --rule";
            self.draft.doubt = Some(ReadError::at(self.first_line, cause));
        } else if !self.is_ours && self.draft.rule.is_none() && matches!(self.draft.size, Some(9 | 13)) {
            self.draft.must_be_legal = true;
            self.draft
                .warn(self.first_line, "with no GM[4] this could be Go; it is read as five in a row".into());
        }
        self.draft
    }

    /// Go is not played on 15×15, but a Go editor may add its komi to any game.
    fn weigh_borrowed_type(&mut self, error: ReadError) {
        self.draft.warn(
            self.first_line,
            "its GM marks another game, but it is read as five in a row; write GM[4]".into(),
        );
        // The servers that write `GM[5]` add a komi, or leave out the size.
        match (self.draft.size.map_or(!self.is_marked_go, |size| size == 15), self.has_go_terms) {
            (true, has_go_terms) if !(has_go_terms && self.is_marked_go) => {}
            (false, true) if self.draft.rule.is_none() => self.draft.refuse(error),
            _ => self.draft.doubt = Some(error),
        }
    }

    fn game_type(&mut self, value: &str, line: u32) {
        let other = match value {
            "" => return,
            "1" => "Go",
            "2" => "Othello",
            "3" => "chess",
            "6" => "backgammon",
            "7" => "Chinese chess",
            "8" => "shogi",
            "11" => "Hex",
            _ if value == "4" || words::is_any(&words::fold(value), "4|gomoku|renju") => {
                return self.is_ours = true;
            }
            _ => "another game",
        };
        let tag = quote(&format!("GM[{value}]"));
        let cause = format!("{tag} marks a record of {other}; five in a row needs GM[4]");
        let error = ReadError::at(line, cause).of(Fault::OtherGame);
        if matches!(value, "1" | "5") {
            (self.borrowed_type, self.is_marked_go) = (Some(error), value == "1");
        } else {
            self.draft.refuse(error);
        }
    }
}

/// Such as `hh`, `hhig`, `B:hh,W:ig`, `h8i9` or `7,7;8,6`.
fn holds_points(value: &str) -> bool {
    let parts = value
        .split(|letter: char| !letter.is_alphanumeric() && letter != '.')
        .filter(|part| !matches!(*part, "" | "B" | "W"));
    let (mut points, mut numbers) = (0, 0);
    for part in parts {
        let is_letters = part.len().is_multiple_of(2) && part.bytes().all(|byte| matches!(byte, b'a'..=b't'));
        if part.parse::<u8>().is_ok_and(|number| number <= 20) {
            numbers += 1;
        } else if is_letters && !words::is_any(part, "no|on|none")
            || part.parse::<Point>().is_ok()
            || text::is_list(part)
        {
            points += 1;
        } else {
            return false;
        }
    }
    points > 0 || numbers > 1 && value.contains(',')
}
