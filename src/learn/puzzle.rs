//! The built-in puzzles, and their file.
//!
//! A puzzle is six bytes (size, rule, theme, rating in tens, the number of moves in its game and in its
//! solution) and then those moves, a byte each: the row in the high four bits, the column in the low four.

use std::sync::LazyLock;

use strum::VariantArray;

use super::{Exercise, Theme};
use crate::rules::{Point, Position, Rule};

/// So few stones can be taken in at a glance.
pub(super) const SPARSE: usize = 9;

static BUILT_IN: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    Puzzle::read_all(include_bytes!("../../assets/puzzles.bin")).expect("a test reads the file")
});

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Its place in the file, from 1. Saved progress refers to it.
    pub id: u16,
    pub theme: Theme,
    pub rating: u16,
    pub(super) size: u8,
    pub rule: Rule,
    /// The game so far.
    pub(super) moves: Vec<Point>,
    pub(super) line: Vec<Point>,
}

impl Puzzle {
    pub fn all() -> &'static [Self] {
        &BUILT_IN
    }

    /// `None` if the file is cut short, or names a theme or a rule that there is not.
    pub fn read_all(mut bytes: &[u8]) -> Option<Vec<Self>> {
        let points = |bytes: &[u8]| bytes.iter().map(|byte| Point::new(byte & 15, byte >> 4)).collect();
        let mut puzzles = Vec::new();
        while let Some((&[size, rule, theme, tens, moves, line], rest)) = bytes.split_first_chunk() {
            let (moves, rest) = rest.split_at_checked(moves.into())?;
            let (line, rest) = rest.split_at_checked(line.into())?;
            puzzles.push(Self {
                id: puzzles.len() as u16 + 1,
                theme: *Theme::VARIANTS.get(usize::from(theme))?,
                rating: 10 * u16::from(tens),
                size,
                rule: *Rule::VARIANTS.get(usize::from(rule))?,
                moves: points(moves),
                line: points(line),
            });
            bytes = rest;
        }
        bytes.is_empty().then_some(puzzles)
    }

    pub fn exercise(&self) -> Exercise {
        let position = Position::after(self.size, self.rule, &self.moves).expect("a test replays each game");
        Exercise::proved(position, self.theme.goal(), self.line.clone())
    }

    /// It can be taken in at a glance, and needs no knowledge of fouls.
    pub(super) fn suits_a_newcomer(&self) -> bool {
        self.size == 9 && self.rule == Rule::Freestyle && self.moves.len() <= SPARSE
    }

    /// From 1 to 5.
    pub fn difficulty(&self) -> usize {
        1 + [600, 900, 1200, 1500].iter().filter(|&&least| self.rating >= least).count()
    }

    #[cfg(any(test, feature = "tools"))]
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let (moves, line) = (self.moves.len() as u8, self.line.len() as u8);
        let mut bytes =
            vec![self.size, self.rule as u8, self.theme as u8, (self.rating / 10) as u8, moves, line];
        bytes.extend(self.moves.iter().chain(&self.line).map(|point| point.row << 4 | point.col));
        bytes
    }
}
