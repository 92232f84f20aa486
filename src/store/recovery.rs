//! Replaces a damaged database by its backup, with all that can still be salvaged.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::database::{self, State};
use super::durable::{self, sibling};
use super::{Change, Restored, SaveError, backup, players, register, studies};
use crate::club::{EncodedEntry, EncodedFact};
use crate::game::ProfileId;

/// What the damaged database has and `backup` lacks, as far as it can still be read and is intact.
pub fn salvage(folder: &Path, backup: &Connection) -> Vec<Change> {
    let Ok(damaged) = database::open_to_read(&folder.join(database::FILE)) else { return Vec::new() };
    let mut facts = BTreeSet::new();
    // Reading stops at a bad page, so the rest is tried from the other end.
    let read = read_facts(&damaged, "DESC", backup, &mut facts);
    if let Err(why) = read.or_else(|_| read_facts(&damaged, "ASC", backup, &mut facts)) {
        log::info!("no more facts can be salvaged: {why}");
    }
    let naming = guests_new_name(backup, &facts).map(Change::GuestNamed);
    let games = State::Games.get(&damaged).ok().flatten().map(Change::Games);
    let seating = State::Seating.get(&damaged).ok().flatten().map(Change::Seating);
    let membership = State::Membership.get(&damaged).ok().flatten().map(Change::Membership);
    let studies = studies::salvage(&damaged, backup).into_iter().map(Change::Study);
    let facts = Change::Facts(facts.into_iter().collect());
    naming
        .into_iter()
        .chain([Change::Entries(read_register(&damaged)), facts])
        .chain(games)
        .chain(seating)
        .chain(membership)
        .chain(studies)
        .collect()
}

/// Each entry is at least as new as the backup's.
fn read_register(damaged: &Connection) -> Vec<EncodedEntry> {
    let mut entries = Vec::new();
    for direction in ["ASC", "DESC"] {
        let Ok(mut select) = damaged.prepare(&format!("SELECT * FROM register ORDER BY rowid {direction}"))
        else {
            continue;
        };
        let rows = select.query_map([], |row| Ok(register::entry_in(row).ok()));
        entries.extend(rows.into_iter().flatten().map_while(Result::ok).flatten());
    }
    entries
}

fn read_facts(
    damaged: &Connection,
    direction: &str,
    backup: &Connection,
    facts: &mut BTreeSet<EncodedFact>,
) -> Result<(), SaveError> {
    let mut select = damaged.prepare(&format!("SELECT * FROM facts ORDER BY rowid {direction}"))?;
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        if let Ok(fact) = players::fact_in(row)
            && !players::has(backup, &fact)?
        {
            facts.insert(fact);
        }
    }
    Ok(())
}

/// Whom the backup's guest has become since. Otherwise both would have the guest's games.
fn guests_new_name(backup: &Connection, salvaged: &BTreeSet<EncodedFact>) -> Option<ProfileId> {
    let guests = players::facts(backup, ProfileId::GUEST).ok()?.pop()?;
    let is_twin = |fact: &&EncodedFact| {
        fact.clock == guests.clock && guests.reissued(fact.player).as_ref() == Some(*fact)
    };
    salvaged.iter().find(is_twin).map(|fact| fact.player)
}

fn replacement(folder: &Path) -> PathBuf {
    sibling(&folder.join(database::FILE), "restored")
}

/// Makes the replacement beside the damaged file, which stays as it is. So until `complete` has
/// committed what was salvaged, a power cut or a full disk only means starting again.
pub fn prepare(
    folder: &Path,
    restored: Restored,
    complete: impl FnOnce(&mut Connection) -> Result<(), SaveError>,
) -> Result<(), SaveError> {
    let draft = sibling(&replacement(folder), "new");
    let attempt = || {
        database::remove(&draft)?;
        match restored {
            Restored::FromBackup { .. } => durable::export(&draft, File::open(backup::path(folder))?)?,
            Restored::WithoutBackup => durable::set_aside(&backup::path(folder))?,
        }
        complete(&mut database::open_to_write(&draft)?)?;
        durable::remove(&database::journal(&draft))?;
        Ok(durable::rename(&draft, &replacement(folder))?)
    };
    attempt().inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// Puts a replacement in the damaged file's place, if one is ready: from this run, or from before a cut.
pub fn finish(folder: &Path) -> Result<(), SaveError> {
    let db = folder.join(database::FILE);
    if replacement(folder).exists() {
        // The journal first, or it would be played into the replacement. It is not kept, as it holds old names.
        durable::remove(&database::journal(&db))?;
        durable::set_aside(&db)?;
        durable::rename(&replacement(folder), &db)?;
    }
    Ok(())
}
