//! How finished games reach the ratings: as numbered entries, each of which is entered once.
//!
//! The open game and the players are two files. The game's file is written first, with the entries
//! that the players' file lacks, and the next start enters those. So a cut between the two loses nothing.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::results::Receipt;
use super::{Form, Rating, Rival, Roster, Score, Tally};
use crate::game::{Event, Finished, Name, ProfileId, Skill};
use crate::learn::PlayedGame;
use crate::rules::Stone;

/// How many entries can wait for a disk that fails.
const LONGEST_BACKLOG: usize = 200;

/// One game, as one player saw it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side {
    pub player: ProfileId,
    pub rival: Rival,
    /// `None` in a game that is not rated.
    pub rival_rating: Option<Rating>,
    pub score: Score,
    pub helped: bool,
    pub game: PlayedGame,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Ended(Vec<Side>),
    EndingUndone,
}

/// What a game brought one player, and all that is needed to take it back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Earned {
    pub side: Side,
    pub before: Form,
    pub after: Rating,
    pub is_new_star: bool,
    receipt: Receipt,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger {
    /// The number of the last entry.
    entered: u64,
    /// By the latest game to end.
    earned: Vec<Earned>,
    #[serde(skip)]
    recent: VecDeque<(u64, Entry)>,
}

impl Ledger {
    /// So that an undo finds a player who has taken a name since the game ended.
    pub(super) fn hand_over(&mut self, from: ProfileId, to: ProfileId) {
        for earned in self.earned.iter_mut().filter(|earned| earned.side.player == from) {
            earned.side.player = to;
        }
    }
}

impl Roster {
    /// Takes the events of real games, and not of practice. It signs a finished game, for the archive.
    pub fn follow(&mut self, event: &mut Event) {
        let entry = match event {
            Event::Ended(game) => {
                self.sign(game);
                Entry::Ended(Stone::BOTH.into_iter().filter_map(|stone| self.side(game, stone)).collect())
            }
            Event::EndingUndone(_) => Entry::EndingUndone,
            _ => return,
        };
        self.enter(self.entered() + 1, entry);
    }

    /// Does nothing unless `number` is the next one.
    pub fn enter(&mut self, number: u64, entry: Entry) {
        if number != self.entered() + 1 {
            return;
        }
        let latest = std::mem::take(&mut self.ledger.earned);
        match &entry {
            Entry::Ended(sides) => {
                self.ledger.earned = sides.iter().filter_map(|side| self.count(side.clone())).collect();
            }
            Entry::EndingUndone => latest.into_iter().for_each(|earned| self.take_back(earned)),
        }
        self.ledger.entered = number;
        if self.ledger.recent.len() >= LONGEST_BACKLOG {
            self.ledger.recent.pop_front();
        }
        self.ledger.recent.push_back((number, entry));
    }

    pub fn entered(&self) -> u64 {
        self.ledger.entered
    }

    pub fn entries_after(&self, number: u64) -> Vec<(u64, Entry)> {
        self.ledger.recent.iter().filter(|(later, _)| *later > number).cloned().collect()
    }

    /// What the latest game to end brought this player, unless its ending was undone.
    pub fn earned(&self, player: ProfileId) -> Option<&Earned> {
        self.ledger.earned.iter().find(|earned| earned.side.player == player)
    }

    /// `None` for the computer, and for a guest against a person: that is anyone at all.
    fn side(&self, game: &Finished, stone: Stone) -> Option<Side> {
        let player = game.people[stone]?;
        let (rival, rival_rating) = match (&game.names[stone.other()], game.people[stone.other()]) {
            (&Name::Computer(skill), None) => {
                let rating = match skill {
                    Skill::Auto => self.get_or_guest(player).fair_strength().rating(),
                    Skill::Fixed(level) => level.rating(),
                };
                (Rival::of_skill(skill), Some(Rating::fixed(rating.into())))
            }
            _ if player == ProfileId::GUEST => return None,
            (_, other) => {
                let other = self.get_or_guest(other?);
                let is_rated = other.name().is_some() && !game.has_handicap;
                (Rival::People, is_rated.then(|| other.playing().now()))
            }
        };
        let score = match game.outcome.winner() {
            Some(winner) if winner == stone => Score::Win,
            Some(_) => Score::Loss,
            None => Score::Draw,
        };
        Some(Side {
            player,
            rival,
            rival_rating,
            score,
            helped: game.helped,
            game: PlayedGame::new(&game.position, stone),
        })
    }

    /// `None` for a player who was deleted during the game.
    fn count(&mut self, side: Side) -> Option<Earned> {
        let board = self.board;
        let profile = self.get_mut(side.player)?;
        let before = profile.form.clone();
        let stars = profile.results.stars();
        let receipt = profile.results.add(board, side.rival, Tally::of_one_game(side.score, side.helped));
        if let Some(rating) = side.rival_rating {
            profile.form.rating.rate(rating, side.score);
        }
        if side.rival != Rival::People {
            profile.form.computer = Some(side.rival);
        }
        if side.rival == Rival::Auto {
            profile.form.pace.follow(side.score.half_points());
        }
        profile.learning.mistakes.add_game(side.game.clone());
        let is_new_star = profile.results.stars() > stars;
        Some(Earned { side, before, after: profile.playing().now(), is_new_star, receipt })
    }

    fn take_back(&mut self, Earned { side, before, after, receipt, .. }: Earned) {
        let Some(profile) = self.get_mut(side.player) else { return };
        profile.results.subtract(receipt, side.rival, Tally::of_one_game(side.score, side.helped));
        profile.learning.mistakes.withdraw_game(&side.game);
        // Otherwise a rating from another board has replaced the one that this game made.
        if profile.playing().now() == after {
            profile.form = before;
        }
    }
}
