//! Sheets of homework, and how far players have come with them.

use rusqlite::{Connection, OptionalExtension};
use serde::Deserialize;

use super::database::Checked;
use super::{SaveError, Store, register};
use crate::club::{Entry, Sheet};
use crate::game::ProfileId;
use crate::learn::HomeworkLog;

/// The oldest first. Closed ones pile up over the years, so their positions are not replayed.
pub(super) fn open_sheets(db: &Connection) -> Result<Vec<Sheet>, SaveError> {
    let sheets = register::values::<serde_json::Value>(db, Sheet::KIND)?;
    let open = sheets.into_iter().filter(|(_, sheet)| sheet["closed_for"].is_null());
    Ok(open.filter_map(|(_, sheet)| Sheet::deserialize(sheet).ok()).collect())
}

/// The one part of a player's figures that a grid shows. The rest has games, which are slow to read.
#[derive(Deserialize)]
struct PartOfFigures {
    progress: PartOfProgress,
}

#[derive(Deserialize)]
struct PartOfProgress {
    #[serde(default)]
    homework_log: HomeworkLog,
}

impl Store {
    pub fn open_sheets(&mut self) -> Result<Vec<Sheet>, SaveError> {
        self.read(open_sheets)
    }

    /// With the work of any who were merged into the player.
    pub fn homework_log(&mut self, player: ProfileId) -> Result<HomeworkLog, SaveError> {
        self.read(|db| {
            let mut select = db.prepare_cached("SELECT value FROM figures WHERE player = ?")?;
            let found = select.query_row([player.0.cast_signed()], |row| row.get(0)).optional()?;
            Ok(found.map(|Checked(PartOfFigures { progress })| progress.homework_log).unwrap_or_default())
        })
    }
}
