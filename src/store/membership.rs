//! A board's part in a club: joining it, holding a copy of its register, and leaving it.

use rusqlite::Connection;

use super::database::State;
use super::{Change, SaveError, Store, players, register};
use crate::club::{CLUB_KEY_KIND, Club, EncodedEntry, Entry, ONLY, Pupil, SHARED_KINDS};
use crate::game::ProfileId;
use crate::net::club::{EntryKey, Membership};

/// The register begins empty. Any revision of the club's is newer.
pub(super) fn join(db: &Connection, club: u64) -> Result<(), SaveError> {
    if register::get::<Club>(db, ONLY)?.is_none() {
        register::put(db, &EncodedEntry::new(ONLY, Some(&Club { id: club, ..Club::default() })))?;
    }
    Ok(())
}

pub(super) fn save(db: &Connection, membership: &Membership) -> Result<(), SaveError> {
    join(db, membership.club)?;
    State::Membership.set(db, membership)
}

/// Pupils who have played here stay, as this board's own players, so no work is lost that the club lacks.
/// All the others go.
pub(super) fn leave(db: &Connection) -> Result<(), SaveError> {
    if keeps_the_club(db)? {
        return Ok(());
    }
    let entries = register::all(db)?;
    for player in entries.iter().filter(|entry| entry.kind == Pupil::KIND).map(|it| ProfileId(it.id)) {
        if !players::has_played_here(db, player)? {
            players::delete(db, player)?;
        }
    }
    Change::Entries(entries.into_iter().map(|it| EncodedEntry { value: None, ..it }).collect()).apply(db)?;
    State::HasErased.set(db, &true)?;
    State::Membership.set(db, &None::<Membership>)
}

fn keeps_the_club(db: &Connection) -> Result<bool, SaveError> {
    Ok(db.prepare_cached("SELECT 1 FROM register WHERE kind = ?")?.exists([CLUB_KEY_KIND])?)
}

fn shared_index(db: &Connection) -> Result<Vec<(EntryKey, u32)>, SaveError> {
    let sql = "SELECT id, substr(value, 1, 8) FROM register WHERE kind = ? ORDER BY rowid";
    let (mut select, mut index) = (db.prepare_cached(sql)?, Vec::new());
    for kind in SHARED_KINDS {
        for row in select.query_map([kind], |row| <(i64, String)>::try_from(row))? {
            let (id, checksum) = row?;
            index.push(((kind.into(), id.cast_unsigned()), u32::from_str_radix(&checksum, 16).unwrap_or(0)));
        }
    }
    Ok(index)
}

impl Store {
    /// Whether this is the teacher's folder, whose register is no copy.
    pub fn keeps_the_club(&mut self) -> Result<bool, SaveError> {
        self.read(keeps_the_club)
    }

    /// Without the pupils who are here only because the club has them.
    pub fn regulars(&mut self, players: &[ProfileId]) -> Result<Vec<ProfileId>, SaveError> {
        self.read(|db| {
            let mut regulars = Vec::new();
            for &player in players {
                if players::has_played_here(db, player)? || register::get::<Pupil>(db, player.0)?.is_none() {
                    regulars.push(player);
                }
            }
            Ok(regulars)
        })
    }

    /// The entries that boards get, each with its checksum.
    pub(super) fn shared_index(&mut self) -> Result<Vec<(EntryKey, u32)>, SaveError> {
        self.read(shared_index)
    }

    /// Enters those of a club's entries that are news, unless this board has left that club meanwhile.
    pub(super) fn mirror(&mut self, club: u64, entries: Vec<EncodedEntry>) -> Result<(), SaveError> {
        if self.keeps_the_club()? || self.entry(ONLY)?.is_none_or(|ours: Club| ours.id != club) {
            return Ok(());
        }
        let mut news = Vec::new();
        for entry in entries.into_iter().filter(|entry| SHARED_KINDS.contains(&entry.kind.as_str())) {
            let ours = self.encoded_entry(&entry.kind, entry.id)?;
            if ours != entry && !ours.decode().as_ref().is_some_and(Pupil::is_erased) {
                news.push(entry);
            }
        }
        if news.is_empty() { Ok(()) } else { self.enter(news, Vec::new()) }
    }
}
