//! SQLite survives power cuts, but not bad flash. So there is a checked backup.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::database::{self, Checked, State};
use super::durable::{self, sibling};
use super::error::Corruption;
use super::{Archive, SaveError, players, studies};

/// In use, the backup is renewed once it lacks this many changes and a hundredth of the facts. That keeps
/// the bytes written for each fact the same as the store grows.
const FEWEST_CHANGES: u64 = 25;

/// What to tell of a database that was found damaged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Restored {
    /// The backup is open. `records/` has gained this many games since it was made.
    FromBackup {
        games_ago: u32,
    },
    WithoutBackup,
}

pub fn path(folder: &Path) -> PathBuf {
    sibling(&folder.join(database::FILE), "backup")
}

pub fn is_due(db: &Connection, folder: &Path) -> Result<bool, SaveError> {
    let lacking: u64 = State::SinceBackup.get(db)?;
    let facts: Option<u32> =
        db.prepare_cached("SELECT max(rowid) FROM facts")?.query_row([], |row| row.get(0))?;
    // An edit pays for one page of the copy, so it costs no more in a library than on an empty board.
    let pages: u32 = db.pragma_query_value(None, "page_count", |row| row.get(0))?;
    Ok(lacking >= FEWEST_CHANGES + u64::from(facts.unwrap_or(0)) / 100
        || State::EditsSinceBackup.get::<u64>(db)? >= FEWEST_CHANGES + u64::from(pages)
        || !path(folder).exists())
}

/// After a deletion, which an older backup would undo.
pub fn make_due(db: &Connection) -> Result<(), SaveError> {
    State::SinceBackup.set(db, &u32::MAX)
}

/// The old one stays unless the new one is whole. Copying reads every row, so this is also where damage
/// to old rows is found.
pub fn renew(db: &Connection, folder: &Path) -> Result<(), SaveError> {
    let draft = std::path::absolute(sibling(&path(folder), "new"))?;
    let attempt = || {
        database::remove(&draft)?;
        State::LastRecord.set(db, &(Archive::new(folder).next_number() - 1))?;
        copy(db, &draft)?;
        check(&database::open_to_read(&draft)?)?;
        File::options().write(true).open(&draft)?.sync_all()?;
        durable::rename(&draft, &path(folder))?;
        State::EditsSinceBackup.set(db, &0)?;
        State::SinceBackup.set(db, &0)
    };
    attempt().inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// `target` is absolute, and missing or empty.
pub fn copy(db: &Connection, target: &Path) -> Result<(), SaveError> {
    db.execute("VACUUM INTO CAST(? AS TEXT)", [target.as_os_str().as_encoded_bytes()])?;
    Ok(())
}

pub fn check(db: &Connection) -> Result<(), SaveError> {
    let verdict: String = db.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if verdict != "ok" {
        return Err(SaveError::Damaged(Corruption::Other(verdict)));
    }
    db.prepare("SELECT * FROM facts")?
        .query_and_then([], players::fact_in)?
        .try_for_each(|fact| fact.map(drop))?;
    for table in ["profiles", "figures", "register", "state"] {
        let mut select = db.prepare(&format!("SELECT value FROM {table}"))?;
        select
            .query_map([], |row| row.get::<_, Checked<IgnoredAny>>(0))?
            .try_for_each(|value| value.map(drop))?;
    }
    studies::check(db)
}

/// `None` if there is none that is whole.
pub fn open(folder: &Path) -> Option<(Connection, Restored)> {
    let db = database::open_to_read(&path(folder)).and_then(|db| check(&db).map(|()| db)).ok()?;
    let last_then = State::LastRecord.get(&db).ok()?;
    let names = Archive::new(folder).names();
    let games_ago = names.iter().filter(|name| Archive::number(name) > Some(last_then)).count() as u32;
    Some((db, Restored::FromBackup { games_ago }))
}
