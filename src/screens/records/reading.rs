//! The list's work on files, which a thread of its own does. Only what is asked for is kept.

use std::fs;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{ROWS_A_PAGE, homework};
use crate::engine::NEVER_STOP;
use crate::i18n::{FileText, Lang};
use crate::learn::Problem;
use crate::record::encoding::Guess;
use crate::record::{Defaults, Entry, Fault, Games, Lines, ReadError, Record, Warnings};
use crate::screens::{Route, Task};
use crate::sorting::Sorting;
use crate::store;

/// A file, and what its user has said of how to read it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GamesFile {
    pub path: PathBuf,
    pub defaults: Defaults,
}

/// A file of several games; or, with a count of 1, one whose user must first be asked how to read it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collection {
    pub file: GamesFile,
    pub count: usize,
    pub guess: Option<Guess>,
}

/// What the screen must say of a game that was read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Doubts {
    pub notice: Option<ReadError>,
    pub guess: Option<Guess>,
}

impl Doubts {
    /// The gravest, in a few words.
    pub fn banner(&self, lang: Lang) -> Option<String> {
        Some(match self.notice.as_ref().map(ReadError::fault) {
            Some(Fault::Illegal(number, _) | Fault::OutOfTurn(number)) => {
                lang.fill(FileText::IllegalMove, &[&number])
            }
            Some(Fault::UnclearRule) => lang.say(FileText::RuleUnclear).into(),
            Some(Fault::UnclearResult) => lang.say(FileText::UnclearResult).into(),
            Some(_) => lang.say(FileText::PointsHidden).into(),
            None => lang.fill(FileText::Guessed, &[&self.guess?.0.name()]),
        })
    }

    /// The game is read only up to a move that is illegal.
    pub fn is_partial(&self) -> bool {
        matches!(self.notice.as_ref().map(ReadError::fault), Some(Fault::Illegal(..) | Fault::OutOfTurn(_)))
    }
}

/// What a row stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents {
    Game(Box<Record>, Doubts),
    Collection(Collection),
    /// A collection, taken as homework.
    Problems(Arc<[Problem]>),
    Unreadable(ReadError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// A row for each.
    Files(Vec<GamesFile>),
    /// A page of rows, from the game with this index.
    Games(GamesFile, usize),
    /// With its variations: the game with this index, or else whatever the file holds.
    Open(GamesFile, Option<usize>),
    Problems(GamesFile),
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
            Self::Files(files) => {
                // The smallest first, so that a database holds up no other row.
                let mut rows: Vec<(usize, &GamesFile)> = files.iter().enumerate().collect();
                rows.order_by_key(|(_, file)| fs::metadata(&file.path).map_or(0, |about| about.len()));
                for (row, file) in rows {
                    let contents = file.whole(stop, Entry::without_variations);
                    if let Contents::Unreadable(why) = &contents {
                        log::warn!("cannot list {}: {why}", file.path.display());
                    }
                    progress(Reply::Row(row, contents));
                }
                Reply::PageDone
            }
            Self::Games(file, first) => {
                for (row, entry) in file.entries(stop).skip(*first).take(ROWS_A_PAGE).enumerate() {
                    progress(Reply::Row(row, replayed(entry.map(Entry::without_variations))));
                }
                Reply::PageDone
            }
            Self::Problems(file) => Reply::Opened(Contents::Problems(homework::problems(file, stop))),
            Self::Open(file, None) => Reply::Opened(file.whole(stop, |entry| entry)),
            Self::Open(file, Some(index)) => {
                Reply::Opened(replayed(file.entries(stop).nth(*index).unwrap_or_else(|| Err(gone()))))
            }
        }
    }
}

impl GamesFile {
    pub fn at(path: PathBuf) -> Self {
        Self { path, defaults: Defaults::default() }
    }

    pub(super) fn read_as(&self, lines: Lines) -> Self {
        Self { path: self.path.clone(), defaults: Defaults { lines: Some(lines), ..self.defaults } }
    }

    /// Where a tap on its row would lead: to its game, or to the list of its games.
    pub fn route(self) -> Result<Route, ReadError> {
        Ok(match self.whole(&NEVER_STOP, |entry| entry) {
            Contents::Game(game, doubts) => {
                doubts.guess.iter().for_each(|guess| log::warn!("{}: {guess}", self.path.display()));
                doubts.notice.iter().for_each(|notice| log::warn!("{}: {notice}", self.path.display()));
                Route::File(game, doubts)
            }
            Contents::Collection(collection) => Route::Collection(collection),
            Contents::Unreadable(why) if why.fault() != Fault::TwoReadings => return Err(why),
            _ => Route::Collection(Collection { file: self, count: 1, guess: None }),
        })
    }

    /// An error that ends a file takes the place of one more game.
    pub(super) fn entries<'a>(
        &self,
        stop: &'a AtomicBool,
    ) -> impl Iterator<Item = Result<Entry, ReadError>> + use<'a> {
        let (games, error) = match self.open() {
            Ok(games) => (Some(games), None),
            Err(error) => (None, Some(Err(error))),
        };
        games.into_iter().flatten().chain(error).take_while(|_| !stop.load(Ordering::Relaxed))
    }

    /// The numbers of its games that cannot be read to their end: the first, and how many there are.
    pub(super) fn faulty_games(&self, stop: &AtomicBool) -> Option<(usize, usize)> {
        let is_sound = |entry: Result<Entry, _>| matches!(replayed(entry.map(Entry::without_variations)), Contents::Game(_, doubts) if !doubts.is_partial());
        let mut faulty = (1..).zip(self.entries(stop).map(is_sound)).filter(|&(_, is_sound)| !is_sound);
        Some((faulty.next()?.0, 1 + faulty.count()))
    }

    fn open(&self) -> Result<Games<'static>, ReadError> {
        // A pipe would block.
        if !fs::metadata(&self.path)?.is_file() {
            return Err(io::Error::other("it is not a plain file").into());
        }
        Games::open(store::open_file(&self.path)?, self.defaults)
    }

    fn whole(&self, stop: &AtomicBool, trim: fn(Entry) -> Entry) -> Contents {
        let mut entries = self.entries(stop);
        let first = entries.next().unwrap_or_else(|| Err(gone()));
        let mut collection = Collection { file: self.clone(), count: 1, guess: None };
        for entry in entries {
            collection.count += 1;
            match entry {
                Ok(entry) => collection.guess = entry.guess,
                Err(why) if why.fault() == Fault::TwoReadings => return Contents::Unreadable(why),
                Err(_) => {}
            }
        }
        if collection.count == 1 { replayed(first.map(trim)) } else { Contents::Collection(collection) }
    }
}

/// For a game that the file had when it was counted.
pub fn gone() -> ReadError {
    io::Error::other("it has changed").into()
}

pub(super) fn replayed(entry: Result<Entry, ReadError>) -> Contents {
    let (mut warnings, guess) = (Warnings::default(), entry.as_ref().ok().and_then(|entry| entry.guess));
    match entry.and_then(|entry| entry.replay(&mut warnings)) {
        Ok(game) => Contents::Game(Box::new(game), Doubts { notice: warnings.notice, guess }),
        Err(why) => Contents::Unreadable(why),
    }
}
