//! What a player can do with a turn, and the word for it in saves and records.

use std::fmt;
use std::str::FromStr;

use crate::rules::{Move, Point, Stone, serde_as_text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// Also keeps an offer, by placing it.
    Place(Point),
    Pass,
    Choose(Choice),
    /// How many fifth moves Black must offer.
    Declare(u8),
    Offer(Point),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Take(Stone),
    PlaceTwo,
    OfferTen,
}

impl Turn {
    /// Where it places or offers a stone.
    pub fn point(self) -> Option<Point> {
        match self {
            Self::Place(point) | Self::Offer(point) => Some(point),
            Self::Pass | Self::Choose(_) | Self::Declare(_) => None,
        }
    }

    /// What it adds to the position's moves.
    pub fn as_move(self) -> Option<Move> {
        match self {
            Self::Place(point) => Some(Move::Place(point)),
            Self::Pass => Some(Move::Pass),
            Self::Choose(_) | Self::Declare(_) | Self::Offer(_) => None,
        }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(point) => point.fmt(f),
            Self::Pass => f.write_str("pass"),
            Self::Choose(Choice::Take(stone)) => f.write_str(stone.name()),
            Self::Choose(Choice::PlaceTwo) => f.write_str("place_two"),
            Self::Choose(Choice::OfferTen) => f.write_str("offer_ten"),
            Self::Declare(count) => write!(f, "offers_{count}"),
            Self::Offer(point) => write!(f, "offer_{point}"),
        }
    }
}

impl FromStr for Turn {
    type Err = <Point as FromStr>::Err;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        if let Some(stone) = Stone::named(word) {
            return Ok(Self::Choose(Choice::Take(stone)));
        }
        if let Some(count) = word.strip_prefix("offers_").and_then(|count| count.parse().ok()) {
            return Ok(Self::Declare(count));
        }
        match (word, word.strip_prefix("offer_")) {
            ("pass", _) => Ok(Self::Pass),
            ("place_two", _) => Ok(Self::Choose(Choice::PlaceTwo)),
            ("offer_ten", _) => Ok(Self::Choose(Choice::OfferTen)),
            (_, Some(point)) => point.parse().map(Self::Offer),
            (_, None) => word.parse().map(Self::Place),
        }
    }
}

serde_as_text!(Turn);
