//! Analyses, remembered by position. They can all be worked out again, so the oldest make room, they wait
//! in memory to share a write, and one that cannot be read is only missing.

use rusqlite::{Connection, OptionalExtension};

use super::database::Checked;
use super::{Change, SaveError, Store};
use crate::learn::coach::{Inquiry, PositionAnalysis, Thought};
use crate::rules::PositionKey;

const MOST_STORED: u32 = 4_000;
/// One that ran with no limit counts as this many writes younger.
const HEAD_START: u32 = 10 * MOST_STORED;
const SHARING_A_WRITE: usize = 16;
/// While the disk fails.
const MOST_UNWRITTEN: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnalysisKey(i64);

impl AnalysisKey {
    pub fn new(PositionKey(position): PositionKey, inquiry: Inquiry) -> Self {
        Self((position ^ inquiry as u64).cast_signed())
    }
}

/// Each is of its position's canonical form. The latest is last.
pub type Analyses = Vec<(AnalysisKey, PositionAnalysis)>;

impl Store {
    /// It is empty if nothing is known.
    pub fn analysis(&mut self, key: AnalysisKey) -> PositionAnalysis {
        match self.unwritten_analyses.iter().find(|(other, _)| *other == key) {
            Some((_, analysis)) => analysis.clone(),
            None => self.read(|db| read(db, key)).ok().flatten().unwrap_or_default(),
        }
    }

    /// Adds to what is known. Unless it `is_due`, it may wait for others, or for the exit.
    pub fn remember(&mut self, key: AnalysisKey, analysis: PositionAnalysis, is_due: bool) {
        let before = self.analysis(key);
        let mut known = before.clone();
        known.absorb(analysis);
        if known != before {
            self.unwritten_analyses.retain(|(other, _)| *other != key);
            self.unwritten_analyses.push((key, known));
        }
        if is_due || self.unwritten_analyses.len() >= SHARING_A_WRITE {
            self.write_analyses();
        }
        if self.unwritten_analyses.len() > MOST_UNWRITTEN {
            self.unwritten_analyses.remove(0);
        }
    }

    /// Not to a disk that fails, where they would take the room of the results that wait.
    pub(super) fn write_analyses(&mut self) {
        if self.is_up_to_date() && !self.unwritten_analyses.is_empty() {
            let analyses = std::mem::take(&mut self.unwritten_analyses);
            self.save(vec![Change::Analyses(analyses)]);
        }
    }
}

fn read(db: &Connection, AnalysisKey(key): AnalysisKey) -> Result<Option<PositionAnalysis>, SaveError> {
    let mut select = db.prepare_cached("SELECT value FROM analyses WHERE key = ?")?;
    let value = select.query_row([key], |row| Ok(row.get(0).ok())).optional()?;
    Ok(value.flatten().map(|Checked(analysis)| analysis))
}

pub(super) fn write(db: &Connection, analyses: &Analyses) -> Result<(), SaveError> {
    for (AnalysisKey(key), analysis) in analyses {
        let head_start = if analysis.thought == Thought::Unlimited { HEAD_START } else { 0 };
        db.prepare_cached("REPLACE INTO analyses VALUES (?, ?, ?)")?.execute((
            key,
            head_start,
            Checked(analysis),
        ))?;
    }
    let count: u32 = db.query_row("SELECT count(*) FROM analyses", [], |row| row.get(0))?;
    if count > MOST_STORED {
        let oldest = "SELECT rowid FROM analyses ORDER BY rowid + head_start LIMIT ?";
        db.execute(&format!("DELETE FROM analyses WHERE rowid IN ({oldest})"), [count - MOST_STORED])?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(number: u32) -> AnalysisKey {
        AnalysisKey(number.into())
    }

    fn after(thought: Thought) -> PositionAnalysis {
        PositionAnalysis { thought, ..PositionAnalysis::default() }
    }

    fn is_written(store: &mut Store, number: u32) -> bool {
        store.read(|db| read(db, key(number))).unwrap().is_some()
    }

    #[test]
    fn they_wait_to_share_a_write_and_the_exit_writes_the_rest() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::open(Some(folder.path())).0;
        store.remember(key(1), after(Thought::Timed), false);
        assert!(!is_written(&mut store, 1) && store.analysis(key(1)) == after(Thought::Timed));
        store.remember(key(2), after(Thought::Timed), true);
        assert!(is_written(&mut store, 1));
        store.remember(key(1), after(Thought::Scripted), false);
        store.remember(key(3), after(Thought::Timed), false);
        store.close();

        let mut store = Store::open(Some(folder.path())).0;
        assert!((1..=3).all(|number| store.analysis(key(number)) == after(Thought::Timed)));
    }

    #[test]
    fn the_oldest_make_room_but_one_with_no_limit_outlasts_them() {
        let mut store = Store::open(None).0;
        store.remember(key(0), after(Thought::Unlimited), true);
        let many = (1..=MOST_STORED + 1).map(|number| (key(number), after(Thought::Timed)));
        store.save(vec![Change::Analyses(many.collect())]);
        assert_eq!([0, 1, 2, 3].map(|number| is_written(&mut store, number)), [true, false, false, true]);
    }

    #[test]
    fn a_spoilt_one_is_only_missing() {
        let mut store = Store::open(None).0;
        store.remember(key(1), after(Thought::Timed), true);
        store.read(|db| Ok(db.execute("UPDATE analyses SET value = value || ' '", [])?)).unwrap();
        assert_eq!((store.analysis(key(1)), store.restorations()), (PositionAnalysis::default(), 0));
    }
}
