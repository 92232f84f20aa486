//! The facts, and the figures that are cached beside them. One transaction changes both.

use std::collections::{BTreeMap, BTreeSet};

use rusqlite::{Connection, OptionalExtension, Row};

use super::database::{Checked, State};
use super::{SaveError, register};
use crate::club::{
    EncodedFact, Entry, Fact, FactKind, Figures, ONLY, Profile, Pupil, PupilStatus, Roster, Seating,
    SetDigest, ShortId,
};
use crate::game::ProfileId;
use crate::i18n::StoreText;
use crate::sorting::Sorting;

/// SQLite's integers are signed.
pub fn key(player: ProfileId) -> i64 {
    player.0.cast_signed()
}

pub fn add_facts(db: &Connection, facts: &[EncodedFact]) -> Result<(), SaveError> {
    let mut insert = db.prepare_cached("INSERT OR IGNORE INTO facts VALUES (?, ?, ?, ?)")?;
    for facts in facts.chunk_by(|one, next| one.player == next.player) {
        let status = register::get(db, facts[0].player.0)?.map(|pupil: Pupil| pupil.status);
        if status == Some(PupilStatus::Erased) {
            continue;
        }
        let mut new = Vec::new();
        for fact in facts {
            if insert.execute((key(fact.player), fact.clock, fact.id, &fact.text))? > 0 {
                new.push(fact);
            }
        }
        let Some(player) = new.first().map(|fact| fact.player) else { continue };
        let digest = digest(db, player)?.with(new.iter().map(|fact| ShortId::of(&fact.id)));
        let extended =
            figures(db, player)?.and_then(|mut it| new.iter().all(|fact| it.extend(fact)).then_some(it));
        match extended {
            Some(figures) => cache(db, &figures, digest)?,
            None => rebuild(db, player, digest.count)?,
        }
        if let Some(PupilStatus::MergedInto(heir)) = status {
            refold(db, heir)?;
        }
    }
    Ok(())
}

pub fn add_own_fact(db: &Connection, fact: &EncodedFact) -> Result<(), SaveError> {
    db.prepare_cached("INSERT OR IGNORE INTO local_players VALUES (?)")?.execute([key(fact.player)])?;
    add_facts(db, std::slice::from_ref(fact))
}

pub fn has_played_here(db: &Connection, player: ProfileId) -> Result<bool, SaveError> {
    Ok(db.prepare_cached("SELECT 1 FROM local_players WHERE player = ?")?.exists([key(player)])?)
}

/// Derives the player's figures afresh, from their `count` facts.
fn rebuild(db: &Connection, player: ProfileId, count: u32) -> Result<(), SaveError> {
    let mut own = counted_facts(db, player, count)?;
    let digest = SetDigest::default().with(own.iter().map(|fact| ShortId::of(&fact.id)));
    let figures = match register::get::<Pupil>(db, player.0)? {
        None => Figures::of(player, own),
        Some(pupil) if pupil.is_erased() => return Ok(()),
        Some(pupil) => {
            for &other in &pupil.merged {
                own.extend(facts(db, other)?);
            }
            Figures::of_pupil(player, pupil, own)
        }
    };
    cache(db, &figures, digest)
}

pub fn refold(db: &Connection, player: ProfileId) -> Result<(), SaveError> {
    rebuild(db, player, count(db, player)?)
}

/// The register no longer has this pupil. One who has done anything stays, as a player of that `name`.
pub fn release(db: &Connection, player: ProfileId, name: String) -> Result<(), SaveError> {
    let Some(Figures { profile, .. }) = figures(db, player)?.filter(|_| !name.is_empty()) else {
        return Ok(());
    };
    let Some(last) = facts(db, player)?.pop() else { return remove_rows(db, player) };
    let kind = FactKind::Named { name, face: profile.face() };
    add_facts(db, &[Fact { player, clock: last.clock.saturating_add(1), kind }.encode()])?;
    refold(db, player)
}

pub fn rebuild_all(db: &Connection) -> Result<(), SaveError> {
    profiles(db)?.iter().try_for_each(|profile| refold(db, profile.id()))
}

pub fn name_guest(db: &Connection, player: ProfileId) -> Result<(), SaveError> {
    let guests = facts(db, ProfileId::GUEST)?;
    if guests.first().is_some_and(|fact| fact.clock == 0) {
        State::GuestsHeir.set(db, &player)?;
    }
    remove_rows(db, ProfileId::GUEST)?;
    add_facts(db, &Vec::from_iter(guests.iter().filter_map(|fact| fact.reissued(player))))
}

/// After a return to the older release there is a second one. It follows the first, whose games it has too.
pub fn add_guests_balance(db: &Connection, balance: &EncodedFact) -> Result<(), SaveError> {
    let heir = State::GuestsHeir.get(db)?;
    let owner = if count(db, heir)? > 0 { heir } else { ProfileId::GUEST };
    add_facts(db, balance.reissued(owner).as_slice())
}

pub fn delete(db: &Connection, player: ProfileId) -> Result<(), SaveError> {
    remove_rows(db, player)?;
    super::backup::make_due(db)
}

fn remove_rows(db: &Connection, player: ProfileId) -> Result<(), SaveError> {
    for table in ["facts", "profiles", "figures", "local_players"] {
        db.execute(&format!("DELETE FROM {table} WHERE player = ?"), [key(player)])?;
    }
    Ok(())
}

/// In their order.
pub fn facts(db: &Connection, player: ProfileId) -> Result<Vec<EncodedFact>, SaveError> {
    let mut facts = facts_as_they_came(db, player)?;
    facts.order();
    Ok(facts)
}

pub fn facts_as_they_came(db: &Connection, player: ProfileId) -> Result<Vec<EncodedFact>, SaveError> {
    counted_facts(db, player, count(db, player)?)
}

fn counted_facts(db: &Connection, player: ProfileId, count: u32) -> Result<Vec<EncodedFact>, SaveError> {
    let mut select = db.prepare_cached("SELECT * FROM facts WHERE player = ? ORDER BY rowid")?;
    let facts: Vec<EncodedFact> = select.query_and_then([key(player)], fact_in)?.collect::<Result<_, _>>()?;
    if facts.len() == count as usize {
        Ok(facts)
    } else {
        Err(SaveError::Damaged(StoreText::FactChanged.into()))
    }
}

/// How many facts the cached figures rest on.
fn count(db: &Connection, player: ProfileId) -> Result<u32, SaveError> {
    Ok(digest(db, player)?.count)
}

pub fn digest(db: &Connection, player: ProfileId) -> Result<SetDigest, SaveError> {
    let mut select = db.prepare_cached("SELECT facts, digest FROM figures WHERE player = ?")?;
    Ok(select.query_row([key(player)], digest_in).optional()?.unwrap_or_default())
}

/// An erased pupil has no figures, and so is not among them.
pub fn pupils_digests(db: &Connection) -> Result<BTreeMap<ProfileId, SetDigest>, SaveError> {
    let sql = "SELECT facts, digest, player FROM register JOIN figures ON player = id WHERE kind = ?";
    let read = |row: &Row<'_>| Ok((ProfileId(row.get::<_, i64>(2)?.cast_unsigned()), digest_in(row)?));
    db.prepare_cached(sql)?.query_and_then([Pupil::KIND], read)?.collect()
}

fn digest_in(row: &Row<'_>) -> rusqlite::Result<SetDigest> {
    Ok(SetDigest { count: row.get(0)?, sum: row.get::<_, i64>(1)?.cast_unsigned() })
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

fn cache(db: &Connection, figures: &Figures, digest: SetDigest) -> Result<(), SaveError> {
    let player = key(figures.profile.id());
    // Unlike REPLACE, this keeps the player's place in the list.
    let sql = "INSERT INTO profiles VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value";
    db.prepare_cached(sql)?.execute((player, Checked(figures.profile.summary())))?;
    let row = (player, digest.count, digest.sum.cast_signed(), Checked(figures));
    db.prepare_cached("REPLACE INTO figures VALUES (?, ?, ?, ?)")?.execute(row)?;
    Ok(())
}

/// `None` for a player whom the store does not know.
pub fn figures(db: &Connection, player: ProfileId) -> Result<Option<Figures>, SaveError> {
    // If a listed player's figures are missing, their null is an error.
    let sql = "SELECT figures.value FROM profiles LEFT JOIN figures USING (player) WHERE player = ?";
    let found = db.prepare_cached(sql)?.query_row([key(player)], |row| row.get(0)).optional()?;
    Ok(found.map(|Checked(figures)| figures))
}

/// It reads no facts, and the whole figures only of the guest, those who are seated, and `others`.
pub fn roster(db: &Connection, others: &[ProfileId]) -> Result<Roster, SaveError> {
    let seating: Seating = State::Seating.get(db)?;
    let summaries = profiles(db)?;
    let mut wanted = BTreeSet::from_iter([&[ProfileId::GUEST], &seating.seats.0[..], others].concat());
    let heirs =
        Vec::from_iter(summaries.iter().filter(|it| wanted.contains(&it.id())).flat_map(Profile::heir));
    wanted.extend(heirs);
    let figures =
        wanted.into_iter().filter_map(|player| figures(db, player).transpose()).collect::<Result<_, _>>()?;
    let mut roster = Roster::new(seating, summaries, figures).with_sheets(super::homework::open_sheets(db)?);
    roster.club = register::get(db, ONLY)?;
    Ok(roster)
}

/// Everyone's summary, in the order in which they came.
pub fn profiles(db: &Connection) -> Result<Vec<Profile>, SaveError> {
    let read = |row: &Row<'_>| {
        let Checked::<Profile>(profile) = row.get(1)?;
        let has_its_key = row.get::<_, i64>(0)? == key(profile.id());
        if has_its_key { Ok(profile) } else { Err(SaveError::Damaged(StoreText::AnotherPlayer.into())) }
    };
    db.prepare_cached("SELECT player, value FROM profiles ORDER BY rowid")?
        .query_and_then([], read)?
        .collect()
}
