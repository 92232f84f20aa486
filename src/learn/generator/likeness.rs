//! Whether one puzzle is nearly another.

use crate::learn::Puzzle;
use crate::rules::{Point, images};
use crate::sorting::Sorting;

/// The farthest that one point of a puzzle's board is from another.
const REACH: i32 = 14;
const SIDE: usize = 2 * REACH as usize + 1;

/// Where a stone is from some point, and whether it is the player's.
type Placed = ((i32, i32), bool);

/// A puzzle's stones, seen from the first of them and from the solution's first move. The one view finds two
/// moments of a game, and the other finds one idea in two games.
pub struct Likeness {
    stones: usize,
    views: [View; 2],
}

struct View {
    /// In each of the eight symmetries.
    images: [Vec<Placed>; 8],
    grid: [[Option<bool>; SIDE]; SIDE],
}

impl Likeness {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (moves, to_move) = (&puzzle.moves, puzzle.moves.len() % 2);
        let views = [View::new(moves, moves[0], 0), View::new(moves, puzzle.line[0], to_move)];
        Self { stones: moves.len(), views }
    }

    /// Some turn, mirror and shift gives the two three quarters of their stones in common.
    pub fn resembles(&self, other: &Self) -> bool {
        let common = (3 * self.stones.max(other.stones)).div_ceil(4);
        let Some(spare) = self.stones.checked_sub(common) else { return false };
        other.stones >= common
            && self.views.iter().zip(&other.views).any(|(own, theirs)| {
                let is_missing = |stone: &&Placed| !theirs.holds(**stone);
                own.images.iter().any(|image| image.iter().filter(is_missing).nth(spare).is_none())
            })
    }
}

impl View {
    /// `own` is 0 to count Black's stones as the player's, and 1 for White's.
    fn new(moves: &[Point], from: Point, own: usize) -> Self {
        let offset =
            |to: Point| (i32::from(to.col) - i32::from(from.col), i32::from(to.row) - i32::from(from.row));
        let image = |symmetry: usize| -> Vec<Placed> {
            let place = |(ply, &point)| (images(offset(point))[symmetry], ply % 2 == own);
            moves.iter().enumerate().map(place).collect()
        };
        let mut view = Self { images: std::array::from_fn(image), grid: [[None; SIDE]; SIDE] };
        for &((x, y), is_own) in &view.images[0] {
            view.grid[(x + REACH) as usize][(y + REACH) as usize] = Some(is_own);
        }
        view
    }

    fn holds(&self, ((x, y), is_own): Placed) -> bool {
        self.grid[(x + REACH) as usize][(y + REACH) as usize] == Some(is_own)
    }
}

/// The same for puzzles whose stones differ only by a turn, a mirror or a shift.
pub fn shape(puzzle: &Puzzle) -> Vec<Placed> {
    let view = View::new(&puzzle.moves, puzzle.moves[0], puzzle.moves.len() % 2);
    let from_its_corner = |mut stones: Vec<Placed>| {
        stones.order();
        let ((left, low), _) = stones[0];
        stones.into_iter().map(|((x, y), is_own)| ((x - left, y - low), is_own)).collect()
    };
    view.images.into_iter().map(from_its_corner).min().expect("there are eight symmetries")
}
