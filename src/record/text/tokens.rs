//! Cuts a folded line of typed text into points, move numbers and words.

use crate::record::words;
use crate::rules::{Point, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Point(Point),
    Number(i32),
    Colour(Stone),
    Pass,
    /// `--` on its own.
    Dashes,
    Open,
    Close,
    /// Anything else.
    Word,
}

/// Yields each token with its text, and with the line from there on.
#[derive(Clone)]
pub struct Tokens<'a> {
    pub rest: &'a str,
    at_start: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(folded: &'a str) -> Self {
        Self { rest: folded, at_start: true }
    }

    /// Where a `--` starts within the separators that come next, if it touches no word.
    fn dashes(&self, separators: &str) -> Option<usize> {
        let is_gap = |letter| " ,;.|_".contains(letter);
        let stands_alone = |&start: &usize| {
            let (before, after) = (&self.rest[..start], &self.rest[start + 2..]);
            (before.ends_with(is_gap) || start == 0 && self.at_start)
                && (after.is_empty() || after.starts_with(is_gap))
        };
        (0..separators.len())
            .filter(|&start| separators.as_bytes()[start..].starts_with(b"--"))
            .find(stands_alone)
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (Token, &'a str, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        let mut here = self.rest.trim_start_matches(is_separator);
        let (token, rest) = match self.dashes(&self.rest[..self.rest.len() - here.len()]) {
            Some(start) => {
                here = &self.rest[start..];
                (Token::Dashes, &here[2..])
            }
            None => token(here)?,
        };
        self.rest = rest;
        self.at_start = false;
        Some((token, &here[..here.len() - rest.len()], here))
    }
}

/// Punctuation, marks such as `!?`, and the words around a number in `第3手`.
fn is_separator(letter: char) -> bool {
    !letter.is_ascii_alphanumeric() && " ,;.:-_/\\|>=+*!?\"'`[]…→·•第手步".contains(letter)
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
        let is_pass = words::is_any(&here[..here.len() - rest.len()], "pass|停|停一|虚着|虛著|パス");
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
