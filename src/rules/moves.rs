//! What a player does with a turn.

use std::fmt;
use std::str::FromStr;

use super::Point;
use super::point::NotAPoint;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Place(Point),
    Pass,
}

impl Move {
    pub const fn point(self) -> Option<Point> {
        match self {
            Self::Place(point) => Some(point),
            Self::Pass => None,
        }
    }
}

impl From<Point> for Move {
    fn from(point: Point) -> Self {
        Self::Place(point)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(point) => point.fmt(f),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = NotAPoint;

    fn from_str(name: &str) -> Result<Self, NotAPoint> {
        if name.eq_ignore_ascii_case("pass") { Ok(Self::Pass) } else { name.parse().map(Self::Place) }
    }
}
