//! Opening rules, as tables of steps. When the steps run out, each player moves in turn.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Choice;
use crate::rules::Stone::{self, Black, White};

/// How many fifth moves a player may ask for.
pub const OFFER_COUNTS: RangeInclusive<u8> = 1..=8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OpeningRule {
    Free,
    Swap2,
    Rif,
    Yamaguchi,
    Soosyrv,
    Taraguchi,
}

/// `by` is the colour that the player holds so far; the opener begins with Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpeningStep {
    /// Places the next stone, whichever colour that is, in the central square with this many lines.
    Place { by: Stone, within: Option<u8> },
    /// Takes a colour; or makes the other choice, if there is one, and goes on with its steps.
    Choose { by: Stone, or: Option<(Choice, &'static [OpeningStep])> },
    /// Says how many fifth moves Black must offer.
    Declare { by: Stone },
    /// Black offers fifth moves, no two of them symmetrical: this many, or as many as were declared.
    Offer { count: Option<u8> },
    /// White keeps one offer as Black's move.
    Keep,
    /// White plays move 6, freely, but may not pass yet.
    Reply,
}

const fn place(by: Stone, within: u8) -> OpeningStep {
    OpeningStep::Place { by, within: Some(within) }
}

const fn place_anywhere(by: Stone) -> OpeningStep {
    OpeningStep::Place { by, within: None }
}

const fn may_swap(by: Stone) -> OpeningStep {
    OpeningStep::Choose { by, or: None }
}

const SWAP2: &[OpeningStep] = &[
    place_anywhere(Black),
    place_anywhere(Black),
    place_anywhere(Black),
    OpeningStep::Choose { by: White, or: Some((Choice::PlaceTwo, SWAP2_TWO_MORE)) },
];

const SWAP2_TWO_MORE: &[OpeningStep] = &[place_anywhere(White), place_anywhere(White), may_swap(Black)];

const RIF: &[OpeningStep] = &[
    place(Black, 1),
    place(Black, 3),
    place(Black, 5),
    may_swap(White),
    place_anywhere(White),
    OpeningStep::Offer { count: Some(2) },
    OpeningStep::Keep,
    OpeningStep::Reply,
];

const YAMAGUCHI: &[OpeningStep] = &[
    place(Black, 1),
    place(Black, 3),
    place(Black, 5),
    OpeningStep::Declare { by: Black },
    may_swap(White),
    place_anywhere(White),
    OpeningStep::Offer { count: None },
    OpeningStep::Keep,
    OpeningStep::Reply,
];

const SOOSYRV: &[OpeningStep] = &[
    place(Black, 1),
    place(Black, 3),
    place(Black, 5),
    may_swap(White),
    place_anywhere(White),
    OpeningStep::Declare { by: White },
    may_swap(Black),
    OpeningStep::Offer { count: None },
    OpeningStep::Keep,
    OpeningStep::Reply,
];

const TARAGUCHI: &[OpeningStep] = &[
    place(Black, 1),
    may_swap(White),
    place(White, 3),
    may_swap(Black),
    place(Black, 5),
    may_swap(White),
    place(White, 7),
    OpeningStep::Choose { by: Black, or: Some((Choice::OfferTen, TARAGUCHI_TEN)) },
    place(Black, 9),
    may_swap(White),
    OpeningStep::Reply,
];

const TARAGUCHI_TEN: &[OpeningStep] =
    &[OpeningStep::Offer { count: Some(10) }, OpeningStep::Keep, OpeningStep::Reply];

impl OpeningRule {
    pub const ALL: [Self; 6] =
        [Self::Free, Self::Swap2, Self::Rif, Self::Yamaguchi, Self::Soosyrv, Self::Taraguchi];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Swap2 => "swap2",
            Self::Rif => "rif",
            Self::Yamaguchi => "yamaguchi",
            Self::Soosyrv => "soosyrv",
            Self::Taraguchi => "taraguchi",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rule| rule.name() == name)
    }

    /// Whether it is for Renju on 15×15 alone.
    pub const fn needs_renju(self) -> bool {
        !matches!(self, Self::Free | Self::Swap2)
    }

    pub(super) const fn steps(self) -> &'static [OpeningStep] {
        match self {
            Self::Free => &[],
            Self::Swap2 => SWAP2,
            Self::Rif => RIF,
            Self::Yamaguchi => YAMAGUCHI,
            Self::Soosyrv => SOOSYRV,
            Self::Taraguchi => TARAGUCHI,
        }
    }
}

impl OpeningStep {
    pub(super) const fn by(self) -> Stone {
        match self {
            Self::Place { by, .. } | Self::Choose { by, .. } | Self::Declare { by } => by,
            Self::Offer { .. } => Black,
            Self::Keep | Self::Reply => White,
        }
    }
}
