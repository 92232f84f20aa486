//! The 26 named openings: Black in the centre of 15×15, White beside it, and Black within two lines.

use super::symmetry::{Offset, images};
use super::{Point, Position, Start};

/// Each name, with White's move and Black's second as offsets from the centre.
/// The 13 direct openings come first, and then the 13 indirect ones, in their traditional order.
const OPENINGS: [(&str, Offset, Offset); 26] = [
    ("kansei", (0, 1), (0, 2)),
    ("keigetsu", (0, 1), (1, 2)),
    ("sosei", (0, 1), (2, 2)),
    ("kagetsu", (0, 1), (1, 1)),
    ("zangetsu", (0, 1), (2, 1)),
    ("ugetsu", (0, 1), (1, 0)),
    ("kinsei", (0, 1), (2, 0)),
    ("shogetsu", (0, 1), (0, -1)),
    ("kyugetsu", (0, 1), (1, -1)),
    ("shingetsu", (0, 1), (2, -1)),
    ("zuisei", (0, 1), (0, -2)),
    ("sangetsu", (0, 1), (1, -2)),
    ("yusei", (0, 1), (2, -2)),
    ("chosei", (1, 1), (2, 2)),
    ("kyogetsu", (1, 1), (2, 1)),
    ("kosei", (1, 1), (2, 0)),
    ("suigetsu", (1, 1), (2, -1)),
    ("ryusei", (1, 1), (2, -2)),
    ("ungetsu", (1, 1), (1, 0)),
    ("hogetsu", (1, 1), (1, -1)),
    ("rangetsu", (1, 1), (1, -2)),
    ("gingetsu", (1, 1), (0, -1)),
    ("myojo", (1, 1), (0, -2)),
    ("shagetsu", (1, 1), (-1, -1)),
    ("meigetsu", (1, 1), (-1, -2)),
    ("suisei", (1, 1), (-2, -2)),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedOpening(usize);

impl NamedOpening {
    /// What the first three moves are called, however they are turned or mirrored.
    pub fn of(position: &Position) -> Option<Self> {
        let offset = |ply: usize| {
            let Point { col, row } = position.moves().get(ply)?.point()?;
            Some((i32::from(col) - 7, i32::from(row) - 7))
        };
        let (first, second, third) = (offset(0)?, offset(1)?, offset(2)?);
        if position.size() != 15 || first != (0, 0) {
            return None;
        }
        let is_played = |&(_, white, black): &(&str, Offset, Offset)| {
            images(second).into_iter().zip(images(third)).any(|image| image == (white, black))
        };
        let index = OPENINGS.iter().position(is_played)?;
        (position.start() == Start::empty(15)).then_some(Self(index))
    }

    /// Its place in the traditional order, from 0.
    pub fn index(self) -> usize {
        self.0
    }

    pub fn name(self) -> &'static str {
        OPENINGS[self.0].0
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::rules::{Board, Rule, points};

    fn name(size: u8, moves: &[Point]) -> Option<&'static str> {
        NamedOpening::of(&Position::after(size, Rule::Renju, moves).ok()?).map(NamedOpening::name)
    }

    #[test]
    fn an_opening_keeps_its_name_when_turned_and_as_the_game_goes_on() {
        for moves in ["h8 h9 i9", "h8 h9 g9", "h8 g8 g7", "h8 h7 i7 a1 b2"] {
            assert_eq!(name(15, &points(moves)), Some("kagetsu"), "{moves}");
        }
        assert_eq!(name(15, &points("h8 i9 i7")), Some("hogetsu"));
        assert_eq!(name(15, &points("h8 g7 j10")), Some("suisei"));
        assert_eq!(name(19, &points("h8 h9 i9")), None);
        assert_eq!(name(15, &points("i8 i9 j9")), None);
    }

    #[test]
    fn exactly_the_moves_within_the_two_squares_are_named() {
        let reach = |point: Point| point.col.abs_diff(7).max(point.row.abs_diff(7));
        let near: Vec<Point> =
            Board::new(15).points().filter(|&point| (1..=3).contains(&reach(point))).collect();
        let mut names = BTreeSet::new();
        for &second in &near {
            for &third in near.iter().filter(|&&third| third != second) {
                let name = name(15, &[Point::new(7, 7), second, third]);
                assert_eq!(name.is_some(), reach(second) == 1 && reach(third) <= 2, "{second} {third}");
                names.extend(name);
            }
        }
        assert_eq!(names.len(), 26);
    }
}
