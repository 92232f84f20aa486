//! A club's tournament: the pure [`Tournament`], with pupils for its entrants.
//!
//! Its own entry has no results. Each game has entries of its own, one that only the teacher writes and two
//! that only the room does, so nothing that happens at one table stands in the way of an Undo at another.

mod history;
mod results;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};

pub use history::{Appearance, Histories};
pub use results::{Results, Ruling, SavedGame, ScreenResult};
use serde::{Deserialize, Serialize};

use super::edit::Edit;
use super::{Result, School};
use crate::club::{Entry, Pupil, PupilStatus};
use crate::game::{ByPlayer, GameId, ProfileId, Setup, random_id};
use crate::tournament::{Entrant, MOST_ENTRANTS, Pairing, Refusal, Standing, Tournament};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Competition {
    pub title: String,
    pub date: String,
    /// In seeding order.
    pub entrants: Vec<ProfileId>,
    pub tournament: Tournament,
    /// For the rounds still to be paired.
    pub setup: Setup,
    pub rounds: Vec<RoundTerms>,
}

impl Entry for Competition {
    const KIND: &str = "tournament";
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct RoundTerms {
    /// New each time that the round is paired. Its games' ids follow from it.
    id: u64,
    pub setup: Setup,
    pub is_on_wood: bool,
}

/// One game of a tournament, played or not.
#[derive(Clone, Copy, Debug)]
pub struct Fixture {
    pub id: GameId,
    /// These two count from 0.
    pub round: usize,
    pub table: usize,
    pub pairing: Pairing,
    /// The first opens.
    pub people: ByPlayer<ProfileId>,
}

impl Competition {
    /// The newest first.
    pub fn all(school: &School, results: &Results) -> Result<Vec<(u64, Self)>> {
        Ok(school.entries::<Self>()?.into_iter().rev().map(|(id, it)| (id, it.with(results))).collect())
    }

    pub fn with(mut self, results: &Results) -> Self {
        self.take_results(results);
        self
    }

    pub fn take_results(&mut self, results: &Results) {
        for Fixture { id, round, pairing, .. } in Vec::from_iter(self.fixtures()) {
            self.tournament.set_result(round, pairing.first, results.of(id)).expect("it has that game");
        }
    }

    /// With the changes that it has had since it was `before`.
    pub fn save(&self, id: u64, before: &Self, edit: &mut Edit<'_>) {
        edit.put(id, &self.clone().with(&Results::default()));
        let known: HashSet<GameId> = before.fixtures().map(|fixture| fixture.id).collect();
        for Fixture { id, pairing, .. } in self.fixtures().filter(|fixture| !known.contains(&fixture.id)) {
            // A round robin comes with forfeits. The other entries are part of the edit although they are
            // empty, so that it cannot be undone once a new game has a move or a result.
            match pairing.result {
                Some(forfeit) => edit.put(id.0, &Ruling(forfeit)),
                None => edit.delete::<Ruling>(id.0),
            }
            edit.delete::<SavedGame>(id.0);
            edit.delete::<ScreenResult>(id.0);
        }
    }

    /// Its games still count in the pupils' ratings.
    pub fn delete(&self, id: u64, edit: &mut Edit<'_>) {
        edit.delete::<Self>(id);
        for Fixture { id, .. } in self.fixtures() {
            edit.delete::<Ruling>(id.0);
            edit.delete::<SavedGame>(id.0);
            edit.delete::<ScreenResult>(id.0);
        }
    }

    pub fn fixtures(&self) -> impl Iterator<Item = Fixture> {
        (0..self.rounds.len()).flat_map(|round| self.fixtures_of(round))
    }

    pub fn fixtures_of(&self, round: usize) -> impl Iterator<Item = Fixture> {
        self.tournament.rounds()[round].games.iter().enumerate().map(move |(table, &pairing)| {
            let Pairing { first, second, .. } = pairing;
            let id = GameId(self.rounds[round].id.wrapping_add((first * MOST_ENTRANTS + second) as u64));
            let people = ByPlayer([self.entrants[first], self.entrants[second]]);
            Fixture { id, round, table, pairing, people }
        })
    }

    pub fn fixture_of(&self, entrant: Entrant, round: usize) -> Option<Fixture> {
        self.fixtures_of(round).nth(self.tournament.rounds()[round].table_of(entrant)?)
    }

    pub fn latest_round(&self) -> Option<usize> {
        self.rounds.len().checked_sub(1)
    }

    /// The first that lacks a result.
    pub fn open_round(&self) -> Option<usize> {
        self.tournament.rounds().iter().position(|round| !round.is_finished())
    }

    pub fn is_over(&self) -> bool {
        let is_last = self.tournament.total_rounds().is_some_and(|total| self.rounds.len() >= total.max(1));
        is_last && self.open_round().is_none()
    }

    /// Those who have left the club; and of two who turned out to be one child, the one who stands lower.
    pub fn withdraw_leavers(&mut self, roll: &Roll) {
        let mut seen = HashSet::new();
        for Standing { entrant, .. } in self.tournament.standings() {
            let (id, pupil) = roll.get(self.entrants[entrant]);
            if !self.tournament.is_withdrawn(entrant) && (!pupil.is_present() || !seen.insert(id)) {
                self.tournament.set_withdrawn(entrant, true).expect("it has that entrant");
            }
        }
    }

    /// A pupil who was merged with another entrant has two places. This is the one that plays on.
    pub fn entrant_of(&self, pupil: ProfileId, roll: &Roll) -> Option<Entrant> {
        let standings = self.tournament.standings().into_iter().map(|standing| standing.entrant);
        let own = standings.filter(|&entrant| roll.id(self.entrants[entrant]) == pupil);
        own.min_by_key(|&entrant| self.tournament.is_withdrawn(entrant))
    }

    pub fn pair(&mut self, roll: &Roll, is_on_wood: bool) -> std::result::Result<(), Refusal> {
        self.withdraw_leavers(roll);
        self.tournament.pair_next_round()?;
        let setup = Setup { round: Some(self.rounds.len() as u8 + 1), ..self.setup };
        self.rounds.push(RoundTerms { id: random_id(), setup, is_on_wood });
        Ok(())
    }

    pub fn unpair(&mut self) -> std::result::Result<(), Refusal> {
        self.tournament.unpair()?;
        self.rounds.pop();
        Ok(())
    }

    /// Before the first round. What was noted of those who stay goes with them to their new places.
    pub fn seed(&mut self, entrants: Vec<ProfileId>) -> std::result::Result<(), Refusal> {
        let (old, mut new) = (&self.tournament, Tournament::new(self.tournament.format(), entrants.len())?);
        let place = |entrant: Entrant| entrants.iter().position(|&id| id == self.entrants[entrant]);
        for (entrant, round) in old.absences() {
            // A round robin may have become too short to have that round.
            let _ = place(entrant).map(|place| new.set_absent(place, round, true));
        }
        for (one, other) in old.kept_apart().filter_map(|(one, other)| place(one).zip(place(other))) {
            new.set_apart(one, other, true)?;
        }
        for place in (0..old.entrants()).filter(|&entrant| old.is_withdrawn(entrant)).filter_map(place) {
            new.set_withdrawn(place, true)?;
        }
        (self.tournament, self.entrants) = (new, entrants);
        Ok(())
    }
}

/// Who an entrant is today: they may have been merged, removed or erased since they were entered.
#[derive(Default)]
pub struct Roll(HashMap<ProfileId, Pupil>);

static NOBODY: std::sync::LazyLock<Pupil> = std::sync::LazyLock::new(Pupil::erased);

impl Roll {
    pub fn read(school: &School) -> Result<Self> {
        Ok(Self(school.entries()?.into_iter().map(|(id, pupil)| (ProfileId(id), pupil)).collect()))
    }

    pub fn get(&self, entered_as: ProfileId) -> (ProfileId, &Pupil) {
        let id = match self.0.get(&entered_as).map(|pupil| pupil.status) {
            Some(PupilStatus::MergedInto(heir)) => heir,
            _ => entered_as,
        };
        (id, self.0.get(&id).unwrap_or(&NOBODY))
    }

    pub fn id(&self, entered_as: ProfileId) -> ProfileId {
        self.get(entered_as).0
    }
}
