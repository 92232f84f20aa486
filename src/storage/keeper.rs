//! Saves on a thread of its own, so that slow flash never delays the picture.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

use super::{Loaded, Store, Trouble};
use crate::game::{Settings, Tables};
use crate::platform::Waker;

/// A running clock alone is saved this often; every second would wear the flash for nothing.
const CLOCK_SAVES_EVERY: Duration = Duration::from_secs(5);

/// What is not on the disk yet. A failed write stays here, and is tried again with the next change.
#[derive(Default)]
struct Work {
    settings: Option<Settings>,
    tables: Vec<Tables>,
    wanted: bool,
    busy: bool,
    closing: bool,
    trouble: Option<Trouble>,
}

impl Work {
    /// A newer state replaces a waiting one, unless that one is the end of an earlier game.
    fn queue(&mut self, tables: Tables) {
        let serial = |tables: &Tables| tables.real.as_ref().map(|table| table.serial);
        if self.tables.last().is_some_and(|last| serial(last) == serial(&tables)) {
            self.tables.pop();
        }
        self.tables.push(tables);
    }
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

pub struct Keeper {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
    settings: Settings,
    tables: Tables,
    tables_noted_at: Duration,
}

impl Keeper {
    /// `wake` is called when [`Self::trouble`] changes.
    pub fn start(store: Store, loaded: &Loaded, wake: Waker) -> Self {
        let shared = Arc::new(Shared::default());
        shared.request(|work| {
            work.tables.extend(store.is_halfway(&loaded.tables).then(|| loaded.tables.clone()))
        });
        let theirs = Arc::clone(&shared);
        let thread = Some(std::thread::spawn(move || keep(store, &theirs, &*wake)));
        Self {
            shared,
            thread,
            settings: loaded.settings.clone(),
            tables: loaded.tables.clone(),
            tables_noted_at: Duration::ZERO,
        }
    }

    /// Starts saving whatever has changed, and returns at once.
    pub fn note(&mut self, settings: &Settings, tables: &Tables, now: Duration) {
        if *settings != self.settings {
            self.settings = settings.clone();
            self.shared.request(|work| work.settings = Some(settings.clone()));
        }
        if now.saturating_sub(self.tables_noted_at) < CLOCK_SAVES_EVERY
            && differ_by_clock_at_most(tables, &self.tables)
        {
            return;
        }
        if *tables != self.tables {
            (self.tables, self.tables_noted_at) = (tables.clone(), now);
            self.shared.request(|work| work.queue(tables.clone()));
        }
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.shared.lock().trouble.clone()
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
impl Drop for Keeper {
    fn drop(&mut self) {
        self.shared.request(|work| work.closing = true);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn differ_by_clock_at_most(new: &Tables, old: &Tables) -> bool {
    let mut rewound = new.clone();
    if let (Some(new), Some(old)) = (&mut rewound.real, &old.real) {
        new.clock = old.clock;
    }
    rewound == *old
}

fn keep(mut store: Store, shared: &Shared, wake: &dyn Fn()) {
    loop {
        let mut work = shared
            .changed
            .wait_while(shared.lock(), |work| !work.wanted)
            .unwrap_or_else(PoisonError::into_inner);
        (work.wanted, work.busy) = (false, true);
        let (mut settings, tables, closing) =
            (work.settings.take(), std::mem::take(&mut work.tables), work.closing);
        drop(work);

        let mut trouble = store.claim().err().or_else(|| store.barred());
        let mut succeeds = |result: Result<(), Trouble>| result.map_err(|why| trouble = Some(why)).is_ok();
        let failed =
            tables.into_iter().fold(None, |_, state| (!succeeds(store.save_tables(&state))).then_some(state));
        settings.take_if(|settings| succeeds(store.save_settings(settings)));

        let mut work = shared.lock();
        work.settings = work.settings.take().or(settings);
        if work.tables.is_empty() {
            work.tables.extend(failed);
        }
        let news = std::mem::replace(&mut work.trouble, trouble.clone()) != trouble;
        work.busy = false;
        drop(work);
        if news {
            trouble.inspect(|why| log::warn!("not saving to {}: {why}", store.folder().display()));
            wake();
        }
        shared.changed.notify_all();
        if closing {
            return;
        }
    }
}
