//! Moves as people type them, with titles, fields and remarks around them.

mod list;
mod title;
mod tokens;
mod write;

use std::ops::Range;

use super::draft::{Draft, Place, Step};
use super::error::{ReadError, quote};
use super::fields::{Key, unquote};
use super::words;
use crate::rules::Rule;
use list::{List, count_points};
use title::Census;
use tokens::{Token, Tokens};

const LONGEST_LINE: usize = 64 << 10;
/// A list that seems to start again after fewer moves than this is more likely a slip.
const SHORTEST_GAME: usize = 5;

pub fn read(text: &str) -> Result<Vec<Draft>, ReadError> {
    let mut reader = Reader::default();
    for (number, line) in (1..).zip(text.lines()) {
        if line.len() > LONGEST_LINE {
            return Err(ReadError::at(
                number,
                "it is longer than the limit of 64 KiB for typed text; break it up",
            ));
        }
        reader.line(line.trim(), number)?;
    }
    if let Some(line) = reader.open_brace {
        return Err(ReadError::at(line, "a `{` is never closed; end the remark with `}`"));
    }
    reader.end_game()?;
    Ok(reader.drafts)
}

/// Adds a list that has nothing but moves in it.
pub fn read_moves(text: &str, first_line: u32, draft: &mut Draft) -> Result<(), ReadError> {
    let mut list = List::default();
    for (number, line) in (first_line..).zip(text.lines()) {
        list.read_line(&words::fold(line), number, draft)?;
    }
    Ok(())
}

/// Such a line may hold anything, another format's syntax included.
pub fn is_remark_or_field(line: &str) -> bool {
    line.trim_start().starts_with('#') || Key::on(line).is_some()
}

#[derive(Default)]
struct Reader {
    drafts: Vec<Draft>,
    draft: Draft,
    list: List,
    /// The line of a `{` whose remark has not ended.
    open_brace: Option<u32>,
    /// The line of the game's first tag, such as `[Event "…"]`.
    tagged: Option<u32>,
    /// The game has a result field, even if that says "unfinished".
    has_result: bool,
}

impl Reader {
    fn line(&mut self, mut line: &str, number: u32) -> Result<(), ReadError> {
        if self.open_brace.is_none() {
            if let Some((key, value)) = tag(line) {
                self.field(Key::named(key).unwrap_or(Key::Other), value, number)?;
                self.tagged.get_or_insert(number);
                return Ok(());
            }
            while let Some((field, value, rest)) = Key::on(line).filter(|found| !is_move(found.0, found.1)) {
                self.field(field, value, number)?;
                line = rest;
            }
        }
        let folded = self.without_remarks(line, number);
        let mut folded = folded.trim();
        let is_divider = folded.starts_with("---") && folded.bytes().all(|byte| byte == b'-');
        if is_divider && self.is_game() || self.starts_next_game(folded, number) {
            self.end_game()?;
        }
        if !self.has_moves() {
            if let Some((label, list)) = title::split_label(folded) {
                self.title(label, number);
                folded = list;
            } else if title::is_title(folded) {
                self.title(folded, number);
                return Ok(());
            }
        }
        self.list.read_line(folded, number, &mut self.draft)
    }

    fn has_moves(&self) -> bool {
        !self.draft.moves().is_empty()
    }

    /// A game with no moves is one that we wrote, with all its fields.
    fn is_game(&self) -> bool {
        self.has_moves()
            || self.draft.has_unordered_setup
            || self.draft.size.is_some() && self.draft.rule.is_some() && self.has_result
    }

    fn end_game(&mut self) -> Result<(), ReadError> {
        let is_game = self.is_game();
        let mut draft = std::mem::take(&mut self.draft);
        (self.list, self.has_result) = (List::default(), false);
        if let Some(line) = self.tagged.take()
            && draft.size.is_none()
            && could_be_chess(draft.moves())
        {
            let cause = "this looks like a game of chess; if it is five in a row, give --rule";
            draft.doubt = Some(ReadError::at(line, cause));
        }
        if is_game { draft.file(&mut self.drafts) } else { Ok(()) }
    }

    /// A field that comes again after the moves belongs to the next game.
    fn field(&mut self, field: Key, value: &str, number: u32) -> Result<(), ReadError> {
        if self.has_moves() && field != Key::Result && field.is_set(&self.draft) {
            self.end_game()?;
        }
        field.set(&mut self.draft, value, number);
        self.has_result |= field == Key::Result;
        Ok(())
    }

    /// Folded, without what follows `#` or `//` and what is between `{` and `}`.
    fn without_remarks(&mut self, line: &str, number: u32) -> String {
        let mut kept = String::new();
        for letter in line.chars().map(words::fold_letter) {
            match letter {
                '}' if self.open_brace.take().is_some() => kept.push(' '),
                _ if self.open_brace.is_some() => {}
                '{' => self.open_brace = Some(number),
                '#' => break,
                '/' if kept.ends_with('/') => break,
                _ => kept.push(letter),
            }
        }
        kept
    }

    /// `Game 2` or `第2局`; or a list that starts again, after a blank line or a game on one line.
    fn starts_next_game(&self, folded: &str, number: u32) -> bool {
        let moves = self.draft.moves();
        let (Some(first), Some(last)) = (moves.first(), moves.last()) else { return false };
        let after_game = folded.strip_prefix("game").unwrap_or_default().trim_start();
        let is_heading = after_game.starts_with(char::is_numeric)
            || folded.starts_with('第') && words::has_any(folded, "局|盘");
        let starts_again = match Tokens(folded).next() {
            Some((Token::Number(1), ..)) => count_points(folded) > 0,
            Some((Token::Point(point), ..)) => {
                matches!(first.place, Some(Place::Named(opening)) if opening == point)
                    && count_points(folded) >= SHORTEST_GAME
            }
            _ => false,
        };
        let stands_apart = last.line == first.line || last.line + 1 < number;
        is_heading || starts_again && stands_apart && moves.len() >= SHORTEST_GAME
    }

    /// A rule in a title counts only beside a size, or alone: `Renju club` is just a name.
    fn title(&mut self, folded: &str, number: u32) {
        let mut rule = Rule::named(folded.strip_prefix("rule ").unwrap_or(folded));
        if let Some(size) = title::stated_size(folded) {
            self.draft.set_size(size, number);
            rule = folded.split(|letter: char| !letter.is_ascii_alphabetic()).find_map(Rule::named);
        }
        self.draft.rule = self.draft.rule.or(rule);
        if Census::of(folded).points > 0 {
            self.draft.warn(number, format!("{} is read as a title, and not as moves", quote(folded)));
        }
    }
}

/// `[Black "Ann"]`, as in PGN.
fn tag(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.strip_prefix('[')?.strip_suffix(']')?.split_once(' ')?;
    (key.bytes().all(|byte| byte.is_ascii_alphabetic()) && unquote(value) != value).then_some((key, value))
}

/// Pawn moves are points too. The first is on the third or fourth rank.
fn could_be_chess(moves: &[Step]) -> bool {
    let within = |step: &Step, rows: Range<u8>| matches!(step.place, Some(Place::Named(point)) if point.col < 8 && rows.contains(&point.row));
    moves.first().is_some_and(|first| within(first, 2..4)) && moves.iter().all(|step| within(step, 0..8))
}

/// `black: h8` is a move and `black: Ann` is a name.
fn is_move(field: Key, value: &str) -> bool {
    let before_remark = words::fold(value.split('#').next().unwrap_or_default());
    matches!(field, Key::Name(_)) && !value.starts_with('"') && Census::of(&before_remark).is_list()
}
