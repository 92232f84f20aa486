//! Saves on a thread of its own, so that slow flash never delays the picture.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

use super::{Loaded, Store, Unsaved};
use crate::club::Roster;
use crate::device::Waker;
use crate::game::{Event, Purpose, Sessions};
use crate::learn::study::Desk;
use crate::store::settings::Settings;

/// A running clock alone is saved this often; every second would wear the flash for nothing.
const CLOCK_SAVES_EVERY: Duration = Duration::from_secs(5);

/// What is not on the disk yet. A failed write stays here, and is tried again with the next change.
#[derive(Default)]
struct Work {
    settings: Option<Settings>,
    /// The latest state, and the real session's events that led to it.
    sessions: Option<Sessions>,
    events: Vec<Event>,
    roster: Option<Roster>,
    desk: Option<Desk>,
    wanted: bool,
    busy: bool,
    closing: bool,
    unsaved: Option<Unsaved>,
}

#[derive(Default)]
struct Shared {
    work: Mutex<Work>,
    changed: Condvar,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Work> {
        self.work.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn request(&self, change: impl FnOnce(&mut Work)) {
        let mut work = self.lock();
        change(&mut work);
        work.wanted = true;
        self.changed.notify_all();
    }
}

pub struct Saver {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
    settings: Settings,
    sessions: Sessions,
    sessions_noted_at: Duration,
    roster: Roster,
    desk: Desk,
}

impl Saver {
    /// First finishes what loading found undone. `wake` is called when [`Self::unsaved`] changes.
    pub fn start(store: Store, loaded: &Loaded, wake: Waker) -> Self {
        let shared = Arc::new(Shared::default());
        shared.request(|work| {
            work.sessions = store.sessions_need_saving().then(|| loaded.sessions.clone());
            work.roster = store.lacks_results(&loaded.roster).then(|| loaded.roster.clone());
            work.unsaved = store.barred();
        });
        if let Some(unsaved) = store.barred() {
            warn(&store, &unsaved);
        }
        let theirs = Arc::clone(&shared);
        let thread = Some(std::thread::spawn(move || keep_saving(store, &theirs, &*wake)));
        Self {
            shared,
            thread,
            settings: loaded.settings.clone(),
            sessions: loaded.sessions.clone(),
            sessions_noted_at: Duration::ZERO,
            roster: loaded.roster.clone(),
            desk: loaded.desk.clone(),
        }
    }

    /// Starts saving whatever has changed, and returns at once. Only a clock changes with no event.
    pub fn note(
        &mut self,
        settings: &Settings,
        sessions: &Sessions,
        roster: &Roster,
        events: &[(Purpose, Event)],
        now: Duration,
    ) {
        if *settings != self.settings {
            self.settings = settings.clone();
            self.shared.request(|work| work.settings = Some(settings.clone()));
        }
        let is_clock_due = now.saturating_sub(self.sessions_noted_at) >= CLOCK_SAVES_EVERY;
        let sessions_changed = !events.is_empty() || (is_clock_due && *sessions != self.sessions);
        let roster_changed = *roster != self.roster;
        if !sessions_changed && !roster_changed {
            return;
        }
        if sessions_changed {
            self.sessions = sessions.clone();
            self.sessions_noted_at = now;
        }
        if roster_changed {
            self.roster = roster.clone();
        }
        let real = events.iter().filter(|(purpose, _)| *purpose == Purpose::Real);
        // In one request, so that the thread never sees an ending without its result.
        self.shared.request(|work| {
            if sessions_changed {
                work.sessions = Some(sessions.clone());
                work.events.extend(real.map(|(_, event)| event.clone()));
            }
            if roster_changed {
                work.roster = Some(roster.clone());
            }
        });
    }

    /// As [`Self::note`], for the analysis board. It takes the desk's filings.
    pub fn note_desk(&mut self, desk: &mut Desk) {
        let filings = std::mem::take(&mut desk.filings);
        if *desk != self.desk || !filings.is_empty() {
            self.desk = desk.clone();
            self.shared.request(|work| {
                let newer = Desk { filings, ..desk.clone() };
                work.desk = Desk::merged(work.desk.take(), Some(newer));
            });
        }
    }

    pub fn unsaved(&self) -> Option<Unsaved> {
        self.shared.lock().unsaved.clone()
    }

    /// Waits, for at most `patience`, until everything noted has been tried.
    pub fn flush(&self, patience: Duration) {
        drop(
            self.shared
                .changed
                .wait_timeout_while(self.shared.lock(), patience, |work| work.wanted || work.busy),
        );
    }
}

/// Finishes saving, during a panic too.
impl Drop for Saver {
    fn drop(&mut self) {
        self.shared.request(|work| work.closing = true);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn keep_saving(mut store: Store, shared: &Shared, wake: &dyn Fn()) {
    loop {
        let mut work = shared
            .changed
            .wait_while(shared.lock(), |work| !work.wanted)
            .unwrap_or_else(PoisonError::into_inner);
        work.wanted = false;
        work.busy = true;
        let (settings, sessions, closing) = (work.settings.take(), work.sessions.take(), work.closing);
        let events = std::mem::take(&mut work.events);
        let roster = work.roster.take();
        let mut desk = work.desk.take();
        drop(work);

        roster.iter().for_each(|roster| store.note_results(roster));
        let games_error = match &sessions {
            Some(sessions) => store.save_sessions(sessions, &events).err(),
            None => store.claim().err(),
        };
        let players_error = roster.as_ref().and_then(|roster| store.save_roster(roster).err());
        let study_error = desk.as_mut().and_then(|desk| store.save_desk(desk).err());
        let settings_error = settings.as_ref().and_then(|settings| store.save_settings(settings).err());

        let mut work = shared.lock();
        work.sessions = work.sessions.take().or(sessions.filter(|_| games_error.is_some()));
        work.roster = work.roster.take().or(roster.filter(|_| players_error.is_some()));
        work.settings = work.settings.take().or(settings.filter(|_| settings_error.is_some()));
        work.desk = Desk::merged(desk.filter(|_| study_error.is_some()), work.desk.take());
        let unsaved = games_error
            .map(Unsaved::Games)
            .or(players_error.map(Unsaved::Players))
            .or(study_error.map(Unsaved::Study))
            .or_else(|| store.barred())
            .or(settings_error.map(Unsaved::Settings));
        let is_news = std::mem::replace(&mut work.unsaved, unsaved.clone()) != unsaved;
        work.busy = false;
        drop(work);
        if is_news {
            unsaved.inspect(|unsaved| warn(&store, unsaved));
            wake();
        }
        shared.changed.notify_all();
        if closing {
            return;
        }
    }
}

fn warn(store: &Store, unsaved: &Unsaved) {
    log::warn!("in {}, {unsaved}", store.folder().display());
}
