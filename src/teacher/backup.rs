//! Restoring a backup. The register goes back to what it was, and facts are only ever added, since boards
//! would bring the later ones again.

use std::collections::BTreeSet;

use super::cards::LostCards;
use super::diary::Diary;
use super::edit::Receipt;
use super::room::Device;
use super::school::ClubKey;
use super::{Message, Result, School};
use crate::club::{Club, EncodedEntry, Entry, Pupil, PupilStatus};
use crate::game::ProfileId;
use crate::i18n::pages::TodayText;
use crate::store::{SaveError, Snapshot, Store};

/// These stay as they are now: a card or a device that was revoked must not work again.
const NOT_PUT_BACK: [&str; 4] = [ClubKey::KIND, Diary::KIND, LostCards::KIND, Device::KIND];
/// Few enough that moves do not wait long behind them.
const FACTS_A_TRANSACTION: usize = 5_000;

pub fn restore(school: &School, bytes: &[u8]) -> Result<Receipt> {
    let folder = school.ask(|store| store.folder().map(ToOwned::to_owned).ok_or(SaveError::Stopped))?;
    let snapshot = Snapshot::open(bytes, &folder).map_err(|why| match why {
        SaveError::Damaged(_) => TodayText::NotABackup.into(),
        SaveError::Newer => TodayText::NewerBackup.into(),
        other => Message::from(other),
    })?;
    let saved = snapshot.register()?;
    let has_the_key = saved.iter().any(|entry| entry.kind == ClubKey::KIND);
    let club: Club =
        saved.iter().find_map(EncodedEntry::decode).filter(|_| has_the_key).ok_or(TodayText::NotABackup)?;
    let pupils = Vec::from_iter(saved.iter().filter(|it| it.kind == Pupil::KIND).map(|it| ProfileId(it.id)));

    let mut edit = school.edit();
    let (is_ours, present) = (club.id == school.club()?.id, school.ask(Store::whole_register)?);
    if !is_ours && present.iter().any(|entry| entry.kind == Pupil::KIND) {
        return Err(Message::fill(TodayText::AnotherClubsBackup, &[&club.name]));
    }
    let keys =
        |entries: &[EncodedEntry]| BTreeSet::from_iter(entries.iter().map(|it| (it.kind.clone(), it.id)));
    let stays = |entry: &EncodedEntry| is_ours && NOT_PUT_BACK.contains(&entry.kind.as_str());
    let (saved_keys, erased) = (keys(&saved), erased_ids(&present));
    for entry in
        present.into_iter().filter(|it| !stays(it) && !saved_keys.contains(&(it.kind.clone(), it.id)))
    {
        match entry.decode::<Pupil>() {
            Some(pupil) if pupil.is_erased() => {}
            Some(pupil) => {
                edit.put(entry.id, &Pupil { status: PupilStatus::Removed, merged: Vec::new(), ..pupil })
            }
            None => edit.put_encoded(EncodedEntry { value: None, ..entry }),
        }
    }
    let is_erased = |entry: &EncodedEntry| entry.kind == Pupil::KIND && erased.contains(&entry.id);
    saved.into_iter().filter(|it| !stays(it) && !is_erased(it)).for_each(|entry| edit.put_encoded(entry));

    // The register first: after a kill between the two the club is the backup's, and restoring again finishes.
    let receipt = if is_ours {
        edit.commit(TodayText::Restored.into())?
    } else {
        edit.forget_history();
        edit.commit_for_good().map(|()| Message::from(TodayText::Restored).into())?
    };
    add_facts(school, &snapshot, &pupils)?;
    school.announce_edit();
    Ok(receipt)
}

fn erased_ids(entries: &[EncodedEntry]) -> BTreeSet<u64> {
    entries.iter().filter(|it| it.decode().as_ref().is_some_and(Pupil::is_erased)).map(|it| it.id).collect()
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
