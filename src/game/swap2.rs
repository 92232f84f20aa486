//! The Swap2 opening. The opener places three stones; the other player takes a colour, or places
//! two more and leaves the choice to the opener.

use crate::rules::Stone;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Take(Stone),
    PlaceTwo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// One player is placing stones of both colours.
    Placing { by_opener: bool, left: usize },
    /// The opener may only take a colour; the other player may place two instead.
    Choosing { by_opener: bool },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Swap2 {
    /// Two more stones were asked for.
    pub extended: bool,
    /// `None` until a colour has been taken.
    pub opener_plays: Option<Stone>,
}

impl Swap2 {
    pub fn stones(self) -> usize {
        if self.extended { 5 } else { 3 }
    }

    /// `None` once the opening is over.
    pub fn stage(self, plies: usize) -> Option<Stage> {
        self.opener_plays.is_none().then(|| match self.stones().saturating_sub(plies) {
            0 => Stage::Choosing { by_opener: self.extended },
            left => Stage::Placing { by_opener: !self.extended, left },
        })
    }

    pub(super) fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::PlaceTwo => self.extended = true,
            Choice::Take(stone) => {
                self.opener_plays = Some(if self.extended { stone } else { stone.other() })
            }
        }
    }

    /// Takes back a choice, if that is the last thing that happened.
    pub(super) fn undo(&mut self, plies: usize) -> bool {
        if plies == self.stones() && self.opener_plays.is_some() {
            self.opener_plays = None;
        } else if plies == 3 && self.extended {
            self.extended = false;
        } else {
            return false;
        }
        true
    }
}
