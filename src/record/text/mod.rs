//! Moves as people type them, with titles, fields and remarks around them.

mod link;
mod list;
mod playok;
mod title;
mod tokens;
mod winner;
mod write;

use std::collections::VecDeque;
use std::ops::Range;

use super::draft::{Draft, OutlineNode, Place};
use super::error::{Fault, ReadError, quote};
use super::fields::{Field, unquote};
use super::source::TextSource;
use super::{format, words};
use crate::rules::{Rule, Stone};
use list::{MoveList, count_points};
use playok::Seats;
use title::Census;
use tokens::{Token, Tokens};
use winner::WinnerFirst;

const LONGEST_LINE: usize = 64 << 10;
/// A list that seems to start again after fewer moves than this is more likely a slip.
const SHORTEST_GAME: usize = 5;

impl format::Parser for TextParser {
    fn next_game(&mut self, source: &mut TextSource<'_>) -> Result<Option<Draft>, ReadError> {
        while self.ended.is_empty() {
            let Some((line, number)) = source.next_line()? else {
                self.end_file();
                break;
            };
            if line.len() > LONGEST_LINE {
                let cause = "it is longer than the limit of 64 KiB for typed text; break it up";
                return Err(ReadError::at(number, cause).of(Fault::TooLarge));
            }
            self.line(line.trim(), number);
        }
        Ok(self.ended.pop_front())
    }
}

/// Adds a list that has nothing but moves in it.
pub fn read_moves(text: &str, first_line: u32, draft: &mut Draft) {
    let mut list = MoveList::default();
    for (number, line) in (first_line..).zip(text.lines()) {
        list.read_line(&words::fold(line), number, draft);
    }
}

/// Whether it starts with a point and is mostly points.
pub fn is_list(text: &str) -> bool {
    Census::of(&words::fold(text.split('#').next().unwrap_or_default())).is_list()
}

/// Such a line may hold anything, another format's syntax included.
pub fn is_remark_or_field(line: &str) -> bool {
    line.trim_start().starts_with('#') || Field::on(line).is_some()
}

#[derive(Default)]
pub struct TextParser {
    ended: VecDeque<Draft>,
    /// Whether any game has ended.
    has_earlier_game: bool,
    /// The line of a `{` whose remark has not ended.
    open_brace: Option<u32>,
    game: TypedGame,
}

#[derive(Default)]
struct TypedGame {
    draft: Draft,
    list: MoveList,
    /// The line of its first tag, such as `[Event "…"]`.
    tagged: Option<u32>,
    /// It has a result field, even if that says "unfinished".
    has_result: bool,
    /// A link and its line. It gives the moves unless a list follows, of which it is only the source.
    link: Option<(String, u32)>,
    /// Its line began with the winner, and whether that was a bare colour.
    has_bare_winner: Option<bool>,
    /// Who moves, by a title. It counts only for a start: above a list alone, it describes the end.
    titled_turn: Option<Stone>,
}

impl TypedGame {
    fn give_titled_turn(&mut self, line: u32) {
        if let Some(stone) = self.titled_turn.take_if(|_| self.draft.outline.has_setup_stones()) {
            self.draft.outline.give_turn(stone, line);
        }
    }
}

impl TextParser {
    fn line(&mut self, mut line: &str, number: u32) {
        if self.open_brace.is_none() {
            if let Some((key, value)) = tag(line) {
                return self.tag(key, value, number);
            }
            while let Some((field, value, rest)) = Field::on(line).filter(|found| !is_move(found.0, found.1))
            {
                self.field(field, value, number);
                line = rest;
            }
        }
        let folded = self.without_remarks(line, number);
        let mut folded = folded.trim();
        let has_link = self.open_brace.is_none() && words::has_any(folded, "http:|https:|www.");
        if let Some(link) =
            link::find(line).filter(|link| has_link && !is_list(line.split(link).next().unwrap_or_default()))
        {
            if !self.has_moves() {
                self.title(words::fold(line.split(link).next().unwrap_or_default()).trim(), number);
            }
            return self.link(link, number);
        }
        let is_divider = folded.starts_with("---") && folded.bytes().all(|byte| byte == b'-');
        if is_divider && (self.is_game() || self.game.draft.is_refused())
            || self.starts_next_game(folded, number)
        {
            self.end_game();
        }
        if let Some(found) =
            WinnerFirst::on(folded).filter(|_| !self.has_moves() || self.game.has_bare_winner.is_some())
        {
            self.winner_first(&found, number);
            folded = found.moves;
        } else if !self.has_moves() {
            if let Some((label, list)) = title::split_label(folded) {
                self.title(label, number);
                folded = list;
            } else if title::is_title(folded) {
                return self.title(folded, number);
            }
            self.game.list.seats = self.game.list.seats.take().or_else(|| Seats::of_list(folded));
        }
        self.game.list.read_line(folded, number, &mut self.game.draft);
    }

    fn has_moves(&self) -> bool {
        !self.game.draft.moves().is_empty()
    }

    /// A game with no moves is one that we wrote, with all its fields.
    fn is_game(&self) -> bool {
        let TypedGame { draft, has_result, link, .. } = &self.game;
        self.has_moves()
            || draft.outline.has_setup_stones()
            || link.as_ref().is_some_and(|(link, _)| link::carries_moves(link))
            || draft.size.is_some() && draft.rule.is_some() && *has_result
    }

    fn end_game(&mut self) {
        let is_game = self.is_game();
        let TypedGame { mut draft, list, tagged, link, .. } = std::mem::take(&mut self.game);
        if let Some((link, line)) =
            link.filter(|_| draft.moves().is_empty() && (is_game || !self.has_earlier_game))
        {
            link::read(&link, line, &mut draft);
        }
        if let Some(seats) = list.seats {
            seats.finish(&mut draft);
        }
        if let Some(line) = tagged
            && draft.size.is_none()
            && could_be_chess(draft.moves())
        {
            let cause = "this looks like a game of chess; if it is five in a row, give --rule";
            draft.doubt = Some(ReadError::at(line, cause));
        }
        if is_game || draft.is_refused() {
            self.ended.push_back(draft);
            self.has_earlier_game = true;
        }
    }

    fn end_file(&mut self) {
        let draft = &mut self.game.draft;
        if let Some(line) = self.open_brace.take() {
            draft.fail(line, "a `{` is never closed; end the remark with `}`".into());
        }
        if let Some((claim, line)) = draft.claim
            && claim.winner() == Some(Stone::Black)
            && self.game.has_bare_winner == Some(true)
            && !self.has_earlier_game
        {
            draft
                .warn(line, "`black` before the moves is read as the winner; if it is not, remove it".into());
        }
        self.end_game();
    }

    fn tag(&mut self, key: &str, value: &str, number: u32) {
        self.field(Field::named(key).unwrap_or(Field::Other), value, number);
        self.game.tagged.get_or_insert(number);
        if key.eq_ignore_ascii_case("GameType") {
            if self.has_moves() {
                self.end_game();
            }
            self.game.list.seats = Seats::of_game_type(unquote(value), &mut self.game.draft, number);
        }
    }

    /// A field that comes again after the moves belongs to the next game.
    fn field(&mut self, field: Field, value: &str, number: u32) {
        let Some(last) = self.game.draft.moves().last() else { return self.set(field, value, number) };
        let is_repeated = match field {
            // Right below the moves, it is still theirs.
            Field::Result => self.game.has_result && last.line + 1 < number,
            _ => field.is_set(&self.game.draft),
        };
        if is_repeated {
            self.end_game();
        }
        self.set(field, value, number);
    }

    fn set(&mut self, field: Field, value: &str, number: u32) {
        field.set(&mut self.game.draft, value, number);
        self.game.give_titled_turn(number);
        self.game.has_result |= field == Field::Result;
    }

    /// One without moves only says where a game is from.
    fn link(&mut self, link: &str, number: u32) {
        if self.is_game() && link::carries_moves(link) {
            self.end_game();
        }
        if !self.is_game() {
            self.game.link = Some((link.to_owned(), number));
        } else if !self.has_moves() && self.game.link.is_some() {
            self.game.draft.warn(number, "the link carries no moves that can be read, and is ignored".into());
        }
    }

    fn winner_first(&mut self, found: &WinnerFirst<'_>, number: u32) {
        if !self.has_earlier_game
            && self.game.has_bare_winner == Some(true)
            && found.could_complete(&self.game.draft)
        {
            let cause = "the lines may be each side's stones, or games after their winners; \
                list the moves in the order of play, or write `black wins` and `white wins`";
            return self.game.draft.fail(number, cause.into());
        } else if self.has_moves() {
            self.end_game();
        }
        self.game.draft.claim = Some((found.outcome, number));
        self.game.has_bare_winner = Some(found.is_bare);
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
        let moves = self.game.draft.moves();
        let (Some(first), Some(last)) = (moves.first(), moves.last()) else { return false };
        let after_game = folded.strip_prefix("game").unwrap_or_default().trim_start();
        let is_heading = after_game.starts_with(char::is_numeric)
            || folded.starts_with('第') && words::has_any(folded, "局|盘");
        let starts_again = match Tokens::new(folded).next() {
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
            self.game.draft.set_size(size, number);
            rule = folded.split(|letter: char| !letter.is_ascii_alphabetic()).find_map(Rule::named);
        }
        self.game.draft.rule = self.game.draft.rule.or(rule);
        self.game.titled_turn = title::stated_turn(folded).or(self.game.titled_turn);
        self.game.give_titled_turn(number);
        if Census::of(folded).points > 0 {
            self.game.draft.warn(number, format!("{} is read as a title, and not as moves", quote(folded)));
        }
    }
}

/// `[Black "Ann"]`, as in PGN.
fn tag(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.strip_prefix('[')?.strip_suffix(']')?.split_once(' ')?;
    (key.bytes().all(|byte| byte.is_ascii_alphabetic()) && unquote(value) != value).then_some((key, value))
}

/// Pawn moves are points too. The first is on the third or fourth rank.
fn could_be_chess(moves: &[OutlineNode]) -> bool {
    let within = |step: &OutlineNode, rows: Range<u8>| matches!(step.place, Some(Place::Named(point)) if point.col < 8 && rows.contains(&point.row));
    moves.first().is_some_and(|first| within(first, 2..4)) && moves.iter().all(|step| within(step, 0..8))
}

/// `black: h8` is a move and `black: Ann` is a name.
fn is_move(field: Field, value: &str) -> bool {
    matches!(field, Field::Name(_)) && !value.starts_with('"') && is_list(value)
}
