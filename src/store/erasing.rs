//! Erasing a pupil for good: from the database, its free pages, its backup, the records that we wrote
//! and their index.

use std::collections::HashSet;

use rusqlite::Connection;

use super::database::{self, State};
use super::records::{self, RecordChange};
use super::{Archive, Change, SaveError, Store, backup, club_stick, index, players, snapshot};
use crate::club::{EncodedEntry, FactKind, Pupil, Seating, Stranger};
use crate::game::ProfileId;
use crate::record::Record;
use crate::rules::Stone;

/// The part that is in the transaction. `name` is the one that the pupil had.
pub(super) fn purge(db: &Connection, player: ProfileId, name: &str) -> Result<(), SaveError> {
    players::delete(db, player)?;
    let mut seating: Seating = State::Seating.get(db)?;
    let is_the_pupil = |other: &mut Stranger| spellings(name).iter().any(|it| other.name() == Some(it));
    if seating.stranger.take_if(is_the_pupil).is_some() {
        State::Seating.set(db, &seating)?;
    }
    State::HasErased.set(db, &true)
}

/// At another screen, a long name is cut short.
fn spellings(name: &str) -> [String; 2] {
    [name.into(), Stranger::called(name).name().unwrap_or(name).into()]
}

/// The owner of a game's record, and one of its colours.
type Seat = (String, Stone);

impl Store {
    /// The changes that take the names of those whom `entries` erase out of `records/`.
    ///
    /// Their facts say which seats they had, under whatever name. But a game on two screens is a fact only
    /// at their own screen, so their name goes too, wherever no namesake's facts claim it.
    pub(super) fn records_without_the_erased(
        &mut self,
        entries: &[EncodedEntry],
    ) -> Result<Vec<Change>, SaveError> {
        let erasures = entries.iter().filter(|entry| entry.decode().as_ref().is_some_and(Pupil::is_erased));
        let erased: HashSet<ProfileId> = erasures.map(|entry| ProfileId(entry.id)).collect();
        let Some(archive) = self.folder().filter(|_| !erased.is_empty()).map(Archive::new) else {
            return Ok(Vec::new());
        };
        let profiles = self.named_profiles()?;
        let mut names = HashSet::new();
        let (mut their_seats, mut namesakes_seats) = (HashSet::new(), HashSet::new());
        for pupil in profiles.iter().filter(|it| erased.contains(&it.id())) {
            names.extend(pupil.name().into_iter().flat_map(spellings));
            self.add_seats(pupil.id(), &mut their_seats)?;
        }
        if names.is_empty() {
            // A new board is told of every erasure there has been.
            return Ok(Vec::new());
        }
        for other in profiles.iter().filter(|it| !erased.contains(&it.id())) {
            if other.name().into_iter().flat_map(spellings).any(|name| names.contains(&name)) {
                self.add_seats(other.id(), &mut namesakes_seats)?;
            }
        }

        let mut changes = Vec::new();
        for RecordChange { owner, sgf, begun } in self.read(records::of_games)? {
            let still_due = sgf.and_then(|sgf| Record::from_sgf(&sgf).ok());
            let Some(mut record) = still_due.or_else(|| archive.record(begun?)) else { continue };
            let signed = record.header.names.clone();
            for stone in Stone::BOTH {
                let seat = (owner.clone(), stone);
                let has_their_name = signed[stone].as_ref().is_some_and(|it| names.contains(&it.to_string()));
                if their_seats.contains(&seat) || (has_their_name && !namesakes_seats.contains(&seat)) {
                    record.header.names[stone] = None;
                }
            }
            if record.header.names != signed {
                changes.push(Change::Record(RecordChange { owner, sgf: Some(record.to_sgf()), begun: None }));
            }
        }
        Ok(changes)
    }

    fn add_seats(&mut self, player: ProfileId, seats: &mut HashSet<Seat>) -> Result<(), SaveError> {
        for fact in self.facts(player)? {
            if let Some(FactKind::GameEnded { ending, result }) = fact.kind() {
                seats.insert((records::owner_of(ending), result.game.stone()));
            }
        }
        Ok(())
    }

    /// SQLite only marks a deleted row's place as free, so the file is written anew. After a power cut the
    /// next start does it.
    pub(super) fn finish_erasing(&mut self) -> Result<(), SaveError> {
        let folder = self.folder().filter(|_| self.is_up_to_date()).map(ToOwned::to_owned);
        let Some(folder) = folder else { return Ok(()) };
        self.read(|db| {
            if State::HasErased.get(db)? {
                database::rewrite(db)?;
                backup::renew(db, &folder)?;
                snapshot::remove_scratch_files(&folder)?;
                // `gomoku sync` may have used this very folder as a stick.
                club_stick::remove_registers(&folder, None)?;
                club_stick::remove_players(&folder, &club_stick::erased_pupils(db)?)?;
                index::remove_all(&folder)?;
                State::HasErased.set(db, &false)?;
            }
            Ok(())
        })
    }
}
