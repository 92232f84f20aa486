//! Tells a title from a line of moves, even if the title has a point in it or the moves have a slip.

use super::tokens::{Token, Tokens};
use crate::record::words;
use crate::rules::{SIZES, Stone};

/// What a folded line is made of.
#[derive(Default)]
pub struct Census {
    pub points: usize,
    /// Real words, as against slips such as `hh` or `h0`.
    words: usize,
    /// Words and slips.
    others: usize,
    starts_with_point: bool,
}

impl Census {
    pub fn of(folded: &str) -> Self {
        let (mut census, mut in_brackets) = (Self::default(), false);
        for (token, text, _) in Tokens::new(folded) {
            match token {
                Token::Point(point) if point.col.max(point.row) < *SIZES.end() => {
                    census.starts_with_point |= census.others == 0;
                    census.points += 1;
                }
                Token::Open | Token::Close => in_brackets = token == Token::Open,
                Token::Word if in_brackets && census.starts_with_point => {}
                Token::Word | Token::Point(_) => {
                    let letters = text.bytes().filter(|byte| !byte.is_ascii_digit()).count();
                    census.others += 1;
                    census.words += usize::from(letters > 2 || words::is_any(text, "v|vs|no|my"));
                }
                Token::Number(_) | Token::Colour(_) | Token::Pass | Token::Dashes => {}
            }
        }
        census
    }

    pub fn is_list(&self) -> bool {
        self.starts_with_point && self.points > self.others
    }
}

/// A line that is mostly points is a list with a mistake in it, and must not be skipped.
pub fn is_title(folded: &str) -> bool {
    let Census { points, words, others, starts_with_point } = Census::of(folded);
    match points {
        0 => words > 0 || others == 0 || stated_size(folded).is_some(),
        _ if starts_with_point => words > points,
        _ => words >= points,
    }
}

/// Splits `Game 1: h8 i9` into its label and its moves.
pub fn split_label(folded: &str) -> Option<(&str, &str)> {
    let (label, list) = folded.split_once(':')?;
    let (before, after) = (Census::of(label), Census::of(list));
    (before.words > 0 && before.points == 0 && after.points > 1 && after.is_list()).then_some((label, list))
}

/// The size in `15x15`, `size 15` or `15路`.
pub fn stated_size(folded: &str) -> Option<&str> {
    let is_size = |text: &&str| words::size(text).is_some();
    let mut runs = folded.split(|letter: char| !matches!(letter, '0'..='9' | 'x' | '*' | '路'));
    let marked = runs.find(|run| run.contains(['x', '*', '路']) && is_size(run));
    marked.or_else(|| folded.strip_prefix("size ").or(folded.strip_prefix("board size ")).filter(is_size))
}

/// The side in a problem's title, such as `White to move` or `黑先胜`.
pub fn stated_turn(folded: &str) -> Option<Stone> {
    let is_black = words::has_any(folded, "black to move|black to play|黑先|黑方先|黑棋先|黒先");
    let is_white = words::has_any(folded, "white to move|white to play|白先|白方先|白棋先");
    (is_black != is_white).then_some(if is_black { Stone::Black } else { Stone::White })
}
