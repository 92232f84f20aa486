//! A typed list of moves. Its numbers and colours are checked, since they reveal a missing move.

use super::tokens::{Token, Tokens};
use crate::game::{Outcome, WinBy};
use crate::record::draft::{Draft, Place};
use crate::record::error::{ReadError, quote};
use crate::record::words;
use crate::rules::Stone;

/// No result is spelt longer, and the bound keeps a line of any length quick to read.
const LONGEST_RESULT: usize = 80;

#[derive(Default)]
pub struct List {
    /// Which ways of numbering the numbers so far rule out: by move, by pair, and by move from 0.
    ruled_out: [bool; 3],
    /// Whether the first point was in brackets.
    bracketed: Option<bool>,
    /// The colour named for the next move.
    colour: Option<Stone>,
    /// The last move whose colour was named.
    last_coloured: Option<usize>,
}

impl List {
    pub fn read_line(&mut self, folded: &str, line: u32, draft: &mut Draft) -> Result<(), ReadError> {
        let mut tokens = Tokens(folded);
        let mut in_brackets = false;
        while let Some((token, text, here)) = tokens.next() {
            let ply = draft.moves().len();
            if ply > 0
                && !matches!(token, Token::Point(_))
                && let Some(outcome) = ending(here, draft.outline.first_mover(), ply)
            {
                draft.claim = Some((outcome, line));
                break;
            }
            let refuse =
                |why: &str| Err(ReadError::at(line, format!("at move {}, {} {why}", ply + 1, quote(text))));
            match token {
                Token::Point(_) if *self.bracketed.get_or_insert(in_brackets) != in_brackets => {
                    return refuse("may be a move or a variation; put all points in ( ), or none");
                }
                Token::Point(point) => draft.push(Place::Named(point), self.colour.take(), line),
                Token::Pass => draft.push(Place::Pass, self.colour.take(), line),
                Token::Colour(_) if self.colour.is_some() => {
                    return refuse("follows a colour that has no point; look for a missing move");
                }
                // `Black: h8 j9` and `White: i9 k9` list each side's stones, and not the game's order.
                Token::Colour(_) if self.last_coloured.is_some_and(|last| last + 1 < ply) => {
                    return refuse("follows moves of no stated colour; list the moves in the order of play");
                }
                Token::Colour(stone) => (self.colour, self.last_coloured) = (Some(stone), Some(ply)),
                Token::Number(number) if self.numbers(ply, number) => {}
                Token::Number(_) => return refuse("is neither a point nor that move's number; correct it"),
                Token::Open => match remark(tokens.0) {
                    Some(rest) => tokens = Tokens(rest),
                    None => in_brackets = true,
                },
                Token::Close => in_brackets = false,
                Token::Word if is_chess(text) || here.starts_with("o-o") => {
                    return refuse("is not a point, and looks like chess; give a game of five in a row");
                }
                Token::Word => return refuse("is not a point; write points like h8, and remarks after a #"),
            }
        }
        Ok(())
    }

    /// Whether `number` can stand before this move, in the same way as the numbers before it.
    fn numbers(&mut self, ply: usize, number: i32) -> bool {
        for (ruled_out, due) in self.ruled_out.iter_mut().zip([ply + 1, ply / 2 + 1, ply]) {
            *ruled_out |= usize::try_from(number) != Ok(due);
        }
        self.ruled_out.contains(&false)
    }
}

pub fn count_points(folded: &str) -> usize {
    Tokens(folded).filter(|(token, ..)| matches!(token, Token::Point(_))).count()
}

/// What follows the closing bracket, if there is no point before it.
fn remark(after_open: &str) -> Option<&str> {
    let end = after_open.find(['(', ')'])?;
    after_open[end..].strip_prefix(')').filter(|_| count_points(&after_open[..end]) == 0)
}

/// The result, if that is all that the rest of a line says.
fn ending(rest: &str, first: Stone, ply: usize) -> Option<Outcome> {
    if rest.len() > LONGEST_RESULT || count_points(rest) > 0 {
        return None;
    }
    let rest = rest.trim_matches(['(', ')', '.', '!', ' ']);
    if words::is_any(rest, "resign|resigns|resigned|认输|投降") {
        return Some(Outcome::loss(first.after(ply), WinBy::Surrender));
    }
    // Alone, these are more likely the start of a move than a result.
    let is_fragment = words::colour(rest).is_some_and(|(_, after)| after.is_empty()) || rest.len() == 1;
    words::result(rest).filter(|_| !is_fragment)
}

/// A piece's move such as `nf3`, or a capture such as `exd5`.
fn is_chess(word: &str) -> bool {
    matches!(
        word.as_bytes(),
        [b'k' | b'q' | b'r' | b'b' | b'n', .., b'a'..=b'h', b'1'..=b'8']
            | [b'a'..=b'h', b'x', b'a'..=b'h', b'1'..=b'8']
    ) && word.len() <= 5
}
