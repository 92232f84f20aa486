//! How a game ended.

use serde::{Deserialize, Serialize};

use crate::rules::{Finish, Point, Position, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Win { stone: Stone, by: WinBy },
    Draw { by: DrawBy },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WinBy {
    Five,
    Surrender,
    Time,
    /// Black played a forbidden point, which is not among the moves. A file may not say where.
    Foul {
        at: Option<Point>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DrawBy {
    FullBoard,
    NoLegalPoint,
    Agreement,
}

impl Outcome {
    pub const AGREED: Self = Self::Draw { by: DrawBy::Agreement };

    /// What the stones alone decide.
    pub fn of(position: &Position) -> Option<Self> {
        Some(match position.finish()? {
            Finish::Five { winner, .. } => Self::Win { stone: *winner, by: WinBy::Five },
            Finish::FullBoard => Self::Draw { by: DrawBy::FullBoard },
            Finish::NoLegalPoint => Self::Draw { by: DrawBy::NoLegalPoint },
        })
    }

    pub const fn loss(loser: Stone, by: WinBy) -> Self {
        Self::Win { stone: loser.other(), by }
    }

    pub const fn foul(at: Option<Point>) -> Self {
        Self::loss(Stone::Black, WinBy::Foul { at })
    }

    /// The outcome that has this winner and this [`Self::cause`], if there can be one.
    pub fn named(winner: Option<Stone>, cause: &str) -> Option<Self> {
        let wins = [WinBy::Five, WinBy::Surrender, WinBy::Time]
            .map(|by| winner.map(|stone| Self::Win { stone, by }));
        let others = [DrawBy::FullBoard, DrawBy::NoLegalPoint, DrawBy::Agreement].map(|by| Self::Draw { by });
        let mut candidates = wins.into_iter().flatten().chain(others).chain([Self::foul(None)]);
        candidates.find(|outcome| outcome.winner() == winner && outcome.cause() == cause)
    }

    pub const fn winner(self) -> Option<Stone> {
        match self {
            Self::Win { stone, .. } => Some(stone),
            Self::Draw { .. } => None,
        }
    }

    /// Where Black played the forbidden move that lost, if that is known.
    pub const fn foul_point(self) -> Option<Point> {
        if let Self::Win { by: WinBy::Foul { at }, .. } = self { at } else { None }
    }

    /// The word that saves and JSON use.
    pub const fn cause(self) -> &'static str {
        match self {
            Self::Win { by: WinBy::Five, .. } => "five",
            Self::Win { by: WinBy::Surrender, .. } => "surrender",
            Self::Win { by: WinBy::Time, .. } => "time",
            Self::Win { by: WinBy::Foul { .. }, .. } => "foul",
            Self::Draw { by: DrawBy::FullBoard } => "full_board",
            Self::Draw { by: DrawBy::NoLegalPoint } => "no_legal_point",
            Self::Draw { by: DrawBy::Agreement } => "agreement",
        }
    }

    /// Whether a game that stopped at `position` can have ended so.
    pub(super) fn fits(self, position: &Position) -> bool {
        match (Self::of(position), self) {
            (Some(shown), _) => shown == self,
            (None, Self::Win { by: WinBy::Foul { at: Some(point) }, .. }) => position.board().contains(point),
            (None, _) => self.is_declared(),
        }
    }

    /// Whether the stones on the board fail to show it.
    pub fn is_declared(self) -> bool {
        matches!(
            self,
            Self::Win { by: WinBy::Surrender | WinBy::Time | WinBy::Foul { .. }, .. } | Self::AGREED
        )
    }
}
