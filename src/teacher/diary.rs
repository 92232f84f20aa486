//! When things happened. A board's clock may say 2015, so a fact is dated by the day on which the teacher's
//! computer first knew of it. The store has each pupil's facts in the order in which they came, so a count for
//! each day dates them all. A fact's own clock would not: a board that has not merged for weeks runs behind.

use std::collections::HashMap;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::school::today;
use super::{Result, School};
use crate::club::{EncodedEntry, Entry, ONLY};
use crate::game::ProfileId;
use crate::store::Store;

const BETWEEN_LOOKS: Duration = Duration::from_secs(30);

/// Days, each with how many of a pupil's facts had come by its end. Its id is the pupil's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diary(Vec<(String, u32)>);

impl Entry for Diary {
    const KIND: &str = "diary";
}

impl Diary {
    /// Of the fact that came at this `place`, from 0. `None` if it has come since the last look.
    pub fn day_of(&self, place: usize) -> Option<&str> {
        let earlier_days = self.0.partition_point(|&(_, count)| count as usize <= place);
        self.0.get(earlier_days).map(|(day, _)| day.as_str())
    }

    /// Returns whether that is news.
    fn note(&mut self, day: &str, count: u32) -> bool {
        let is_news = count > self.0.last().map_or(0, |&(_, count)| count);
        if is_news {
            self.0.pop_if(|(last, _)| last == day);
            self.0.push((day.into(), count));
        }
        is_news
    }
}

/// The day on which the program is running. It is still there after a kill, such as closing the terminal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunningOn(String);

impl Entry for RunningOn {
    const KIND: &str = "running_on";
}

pub fn note_running(school: &School, day: Option<&str>) -> Result {
    let (mut edit, running) = (school.edit(), day.map(|day| RunningOn(day.into())));
    if school.entry(ONLY)? == running {
        return Ok(());
    }
    edit.put_encoded(EncodedEntry::new(ONLY, running.as_ref()));
    edit.commit_from_the_room()
}

/// What came between the last look and a kill belongs to that lesson, and not to the next.
pub fn finish_after_a_kill(school: &School) -> Result {
    let Some(RunningOn(day)) = school.entry(ONLY)? else { return Ok(()) };
    bring_up_to_date(school, &day)?;
    note_running(school, None)
}

pub fn bring_up_to_date(school: &School, day: &str) -> Result {
    let mut edit = school.edit();
    let mut diaries: HashMap<u64, Diary> = school.entries()?.into_iter().collect();
    for (ProfileId(id), digest) in school.ask(Store::pupils_digests)? {
        let mut diary = diaries.remove(&id).unwrap_or_default();
        if diary.note(day, digest.count) {
            edit.put(id, &diary);
        }
    }
    edit.commit_from_the_room()
}

/// Until the sender is dropped, and then once more.
pub fn keep(school: &School, stop: &Receiver<()>) {
    let (mut revision_seen, mut is_stopping) = (None, false);
    loop {
        let (revision, day) = (Some(school.store().revision()), today());
        let has_news = std::mem::replace(&mut revision_seen, revision) != revision;
        let looked = if has_news { bring_up_to_date(school, &day) } else { Ok(()) };
        if let Err(why) = looked.and_then(|()| note_running(school, (!is_stopping).then_some(&day))) {
            log::warn!("{why}");
        }
        if is_stopping {
            return;
        }
        is_stopping = stop.recv_timeout(BETWEEN_LOOKS) != Err(RecvTimeoutError::Timeout);
    }
}
