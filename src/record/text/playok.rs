//! PlayOK's lists. Their two columns are seats rather than colours, as are their names and their result:
//! `white` or `black` is a seat's choice in the opening, and `--` is a turn that a seat sits out.

use super::tokens::{Token, Tokens};
use crate::game::Outcome;
use crate::record::draft::Draft;
use crate::rules::{ByStone, Rule};

/// Swap2 is over after five stones.
const LONGEST_OPENING: usize = 5;
const GOMOKU: &str = "61";

/// The turns that were no moves.
#[derive(Default)]
pub struct Seats {
    skipped: usize,
    /// Whether the last stone was played from the other colour's column.
    is_swapped: bool,
}

impl Seats {
    /// From the tag `[GameType "61,15"]`: the game, then the size.
    pub fn of_game_type(value: &str, draft: &mut Draft, line: u32) -> Option<Self> {
        let (_, size) = value.split_once(',').filter(|&(game, _)| game == GOMOKU)?;
        draft.set_size(size.split(',').next().unwrap_or_default(), line);
        draft.likely_rule = Some(Rule::Standard);
        Some(Self::default())
    }

    /// A list without its tags: numbered pairs, with a choice of colour in place of the fourth move.
    pub fn of_list(folded: &str) -> Option<Self> {
        use Token::{Colour, Dashes, Number, Point};
        let start: Vec<Token> = Tokens::new(folded).map(|(token, ..)| token).take(8).collect();
        let fits = matches!(
            start[..],
            [Number(1), Point(_), Point(_), Number(2), Point(_), Colour(_), Number(3), Point(_) | Dashes]
        );
        fits.then(Self::default)
    }

    /// Whether the token, after `ply` moves, is a turn and no move.
    pub fn skips(&mut self, token: Token, ply: usize) -> bool {
        let is_skipped = ply <= LONGEST_OPENING && matches!(token, Token::Colour(_) | Token::Dashes);
        self.skipped += usize::from(is_skipped);
        if let Token::Point(_) = token {
            self.is_swapped = !self.skipped.is_multiple_of(2);
        }
        is_skipped
    }

    pub fn skipped(&self) -> usize {
        self.skipped
    }

    /// Gives the names and the result to the colours that the seats took.
    pub fn finish(&self, draft: &mut Draft) {
        if self.is_swapped {
            let ByStone { black, white } = &mut draft.header.names;
            std::mem::swap(black, white);
            if let Some((Outcome::Win { stone, .. }, _)) = &mut draft.claim {
                *stone = stone.other();
            }
        }
    }
}
