//! The threads that judge pupils' moves, so that the room never waits for the solver.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use crate::game::ProfileId;
use crate::learn::{Question, Verdict};

const MOST_THREADS: usize = 4;

/// A pupil has one question at most, and they are taken in turn.
#[derive(Default)]
pub struct Judges {
    waiting: VecDeque<(ProfileId, Question)>,
    running: Vec<Judging>,
}

struct Judging {
    pupil: ProfileId,
    is_withdrawn: Arc<AtomicBool>,
    thread: JoinHandle<Verdict>,
}

impl Judges {
    pub fn ask(&mut self, pupil: ProfileId, question: Question) {
        self.withdraw(pupil);
        self.waiting.push_back((pupil, question));
    }

    pub fn withdraw(&mut self, pupil: ProfileId) {
        self.waiting.retain(|(asker, _)| *asker != pupil);
        for judging in self.running.iter().filter(|judging| judging.pupil == pupil) {
            judging.is_withdrawn.store(true, Ordering::Relaxed);
        }
    }

    pub fn is_busy(&self) -> bool {
        !self.running.is_empty()
    }

    pub fn start_waiting(&mut self) {
        if self.waiting.is_empty() {
            return;
        }
        // One core is left for the room.
        let most = thread::available_parallelism().map_or(1, |cores| cores.get() - 1).clamp(1, MOST_THREADS);
        while self.running.len() < most
            && let Some((pupil, question)) = self.waiting.pop_front()
        {
            let is_withdrawn = Arc::new(AtomicBool::new(false));
            let stop = Arc::clone(&is_withdrawn);
            self.running.push(Judging {
                pupil,
                is_withdrawn,
                thread: thread::spawn(move || question.judge(&stop)),
            });
        }
    }

    pub fn take_verdicts(&mut self) -> Vec<(ProfileId, Verdict)> {
        let finished = self.running.extract_if(.., |judging| judging.thread.is_finished());
        let wanted = finished.filter(|judging| !judging.is_withdrawn.load(Ordering::Relaxed));
        wanted.map(|judging| (judging.pupil, judging.thread.join().unwrap_or(Verdict::Undecided))).collect()
    }
}
