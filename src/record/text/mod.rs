//! Moves as people type them, with titles, fields and remarks around them.

mod list;
mod tokens;
mod write;

use super::draft::{Draft, Place};
use super::error::{ReadError, quote};
use super::fields::{Field, unquote};
use super::words;
use crate::rules::Rule;
use list::{List, count_points};
use tokens::{Token, Tokens};

/// Two lines that open alike are two games if each has this many moves; shorter, it may be a slip.
const SHORTEST_LINE_GAME: usize = 5;

pub fn read(text: &str) -> Result<Vec<Draft>, ReadError> {
    let mut reader = Reader::default();
    for (number, line) in (1..).zip(text.lines()) {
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

#[derive(Default)]
struct Reader {
    drafts: Vec<Draft>,
    draft: Draft,
    list: List,
    /// The line of a `{` whose remark has not ended.
    open_brace: Option<u32>,
    /// The line of the game's first tag, such as `[Event "…"]`.
    tagged: Option<u32>,
}

impl Reader {
    fn line(&mut self, line: &str, number: u32) -> Result<(), ReadError> {
        if self.open_brace.is_none() {
            if let Some((key, value)) = tag(line) {
                self.field(Field::named(key).unwrap_or(Field::Other), value, number)?;
                self.tagged.get_or_insert(number);
                return Ok(());
            } else if let Some((field, value)) =
                Field::on(line).filter(|&(field, value)| !is_move(field, value))
            {
                return self.field(field, value, number);
            }
        }
        let folded = self.without_remarks(line, number);
        let mut folded = folded.trim();
        if folded.starts_with("---") && folded.bytes().all(|byte| byte == b'-') && self.is_game() {
            return self.end_game();
        }
        if self.has_moves() && self.starts_game(folded) {
            self.end_game()?;
        }
        if !self.has_moves() {
            folded = without_label(folded);
            if is_title(folded) {
                self.title(line, folded, number);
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
        self.has_moves() || self.draft.size.is_some() && self.draft.rule.is_some() && self.draft.is_complete
    }

    fn end_game(&mut self) -> Result<(), ReadError> {
        let is_game = self.is_game();
        let mut draft = std::mem::take(&mut self.draft);
        self.list = List::default();
        let on_chessboard = |place| matches!(place, Place::Named(point) if point.col < 8 && point.row < 8);
        if let Some(line) = self.tagged.take()
            && draft.size.is_none()
            && draft.moves().iter().all(|step| on_chessboard(step.place))
        {
            let cause = "this looks like a game of chess; if it is five in a row, give --rule";
            draft.doubt = Some(ReadError::at(line, cause));
        }
        if is_game { draft.file(&mut self.drafts) } else { Ok(()) }
    }

    /// A field that comes again after the moves belongs to the next game.
    fn field(&mut self, field: Field, value: &str, number: u32) -> Result<(), ReadError> {
        if self.has_moves() && field != Field::Result && field.is_set(&self.draft) {
            self.end_game()?;
        }
        field.set(&mut self.draft, value, number);
        self.draft.is_complete |= field == Field::Result;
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

    /// `Game 2`, `第2局`, or the next of a list that has a game on each line.
    fn starts_game(&self, folded: &str) -> bool {
        let moves = self.draft.moves();
        let first_point = Tokens(folded).find_map(|(token, ..)| match token {
            Token::Point(point) => Some(point),
            _ => None,
        });
        let opens_alike = matches!(moves[0].place, Place::Named(point) if Some(point) == first_point)
            && moves.last().is_some_and(|last| last.line == moves[0].line)
            && moves.len().min(count_points(folded)) >= SHORTEST_LINE_GAME;
        let after_game = folded.strip_prefix("game").map(str::trim_start);
        opens_alike
            || after_game.is_some_and(|rest| rest.starts_with(|first: char| first.is_ascii_digit()))
            || folded.starts_with('第') && words::has_any(folded, "局|盘")
    }

    /// `15x15` in a title is the size. A rule counts only beside that or alone: `Renju club` is a name.
    fn title(&mut self, line: &str, folded: &str, number: u32) {
        let mut sized = false;
        for word in folded.split(|letter: char| !letter.is_ascii_digit() && letter != 'x') {
            if word.contains('x') && words::size(word).is_some() {
                self.draft.set_size(word, number);
                sized = true;
            }
        }
        let mut names = folded.split(|letter: char| !letter.is_ascii_alphabetic());
        let rule = if sized { names.find_map(Rule::named) } else { Rule::named(folded) };
        self.draft.rule = self.draft.rule.or(rule);
        if census(folded).points > 0 {
            self.draft.warn(number, format!("{} is read as a title, and not as moves", quote(line)));
        }
    }
}

/// `[Black "Ann"]`, as in PGN.
fn tag(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.strip_prefix('[')?.strip_suffix(']')?.split_once(' ')?;
    (key.bytes().all(|byte| byte.is_ascii_alphabetic()) && unquote(value) != value).then_some((key, value))
}

/// `black: h8` is a move and `black: Ann` is a name.
fn is_move(field: Field, value: &str) -> bool {
    let folded = words::fold(value);
    let Census { points, others, starts_with_point, .. } =
        census(folded.split('#').next().unwrap_or_default());
    matches!(field, Field::Name(_)) && !value.starts_with('"') && starts_with_point && points > others
}

/// The moves after `Moves:` or `Game 1:`.
fn without_label(folded: &str) -> &str {
    let is_label = |label| census(label).words > 0 && census(label).points == 0;
    let is_list = |list| census(list).points > 1 && census(list).starts_with_point;
    folded
        .split_once(':')
        .filter(|&(label, list)| is_label(label) && is_list(list))
        .map_or(folded, |(_, list)| list)
}

#[derive(Default)]
struct Census {
    points: usize,
    /// Real words, as against slips such as `hh` or `h0`.
    words: usize,
    /// Words and slips.
    others: usize,
    starts_with_point: bool,
}

fn census(folded: &str) -> Census {
    let (mut census, mut in_brackets) = (Census::default(), false);
    let mut after_number = "";
    for (token, text, here) in Tokens(folded) {
        match token {
            // The `x15` of `15x15`.
            Token::Point(_) if text.starts_with('x') && here.len() == after_number.len() => census.words += 1,
            Token::Point(_) => {
                census.starts_with_point |= census.others == 0;
                census.points += 1;
            }
            Token::Number(_) => after_number = &here[text.len()..],
            Token::Open | Token::Close => in_brackets = token == Token::Open,
            Token::Word if !(in_brackets && census.starts_with_point) => {
                census.others += 1;
                census.words += usize::from(
                    text == "vs" || text.bytes().filter(|byte| !byte.is_ascii_digit()).count() > 2,
                );
            }
            _ => {}
        }
    }
    census
}

/// A line that is mostly points is a list with a mistake in it, and must not be skipped.
fn is_title(folded: &str) -> bool {
    let Census { points, words, others, starts_with_point } = census(folded);
    match points {
        0 => words > 0 || others != 1,
        _ if starts_with_point => words > points,
        _ => words >= points,
    }
}
