//! What is chosen before a game.

use super::{ByPlayer, Name, OpeningRule, Player, Seat, TimeControl};
use crate::engine::Level;
use crate::rules::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub size: u8,
    pub rule: Rule,
    pub seats: ByPlayer<Seat>,
    /// Who places the first stone. Two people take turns at that, from game to game.
    pub opener: Player,
    pub opening: OpeningRule,
    /// The wins that end a match.
    pub match_to: Option<u8>,
    pub time: Option<TimeControl>,
}

/// What a person chooses to play the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opponent {
    pub level: Level,
    pub opener: Player,
}

impl Default for Opponent {
    fn default() -> Self {
        Self { level: Level::ALL[1], opener: Player::One }
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            size: 9,
            rule: Rule::Freestyle,
            seats: ByPlayer([Seat::Person; 2]),
            opener: Player::One,
            opening: OpeningRule::Free,
            match_to: None,
            time: None,
        }
    }
}

impl Setup {
    /// The same game against the computer, or with `None` between two people.
    pub fn against(self, opponent: Option<Opponent>) -> Self {
        let (second_seat, opener) = match opponent {
            Some(Opponent { level, opener }) => (Seat::Engine(level), opener),
            None => (Seat::Person, Player::One),
        };
        Self { seats: ByPlayer([Seat::Person, second_seat]), opener, ..self }
    }

    /// `None` between two people.
    pub fn opponent(&self) -> Option<Opponent> {
        match self.seats[Player::Two] {
            Seat::Engine(level) => Some(Opponent { level, opener: self.opener }),
            Seat::Person => None,
        }
    }

    pub fn is_person(&self, player: Player) -> bool {
        self.seats[player] == Seat::Person
    }

    pub fn name(&self, player: Player) -> Name {
        match self.seats[player] {
            Seat::Engine(level) => Name::Computer(level),
            Seat::Person if self.is_person(player.other()) => Name::Numbered(player),
            Seat::Person => Name::Player,
        }
    }
}
