//! The crosstable and the standings. Both are worked out from the rounds, so a correction has nothing to put right.

use std::cmp::Reverse;
use std::fmt::{self, Display};

use serde::{Serialize, Serializer};

use super::{Entrant, GameResult, Scoring, Side, Tournament};
use crate::sorting::Sorting;

/// Shown as `2` or `2.5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points {
    halves: usize,
}

/// A game's result, for one of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Win,
    Draw,
    Loss,
    ForfeitWin,
    ForfeitLoss,
}

/// One entrant's round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Game {
        opponent: Entrant,
        side: Side,
        score: Option<Score>,
    },
    Bye,
    /// Absent, withdrawn or not yet entered.
    Missed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub entrant: Entrant,
    /// From 1. Those who are level on all four figures share one.
    pub rank: usize,
    /// 积分
    pub points: Points,
    /// 对手分: the sum of the opponents' points.
    pub buchholz: Points,
    /// 中间对手分: the same, less the highest and the lowest.
    pub median_buchholz: Points,
    /// 胜局数, with byes and wins by forfeit.
    pub wins: usize,
}

impl Tournament {
    /// A row for each entrant, in seeding order, with a cell for each round.
    pub fn crosstable(&self) -> Vec<Vec<Cell>> {
        let mut rows = vec![vec![Cell::Missed; self.rounds.len()]; self.entrants];
        for (index, round) in self.rounds.iter().enumerate() {
            for game in &round.games {
                for (entrant, opponent, side) in game.seats() {
                    let score = game.result.map(|result| result.score(side));
                    rows[entrant][index] = Cell::Game { opponent, side, score };
                }
            }
            for &entrant in &round.byes {
                rows[entrant][index] = Cell::Bye;
            }
        }
        rows
    }

    /// Everyone, the best first; those who share a rank are in seeding order.
    pub fn standings(&self) -> Vec<Standing> {
        let (scores, scoring) = (self.scores(), self.format.scoring);
        let standing = |(entrant, row): (Entrant, Vec<Cell>)| {
            let mut opponents: Vec<usize> = row
                .iter()
                .filter_map(|cell| cell.opponent_faced())
                .map(|opponent| scores[opponent])
                .collect();
            opponents.order();
            let middle = opponents.iter().skip(1).rev().skip(1);
            Standing {
                entrant,
                rank: 1,
                points: scoring.points(scores[entrant]),
                buchholz: scoring.points(opponents.iter().sum()),
                median_buchholz: scoring.points(middle.sum()),
                wins: row.iter().filter(|cell| cell.is_win()).count(),
            }
        };
        let mut standings: Vec<Standing> = self.crosstable().into_iter().enumerate().map(standing).collect();
        let merit = |it: &Standing| (it.points, it.buchholz, it.median_buchholz, it.wins);
        standings.order_by_key(|standing| Reverse(merit(standing)));
        for place in 1..standings.len() {
            let above = standings[place - 1];
            standings[place].rank =
                if merit(&above) == merit(&standings[place]) { above.rank } else { place + 1 };
        }
        standings
    }

    /// Each entrant's total in draws, a win being two, which is the same under any scoring.
    pub(super) fn scores(&self) -> Vec<usize> {
        self.crosstable().iter().map(|row| row.iter().map(|cell| cell.draws()).sum()).collect()
    }
}

impl GameResult {
    pub fn score(self, side: Side) -> Score {
        let (first, second) = match self {
            Self::FirstWins => (Score::Win, Score::Loss),
            Self::SecondWins => (Score::Loss, Score::Win),
            Self::Draw => (Score::Draw, Score::Draw),
            Self::FirstForfeits => (Score::ForfeitLoss, Score::ForfeitWin),
            Self::SecondForfeits => (Score::ForfeitWin, Score::ForfeitLoss),
            Self::BothForfeit => (Score::ForfeitLoss, Score::ForfeitLoss),
        };
        if side == Side::First { first } else { second }
    }
}

impl Cell {
    fn is_win(self) -> bool {
        matches!(self, Self::Bye | Self::Game { score: Some(Score::Win | Score::ForfeitWin), .. })
    }

    fn draws(self) -> usize {
        match self {
            _ if self.is_win() => 2,
            Self::Game { score: Some(Score::Draw), .. } => 1,
            _ => 0,
        }
    }

    /// Only once the game has a result, so that pairing a round changes nobody's list of opponents.
    fn opponent_faced(self) -> Option<Entrant> {
        match self {
            Self::Game { opponent, score: Some(_), .. } => Some(opponent),
            _ => None,
        }
    }
}

impl Scoring {
    fn points(self, draws: usize) -> Points {
        match self {
            Self::OneAndHalf => Points { halves: draws },
            Self::TwoAndOne => Points { halves: 2 * draws },
        }
    }
}

impl Points {
    pub fn as_f64(self) -> f64 {
        self.halves as f64 / 2.0
    }
}

impl Display for Points {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.as_f64().fmt(formatter)
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.halves.is_multiple_of(2) {
            (self.halves / 2).serialize(serializer)
        } else {
            self.as_f64().serialize(serializer)
        }
    }
}
