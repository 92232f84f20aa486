//! Counts nodes, and says when to stop.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Few enough to stop promptly, and enough that reading the clock costs little.
const NODES_BETWEEN_CHECKS: u64 = 256;

/// Time is passed in, so that a test can make it run as it likes.
pub type Clock = fn() -> Instant;

#[derive(Clone)]
pub struct Budget<'a> {
    nodes: u64,
    next_check: u64,
    is_spent: bool,
    most_nodes: u64,
    deadline: Option<Instant>,
    clock: Clock,
    stop: &'a AtomicBool,
}

impl<'a> Budget<'a> {
    pub fn new(most_nodes: Option<u64>, deadline: Option<Instant>, stop: &'a AtomicBool) -> Self {
        Self {
            nodes: 0,
            next_check: 0,
            is_spent: false,
            most_nodes: most_nodes.unwrap_or(u64::MAX),
            deadline,
            clock: Instant::now,
            stop,
        }
    }

    /// One whose `time` runs from this moment on `clock`.
    pub fn timed(
        most_nodes: Option<u64>,
        time: Option<Duration>,
        clock: Clock,
        stop: &'a AtomicBool,
    ) -> Self {
        let deadline = time.and_then(|time| clock().checked_add(time));
        Self { clock, ..Self::new(most_nodes, deadline, stop) }
    }

    pub fn now(&self) -> Instant {
        (self.clock)()
    }

    /// Whether the search may go on.
    pub fn spend(&mut self, nodes: u32) -> bool {
        if !self.is_spent {
            self.nodes += u64::from(nodes);
            if self.nodes >= self.next_check {
                self.check();
            }
        }
        !self.is_spent
    }

    #[cold]
    fn check(&mut self) {
        self.next_check = (self.nodes + NODES_BETWEEN_CHECKS).min(self.most_nodes);
        self.is_spent = self.nodes >= self.most_nodes
            || self.stop.load(Relaxed)
            || self.deadline.is_some_and(|deadline| self.now() >= deadline);
    }

    pub fn is_spent(&self) -> bool {
        self.is_spent
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}
