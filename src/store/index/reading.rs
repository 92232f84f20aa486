//! Reading files into the index, a game at a time.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use rusqlite::Connection;

use super::{GameSource, IndexedFile, tables};
use crate::learn::explorer::{Origin, PackedGame};
use crate::record::{Entry, Fault, Games, ReadError, Warnings};
use crate::store::{SaveError, fat};

/// About half a megabyte: a power cut loses little, and the disk is never busy for long.
const GAMES_A_COMMIT: usize = 4096;
const GAMES_A_REPORT: u32 = 512;
const MOST_NAMED_SKIPS: usize = 100;
const MOST_WARNINGS: usize = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct IndexProgress {
    pub games: usize,
    pub percent: usize,
}

struct Indexer<'a> {
    db: &'a Connection,
    stop: &'a AtomicBool,
    progress: &'a dyn Fn(IndexProgress),
    /// Packed games that are not in the database yet.
    block: Vec<u8>,
    /// In all the files.
    games: usize,
    committed_games: usize,
    entries_passed: u32,
    /// Of the files that are being read: all, and those before this one.
    all_bytes: u64,
    done_bytes: u64,
}

/// Within a transaction, which it renews now and then.
pub fn read_files(
    db: &Connection,
    files: &mut [IndexedFile],
    stop: &AtomicBool,
    progress: &dyn Fn(IndexProgress),
) -> Result<(), SaveError> {
    let games = files.iter().map(|file| file.games).sum();
    let mut indexer = Indexer {
        db,
        stop,
        progress,
        block: Vec::new(),
        games,
        committed_games: games,
        entries_passed: 0,
        all_bytes: files.iter().filter(|file| !file.is_whole).map(|file| file.length).sum(),
        done_bytes: 0,
    };
    for file in files.iter_mut().filter(|file| !file.is_whole) {
        if stop.load(Ordering::Relaxed) {
            break;
        }
        indexer.read(file)?;
        indexer.store(file)?;
        indexer.done_bytes += file.length;
    }
    Ok(())
}

impl Indexer<'_> {
    fn read(&mut self, file: &mut IndexedFile) -> Result<(), SaveError> {
        let mut games = match open(&file.source) {
            Ok(games) => games,
            Err(why) => {
                file.fail(&why);
                return Ok(());
            }
        };
        for (number, entry) in (1..).zip(games.by_ref()) {
            if self.stop.load(Ordering::Relaxed) {
                return Ok(());
            }
            entry.iter().for_each(|entry| self.report(u64::from(entry.offset).min(file.length)));
            // An earlier run came this far.
            if number <= file.entries {
                continue;
            }
            file.entries = number;
            match entry {
                Ok(entry) => self.add(file, entry),
                Err(why) if why.fault() == Fault::CutShort => file.skip(&why),
                // It hides an unknown number of games.
                Err(why) => file.fail(&why),
            }
            if self.block.len() >= tables::BLOCK_BYTES {
                self.store(file)?;
            }
        }
        file.warnings.splice(..0, games.guess().map(|guess| guess.to_string()));
        file.is_whole = true;
        Ok(())
    }

    fn report(&mut self, bytes: u64) {
        self.entries_passed = self.entries_passed.wrapping_add(1);
        if self.entries_passed.is_multiple_of(GAMES_A_REPORT) {
            let percent = ((self.done_bytes + bytes) * 100 / self.all_bytes.max(1)) as usize;
            (self.progress)(IndexProgress { games: self.games, percent });
        }
    }

    fn add(&mut self, file: &mut IndexedFile, entry: Entry) {
        file.leaves_rule_open |= entry.leaves_rule_open();
        let origin = Origin { number: file.entries, offset: entry.offset };
        let mut warnings = Warnings::default();
        let record = match entry.replay(&mut warnings) {
            Ok(record) => record,
            Err(why) => return file.skip(&why),
        };
        for warning in warnings.into_list() {
            if file.warnings.len() < MOST_WARNINGS {
                file.warnings.push(warning);
            } else {
                file.unlisted_warnings += 1;
            }
        }
        // Every game that we write names its players, so this is a saved study.
        if file.source.is_own && record.header.names == Default::default() {
            return;
        }
        self.block.extend(PackedGame::pack(&record, origin));
        file.games += 1;
        self.games += 1;
    }

    /// The games go in with the row that counts them, so that any commit is a place to go on from.
    fn store(&mut self, file: &mut IndexedFile) -> Result<(), SaveError> {
        if !self.block.is_empty() {
            tables::write_block(self.db, file.id, file.blocks, &self.block)?;
            file.blocks += 1;
            self.block.clear();
        }
        tables::write_file(self.db, file)?;
        if self.games - self.committed_games >= GAMES_A_COMMIT {
            self.db.execute_batch("COMMIT; BEGIN")?;
            self.committed_games = self.games;
        }
        Ok(())
    }
}

fn open(source: &GameSource) -> Result<Games<'static>, ReadError> {
    match source.path.as_path() {
        path if path.as_os_str() == "-" => Games::open(io::stdin(), source.defaults),
        path => Games::open(fat::open(path)?, source.defaults),
    }
}

impl IndexedFile {
    fn skip(&mut self, why: &ReadError) {
        self.skipped += 1;
        if self.named_skips.len() < MOST_NAMED_SKIPS {
            self.named_skips.push((self.entries, why.to_string()));
        }
    }

    fn fail(&mut self, why: &ReadError) {
        (self.failure, self.is_whole) = (Some(why.to_string()), true);
        // The next try may go better: with a sound disk, or with another rule for the file's lines.
        if matches!(why.fault(), Fault::Unopened | Fault::AmbiguousName | Fault::TwoReadings) {
            self.stamp.clear();
        }
    }
}
