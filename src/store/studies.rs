//! The studies' tables: what each began with, its edits in order, and its bookmark.

use rusqlite::{Connection, OptionalExtension, Row};
use sha2::{Digest, Sha256};

use super::database::{Checked, State};
use super::records::RecordChange;
use super::{Change, SaveError, Store, Unsaved};
use crate::learn::study::{Bookmark, Edit, Path, Study, StudyChange, StudyId, Work};
use crate::record::{MOST_GAME_BYTES, ReadError, Record};

/// As it was read. Parsing it is left to whoever asked, so that a library holds up no saving.
pub struct StoredStudy {
    id: StudyId,
    origin: String,
    edits: Vec<Edit>,
    bookmark: Bookmark,
}

impl StoredStudy {
    pub fn open(&self) -> Result<Study, ReadError> {
        let Bookmark { place, work, .. } = &self.bookmark;
        Ok(Study::restore(self.id, &Record::from_sgf(&self.origin)?, &self.edits, place, *work))
    }
}

pub struct ListedStudy {
    pub id: StudyId,
    /// Later studies have higher ones.
    pub number: u32,
    pub bookmark: Bookmark,
}

impl Store {
    pub fn study(&mut self, id: StudyId) -> Result<Option<StoredStudy>, SaveError> {
        self.read(|db| read(db, id))
    }

    /// How many are listed, and `length` of them from the `first`, newest first.
    pub fn studies(&mut self, first: usize, length: usize) -> Result<(usize, Vec<ListedStudy>), SaveError> {
        self.read(|db| {
            let count: u32 = db.query_row("SELECT count(number) FROM studies", [], |row| row.get(0))?;
            let sql = "SELECT * FROM studies WHERE number NOT NULL ORDER BY number DESC LIMIT ? OFFSET ?";
            let mut select = db.prepare_cached(sql)?;
            let page = select.query_map([length as i64, first as i64], listed_in)?;
            Ok((count as usize, page.collect::<Result<_, _>>()?))
        })
    }

    /// Writes it to `records/`, and succeeds only once the file is there.
    pub fn save_as_record(&mut self, id: StudyId, record: &Record) -> Result<(), SaveError> {
        let sgf = record.to_sgf();
        if sgf.len() > MOST_GAME_BYTES {
            // The list of games could not open it.
            return Err(SaveError::TooLarge);
        }
        self.save(vec![Change::Record(RecordChange { owner: owner(id), sgf: Some(sgf), begun: None })]);
        match self.unsaved() {
            Some(Unsaved::Games(why) | Unsaved::Overflow(why)) => Err(why),
            _ => Ok(()),
        }
    }
}

/// Its name in the `records` table.
pub fn owner(StudyId(id): StudyId) -> String {
    format!("study {id}")
}

fn listed_in(row: &Row<'_>) -> rusqlite::Result<ListedStudy> {
    let Checked(bookmark) = row.get("value")?;
    Ok(ListedStudy { id: StudyId(row.get("id")?), number: row.get("number")?, bookmark })
}

pub fn apply(db: &Connection, change: &StudyChange) -> Result<(), SaveError> {
    match change {
        StudyChange::Begun(id, origin, bookmark) if edit_count(db, *id)?.is_none() => {
            let sgf = origin.to_sgf();
            let hash: [u8; 32] = Sha256::digest(&sgf).into();
            db.execute("INSERT INTO studies VALUES (?, NULL, ?, 0, '')", (id.0, hash))?;
            db.execute("INSERT OR IGNORE INTO study_origins VALUES (?, ?)", (hash, Checked(sgf)))?;
            set_bookmark(db, *id, bookmark)
        }
        StudyChange::Begun(..) => Ok(()),
        StudyChange::Edited(id, edits) => append(db, *id, edits),
        StudyChange::Bookmarked(id, bookmark) => set_bookmark(db, *id, bookmark),
        StudyChange::Deleted(StudyId(id)) => {
            // One that was only looked at has no number, and would not be seen if it came back.
            if db.prepare_cached("SELECT 1 FROM studies WHERE id = ? AND number NOT NULL")?.exists([id])? {
                super::backup::make_due(db)?;
            }
            db.execute("DELETE FROM studies WHERE id = ?", [id])?;
            db.execute("DELETE FROM study_origins WHERE hash NOT IN (SELECT origin FROM studies)", [])?;
            db.execute("DELETE FROM study_edits WHERE study = ?", [id])?;
            Ok(())
        }
        StudyChange::Recent(recent) => State::Studies.set(db, recent),
    }
}

/// `None` if there is no such study.
fn edit_count(db: &Connection, id: StudyId) -> Result<Option<u32>, SaveError> {
    let mut select = db.prepare_cached("SELECT edits FROM studies WHERE id = ?")?;
    Ok(select.query_row([id.0], |row| row.get(0)).optional()?)
}

fn append(db: &Connection, id: StudyId, edits: &[Edit]) -> Result<(), SaveError> {
    let Some(before) = edit_count(db, id)? else { return Ok(()) };
    let mut insert = db.prepare_cached("REPLACE INTO study_edits VALUES (?, ?, ?)")?;
    for (step, edit) in (before..).zip(edits) {
        insert.execute((id.0, step, Checked(edit)))?;
    }
    let added = edits.len() as u32;
    db.prepare_cached("UPDATE studies SET edits = ? WHERE id = ?")?.execute((before + added, id.0))?;
    State::EditsSinceBackup.set(db, &(State::EditsSinceBackup.get::<u32>(db)?.saturating_add(added)))
}

fn set_bookmark(db: &Connection, id: StudyId, bookmark: &Bookmark) -> Result<(), SaveError> {
    db.prepare_cached("UPDATE studies SET value = ? WHERE id = ?")?.execute((Checked(bookmark), id.0))?;
    let sql = if bookmark.is_listed {
        "UPDATE studies SET number = 1 + coalesce((SELECT max(number) FROM studies), 0)
         WHERE id = ? AND number IS NULL"
    } else {
        "UPDATE studies SET number = NULL WHERE id = ? AND number NOT NULL"
    };
    db.prepare_cached(sql)?.execute([id.0])?;
    Ok(())
}

fn read(db: &Connection, id: StudyId) -> Result<Option<StoredStudy>, SaveError> {
    let Some(count) = edit_count(db, id)? else { return Ok(None) };
    // Each by its step, so that a missing one is an error too.
    let edits = (0..count).map(|step| edit(db, id, step)).collect::<Result<_, _>>()?;
    Ok(Some(StoredStudy { id, origin: origin(db, id)?, edits, bookmark: bookmark(db, id)? }))
}

fn origin(db: &Connection, id: StudyId) -> Result<String, SaveError> {
    let sql = "SELECT value FROM study_origins WHERE hash = (SELECT origin FROM studies WHERE id = ?)";
    Ok(db.query_row(sql, [id.0], |row| row.get::<_, Checked<_>>(0))?.0)
}

fn edit(db: &Connection, id: StudyId, step: u32) -> Result<Edit, SaveError> {
    let mut select = db.prepare_cached("SELECT value FROM study_edits WHERE study = ? AND step = ?")?;
    Ok(select.query_row((id.0, step), |row| row.get::<_, Checked<_>>(0))?.0)
}

fn bookmark(db: &Connection, id: StudyId) -> Result<Bookmark, SaveError> {
    let sql = "SELECT value FROM studies WHERE id = ?";
    Ok(db.query_row(sql, [id.0], |row| row.get::<_, Checked<_>>(0))?.0)
}

/// Oldest first, as far as they can be read.
fn ids(db: &Connection) -> Result<Vec<StudyId>, SaveError> {
    let mut select = db.prepare("SELECT id FROM studies ORDER BY number")?;
    Ok(select.query_map([], |row| row.get(0).map(StudyId))?.map_while(Result::ok).collect())
}

/// Fails if opening any study would.
pub fn check(db: &Connection) -> Result<(), SaveError> {
    ids(db)?.into_iter().try_for_each(|id| read(db, id).map(drop))
}

/// What `damaged` has of each study and `backup` lacks, as far as it is intact.
pub fn salvage(damaged: &Connection, backup: &Connection) -> Vec<StudyChange> {
    let ids = ids(damaged).unwrap_or_default();
    let studies = ids.into_iter().filter_map(|id| salvage_one(damaged, backup, id)).flatten();
    studies.chain(State::Studies.get(damaged).ok().flatten().map(StudyChange::Recent)).collect()
}

fn salvage_one(damaged: &Connection, backup: &Connection, id: StudyId) -> Option<Vec<StudyChange>> {
    let (known, count) = (edit_count(backup, id).ok()?, edit_count(damaged, id).ok()??);
    let steps = known.unwrap_or(0)..count;
    let edits = Vec::from_iter(steps.map_while(|step| edit(damaged, id, step).ok()));
    let mut bookmark = bookmark(damaged, id).ok().map(Box::new);
    let mut changes = Vec::new();
    if known.is_none() {
        let origin = Record::from_sgf(&origin(damaged, id).ok()?).ok()?;
        let at_the_start = || Study::restore(id, &origin, &edits, &Path::default(), Work::Unsaved).bookmark();
        let first = bookmark.take().unwrap_or_else(|| Box::new(at_the_start()));
        changes.push(StudyChange::Begun(id, Box::new(origin), first));
    }
    changes.push(StudyChange::Edited(id, edits));
    changes.extend(bookmark.map(|bookmark| StudyChange::Bookmarked(id, bookmark)));
    Some(changes)
}
