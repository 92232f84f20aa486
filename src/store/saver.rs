//! The saving thread, which alone touches the store, so that slow flash never delays the picture.

use std::any::Any;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

use super::settings::Settings;
use super::{AnalysisKey, Change, Loaded, SaveError, Store, Unsaved};
use crate::club::RosterChange;
use crate::device::Waker;
use crate::game::{Event, Purpose, Sessions};
use crate::learn::coach::PositionAnalysis;
use crate::net::SavedLink;

/// A running clock alone is saved this often; every second would wear the flash for nothing.
const CLOCK_SAVES_EVERY: Duration = Duration::from_secs(5);

/// They are served in order, so a question sees every change that was sent before it.
enum Request {
    Save(Vec<Change>),
    /// The answer is sent once the status is up to date.
    Ask(Box<dyn FnOnce(&mut Store) -> Answer + Send>, Sender<Answer>),
    Close,
}

/// Of any type, so that a channel's code is not compiled again for each question.
type Answer = Box<dyn Any + Send>;

#[derive(Clone, Debug, Default, PartialEq)]
struct Status {
    unsaved: Option<Unsaved>,
    revision: u64,
    restorations: u64,
}

/// The way to the store from any thread. The default one leads nowhere.
#[derive(Clone, Debug, Default)]
pub struct StoreHandle {
    requests: Option<Sender<Request>>,
    status: Arc<Mutex<Status>>,
}

impl StoreHandle {
    /// Returns at once. The changes are saved together, or not at all.
    pub fn save(&self, changes: Vec<Change>) {
        self.send(Request::Save(changes));
    }

    /// Returns at once. See [`Store::remember`].
    pub fn remember(&self, key: AnalysisKey, analysis: PositionAnalysis, is_due: bool) {
        self.post(move |store| store.remember(key, analysis, is_due));
    }

    /// Waits for the answer, so it is for tasks and commands, and never for the drawing thread.
    pub fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&mut Store) -> Result<T, SaveError> + Send + 'static,
    ) -> Result<T, SaveError> {
        let answer = self.post(question).recv().map_err(|_| SaveError::Stopped)?;
        *answer.downcast().expect("it is this question's answer")
    }

    fn post<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Store) -> T + Send + 'static,
    ) -> Receiver<Answer> {
        let (sender, answer) = mpsc::channel();
        self.send(Request::Ask(Box::new(move |store| Box::new(work(store))), sender));
        answer
    }

    fn send(&self, request: Request) {
        if let Some(requests) = &self.requests {
            let _ = requests.send(request);
        }
    }

    /// Makes the call, on the saving thread, once all that was sent has been tried.
    pub fn after_saving(&self, call: impl FnOnce() + Send + 'static) {
        if self.requests.is_some() { drop(self.post(|_| call())) } else { call() }
    }

    /// For a script. It waits, for at most `patience`, until all that was sent has been tried, and the
    /// backup too, which would otherwise wait for this very question.
    pub fn flush(&self, patience: Duration) {
        let _ = self.post(Store::back_up_if_due).recv_timeout(patience);
    }

    pub fn unsaved(&self) -> Option<Unsaved> {
        self.status.lock().unwrap_or_else(PoisonError::into_inner).unsaved.clone()
    }

    /// See [`Store::revision`].
    pub fn revision(&self) -> u64 {
        self.status.lock().unwrap_or_else(PoisonError::into_inner).revision
    }

    /// See [`Store::restorations`].
    pub fn restorations(&self) -> u64 {
        self.status.lock().unwrap_or_else(PoisonError::into_inner).restorations
    }
}

/// Owns the thread, and knows what was last handed to it.
pub struct Saver {
    pub store: StoreHandle,
    thread: Option<JoinHandle<()>>,
    settings: Settings,
    sessions: Sessions,
    sessions_noted_at: Duration,
    link: Option<SavedLink>,
}

impl Saver {
    /// `wake` is called when [`StoreHandle::unsaved`] or [`StoreHandle::revision`] changes.
    pub fn start(store: Store, loaded: &Loaded, wake: Waker) -> Self {
        let (requests, inbox) = mpsc::channel();
        let handle = StoreHandle { requests: Some(requests), status: Arc::default() };
        let status = Arc::clone(&handle.status);
        publish(&store, &status);
        let report = move |store: &Store| {
            if publish(store, &status) {
                wake();
            }
        };
        Self {
            store: handle,
            thread: Some(std::thread::spawn(move || serve(store, &inbox, &report))),
            settings: loaded.settings.clone(),
            sessions: loaded.sessions.clone(),
            sessions_noted_at: Duration::ZERO,
            link: loaded.link.clone(),
        }
    }

    pub fn note_settings(&mut self, settings: &Settings) {
        if *settings != self.settings {
            self.settings = settings.clone();
            let settings = settings.clone();
            self.store.post(move |store| store.save_settings(settings));
        }
    }

    /// In one transaction, so that no cut can part an ending from its results and its record.
    pub fn note_games(
        &mut self,
        sessions: &Sessions,
        link: Option<SavedLink>,
        events: &[(Purpose, Event)],
        players: Vec<RosterChange>,
        now: Duration,
    ) {
        let real = events.iter().filter(|(purpose, _)| *purpose == Purpose::Real);
        let mut changes = Vec::from_iter(players.into_iter().map(Change::from));
        changes.extend(real.filter_map(|(_, event)| Change::of_event(event)));
        // Only a clock changes with no event.
        let is_clock_due = now.saturating_sub(self.sessions_noted_at) >= CLOCK_SAVES_EVERY;
        if !events.is_empty() || (is_clock_due && *sessions != self.sessions) {
            (self.sessions, self.sessions_noted_at) = (sessions.clone(), now);
            changes.push(Change::Games(Box::new(sessions.clone())));
        }
        if link != self.link {
            self.link.clone_from(&link);
            changes.push(Change::Link(link));
        }
        if !changes.is_empty() {
            self.store.save(changes);
        }
    }
}

/// Finishes saving, during a panic too.
impl Drop for Saver {
    fn drop(&mut self) {
        self.store.send(Request::Close);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn serve(mut store: Store, inbox: &Receiver<Request>, report: &dyn Fn(&Store)) {
    let (mut next, mut has_saved) = (None, true);
    loop {
        // Not between the questions of a long merge, which would copy the store again and again.
        if next.is_none() && std::mem::take(&mut has_saved) {
            store.back_up_if_due();
            has_saved = store.is_merging;
            report(&store);
        }
        match next.take().or_else(|| inbox.recv().ok()) {
            Some(Request::Save(mut changes)) => {
                // Moves that came while the disk was busy are one write.
                next = inbox.try_iter().find_map(|request| match request {
                    Request::Save(later) => {
                        changes.retain(|earlier| later.iter().all(|change| !change.replaces(earlier)));
                        changes.extend(later);
                        None
                    }
                    other => Some(other),
                });
                store.save(changes);
                has_saved = true;
                report(&store);
            }
            Some(Request::Ask(question, asker)) => {
                let answer = question(&mut store);
                report(&store);
                let _ = asker.send(answer);
            }
            Some(Request::Close) | None => return store.close(),
        }
        next = next.or_else(|| inbox.try_recv().ok());
    }
}

/// Returns whether there is news.
fn publish(store: &Store, status: &Mutex<Status>) -> bool {
    let now =
        Status { unsaved: store.unsaved(), revision: store.revision(), restorations: store.restorations() };
    let before = std::mem::replace(&mut *status.lock().unwrap_or_else(PoisonError::into_inner), now.clone());
    if let Some((unsaved, folder)) = now.unsaved.as_ref().zip(store.folder())
        && now.unsaved != before.unsaved
    {
        log::warn!("in {}, {unsaved}", folder.display());
    }
    now != before
}
