//! The gentler of the two hints: which stones to look at.

use crate::rules::{Board, Point, Stone};

/// The stones of one colour that share room for a five with `point`, two or more to a line.
pub fn partners(board: &Board, point: Point, stone: Stone) -> Vec<Point> {
    let mut partners = Vec::new();
    for (cols, rows) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
        let step = |steps: i8| {
            let col = point.col.checked_add_signed(cols * steps)?;
            let row = point.row.checked_add_signed(rows * steps)?;
            Some(Point::new(col, row)).filter(|&at| board.contains(at) && board.at(at) != Some(stone.other()))
        };
        for first in -4..=0 {
            let room: Option<Vec<Point>> = (first..first + 5).map(step).collect();
            let own: Vec<Point> = room.into_iter().flatten().filter(|&at| board.at(at).is_some()).collect();
            if own.len() >= 2 {
                partners.extend(own);
            }
        }
    }
    partners.sort_unstable();
    partners.dedup();
    partners
}
