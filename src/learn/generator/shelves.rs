//! How many puzzles of each kind are wanted.

use std::collections::BTreeMap;

use crate::learn::Theme;
use crate::learn::puzzle::SPARSE;
use crate::rules::{Point, Position, Rule};

/// The most stones on a board that is neither sparse nor crowded.
pub const UNCROWDED: usize = 15;
/// The winner's moves in a problem for a club player.
const LONG: usize = 7;

/// Puzzles of one theme and kind, for one board and rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Shelf {
    theme: Theme,
    kind: Kind,
    size: u8,
    is_renju: bool,
}

/// A theme of one length is divided by its stones, and the others by their length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Sparse,
    Uncrowded,
    Crowded,
    Short,
    Medium,
    Long,
}

impl Shelf {
    fn of(theme: Theme, line: &[Point], position: &Position) -> Self {
        let kind = match (theme, line.len().div_ceil(2)) {
            (Theme::Vcf | Theme::Vct | Theme::FoulTrap, LONG..) => Kind::Long,
            (Theme::Vcf | Theme::Vct | Theme::FoulTrap, 5..) => Kind::Medium,
            (Theme::Vcf | Theme::Vct | Theme::FoulTrap, _) => Kind::Short,
            _ if position.moves().len() <= SPARSE => Kind::Sparse,
            _ if position.moves().len() <= UNCROWDED => Kind::Uncrowded,
            _ => Kind::Crowded,
        };
        Self { theme, kind, size: position.size(), is_renju: position.rule() == Rule::Renju }
    }

    /// Beginners get more on the small board, and the strong more on the large one.
    fn room(self) -> usize {
        let [small, large] = match (self.theme, self.kind) {
            (Theme::Five | Theme::BlockFour | Theme::OpenFour | Theme::BlockThree, Kind::Sparse) => [60, 25],
            (Theme::Five | Theme::BlockFour | Theme::OpenFour, _) => [30, 15],
            (Theme::FourThree, _) => [60, 45],
            (Theme::DoubleThree, _) => [30, 20],
            (Theme::Vcf, Kind::Long) if self.is_renju => [20, 120],
            (Theme::Vct, Kind::Long) if self.is_renju => [20, 270],
            (_, Kind::Long) => [20, 30],
            (_, Kind::Short | Kind::Medium) => [50, 50],
            _ => [35, 30],
        };
        if self.size == 9 { small } else { large }
    }
}

#[derive(Debug, Default)]
pub struct Shelves(BTreeMap<Shelf, usize>);

impl Shelves {
    pub fn have_room(&self, theme: Theme, line: &[Point], position: &Position) -> bool {
        let shelf = Shelf::of(theme, line, position);
        self.0.get(&shelf).is_none_or(|&count| count < shelf.room())
    }

    pub fn add(&mut self, theme: Theme, line: &[Point], position: &Position) {
        *self.0.entry(Shelf::of(theme, line, position)).or_default() += 1;
    }
}
