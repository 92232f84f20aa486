//! Opening rules, as tables of steps. When the steps run out, each player moves in turn.

use crate::rules::Stone::{self, Black, White};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpeningRule {
    Free,
    Swap2,
}

/// `by` is the colour that the player holds so far; the opener begins with Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Places the next stone, whichever colour that is.
    Place { by: Stone },
    /// Takes a colour; or makes the other choice, if there is one, and goes on with its steps.
    Choose { by: Stone, or: Option<(Choice, &'static [Step])> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Take(Stone),
    PlaceTwo,
}

const SWAP2: &[Step] = &[
    Step::Place { by: Black },
    Step::Place { by: Black },
    Step::Place { by: Black },
    Step::Choose { by: White, or: Some((Choice::PlaceTwo, SWAP2_EXTENDED)) },
];

const SWAP2_EXTENDED: &[Step] =
    &[Step::Place { by: White }, Step::Place { by: White }, Step::Choose { by: Black, or: None }];

impl OpeningRule {
    const ALL: [Self; 2] = [Self::Free, Self::Swap2];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Swap2 => "swap2",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rule| rule.name() == name)
    }

    pub(super) const fn steps(self) -> &'static [Step] {
        match self {
            Self::Free => &[],
            Self::Swap2 => SWAP2,
        }
    }
}

impl Step {
    pub(super) const fn by(self) -> Stone {
        let (Self::Place { by } | Self::Choose { by, .. }) = self;
        by
    }
}
