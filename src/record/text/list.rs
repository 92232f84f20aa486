//! A typed list of moves. Its numbers and colours are checked, since they reveal a missing move.

use super::playok::Seats;
use super::tokens::{Token, Tokens};
use crate::game::{Outcome, WinBy};
use crate::record::draft::{Draft, Place};
use crate::record::error::{Fault, ReadError, quote};
use crate::record::words;
use crate::rules::Stone;

/// No result is spelt longer, and the bound keeps a line of any length quick to read.
const LONGEST_RESULT: usize = 80;

#[derive(Default)]
pub struct MoveList {
    /// Which ways of numbering the numbers so far rule out: by move, by pair, and by move from 0.
    ruled_out: [bool; 3],
    /// Whether the first point was in brackets.
    bracketed: Option<bool>,
    /// The colour named for the next move.
    colour: Option<Stone>,
    /// The last move whose colour was named.
    last_coloured: Option<usize>,
    /// `--` came before the first move, where nobody passes.
    has_bullets: bool,
    /// The list is PlayOK's.
    pub seats: Option<Seats>,
}

impl MoveList {
    /// It reads on after a slip, so that the next game of the file is still found.
    pub fn read_line(&mut self, folded: &str, line: u32, draft: &mut Draft) {
        let mut tokens = Tokens::new(folded);
        let mut in_brackets = false;
        let dashes_part = self.seats.is_none() && dashes_part_moves(folded, line, draft);
        while let Some((token, text, here)) = tokens.next() {
            let ply = draft.moves().len();
            if ply > 0 && !matches!(token, Token::Point(_) | Token::Dashes) && read_ending(here, line, draft)
            {
                break;
            } else if self.seats.as_mut().is_some_and(|seats| seats.skips(token, ply)) {
                continue;
            }
            match token {
                Token::Dashes if ply == 0 || self.has_bullets => self.has_bullets = true,
                Token::Dashes if dashes_part => {}
                Token::Open => match remark(tokens.rest) {
                    Some(rest) => tokens = Tokens::new(rest),
                    None => in_brackets = true,
                },
                Token::Close => in_brackets = false,
                Token::Word if is_chess(text) || here.starts_with("o-o") => {
                    let why = "is not a point, and looks like chess; give a game of five in a row";
                    draft.refuse(slip(line, ply, text, why).of(Fault::OtherGame));
                }
                _ => {
                    if let Err(why) = self.take(token, in_brackets, line, draft) {
                        draft.refuse(slip(line, ply, text, why));
                    }
                }
            }
        }
    }

    fn take(
        &mut self,
        token: Token,
        in_brackets: bool,
        line: u32,
        draft: &mut Draft,
    ) -> Result<(), &'static str> {
        let ply = draft.moves().len();
        match token {
            Token::Point(_) if *self.bracketed.get_or_insert(in_brackets) != in_brackets => {
                return Err("may be a move or a variation; put all points in ( ), or none");
            }
            Token::Point(point) => draft.push(Place::Named(point), self.colour.take(), line),
            Token::Pass | Token::Dashes => draft.push(Place::Pass, self.colour.take(), line),
            Token::Colour(_) if self.colour.is_some() => {
                return Err("follows a colour that has no point; look for a missing move");
            }
            // `Black: h8 j9` and `White: i9 k9` list each side's stones, and not the game's order.
            Token::Colour(_) if self.last_coloured.is_some_and(|last| last + 1 < ply) => {
                return Err("follows moves of no stated colour; list the moves in the order of play");
            }
            Token::Colour(stone) => {
                self.colour = Some(stone);
                self.last_coloured = Some(ply);
            }
            Token::Number(number)
                if self.numbers(ply + self.seats.as_ref().map_or(0, Seats::skipped), number) => {}
            Token::Number(_) => return Err("is neither a point nor that move's number; correct it"),
            _ => return Err("is not a point; write points like h8, and remarks after a #"),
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
    Tokens::new(folded).filter(|(token, ..)| matches!(token, Token::Point(_))).count()
}

/// What follows the closing bracket, if there is no point before it.
fn remark(after_open: &str) -> Option<&str> {
    let end = after_open.find(['(', ')'])?;
    after_open[end..].strip_prefix(')').filter(|_| count_points(&after_open[..end]) == 0)
}

/// Takes the result, if that is all that the rest of a line says.
fn read_ending(rest: &str, line: u32, draft: &mut Draft) -> bool {
    if rest.len() > LONGEST_RESULT || count_points(rest) > 0 {
        return false;
    }
    let rest = rest.trim_matches(['(', ')', '.', '!', ' ']);
    if words::is_any(rest, "resign|resigns|resigned|认输|認輸|投降") {
        let loser = draft.outline.first_mover().after(draft.moves().len());
        draft.claim_result(Outcome::loss(loser, WinBy::Surrender), line);
        return true;
    }
    // Alone, these are more likely the start of a move than a result.
    let is_fragment = words::colour(rest).is_some_and(|(_, after)| after.is_empty()) || rest.len() == 1;
    let is_result = !is_fragment && words::result(rest).is_some();
    if is_result {
        draft.set_result(rest, line);
    }
    is_result
}

/// Whether `--` stands between every two moves of the line, and so is no pass.
fn dashes_part_moves(folded: &str, line: u32, draft: &mut Draft) -> bool {
    if !folded.contains("--") {
        return false;
    }
    let tokens = Tokens::new(folded).map(|(token, ..)| token);
    let turns: Vec<Token> = tokens.filter(|token| matches!(token, Token::Point(_) | Token::Dashes)).collect();
    let alternates =
        turns.iter().enumerate().all(|(index, &token)| (token == Token::Dashes) == (index % 2 == 1));
    if alternates && turns.len() == 3 {
        draft.warn(line, "`--` between two moves is read as a dash; for a pass, write `pass`".into());
    }
    alternates && turns.len() >= 3
}

fn slip(line: u32, ply: usize, text: &str, why: &str) -> ReadError {
    ReadError::at(line, format!("at move {}, {} {why}", ply + 1, quote(text)))
}

/// A piece's move such as `nf3`, or a capture such as `exd5`.
fn is_chess(word: &str) -> bool {
    matches!(
        word.as_bytes(),
        [b'k' | b'q' | b'r' | b'b' | b'n', .., b'a'..=b'h', b'1'..=b'8']
            | [b'a'..=b'h', b'x', b'a'..=b'h', b'1'..=b'8']
    ) && word.len() <= 5
}
