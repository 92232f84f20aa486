//! The three rules, and the rows that win under each.

use serde::{Deserialize, Serialize};

use super::board::DIRECTIONS;
use super::{Board, Point, Stone};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Rule {
    /// Five or more wins.
    #[default]
    Freestyle,
    /// Exactly five wins.
    Standard,
    /// Black needs exactly five and has forbidden points; White wins with five or more.
    Renju,
}

impl Rule {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn named(name: &str) -> Option<Self> {
        name.parse().ok()
    }

    /// Whether six or more in a row wins for this colour.
    pub fn overline_wins(self, stone: Stone) -> bool {
        self == Self::Freestyle || (self == Self::Renju && stone == Stone::White)
    }

    /// Whether `stone` could still make a winning row, if the other side let it.
    pub fn has_room_for_five(self, board: &Board, stone: Stone) -> bool {
        let has_room = |first: Point, along| {
            let at = |steps| board.step(first, along, steps).map(|point| board.at(point));
            let is_clear = (0..5).all(|steps| at(steps).is_some_and(|there| there != Some(stone.other())));
            let makes_six = [at(-1), at(5)].contains(&Some(Some(stone)));
            is_clear && (!makes_six || self.overline_wins(stone))
        };
        board.points().any(|first| DIRECTIONS.into_iter().any(|along| has_room(first, along)))
    }

    /// Every point of the winning rows that a `stone` on `point` makes; empty if it makes none.
    pub fn winning_points(self, board: &Board, point: Point, stone: Stone) -> Vec<Point> {
        let mut points = Vec::new();
        for along in DIRECTIONS {
            let run = board.run(point, along, stone);
            if run.len() == 5 || (run.len() > 5 && self.overline_wins(stone)) {
                points.extend(run.filter_map(|steps| board.step(point, along, steps)));
            }
        }
        points.sort_unstable();
        points.dedup();
        points
    }
}
