//! The club's store, as the teacher's pages and the room share it. Nothing is held twice: each question
//! goes to the saving thread.

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};
use tokio::sync::watch;

use super::edit::{Edit, History};
use super::{Message, Result};
use crate::club::{Club, Entry, ONLY, Pupil, name_order};
use crate::game::{ProfileId, random_id};
use crate::i18n::Lang;
use crate::i18n::pages::PageText;
use crate::net::{Identity, fresh_identity};
use crate::sorting::Sorting;
use crate::store::settings::Settings;
use crate::store::{Remark, Saver, Store, StoreHandle, Unsaved};

/// Boards know the club by its key, and pupils' cards follow from it. Only the teacher's folder has one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClubKey(pub Identity);

impl Entry for ClubKey {
    const KIND: &str = crate::club::CLUB_KEY_KIND;
}

/// Counts that rise, so that whoever waits can tell what there is to look at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct News {
    /// With anything that a page may show.
    pub any: u64,
    /// With an edit of the register, other than one that the room made itself.
    pub edits: u64,
}

pub struct School {
    saver: Saver,
    /// Whoever edits holds it.
    history: Mutex<History>,
    news: watch::Sender<News>,
    settings: Mutex<Settings>,
    default_lang: Lang,
    /// What opening the folder had to work around.
    pub remarks: Vec<Remark>,
}

impl School {
    /// `lang` is given the language that was saved, if any.
    pub fn open(folder: &Path, lang: impl Fn(Option<Lang>) -> Lang) -> Result<Self> {
        let (store, loaded) = Store::open(Some(folder));
        if let Some(Unsaved::Games(why)) = store.unsaved().filter(|_| !store.is_up_to_date()) {
            return Err(why.into());
        }
        let school = Self {
            saver: Saver::start(store, &loaded, Arc::new(|| {})),
            history: Mutex::default(),
            news: watch::Sender::default(),
            default_lang: lang(loaded.settings.lang),
            settings: Mutex::new(Settings { lang: None, ..loaded.settings }),
            remarks: loaded.remarks,
        };
        school.found()?;
        super::diary::finish_after_a_kill(&school)?;
        Ok(school)
    }

    /// Makes the club, if the folder has none. Named players who are there already become its pupils.
    fn found(&self) -> Result {
        let mut edit = self.edit();
        match (self.entry::<Club>(ONLY)?, self.entry::<ClubKey>(ONLY)?) {
            (Some(_), Some(_)) => {}
            (Some(other), None) => return Err(Message::fill(PageText::FolderOfABoard, &[&other.name])),
            (None, _) => {
                edit.put(ONLY, &Club { id: random_id(), ..Club::default() });
                edit.put(ONLY, &ClubKey(fresh_identity()));
            }
        }
        for player in self.ask(Store::named_profiles)?.iter().filter(|player| player.pupil().is_none()) {
            edit.put(
                player.id().0,
                &Pupil { name: player.name().unwrap_or_default().into(), ..Pupil::default() },
            );
        }
        edit.commit_for_good()
    }

    pub fn store(&self) -> &StoreHandle {
        &self.saver.store
    }

    pub fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&mut Store) -> std::result::Result<T, crate::store::SaveError> + Send + 'static,
    ) -> Result<T> {
        Ok(self.store().ask(question)?)
    }

    pub fn entry<E: Entry>(&self, id: u64) -> Result<Option<E>> {
        self.ask(move |store| store.entry(id))
    }

    /// One that a page's address names, and which may have gone since.
    pub fn existing<E: Entry>(&self, id: u64) -> Result<E> {
        self.entry(id)?.ok_or(PageText::Gone.into())
    }

    /// With their ids, the oldest first.
    pub fn entries<E: Entry>(&self) -> Result<Vec<(u64, E)>> {
        self.ask(Store::entries)
    }

    pub fn club(&self) -> Result<Club> {
        self.existing(ONLY)
    }

    pub fn identity(&self) -> Result<Identity> {
        Ok(self.existing::<ClubKey>(ONLY)?.0)
    }

    /// Those who are present, by group and then by name.
    pub fn pupils(&self) -> Result<Vec<(ProfileId, Pupil)>> {
        let mut pupils = self.all_pupils()?;
        pupils.retain(|(_, pupil)| pupil.is_present());
        Ok(pupils)
    }

    /// The removed, the merged and the erased too.
    pub fn all_pupils(&self) -> Result<Vec<(ProfileId, Pupil)>> {
        let mut pupils =
            Vec::from_iter(self.entries::<Pupil>()?.into_iter().map(|(id, it)| (ProfileId(id), it)));
        pupils.order_by_key(|(_, it)| {
            (name_order(&it.group), it.group.clone(), name_order(&it.name), it.number.clone())
        });
        Ok(pupils)
    }

    /// Nobody else edits until it is committed or dropped. Do not wait for the room meanwhile: it edits too.
    pub fn edit(&self) -> Edit<'_> {
        Edit::new(self, lock(&self.history))
    }

    /// Live pages are read again.
    pub fn announce(&self) {
        self.news.send_modify(|news| news.any += 1);
    }

    pub(super) fn announce_edit(&self) {
        self.news.send_modify(|news| (news.any, news.edits) = (news.any + 1, news.edits + 1));
    }

    pub fn news(&self) -> watch::Receiver<News> {
        self.news.subscribe()
    }

    pub fn lang(&self) -> Lang {
        lock(&self.settings).lang.unwrap_or(self.default_lang)
    }

    pub fn set_lang(&self, lang: Lang) -> Result {
        let mut settings = lock(&self.settings);
        settings.lang = Some(lang);
        let settings = settings.clone();
        self.ask(move |store| {
            store.save_settings(settings);
            Ok(())
        })
    }
}

/// A request that panics has changed nothing in the store, so the others go on.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// By this computer's clock, such as `2026-09-01`.
pub fn today() -> String {
    chrono::Local::now().date_naive().to_string()
}
