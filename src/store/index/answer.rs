//! Searching the index, and the way back from a game in it to its file.

use std::io;
use std::ops::Range;
use std::path::PathBuf;

use rusqlite::Connection;

use super::{IndexedFile, tables};
use crate::learn::explorer::{Among, Filter, GameFacts, PackedGame, Search, Statistics};
use crate::record::{Defaults, Entry, Games, ReadError, Record, Warnings, YEARS};
use crate::rules::{Position, SIZES};
use crate::store::{SaveError, fat};

/// One for each year, one for the games that have none, and one for our own.
const SHELVES: usize = (*YEARS.end() - *YEARS.start()) as usize + 3;

#[derive(Clone, Debug)]
pub struct Query {
    pub position: Position,
    pub filter: Filter,
    /// Which of the games to list. Our own come first, and then the newest.
    pub listed: Range<usize>,
}

#[derive(Debug, Default)]
pub struct Answer {
    pub statistics: Statistics,
    pub listed: Vec<FoundGame>,
    /// How many games were looked at, by the size of their board.
    pub searched: [usize; *SIZES.end() as usize + 1],
    /// Whether every file has been read, as far as it can be.
    pub is_complete: bool,
}

#[derive(Clone, Copy, Debug)]
struct GamePlace {
    /// Among the index's files.
    file: u32,
    block: u32,
    start: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FoundGame {
    pub path: PathBuf,
    /// From 1.
    pub number: u32,
    /// How many of its moves lead to the position.
    pub ply: usize,
    pub facts: GameFacts,
    packed: Vec<u8>,
    defaults: Defaults,
}

pub fn search(db: &Connection, files: &[IndexedFile], query: &Query) -> Result<Answer, SaveError> {
    let mut search = Search::new(&query.position, &query.filter);
    let mut answer = Answer { is_complete: files.iter().all(|file| file.is_whole), ..Answer::default() };
    // A bucket sort, the oldest first.
    let mut shelves = vec![Vec::new(); SHELVES];
    for (place, file) in (0..).zip(files) {
        let is_own = file.source.is_own;
        if query.filter.among == if is_own { Among::Collections } else { Among::Own } {
            continue;
        }
        for block in 0..file.blocks {
            let games = tables::block(db, file.id, block)?;
            let mut start = 0;
            while start < games.len() {
                let game = PackedGame::first_in(&games[start..]);
                answer.searched[usize::from(game.size())] += 1;
                if search.count(game) {
                    let by_year = game.year().map_or(0, |year| usize::from(1 + year - YEARS.start()));
                    let shelf = if is_own { SHELVES - 1 } else { by_year };
                    shelves[shelf].push(GamePlace { file: place, block, start: start as u32 });
                }
                start += game.bytes.len();
            }
        }
    }
    for place in shelves.iter().flatten().rev().take(query.listed.end).skip(query.listed.start) {
        let file = &files[place.file as usize];
        let games = tables::block(db, file.id, place.block)?;
        let game = PackedGame::first_in(&games[place.start as usize..]);
        answer.listed.push(FoundGame {
            path: file.source.path.clone(),
            number: game.origin().number,
            ply: search.arrival(game).map_or(0, |arrival| arrival.ply),
            facts: game.facts(),
            packed: game.bytes.to_vec(),
            defaults: file.source.defaults,
        });
    }
    Ok(Answer { statistics: search.statistics(), ..answer })
}

impl FoundGame {
    /// From its file, with all its comments and variations.
    pub fn read(&self) -> Result<Record, ReadError> {
        let origin = PackedGame { bytes: &self.packed }.origin();
        let open = || Games::open(fat::open(&self.path)?, self.defaults);
        let checked = |entry: Result<Entry, ReadError>| {
            let record = entry?.replay(&mut Warnings::default())?;
            let is_the_game = PackedGame::pack(&record, origin) == self.packed;
            if is_the_game { Ok(record) } else { Err(io::Error::other("it has changed").into()) }
        };
        // The leap misses any table that stands between the games.
        let leap = open()?.leap_to(origin.offset).and_then(|entry| checked(entry).ok());
        leap.map_or_else(|| checked(open()?.pick(self.number as usize)), Ok)
    }
}
