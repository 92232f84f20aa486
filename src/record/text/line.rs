//! One line of typed text: what it says of its game, and its moves.

use super::link;
use super::table::Table;
use super::tokens::{
    Token, has_point, is_list, is_moves, is_separator, number, scan, starts_with_move, tokens,
};
use crate::record::error::{Fault, ReadError};
use crate::record::fields::{Field, unquote};
use crate::record::source::TextSource;
use crate::record::words::{self, among};
use crate::rules::Stone;

const LONGEST_LINE: usize = 64 << 10;
const MOST_LINES_A_ROW: usize = 100;
const GAMES: &str = "game|problem|puzzle|question|no.|棋局|对局|问题|题目|例题|例|题";
/// Such a heading may stand above several games.
const SHEETS: &str = "exercise|lesson|练习|习题|作业";
const LISTS: &str = "moves|move list|棋谱|棋譜|着法";

/// What a line may say besides its moves.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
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
            text.extend(["\n", &more.ok_or_else(|| Fault::Damaged.at(number, cause))?.0]);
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
            match Field::named(key) {
                field if matches!(value, "?" | "-" | "") && field != Some(Field::Result) => {}
                Some(field) => self.heads.push((Head::Field(field), value.into())),
                None => self.heads.push((Head::Tag, format!("{key}: {value}"))),
            }
            return "";
        }
        let unmarked = text.trim_start_matches(among("#*[( "));
        // `# Game 2` is a heading, and `# 2. a weak reply` a remark.
        let could_be_remark = text.starts_with(among("#("));
        if let Some((rest, is_one_game)) = after_heading(unmarked)
            && (!could_be_remark || is_one_game && number(unmarked).is_none())
        {
            self.heads.push((Head::Heading { is_one_game }, unmarked[..unmarked.len() - rest.len()].into()));
            text = rest.trim_start_matches(among(" ,.:-*])"));
        }
        // `black: h8` is a move and `black: Ann` is a name.
        while let Some((field, typed, rest)) = Field::on(text)
            && !(matches!(field, Field::Name(_)) && !typed.starts_with('"') && is_moves(typed))
        {
            let value = if field == Field::Remark { typed } else { unquote(typed) };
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
            let starts_remark = |&(at, letter): &_| among("#{")(letter) || rest[at..].starts_with("//");
            let (end, sign) = rest.char_indices().find(starts_remark).unwrap_or((rest.len(), '#'));
            let (plain, remark) = rest.split_at(end);
            let found = if self.items.is_empty() { self.opening_tokens(plain) } else { tokens(plain) };
            self.items.extend(found.into_iter().map(|token| (token, number)));
            if !among("{")(sign) {
                self.add_remark(remark.trim_start_matches(['#', '＃', '/']).trim(), number);
                return Ok(());
            }
            let (mut remark, first_line) = (String::new(), number);
            offset += end + sign.len_utf8();
            while !read_remark(&text, &mut offset, sign, &mut remark) {
                let cause = "a `{` is never closed; end the remark with `}`";
                (text, number) = next_line(source)?.ok_or_else(|| Fault::Damaged.at(first_line, cause))?;
                offset = 0;
            }
            self.add_remark(&remark, first_line);
        }
    }

    fn add_remark(&mut self, remark: &str, number: u32) {
        self.items.extend((!remark.is_empty()).then(|| (Token::Field(Field::Remark, remark.into()), number)));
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
        if let Some((_, moves)) = colon.filter(|(key, _)| words::is_any(key, LISTS)) {
            self.heads.push((Head::List(None), String::new()));
            return Some(tokens(moves));
        }
        let (_, moves) = scan(text).find(|(token, _)| token.is_move())?;
        let label = &text[..text.len() - moves.len()];
        let name = label.trim_matches(|letter: char| is_separator(letter) && !letter.is_alphabetic());
        let has_words = scan(label).any(|(token, _)| token.is_prose() || matches!(token, Token::Field(..)));
        let has_colours = || scan(moves).any(|(token, _)| matches!(token, Token::Colour(_)));
        let is_bare = words::is_any(name, "black|white") && colon.is_none() && !has_colours();
        let is_score = name.contains(['-', '/']);
        if !(has_words || is_bare || is_score) || !is_moves(moves) {
            return None;
        }
        let mut found = tokens(moves);
        let is_list = found.iter().filter(|token| token.is_move()).count() > 1;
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
            Err(Fault::TooLarge.at(number, cause))
        }
        line => Ok(line.map(|(text, number)| (text.to_owned(), number))),
    }
}

/// Adds the line's part of a remark, from `offset` on. Returns whether it has passed the closing brace.
fn read_remark(text: &str, offset: &mut usize, opener: char, remark: &mut String) -> bool {
    let mut letters = text[*offset..].char_indices().peekable();
    while let Some((at, letter)) = letters.next() {
        if letter == '}' || letter == '｝' && opener != '{' {
            *offset += at + letter.len_utf8();
            return true;
        }
        let escaped = letters.next_if(|&(_, next)| letter == '\\' && matches!(next, '\\' | '}'));
        remark.push(escaped.map_or(letter, |(_, next)| next));
    }
    remark.push('\n');
    false
}

/// `[Black "Ann"]`, as in PGN.
fn tag(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.strip_prefix('[')?.strip_suffix(']')?.split_once(' ')?;
    let value = value.strip_prefix('"')?.strip_suffix('"')?;
    key.bytes().all(|byte| byte.is_ascii_alphabetic()).then_some((key, value))
}

/// What follows a heading, and whether that heads just one game.
fn after_heading(text: &str) -> Option<(&str, bool)> {
    fn after_numeral(text: &str) -> Option<&str> {
        let text = text.trim_start_matches([' ', '#']);
        let rest = text.trim_start_matches(among("〇零一二三四五六七八九十百"));
        number(text).map(|(_, rest)| rest).or((rest.len() < text.len()).then_some(rest))
    }
    if let Some(rest) = text.strip_prefix('第') {
        let unit = after_numeral(rest)?.trim_start();
        let sheet = words::is_any(unit, "轮|輪|课|課|组|組").then_some(("", false));
        return sheet.or(words::after(unit, "局|盘|盤|题|題|关|關").map(|rest| (rest, true)));
    } else if let Some(rest) = after_letter(text).filter(|rest| !rest.contains(['.', ':', ')'])) {
        return Some((rest, true));
    } else if let Some(rest) = words::after(text, GAMES).or_else(|| words::after(text, SHEETS)) {
        let rest = after_numeral(rest).filter(|rest| words::after(rest, "x|*|路|子").is_none())?;
        return Some((rest, words::after(text, GAMES).is_some()));
    } else if let [(first @ Token::Word(word), _), (Token::Number(_), _)] =
        &Vec::from_iter(scan(text).take(3))[..]
    {
        let is_field = Field::on(text).is_some() || Field::named(word) == Some(Field::Remark);
        return (first.is_prose() && !is_field).then_some(("", false));
    }
    // A figure may also number a move, so it needs a title after it.
    let rest = words::after(after_numeral(text)?, ",|.|)")?;
    let (title, moves) = rest.split_once([':', '：']).unwrap_or((rest, ""));
    let is_result = words::is_result(title, &Default::default());
    let has_title =
        is_title(title) && !has_point(title) && !is_result && (moves.is_empty() || is_list(moves));
    (number(text).is_none() || has_title).then_some((rest, true))
}

/// The moves that follow `A)` or `Q1:`.
fn after_letter(text: &str) -> Option<&str> {
    let numbered = || words::after(number(words::after(text, "q|p")?)?.1, ":|.|)");
    let lettered = || words::after(text.strip_prefix(|letter: char| letter.is_ascii_alphabetic())?, ".|)");
    numbered().or_else(lettered).filter(|rest| is_list(rest))
}

/// It has more real words than points, so that moves with a slip among them are never skipped.
fn is_title(text: &str) -> bool {
    let tokens = Vec::from_iter(scan(text));
    let count = |test: fn(&Token) -> bool| tokens.iter().filter(|(token, _)| test(token)).count();
    let (points, words) = (count(|token| token.place().is_some()), count(Token::is_prose));
    if points + words > 0 {
        return words > points || words == points && !starts_with_move(text);
    }
    let is_date = count(|token| matches!(token, Token::Number(_))) > 1
        && (text.contains(['-', '/', ':']) || count(|token| matches!(token, Token::Number(21..))) > 0);
    let colours = count(|token| matches!(token, Token::Colour(_)));
    is_date || colours > 1 || stated_size(&words::fold(text)).is_some()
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
    let is_black = words::has_any(text, "black to move|black to play|黑先|黑方先|黑棋先|黒先");
    let is_white = words::has_any(text, "white to move|white to play|白先|白方先|白棋先");
    (is_black != is_white).then_some(if is_black { Stone::Black } else { Stone::White })
}
