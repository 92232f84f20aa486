//! Data sets with a game a line, and its winner first: `white h8 i9 g7`.

use super::tokens::{Token, Tokens};
use crate::game::Outcome;
use crate::record::draft::{Draft, Place};
use crate::record::words;

const BARE_COLOURS: &str = "black|white";
const RESULTS: &str = "black wins|white wins|draw|黑胜|白胜|和棋";

pub struct WinnerFirst<'a> {
    pub outcome: Outcome,
    /// The winner is only a colour, which could also say whose stones follow.
    pub is_bare: bool,
    pub moves: &'a str,
}

impl<'a> WinnerFirst<'a> {
    pub fn on(folded: &'a str) -> Option<Self> {
        let word = RESULTS.split('|').chain(BARE_COLOURS.split('|')).find(|word| folded.starts_with(word))?;
        let moves = folded[word.len()..].strip_prefix([' ', ',', ';'])?;
        let is_point = |(token, ..): (Token, &str, &str)| matches!(token, Token::Point(_));
        let is_list = Tokens::new(moves).take(2).filter(|&found| is_point(found)).count() == 2
            && !Tokens::new(moves).any(|(token, ..)| matches!(token, Token::Colour(_)));
        let outcome = words::result(word)?.ok()?;
        is_list.then_some(Self { outcome, is_bare: words::is_any(word, BARE_COLOURS), moves })
    }

    /// Whether this line and the one before could as well list each side's stones in one position.
    pub fn could_complete(&self, earlier: &Draft) -> bool {
        let is_taken = |(token, ..): (Token, &str, &str)| matches!(token, Token::Point(point) if earlier.moves().iter().any(|step| step.place == Some(Place::Named(point))));
        let is_other_colour = earlier.claim.is_some_and(|(claim, _)| claim != self.outcome);
        self.is_bare && is_other_colour && !Tokens::new(self.moves).any(is_taken)
    }
}
