//! What can go wrong with storage. None of it stops a game.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use rusqlite::ErrorCode;

use super::Restored;
use super::writer::MOST_WAITING;

/// What is not being saved, and why. When several fail, the first of them matters most.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsaved {
    #[error("games cannot be saved: {0}")]
    Games(SaveError),
    /// So many changes wait that later ones are lost, even if the disk recovers.
    #[error("new results are being lost, as {MOST_WAITING} changes already wait: {0}")]
    Overflow(SaveError),
    #[error("the analysis board cannot be saved: {0}")]
    Study(SaveError),
    #[error("settings.txt cannot be saved: {0}")]
    Settings(SaveError),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("the disk is full; free some space, or choose another place with --data-dir")]
    Full,
    #[error("the folder is read-only; make it writable, or choose another with --data-dir")]
    ReadOnly,
    #[error("a newer gomoku wrote the file, so it is left alone; use that version, or another --data-dir")]
    Newer,
    #[error("another gomoku is using the folder; close it, or choose another with --data-dir")]
    InUse,
    #[error("as SGF it is over the limit of 16 MiB; delete some variations")]
    TooLarge,
    #[error("the database is damaged ({0}); check the disk")]
    Damaged(String),
    #[error("saving has stopped; start the game again")]
    Stopped,
    #[error("{0}; check the disk, or choose another place with --data-dir")]
    Other(String),
}

impl SaveError {
    /// With a cure that fits a stick, and not the data folder.
    pub fn on_a_stick(&self) -> String {
        match self {
            Self::Full => "it is full; free some space".into(),
            Self::ReadOnly => "it is read-only; make it writable".into(),
            Self::Newer => "a newer gomoku wrote to it; update this one".into(),
            Self::Other(cause) => format!("{cause}; check the stick"),
            other => other.to_string(),
        }
    }
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Full,
            ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied => Self::ReadOnly,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<rusqlite::Error> for SaveError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => Self::ReadOnly,
            Some(ErrorCode::DatabaseBusy) => Self::InUse,
            // Our statements fit our tables, so a column or a value that does not is damage as well.
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) | None => {
                Self::Damaged(error.to_string())
            }
            Some(_) => Self::Other(error.to_string()),
        }
    }
}

/// Something that loading worked around.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Remark {
    #[error("{} is damaged ({cause}); the game sets it aside, and uses the save before it if there is one", path.display())]
    Damaged { path: PathBuf, cause: String },
    #[error("gomoku.db was found damaged; the game sets it aside, and {}", match .0 {
        Restored::FromBackup { games_ago } => format!("uses its backup, from {games_ago} games ago"),
        Restored::WithoutBackup => "has no whole backup; take the players in from a stick".into(),
    })]
    Restored(Restored),
    #[error("{}, line {line}: {problem}", path.display())]
    BadSetting { path: PathBuf, line: usize, problem: String },
}
