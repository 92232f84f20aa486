//! Everyone who plays on this board, and whose turn it is to use it.

use serde::{Deserialize, Serialize};

use super::ledger::Ledger;
use super::profile::unique_id;
use super::results::BoardId;
use super::{Profile, ProfileId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    pub(super) board: BoardId,
    current: ProfileId,
    guest: Profile,
    /// In the order in which they came.
    named: Vec<Profile>,
    pub(super) ledger: Ledger,
}

impl Default for Roster {
    fn default() -> Self {
        Self {
            board: unique_id(),
            current: ProfileId::GUEST,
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

    pub fn get(&self, id: ProfileId) -> Option<&Profile> {
        self.all().find(|profile| profile.id == id)
    }

    pub fn get_mut(&mut self, id: ProfileId) -> Option<&mut Profile> {
        std::iter::once(&mut self.guest).chain(&mut self.named).find(|profile| profile.id == id)
    }

    pub fn current(&self) -> &Profile {
        self.get(self.current).unwrap_or(&self.guest)
    }

    pub fn current_mut(&mut self) -> &mut Profile {
        self.named.iter_mut().find(|profile| profile.id == self.current).unwrap_or(&mut self.guest)
    }

    pub fn choose(&mut self, id: ProfileId) {
        self.current = id;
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

    pub fn edit(&mut self, id: ProfileId, name: &str, face: u8) {
        let Some(profile) = self.named.iter_mut().find(|profile| profile.id == id) else { return };
        profile.name = name.into();
        profile.face = face;
        profile.edits = profile.edits.saturating_add(1);
    }

    /// The guest starts afresh instead.
    pub fn delete(&mut self, id: ProfileId) {
        if id == ProfileId::GUEST {
            self.guest = Profile::default();
        }
        self.named.retain(|profile| profile.id != id);
        if self.current == id {
            self.current = ProfileId::GUEST;
        }
    }
}
