//! Erasing a pupil for good: from the database, its free pages, its backup, and the records that we wrote.

use rusqlite::Connection;

use super::database::State;
use super::records::{self, RecordChange};
use super::{Archive, Change, SaveError, Store, backup, players, snapshot};
use crate::club::{EncodedEntry, FactKind, Pupil, Seating};
use crate::game::ProfileId;

/// The part that is in the transaction. `name` is the one that the pupil had.
pub(super) fn purge(db: &Connection, player: ProfileId, name: &str) -> Result<(), SaveError> {
    players::delete(db, player)?;
    let mut seating: Seating = State::Seating.get(db)?;
    if seating.stranger.take_if(|stranger| stranger.name() == Some(name)).is_some() {
        State::Seating.set(db, &seating)?;
    }
    State::HasErased.set(db, &true)
}

impl Store {
    /// The changes that take the names of those whom `entries` erase out of `records/`. Their own facts
    /// say which games they played, and with which colour, so a namesake keeps theirs.
    pub(super) fn records_without_the_erased(
        &mut self,
        entries: &[EncodedEntry],
    ) -> Result<Vec<Change>, SaveError> {
        let Some(archive) = self.folder().map(Archive::new) else { return Ok(Vec::new()) };
        let mut rewritten = std::collections::BTreeMap::new();
        for entry in entries.iter().filter(|entry| entry.decode().as_ref().is_some_and(Pupil::is_erased)) {
            for fact in self.facts(ProfileId(entry.id))? {
                let Some(FactKind::GameEnded { ending, result }) = fact.kind() else { continue };
                let owner = records::owner_of(ending);
                let record = match rewritten.remove(&owner) {
                    None => self.read(|db| records::filed(db, &owner))?.and_then(|it| archive.record(it)),
                    found => found,
                };
                if let Some(mut record) = record {
                    record.header.names[result.game.stone()] = None;
                    rewritten.insert(owner, record);
                }
            }
        }
        let change = |(owner, record): (String, crate::record::Record)| {
            Change::Record(RecordChange { owner, sgf: Some(record.to_sgf()), begun: None })
        };
        Ok(rewritten.into_iter().map(change).collect())
    }

    /// SQLite only marks a deleted row's place as free, so the file is written anew. After a power cut the
    /// next start does it.
    pub(super) fn finish_erasing(&mut self) -> Result<(), SaveError> {
        let folder = self.folder().filter(|_| self.is_up_to_date()).map(ToOwned::to_owned);
        let Some(folder) = folder else { return Ok(()) };
        self.read(|db| {
            if State::HasErased.get(db)? {
                db.execute_batch("VACUUM")?;
                backup::renew(db, &folder)?;
                snapshot::remove_scratch_files(&folder)?;
                State::HasErased.set(db, &false)?;
            }
            Ok(())
        })
    }
}
