//! A list of moves. Its numbers and colours are checked, since they reveal a missing move.

use super::line::Item;
use super::tokens::Token;
use crate::game::Outcome;
use crate::record::draft::Draft;
use crate::record::error::{Fault, quote};
use crate::record::words;
use crate::rules::{ByStone, Move, Stone};

/// The players change seats, and the stones keep their order.
const SWAPS: &str = "swap|swapped|交换|交換|不交换|不交換";
/// Swap2 is over after five stones.
const LONGEST_OPENING: usize = 5;

#[derive(Default)]
pub struct MoveList {
    /// Which ways of numbering the numbers so far rule out: by move, by pair, and by move from 0.
    ruled_out: [bool; 3],
    last_number: usize,
    in_brackets: bool,
    /// Whether the first point was in brackets.
    bracketed: Option<bool>,
    /// The colour named for the next move.
    colour: Option<Stone>,
    /// The last move whose colour was named.
    last_coloured: Option<usize>,
    /// `--` came before the first move, where nobody passes.
    has_bullets: bool,
    /// PlayOK's two columns are seats rather than colours, as are its names and its result. `white` or `black`
    /// is a seat's choice in the opening, and `--` is a turn that a seat sits out.
    pub has_seats: bool,
    /// The seats' turns that were no moves.
    skipped: usize,
    is_swapped: bool,
}

impl MoveList {
    pub fn read_line(&mut self, items: &[Item], draft: &mut Draft) {
        use Token::{Colour, Dashes, Number, Point};
        // PlayOK's list without its tags has a choice of colour in place of the fourth move.
        self.has_seats |= matches!(
            items.iter().map(|(token, _)| token).take(8).collect::<Vec<_>>()[..],
            [Number(1), Point(_), Point(_), Number(2), Point(_), Colour(_), Number(3), Point(_) | Dashes]
        );
        let turns = Vec::from_iter(items.iter().filter(|(token, _)| matches!(token, Point(_) | Dashes)));
        let alternates = (0..).zip(&turns).all(|(index, (token, _))| (*token == Dashes) == (index % 2 == 1));
        let dashes_part_moves = alternates && turns.len() >= 3 && !self.has_seats;
        if dashes_part_moves && turns.len() == 3 {
            draft.warn(turns[1].1, "`--` between two moves is read as a dash; for a pass, write `pass`");
        }
        for (token, line) in items.iter().filter(|(token, _)| *token != Dashes || !dashes_part_moves) {
            self.take(token, *line, draft);
        }
    }

    fn take(&mut self, token: &Token, line: u32, draft: &mut Draft) {
        let ply = draft.main_line.len();
        let mut slip = |found: &str, why: &str| {
            let fault = if is_chess(found) { Fault::OtherGame } else { Fault::Damaged };
            draft.refuse(fault.at(line, format!("at move {}, {} {why}", ply + 1, quote(found))));
        };
        match *token {
            Token::Colour(_) | Token::Dashes if self.has_seats && ply <= LONGEST_OPENING => self.skipped += 1,
            Token::Dashes if ply == 0 || self.has_bullets => self.has_bullets = true,
            Token::Open | Token::Close => self.in_brackets = *token == Token::Open,
            Token::Point(point) if *self.bracketed.get_or_insert(self.in_brackets) != self.in_brackets => {
                slip(&point.to_string(), "may be a move or a variation; put all points in ( ), or none");
            }
            Token::Point(point) => {
                self.is_swapped = self.skipped % 2 == 1;
                draft.push(point, self.colour.take(), line);
            }
            Token::Pass | Token::Dashes => draft.push(Move::Pass, self.colour.take(), line),
            Token::Colour(stone) if self.colour.is_some() => {
                slip(stone.name(), "follows a colour that has no point; look for a missing move");
            }
            // `Black: h8 j9` and `White: i9 k9` list each side's stones, and not the game's order.
            Token::Colour(stone) if self.last_coloured.is_some_and(|last| last + 1 < ply) => {
                let why = "follows moves of no stated colour; list the moves in the order of play, \
                    or write `black stones:` and `white stones:`";
                slip(stone.name(), why);
            }
            Token::Colour(stone) => (self.colour, self.last_coloured) = (Some(stone), Some(ply)),
            Token::Number(number) if self.fits(ply + self.skipped, number) => {}
            Token::Number(number) => {
                let why = "is neither a point nor that move's number; correct it, and write points like h8";
                slip(&number.to_string(), why);
            }
            Token::Sign(property, value) => draft.keep_on(draft.cursor.node, property, value),
            Token::Field(field, ref value) => draft.set(field, value, line),
            Token::Word(ref word) if words::is_any(word, SWAPS) => draft.remark(word),
            Token::Word(ref word) if is_chess(word) => {
                slip(word, "is not a point, and looks like chess; give a game of five in a row");
            }
            Token::Word(ref word) => {
                slip(word, "is not a point; write points like h8, and remarks after a #")
            }
        }
    }

    /// Whether `number` can stand before this move, in the same way as the numbers before it.
    fn fits(&mut self, ply: usize, number: usize) -> bool {
        // White's move has its pair's number only as in `1. h8 1... i9`.
        let pair = (ply.is_multiple_of(2) || number == self.last_number).then_some(ply / 2 + 1);
        for (ruled_out, due) in self.ruled_out.iter_mut().zip([Some(ply + 1), pair, Some(ply)]) {
            *ruled_out |= Some(number) != due;
        }
        self.last_number = number;
        self.ruled_out.contains(&false)
    }

    /// Gives the names and the result to the colours that the seats took.
    pub fn finish(self, draft: &mut Draft) {
        if self.is_swapped {
            let ByStone { black, white } = &mut draft.header.names;
            std::mem::swap(black, white);
            if let Some((Outcome::Win { stone, .. }, _)) = &mut draft.claim {
                *stone = stone.other();
            }
        }
    }
}

/// A piece's move such as `Nf3`, or a capture such as `exd5`.
fn is_chess(word: &str) -> bool {
    matches!(word.as_bytes(), [b'K' | b'Q' | b'R' | b'B' | b'N', b'a'..=b'h', _] | [_, b'x', b'a'..=b'h', _])
}
