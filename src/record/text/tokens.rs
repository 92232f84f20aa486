//! Cuts typed text into points, move numbers and words.

use crate::record::fields::Field;
use crate::record::words::{self, among, fold_letter, is_latin};
use crate::rules::{Move, Point, SIZES, Stone};

/// An opinion of a move, and the SGF property that keeps it. A longer sign comes first.
const SIGNS: [(&str, &str, &str); 6] = [
    ("!!", "TE", "2"),
    ("??", "BM", "2"),
    ("!?", "IT", ""),
    ("?!", "DO", ""),
    ("!", "TE", "1"),
    ("?", "BM", "1"),
];
/// No result is spelt longer.
const LONGEST_RESULT: usize = 120;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Point(Point),
    Pass,
    /// `--` on its own.
    Dashes,
    Number(usize),
    Colour(Stone),
    Open,
    Close,
    /// With its property and that one's value.
    Sign(&'static str, &'static str),
    /// A remark, a result, or a field that follows the moves.
    Field(Field, String),
    /// Anything else.
    Word(String),
}

impl Token {
    pub fn is_move(&self) -> bool {
        matches!(self, Self::Point(_) | Self::Pass)
    }

    pub fn is_word(&self) -> bool {
        matches!(self, Self::Word(_))
    }

    /// A move, or what goes with one.
    fn is_turn(&self) -> bool {
        self.is_move() || matches!(self, Self::Dashes | Self::Sign(..))
    }

    /// `None` unless it is a move on some board.
    pub fn place(&self) -> Option<Move> {
        match *self {
            Self::Point(point) if point.col.max(point.row) < *SIZES.end() => Some(point.into()),
            Self::Pass => Some(Move::Pass),
            _ => None,
        }
    }

    /// A real word, as against a slip such as `hh`.
    pub fn is_prose(&self) -> bool {
        let Self::Word(word) = self else { return false };
        word.trim_end_matches(char::is_numeric).len() > 2 || words::after(word, "v|vs|no|my").is_some()
    }
}

pub fn sign_of(property: &str, value: &str) -> Option<&'static str> {
    SIGNS.iter().find(|sign| (sign.1, sign.2) == (property, value)).map(|sign| sign.0)
}

/// Each token, with the text from there on.
pub fn scan(text: &str) -> impl Iterator<Item = (Token, &str)> {
    let (mut rest, mut follows_turn) = (text, false);
    let is_gap = |letter: Option<char>| letter.is_none_or(among(" ,;.|_"));
    text.char_indices().filter_map(move |(at, first)| {
        // The last token may have taken this letter.
        let here = Some(&text[at..]).filter(|here| here.len() <= rest.len())?;
        let dashes = || words::after_word(here, "--").filter(|rest| is_gap(rest.chars().next()));
        let sign = |&(sign, name, value)| Some((Token::Sign(name, value), words::after_word(here, sign)?));
        let (token, after) = match fold_letter(first) {
            '-' if is_gap(text[..at].chars().next_back()) => (Token::Dashes, dashes()?),
            '!' | '?' if follows_turn => SIGNS.iter().find_map(sign)?,
            _ if is_separator(first) => return None,
            _ => token(first, here),
        };
        (rest, follows_turn) = (after, token.is_turn());
        Some((token, here))
    })
}

/// As [`scan`], with the result that may follow the last move as one token.
pub fn tokens(text: &str) -> Vec<Token> {
    let mut tokens = Vec::from_iter(scan(text));
    join_alternatives(&mut tokens);
    let tail = tokens.iter().rposition(|(token, _)| token.is_turn()).map_or(0, |last| last + 1);
    // A bracket, a remark or the next move's number may stand before it.
    let ending = (tail..tokens.len()).take(3).find_map(|index| {
        let (token, rest) = &tokens[index];
        let rest = rest.trim_matches(among(" .,;!*()[]\"|"));
        let has_words = tokens[index..].iter().any(|(token, _)| token.is_prose());
        if rest.len() > LONGEST_RESULT || index > tail && tokens[index - 1].0.is_word() {
            return None;
        }
        let is_result = match token {
            Token::Colour(_) | Token::Word(_) if has_words && words::speaks_of_result(rest) => true,
            Token::Number(2..) => false,
            Token::Colour(_) if !rest.contains('+') => false,
            _ => rest.len() > 1 && words::is_result(rest, &Default::default()),
        };
        is_result.then(|| (index, rest.to_owned()))
    });
    if let Some((index, result)) = ending {
        tokens.splice(index.., [(Token::Field(Field::Result, result), "")]);
    }
    tokens.into_iter().map(|(token, _)| token).collect()
}

/// How many moves it has, and how many words.
pub fn count(text: &str) -> (usize, usize) {
    let tokens = tokens(text);
    let count = |test: fn(&Token) -> bool| tokens.iter().filter(|token| test(token)).count();
    (count(Token::is_move), count(Token::is_word))
}

/// Whether it is two or more moves, and no word.
pub fn is_list(text: &str) -> bool {
    matches!(count(text), (2.., 0))
}

/// It may have slips.
pub fn is_moves(text: &str) -> bool {
    starts_with_move(text) && matches!(count(text), (moves, slips) if moves > slips)
}

/// Its number or its colour may come first.
pub fn starts_with_move(text: &str) -> bool {
    scan(text).take_while(|(token, _)| !token.is_word()).any(|(token, _)| token.is_move())
}

pub fn has_point(text: &str) -> bool {
    scan(text).any(|(token, _)| token.place().is_some())
}

/// A `/` may part every move, or the two of every pair. Anywhere else, `i7/i8` is a choice, and no move.
fn join_alternatives(tokens: &mut [(Token, &str)]) {
    let points = Vec::from_iter((0..tokens.len()).filter(|&at| matches!(tokens[at].0, Token::Point(_))));
    let is_slashed = |pair: &[usize]| {
        let [from, to] = [pair[0], pair[1]].map(|at| tokens[at].1);
        pair[0] + 1 == pair[1] && from[..from.len() - to.len()].ends_with(['/', '／'])
    };
    let slashes = Vec::from_iter(points.windows(2).map(is_slashed));
    let is_regular = slashes.iter().step_by(2).all(|&it| it)
        && slashes.iter().skip(1).step_by(2).all(|&it| it == slashes[1]);
    if let Some(gap) = slashes.iter().position(|&it| it).filter(|_| !is_regular)
        && let [(Token::Point(one), _), (Token::Point(other), _)] = tokens[points[gap]..=points[gap + 1]]
    {
        tokens[points[gap]].0 = Token::Word(format!("{one}/{other}"));
    }
}

/// Punctuation, and the words around a number in `第3手`.
pub fn is_separator(letter: char) -> bool {
    !fold_letter(letter).is_ascii_alphanumeric() && among(" ,;.:-_/\\|>=+*!?\"'`…→·•第手步")(letter)
}

fn token(first: char, here: &str) -> (Token, &str) {
    let after_first = &here[first.len_utf8()..];
    match fold_letter(first) {
        '(' => return remark(after_first).unwrap_or((Token::Open, after_first)),
        '[' => return (Token::Open, after_first),
        ')' | ']' => return (Token::Close, after_first),
        circled @ '①'..='⑳' => return (Token::Number(circled as usize - '①' as usize + 1), after_first),
        _ => {}
    }
    // `b0` is a mistyped point, and no colour.
    let is_slip = || first.is_ascii() && number(after_first).is_some();
    if let Some((point, rest)) = point(first, after_first) {
        return (Token::Point(point), rest);
    } else if let Some((number, rest)) = number(words::after_word(here, "move ").unwrap_or(here)) {
        return (Token::Number(number), rest);
    } else if let Some((stone, rest)) = words::colour(here).filter(|_| !is_slip()) {
        return (Token::Colour(stone), rest);
    } else if let Some(rest) = words::after(here, "pass|停一手|停一着|虚着|虛著|パス") {
        return (Token::Pass, rest);
    }
    // Hanzi may touch a point, as in `花月h8`; the figures of a mistyped point are no move number.
    let is_hanzi = |letter| !fold_letter(letter).is_ascii() && !is_separator(letter);
    let rest = match after_first.trim_start_matches(is_latin) {
        rest if is_latin(first) => number(rest).map_or(rest, |(_, rest)| rest),
        _ => after_first.trim_start_matches(is_hanzi),
    };
    let word = &here[..here.len() - rest.len()];
    match words::after(rest, ":").filter(|_| Field::named(word) == Some(Field::Remark)) {
        Some(remark) => (Token::Field(Field::Remark, remark.trim().to_owned()), ""),
        None => (Token::Word(word.to_owned()), rest),
    }
}

/// Words or a time in brackets, if no point is among them.
fn remark(after_open: &str) -> Option<(Token, &str)> {
    let (inside, from_end) = after_open.split_at(after_open.find(among("()"))?);
    let has = |test: fn(&Token) -> bool| scan(inside).any(|(token, _)| test(&token));
    let is_time = inside.split_once(':').is_some_and(|(_, after)| after.len() > 1 && !after.contains('.'));
    let has_words = has(|token| matches!(token, Token::Word(_) | Token::Colour(_)));
    let rest = words::after_word(from_end, ")").filter(|_| (has_words || is_time) && !has(Token::is_move))?;
    Some((Token::Field(Field::Remark, inside.to_owned()), rest))
}

pub fn number(text: &str) -> Option<(usize, &str)> {
    let (mut number, mut letters) = (None, text.chars());
    while let Some(digit) = letters.clone().next().and_then(|letter| fold_letter(letter).to_digit(10)) {
        number = Some(number.unwrap_or(0_usize).saturating_mul(10).saturating_add(digit as usize));
        letters.next();
    }
    Some((number?, letters.as_str()))
}

/// `h8`, and also `h 8`, `h,8` and `h-8`.
fn point(letter: char, after_letter: &str) -> Option<(Point, &str)> {
    let col = Some(fold_letter(letter)).filter(char::is_ascii_lowercase)? as u8 - b'a';
    let (row, rest) = number(after_letter.strip_prefix(among(" ,-")).unwrap_or(after_letter))?;
    Some((Point::new(col, u8::try_from(row).ok()?.checked_sub(1)?), rest))
}
