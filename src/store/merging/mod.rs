//! Merging with a club over the network. The board leads, in `mirror`; the club answers, in `answers`.
//! Both compare sets and keep no cursor, so a cloned folder or an older backup is no special case.

mod answers;
mod mirror;

use std::collections::{BTreeMap, HashSet};

pub use answers::answer_board;
pub use mirror::{Interruption, Mirror, Scope};
use rusqlite::Connection;

use super::{SaveError, Store, players, register};
use crate::club::{EncodedFact, Pupil, SetDigest, ShortId};
use crate::game::ProfileId;
use crate::net::club::{FactBatch, Want, Wanted};
use crate::sorting::Sorting;

/// A batch ends at the first of these. It bounds the memory, and how long the store is kept busy.
const FACTS_A_BATCH: usize = 2_000;
const BYTES_A_BATCH: usize = 1 << 20;
const WANTS_A_BATCH: usize = 100;
/// In bytes. A game has about 500, and an older version's player some thousands.
const LARGEST_FACT: usize = 256 << 10;
const MOST_FACTS_A_PUPIL: u32 = 100_000;

/// The removed and the merged count, as the teacher may bring them back.
fn is_pupil(db: &Connection, player: ProfileId) -> Result<bool, SaveError> {
    Ok(register::get(db, player.0)?.is_some_and(|pupil: Pupil| !pupil.is_erased()))
}

/// Of a pupil's facts, in their order. Nobody else has any.
fn rows_and_ids(db: &Connection, player: ProfileId) -> Result<Vec<(i64, ShortId)>, SaveError> {
    if !is_pupil(db, player)? {
        return Ok(Vec::new());
    }
    let mut select = db.prepare_cached("SELECT rowid, id FROM facts WHERE player = ? ORDER BY clock, id")?;
    let read = |row: &rusqlite::Row<'_>| Ok((row.get(0)?, ShortId::of(&row.get(1)?)));
    select.query_and_then([players::key(player)], read)?.collect()
}

/// `None` if the set that they are to follow is not the start of ours.
fn wanted_rows(db: &Connection, want: &Want) -> Result<Option<Vec<i64>>, SaveError> {
    let all = rows_and_ids(db, want.player)?;
    Ok(match &want.facts {
        Wanted::After(theirs) => all
            .split_at_checked(theirs.count as usize)
            .filter(|(start, _)| SetDigest::default().with(start.iter().map(|&(_, id)| id)) == *theirs)
            .map(|(_, rest)| rest.iter().map(|&(row, _)| row).collect()),
        Wanted::These(ids) => {
            let ids: HashSet<&ShortId> = ids.iter().collect();
            Some(all.iter().filter(|(_, id)| ids.contains(id)).map(|&(row, _)| row).collect())
        }
    })
}

fn batch(db: &Connection, wants: &[Want]) -> Result<FactBatch, SaveError> {
    let mut select = db.prepare_cached("SELECT * FROM facts WHERE rowid = ?")?;
    let (mut batch, mut bytes) = (FactBatch::default(), 0);
    for want in wants.iter().take(WANTS_A_BATCH) {
        let rows = wanted_rows(db, want)?;
        batch.diverged.extend(rows.is_none().then_some(want.player));
        for row in rows.unwrap_or_default() {
            if batch.lines.len() >= FACTS_A_BATCH || bytes >= BYTES_A_BATCH {
                return Ok(batch);
            }
            let fact = select.query_row([row], |row| Ok(players::fact_in(row)))??;
            bytes += fact.text.len();
            batch.lines.push(fact.text);
        }
        batch.done += 1;
    }
    Ok(batch)
}

/// Those lines that are facts, and could be lines on a stick too.
fn facts_in(lines: &[String]) -> Vec<EncodedFact> {
    let is_fit = |line: &&String| line.len() <= LARGEST_FACT && !line.contains(['\n', '\r']);
    lines.iter().filter(is_fit).filter_map(|line| EncodedFact::parse(line)).collect()
}

impl Store {
    /// Those who are no pupils are left out.
    pub fn digests(&mut self, players: &[ProfileId]) -> Result<Vec<(ProfileId, SetDigest)>, SaveError> {
        self.read(|db| {
            let mut digests = Vec::new();
            for &player in players {
                if is_pupil(db, player)? {
                    digests.push((player, players::digest(db, player)?));
                }
            }
            Ok(digests)
        })
    }

    pub fn pupils_digests(&mut self) -> Result<BTreeMap<ProfileId, SetDigest>, SaveError> {
        self.read(players::pupils_digests)
    }

    fn ids(&mut self, player: ProfileId) -> Result<Vec<ShortId>, SaveError> {
        Ok(self.read(|db| rows_and_ids(db, player))?.into_iter().map(|(_, id)| id).collect())
    }

    fn batch(&mut self, wants: &[Want]) -> Result<FactBatch, SaveError> {
        self.read(|db| batch(db, wants))
    }

    /// Those of `facts` that are about pupils who have room for them.
    fn acceptable(&mut self, mut facts: Vec<EncodedFact>) -> Result<Vec<EncodedFact>, SaveError> {
        facts.order();
        let mut accepted = Vec::new();
        for own in facts.chunk_by(|one, next| one.player == next.player) {
            for (_, digest) in self.digests(&[own[0].player])? {
                let room = MOST_FACTS_A_PUPIL.saturating_sub(digest.count);
                accepted.extend(own.iter().take(room as usize).cloned());
            }
        }
        Ok(accepted)
    }
}
