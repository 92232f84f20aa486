//! How a game ended.

use crate::rules::{Finish, Position, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win { stone: Stone, by: WinBy },
    Draw { by: DrawBy },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WinBy {
    Five,
    Surrender,
    Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    /// The outcome that has this winner and this [`Self::cause`], if there can be one.
    pub fn named(winner: Option<Stone>, cause: &str) -> Option<Self> {
        let candidates = match winner {
            Some(stone) => [WinBy::Five, WinBy::Surrender, WinBy::Time].map(|by| Self::Win { stone, by }),
            None => [DrawBy::FullBoard, DrawBy::NoLegalPoint, DrawBy::Agreement].map(|by| Self::Draw { by }),
        };
        candidates.into_iter().find(|outcome| outcome.cause() == cause)
    }

    pub const fn winner(self) -> Option<Stone> {
        match self {
            Self::Win { stone, .. } => Some(stone),
            Self::Draw { .. } => None,
        }
    }

    /// The word that saves and JSON use.
    pub const fn cause(self) -> &'static str {
        match self {
            Self::Win { by: WinBy::Five, .. } => "five",
            Self::Win { by: WinBy::Surrender, .. } => "surrender",
            Self::Win { by: WinBy::Time, .. } => "time",
            Self::Draw { by: DrawBy::FullBoard } => "full_board",
            Self::Draw { by: DrawBy::NoLegalPoint } => "no_legal_point",
            Self::Draw { by: DrawBy::Agreement } => "agreement",
        }
    }

    /// Whether players, rather than stones, brought it about.
    pub fn is_declared(self) -> bool {
        matches!(self, Self::Win { by: WinBy::Surrender | WinBy::Time, .. } | Self::AGREED)
    }
}
