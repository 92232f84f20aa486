//! Tournaments' games on screens. This file decides which can be played and calls their players; `seats` has
//! the connections, `table` one game, `counting` what is saved, and `lists` a pupil's view of their tournament.

mod counting;
mod lists;
mod seats;
mod table;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::time::Duration;

pub use seats::OpenPage;
use seats::Seat;
use table::ClubTable;

use crate::club::Stranger;
use crate::game::{ByPlayer, GameId, Player, ProfileId, Setup};
use crate::net::{ConnectionId, Identity, Order};
use crate::store::Store;
use crate::teacher::competition::{Competition, Fixture, Results, Roll};
use crate::teacher::{Result, School};

#[derive(Default)]
pub struct Games {
    identity: Option<Identity>,
    /// The newest first.
    competitions: Vec<Competition>,
    results: Results,
    roll: Roll,
    people: HashMap<ProfileId, Stranger>,
    /// The games that a player may sit at: those that are open, and those that ended on screens and stand.
    served: HashMap<GameId, Setup>,
    /// Those that are waiting for a result from the screens, the newest tournament's first.
    open: Vec<GameId>,
    tables: HashMap<GameId, ClubTable>,
    seats: BTreeMap<ConnectionId, Seat>,
    present: HashSet<ProfileId>,
    calls: HashMap<ProfileId, (GameId, Player)>,
    /// For the teacher's page: somebody has come, gone or sat down.
    has_news: bool,
    /// Rises when a pupil's view of their tournament may have changed.
    pub news: u64,
}

/// How a game stands, for the teacher's page.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Activity {
    /// At any board, or with their page open.
    pub is_present: ByPlayer<bool>,
    pub is_called: bool,
    pub is_seated: ByPlayer<bool>,
    pub moves: usize,
}

impl Activity {
    pub fn is_under_way(&self) -> bool {
        self.moves > 0
    }
}

impl Games {
    pub fn activity(&self, fixture: &Fixture) -> Activity {
        let pupils = self.pupils(fixture.people);
        let table = self.tables.get(&fixture.id).filter(|it| !it.session().game().is_over());
        Activity {
            is_present: ByPlayer(pupils.0.map(|pupil| self.present.contains(&pupil))),
            is_called: self.calls.get(&pupils[Player::One]).is_some_and(|&(game, _)| game == fixture.id),
            is_seated: table.map(|table| table.is_seated).unwrap_or_default(),
            moves: table.map_or(0, |table| table.session().position().moves().len()),
        }
    }

    fn pupils(&self, entered_as: ByPlayer<ProfileId>) -> ByPlayer<ProfileId> {
        ByPlayer(entered_as.0.map(|id| self.roll.id(id)))
    }

    pub fn follow_register(&mut self, school: &School) -> Result {
        self.identity = Some(school.identity()?);
        self.results = Results::read(school)?;
        self.competitions = school.entries()?.into_iter().rev().map(|(_, competition)| competition).collect();
        if !self.competitions.is_empty() {
            self.roll = Roll::read(school)?;
            let profiles = school.ask(Store::named_profiles)?;
            self.people = profiles.iter().map(|profile| (profile.id(), Stranger::of(profile))).collect();
        }
        self.arrange();
        // A backup that is restored can put a game back to before its ending.
        self.tables.retain(|&id, table| counting::verdict(table.session()) == self.results.played(id));
        self.seats.values_mut().for_each(Seat::tell_again);
        for id in self.open.clone() {
            self.open_table(id, school)?;
        }
        self.recount(school)
    }

    /// After any change to the tournaments or their results.
    fn arrange(&mut self) {
        self.served.clear();
        self.open.clear();
        self.news += 1;
        for competition in &mut self.competitions {
            competition.take_results(&self.results);
            for Fixture { id, round, pairing, people, .. } in competition.fixtures() {
                let terms = competition.rounds[round];
                let is_open = pairing.result.is_none()
                    && !terms.is_on_wood
                    && Some(round) == competition.latest_round();
                if is_open {
                    self.open.push(id);
                }
                if is_open || self.results.should_count(id) {
                    self.served.insert(id, Setup { people, ..terms.setup });
                }
            }
        }
        self.tables.retain(|id, _| self.served.contains_key(id));
    }

    /// It must be one that is served.
    fn open_table(&mut self, id: GameId, school: &School) -> Result {
        if !self.tables.contains_key(&id) {
            self.tables.insert(id, ClubTable::open(school, id, self.served[&id])?);
        }
        Ok(())
    }

    /// Two are called when both are present. One who is in two tournaments first finishes the game that they
    /// are sitting at.
    fn call(&self) -> HashMap<ProfileId, (GameId, Player)> {
        let mut playing = HashMap::new();
        for (&id, table) in self.tables.iter().filter(|(_, table)| table.session().is_under_way()) {
            let pupils = self.pupils(table.session().setup().people);
            for player in Player::BOTH.into_iter().filter(|&player| table.is_seated[player]) {
                playing.insert(pupils[player], id);
            }
        }
        let mut calls = HashMap::new();
        for &id in self.open.iter().filter(|id| self.tables.contains_key(id)) {
            let pupils = self.pupils(self.served[&id].people);
            let is_free = |pupil| {
                let is_elsewhere =
                    calls.contains_key(pupil) || playing.get(pupil).is_some_and(|&game| game != id);
                self.present.contains(pupil) && !is_elsewhere
            };
            if pupils.0.iter().all(is_free) && pupils[Player::One] != pupils[Player::Two] {
                calls.extend(Player::BOTH.map(|player| (pupils[player], (id, player))));
            }
        }
        calls
    }

    fn note_presence(&mut self, room: &Presence<'_>) {
        let mut present = HashSet::from_iter(room.at_boards.iter().copied());
        present.extend(room.pages.iter().map(|page| page.pupil));
        present.extend(self.seats.values().map(|seat| seat.pupil));
        self.has_news |= present != self.present;
        self.present = present;
    }

    pub fn handle_time(&mut self, now: Duration) {
        self.tables.values_mut().for_each(|table| table.handle_time(now));
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.tables.values().filter_map(ClubTable::deadline).min()
    }

    /// Calls and seats those who are present, saves what has changed, and tells each seat.
    pub fn speak(
        &mut self,
        room: &Presence<'_>,
        school: &School,
        now: Duration,
        orders: &mut Vec<Order>,
    ) -> Result {
        // First, so that nobody is called to a game that has just ended.
        let saved = self.save(school);
        self.dismiss(room, orders);
        self.note_presence(room);
        self.calls = self.call();
        self.seat_pages(&room.pages);
        self.count_seats(now);
        if std::mem::take(&mut self.has_news) && !self.open.is_empty() {
            school.announce();
        }
        let saved = saved.and(self.save(school));
        self.tables.retain(|_, table| !table.session().game().is_over() || table.is_seated.0 != [false; 2]);
        self.tell_seats(orders);
        saved
    }
}

/// Who is in the room, by the other parts' account.
pub struct Presence<'a> {
    pub at_boards: Vec<ProfileId>,
    pub pages: Vec<OpenPage>,
    pub is_admitted: &'a dyn Fn(u64) -> bool,
}
