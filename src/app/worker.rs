//! Runs the task that the screen names, on a thread of its own.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;

use crate::device::Waker;
use crate::engine::Engine;
use crate::screens::{Answer, Task};

/// The engine that one task hands on to the next, with its table and its sleeping threads.
#[derive(Clone)]
pub struct KeptEngine(Arc<Mutex<Engine>>);

impl KeptEngine {
    pub fn new() -> Self {
        Self(Arc::new(Mutex::new(Engine::new())))
    }
}

/// Dropping it stops the task without waiting, and its answers go with the channel.
pub struct Worker {
    pub task: Task,
    stop: Arc<AtomicBool>,
    answers: Receiver<thread::Result<Answer>>,
}

impl Worker {
    pub fn start(task: Task, engine: KeptEngine, wake: Waker) -> Self {
        let (sender, answers) = mpsc::channel();
        let stop = Arc::new(AtomicBool::new(false));
        let (work, stopped) = (task.clone(), Arc::clone(&stop));
        thread::spawn(move || {
            let send = |answer| {
                if sender.send(answer).is_ok() {
                    wake();
                }
            };
            let run = || work.run(&engine.0, &stopped, &|so_far| send(Ok(so_far)));
            send(panic::catch_unwind(AssertUnwindSafe(run)));
        });
        Self { task, stop, answers }
    }

    /// The next answer, if there is one or `wait` says to wait for it. The task's panic becomes
    /// ours, so that the game is saved and the screen restored rather than left thinking for ever.
    pub fn answer(&self, wait: bool) -> Option<Answer> {
        let answer = if wait { self.answers.recv().ok() } else { self.answers.try_recv().ok() };
        Some(answer?.unwrap_or_else(|panic| panic::resume_unwind(panic)))
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
