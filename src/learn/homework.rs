//! A run of problems: those of a file, or of a sheet that a club's teacher has set.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::exercise::fingerprint;
use super::{Exercise, HomeworkLog, Problem, ProblemKey, Progress, Standing, Theme, Work};

/// With all that the solver found, so that a slow board need not solve it again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckedProblem {
    pub exercise: Exercise,
    /// `None` if nothing was proved.
    pub theme: Option<Theme>,
    fingerprint: u32,
}

impl CheckedProblem {
    pub fn new(exercise: Exercise) -> Self {
        Self { theme: Theme::of(&exercise), fingerprint: fingerprint(&exercise.position), exercise }
    }

    pub fn fingerprint(&self) -> u32 {
        self.fingerprint
    }

    /// Its teacher must be told: it is not proved, or its answer is not the file's.
    pub fn is_in_doubt(&self) -> bool {
        self.exercise.flaw.is_some() || !self.exercise.is_proved()
    }

    pub fn work(&self, sheet: u64, log: &HomeworkLog) -> Work {
        log.work(ProblemKey { sheet, fingerprint: self.fingerprint })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Homework {
    /// Each is checked when the player comes to it.
    File(Arc<[Problem]>),
    Sheet {
        id: u64,
        problems: Arc<[CheckedProblem]>,
        /// The player's open sheets. One of them may give away the answer to a problem of another.
        open: Arc<[u64]>,
    },
}

impl Homework {
    pub fn count(&self) -> usize {
        match self {
            Self::File(problems) => problems.len(),
            Self::Sheet { problems, .. } => problems.len(),
        }
    }

    pub fn key(&self, index: usize) -> ProblemKey {
        match self {
            Self::File(problems) => ProblemKey::in_a_file(problems[index].fingerprint()),
            Self::Sheet { id, problems, .. } => {
                ProblemKey { sheet: *id, fingerprint: problems[index].fingerprint }
            }
        }
    }

    pub fn standings(&self, progress: &Progress) -> impl Iterator<Item = Standing> {
        (0..self.count()).map(|index| progress.standing(self.key(index)))
    }

    pub(super) fn exercise(&self, index: usize) -> Exercise {
        match self {
            Self::File(problems) => problems[index].unconfirmed(),
            // The teacher was told of any flaw, and the pupil has never seen the file.
            Self::Sheet { problems, .. } => {
                Exercise { flaw: None, ..problems[index].exercise.clone() }.for_a_pupil()
            }
        }
    }

    pub(super) fn had_help(&self, index: usize, progress: &Progress) -> bool {
        let key = self.key(index);
        let others = if let Self::Sheet { open, .. } = self { &open[..] } else { &[] };
        let had_help_in = |&sheet: &u64| progress.standing(ProblemKey { sheet, ..key }).had_help();
        progress.standing(key) != Standing::Solved && [key.sheet].iter().chain(others).any(had_help_in)
    }
}
