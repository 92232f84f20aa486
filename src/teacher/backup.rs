//! Restoring a backup. The register goes back to what it was, and facts are only ever added, since boards
//! would bring the later ones again.

use std::collections::{BTreeMap, BTreeSet};

use super::cards::{LostCards, PrintedAddress};
use super::diary::{Diary, RunningOn};
use super::edit::Receipt;
use super::room::{Device, LastSeen};
use super::school::ClubKey;
use super::{Message, Result, School};
use crate::club::{Club, EncodedEntry, Entry, Pupil, PupilStatus};
use crate::game::ProfileId;
use crate::i18n::pages::TodayText;
use crate::store::{SaveError, Snapshot, Store};

/// These stay as they are now: a card or a device that was revoked must not work again.
const NOT_PUT_BACK: [&str; 7] = [
    ClubKey::KIND,
    Diary::KIND,
    RunningOn::KIND,
    LostCards::KIND,
    PrintedAddress::KIND,
    Device::KIND,
    LastSeen::KIND,
];
/// Few enough that moves do not wait long behind them.
const FACTS_A_TRANSACTION: usize = 5_000;

pub fn restore(school: &School, bytes: &[u8]) -> Result<Receipt> {
    let folder = school.ask(|store| store.folder().map(ToOwned::to_owned).ok_or(SaveError::Stopped))?;
    let snapshot = Snapshot::open(bytes, &folder).map_err(|why| match why {
        SaveError::Damaged(_) => TodayText::NotABackup.into(),
        SaveError::Newer => TodayText::NewerBackup.into(),
        other => Message::from(other),
    })?;
    let mut saved = snapshot.register()?;
    let has_the_key = saved.iter().any(|entry| entry.kind == ClubKey::KIND);
    let club: Club =
        saved.iter().find_map(EncodedEntry::decode).filter(|_| has_the_key).ok_or(TodayText::NotABackup)?;
    let pupils = Vec::from_iter(saved.iter().filter(|it| it.kind == Pupil::KIND).map(|it| ProfileId(it.id)));

    let mut edit = school.edit();
    let mut present = school.ask(Store::whole_register)?;
    let is_ours = club.id == school.club()?.id;
    if is_ours {
        saved.retain(|entry| !NOT_PUT_BACK.contains(&entry.kind.as_str()));
        present.retain(|entry| !NOT_PUT_BACK.contains(&entry.kind.as_str()));
    } else if present.iter().filter_map(EncodedEntry::decode).any(|pupil: Pupil| !pupil.is_erased()) {
        return Err(Message::fill(TodayText::AnotherClubsBackup, &[&club.name]));
    }
    let changes = changes(present, saved);
    let can_be_undone = is_ours && !changes.iter().any(is_erasure);
    changes.into_iter().for_each(|entry| edit.put_encoded(entry));

    // The register first: after a kill between the two the club is the backup's, and restoring again finishes.
    let receipt = if can_be_undone {
        edit.commit(TodayText::Restored.into())?
    } else {
        edit.forget_history();
        edit.commit_for_good().map(|()| Message::from(TodayText::Restored).into())?
    };
    add_facts(school, &snapshot, &pupils)?;
    school.announce_edit();
    Ok(receipt)
}

fn is_erasure(entry: &EncodedEntry) -> bool {
    entry.decode().as_ref().is_some_and(Pupil::is_erased)
}

/// Only what differs, so that a change to anything else does not stand in the way of an Undo.
fn changes(present: Vec<EncodedEntry>, saved: Vec<EncodedEntry>) -> Vec<EncodedEntry> {
    let erased = BTreeSet::from_iter(present.iter().filter(|it| is_erasure(it)).map(|it| it.id));
    let mut present = BTreeMap::from_iter(present.into_iter().map(|it| ((it.kind.clone(), it.id), it)));
    let mut changes = Vec::new();
    for mut entry in saved {
        // One who was merged then into somebody who has been erased since would be on no list.
        if let Some(pupil) = entry.decode::<Pupil>()
            && matches!(pupil.status, PupilStatus::MergedInto(heir) if erased.contains(&heir.0))
        {
            entry = EncodedEntry::new(entry.id, Some(&Pupil { status: PupilStatus::Present, ..pupil }));
        }
        let now = present.remove(&(entry.kind.clone(), entry.id));
        if now.is_none_or(|now| now != entry && !is_erasure(&now)) {
            changes.push(entry);
        }
    }
    for later in present.into_values().filter(|entry| !is_erasure(entry)) {
        let removed = |pupil| Pupil { status: PupilStatus::Removed, merged: Vec::new(), ..pupil };
        changes.push(match later.decode().map(removed) {
            Some(pupil) => EncodedEntry::new(later.id, Some(&pupil)),
            None => EncodedEntry { value: None, ..later },
        });
    }
    changes
}

fn add_facts(school: &School, snapshot: &Snapshot, pupils: &[ProfileId]) -> Result {
    let mut facts = Vec::new();
    for &pupil in pupils {
        facts.extend(snapshot.facts(pupil)?);
        if facts.len() >= FACTS_A_TRANSACTION || pupils.last() == Some(&pupil) {
            let batch = std::mem::take(&mut facts);
            school.ask(|store| store.merge(batch))?;
        }
    }
    Ok(())
}
