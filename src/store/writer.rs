//! Gets changes into the database, and goes on when it cannot.
//!
//! While the file cannot be written, the changes wait, and a copy in memory that has them answers all
//! questions. So a full disk, a read-only one and a second window need no code of their own elsewhere.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::database::{self, State};
use super::error::Corruption;
use super::{Change, Restored, SaveError, backup, durable, recovery};
use crate::i18n::StoreText;

/// How many changes can wait for a disk that fails. A game between two named players makes five.
pub const MOST_WAITING: usize = 10_000;
/// A disk that spoils every copy must not be filled with them.
const MOST_RESTORATIONS: u64 = 3;

/// What the connection is to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    /// The file, which has every change that is not waiting.
    Writable,
    /// The file or its backup, while nothing waits.
    ReadOnly,
    /// A copy, which has the changes that wait too.
    Memory,
}

pub struct Writer {
    /// With none, all is kept in memory.
    folder: Option<PathBuf>,
    lock: Option<File>,
    /// Why nothing may be written, for as long as this program runs.
    pub barred: Option<SaveError>,
    db: Option<(Connection, Source)>,
    /// Why the last write did not reach the file.
    pub failure: Option<SaveError>,
    /// Tried, and not on the disk yet.
    waiting: Vec<Change>,
    /// Some were left out of `waiting`, for lack of room.
    pub has_overflowed: bool,
    /// The file is damaged, and is to be replaced before anything is written.
    to_restore: Option<Restored>,
    /// How often the backup has taken the file's place.
    pub restorations: u64,
}

impl Writer {
    /// It does nothing until [`Self::write`].
    pub fn new(folder: Option<&Path>) -> Self {
        Self {
            folder: folder.map(Path::to_owned),
            lock: None,
            barred: None,
            db: None,
            failure: None,
            waiting: Vec::new(),
            has_overflowed: false,
            to_restore: None,
            restorations: 0,
        }
    }

    /// Makes the folder, and keeps other programs out of it.
    pub fn claim(&mut self) -> Result<(), SaveError> {
        if let (None, None, Some(folder)) = (&self.lock, &self.barred, &self.folder) {
            fs::metadata(folder).map(drop).or_else(|_| durable::create_folder(folder))?;
            let lock = File::create(folder.join("lock"))?;
            // For good: what we loaded is out of date by the time that the other program lets go.
            self.barred =
                matches!(lock.try_lock(), Err(TryLockError::WouldBlock)).then_some(SaveError::InUse);
            self.lock = Some(lock);
        }
        self.barred.clone().map_or(Ok(()), Err)
    }

    /// One transaction, with those that wait. If it fails they all wait, and are tried with the next.
    pub fn write(&mut self, changes: Vec<Change>) -> Result<(), SaveError> {
        let mut outcome = self.write_once(&changes);
        if let Err(SaveError::Damaged(cause)) = &outcome {
            self.turn_to_backup(cause);
            outcome = self.write_once(&changes);
        }
        self.failure = outcome.clone().err();
        outcome.inspect_err(|_| self.keep_waiting(changes))
    }

    fn write_once(&mut self, changes: &[Change]) -> Result<(), SaveError> {
        let Err(why) = self.write_to_file(changes) else { return Ok(()) };
        match why {
            SaveError::Damaged(_) => return Err(why),
            SaveError::Newer => self.barred = Some(SaveError::Newer),
            _ => {}
        }
        self.write_to_memory(changes).and(Err(why))
    }

    fn write_to_file(&mut self, changes: &[Change]) -> Result<(), SaveError> {
        self.claim()?;
        if let Some((db, Source::Writable)) = &mut self.db {
            return transact(db, changes);
        }
        let mut db = match &self.folder {
            Some(folder) => {
                if let Some(restored) = self.to_restore {
                    recovery::prepare(folder, restored, |db| transact(db, &self.waiting))?;
                    (self.to_restore, self.waiting, self.db) = (None, Vec::new(), None);
                }
                recovery::finish(folder)?;
                database::open_to_write(&file_in(folder)?)?
            }
            None => database::in_memory(),
        };
        transact(&mut db, self.waiting.iter().chain(changes))?;
        (self.db, self.waiting, self.has_overflowed) = (Some((db, Source::Writable)), Vec::new(), false);
        Ok(())
    }

    fn write_to_memory(&mut self, changes: &[Change]) -> Result<(), SaveError> {
        let (mut db, mut source) = match self.db.take() {
            Some((db, Source::Writable)) => (db, Source::ReadOnly),
            Some(open) => open,
            None => self.open_to_read()?,
        };
        if source == Source::ReadOnly && !(changes.is_empty() && self.waiting.is_empty()) {
            (db, source) = (database::copy_to_memory(&db)?, Source::Memory);
            transact(&mut db, &self.waiting)?;
        }
        transact(&mut self.db.insert((db, source)).0, changes)
    }

    fn open_to_read(&mut self) -> Result<(Connection, Source), SaveError> {
        let file = self.folder.as_deref().map(file_in).transpose()?.filter(|file| file.is_file());
        let db = match file.map(|file| database::open_to_read(&file)) {
            Some(Ok(db)) => db,
            Some(Err(damaged @ SaveError::Damaged(_))) => return Err(damaged),
            // What cannot be read must not be written either: we would replace its open game with none.
            Some(Err(why)) => {
                self.barred = Some(why);
                self.folder.as_deref().and_then(backup::open).map_or_else(database::in_memory, |(db, _)| db)
            }
            None => database::in_memory(),
        };
        Ok((db, Source::ReadOnly))
    }

    fn keep_waiting(&mut self, changes: Vec<Change>) {
        for change in changes {
            self.waiting.retain(|earlier| !change.replaces(earlier));
            if self.waiting.len() < MOST_WAITING {
                self.waiting.push(change);
            } else {
                self.has_overflowed = true;
            }
        }
    }

    /// The backup answers from now on, and the next write that can puts it in the file's place.
    fn turn_to_backup(&mut self, cause: &Corruption) {
        let Some(folder) = &self.folder else { return };
        log::warn!("{} is damaged: {cause}", folder.join(database::FILE).display());
        self.db = None;
        let (db, restored) = backup::open(folder).unwrap_or((database::in_memory(), Restored::WithoutBackup));
        let salvaged = recovery::salvage(folder, &db);
        self.waiting.splice(..0, salvaged.into_iter().chain([Change::Restored(Some(restored))]));
        (self.db, self.to_restore) = (Some((db, Source::ReadOnly)), Some(restored));
        self.restorations += 1;
        if self.restorations > MOST_RESTORATIONS {
            self.barred = Some(SaveError::Damaged(cause.clone()));
        }
    }

    /// If `query` finds damage, it is put to the backup instead.
    pub fn read<T>(&mut self, query: impl Fn(&Connection) -> Result<T, SaveError>) -> Result<T, SaveError> {
        let ask = |writer: &mut Self| {
            let written = if writer.db.is_none() { writer.write(Vec::new()) } else { Ok(()) };
            match &writer.db {
                Some((db, _)) => query(db),
                None => Err(written.err().unwrap_or(SaveError::Stopped)),
            }
        };
        match ask(self) {
            Err(SaveError::Damaged(cause)) => {
                self.turn_to_backup(&cause);
                // If this fails, `failure` tells.
                let _ = self.write(Vec::new());
                ask(self)
            }
            answer => answer,
        }
    }

    /// Whether the file itself is open, and has every change.
    pub fn is_up_to_date(&self) -> bool {
        matches!(self.db, Some((_, Source::Writable)))
    }
}

/// SQLite would take a file that is missing or empty for a new database. Beside a backup it is a loss.
fn file_in(folder: &Path) -> Result<PathBuf, SaveError> {
    let file = folder.join(database::FILE);
    if fs::metadata(&file).map_or(0, |about| about.len()) == 0 && backup::path(folder).exists() {
        return Err(SaveError::Damaged(StoreText::MissingOrEmpty.into()));
    }
    Ok(file)
}

fn transact<'a>(db: &mut Connection, changes: impl IntoIterator<Item = &'a Change>) -> Result<(), SaveError> {
    let transaction = db.transaction()?;
    let mut weight = 0;
    for change in changes {
        change.apply(&transaction)?;
        weight += change.weight();
    }
    if weight > 0 {
        State::SinceBackup.set(&transaction, &(State::SinceBackup.get::<u64>(&transaction)? + weight))?;
    }
    Ok(transaction.commit()?)
}
