//! The facts, and the figures that are cached beside them. One transaction changes both.

use std::collections::BTreeMap;

use rusqlite::{Connection, OptionalExtension, Row};

use super::SaveError;
use super::database::{Checked, State};
use crate::club::{EncodedFact, Figures, Profile, Roster, Seating};
use crate::game::ProfileId;
use crate::i18n::StoreText;
use crate::learn::Progress;

/// SQLite's integers are signed.
fn key(player: ProfileId) -> i64 {
    player.0.cast_signed()
}

pub fn add_facts(db: &Connection, facts: &[EncodedFact]) -> Result<(), SaveError> {
    let mut insert = db.prepare_cached("INSERT OR IGNORE INTO facts VALUES (?, ?, ?, ?)")?;
    for facts in facts.chunk_by(|one, next| one.player == next.player) {
        let mut new = Vec::new();
        for fact in facts {
            if insert.execute((key(fact.player), fact.clock, fact.id, &fact.text))? > 0 {
                new.push(fact);
            }
        }
        let Some(player) = new.first().map(|fact| fact.player) else { continue };
        let extended =
            figures(db, player)?.and_then(|mut it| new.iter().all(|fact| it.extend(fact)).then_some(it));
        match extended {
            Some(figures) => cache(db, &figures)?,
            None => rebuild(db, player)?,
        }
    }
    Ok(())
}

/// Derives the player's figures afresh.
pub fn rebuild(db: &Connection, player: ProfileId) -> Result<(), SaveError> {
    cache(db, &Figures::of(player, facts(db, player)?))
}

pub fn name_guest(db: &Connection, player: ProfileId) -> Result<(), SaveError> {
    let guests = facts(db, ProfileId::GUEST)?;
    delete(db, ProfileId::GUEST)?;
    add_facts(db, &Vec::from_iter(guests.iter().filter_map(|fact| fact.reissued(player))))
}

pub fn delete(db: &Connection, player: ProfileId) -> Result<(), SaveError> {
    for table in ["facts", "profiles", "progress"] {
        db.execute(&format!("DELETE FROM {table} WHERE player = ?"), [key(player)])?;
    }
    Ok(())
}

/// In their order.
pub fn facts(db: &Connection, player: ProfileId) -> Result<Vec<EncodedFact>, SaveError> {
    let mut select = db.prepare_cached("SELECT * FROM facts WHERE player = ? ORDER BY clock, id")?;
    select.query_and_then([key(player)], fact_in)?.collect()
}

pub fn has(db: &Connection, fact: &EncodedFact) -> Result<bool, SaveError> {
    let mut select = db.prepare_cached("SELECT 1 FROM facts WHERE player = ? AND clock = ? AND id = ?")?;
    Ok(select.exists((key(fact.player), fact.clock, fact.id))?)
}

pub fn fact_in(row: &Row<'_>) -> Result<EncodedFact, SaveError> {
    let player = ProfileId(row.get::<_, i64>(0)?.cast_unsigned());
    let fact = EncodedFact { player, clock: row.get(1)?, id: row.get(2)?, text: row.get(3)? };
    if fact.is_intact() { Ok(fact) } else { Err(SaveError::Damaged(StoreText::FactChanged.into())) }
}

fn cache(db: &Connection, Figures { profile, progress }: &Figures) -> Result<(), SaveError> {
    let upsert = |table| {
        db.prepare_cached(&format!(
            "INSERT INTO {table} VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value"
        ))
    };
    upsert("profiles")?.execute((key(profile.id()), Checked(profile)))?;
    upsert("progress")?.execute((key(profile.id()), Checked(progress)))?;
    Ok(())
}

/// `None` for a player whom the store does not know.
pub fn figures(db: &Connection, player: ProfileId) -> Result<Option<Figures>, SaveError> {
    let sql =
        "SELECT profiles.value, progress.value FROM profiles JOIN progress USING (player) WHERE player = ?";
    let read = |row: &Row<'_>| {
        let (Checked(profile), Checked(progress)) = (row.get(0)?, row.get(1)?);
        Ok(Figures { profile, progress })
    };
    Ok(db.prepare_cached(sql)?.query_row([key(player)], read).optional()?)
}

/// It reads no facts, and the progress only of the guest, those who are seated, and `others`.
pub fn roster(db: &Connection, others: &[ProfileId]) -> Result<Roster, SaveError> {
    let seating: Seating = State::Seating.get(db)?;
    let mut progress: BTreeMap<ProfileId, Progress> = BTreeMap::new();
    for &player in [ProfileId::GUEST].iter().chain(&seating.seats.0).chain(others) {
        if !progress.contains_key(&player) {
            progress.extend(figures(db, player)?.map(|figures| (player, figures.progress)));
        }
    }
    Ok(Roster::new(seating, profiles(db)?, progress))
}

/// In the order in which they came.
pub fn profiles(db: &Connection) -> Result<Vec<Profile>, SaveError> {
    let mut select = db.prepare_cached("SELECT value FROM profiles ORDER BY rowid")?;
    select.query_and_then([], |row| Ok(row.get::<_, Checked<Profile>>(0)?.0))?.collect()
}
