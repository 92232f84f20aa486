//! What can go wrong with storage. None of it stops a game.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

/// What is not being saved, and why. When several fail, the first of them matters most.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsaved {
    #[error("games cannot be saved: {0}")]
    Games(SaveError),
    #[error("players.txt cannot be saved: {0}")]
    Players(SaveError),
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
    #[error("{0}; check the disk, or choose another place with --data-dir")]
    Other(String),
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

/// Something that loading worked around.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Remark {
    #[error("{} is damaged ({cause}); the game sets it aside, and uses the save before it if there is one", path.display())]
    Damaged { path: PathBuf, cause: String },
    #[error("{}, line {line}: {problem}", path.display())]
    BadSetting { path: PathBuf, line: usize, problem: String },
}
