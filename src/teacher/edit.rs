//! The only way in which the register changes. An edit notes what each entry was, so any can be undone.

use std::sync::MutexGuard;
use std::time::{SystemTime, UNIX_EPOCH};

use super::{Message, Result, School};
use crate::club::{Club, EncodedEntry, EncodedFact, Entry, ONLY, Pupil, PupilStatus, SHARED_KINDS};
use crate::game::ProfileId;
use crate::i18n::pages::PageText;

const MOST_UNDOS: usize = 100;

/// The edits that can be undone, the latest last. They last as long as the program runs.
#[derive(Default)]
pub struct History {
    steps: Vec<UndoStep>,
    last_number: u64,
}

struct UndoStep {
    number: u64,
    what: Message,
    before: Vec<EncodedEntry>,
    after: Vec<EncodedEntry>,
}

/// What a page says after a step.
#[derive(Clone, Debug)]
pub struct Receipt {
    pub what: Message,
    /// The number by which it can be undone.
    pub undo: Option<u64>,
}

impl From<Message> for Receipt {
    fn from(what: Message) -> Self {
        Self { what, undo: None }
    }
}

/// Nothing is written until it is committed, and then all is, in one transaction.
pub struct Edit<'a> {
    school: &'a School,
    history: MutexGuard<'a, History>,
    entries: Vec<EncodedEntry>,
    facts: Vec<EncodedFact>,
}

impl<'a> Edit<'a> {
    pub(super) fn new(school: &'a School, history: MutexGuard<'a, History>) -> Self {
        Self { school, history, entries: Vec::new(), facts: Vec::new() }
    }

    pub fn put<E: Entry>(&mut self, id: u64, entry: &E) {
        self.put_encoded(EncodedEntry::new(id, Some(entry)));
    }

    pub fn delete<E: Entry>(&mut self, id: u64) {
        self.put_encoded(EncodedEntry::new::<E>(id, None));
    }

    /// Each entry at most once in an edit.
    pub fn put_encoded(&mut self, entry: EncodedEntry) {
        self.entries.push(entry);
    }

    /// No undo takes them back.
    pub fn add_facts(&mut self, facts: impl IntoIterator<Item = EncodedFact>) {
        self.facts.extend(facts);
    }

    /// For a step of the teacher's.
    pub fn commit(mut self, what: Message) -> Result<Receipt> {
        let (before, after) = (self.as_stored(&self.entries)?, self.entries.clone());
        self.write()?;
        self.school.announce_edit();
        let history = &mut *self.history;
        history.last_number += 1;
        history.steps.drain(..history.steps.len().saturating_sub(MOST_UNDOS - 1));
        history.steps.push(UndoStep { number: history.last_number, what: what.clone(), before, after });
        Ok(Receipt { what, undo: Some(history.last_number) })
    }

    /// For a step that cannot be undone.
    pub fn commit_for_good(mut self) -> Result {
        self.write()?;
        self.school.announce_edit();
        Ok(())
    }

    /// For the room, which need not be told of its own edits.
    pub fn commit_from_the_room(mut self) -> Result {
        self.write()?;
        self.school.announce();
        Ok(())
    }

    /// The earlier edits may hold a name that is being erased.
    pub fn forget_history(&mut self) {
        self.history.steps.clear();
    }

    /// The one that [`Self::undo`] would take back next.
    pub fn latest(&self) -> Option<Receipt> {
        self.history.steps.last().map(|step| Receipt { what: step.what.clone(), undo: Some(step.number) })
    }

    /// It is refused if one of its entries has changed since, as a result that came in would be lost.
    pub fn undo(mut self, number: u64) -> Result<Message> {
        let place = self.history.steps.iter().position(|step| step.number == number).ok_or(PageText::Gone)?;
        let UndoStep { what, before, after, .. } = self.history.steps.remove(place);
        let now = self.as_stored(&after)?;
        if now.iter().zip(&after).any(|(now, then)| !is_same(now, then)) {
            return Err(PageText::ChangedSince.into());
        }
        for (before, now) in before.into_iter().zip(now) {
            self.put_back(before, &now)?;
        }
        self.commit_for_good()?;
        Ok(Message::new(|lang| lang.fill(PageText::Undone, &[&what.text(lang)])))
    }

    /// A pupil who has begun to work is only removed, so that they can still be restored, or erased.
    fn put_back(&mut self, before: EncodedEntry, now: &EncodedEntry) -> Result {
        let id = ProfileId(now.id);
        match now.decode::<Pupil>().filter(|_| before.value.is_none()) {
            Some(pupil) if !self.school.ask(move |store| store.facts(id))?.is_empty() => {
                self.put(id.0, &Pupil { status: PupilStatus::Removed, ..pupil })
            }
            _ => self.put_encoded(before),
        }
        Ok(())
    }

    fn as_stored(&self, entries: &[EncodedEntry]) -> Result<Vec<EncodedEntry>> {
        let keys = Vec::from_iter(entries.iter().map(|entry| (entry.kind.clone(), entry.id)));
        self.school.ask(move |store| keys.iter().map(|(kind, id)| store.encoded_entry(kind, *id)).collect())
    }

    fn write(&mut self) -> Result {
        let (mut entries, facts) = (std::mem::take(&mut self.entries), std::mem::take(&mut self.facts));
        if entries.iter().any(|entry| SHARED_KINDS.contains(&entry.kind.as_str())) {
            let stored: Club = self.school.entry(ONLY)?.unwrap_or_default();
            // By the clock too, so that a club which is restored on another computer outranks its old sticks.
            let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64;
            let club = entries.iter().find_map(EncodedEntry::decode).unwrap_or(stored.clone());
            let revision = now.max(stored.revision.max(club.revision).saturating_add(1));
            entries.retain(|entry| entry.kind != Club::KIND);
            entries.push(EncodedEntry::new(ONLY, Some(&Club { revision, ..club })));
        }
        if entries.is_empty() && facts.is_empty() {
            return Ok(());
        }
        // If the disk fails, the store keeps the change and tries again, so the room must hear of it.
        self.school.ask(|store| store.enter(entries, facts)).inspect_err(|_| self.school.announce_edit())
    }
}

/// The club's revision is no part of any edit.
fn is_same(one: &EncodedEntry, other: &EncodedEntry) -> bool {
    let name = |entry: &EncodedEntry| entry.decode().map(|club: Club| club.name);
    if one.kind == Club::KIND { name(one) == name(other) } else { one == other }
}
