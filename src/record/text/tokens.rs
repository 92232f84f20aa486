//! Cuts typed text into points, move numbers and words.

use crate::record::fields::Field;
use crate::record::words::{self, fold_letter};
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
        matches!(self, Self::Word(word) if word.trim_end_matches(char::is_numeric).len() > 2 || words::after(word, "v|vs|no|my").is_some())
    }
}

pub fn sign_of(property: &str, value: &str) -> Option<&'static str> {
    SIGNS.iter().find(|sign| (sign.1, sign.2) == (property, value)).map(|sign| sign.0)
}

/// Each token, with the text from there on.
pub fn scan(text: &str) -> Vec<(Token, &str)> {
    let is_gap = |letter| " ,;.|_".contains(fold_letter(letter));
    let (mut tokens, mut here): (Vec<(Token, &str)>, _) = (Vec::new(), text);
    while let Some(first) = here.chars().next() {
        let before = &text[..text.len() - here.len()];
        let dashes = words::after_word(here, "--").filter(|rest| {
            (before.is_empty() || before.ends_with(is_gap)) && (rest.is_empty() || rest.starts_with(is_gap))
        });
        let follows_move = tokens.last().is_some_and(|(last, _)| last.is_turn());
        let sign = |&(sign, name, value)| Some((Token::Sign(name, value), words::after_word(here, sign)?));
        let found = match dashes {
            Some(rest) => Some((Token::Dashes, rest)),
            None if matches!(fold_letter(first), '!' | '?') && follows_move => SIGNS.iter().find_map(sign),
            None => (!is_separator(first)).then(|| token(first, here)),
        };
        let (token, rest) = found.unzip();
        tokens.extend(token.map(|token| (token, here)));
        here = rest.unwrap_or(&here[first.len_utf8()..]);
    }
    tokens
}

/// As [`scan`], with the result that may follow the last move as one token.
pub fn tokens(text: &str) -> Vec<Token> {
    let mut tokens = scan(text);
    join_alternatives(&mut tokens);
    let tail = tokens.iter().rposition(|(token, _)| token.is_turn()).map_or(0, |last| last + 1);
    // A bracket, a remark or the next move's number may stand before it.
    let ending = (tail..tokens.len()).take(3).find_map(|index| {
        let (token, rest) = &tokens[index];
        let rest = rest.trim_matches(|letter| " .,;!*()[]\"|".contains(fold_letter(letter)));
        let has_words = tokens[index..].iter().any(|(token, _)| token.is_prose());
        if rest.len() > LONGEST_RESULT || index > tail && matches!(tokens[index - 1].0, Token::Word(_)) {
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
    let letter = fold_letter(letter);
    !letter.is_ascii_alphanumeric() && " ,;.:-_/\\|>=+*!?\"'`…→·•第手步".contains(letter)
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
    // `b0` is a mistyped point.
    let colour = || {
        words::colour(here)
            .filter(|(_, rest)| *rest != after_first || !first.is_ascii() || number(rest).is_none())
    };
    let known = number(words::after(here, "move ").unwrap_or(here))
        .map(|(number, rest)| (Token::Number(number), rest))
        .or_else(|| point(first, after_first))
        .or_else(|| colour().map(|(stone, rest)| (Token::Colour(stone), rest)))
        .or_else(|| words::after(here, "pass|停一手|停一着|虚着|虛著|パス").map(|rest| (Token::Pass, rest)));
    known.unwrap_or_else(|| {
        // Hanzi may touch a point, as in `花月h8`.
        let is_latin = |letter| fold_letter(letter).is_ascii_alphabetic();
        let is_other = |letter| !fold_letter(letter).is_ascii() && !is_separator(letter);
        let goes_on = |letter| if is_latin(first) { is_latin(letter) } else { is_other(letter) };
        let rest = after_first.trim_start_matches(goes_on);
        // The figures of a mistyped point are no move number.
        let rest = number(rest).filter(|_| is_latin(first)).map_or(rest, |(_, rest)| rest);
        let word = &here[..here.len() - rest.len()];
        match words::after(rest, ":").filter(|_| Field::named(word) == Some(Field::Remark)) {
            Some(remark) => (Token::Field(Field::Remark, remark.trim().to_owned()), ""),
            None => (Token::Word(word.to_owned()), rest),
        }
    })
}

/// Words or a time in brackets, if no point is among them.
fn remark(after_open: &str) -> Option<(Token, &str)> {
    let (inside, from_end) =
        after_open.split_at(after_open.find(|letter| "()".contains(fold_letter(letter)))?);
    let (rest, tokens) = (words::after_word(from_end, ")")?, scan(inside));
    let has_words = tokens.iter().any(|(token, _)| matches!(token, Token::Word(_) | Token::Colour(_)));
    let is_time =
        inside.split_once(':').is_some_and(|(_, seconds)| seconds.len() > 1 && !seconds.contains('.'));
    let is_remark = (has_words || is_time) && !tokens.iter().any(|(token, _)| token.is_move());
    is_remark.then(|| (Token::Field(Field::Remark, inside.to_owned()), rest))
}

pub fn number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|letter| fold_letter(letter).is_ascii_digit());
    let digits =
        text[..text.len() - rest.len()].chars().filter_map(|letter| fold_letter(letter).to_digit(10));
    let number = digits.fold(0_usize, |sum, digit| sum.saturating_mul(10).saturating_add(digit as usize));
    (rest.len() < text.len()).then_some((number, rest))
}

/// `h8`, and also `h 8`, `h,8` and `h-8`.
fn point(letter: char, after_letter: &str) -> Option<(Token, &str)> {
    let col = Some(fold_letter(letter)).filter(char::is_ascii_lowercase)? as u8 - b'a';
    let digits =
        after_letter.strip_prefix(|letter| " ,-".contains(fold_letter(letter))).unwrap_or(after_letter);
    let (row, rest) = number(digits)?;
    Some((Token::Point(Point::new(col, u8::try_from(row).ok()?.checked_sub(1)?)), rest))
}
