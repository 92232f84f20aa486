//! The index's two tables. Every value has a checksum, so damage is found before it is counted.

use std::path::Path;
use std::time::Duration;

use rusqlite::Connection;

use super::IndexedFile;
use crate::store::database::Checked;
use crate::store::error::Corruption;
use crate::store::{SaveError, durable};

/// A block of about this size fills one page, and so is read with one call.
pub const BLOCK_BYTES: usize = 32_000;
/// For a thread of our own that is about to let go.
const PATIENCE: Duration = Duration::from_millis(200);

/// The lock is kept, so that no other program changes the tables beneath an answer.
const SCHEMA: &str = "
    PRAGMA page_size = 32768; PRAGMA auto_vacuum = FULL;
    PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = TRUNCATE;
    BEGIN EXCLUSIVE;
    CREATE TABLE IF NOT EXISTS files (id INTEGER PRIMARY KEY, value TEXT);
    CREATE TABLE IF NOT EXISTS blocks (id INTEGER PRIMARY KEY, checksum INTEGER, games BLOB);
    COMMIT";

pub fn open(path: Option<&Path>) -> Result<Connection, SaveError> {
    let db = match path {
        Some(path) => {
            durable::create_folder(durable::folder_of(path))?;
            Connection::open(std::path::absolute(path)?)?
        }
        // SQLite keeps this one in memory while it is small, and then in a file that has no name.
        None => Connection::open("")?,
    };
    db.busy_timeout(PATIENCE)?;
    db.execute_batch(SCHEMA)?;
    Ok(db)
}

pub fn files(db: &Connection) -> Result<Vec<IndexedFile>, SaveError> {
    let mut select = db.prepare("SELECT value FROM files")?;
    let mut rows = select.query([])?;
    let mut files = Vec::new();
    while let Some(row) = rows.next()? {
        files.push(row.get::<_, Checked<IndexedFile>>(0)?.0);
    }
    Ok(files)
}

pub fn write_file(db: &Connection, file: &IndexedFile) -> Result<(), SaveError> {
    db.prepare_cached("REPLACE INTO files VALUES (?, ?)")?.execute((file.id, Checked(file)))?;
    Ok(())
}

pub fn delete(db: &Connection, file: u32) -> Result<(), SaveError> {
    db.prepare_cached("DELETE FROM files WHERE id = ?")?.execute([file])?;
    let blocks = [block_id(file, 0), block_id(file, u32::MAX)];
    db.prepare_cached("DELETE FROM blocks WHERE id BETWEEN ? AND ?")?.execute(blocks)?;
    Ok(())
}

fn block_id(file: u32, block: u32) -> i64 {
    i64::from(file) << 32 | i64::from(block)
}

/// It covers the id, so that no block passes for another.
fn checksum(id: i64, games: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(&id.to_le_bytes());
    hasher.update(games);
    hasher.finalize()
}

pub fn write_block(db: &Connection, file: u32, block: u32, games: &[u8]) -> Result<(), SaveError> {
    let id = block_id(file, block);
    db.prepare_cached("REPLACE INTO blocks VALUES (?, ?, ?)")?.execute((id, checksum(id, games), games))?;
    Ok(())
}

/// One that is missing is damage too.
pub fn block(db: &Connection, file: u32, block: u32) -> Result<Vec<u8>, SaveError> {
    let id = block_id(file, block);
    let mut select = db.prepare_cached("SELECT checksum, games FROM blocks WHERE id = ?")?;
    let (stored, games): (u32, Vec<u8>) = select.query_row([id], |row| Ok((row.get(0)?, row.get(1)?)))?;
    if stored != checksum(id, &games) {
        return Err(SaveError::Damaged(Corruption::Other("a checksum is wrong".into())));
    }
    Ok(games)
}
