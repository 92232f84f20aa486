//! The n best moves (MultiPV): what is asked for, and what comes back.

use super::node::{DECIDED, WIN};
use super::win_chance;
use crate::rules::{Board, Point};
use crate::sorting::Sorting;

/// Which moves to rank.
#[derive(Clone, Debug)]
pub struct MultiPv {
    pub count: usize,
    /// Only these points, if given.
    pub among: Option<Vec<Point>>,
    /// Not these, unless one wins at once.
    pub without: Vec<Point>,
}

impl MultiPv {
    pub const fn best(count: usize) -> Self {
        Self { count, among: None, without: Vec::new() }
    }

    pub fn among(count: usize, points: Vec<Point>) -> Self {
        Self { among: Some(points), ..Self::best(count) }
    }

    /// On an empty board the network has nothing to go by, so the moves are those nearest the centre.
    pub(super) fn or_central(self, board: &Board) -> Self {
        if self.among.is_some() || board.points().any(|point| board.at(point).is_some()) {
            return self;
        }
        let off_centre = |line: u8| u32::from(line.abs_diff(board.size() / 2)).pow(2);
        let mut points: Vec<Point> = board.points().filter(|point| !self.without.contains(point)).collect();
        points.order_by_key(|point| off_centre(point.col) + off_centre(point.row));
        points.truncate(self.count.max(1));
        Self { among: Some(points), ..self }
    }
}

/// An end that the search saw coming, in this many plies with the five. The search prunes, so only
/// the solver's word is a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mate {
    Win(u32),
    Loss(u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub point: Point,
    /// For the side to move.
    pub score: i32,
    /// The play that the search expects, starting with `point`.
    pub line: Vec<Point>,
}

impl Candidate {
    pub fn mate(&self) -> Option<Mate> {
        let plies = WIN.abs_diff(self.score.abs());
        (self.score.abs() > DECIDED).then_some(if self.score > 0 {
            Mate::Win(plies)
        } else {
            Mate::Loss(plies)
        })
    }

    /// The mover's chance in percent. Only an end that was seen gives 0 or 100.
    pub fn chance(&self) -> u8 {
        match self.mate() {
            Some(Mate::Win(_)) => 100,
            Some(Mate::Loss(_)) => 0,
            None => ((win_chance(self.score) * 100.0).round() as u8).clamp(1, 99),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranking {
    /// Best first, and never none. There are fewer than were wanted if there is a five to make, or if
    /// every other move ignores a threat.
    pub candidates: Vec<Candidate>,
    /// The moves that were tried and seen to lose.
    pub losing: Vec<Point>,
    /// The last iteration that was finished. Each adds a little over a ply.
    pub depth: u32,
    /// The first thread's while the search runs, and all threads' at its end.
    pub nodes: u64,
}

impl Ranking {
    pub fn best(&self) -> &Candidate {
        &self.candidates[0]
    }
}
