//! The legal points, in sets that symmetry makes one move. The first of each set stands for it.

use crate::rules::{Point, Position, StoneHashes, Symmetry};
use crate::sorting::Sorting;

/// A fifth move that is farther from every stone is not worth offering.
const REACH_OF_AN_OFFER: u8 = 4;

pub struct Twins {
    sets: Vec<Vec<Point>>,
    symmetries: Vec<Symmetry>,
}

impl Twins {
    /// By the symmetries of the whole board, so that a proof for one is a proof for all.
    pub fn exact(position: &Position) -> Self {
        let symmetries = position.board().symmetries();
        let are_twins = |from, to| symmetries.iter().any(|symmetry| symmetry.apply(from) == to);
        Self { sets: sets(position, &|_| true, &are_twins), symmetries }
    }

    /// As the opening rules count offers: by the shape of the stones, wherever the edges are.
    pub fn as_offers(position: &Position) -> Self {
        let board = position.board();
        let is_near = |point: Point| {
            let distance = |stone: Point| stone.col.abs_diff(point.col).max(stone.row.abs_diff(point.row));
            board.stones().any(|(stone, _)| distance(stone) <= REACH_OF_AN_OFFER)
        };
        let are_twins = |from, to| board.are_symmetrical(from, to);
        Self { sets: sets(position, &is_near, &are_twins), symmetries: board.symmetries() }
    }

    pub fn sets(&self) -> &[Vec<Point>] {
        &self.sets
    }

    /// The points that another stands for.
    pub fn followers(&self) -> Vec<Point> {
        self.sets.iter().flat_map(|set| &set[1..]).copied().collect()
    }

    /// The line, turned to begin on the first point of its set; and the rest of that set.
    pub fn fold(&self, line: &[Point]) -> Option<(Vec<Point>, Vec<Point>)> {
        let first = *line.first()?;
        let set = self.sets.iter().find(|set| set.contains(&first))?;
        let symmetry = self.symmetries.iter().find(|symmetry| symmetry.apply(first) == set[0])?;
        Some((line.iter().map(|&point| symmetry.apply(point)).collect(), set[1..].to_vec()))
    }
}

/// The point with the most room leads. Ties go by the canonical form, so that the same one leads however
/// the board is turned, and remembered lines meet new ones.
fn sets(
    position: &Position,
    is_wanted: &dyn Fn(Point) -> bool,
    are_twins: &dyn Fn(Point, Point) -> bool,
) -> Vec<Vec<Point>> {
    let (board, canonical) = (position.board(), StoneHashes::of(position.board()).canonical());
    let off_centre = |line: u8| u32::from((2 * line).abs_diff(board.size() - 1)).pow(2);
    let mut points: Vec<Point> =
        board.points().filter(|&point| is_wanted(point) && position.check(point).is_ok()).collect();
    points.order_by_key(|&point| (off_centre(point.col) + off_centre(point.row), canonical.apply(point)));
    let mut sets: Vec<Vec<Point>> = Vec::new();
    for point in points {
        match sets.iter_mut().find(|set| are_twins(set[0], point)) {
            Some(set) => set.push(point),
            None => sets.push(vec![point]),
        }
    }
    sets
}
