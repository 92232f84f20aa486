//! Slow work that is done off the drawing thread.
//!
//! A screen keeps a [`Task`] for each thing that it may wait for, and names one of them in
//! `Screen::task`. The loop runs that one, and calls `Screen::on_answer` whenever it has answered.
//! The answer lies in the task that asked for it, with its own type, so it cannot go astray.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Model;
use crate::engine::Engine;

/// Work whose answer is an `A`. The default one is idle.
pub struct Task<A> {
    job: Option<Job>,
    inbox: Arc<Mutex<Option<PostedAnswer<A>>>>,
}

struct PostedAnswer<A> {
    value: A,
    is_final: bool,
}

/// What the work has at hand while it runs.
pub struct TaskContext<'a, A> {
    /// Once this is set the answer is not wanted, and the work should return soon.
    pub stop: &'a AtomicBool,
    /// Sends an answer ahead of the final one.
    pub progress: &'a dyn Fn(A),
    engine: &'a Mutex<Engine>,
}

impl<A> TaskContext<'_, A> {
    /// It remembers earlier tasks, so work that must repeat exactly takes a new engine instead.
    pub fn kept_engine(&self) -> MutexGuard<'_, Engine> {
        lock(self.engine)
    }
}

impl<A: Send + 'static> Task<A> {
    /// Nothing starts yet. Work that is interrupted by another task starts again, hence `Fn`.
    pub fn new(work: impl Fn(&TaskContext<'_, A>) -> A + Send + Sync + 'static) -> Self {
        let mut task = Self::default();
        let inbox = Arc::clone(&task.inbox);
        let work = move |engine: &Mutex<Engine>, stop: &AtomicBool, send: &dyn Fn(Delivery)| {
            let answer = |value, is_final| {
                let inbox = Arc::clone(&inbox);
                send(Box::new(move || *lock(&inbox) = Some(PostedAnswer { value, is_final })));
            };
            let progress = &|so_far| answer(so_far, false);
            answer(work(&TaskContext { stop, progress, engine }), true);
        };
        task.job = Some(Job { work: Arc::new(work), is_awaited: false });
        task
    }

    /// A script waits for it unasked, as it is part of showing a screen.
    pub fn awaited(mut self) -> Self {
        self.job = self.job.map(|job| Job { is_awaited: true, ..job });
        self
    }
}

impl<A> Task<A> {
    /// For `Screen::task` to name. `None` while it is idle.
    pub fn job(&self) -> Option<&Job> {
        self.job.as_ref()
    }

    pub fn is_pending(&self) -> bool {
        self.job.is_some()
    }

    pub fn cancel(&mut self) {
        *self = Self::default();
    }

    /// The answer that has just come, if it is this task's. After the final one, the task is idle.
    pub fn take_answer(&mut self) -> Option<A> {
        let answer = lock(&self.inbox).take()?;
        if answer.is_final {
            self.job = None;
        }
        Some(answer.value)
    }
}

impl<A> Default for Task<A> {
    fn default() -> Self {
        Self { job: None, inbox: Arc::default() }
    }
}

/// A task as the loop sees it, whatever the type of its answer. It equals only its own clones.
#[derive(Clone)]
pub struct Job {
    work: Arc<Work>,
    pub is_awaited: bool,
}

type Work = dyn Fn(&Mutex<Engine>, &AtomicBool, &dyn Fn(Delivery)) + Send + Sync;

/// Calling it puts one answer into its task. The loop does so only while the task is named.
pub type Delivery = Box<dyn FnOnce() + Send>;

impl Job {
    pub fn run(&self, engine: &Mutex<Engine>, stop: &AtomicBool, send: &dyn Fn(Delivery)) {
        (self.work)(engine, stop, send);
    }
}

impl PartialEq for Job {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.work, &other.work)
    }
}

/// The model's own work, which runs while the screen names none.
#[derive(Default)]
pub struct BackgroundTask {
    name: String,
    task: Task<ModelChange>,
}

type ModelChange = Box<dyn FnOnce(&mut Model) + Send>;

impl BackgroundTask {
    /// The model names its work anew after each change, and the same `name` lets it run on.
    /// `enter` takes the answer in. It must leave the work unnamed, or that starts again.
    pub fn new<A: Send + 'static>(
        name: String,
        work: impl Fn(&AtomicBool) -> A + Send + Sync + 'static,
        enter: fn(&mut Model, A),
    ) -> Self {
        let task = Task::new(move |run| -> ModelChange {
            let answer = work(run.stop);
            Box::new(move |model| enter(model, answer))
        });
        Self { name, task }
    }

    /// Becomes the work that the model names now.
    pub fn follow(&mut self, model: &Model) {
        let wanted = model.background_task().unwrap_or_default();
        if wanted.name != self.name || !self.task.is_pending() {
            *self = wanted;
        }
    }

    pub fn job(&self) -> Option<&Job> {
        self.task.job()
    }

    /// Returns whether there was an answer.
    pub fn enter_answer(&mut self, model: &mut Model) -> bool {
        self.task.take_answer().map(|change| change(model)).is_some()
    }
}

/// A task that panics ends the program, so a poisoned lock needs no care of its own.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
