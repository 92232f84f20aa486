//! What can go wrong with storage. None of it stops a game.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use rusqlite::ErrorCode;

use super::Restored;
use super::writer::MOST_WAITING;
use crate::i18n::{Explain, Lang, StoreText};
use crate::record::encoding::NotText;

/// What is not being saved, and why. When several fail, the first of them matters most.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.explain(Lang::En))]
pub enum Unsaved {
    Games(SaveError),
    /// So many changes wait that later ones are lost, even if the disk recovers.
    Overflow(SaveError),
    Settings(SaveError),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.explain(Lang::En))]
pub enum SaveError {
    Full,
    ReadOnly,
    Newer,
    InUse,
    TooLarge,
    Damaged(Corruption),
    Stopped,
    Other(String),
}

impl Explain for Unsaved {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Games(why) => lang.fill(StoreText::GamesUnsaved, &[&why.explain(lang)]),
            Self::Overflow(why) => lang.fill(StoreText::Overflow, &[&MOST_WAITING, &why.explain(lang)]),
            Self::Settings(why) => lang.fill(StoreText::SettingsUnsaved, &[&why.explain(lang)]),
        }
    }
}

impl Explain for SaveError {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Full => StoreText::Full.explain(lang),
            Self::ReadOnly => StoreText::ReadOnly.explain(lang),
            Self::Newer => StoreText::Newer.explain(lang),
            Self::InUse => StoreText::InUse.explain(lang),
            Self::TooLarge => StoreText::TooLarge.explain(lang),
            Self::Damaged(cause) => lang.fill(StoreText::DatabaseDamaged, &[&cause.explain(lang)]),
            Self::Stopped => StoreText::Stopped.explain(lang),
            Self::Other(cause) => lang.fill(StoreText::CheckTheDisk, &[cause]),
        }
    }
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
                Self::Damaged(Corruption::Other(error.to_string()))
            }
            Some(_) => Self::Other(error.to_string()),
        }
    }
}

/// Something that loading worked around.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.explain(Lang::En))]
pub enum Remark {
    Damaged { path: PathBuf, cause: Corruption },
    Restored(Restored),
    BadSetting { path: PathBuf, line: usize, problem: BadLine },
}

/// A line of `settings.txt` that is passed over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadLine {
    Value { name: &'static str, value: String, takes: StoreText },
    Name { name: String, known: String },
}

impl Explain for Remark {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Damaged { path, cause } => {
                lang.fill(StoreText::FileDamaged, &[&path.display(), &cause.explain(lang)])
            }
            Self::Restored(Restored::FromBackup { games_ago }) => {
                lang.fill(StoreText::FromBackup, &[games_ago])
            }
            Self::Restored(Restored::WithoutBackup) => StoreText::WithoutBackup.explain(lang),
            Self::BadSetting { path, line, problem: BadLine::Value { name, value, takes } } => {
                lang.fill(StoreText::BadValue, &[&path.display(), line, name, value, &lang.say(*takes)])
            }
            Self::BadSetting { path, line, problem: BadLine::Name { name, known } } => {
                lang.fill(StoreText::NotASetting, &[&path.display(), line, name, known])
            }
        }
    }
}

/// How a file is damaged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.explain(Lang::En))]
pub enum Corruption {
    Found(StoreText),
    NotAPlainFile {
        limit: u64,
    },
    /// In the words of SQLite or of the system.
    Other(String),
}

impl Corruption {
    /// From the error of [`super::durable::read`] with this `limit`.
    pub(super) fn of_reading(error: &io::Error, limit: u64) -> Self {
        match error.kind() {
            ErrorKind::InvalidData => Self::NotAPlainFile { limit },
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<StoreText> for Corruption {
    fn from(finding: StoreText) -> Self {
        Self::Found(finding)
    }
}

impl From<NotText> for Corruption {
    fn from(why: NotText) -> Self {
        Self::Found(why.phrase())
    }
}

impl Explain for Corruption {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Found(finding) => finding.explain(lang),
            Self::NotAPlainFile { limit } => lang.fill(StoreText::NotAPlainFile, &[&(limit >> 10)]),
            Self::Other(words) => words.clone(),
        }
    }
}
