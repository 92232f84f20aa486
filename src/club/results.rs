//! Wins, draws and losses against each opponent.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Rating, Score};
use crate::game::{Finished, Outcome, Skill};
use crate::learn::PlayedGame;
use crate::rules::Stone;

/// One game, as one player saw it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub rival: Rival,
    /// As it stood, so that a late stick re-rates nobody else. `None` in a game that is not rated.
    pub rival_rating: Option<Rating>,
    pub score: Score,
    pub helped: bool,
    pub game: PlayedGame,
    /// How it ended, where the stones do not show that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub declared: Option<Outcome>,
}

impl GameResult {
    /// For the player who had `stone`.
    pub fn new(game: &Finished, stone: Stone, rival: Rival, rival_rating: Option<Rating>) -> Self {
        let score = match game.outcome.winner() {
            Some(winner) if winner == stone => Score::Win,
            Some(_) => Score::Loss,
            None => Score::Draw,
        };
        Self {
            rival,
            rival_rating,
            score,
            helped: game.helped,
            game: PlayedGame::new(&game.position, stone),
            declared: Some(game.outcome).filter(|outcome| outcome.is_declared()),
        }
    }

    pub fn tally(&self) -> Tally {
        Tally {
            wins: (self.score == Score::Win).into(),
            draws: (self.score == Score::Draw).into(),
            losses: (self.score == Score::Loss).into(),
            unaided: (self.score == Score::Win && !self.helped).into(),
        }
    }
}

/// Whom results are kept against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rival {
    /// The fair opponent.
    Auto,
    Novice,
    Pupil,
    Club,
    Expert,
    Master,
    People,
}

impl Rival {
    /// Those that give a star, weakest first.
    pub const LEVELS: [Self; 5] = [Self::Novice, Self::Pupil, Self::Club, Self::Expert, Self::Master];

    pub fn of_skill(skill: Skill) -> Self {
        match skill {
            Skill::Auto => Self::Auto,
            Skill::Fixed(level) => Self::LEVELS[usize::from(level.number()) - 1],
        }
    }

    /// `None` for people.
    pub fn skill(self) -> Option<Skill> {
        Skill::ALL.into_iter().find(|&skill| Self::of_skill(skill) == self)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// The wins with no undo and no hint.
    pub unaided: u32,
}

impl Tally {
    fn combined(self, other: Self, operation: fn(u32, u32) -> u32) -> Self {
        Self {
            wins: operation(self.wins, other.wins),
            draws: operation(self.draws, other.draws),
            losses: operation(self.losses, other.losses),
            unaided: operation(self.unaided, other.unaided),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results(BTreeMap<Rival, Tally>);

impl Results {
    pub fn against(&self, rival: Rival) -> Tally {
        self.0.get(&rival).copied().unwrap_or_default()
    }

    pub(super) fn by_rival(&self) -> impl Iterator<Item = (Rival, Tally)> {
        self.0.iter().map(|(&rival, &tally)| (rival, tally))
    }

    /// Against everyone, rated or not.
    pub fn total(&self) -> Tally {
        self.0.values().fold(Tally::default(), |sum, &tally| sum.combined(tally, u32::saturating_add))
    }

    pub fn games(&self) -> u32 {
        let Tally { wins, draws, losses, .. } = self.total();
        wins.saturating_add(draws).saturating_add(losses)
    }

    pub fn has_star(&self, rival: Rival) -> bool {
        Rival::LEVELS.contains(&rival) && self.against(rival).unaided > 0
    }

    pub fn stars(&self) -> usize {
        Rival::LEVELS.into_iter().filter(|&rival| self.has_star(rival)).count()
    }

    pub fn add(&mut self, rival: Rival, games: Tally) {
        self.set(rival, self.against(rival).combined(games, u32::saturating_add));
    }

    pub fn subtract(&mut self, rival: Rival, games: Tally) {
        self.set(rival, self.against(rival).combined(games, u32::saturating_sub));
    }

    fn set(&mut self, rival: Rival, tally: Tally) {
        self.0.insert(rival, tally);
        self.0.retain(|_, tally| *tally != Tally::default());
    }
}
