//! The list's work on files, which a thread of its own does. Only what is asked for is kept.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{ROWS_A_PAGE, homework};
use crate::learn::Problem;
use crate::record::{Defaults, Entry, Games, ReadError, Record, Unclear, Warnings};
use crate::screens::{Route, Task};
use crate::store;

/// A file of several games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collection {
    pub path: PathBuf,
    pub count: usize,
}

/// What a row stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents {
    Game(Box<Record>, Unclear),
    Collection(Collection),
    /// A collection, taken as homework.
    Problems(Arc<[Problem]>),
    Unreadable(ReadError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// A row for each.
    Files(Vec<PathBuf>),
    /// A page of rows, from the game with this index.
    Games(PathBuf, usize),
    /// With its variations: the game with this index, or else whatever the file holds.
    Open(PathBuf, Option<usize>),
    Problems(PathBuf),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Row(usize, Contents),
    PageDone,
    Opened(Contents),
}

impl Request {
    pub fn task(self) -> Task<Reply> {
        Task::new(move |run| self.run(run.stop, run.progress)).awaited()
    }

    fn run(&self, stop: &AtomicBool, progress: &dyn Fn(Reply)) -> Reply {
        match self {
            Self::Files(paths) => {
                // The smallest first, so that a database holds up no other row.
                let mut rows: Vec<(usize, &PathBuf)> = paths.iter().enumerate().collect();
                rows.sort_by_cached_key(|(_, path)| fs::metadata(path).map_or(0, |about| about.len()));
                for (row, path) in rows {
                    progress(Reply::Row(row, whole_file(path, stop, Entry::without_variations)));
                }
                Reply::PageDone
            }
            Self::Games(path, first) => {
                for (row, entry) in entries(path, stop).skip(*first).take(ROWS_A_PAGE).enumerate() {
                    progress(Reply::Row(row, replayed(path, entry.map(Entry::without_variations))));
                }
                Reply::PageDone
            }
            Self::Problems(path) => Reply::Opened(Contents::Problems(homework::problems(path, stop))),
            Self::Open(path, None) => Reply::Opened(whole_file(path, stop, |entry| entry)),
            Self::Open(path, Some(index)) => {
                Reply::Opened(replayed(path, entries(path, stop).nth(*index).unwrap_or_else(|| Err(gone()))))
            }
        }
    }
}

/// Where a tap on the file's row would lead: to its game, or to the list of its games.
pub fn route_to_file(path: &Path) -> Result<Route, ReadError> {
    let mut games = open(path)?;
    let first = games.next().unwrap_or_else(|| Err(gone()));
    Ok(match games.count() {
        0 => Route::Review(Box::new(first?.replay(Defaults::default(), &mut Warnings::default())?)),
        others => Route::Collection(Collection { path: path.to_owned(), count: 1 + others }),
    })
}

/// An error that ends a file takes the place of one more game.
pub(super) fn entries<'a>(
    path: &Path,
    stop: &'a AtomicBool,
) -> impl Iterator<Item = Result<Entry, ReadError>> + use<'a> {
    let (games, error) = match open(path) {
        Ok(games) => (Some(games), None),
        Err(error) => (None, Some(Err(error))),
    };
    games.into_iter().flatten().chain(error).take_while(|_| !stop.load(Ordering::Relaxed))
}

fn open(path: &Path) -> Result<Games<'static>, ReadError> {
    // A pipe would block.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a plain file").into());
    }
    Games::open(store::open_file(path)?)
}

/// For a game that the file had when it was counted.
pub fn gone() -> ReadError {
    io::Error::other("it has changed").into()
}

fn whole_file(path: &Path, stop: &AtomicBool, trim: fn(Entry) -> Entry) -> Contents {
    let mut entries = entries(path, stop);
    let first = entries.next().unwrap_or_else(|| Err(gone()));
    match entries.count() {
        0 => replayed(path, first.map(trim)),
        others => Contents::Collection(Collection { path: path.to_owned(), count: 1 + others }),
    }
}

pub(super) fn replayed(path: &Path, entry: Result<Entry, ReadError>) -> Contents {
    let mut warnings = Warnings::default();
    match entry.and_then(|entry| entry.replay(Defaults::default(), &mut warnings)) {
        Ok(game) => Contents::Game(Box::new(game), warnings.unclear),
        Err(why) => {
            log::warn!("cannot list {}: {why}", path.display());
            Contents::Unreadable(why)
        }
    }
}
