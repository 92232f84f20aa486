//! A Swiss or round-robin tournament, as a value: its rounds, their results, and the standings that follow.
//!
//! Entrants and rounds are indices from 0, and only words and files count from 1. An operation either
//! changes the tournament or returns a [`Refusal`]. `docs/tournaments.md` has the rules.

mod by_hand;
mod entries;
mod file;
mod refusal;
mod round_robin;
mod rounds;
mod sides;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub use file::{MOST_FILE_BYTES, TournamentFile, distinct_names, loosely};
pub use refusal::Refusal;
pub use standings::{Cell, Points, Score, Standing};
pub use swiss::usual_swiss_rounds;

/// The matching's memory grows as the square of this, and its time as the cube.
pub const MOST_ENTRANTS: usize = 1000;
pub const MOST_ROUNDS: usize = 100;

/// A place in the seeding order.
pub type Entrant = usize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    format: Format,
    entrants: usize,
    withdrawn: BTreeSet<Entrant>,
    /// Who has announced that they will miss which round.
    absences: BTreeSet<(Entrant, usize)>,
    /// Each as [`pair`] gives it.
    apart: BTreeSet<(Entrant, Entrant)>,
    rounds: Vec<Round>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Format {
    pub system: System,
    pub scoring: Scoring,
    /// With none, it goes on for as long as a round can be paired.
    pub planned_rounds: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum System {
    #[default]
    Swiss,
    RoundRobin,
    DoubleRoundRobin,
}

/// The points for a win and for a draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    #[default]
    OneAndHalf,
    TwoAndOne,
}

/// Whoever is in neither list misses the round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// In the order of the tables.
    pub games: Vec<Pairing>,
    /// We give one at most, but a file may tell of more.
    pub byes: Vec<Entrant>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// Who opens. Under an opening rule that need not be who ends up with Black.
    pub first: Entrant,
    pub second: Entrant,
    pub result: Option<GameResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameResult {
    FirstWins,
    SecondWins,
    Draw,
    FirstForfeits,
    SecondForfeits,
    BothForfeit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    First,
    Second,
}

impl Tournament {
    pub fn new(format: Format, entrants: usize) -> Result<Self, Refusal> {
        check_size(format, entrants)?;
        let (withdrawn, absences, apart, rounds) = Default::default();
        Ok(Self { format, entrants, withdrawn, absences, apart, rounds })
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// The scoring and the planned rounds can change at any time, and the system until a round is paired.
    pub fn set_format(&mut self, format: Format) -> Result<(), Refusal> {
        check_size(format, self.entrants)?;
        if format.system != self.format.system && !self.rounds.is_empty() {
            return Err(Refusal::Begun);
        }
        if format.system != System::Swiss && !self.apart.is_empty() {
            return Err(Refusal::AllMustMeet);
        }
        if format.planned_rounds.is_some_and(|planned| planned < self.rounds.len()) {
            return Err(Refusal::AlreadyPaired { round: self.rounds.len() - 1 });
        }
        self.format = format;
        Ok(())
    }

    /// How many there are, with those who have withdrawn.
    pub fn entrants(&self) -> usize {
        self.entrants
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// How many rounds there will be, if that is known.
    pub fn total_rounds(&self) -> Option<usize> {
        let scheduled = round_robin::length(self.format.system, self.entrants);
        scheduled.into_iter().chain(self.format.planned_rounds).min()
    }

    fn check_entrant(&self, entrant: Entrant) -> Result<(), Refusal> {
        if entrant < self.entrants { Ok(()) } else { Err(Refusal::NoSuchEntrant) }
    }

    fn check_two(&self, one: Entrant, other: Entrant) -> Result<(), Refusal> {
        self.check_entrant(one.max(other))?;
        if one == other { Err(Refusal::SameEntrant) } else { Ok(()) }
    }

    fn games(&self) -> impl Iterator<Item = &Pairing> {
        self.rounds.iter().flat_map(|round| &round.games)
    }
}

fn check_size(format: Format, entrants: usize) -> Result<(), Refusal> {
    if entrants > MOST_ENTRANTS {
        Err(Refusal::TooManyEntrants)
    } else if format.planned_rounds.is_some_and(|planned| !(1..=MOST_ROUNDS).contains(&planned)) {
        Err(Refusal::RoundsOutOfRange)
    } else if round_robin::length(format.system, entrants).is_some_and(|length| length > MOST_ROUNDS) {
        Err(Refusal::RoundRobinTooLong)
    } else {
        Ok(())
    }
}

/// Two entrants, whichever is named first.
fn pair(one: Entrant, other: Entrant) -> (Entrant, Entrant) {
    (one.min(other), one.max(other))
}

impl Round {
    /// The index in `games` of the entrant's game.
    pub fn table_of(&self, entrant: Entrant) -> Option<usize> {
        self.games.iter().position(|game| game.first == entrant || game.second == entrant)
    }

    pub fn is_finished(&self) -> bool {
        self.games.iter().all(|game| game.result.is_some())
    }
}

impl Pairing {
    fn new(first: Entrant, second: Entrant) -> Self {
        Self { first, second, result: None }
    }

    fn pair(&self) -> (Entrant, Entrant) {
        pair(self.first, self.second)
    }

    /// Each player, with their opponent and their side.
    fn seats(&self) -> [(Entrant, Entrant, Side); 2] {
        [(self.first, self.second, Side::First), (self.second, self.first, Side::Second)]
    }
}

impl GameResult {
    pub const ALL: [Self; 6] = [
        Self::FirstWins,
        Self::SecondWins,
        Self::Draw,
        Self::SecondForfeits,
        Self::FirstForfeits,
        Self::BothForfeit,
    ];

    /// As a file has it.
    pub fn notation(self) -> &'static str {
        match self {
            Self::FirstWins => "1-0",
            Self::SecondWins => "0-1",
            Self::Draw => "1/2-1/2",
            Self::SecondForfeits => "+/-",
            Self::FirstForfeits => "-/+",
            Self::BothForfeit => "-/-",
        }
    }

    pub fn is_forfeit(self) -> bool {
        matches!(self, Self::FirstForfeits | Self::SecondForfeits | Self::BothForfeit)
    }
}
