//! What is chosen before a game.

use serde::{Deserialize, Serialize};

use super::{ByPlayer, Handicap, Name, OpeningRule, Player, ProfileId, Seat, Skill, TimeControl};
use crate::rules::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub size: u8,
    pub rule: Rule,
    pub seats: ByPlayer<Seat>,
    /// Against the computer, the second is only remembered for the next game between people.
    pub people: ByPlayer<ProfileId>,
    /// Who places the first stone. Two people take turns at that, from game to game.
    pub opener: Player,
    pub opening: OpeningRule,
    /// The wins that end a match.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub match_to: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time: Option<TimeControl>,
    /// No undo, hints or warnings, and a forbidden move is played, and loses.
    pub strict: bool,
    /// Of the path, in practice against that chapter's character. It plays instead of the seat's skill.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chapter: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub handicap: Option<Handicap>,
    /// The one player who gets hints and warnings; with `None` the two are treated alike.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub coached: Option<Player>,
    /// On two screens nobody gets any until both have agreed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hints_agreed: bool,
    /// In a club's tournament, from 1. Such a game has no hints and no sequel, and its ending stands.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<u8>,
}

/// What a person chooses to play the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opponent {
    pub skill: Skill,
    pub opener: Player,
}

impl Default for Opponent {
    fn default() -> Self {
        Self { skill: Skill::Auto, opener: Player::One }
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            size: 9,
            rule: Rule::Freestyle,
            seats: ByPlayer([Seat::Person; 2]),
            people: ByPlayer([ProfileId::GUEST; 2]),
            opener: Player::One,
            opening: OpeningRule::Free,
            match_to: None,
            time: None,
            strict: false,
            chapter: None,
            handicap: None,
            coached: None,
            hints_agreed: false,
            round: None,
        }
    }
}

impl Setup {
    /// The same game against the computer, or with `None` between two people.
    pub fn against(self, opponent: Option<Opponent>) -> Self {
        let (second_seat, opener) = match opponent {
            Some(Opponent { skill, opener }) => (Seat::Engine(skill), opener),
            None => (Seat::Person, Player::One),
        };
        Self { seats: ByPlayer([Seat::Person, second_seat]), opener, ..self }.consistent()
    }

    /// The same game, as its inviter has it.
    pub fn on_two_screens(self) -> Self {
        let people = ByPlayer([self.people[Player::One], ProfileId::GUEST]);
        Self { seats: ByPlayer([Seat::Person, Seat::Remote]), people, opener: Player::One, ..self }
            .consistent()
    }

    pub fn is_on_two_screens(&self) -> bool {
        self.seats.0.contains(&Seat::Remote)
    }

    pub fn is_tournament(&self) -> bool {
        self.round.is_some()
    }

    /// Whether this is a joiner's copy of the game.
    pub fn is_refereed_elsewhere(&self) -> bool {
        self.seats == ByPlayer([Seat::Remote, Seat::Person])
    }

    /// Without the options that the others leave no place for.
    pub fn consistent(mut self) -> Self {
        if self.opening.needs_renju() && (self.size, self.rule) != (15, Rule::Renju) {
            self.opening = OpeningRule::Free;
        }
        if self.opponent().is_some() || self.opening != OpeningRule::Free {
            self.handicap = None;
        }
        if self.opponent().is_some() || self.strict {
            self.coached = None;
        }
        self.hints_agreed &= self.is_on_two_screens();
        self
    }

    /// Whether the engine may advise anybody.
    pub fn allows_help(&self) -> bool {
        !self.strict && (self.hints_agreed || !self.is_on_two_screens())
    }

    pub fn gives_hints(&self, player: Player) -> bool {
        self.allows_help() && self.coached != Some(player.other())
    }

    /// `wanted` is the setting, which holds unless one player is coached.
    pub fn gives_warnings(&self, player: Player, wanted: bool) -> bool {
        self.allows_help() && self.coached.map_or(wanted, |coached| coached == player)
    }

    /// `None` between two people.
    pub fn opponent(&self) -> Option<Opponent> {
        match self.seats[Player::Two] {
            Seat::Engine(skill) => Some(Opponent { skill, opener: self.opener }),
            Seat::Person | Seat::Remote => None,
        }
    }

    /// Whether here or elsewhere.
    pub fn is_person(&self, player: Player) -> bool {
        !matches!(self.seats[player], Seat::Engine(_))
    }

    /// Whether this is a person at this screen.
    pub fn is_here(&self, player: Player) -> bool {
        self.seats[player] == Seat::Person
    }

    /// Whether this person has a seat.
    pub fn includes(&self, person: ProfileId) -> bool {
        Player::BOTH.into_iter().any(|player| self.is_person(player) && self.people[player] == person)
    }

    pub fn name(&self, player: Player) -> Name {
        match self.seats[player] {
            Seat::Engine(skill) => Name::Computer(skill),
            _ if self.is_person(player.other()) => Name::Numbered(player),
            _ => Name::Player,
        }
    }
}
