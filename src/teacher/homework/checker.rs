//! The solver's check of each problem in a draft, on a thread of its own. What it finds never varies, so it
//! is kept only in memory until the sheet is set.

use std::collections::HashMap;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::thread;

use super::DraftProblem;
use crate::engine::NEVER_STOP;
use crate::learn::{CheckedProblem, Problem, Puzzle};
use crate::teacher::School;
use crate::teacher::school::lock;

/// `None` while the problem waits for its turn.
type Findings = Mutex<HashMap<String, Option<CheckedProblem>>>;

pub struct Checker {
    findings: Arc<Findings>,
    queue: Sender<Problem>,
}

/// Two problems may have one position, and different answers.
fn key(problem: &Problem) -> String {
    serde_json::to_string(problem).expect("a problem has no maps")
}

impl Checker {
    pub fn start(school: &Arc<School>) -> Self {
        let ((queue, problems), findings) = (mpsc::channel::<Problem>(), Arc::<Findings>::default());
        // A long check must not keep the store from closing.
        let (school, found) = (Arc::downgrade(school), Arc::clone(&findings));
        thread::spawn(move || {
            for problem in problems {
                let checked = CheckedProblem::new(problem.confirm(&NEVER_STOP));
                lock(&found).insert(key(&problem), Some(checked));
                let Some(school) = school.upgrade() else { return };
                school.announce();
            }
        });
        Self { findings, queue }
    }

    /// `None` until it is checked, which this sets going. The school has news when it is.
    pub fn finding(&self, DraftProblem { problem, puzzle }: &DraftProblem) -> Option<CheckedProblem> {
        // These were proved with far more nodes when they were made.
        if let Some(puzzle) = Puzzle::all().iter().find(|it| Some(it.id) == *puzzle) {
            return Some(CheckedProblem::new(puzzle.exercise()));
        }
        let begin = || {
            let _ = self.queue.send(problem.clone());
            None
        };
        lock(&self.findings).entry(key(problem)).or_insert_with(begin).clone()
    }

    /// `None` until all are checked.
    pub fn all(&self, problems: &[DraftProblem]) -> Option<Vec<CheckedProblem>> {
        let findings = Vec::from_iter(problems.iter().map(|problem| self.finding(problem)));
        findings.into_iter().collect()
    }
}
