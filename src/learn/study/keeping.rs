//! Which studies are kept, and what the store must be told of them.
//!
//! A study is stored as the record that it began with and the edits since, so a step never rewrites a
//! library. One that is only looked at is stored too, for a restart to go back to, but is not listed.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Edit, History, Path, Study};
use crate::record::Record;
use crate::rules::Position;

/// The one on screen, and the one before it, which `resume` brings back.
const MOST_UNLISTED: usize = 2;

/// Random, so that a screen can make one without asking the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct StudyId(pub i64);

impl StudyId {
    pub(super) fn fresh() -> Self {
        Self(fastrand::i64(..))
    }
}

/// What has been done in a study.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Work {
    #[default]
    OnlyLooked,
    Unsaved,
    /// All of it is in a file among the records.
    Saved,
}

/// The small part of a study that each step rewrites. The list of studies reads nothing else.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    pub place: Path,
    pub work: Work,
    pub is_listed: bool,
    pub title: Option<String>,
    /// At the end of the line that `place` is on.
    pub miniature: Position,
}

/// What a start needs to know, without reading any study.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recent {
    /// On screen, so that the next start goes back to it.
    pub open: Option<StudyId>,
    /// What `resume` brings back. Only looking at another study does not displace unsaved work here.
    pub last: Option<(StudyId, Work)>,
    /// Oldest first.
    pub unlisted: Vec<StudyId>,
}

#[derive(Clone, Debug)]
pub enum StudyChange {
    /// It is passed over if the store has the study already.
    Begun(StudyId, Box<Record>, Box<Bookmark>),
    Edited(StudyId, Vec<Edit>),
    Bookmarked(StudyId, Box<Bookmark>),
    Deleted(StudyId),
    Recent(Recent),
}

/// The stored studies as the screens know them, and the changes that are on their way to the store.
#[derive(Clone, Debug, Default)]
pub struct Studies {
    pub recent: Recent,
    stored_recent: Recent,
    changes: Vec<StudyChange>,
    /// In this run, for any reason.
    discarded: BTreeSet<StudyId>,
    /// In this run, by the user. A screen that lies beneath may still hold one.
    pub deleted: BTreeSet<StudyId>,
    /// Read from the store again in this run, so that a copy on a screen beneath may be out of date.
    pub reopened: BTreeSet<StudyId>,
}

impl Studies {
    pub fn new(recent: Recent) -> Self {
        Self { stored_recent: recent.clone(), recent, ..Self::default() }
    }

    /// Keeps the study that is on screen, and takes its new edits.
    pub fn follow(&mut self, study: &mut Study) {
        let (id, was_open) = (study.id, self.recent.open == Some(study.id));
        if !was_open && study.is_empty() {
            return self.close();
        }
        if self.discarded.contains(&id) && (study.can_undo() || study.can_redo()) {
            // Its earlier edits went with it, and the new ones mean nothing without them.
            return self.store_anew(study);
        }
        self.discarded.remove(&id);
        if !std::mem::take(&mut study.has_changed) && was_open {
            return;
        }
        let bookmark = Box::new(study.bookmark());
        if !was_open {
            self.changes.push(StudyChange::Begun(id, Box::new(study.origin.clone()), bookmark.clone()));
        }
        if !study.new_edits.is_empty() {
            self.changes.push(StudyChange::Edited(id, std::mem::take(&mut study.new_edits)));
        }
        self.note_shown(id, &bookmark);
        self.changes.push(StudyChange::Bookmarked(id, bookmark));
    }

    fn note_shown(&mut self, id: StudyId, bookmark: &Bookmark) {
        let recent = &mut self.recent;
        recent.open = Some(id);
        if bookmark.work != Work::OnlyLooked || !matches!(recent.last, Some((_, Work::Unsaved))) {
            recent.last = Some((id, bookmark.work));
        }
        recent.unlisted.retain(|&other| other != id);
        recent.unlisted.extend((!bookmark.is_listed).then_some(id));
        let last = recent.last.map(|(last, _)| last);
        if recent.unlisted.len() > MOST_UNLISTED
            && let Some(&oldest) = recent.unlisted.iter().find(|&&other| Some(other) != last)
        {
            self.discard(oldest);
        }
    }

    /// No study is on screen.
    pub fn close(&mut self) {
        self.recent.open = None;
    }

    /// At the user's word.
    pub fn delete(&mut self, id: StudyId) {
        self.deleted.insert(id);
        self.discard(id);
    }

    /// For one that another has taken the place of.
    pub fn discard(&mut self, id: StudyId) {
        self.forget(id);
        self.discarded.insert(id);
        self.changes.push(StudyChange::Deleted(id));
    }

    /// Nothing leads to it any more but the list.
    pub fn forget(&mut self, id: StudyId) {
        self.recent.open.take_if(|open| *open == id);
        self.recent.last.take_if(|(last, _)| *last == id);
        self.recent.unlisted.retain(|&other| other != id);
    }

    /// Stores all of it again, for a store that may have lost some.
    pub fn store_anew(&mut self, study: &mut Study) {
        self.discard(study.id);
        study.id = StudyId::fresh();
        study.origin = study.record();
        study.game = study.record();
        study.new_edits.clear();
        study.history = History::default();
        study.finish_comment();
        self.follow(study);
    }

    /// They belong in one transaction.
    pub fn take_changes(&mut self) -> Vec<StudyChange> {
        if self.recent != self.stored_recent {
            self.stored_recent = self.recent.clone();
            self.changes.push(StudyChange::Recent(self.recent.clone()));
        }
        std::mem::take(&mut self.changes)
    }
}
