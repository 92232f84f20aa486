//! One line of typed text: what it says of its game, and its moves.

use super::link;
use super::table::Table;
use super::tokens::{Token, is_separator, number, scan, tokens};
use crate::record::error::{Fault, ReadError};
use crate::record::fields::{Field, unquote};
use crate::record::source::TextSource;
use crate::record::words::{self, fold_letter};
use crate::rules::Stone;

const LONGEST_LINE: usize = 64 << 10;
const MOST_LINES_A_ROW: usize = 100;
const GAMES: &str = "game|problem|puzzle|question|no.|棋局|对局|问题|题目|例题|例|题";
/// Such a heading may stand above several games.
const SHEETS: &str = "exercise|lesson|练习|习题|作业";
const LISTS: &str = "moves|move list|棋谱|棋譜|着法";

/// What a line may say besides its moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Head {
    Field(Field),
    /// Words with no key.
    Title,
    /// A title with a colon, before the moves on their line.
    Label,
    /// `Game 2` or `第2题`.
    Heading {
        is_one_game: bool,
    },
    /// `Moves:`, or a winner before them. With the winner, if it is a bare colour.
    List(Option<Stone>),
    Link,
    /// A tag that is no field of ours, as `Key: value`.
    Tag,
}

/// A token and its line.
pub type Item = (Token, u32);

#[derive(Default)]
pub struct Line {
    pub number: u32,
    pub is_empty: bool,
    pub is_divider: bool,
    pub heads: Vec<(Head, String)>,
    pub items: Vec<Item>,
}

impl Line {
    /// A remark in braces may carry it over further lines.
    pub fn read(source: &mut TextSource<'_>, table: &mut Option<Table>) -> Result<Option<Self>, ReadError> {
        let Some((mut text, number)) = next_line(source)? else { return Ok(None) };
        while table.as_ref().is_some_and(|table| table.is_unfinished(&text)) {
            let more = next_line(source)?.filter(|_| text.lines().count() < MOST_LINES_A_ROW);
            let cause = "a cell's `\"` is not closed within 100 lines; close it";
            text.extend(["\n", &more.ok_or_else(|| ReadError::at(number, cause))?.0]);
        }
        if let Some(row) = table.as_mut().and_then(|table| table.row(&text, number)) {
            return Ok(Some(row));
        }
        let mut line = Self { number, ..Self::default() };
        let bare = words::fold(text.trim_matches([',', ';', ' ', '\t']));
        line.is_empty = bare.is_empty();
        line.is_divider = bare.len() > 2 && bare.bytes().all(|byte| b"-=_*".contains(&byte));
        if let Some(titled) = Table::titled(&text) {
            *table = Some(titled);
        } else if !bare.starts_with("```") {
            let rest = line.take_heads(text.trim()).to_owned();
            line.take_items(rest, source)?;
        }
        Ok(Some(line))
    }

    /// Returns what follows them.
    fn take_heads<'a>(&mut self, mut text: &'a str) -> &'a str {
        if let Some((key, value)) = tag(text) {
            let head = Field::named(key).map_or(Head::Tag, Head::Field);
            let is_unknown =
                matches!(unquote(value), "?" | "-" | "") && !matches!(head, Head::Field(Field::Result));
            let value = if head == Head::Tag { format!("{key}: {}", unquote(value)) } else { value.into() };
            self.heads.extend((!is_unknown).then_some((head, value)));
            return "";
        }
        let unmarked = text.trim_start_matches(|letter| "#*[( ".contains(fold_letter(letter)));
        // `# Game 2` is a heading, and `# 2. a weak reply` a remark.
        let could_be_remark = words::after(text, "#|(").is_some();
        if let Some((rest, is_one_game)) = after_heading(unmarked)
            && (!could_be_remark || is_one_game && number(unmarked).is_none())
        {
            self.heads.push((Head::Heading { is_one_game }, unmarked[..unmarked.len() - rest.len()].into()));
            text = rest.trim_start_matches(|letter| " ,.:-*])".contains(fold_letter(letter)));
        }
        // `black: h8` is a move and `black: Ann` is a name.
        let is_field = |&(field, value, _): &(Field, &str, &str)| {
            !matches!(field, Field::Name(_)) || value.starts_with('"') || !is_moves(value)
        };
        while let Some((field, value, rest)) = Field::on(text).filter(is_field) {
            self.heads.push((Head::Field(field), value.into()));
            text = rest;
        }
        let before_remark = text.split(['#', '{']).next().unwrap_or_default();
        if let Some((before, link)) = link::find(before_remark).and(link::find(text))
            && !starts_with_move(before)
            && !before.contains("//")
        {
            let after = &text[before.len() + link.len()..];
            let title = [before, after].concat();
            self.heads.extend(title.contains(char::is_alphanumeric).then_some((Head::Title, title)));
            self.heads.push((Head::Link, link.into()));
            return "";
        }
        text
    }

    fn take_items(&mut self, mut text: String, source: &mut TextSource<'_>) -> Result<(), ReadError> {
        let (mut number, mut offset) = (self.number, 0);
        loop {
            let rest = &text[offset..];
            let starts_remark = |&(at, letter): &(usize, char)| {
                "#{".contains(fold_letter(letter)) || rest[at..].starts_with("//")
            };
            let (end, sign) = rest.char_indices().find(starts_remark).unwrap_or((rest.len(), '#'));
            let (plain, remark) = rest.split_at(end);
            let found = if self.items.is_empty() { self.opening_tokens(plain) } else { tokens(plain) };
            self.items.extend(found.into_iter().map(|token| (token, number)));
            if fold_letter(sign) != '{' {
                let remark = remark.trim_start_matches(['#', '＃', '/']).trim();
                let remark = (!remark.is_empty()).then(|| Token::Field(Field::Remark, remark.into()));
                self.items.extend(remark.map(|remark| (remark, number)));
                return Ok(());
            }
            let (mut remark, first_line) = (String::new(), number);
            offset += end + sign.len_utf8();
            loop {
                if let Some(length) = read_remark(&text[offset..], sign, &mut remark) {
                    offset += length;
                    break;
                }
                let unclosed = || ReadError::at(first_line, "a `{` is never closed; end the remark with `}`");
                (text, number) = next_line(source)?.ok_or_else(unclosed)?;
                offset = 0;
            }
            self.items
                .extend((!remark.is_empty()).then_some((Token::Field(Field::Remark, remark), first_line)));
        }
    }

    /// The tokens that a line begins with, unless they are a title.
    fn opening_tokens(&mut self, text: &str) -> Vec<Token> {
        if let Some(tokens) = self.after_label(text) {
            return tokens;
        }
        let found = tokens(text);
        if matches!(found[..], [Token::Field(Field::Result, _)]) || !is_title(text) {
            return found;
        }
        self.heads.push((Head::Title, text.into()));
        Vec::new()
    }

    /// `None` unless a label or a winner stands before the moves.
    fn after_label(&mut self, text: &str) -> Option<Vec<Token>> {
        let colon = text.split_once([':', '：']);
        if let Some((_, moves)) = colon.filter(|(key, _)| words::is_any(&words::fold(key), LISTS)) {
            self.heads.push((Head::List(None), String::new()));
            return Some(tokens(moves));
        }
        let scanned = scan(text);
        let (before, after) = scanned.split_at(scanned.iter().position(|(token, _)| token.is_move())?);
        let (label, moves) = text.split_at(text.len() - after[0].1.len());
        let name = label.trim_matches(|letter: char| is_separator(letter) && !letter.is_alphabetic());
        let has_words = before.iter().any(|(token, _)| token.is_prose() || matches!(token, Token::Field(..)));
        let has_colours = after.iter().any(|(token, _)| matches!(token, Token::Colour(_)));
        let is_bare = words::is_any(&words::fold(name), "black|white") && colon.is_none() && !has_colours;
        let is_score = name.contains(['-', '/']);
        if !(has_words || is_bare || is_score) || !is_moves(moves) {
            return None;
        }
        let (mut found, is_list) =
            (tokens(moves), after.iter().filter(|(token, _)| token.is_move()).count() > 1);
        if is_list && words::result(name, &Default::default()).is_some() {
            self.heads.push((Head::List(words::side(name)), String::new()));
            found.push(Token::Field(Field::Result, name.into()));
        } else if stated_turn(name).is_some() && self.heads.is_empty() {
            self.heads.push((Head::Heading { is_one_game: true }, name.into()));
        } else if has_words && !self.heads.is_empty() {
            self.heads.push((Head::Title, name.into()));
        } else if has_words && is_list && label.contains([':', '：']) {
            self.heads.push((Head::Label, name.into()));
        } else {
            return None;
        }
        Some(found)
    }
}

fn next_line(source: &mut TextSource<'_>) -> Result<Option<(String, u32)>, ReadError> {
    match source.next_line()? {
        Some((text, number)) if text.len() > LONGEST_LINE => {
            let cause = "it is longer than the limit of 64 KiB for typed text; break it up";
            Err(ReadError::at(number, cause).of(Fault::TooLarge))
        }
        line => Ok(line.map(|(text, number)| (text.to_owned(), number))),
    }
}

/// Adds a line's part of a remark. Returns its length with the closing brace, if it has that.
fn read_remark(text: &str, opener: char, remark: &mut String) -> Option<usize> {
    let mut letters = text.char_indices().peekable();
    while let Some((at, letter)) = letters.next() {
        if letter == '}' || letter == '｝' && opener != '{' {
            return Some(at + letter.len_utf8());
        }
        let escaped = letters.next_if(|&(_, next)| letter == '\\' && matches!(next, '\\' | '}'));
        remark.push(escaped.map_or(letter, |(_, next)| next));
    }
    remark.push('\n');
    None
}

/// `[Black "Ann"]`, as in PGN.
fn tag(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.strip_prefix('[')?.strip_suffix(']')?.split_once(' ')?;
    (key.bytes().all(|byte| byte.is_ascii_alphabetic()) && unquote(value) != value).then_some((key, value))
}

/// What follows a heading, and whether that heads just one game.
fn after_heading(text: &str) -> Option<(&str, bool)> {
    fn after_numeral(text: &str) -> Option<&str> {
        let text = text.trim_start_matches([' ', '#']);
        let rest = text.trim_start_matches(|letter| "〇零一二三四五六七八九十百".contains(letter));
        number(text).map(|(_, rest)| rest).or((rest.len() < text.len()).then_some(rest))
    }
    if let Some(rest) = text.strip_prefix('第') {
        let unit = after_numeral(rest)?.trim_start();
        let sheet = words::is_any(unit, "轮|輪|课|課|组|組").then_some(("", false));
        return sheet.or(words::after(unit, "局|盘|盤|题|題|关|關").map(|rest| (rest, true)));
    } else if let Some(rest) =
        after_letter(text).filter(|rest| super::is_list(rest) && !rest.contains(['.', ':', ')']))
    {
        return Some((rest, true));
    } else if let Some(rest) = words::after(text, GAMES).or_else(|| words::after(text, SHEETS)) {
        let rest = after_numeral(rest).filter(|rest| words::after(rest, "x|*|路|子").is_none())?;
        return Some((rest, words::after(text, GAMES).is_some()));
    } else if let [(first @ Token::Word(word), _), (Token::Number(_), _)] = &scan(text)[..] {
        let is_field = Field::on(text).is_some() || Field::named(word) == Some(Field::Remark);
        return (first.is_prose() && !is_field).then_some(("", false));
    }
    // A figure may also number a move, so it needs a title after it.
    let rest = words::after(after_numeral(text)?, ",|.|)")?;
    let (title, moves) = rest.split_once([':', '：']).unwrap_or((rest, ""));
    let is_result = words::is_result(title, &Default::default());
    let has_title =
        is_title(title) && !has_point(title) && !is_result && (moves.is_empty() || super::is_list(moves));
    (number(text).is_none() || has_title).then_some((rest, true))
}

/// What follows `A)` or `Q1:`.
fn after_letter(text: &str) -> Option<&str> {
    let numbered =
        words::after(text, "q|p").and_then(number).and_then(|(_, rest)| words::after(rest, ":|.|)"));
    numbered.or_else(|| words::after(text.strip_prefix(|letter: char| letter.is_ascii_alphabetic())?, ".|)"))
}

pub fn has_point(text: &str) -> bool {
    scan(text).iter().any(|(token, _)| token.place().is_some())
}

/// It has more real words than points, so that moves with a slip among them are never skipped.
fn is_title(text: &str) -> bool {
    let tokens = scan(text);
    let count = |test: fn(&Token) -> bool| tokens.iter().filter(|(token, _)| test(token)).count();
    let (points, words) = (count(|token| token.place().is_some()), count(Token::is_prose));
    if points + words > 0 {
        return words > points || words == points && !starts_with_move(text);
    }
    let is_date = count(|token| matches!(token, Token::Number(_))) > 1
        && (text.contains(['-', '/', ':']) || count(|token| matches!(token, Token::Number(21..))) > 0);
    is_date
        || stated_size(&words::fold(text)).is_some()
        || count(|token| matches!(token, Token::Colour(_))) > 1
}

pub fn is_moves(text: &str) -> bool {
    let tokens = tokens(text);
    let slips = tokens.iter().filter(|token| matches!(token, Token::Word(_))).count();
    starts_with_move(text) && tokens.iter().filter(|token| token.is_move()).count() > slips
}

/// Its number or its colour may come first.
pub fn starts_with_move(text: &str) -> bool {
    let mut tokens = scan(text).into_iter().map(|(token, _)| token);
    tokens
        .find(|token| token.is_move() || matches!(token, Token::Word(_)))
        .is_some_and(|token| token.is_move())
}

/// The size in `15x15`, `size 15`, `15路` or `十五路`.
pub fn stated_size(folded: &str) -> Option<&str> {
    let is_size = |text: &&str| words::size(text).is_some();
    let mut runs = folded.split(|letter: char| !matches!(letter, '0'..='9' | 'x' | '*' | '路'));
    let marked = runs.find(|run| run.contains(['x', '*', '路']) && is_size(run));
    marked
        .or_else(|| words::spelt_size(folded))
        .or_else(|| words::after(folded, "size|board size").filter(is_size))
}

/// The side in a problem's title, such as `White to move` or `黑先胜`.
pub fn stated_turn(text: &str) -> Option<Stone> {
    let folded = words::fold(text);
    let is_black = words::has_any(&folded, "black to move|black to play|黑先|黑方先|黑棋先|黒先");
    let is_white = words::has_any(&folded, "white to move|white to play|白先|白方先|白棋先");
    (is_black != is_white).then_some(if is_black { Stone::Black } else { Stone::White })
}
