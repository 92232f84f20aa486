//! Cuts a folded line of typed text into points, move numbers and words.

use crate::record::words;
use crate::rules::{Point, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Point(Point),
    Number(i32),
    Colour(Stone),
    Pass,
    Open,
    Close,
    /// Anything else.
    Word,
}

/// Yields each token with its text, and with the line from there on.
#[derive(Clone)]
pub struct Tokens<'a>(pub &'a str);

impl<'a> Iterator for Tokens<'a> {
    type Item = (Token, &'a str, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        let here = self.0.trim_start_matches(is_separator);
        let (token, rest) = token(here)?;
        self.0 = rest;
        Some((token, &here[..here.len() - rest.len()], here))
    }
}

/// Punctuation, marks such as `!?`, and the words around a number in `第3手`.
fn is_separator(letter: char) -> bool {
    " ,;.:-_/\\|>=+*!?\"'`[]…→·•第手步".contains(letter)
}

fn after_digits(text: &str) -> &str {
    text.trim_start_matches(|letter: char| letter.is_ascii_digit())
}

fn token(here: &str) -> Option<(Token, &str)> {
    let first = here.chars().next()?;
    let after_first = &here[first.len_utf8()..];
    Some(if first == '(' {
        (Token::Open, after_first)
    } else if first == ')' {
        (Token::Close, after_first)
    } else if first.is_ascii_digit() {
        let rest = after_digits(here);
        (words::number(&here[..here.len() - rest.len()]).map_or(Token::Word, Token::Number), rest)
    } else if let Some((point, rest)) = point(first, after_first) {
        (Token::Point(point), rest)
    } else if let Some((stone, rest)) = colour(here) {
        (Token::Colour(stone), rest)
    } else {
        let rest = here.trim_start_matches(|letter| !is_separator(letter) && !matches!(letter, '(' | ')'));
        let is_pass = words::is_any(&here[..here.len() - rest.len()], "pass|停");
        (if is_pass { Token::Pass } else { Token::Word }, rest)
    })
}

/// `h8`, and also `h 8`, `h,8` and `h-8`.
fn point(letter: char, after_letter: &str) -> Option<(Point, &str)> {
    let digits = after_letter.strip_prefix([' ', ',', '-']).unwrap_or(after_letter);
    let rest = after_digits(digits);
    let row = u8::try_from(words::number(&digits[..digits.len() - rest.len()])?).ok()?;
    let point = Point::new(u8::try_from(letter).ok()?.checked_sub(b'a')?, row.checked_sub(1)?);
    letter.is_ascii_lowercase().then_some((point, rest))
}

/// A hanzi may touch its point, as in `黑h8`; `b0` is a mistyped point.
fn colour(here: &str) -> Option<(Stone, &str)> {
    words::colour(here).filter(|(_, rest)| here.len() - rest.len() > 1 || after_digits(rest) == *rest)
}
