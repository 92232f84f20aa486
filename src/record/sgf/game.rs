//! What SGF's properties say of a game as a whole.

use super::unescape;
use crate::game::{Outcome, WinBy};
use crate::record::draft::{Cursor, Draft};
use crate::record::error::{Fault, NO_LINE, ReadError, quote};
use crate::record::fields::Field;
use crate::record::words::{self, RuleName};
use crate::record::{Notes, Tree, text};
use crate::rules::{Point, Rule, Stone};

/// They describe the file that was read, and not the one that we write. Earlier releases wrote `ORDER`.
const FILE_PROPERTIES: [&str; 5] = ["FF", "GM", "CA", "SZ", "ORDER"];
/// They are written again from the header.
const HEADER_PROPERTIES: [&str; 6] = ["RU", "PB", "PW", "RE", "GN", "XO"];

/// Those that may hold points or short words, and whose meaning is known: none of them puts a stone down.
const HARMLESS_PROPERTIES: &str =
    "5A|AR|LN|DD|SL|VW|TB|TW|L|M|AN|AP|BR|BT|CP|DT|EV|FG|ON|OT|PB|PC|PW|GN|RE|RO|RU|SO|US|WR|WT|TE|XR|XT|XJ";

#[derive(Default)]
pub struct SgfGame {
    pub draft: Draft,
    /// The board on which its points are read.
    pub size: u8,
    /// For each open variation, where it branches off.
    pub branches: Vec<Cursor>,
    /// A node's notes may come before its move.
    pub notes: Notes,
    pub has_root: bool,
    /// The open node is not the root and has no move yet.
    pub awaits_move: bool,
    /// The open variation has no move and no setup yet.
    pub is_new_line: bool,
    /// It has a move that cannot be read, so the rest of it is skipped. This is its depth.
    pub broken_depth: Option<usize>,
    first_line: u32,
    /// The value of `GM`.
    game_type: String,
    /// Komi, a handicap, territory, a score or one of Go's rules.
    has_go_terms: bool,
    /// From c-gomoku-cli's `TE`, as its `RE` gives no cause.
    on_time: bool,
}

impl SgfGame {
    pub fn new(first_line: u32, size: u8, is_ours: bool) -> Self {
        let mut game = Self { first_line, size, ..Self::default() };
        game.draft.is_ours = is_ours;
        game
    }

    /// One that we do not know is kept with its escapes, since only its owner knows what a `\:` means.
    pub fn property(&mut self, name: &str, escaped: &str, line: u32) {
        let value = unescape(escaped);
        let value = value.trim();
        if self.draft.is_refused() || self.node_property(name, value, line) {
            return;
        }
        // Other programs put the header anywhere on the main line, and add hints to it.
        let Draft { is_ours, has_branched, cursor, .. } = self.draft;
        let is_header = !has_branched && (!is_ours || cursor.node == Tree::ROOT);
        let is_known = FILE_PROPERTIES.contains(&name) || is_header && HEADER_PROPERTIES.contains(&name);
        if is_header && (is_known || !is_ours) {
            self.fact(name, value, line);
        }
        if !is_known && self.draft.make_room(1) {
            self.notes.unknown.push((name.to_owned(), escaped.to_owned()));
            let is_harmless = name.starts_with("RIF") || HARMLESS_PROPERTIES.split('|').any(|it| it == name);
            if !is_harmless && holds_points(value) {
                let cause = quote(name) + " holds points, which are kept but not put on the board";
                self.draft.notify(Fault::HiddenPoints.at(self.first_line, format!("the property {cause}")));
            }
        }
    }

    fn fact(&mut self, name: &str, value: &str, line: u32) {
        match name {
            "GM" => self.game_type = words::fold(value),
            "SZ" => self.draft.set_size(value, line),
            "RU" => {
                self.has_go_terms |= words::rule(value) == RuleName::Go;
                self.draft.set_rule(value, line);
            }
            // Anywhere else, `0` may as well be Black's points.
            "RE" if value == "0" => self.draft.set_result("draw", line),
            "5A" => (self.draft.likely_rule, self.draft.may_be_freestyle) = (Some(Rule::Renju), true),
            "RE" => {
                self.has_go_terms |= value.ends_with(".5");
                self.draft.names_foul |= value == "W+F";
                self.draft.set_result(value, line);
            }
            "TE" => self.on_time |= value.contains("time"),
            "PB" => self.draft.set(Field::Name(Stone::Black), value, line),
            "PW" => self.draft.set(Field::Name(Stone::White), value, line),
            "KM" | "HA" | "TB" | "TW" => self.has_go_terms |= !value.trim_matches(['0', '.']).is_empty(),
            "GN" => self.draft.header.title = words::name(value).or(self.draft.header.title.take()),
            "XO" => self.draft.set(Field::Opening, value, line),
            _ => {}
        }
    }

    /// Only the first error is made, since each stray letter of a damaged game gives one.
    pub fn refuse(&mut self, error: impl FnOnce() -> ReadError) {
        if !self.draft.is_refused() {
            self.draft.refuse(error());
        }
    }

    pub fn finish(mut self) -> Draft {
        self.keep_notes();
        // A variation with no move has no node of its own, and the root has room for one header.
        let mut root = std::mem::take(self.draft.tree.notes_mut(Tree::ROOT));
        for (name, _) in root.unknown.extract_if(.., |(name, _)| HEADER_PROPERTIES.contains(&name.as_str())) {
            self.draft.warn(NO_LINE, format!("the {name} of a variation with no move is left out"));
        }
        *self.draft.tree.notes_mut(Tree::ROOT) = root;
        if let Some((Outcome::Win { by, .. }, _)) = &mut self.draft.claim
            && self.on_time
        {
            *by = WinBy::Time;
        }
        self.weigh_game_type();
        self.draft
    }

    /// By the standard, `GM[1]` or none is Go, and `GM[5]` is Morris; but programs for our game write them too.
    fn weigh_game_type(&mut self) {
        let Self { draft, game_type, first_line: line, has_go_terms, .. } = self;
        let other = match game_type.as_str() {
            "" if *has_go_terms || draft.size == Some(19) => {
                let cause = "this looks like a game of Go; if it is five in a row, add GM[4] or give --rule";
                return draft.doubt = Some(Fault::OtherGame.at(*line, cause));
            }
            "" if draft.rule.is_none() && matches!(draft.size, Some(9 | 13)) => {
                draft.must_be_legal = true;
                return draft.warn(*line, "with no GM[4] this could be Go; it is read as five in a row");
            }
            "" | "4" | "gomoku" | "renju" => return,
            "1" => "Go",
            "3" => "chess",
            "7" => "Chinese chess",
            _ => "another game",
        };
        let cause = format!("{} marks a record of {other}", quote(&format!("GM[{game_type}]")));
        let error = Fault::OtherGame.at(*line, cause + "; five in a row needs GM[4]");
        draft.warn(*line, "its GM marks another game, but it is read as five in a row; write GM[4]");
        // Go is not played on 15×15. The servers that write `GM[5]` add a komi, or leave out the size.
        match (game_type.as_str(), draft.size, *has_go_terms) {
            ("1", Some(15), false) | ("5", Some(15) | None, _) => {}
            ("1", Some(15), true) | ("1" | "5", _, false) => draft.doubt = Some(error),
            ("1" | "5", ..) if draft.rule.is_some() => draft.doubt = Some(error),
            _ => *draft = Draft::refused(error),
        }
    }
}

/// Such as `hh`, `hhig`, `B:hh,W:ig`, `h8i9` or `7,7;8,6`.
fn holds_points(value: &str) -> bool {
    let parts = value.split(|letter: char| !letter.is_alphanumeric() && letter != '.');
    let parts = parts.filter(|part| !matches!(*part, "" | "B" | "W"));
    let is_number = |part: &str| part.parse::<u8>().is_ok_and(|number| number <= 20);
    if parts.clone().all(is_number) {
        return parts.count() > 1 && value.contains(',');
    }
    parts.filter(|part| !is_number(part)).all(|part| {
        let is_pairs = part.len().is_multiple_of(2) && part.bytes().all(|byte| matches!(byte, b'a'..=b't'));
        is_pairs && !words::is_any(part, "no|on|none") || part.parse::<Point>().is_ok() || text::is_list(part)
    })
}
