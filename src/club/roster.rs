//! Everyone who plays on this board, and whose turn it is to use it.

use serde::{Deserialize, Serialize};

use super::Profile;
use super::ledger::Ledger;
use super::profile::unique_id;
use super::results::BoardId;
use crate::game::{ByPlayer, Finished, Name, Player, ProfileId};
use crate::rules::Stone;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    pub(super) board: BoardId,
    /// The current player, and whom they last played.
    seats: ByPlayer<ProfileId>,
    guest: Profile,
    /// In the order in which they came.
    named: Vec<Profile>,
    pub(super) ledger: Ledger,
}

impl Default for Roster {
    fn default() -> Self {
        Self {
            board: unique_id(),
            seats: ByPlayer([ProfileId::GUEST; 2]),
            guest: Profile::default(),
            named: Vec::new(),
            ledger: Ledger::default(),
        }
    }
}

impl Roster {
    /// Two classes, and few enough to page through.
    pub const MOST_NAMED: usize = 99;

    /// The guest first.
    pub fn all(&self) -> impl Iterator<Item = &Profile> {
        std::iter::once(&self.guest).chain(&self.named)
    }

    pub fn named(&self) -> &[Profile] {
        &self.named
    }

    pub fn is_full(&self) -> bool {
        self.named.len() >= Self::MOST_NAMED
    }

    /// The guest stands in for a player who was deleted.
    pub fn get_or_guest(&self, id: ProfileId) -> &Profile {
        self.named.iter().find(|profile| profile.id == id).unwrap_or(&self.guest)
    }

    pub fn get_mut(&mut self, id: ProfileId) -> Option<&mut Profile> {
        std::iter::once(&mut self.guest).chain(&mut self.named).find(|profile| profile.id == id)
    }

    pub fn current(&self) -> &Profile {
        self.get_or_guest(self.seats[Player::One])
    }

    pub fn current_mut(&mut self) -> &mut Profile {
        let id = self.seats[Player::One];
        self.named.iter_mut().find(|profile| profile.id == id).unwrap_or(&mut self.guest)
    }

    pub fn seats(&self) -> ByPlayer<ProfileId> {
        self.seats
    }

    /// The first seat is the current player's. Someone who has the other seat changes places.
    pub fn seat(&mut self, player: Player, id: ProfileId) {
        if id != ProfileId::GUEST && self.seats[player.other()] == id {
            self.seats[player.other()] = self.seats[player];
        }
        self.seats[player] = id;
    }

    /// Puts the players' own names on a finished game.
    pub fn sign(&self, game: &mut Finished) {
        for stone in Stone::BOTH {
            if let Some(name) = game.people[stone].and_then(|id| self.get_or_guest(id).name()) {
                game.names[stone] = Name::Given(name.into());
            }
        }
    }

    /// `None` when there is no room.
    pub fn add(&mut self, name: &str, face: u8) -> Option<ProfileId> {
        if self.is_full() {
            return None;
        }
        let id = ProfileId(unique_id());
        self.named.push(Profile { id, name: name.into(), face, ..Profile::default() });
        Some(id)
    }

    /// Naming the guest makes a new player, who keeps the progress. `None` when there is no room for that.
    pub fn edit_current(&mut self, name: &str, face: u8) -> Option<ProfileId> {
        if self.current().id == ProfileId::GUEST {
            let id = self.add(name, face)?;
            *self.get_mut(id)? = Profile { id, ..std::mem::take(&mut self.guest) };
            self.ledger.hand_over(ProfileId::GUEST, id);
            self.seats[Player::One] = id;
        }
        let profile = self.current_mut();
        profile.name = name.into();
        profile.face = face;
        profile.edits = profile.edits.saturating_add(1);
        Some(profile.id)
    }

    pub fn delete(&mut self, id: ProfileId) {
        self.named.retain(|profile| profile.id != id);
        self.seats.0 = self.seats.0.map(|seated| if seated == id { ProfileId::GUEST } else { seated });
        // They may return as an old copy. Counting on in that copy's share would repeat revisions that
        // other boards already have, and a merge would then drop games.
        self.board = unique_id();
    }

    /// Takes in a player from another board.
    pub fn take_in(&mut self, traveller: &Profile) -> Arrival {
        if let Some(known) = self.named.iter_mut().find(|profile| profile.id == traveller.id) {
            let before = known.clone();
            known.merge(traveller);
            return if *known == before { Arrival::Unchanged } else { Arrival::Updated };
        }
        if self.is_full() {
            return Arrival::NoRoom;
        }
        self.named.push(traveller.clone());
        Arrival::New
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    New,
    Updated,
    Unchanged,
    NoRoom,
}
