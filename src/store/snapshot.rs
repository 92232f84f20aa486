//! The whole database as one file, for somebody to keep elsewhere and bring back.

use std::io::Write;
use std::path::Path;

use rusqlite::Connection;
use tempfile::TempPath;

use super::{SaveError, Store, backup, database, players, register};
use crate::club::{EncodedEntry, EncodedFact};
use crate::game::ProfileId;

/// One that has been brought back, and checked row by row.
pub struct Snapshot {
    db: Connection,
    /// It goes when this is dropped.
    _file: TempPath,
}

/// In the data folder, and not among the system's temporary files, as it has children's names in it.
fn scratch_file(folder: &Path, bytes: &[u8]) -> Result<TempPath, SaveError> {
    let mut file = tempfile::Builder::new().prefix(PREFIX).tempfile_in(std::path::absolute(folder)?)?;
    file.write_all(bytes)?;
    Ok(file.into_temp_path())
}

const PREFIX: &str = "snapshot-";

/// Those that a kill has left.
pub(super) fn remove_scratch_files(folder: &Path) -> std::io::Result<()> {
    let entries = folder.read_dir()?.flatten();
    let mut left =
        entries.filter(|entry| entry.file_name().as_encoded_bytes().starts_with(PREFIX.as_bytes()));
    left.try_for_each(|entry| std::fs::remove_file(entry.path()))
}

impl Store {
    pub fn snapshot(&mut self) -> Result<Vec<u8>, SaveError> {
        let file = scratch_file(self.folder().ok_or(SaveError::Stopped)?, &[])?;
        self.read(|db| backup::copy(db, &file))?;
        Ok(std::fs::read(&file)?)
    }
}

impl Snapshot {
    pub fn open(bytes: &[u8], data_folder: &Path) -> Result<Self, SaveError> {
        let file = scratch_file(data_folder, bytes)?;
        let db = database::open_to_read(&file)?;
        backup::check(&db)?;
        Ok(Self { db, _file: file })
    }

    pub fn register(&self) -> Result<Vec<EncodedEntry>, SaveError> {
        register::all(&self.db)
    }

    /// As they came, since a club dates them by that.
    pub fn facts(&self, player: ProfileId) -> Result<Vec<EncodedFact>, SaveError> {
        players::facts_as_they_came(&self.db, player)
    }
}
