//! What an exercise is about, told from its solution.

use serde::{Deserialize, Serialize};

use super::exercise::after;
use super::{Exercise, Goal};
use crate::rules::{Point, Position, Stone};

/// The file of puzzles stores a theme by its place here, so new ones go last.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Theme {
    Five,
    OpenFour,
    DoubleFour,
    FourThree,
    DoubleThree,
    /// A win by continuous fours.
    Vcf,
    /// A win by continuous threats.
    Vct,
    FoulTrap,
    BlockFour,
    BlockThree,
    /// The threat is no four or three yet.
    DefendEarly,
}

impl Theme {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub const fn goal(self) -> Goal {
        match self {
            Self::BlockFour | Self::BlockThree | Self::DefendEarly => Goal::Defend,
            _ => Goal::Win,
        }
    }

    /// `None` if there is no proved win or defence to tell it from.
    pub fn of(exercise: &Exercise) -> Option<Self> {
        match exercise.goal {
            Goal::Win => Self::of_win(&exercise.position, &exercise.line),
            Goal::Defend => Some(Self::of_defence(&exercise.position)),
            Goal::FindFoul => None,
        }
    }

    fn of_defence(position: &Position) -> Self {
        let attacker = position.to_move().other();
        if !five_points(position, attacker).is_empty() {
            Self::BlockFour
        } else if !open_four_points(position, attacker).is_empty() {
            Self::BlockThree
        } else {
            Self::DefendEarly
        }
    }

    fn of_win(position: &Position, line: &[Point]) -> Option<Self> {
        let (attacker, first) = (position.to_move(), *line.first()?);
        let opened = after(position, first)?;
        let threats = threats(position, line);
        let by_fours = !threats.contains(&Forcing::Lesser);
        let threes = open_four_points(&opened, attacker);
        let in_two_lines = |a: &Point| threes.iter().any(|b| slope(first, *a) != slope(first, *b));
        Some(match line.len() {
            1 => Self::Five,
            _ if threats.contains(&Forcing::FourOnFoul) => Self::FoulTrap,
            3 if open_four_points(position, attacker).contains(&first) => Self::OpenFour,
            3 => Self::DoubleFour,
            5 if by_fours && threes.iter().any(|&point| slope(first, point).is_some()) => Self::FourThree,
            _ if by_fours => Self::Vcf,
            5 if threes.iter().any(in_two_lines) => Self::DoubleThree,
            _ => Self::Vct,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Forcing {
    Four,
    /// Black may not block it.
    FourOnFoul,
    Lesser,
}

/// What each of the attacker's moves before the five threatens.
pub(super) fn threats(position: &Position, line: &[Point]) -> Vec<Forcing> {
    let (attacker, mut position) = (position.to_move(), position.clone());
    let mut threats = Vec::new();
    for &point in line {
        if position.play(point).is_err() || position.finish().is_some() {
            break;
        } else if position.to_move() != attacker {
            threats.push(match five_points(&position, attacker)[..] {
                [] => Forcing::Lesser,
                [block] if position.check(block).is_err() => Forcing::FourOnFoul,
                _ => Forcing::Four,
            });
        }
    }
    threats
}

pub(super) fn five_points(position: &Position, stone: Stone) -> Vec<Point> {
    position.rule().five_points(position.board(), stone)
}

fn open_four_points(position: &Position, stone: Stone) -> Vec<Point> {
    position.rule().open_four_points(position.board(), stone)
}

/// Which of the four lines through `from` holds `to`, if one does.
fn slope(from: Point, to: Point) -> Option<(i32, i32)> {
    let (cols, rows) = (i32::from(to.col) - i32::from(from.col), i32::from(to.row) - i32::from(from.row));
    let step = (cols.signum(), rows.signum());
    (cols == 0 || rows == 0 || cols.abs() == rows.abs()).then(|| step.max((-step.0, -step.1)))
}
