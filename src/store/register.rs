//! A club's register, and what its pupils' entries mean for their facts and figures.

use rusqlite::{Connection, OptionalExtension, Row};

use super::database::Checked;
use super::{Change, SaveError, Store};
use crate::club::{EncodedEntry, Entry};

pub(super) fn put(db: &Connection, EncodedEntry { kind, id, value }: &EncodedEntry) -> Result<(), SaveError> {
    let id = id.cast_signed();
    // Unlike REPLACE, this keeps the entry's place in the list.
    let upsert = "INSERT INTO register VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET value = excluded.value";
    match value {
        Some(value) => db.prepare_cached(upsert)?.execute((kind, id, Checked(value)))?,
        None => db.prepare_cached("DELETE FROM register WHERE kind = ? AND id = ?")?.execute((kind, id))?,
    };
    Ok(())
}

fn value<T: serde::de::DeserializeOwned>(
    db: &Connection,
    kind: &str,
    id: u64,
) -> Result<Option<T>, SaveError> {
    let mut select = db.prepare_cached("SELECT value FROM register WHERE kind = ? AND id = ?")?;
    let found = select.query_row((kind, id.cast_signed()), |row| row.get(0)).optional()?;
    Ok(found.map(|Checked(value)| value))
}

pub(super) fn get<E: Entry>(db: &Connection, id: u64) -> Result<Option<E>, SaveError> {
    value(db, E::KIND, id)
}

pub(super) fn values<T: serde::de::DeserializeOwned>(
    db: &Connection,
    kind: &str,
) -> Result<Vec<(u64, T)>, SaveError> {
    let read = |row: &Row<'_>| Ok((row.get::<_, i64>(0)?.cast_unsigned(), row.get::<_, Checked<T>>(1)?.0));
    let sql = "SELECT id, value FROM register WHERE kind = ? ORDER BY rowid";
    db.prepare_cached(sql)?.query_and_then([kind], read)?.collect()
}

pub(super) fn entry_in(row: &Row<'_>) -> Result<EncodedEntry, SaveError> {
    let Checked(value) = row.get(2)?;
    Ok(EncodedEntry { kind: row.get(0)?, id: row.get::<_, i64>(1)?.cast_unsigned(), value: Some(value) })
}

pub(super) fn all(db: &Connection) -> Result<Vec<EncodedEntry>, SaveError> {
    db.prepare("SELECT * FROM register ORDER BY rowid")?.query_and_then([], entry_in)?.collect()
}

impl Store {
    pub fn entry<E: Entry>(&mut self, id: u64) -> Result<Option<E>, SaveError> {
        self.read(|db| get(db, id))
    }

    /// With their ids, the oldest first.
    pub fn entries<E: Entry>(&mut self) -> Result<Vec<(u64, E)>, SaveError> {
        self.read(|db| values(db, E::KIND))
    }

    pub fn encoded_entry(&mut self, kind: &str, id: u64) -> Result<EncodedEntry, SaveError> {
        Ok(EncodedEntry { kind: kind.into(), id, value: self.read(|db| value(db, kind, id))? })
    }

    pub fn encoded_entries(&mut self, kind: &str) -> Result<Vec<EncodedEntry>, SaveError> {
        let encode = |(id, value)| EncodedEntry { kind: kind.into(), id, value: Some(value) };
        Ok(self.read(|db| values(db, kind))?.into_iter().map(encode).collect())
    }

    pub fn whole_register(&mut self) -> Result<Vec<EncodedEntry>, SaveError> {
        self.read(all)
    }

    /// Writes entries, and facts that belong with them, in one transaction.
    pub fn enter(
        &mut self,
        entries: Vec<EncodedEntry>,
        facts: Vec<crate::club::EncodedFact>,
    ) -> Result<(), SaveError> {
        let mut changes = self.records_without_the_erased(&entries)?;
        changes.extend([Change::Entries(entries), Change::Facts(facts)]);
        self.take_in(changes)?;
        self.finish_erasing()
    }
}
