//! Merges with the club on a thread of its own, so that it goes on whatever a screen is waiting for.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::device::Waker;
use crate::net::club::{MergeRequest, Welcome};
use crate::net::{ConnectionId, encode};
use crate::store::{Interruption, Mirror, SaveError, Scope, StoreHandle};

/// For pupils who are seated elsewhere. With no news it costs one request, and writes nothing.
const BETWEEN_FULL_MERGES: Duration = Duration::from_secs(30);

/// Dropping it ends the thread, at its next request.
pub struct Merger {
    pub connection: ConnectionId,
    news: Sender<Welcome>,
    /// What the thread was last woken for.
    told: Option<(Welcome, [u64; 2])>,
    requests: Receiver<String>,
    answers: Sender<String>,
    is_merged: Arc<AtomicBool>,
}

impl Merger {
    pub fn start(connection: ConnectionId, store: StoreHandle, wake: Waker) -> Self {
        let ((news, inbox), (outbox, requests)) = (mpsc::channel(), mpsc::channel());
        let (answers, answered) = mpsc::channel::<String>();
        let is_merged = Arc::new(AtomicBool::new(false));
        let published = Arc::clone(&is_merged);
        thread::spawn(move || {
            let ask = |request: MergeRequest| {
                outbox.send(encode(&request)).ok()?;
                wake();
                serde_json::from_str(&answered.recv().ok()?).ok()
            };
            let mut mirror = Mirror::new(store, ask);
            keep_merging(&inbox, |welcome, scope| {
                let outcome = mirror.catch_up(welcome, scope);
                if published.swap(outcome.is_ok(), Ordering::Relaxed) != outcome.is_ok() {
                    wake();
                }
                match outcome {
                    // The last is how the program ends.
                    Ok(()) | Err(Interruption::Lost | Interruption::Store(SaveError::Stopped)) => {}
                    Err(why) => log::warn!("{why}"),
                }
            });
        });
        Self { connection, news, told: None, requests, answers, is_merged }
    }

    /// `changes` are counts that differ whenever the store may have new facts.
    pub fn tell(&mut self, welcome: &Welcome, changes: [u64; 2]) {
        if self.told.as_ref().is_none_or(|(told, then)| told != welcome || *then != changes) {
            self.told = Some((welcome.clone(), changes));
            let _ = self.news.send(welcome.clone());
        }
    }

    pub fn take_request(&self) -> Option<String> {
        self.requests.try_recv().ok()
    }

    pub fn deliver(&self, connection: ConnectionId, answer: &str) {
        if connection == self.connection {
            let _ = self.answers.send(answer.into());
        }
    }

    /// Whether its latest merge went through.
    pub fn is_merged(&self) -> bool {
        self.is_merged.load(Ordering::Relaxed)
    }
}

fn keep_merging(news: &Receiver<Welcome>, mut merge: impl FnMut(&Welcome, Scope)) {
    let Ok(mut welcome) = news.recv() else { return };
    let mut full_merge_due = Instant::now();
    loop {
        welcome = news.try_iter().last().unwrap_or(welcome);
        if Instant::now() < full_merge_due {
            merge(&welcome, Scope::News);
        } else {
            merge(&welcome, Scope::Everyone);
            full_merge_due = Instant::now() + BETWEEN_FULL_MERGES;
        }
        match news.recv_timeout(full_merge_due.saturating_duration_since(Instant::now())) {
            Ok(latest) => welcome = latest,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
