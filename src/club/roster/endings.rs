//! How a game's ending becomes a fact for each of its players, and how an undo withdraws those.

use serde::{Deserialize, Serialize};

use super::Roster;
use crate::club::{FactKind, Form, GameResult, Rating, Rival, Stranger};
use crate::game::{EndingId, Event, Finished, Name, ProfileId, Skill};
use crate::rules::Stone;

/// What a game brought one player, for the screen to tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Earned {
    pub player: ProfileId,
    pub rival: Rival,
    /// Before and after; `None` if the game was not rated, or the rating was provisional.
    pub rating: Option<[i32; 2]>,
    pub is_new_star: bool,
}

impl Earned {
    pub fn new(
        player: ProfileId,
        result: &GameResult,
        before: &Form,
        after: Rating,
        is_new_star: bool,
    ) -> Self {
        let rating = result.rival_rating.and(before.rating.settled()).map(|before| [before, after.points]);
        Self { player, rival: result.rival, rating, is_new_star }
    }
}

/// Enough to put a player's figures back without their facts, which only the store has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Undo {
    player: ProfileId,
    result: GameResult,
    before: Form,
}

impl Roster {
    /// Takes the events of real games, and not of practice. It signs a finished game, for the archive.
    pub fn follow(&mut self, event: &mut Event) {
        match event {
            Event::Ended(game) => {
                self.sign(game);
                self.count(game);
            }
            Event::EndingUndone(ending) => self.withdraw(*ending),
            _ => {}
        }
    }

    /// Puts the players' own names on a finished game.
    pub fn sign(&self, game: &mut Finished) {
        for stone in Stone::BOTH {
            let name = match (game.people[stone], &game.names[stone]) {
                (Some(id), _) => self.get_or_guest(id).name(),
                (None, Name::Numbered(_)) => self.stranger().and_then(Stranger::name),
                (None, _) => None,
            };
            if let Some(name) = name {
                game.names[stone] = Name::Given(name.into());
            }
        }
    }

    /// What the latest game to end brought this player, unless its ending was undone.
    pub fn earned(&self, player: ProfileId) -> Option<&Earned> {
        self.seating.earned.iter().find(|earned| earned.player == player)
    }

    fn count(&mut self, game: &Finished) {
        // Both first, as each has the other's rating from before the game.
        let results = Stone::BOTH.map(|stone| self.result(game, stone).filter(|_| !game.is_tournament));
        self.undo.clear();
        self.seating.earned.clear();
        for (player, result) in results.into_iter().flatten() {
            let before = self.get_or_guest(player).clone();
            self.issue(player, FactKind::GameEnded { ending: game.id, result: Box::new(result.clone()) });
            let after = self.get_or_guest(player);
            let is_new_star = after.results.stars() > before.results.stars();
            let earned = Earned::new(player, &result, &before.form, after.playing().now(), is_new_star);
            self.seating.earned.push(earned);
            self.undo.push(Undo { player, result, before: before.form });
        }
        self.note_seating();
    }

    /// `None` for the computer, for a player who was deleted during the game, and for a guest against a
    /// person at this screen: that is anyone at all.
    fn result(&self, game: &Finished, stone: Stone) -> Option<(ProfileId, GameResult)> {
        let player = game.people[stone].filter(|&player| self.is_loaded(player))?;
        let (rival, rival_rating) = match (&game.names[stone.other()], game.people[stone.other()]) {
            (&Name::Computer(skill), None) => {
                let rating = match skill {
                    Skill::Auto => self.get_or_guest(player).fair_strength().rating(),
                    Skill::Fixed(level) => level.rating(),
                };
                (Rival::of_skill(skill), Some(Rating::fixed(rating.into())))
            }
            (_, Some(_)) if player == ProfileId::GUEST => return None,
            (_, other) => {
                let other = other.map(|id| Stranger::of(self.get_or_guest(id))).or(self.stranger().cloned());
                let is_rated = player != ProfileId::GUEST && !game.has_handicap;
                (Rival::People, other.and_then(|other| other.rating).filter(|_| is_rated))
            }
        };
        Some((player, GameResult::new(game, stone, rival, rival_rating)))
    }

    fn withdraw(&mut self, ending: EndingId) {
        // The ending was counted before a merge had the roster read again; or before a restart, if its
        // referee is elsewhere.
        if self.undo.is_empty() {
            for Earned { player, .. } in self.seating.earned.clone() {
                self.issue(player, FactKind::Withdrawn(ending));
                self.needs_reading = true;
            }
        }
        for Undo { player, result, before } in std::mem::take(&mut self.undo) {
            let Some((profile, progress)) = self.figures_mut(player) else { continue };
            profile.form = before;
            profile.results.subtract(result.rival, result.tally());
            progress.mistakes.withdraw_game(Some(ending), &result.game);
            self.issue(player, FactKind::Withdrawn(ending));
        }
        self.seating.earned.clear();
        self.note_seating();
    }

    /// So that an undo finds the guest under the name that they have taken since the game ended.
    pub(super) fn hand_over_ending(&mut self, to: ProfileId) {
        let earners = self.seating.earned.iter_mut().map(|earned| &mut earned.player);
        for player in earners.chain(self.undo.iter_mut().map(|undo| &mut undo.player)) {
            if *player == ProfileId::GUEST {
                *player = to;
            }
        }
    }
}
