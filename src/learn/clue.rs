//! The gentler of the two hints: which stones to look at.

use crate::rules::{Board, DIRECTIONS, Point, Stone};
use crate::sorting::Sorting;

/// The stones of one colour that share room for a five with `point`, two or more to a line.
pub fn partners(board: &Board, point: Point, stone: Stone) -> Vec<Point> {
    let mut partners = Vec::new();
    for along in DIRECTIONS {
        let step = |steps| board.step(point, along, steps).filter(|&at| board.at(at) != Some(stone.other()));
        for first in -4..=0 {
            let room: Option<Vec<Point>> = (first..first + 5).map(step).collect();
            let own: Vec<Point> = room.into_iter().flatten().filter(|&at| board.at(at).is_some()).collect();
            if own.len() >= 2 {
                partners.extend(own);
            }
        }
    }
    partners.order();
    partners.dedup();
    partners
}
