//! What the properties on an SGF game's main line mean.

use crate::game::{Outcome, WinBy};
use crate::record::draft::{Draft, Place};
use crate::record::error::{ReadError, quote};
use crate::record::words::{self, RuleName};
use crate::rules::Stone;

/// A setup with more stones of one colour fits no board.
const MOST_SETUP: usize = 201;

#[derive(Default)]
pub struct MainLine {
    draft: Draft,
    first_line: u32,
    /// It has `GM[4]`.
    is_ours: bool,
    /// Komi, a handicap, territory, a score or one of Go's rules.
    has_go_terms: bool,
    /// Black's and White's stones from `AB` and `AW`, until the first move.
    setup: [Vec<Place>; 2],
    setup_line: u32,
    /// A node's comment may come before its move.
    comment: String,
    nodes: usize,
    /// The open node is not the root and has no move yet.
    awaits_move: bool,
    /// From c-gomoku-cli's `TE`, as its `RE` gives no cause.
    on_time: bool,
}

impl MainLine {
    pub fn new(first_line: u32) -> Self {
        Self { first_line, ..Self::default() }
    }

    pub fn property(&mut self, name: &str, value: &str, line: u32) {
        let value = value.trim();
        match name {
            "GM" => self.game_type(value, line),
            "SZ" => self.draft.set_size(value, line),
            "RU" => {
                self.has_go_terms |= words::rule(value) == RuleName::Go;
                self.draft.set_rule(value, line);
            }
            "RE" => {
                self.has_go_terms |= value.ends_with(".5");
                self.draft.set_result(value, line);
            }
            "TE" => self.on_time |= value.contains("time"),
            "PB" => self.draft.set_name(Stone::Black, value),
            "PW" => self.draft.set_name(Stone::White, value),
            "KM" | "HA" | "TB" | "TW" => self.has_go_terms |= !value.trim_matches(['0', '.']).is_empty(),
            "C" => self.comment.extend([value, "\n"]),
            "B" => self.play(Stone::Black, value, line),
            "W" => self.play(Stone::White, value, line),
            "AB" | "AW" | "AE" if value.is_empty() => {}
            "AB" if self.draft.moves().is_empty() => self.set_up(Stone::Black, value, line),
            "AW" if self.draft.moves().is_empty() => self.set_up(Stone::White, value, line),
            "AB" | "AW" | "AE" => {
                self.draft
                    .fail(line, format!("{name} edits the board in mid-game; write the stones as moves"));
            }
            _ => {}
        }
    }

    pub fn next_node(&mut self) {
        self.keep_comment();
        self.nodes += 1;
        self.awaits_move = self.nodes > 1;
    }

    fn keep_comment(&mut self) {
        let (text, moves) = (std::mem::take(&mut self.comment), self.draft.moves().len());
        match self.draft.comments.last_mut() {
            _ if text.trim().is_empty() => {}
            Some((after, earlier)) if *after == moves => earlier.extend(["\n", text.trim()]),
            _ => self.draft.comments.push((moves, text.trim().to_owned())),
        }
    }

    pub fn finish(mut self) -> Draft {
        self.keep_comment();
        self.play_setup();
        if let Some((Outcome::Win { by, .. }, _)) = &mut self.draft.claim
            && self.on_time
        {
            *by = WinBy::Time;
        }
        // By the standard, a file without GM is Go; but many five-in-a-row programs omit it too.
        if !self.is_ours && (self.has_go_terms || self.draft.size == Some(19)) {
            let cause = "this looks like a game of Go; if it is five in a row, add GM[4] or give --rule";
            self.draft.doubt = Some(ReadError::at(self.first_line, cause));
        } else if !self.is_ours && self.draft.rule.is_none() && matches!(self.draft.size, Some(9 | 13)) {
            self.draft
                .warn(self.first_line, "with no GM[4] this could be Go; it is read as five in a row".into());
        }
        self.draft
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
            _ if words::is_any(&words::fold(value), "4|gomoku|renju") => return self.is_ours = true,
            _ => "another game",
        };
        let tag = quote(&format!("GM[{value}]"));
        self.draft.fail(line, format!("{tag} marks a record of {other}; five in a row needs GM[4]"));
    }

    fn play(&mut self, stone: Stone, value: &str, line: u32) {
        // Some writers omit the `;` between moves.
        if !std::mem::take(&mut self.awaits_move) {
            self.keep_comment();
        }
        self.play_setup();
        if let Some(place) = self.place(value, line) {
            self.draft.push(place, Some(stone), line);
        }
    }

    /// One point, or the rectangle `aa:cc`.
    fn set_up(&mut self, stone: Stone, value: &str, line: u32) {
        self.setup_line = line;
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let corners = (self.place(from, line), self.place(to, line));
        let stones = &mut self.setup[stone as usize];
        match corners {
            _ if stones.len() > MOST_SETUP => {}
            (Some(Place::FromTop(left, top)), Some(Place::FromTop(right, bottom))) => {
                for row in top.min(bottom)..=top.max(bottom) {
                    stones.extend((left.min(right)..=left.max(right)).map(|col| Place::FromTop(col, row)));
                }
            }
            (place, _) => stones.extend(place),
        }
    }

    /// A game is its moves, so setup stones are played in turn.
    fn play_setup(&mut self) {
        let ([black, white], line) = (std::mem::take(&mut self.setup), self.setup_line);
        let (blacks, whites) = (black.len(), white.len());
        if blacks != whites && blacks != whites + 1 {
            let stones = format!("{blacks} black and {whites} white stones");
            self.draft.fail(
                line,
                format!("no game leads to the setup of {stones}; give Black as many as White, or one more"),
            );
        } else if blacks > 0 {
            for ply in 0..blacks + whites {
                self.draft.push([&black, &white][ply % 2][ply / 2], None, line);
            }
            self.draft.warn(line, "the setup stones are read as moves, in the order of the file".into());
        }
    }

    fn place(&mut self, value: &str, line: u32) -> Option<Place> {
        let folded = words::fold(value);
        let place = match *folded.as_bytes() {
            [] | [b'p', b'a', b's', b's'] => Some(Place::Pass),
            [col @ b'a'..=b'z', row @ b'a'..=b'z'] => Some(Place::FromTop(col - b'a', row - b'a')),
            _ => folded.parse().ok().map(Place::Named),
        };
        if place.is_none() {
            self.draft.fail(line, format!("{} is not a point; write two letters, such as hh", quote(value)));
        }
        place
    }
}
