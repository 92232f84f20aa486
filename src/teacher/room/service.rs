//! The room's thread. It sleeps until the network, a page or a clock has something for it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::Room;
use super::errands::Errands;
use crate::net::{Network, Reach};
use crate::teacher::school::lock;
use crate::teacher::{Result, School};

/// The room, as pages and worker threads reach it.
pub struct SharedRoom {
    room: Mutex<Room>,
    bell: SyncSender<()>,
    started: Instant,
    is_closing: AtomicBool,
}

impl SharedRoom {
    /// Moves wait meanwhile, so take what is needed and let go.
    pub fn lock(&self) -> MutexGuard<'_, Room> {
        lock(&self.room)
    }

    /// Has the room look at the register, and say what is due.
    pub fn wake(&self) {
        let _ = self.bell.try_send(());
    }

    /// The time that its clocks go by.
    pub fn now(&self) -> Duration {
        self.started.elapsed()
    }
}

pub struct Service {
    shared: Arc<SharedRoom>,
    thread: Option<JoinHandle<()>>,
}

impl Service {
    /// It returns once boards can come in, or it is known why not.
    pub fn start(school: Arc<School>, reach: Reach) -> Self {
        let (bell, rings) = mpsc::sync_channel(1);
        let (started, is_closing) = (Instant::now(), AtomicBool::new(false));
        let shared = Arc::new(SharedRoom { room: Mutex::default(), bell, started, is_closing });
        let waker = Arc::clone(&shared);
        let network = Network::new(reach, None, Arc::new(move || waker.wake()));
        let waker = Arc::clone(&shared);
        let errands = Errands::start(Arc::clone(&school), move || waker.wake());
        let mut runner = Runner { school, errands, shared: Arc::clone(&shared), network, edits_seen: None };
        runner.turn(false);
        runner.turn(true);
        Self { shared, thread: Some(thread::spawn(move || runner.run(&rings))) }
    }

    pub fn shared(&self) -> Arc<SharedRoom> {
        Arc::clone(&self.shared)
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        self.shared.is_closing.store(true, Ordering::Relaxed);
        self.shared.wake();
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

struct Runner {
    school: Arc<School>,
    shared: Arc<SharedRoom>,
    network: Network,
    errands: Errands,
    edits_seen: Option<u64>,
}

impl Runner {
    fn run(mut self, rings: &Receiver<()>) {
        while !self.shared.is_closing.load(Ordering::Relaxed) {
            let deadline = self.shared.lock().deadline().unwrap_or(Duration::MAX);
            let _ = rings.recv_timeout(deadline.saturating_sub(self.shared.now()));
            self.turn(false);
        }
    }

    fn turn(&mut self, awaits_the_listener: bool) {
        let (school, now) = (&*self.school, self.shared.now());
        let events = self.network.take_events(awaits_the_listener);
        if !events.is_empty() {
            // More may be waiting.
            self.shared.wake();
        }
        let mut room = self.shared.lock();
        let edits = school.news().borrow().edits;
        if self.edits_seen.replace(edits) != Some(edits) {
            log_failure(room.follow_register(school));
        }
        room.handle_time(now);
        events.into_iter().for_each(|event| log_failure(room.handle(event, school, now)));
        log_failure(room.speak(school, now));
        room.devices.errands.drain(..).for_each(|errand| self.errands.send(errand));
        for order in std::mem::take(&mut room.orders) {
            if let Some(send) = self.network.take_order(order) {
                school.store().after_saving(send);
            }
        }
    }
}

/// The teacher's page shows a failing disk by itself.
fn log_failure(outcome: Result) {
    if let Err(why) = outcome {
        log::warn!("{why}");
    }
}
