//! Opening `gomoku.db`, and the checked values that its tables hold.

use std::io;
use std::path::{Path, PathBuf};

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Connection, OpenFlags, OptionalExtension, ToSql};
use rusqlite_migration::{M, Migrations};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{SaveError, durable};
use crate::i18n::StoreText;

pub const FILE: &str = "gomoku.db";

/// SQLite's `user_version` counts these, and is the format's version. Versions 1 and 2 were text files.
const VERSIONS: &[M] = &[M::up(""), M::up(""), M::up(include_str!("schema.sql"))];

/// A move rewrites whole pages, twice, so small ones spare the flash.
const PAGE_SIZE: u32 = 1024;
/// Room for any commit but a merge's.
const LARGEST_KEPT_JOURNAL: u32 = 128 << 10;

/// Makes the file if there is none, and brings it to the latest version.
pub fn open_to_write(path: &Path) -> Result<Connection, SaveError> {
    let mut db = open(path, OpenFlags::SQLITE_OPEN_CREATE)?;
    // On the board's kernel the default mode, DELETE, loses the last commit in a power cut. WAL does not,
    // but then a full or a read-only disk could not even be read. Under TRUNCATE the journal grows anew in
    // every commit, and on FAT a cut while a file grows can leave it longer than its clusters.
    db.execute_batch("PRAGMA journal_mode = PERSIST; PRAGMA synchronous = FULL")?;
    db.pragma_update(None, "journal_size_limit", LARGEST_KEPT_JOURNAL)?;
    if db.is_readonly(rusqlite::MAIN_DB)? {
        return Err(SaveError::ReadOnly);
    }
    upgrade(&mut db)?;
    Ok(db)
}

/// It is not opened read-only, so that SQLite can roll back a commit that a power cut interrupted.
pub fn open_to_read(path: &Path) -> Result<Connection, SaveError> {
    let db = open(path, OpenFlags::empty())?;
    db.pragma_update(None, "query_only", true)?;
    if version(&db)? == VERSIONS.len() { Ok(db) } else { copy_to_memory(&db) }
}

fn open(path: &Path, extra: OpenFlags) -> Result<Connection, SaveError> {
    // SQLite would take a relative path that begins with `file:` for a URI.
    let path = std::path::absolute(path)?;
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX | extra;
    configured(Connection::open_with_flags(path, flags)?)
}

fn configured(db: Connection) -> Result<Connection, SaveError> {
    db.execute_batch(&format!("PRAGMA page_size = {PAGE_SIZE}; PRAGMA temp_store = MEMORY"))?;
    db.set_prepared_statement_cache_capacity(48);
    Ok(db)
}

/// Leaves nothing of deleted rows, in the file's free pages or in the journal.
pub fn rewrite(db: &Connection) -> Result<(), SaveError> {
    let rewritten = db.execute_batch("PRAGMA journal_mode = TRUNCATE; VACUUM");
    Ok(rewritten.and(db.execute_batch("PRAGMA journal_mode = PERSIST"))?)
}

pub fn journal(path: &Path) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push("-journal");
    name.into()
}

pub fn remove(path: &Path) -> io::Result<()> {
    durable::remove(&journal(path))?;
    durable::remove(path)
}

pub fn in_memory() -> Connection {
    let create = || {
        let mut db = configured(Connection::open_in_memory()?)?;
        upgrade(&mut db).map(|()| db)
    };
    create().expect("memory is no disk, and does not fail")
}

pub fn copy_to_memory(original: &Connection) -> Result<Connection, SaveError> {
    let mut copy = configured(Connection::open_in_memory()?)?;
    let step = rusqlite::backup::Backup::new(original, &mut copy)?.step(-1)?;
    if step != rusqlite::backup::StepResult::Done {
        return Err(SaveError::InUse);
    }
    upgrade(&mut copy)?;
    Ok(copy)
}

fn version(db: &Connection) -> Result<usize, SaveError> {
    let version: i32 = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
    usize::try_from(version).map_err(|_| SaveError::Damaged(StoreText::NoVersion.into()))
}

fn upgrade(db: &mut Connection) -> Result<(), SaveError> {
    if version(db)? > VERSIONS.len() {
        return Err(SaveError::Newer);
    }
    Migrations::from_slice(VERSIONS).to_latest(db).map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
        other => SaveError::Other(other.to_string()),
    })
}

/// A `value` column: eight hex digits of CRC-32, a space, and JSON.
pub struct Checked<T>(pub T);

impl<T: Serialize> ToSql for Checked<T> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        let json = serde_json::to_string(&self.0).expect("our maps have only words and numbers as keys");
        Ok(format!("{:08x} {json}", crc32fast::hash(json.as_bytes())).into())
    }
}

impl<T: DeserializeOwned> FromSql for Checked<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let (checksum, json) = value.as_str()?.split_once(' ').unwrap_or_default();
        if u32::from_str_radix(checksum, 16) != Ok(crc32fast::hash(json.as_bytes())) {
            return Err(FromSqlError::Other("a checksum is wrong".into()));
        }
        serde_json::from_str(json).map(Self).map_err(FromSqlError::other)
    }
}

/// The rows of the `state` table.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum State {
    Games,
    /// The keys and the address of a game on two screens.
    Link,
    /// The key with which this board was admitted to its club, and the club's.
    Membership,
    Seating,
    /// Which study is open, and which was the last.
    Studies,
    /// The checksums of the older formats' files that have been taken in.
    Imported,
    /// How many changes to players and studies the backup lacks.
    SinceBackup,
    /// How many edits within studies it lacks.
    EditsSinceBackup,
    /// The highest number in `records/` when the backup was made.
    LastRecord,
    /// Who took the guest's opening balance, by giving the guest a name.
    GuestsHeir,
    /// That a pupil was erased, until the file and its backup have been written anew.
    HasErased,
    /// That the backup has been opened, until somebody has seen it on the screen.
    Restored,
}

impl State {
    /// The default if it was never set.
    pub fn get<T: DeserializeOwned + Default>(self, db: &Connection) -> Result<T, SaveError> {
        let mut select = db.prepare_cached("SELECT value FROM state WHERE name = ?")?;
        let value: Option<Checked<T>> =
            select.query_row([<&str>::from(self)], |row| row.get(0)).optional()?;
        Ok(value.map(|Checked(value)| value).unwrap_or_default())
    }

    pub fn set(self, db: &Connection, value: &impl Serialize) -> Result<(), SaveError> {
        let sql = "INSERT INTO state VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value";
        db.prepare_cached(sql)?.execute((<&str>::from(self), Checked(value)))?;
        Ok(())
    }
}
