//! Runs the task that the screen names, on a thread of its own.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;

use crate::device::Waker;
use crate::engine::Engine;
use crate::screens::{Delivery, Job};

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
    pub job: Job,
    stop: Arc<AtomicBool>,
    answers: Receiver<thread::Result<Delivery>>,
}

impl Worker {
    pub fn start(job: Job, engine: KeptEngine, wake: Waker) -> Self {
        let (sender, answers) = mpsc::channel();
        let stop = Arc::new(AtomicBool::new(false));
        let (work, stopped) = (job.clone(), Arc::clone(&stop));
        thread::spawn(move || {
            let send = |answer| {
                if sender.send(answer).is_ok() {
                    wake();
                }
            };
            let run = || work.run(&engine.0, &stopped, &|delivery| send(Ok(delivery)));
            if let Err(panic) = panic::catch_unwind(AssertUnwindSafe(run)) {
                send(Err(panic));
            }
        });
        Self { job, stop, answers }
    }

    /// Puts the next answer into its task, if there is one or `wait` says to wait for it, and returns
    /// whether it did. The task's panic becomes ours, so that the game is saved and the screen
    /// restored rather than left thinking for ever.
    pub fn deliver(&self, wait: bool) -> bool {
        let next = if wait { self.answers.recv().ok() } else { self.answers.try_recv().ok() };
        match next {
            Some(Ok(delivery)) => delivery(),
            Some(Err(panic)) => panic::resume_unwind(panic),
            None => return false,
        }
        true
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::Task;

    fn start<A>(task: &Task<A>) -> Worker {
        Worker::start(task.job().unwrap().clone(), KeptEngine::new(), Arc::new(|| ()))
    }

    #[test]
    fn a_task_is_pending_until_its_final_answer_is_taken() {
        let mut task = Task::new(|run| {
            (run.progress)(1);
            2
        });
        let worker = start(&task);
        let mut seen = Vec::new();
        while worker.deliver(true) {
            seen.push((task.take_answer(), task.is_pending()));
        }
        assert_eq!(seen, [(Some(1), true), (Some(2), false)]);
    }

    #[test]
    fn an_interrupted_run_is_stopped_and_its_answer_dropped() {
        let (ended, has_ended) = mpsc::channel();
        let mut task = Task::new(move |run| {
            (run.progress)("begun");
            while !run.stop.load(Ordering::Relaxed) {
                thread::yield_now();
            }
            (run.progress)("late");
            _ = ended.send(());
            "stopped"
        });
        drop(start(&task));
        has_ended.recv().unwrap();
        assert_eq!(task.take_answer(), None);

        let again = start(&task);
        assert!(again.deliver(true));
        assert_eq!(task.take_answer(), Some("begun"));
    }

    #[test]
    #[should_panic(expected = "a fault in the work")]
    fn a_panic_reaches_the_loop() {
        start(&Task::<()>::new(|_| panic!("a fault in the work"))).deliver(true);
    }
}
