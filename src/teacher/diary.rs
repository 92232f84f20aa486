//! When things happened. A board's clock may say 2015, so a fact is dated by the day on which the teacher's
//! computer first knew of it, or of a later one.

use std::collections::HashMap;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::school::today;
use super::{Result, School};
use crate::club::Entry;
use crate::i18n::Lang;
use crate::store::Store;

const BETWEEN_LOOKS: Duration = Duration::from_secs(30);

/// Days, each with the clock that a pupil's facts had reached by its end. Its id is the pupil's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diary(Vec<(String, u32)>);

impl Entry for Diary {
    const KIND: &str = "diary";
}

impl Diary {
    /// `None` for a fact that has come since the last look.
    pub fn day_of(&self, clock: u32) -> Option<&str> {
        self.0.get(self.0.partition_point(|&(_, reached)| reached < clock)).map(|(day, _)| day.as_str())
    }

    /// Returns whether that is news.
    fn note(&mut self, day: &str, clock: u32) -> bool {
        let is_news = clock > self.0.last().map_or(0, |&(_, reached)| reached);
        if is_news {
            self.0.pop_if(|(last, _)| last == day);
            self.0.push((day.into(), clock));
        }
        is_news
    }
}

pub fn bring_up_to_date(school: &School, day: &str) -> Result {
    let mut edit = school.edit();
    let mut diaries: HashMap<u64, Diary> = school.entries()?.into_iter().collect();
    for player in school.ask(Store::named_profiles)? {
        let mut diary = diaries.remove(&player.id().0).unwrap_or_default();
        if diary.note(day, player.clock()) {
            edit.put(player.id().0, &diary);
        }
    }
    edit.commit_from_the_room()
}

/// Until the sender is dropped, and then once more.
pub fn keep(school: &School, stop: &Receiver<()>) {
    let (mut revision_seen, mut is_stopping) = (None, false);
    loop {
        let revision = Some(school.store().revision());
        if std::mem::replace(&mut revision_seen, revision) != revision
            && let Err(why) = bring_up_to_date(school, &today())
        {
            log::warn!("{}", why.text(Lang::En));
        }
        if is_stopping {
            return;
        }
        is_stopping = stop.recv_timeout(BETWEEN_LOOKS) != Err(RecvTimeoutError::Timeout);
    }
}
