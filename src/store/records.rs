//! Keeps `records/` in step with the database, as a transactional outbox.
//!
//! A file cannot be part of a transaction, but a row that asks for it can. Carrying a row out twice does
//! no harm, so after a power cut no record is missing, doubled or stale.

use rusqlite::{Connection, OptionalExtension, Row};

use super::archive::Filed;
use super::database::Checked;
use super::{Archive, SaveError};
use crate::game::EndingId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordChange {
    /// The ending or the study whose record it is. Each has one file at most.
    pub owner: String,
    /// `None` withdraws the file.
    pub sgf: Option<String>,
    /// The file that an older version had chosen for it.
    pub begun: Option<Filed>,
}

pub fn owner_of(ending: EndingId) -> String {
    format!("game {ending}")
}

/// The row of each game's record, but for those that are being withdrawn.
pub fn of_games(db: &Connection) -> Result<Vec<RecordChange>, SaveError> {
    let sql = "SELECT * FROM records WHERE owner LIKE 'game %' AND (sgf NOT NULL OR NOT is_due)";
    Ok(db.prepare(sql)?.query_map([], change_in)?.collect::<Result<_, _>>()?)
}

pub fn note(db: &Connection, RecordChange { owner, sgf, begun }: &RecordChange) -> Result<(), SaveError> {
    let sql = "INSERT INTO records VALUES (?, ?, TRUE, ?, ?)
               ON CONFLICT DO UPDATE SET sgf = excluded.sgf, is_due = TRUE";
    let (number, checksum) = begun.map(|filed| (filed.number, filed.checksum)).unzip();
    db.prepare_cached(sql)?.execute((owner, sgf.as_ref().map(Checked), number, checksum))?;
    Ok(())
}

/// The file is there already, so nothing is due.
pub fn adopt(db: &Connection, owner: &str, Filed { number, checksum }: Filed) -> Result<(), SaveError> {
    db.execute("INSERT OR IGNORE INTO records VALUES (?, NULL, FALSE, ?, ?)", (owner, number, checksum))?;
    Ok(())
}

/// Carries out every row that is due, in order. One that fails stays due.
pub fn carry_out(db: &Connection, archive: &Archive) -> Result<(), SaveError> {
    let mut next = db.prepare_cached("SELECT * FROM records WHERE is_due = TRUE ORDER BY rowid LIMIT 1")?;
    while let Some(RecordChange { owner, sgf, begun }) = next.query_row([], change_in).optional()? {
        match sgf {
            Some(sgf) => write(db, archive, &owner, &sgf, begun)?,
            None => {
                begun.map_or(Ok(()), |filed| archive.withdraw(filed))?;
                db.execute("DELETE FROM records WHERE owner = ?", [&owner])?;
            }
        }
    }
    Ok(())
}

fn change_in(row: &Row<'_>) -> rusqlite::Result<RecordChange> {
    let (number, checksum): (Option<u32>, Option<u32>) = (row.get("number")?, row.get("checksum")?);
    Ok(RecordChange {
        owner: row.get("owner")?,
        sgf: row.get::<_, Option<Checked<String>>>("sgf")?.map(|Checked(sgf)| sgf),
        begun: number.zip(checksum).map(|(number, checksum)| Filed { number, checksum }),
    })
}

/// Over the owner's earlier file only if that is still exactly what we wrote.
fn write(
    db: &Connection,
    archive: &Archive,
    owner: &str,
    sgf: &str,
    begun: Option<Filed>,
) -> Result<(), SaveError> {
    let is_ours = |old: &Filed| archive.may_write(*old) || archive.holds(Filed::new(old.number, sgf));
    let filed =
        Filed::new(begun.filter(is_ours).map_or_else(|| archive.next_number(), |old| old.number), sgf);
    if begun.is_none_or(|old| old.number != filed.number) {
        // First, so that a second try finds the file of the first.
        let sql = "UPDATE records SET number = ?, checksum = ? WHERE owner = ?";
        db.execute(sql, (filed.number, filed.checksum, owner))?;
    }
    archive.add(filed.number, sgf)?;
    let sql = "UPDATE records SET sgf = NULL, is_due = FALSE, checksum = ? WHERE owner = ?";
    db.execute(sql, (filed.checksum, owner))?;
    Ok(())
}
