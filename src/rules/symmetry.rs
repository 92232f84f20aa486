//! The eight ways to turn and mirror a square board.

use super::{Board, Point};

/// Columns and rows from some centre.
pub type Offset = (i32, i32);

/// The offset's image under each symmetry, always in the same order.
pub fn images((x, y): Offset) -> [Offset; 8] {
    [(x, y), (-y, x), (-x, -y), (y, -x), (-x, y), (x, -y), (y, x), (-y, -x)]
}

/// A turn or a mirroring of a whole board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    /// Among [`images`].
    index: usize,
    size: u8,
}

impl Symmetry {
    pub fn all(size: u8) -> [Self; 8] {
        std::array::from_fn(|index| Self { index, size })
    }

    pub fn apply(self, point: Point) -> Point {
        // In half lines from the centre, which on an even board lies between points.
        let span = i32::from(self.size) - 1;
        let (x, y) = images((2 * i32::from(point.col) - span, 2 * i32::from(point.row) - span))[self.index];
        Point::new(((x + span) / 2) as u8, ((y + span) / 2) as u8)
    }

    /// The two quarter turns undo each other, and each of the rest undoes itself.
    pub fn inverse(self) -> Self {
        Self { index: [0, 3, 2, 1, 4, 5, 6, 7][self.index], ..self }
    }
}

impl Board {
    /// Those that leave it as it is. Points that one of them exchanges are the very same move.
    pub fn symmetries(&self) -> Vec<Symmetry> {
        let keeps = |symmetry: &Symmetry| {
            self.stones().all(|(point, stone)| self.at(symmetry.apply(point)) == Some(stone))
        };
        Symmetry::all(self.size()).into_iter().filter(keeps).collect()
    }

    /// Whether some turn or mirroring leaves every stone on one of its colour, and takes `from` to `to`.
    /// It turns about the middle of the stones, as players see a shape, whatever the edges.
    pub fn are_symmetrical(&self, from: Point, to: Point) -> bool {
        let stones: Vec<_> = self.stones().collect();
        // Offsets are multiplied by the number of stones, which keeps their middle on whole numbers.
        let count = stones.len() as i32;
        let col_sum: i32 = stones.iter().map(|(point, _)| i32::from(point.col)).sum();
        let row_sum: i32 = stones.iter().map(|(point, _)| i32::from(point.row)).sum();
        let offset =
            |point: Point| (i32::from(point.col) * count - col_sum, i32::from(point.row) * count - row_sum);
        (0..8).any(|symmetry| {
            let maps = |from, to| images(offset(from))[symmetry] == offset(to);
            let is_kept =
                |&(point, stone)| stones.iter().any(|&(other, colour)| colour == stone && maps(point, other));
            maps(from, to) && stones.iter().all(is_kept)
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::{Position, Rule, points};

    #[test]
    fn a_symmetry_must_keep_every_stone_and_its_colour() {
        for (stones, pair, symmetrical) in [
            ("h8 h9 h10 h7", "g8 i8", true),
            ("h8 h9 h10 h7", "g8 i9", false),
            ("h8 i9 j10 g7", "h9 i8", true),
            // A square of four: mirrored about its own middle, and not the board's.
            ("h8 h9 i8 i9", "g8 j8", true),
            ("h8 h9 i8 i9", "g8 g9", false),
            // A half turn, with no mirror.
            ("h8 h9 j9 j8", "g7 k10", true),
            ("h8 h9 j9 j8", "g7 k7", false),
            ("h8 h9 i9 g6", "g8 i8", false),
        ] {
            let position = Position::after(15, Rule::Renju, &points(stones)).unwrap();
            let [from, to] = points(pair)[..] else { unreachable!() };
            assert_eq!(position.board().are_symmetrical(from, to), symmetrical, "{stones}: {pair}");
        }
    }

    #[test]
    fn a_board_keeps_only_the_symmetries_about_its_own_centre() {
        for (played, count) in [("", 8), ("h8", 8), ("h8 h9", 2), ("h8 h9 i8 i9", 1), ("g8", 2)] {
            let position = Position::after(15, Rule::Renju, &points(played)).unwrap();
            assert_eq!(position.board().symmetries().len(), count, "{played}");
        }
    }
}
