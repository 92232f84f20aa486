//! The only ways in which the database changes. Changes that are handed over together are one transaction.

use std::collections::BTreeSet;
use std::mem::discriminant;

use rusqlite::Connection;

use super::analyses::{self, Analyses};
use super::archive::Filed;
use super::database::State;
use super::records::{self, RecordChange};
use super::{Restored, SaveError, erasing, membership, players, register, studies};
use crate::club::{EncodedEntry, EncodedFact, Entry, Pupil, RosterChange, Seating};
use crate::game::{Event, ProfileId, Sessions};
use crate::learn::study::{Recent, StudyChange};
use crate::net::SavedLink;
use crate::net::club::Membership;
use crate::record::Record;

#[derive(Clone, Debug)]
pub enum Change {
    /// Those that the store has already are passed over.
    Facts(Vec<EncodedFact>),
    /// One that was made on this board.
    OwnFact(EncodedFact),
    Entries(Vec<EncodedEntry>),
    /// The guest's opening balance, from an older version's files.
    GuestBalance(EncodedFact),
    GuestNamed(ProfileId),
    PlayerDeleted(ProfileId),
    Seating(Seating),
    Games(Box<Sessions>),
    Link(Option<SavedLink>),
    Membership(Box<Membership>),
    /// By its stick, which gives no membership.
    ClubJoined(u64),
    ClubLeft,
    Record(RecordChange),
    /// A file that an older version wrote for this owner.
    RecordAdopted(String, Filed),
    Study(StudyChange),
    Analyses(Analyses),
    Imported(BTreeSet<u32>),
    Restored(Option<Restored>),
    /// Derives every figure from the facts again.
    Rebuild,
}

impl Change {
    /// What a real game's event means for `records/`.
    pub fn of_event(event: &Event) -> Option<Self> {
        let (ending, sgf) = match event {
            Event::Ended(game) => (game.id, Some(Record::of(game).to_sgf())),
            Event::EndingUndone(ending) => (*ending, None),
            _ => return None,
        };
        Some(Self::Record(RecordChange { owner: records::owner_of(ending), sgf, begun: None }))
    }

    pub(super) fn apply(&self, db: &Connection) -> Result<(), SaveError> {
        match self {
            Self::Facts(facts) => players::add_facts(db, facts),
            Self::OwnFact(fact) => players::add_own_fact(db, fact),
            Self::Entries(entries) => enter(db, entries),
            Self::GuestBalance(fact) => players::add_guests_balance(db, fact),
            Self::GuestNamed(player) => players::name_guest(db, *player),
            Self::PlayerDeleted(player) => players::delete(db, *player),
            Self::Seating(seating) => State::Seating.set(db, seating),
            Self::Games(games) => State::Games.set(db, games),
            Self::Link(link) => State::Link.set(db, link),
            Self::Membership(saved) => membership::save(db, saved),
            Self::ClubJoined(club) => membership::join(db, *club),
            Self::ClubLeft => membership::leave(db),
            Self::Record(change) => records::note(db, change),
            Self::RecordAdopted(owner, filed) => records::adopt(db, owner, *filed),
            Self::Study(change) => studies::apply(db, change),
            Self::Analyses(analyses) => analyses::write(db, analyses),
            Self::Imported(checksums) => State::Imported.set(db, checksums),
            Self::Restored(restored) => State::Restored.set(db, restored),
            Self::Rebuild => players::rebuild_all(db),
        }
    }

    /// Whether it makes an earlier change that is still waiting needless.
    pub(super) fn replaces(&self, earlier: &Self) -> bool {
        use StudyChange::{Begun, Bookmarked, Deleted, Edited};
        match (self, earlier) {
            (Self::Games(_) | Self::Link(_) | Self::Seating(_), _) => {
                discriminant(self) == discriminant(earlier)
            }
            (Self::Study(later), Self::Study(earlier)) => match (later, earlier) {
                (StudyChange::Recent(_), StudyChange::Recent(_)) => true,
                (Bookmarked(id, _), Bookmarked(same, _))
                | (Deleted(id), Begun(same, ..) | Edited(same, _) | Bookmarked(same, _)) => id == same,
                _ => false,
            },
            _ => false,
        }
    }

    /// How much it adds to what a backup would be missed for.
    pub(super) fn weight(&self) -> u64 {
        match self {
            Self::Facts(facts) => facts.len() as u64,
            Self::Entries(entries) => entries.len() as u64,
            Self::OwnFact(_) | Self::GuestNamed(_) | Self::PlayerDeleted(_) | Self::Membership(_) => 1,
            // Once for each sitting. Its edits are counted apart, as they are worth less than a result.
            Self::Study(StudyChange::Recent(Recent { open: None, .. })) => 1,
            _ => 0,
        }
    }
}

/// A pupil's entry is part of their figures. One who was erased stays so, whatever comes later.
fn enter(db: &Connection, entries: &[EncodedEntry]) -> Result<(), SaveError> {
    let mut pupils = Vec::new();
    for entry in entries {
        if entry.kind == Pupil::KIND {
            let before: Pupil = register::get(db, entry.id)?.unwrap_or_default();
            if before.is_erased() || entry.id == ProfileId::GUEST.0 {
                continue;
            }
            pupils.push((ProfileId(entry.id), before.name, entry.decode::<Pupil>()));
        }
        register::put(db, entry)?;
    }
    for (player, old_name, pupil) in pupils {
        match pupil {
            Some(pupil) if pupil.is_erased() => erasing::purge(db, player, &old_name)?,
            Some(_) => players::refold(db, player)?,
            None => players::release(db, player, old_name)?,
        }
    }
    Ok(())
}

impl From<RosterChange> for Change {
    fn from(change: RosterChange) -> Self {
        match change {
            RosterChange::Fact(fact) => Self::OwnFact(fact.encode()),
            RosterChange::GuestNamed(player) => Self::GuestNamed(player),
            RosterChange::Deleted(player) => Self::PlayerDeleted(player),
            RosterChange::Seating(seating) => Self::Seating(seating),
        }
    }
}
