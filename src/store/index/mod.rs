//! The explorer's index: the games of some files, packed, in a database of its own.
//!
//! It is only a cache. Whatever goes wrong with it, it is thrown away and made again, and since the saving
//! thread never opens it, no save waits for it.

mod answer;
mod reading;
mod tables;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::record_copies::are_equal;
use super::{Archive, SaveError, database};
use crate::record::Defaults;
use crate::rules::Rule;
pub use answer::{Answer, FoundGame, Query};
pub use reading::IndexProgress;

/// Within the data folder.
const FOLDER: &str = "index";
/// Raise it when games are packed or read differently.
const FORMAT: u32 = 1;

/// `-` is standard input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameSource {
    pub path: PathBuf,
    /// We wrote it.
    pub is_own: bool,
    pub defaults: Defaults,
}

impl GameSource {
    pub fn collection(path: PathBuf, defaults: Defaults) -> Self {
        Self { path, is_own: false, defaults }
    }

    /// If its games are among the `sources` already, they are only read in its way from now on.
    pub fn join(self, sources: &mut Vec<Self>) {
        let is_copy =
            |other: &Self| other.path == self.path || are_equal(&other.path, &self.path).unwrap_or(false);
        match sources.iter().position(is_copy) {
            Some(place) => sources[place].defaults = self.defaults,
            None => sources.extend(self.path.is_file().then_some(self)),
        }
    }
}

/// A file, and what has come of reading it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct IndexedFile {
    #[serde(skip)]
    pub source: GameSource,
    #[serde(skip)]
    length: u64,
    id: u32,
    /// It is another as soon as the file is, or the way to read it.
    stamp: String,
    /// Some game names no rule, so that the one which was assumed matters.
    leaves_rule_open: bool,
    assumed_rule: Option<Rule>,
    blocks: u32,
    /// How many games have been read, the bad ones included.
    entries: u32,
    is_whole: bool,
    pub games: usize,
    pub skipped: usize,
    /// The first of those, each with its number and its fault.
    pub named_skips: Vec<(u32, String)>,
    pub warnings: Vec<String>,
    pub unlisted_warnings: usize,
    /// Why the file could not be read to its end.
    pub failure: Option<String>,
}

#[derive(Debug, Default)]
pub struct Index {
    /// With none, it is a temporary one.
    path: Option<PathBuf>,
    db: Option<Connection>,
    sources: Vec<GameSource>,
    /// `None` until the sources have been compared with the database.
    files: Option<Vec<IndexedFile>>,
    was_damaged: bool,
}

impl Archive {
    /// Our own games first, so that a stop leaves out only part of a collection.
    pub fn sources(&self, defaults: Defaults) -> Vec<GameSource> {
        let source = |name: &std::ffi::OsString| GameSource {
            path: self.path(name),
            is_own: Self::number(name).is_some(),
            defaults,
        };
        // A pipe would block.
        self.names().iter().rev().map(source).filter(|source| source.path.is_file()).collect()
    }

    pub fn index_path(&self, name: &str) -> PathBuf {
        self.folder().with_file_name(FOLDER).join(name)
    }
}

/// They have the players' names.
pub(super) fn remove_all(data_folder: &Path) -> std::io::Result<()> {
    let folder = data_folder.join(FOLDER);
    if folder.is_dir() { fs::remove_dir_all(folder) } else { Ok(()) }
}

impl Index {
    /// From the next look-up on, it holds these files as they are then, and no others.
    pub fn follow(&mut self, path: Option<PathBuf>, sources: Vec<GameSource>) {
        if self.db.is_none() {
            self.path = path;
        }
        (self.sources, self.files) = (sources, None);
    }

    /// As of the last look-up.
    pub fn files(&self) -> &[IndexedFile] {
        self.files.as_deref().unwrap_or_default()
    }

    /// It first reads what the index lacks. After a `stop` the answer is from what has been read, and a later
    /// look-up goes on from there.
    pub fn look_up(
        &mut self,
        query: &Query,
        stop: &AtomicBool,
        progress: &dyn Fn(IndexProgress),
    ) -> Result<Answer, SaveError> {
        loop {
            match self.try_to_look_up(query, stop, progress) {
                Ok(answer) => return Ok(answer),
                Err(why) => self.start_afresh(why)?,
            }
        }
    }

    fn try_to_look_up(
        &mut self,
        query: &Query,
        stop: &AtomicBool,
        progress: &dyn Fn(IndexProgress),
    ) -> Result<Answer, SaveError> {
        let db = match &mut self.db {
            Some(db) => db,
            none => none.insert(tables::open(self.path.as_deref())?),
        };
        db.execute_batch("BEGIN")?;
        let files = match &mut self.files {
            Some(files) => files,
            none => none.insert(compare(db, &self.sources)?),
        };
        reading::read_files(db, files, stop, progress)?;
        db.execute_batch("COMMIT")?;
        answer::search(db, files, query)
    }

    /// Damage costs the file once. Any other failure, or a second one, turns to a temporary index.
    fn start_afresh(&mut self, why: SaveError) -> Result<(), SaveError> {
        (self.db, self.files) = (None, None);
        let Some(path) = self.path.take() else { return Err(why) };
        log::info!("{} is given up: {why:?}", path.display());
        // On a full disk too, where games need the room.
        let is_removed = why != SaveError::InUse && database::remove(&path).is_ok();
        if is_removed && matches!(why, SaveError::Damaged(_)) && !self.was_damaged {
            (self.path, self.was_damaged) = (Some(path), true);
        }
        Ok(())
    }
}

/// Drops what is out of date from the database. Returns a file for each source, read or not.
fn compare(db: &Connection, sources: &[GameSource]) -> Result<Vec<IndexedFile>, SaveError> {
    let mut stored = tables::files(db)?;
    let mut last_id = stored.iter().map(|file| file.id).max().unwrap_or(0);
    // `None` once a source has taken it, so that a file which is named twice counts once.
    let mut places: HashMap<String, Option<usize>> = HashMap::new();
    for (place, file) in stored.iter().enumerate() {
        places.insert(file.stamp.clone(), Some(place));
    }
    let mut files = Vec::new();
    for source in sources {
        let (stamp, length) = stamp(source);
        let assumed_rule = source.defaults.rule;
        let still_holds = |file: &IndexedFile| !file.leaves_rule_open || file.assumed_rule == assumed_rule;
        let file = match places.insert(stamp.clone(), None) {
            Some(None) => continue,
            Some(Some(place)) if still_holds(&stored[place]) => std::mem::take(&mut stored[place]),
            _ => {
                last_id += 1;
                IndexedFile { id: last_id, stamp, ..IndexedFile::default() }
            }
        };
        files.push(IndexedFile { source: source.clone(), length, assumed_rule, ..file });
    }
    for stale in stored.iter().filter(|file| file.id != 0) {
        tables::delete(db, stale.id)?;
    }
    Ok(files)
}

/// With the file's length.
fn stamp(GameSource { path, is_own, defaults }: &GameSource) -> (String, u64) {
    let about = fs::metadata(path).ok();
    let length = about.as_ref().map_or(0, fs::Metadata::len);
    let modified = about.as_ref().and_then(|about| about.modified().ok());
    // A copy can keep the time of modification, but not this one.
    #[cfg(unix)]
    let modified = {
        use std::os::unix::fs::MetadataExt;
        (modified, about.map(|about| (about.ctime(), about.ctime_nsec())))
    };
    let reading = (defaults.board(), defaults.lines, defaults.encoding.map(|encoding| encoding.name()));
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    (format!("{FORMAT} {path:?} {length} {modified:?} {is_own} {reading:?}"), length)
}
