//! The study screen's dealings with the store: keeping, opening, and saving as a record.

use super::{Mode, StudyScreen};
use crate::i18n::StudyText;
use crate::learn::study::{Study, StudyId};
use crate::screens::{Model, Task};
use crate::store::{SaveError, StoreHandle};

/// A stored study on its way to the screen.
pub struct Opening {
    id: StudyId,
    pub task: Task<Result<Study, StudyText>>,
}

/// The error is what to say.
fn read(store: &StoreHandle, id: StudyId) -> Result<Study, StudyText> {
    let unreadable = |why: &dyn std::error::Error| {
        log::warn!("cannot open the study: {why}");
        StudyText::Unreadable
    };
    let stored = store.ask(move |store| store.study(id)).map_err(|why| unreadable(&why))?;
    // It is missing only if it stayed behind in a damaged database.
    stored.ok_or(StudyText::SetAside)?.open().map_err(|why| unreadable(&why))
}

impl StudyScreen {
    /// The study on screen stays, unless this one opens.
    pub(super) fn open(&mut self, id: StudyId, model: &Model) {
        let store = model.store.clone();
        self.mode = Mode::Opening(Opening { id, task: Task::new(move |_| read(&store, id)).awaited() });
    }

    pub(super) fn take_opened(&mut self, model: &mut Model) {
        let Mode::Opening(Opening { id, task }) = &mut self.mode else { return };
        let (id, Some(answer)) = (*id, task.take_answer()) else { return };
        self.mode = Mode::Analysing;
        match answer {
            Ok(study) => {
                if self.earlier == Some(id) {
                    // Going back to it makes it the last one, even if it is only looked at.
                    model.studies.recent.last = None;
                }
                self.earlier = self.study.worth_resuming().or(self.earlier).filter(|&other| other != id);
                if model.store.restorations() != self.restorations {
                    self.message = Some(model.lang.say(StudyText::Recovered).into());
                }
                (self.study, self.restorations) = (study, model.store.restorations());
                model.studies.reopened.insert(id);
            }
            Err(why) => {
                self.earlier.take_if(|earlier| *earlier == id);
                model.studies.forget(id);
                self.message = Some(model.lang.say(why).into());
            }
        }
    }

    pub(super) fn keep(&mut self, model: &mut Model) {
        let restorations = model.store.restorations();
        if restorations == self.restorations || matches!(self.mode, Mode::Editing(_)) {
            return model.studies.follow(&mut self.study);
        }
        // The backup has taken the database's place, and may lack some of this study.
        self.restorations = restorations;
        model.studies.store_anew(&mut self.study);
    }

    /// The screens that lay over this one may have deleted its study, or worked on it.
    pub(super) fn catch_up(&mut self, model: &Model) {
        let (id, studies) = (self.study.id(), &model.studies);
        self.earlier.take_if(|earlier| studies.deleted.contains(earlier));
        if studies.deleted.contains(&id) {
            (self.study, self.mode) = (Study::blank(), Mode::Analysing);
        } else if studies.reopened.contains(&id) && studies.recent.open != Some(id) && self.study.is_listed()
        {
            self.open(id, model);
        }
    }

    pub(super) fn save(&mut self, model: &Model) {
        if model.archive.is_none() {
            self.message = Some(model.lang.say(StudyText::NowhereToSave).into());
            return;
        }
        let (id, record, store) = (self.study.id(), self.study.record(), model.store.clone());
        let save = move |record| store.ask(move |store| store.save_as_record(id, &record));
        self.saving = Task::new(move |_| save(record.clone())).awaited();
        self.saved_version = Some(self.study.version());
        self.message = Some(model.lang.say(StudyText::Saving).into());
    }

    pub(super) fn take_saved(&mut self, model: &Model) {
        let Some(outcome) = self.saving.take_answer() else { return };
        let is_current = self.saved_version == Some(self.study.version());
        let message = match outcome {
            // What is on screen by now is not what was saved.
            Ok(()) if !is_current => return,
            Ok(()) => {
                self.study.mark_saved();
                StudyText::Saved
            }
            Err(SaveError::Full) => StudyText::NotSavedFull,
            Err(SaveError::ReadOnly) => StudyText::NotSavedReadOnly,
            Err(SaveError::InUse) => StudyText::NotSavedInUse,
            Err(SaveError::Newer) => StudyText::NotSavedNewer,
            Err(SaveError::TooLarge) => StudyText::NotSavedTooLarge,
            Err(_) => StudyText::NotSaved,
        };
        self.message = Some(model.lang.say(message).into());
    }
}
