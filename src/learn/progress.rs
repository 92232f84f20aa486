//! What one player has learnt so far.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::notebook::{GameKey, Notebook, Occasion};
use super::puzzle_log::PuzzleLog;
use super::saved::IdSet;
use super::{LESSONS, Mistake, Problem};

/// One thing that a player did, of those that [`Progress`] adds up. Stores keep it in this form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ProgressEvent {
    LessonStepDone {
        lesson: u16,
        step: u16,
    },
    /// A wrong move, a hint or the answer. `rating` is the puzzle's, as it stood.
    PuzzleMissed {
        id: u16,
        rating: u16,
    },
    PuzzleSolved {
        id: u16,
        rating: u16,
        at_first_try: bool,
        with_help: bool,
    },
    /// A hint or the answer was shown.
    PuzzleHelped {
        id: u16,
    },
    /// The player went on to another, whether or not it was solved.
    PuzzleLeft {
        id: u16,
    },
    GameReviewed {
        game: GameKey,
        mistakes: Vec<Mistake>,
    },
    MistakePostponed {
        fingerprint: u32,
    },
    MistakeMended {
        fingerprint: u32,
        made_in: Vec<Occasion>,
    },
    MistakeHelped {
        fingerprint: u32,
    },
    /// It stays open, and its next try is a fresh one.
    MistakeSolvedWithHelp {
        fingerprint: u32,
    },
    /// A wrong move.
    HomeworkMissed {
        fingerprint: u32,
    },
    HomeworkHelped {
        fingerprint: u32,
    },
    /// `with_help` is as the board knew it, so that an answer which is looked up later elsewhere takes
    /// nothing away.
    HomeworkSolved {
        fingerprint: u32,
        with_help: bool,
    },
}

/// How far a player has come with a homework problem. It only ever rises, so the order of events cannot matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    NotTried,
    Failed,
    /// Not solved, although a hint or the answer was shown.
    FailedWithHelp,
    SolvedWithHelp,
    Solved,
}

impl Standing {
    pub fn is_done(self) -> bool {
        self >= Self::SolvedWithHelp
    }

    pub fn had_help(self) -> bool {
        matches!(self, Self::FailedWithHelp | Self::SolvedWithHelp)
    }
}

/// A first try at a puzzle, which alone is rated.
pub struct RatedTry {
    pub puzzle_rating: u16,
    pub is_solved: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By lesson, the steps that are done.
    lessons: BTreeMap<usize, IdSet>,
    pub puzzles: PuzzleLog,
    pub mistakes: Notebook,
    /// The problems that were solved with no help; by fingerprint, so that a file may be renamed or added to.
    homework: BTreeSet<u32>,
    /// The others that were tried.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    homework_tried: BTreeMap<u32, Standing>,
}

impl Progress {
    pub fn is_step_done(&self, lesson: usize, step: usize) -> bool {
        self.lessons.get(&lesson).is_some_and(|done| done.contains(step as u16))
    }

    /// The first that is not done.
    pub fn next_step(&self, lesson: usize) -> Option<usize> {
        (0..LESSONS[lesson].steps.len()).find(|&step| !self.is_step_done(lesson, step))
    }

    pub fn is_lesson_done(&self, lesson: usize) -> bool {
        self.next_step(lesson).is_none()
    }

    pub fn has_begun_lessons(&self) -> bool {
        !self.lessons.is_empty()
    }

    pub fn lessons_done(&self) -> usize {
        (0..LESSONS.len()).filter(|&lesson| self.is_lesson_done(lesson)).count()
    }

    /// `None` once all are done.
    pub fn next_lesson(&self) -> Option<usize> {
        (0..LESSONS.len()).find(|&lesson| !self.is_lesson_done(lesson))
    }

    pub fn standing(&self, problem: &Problem) -> Standing {
        if self.homework.contains(&problem.fingerprint()) {
            return Standing::Solved;
        }
        self.homework_tried.get(&problem.fingerprint()).copied().unwrap_or(Standing::NotTried)
    }

    fn raise(&mut self, fingerprint: u32, standing: Standing) {
        if standing == Standing::Solved {
            self.homework.insert(fingerprint);
            self.homework_tried.remove(&fingerprint);
        } else if !self.homework.contains(&fingerprint) {
            let known = self.homework_tried.entry(fingerprint).or_insert(standing);
            *known = standing.max(*known);
        }
    }

    pub fn apply(&mut self, event: &ProgressEvent) -> Option<RatedTry> {
        match *event {
            ProgressEvent::PuzzleMissed { id, rating } => return self.try_puzzle(id, rating, false),
            ProgressEvent::PuzzleSolved { id, rating, at_first_try, with_help } => {
                self.puzzles.mark_solved(id, with_help);
                return self.try_puzzle(id, rating, at_first_try);
            }
            ProgressEvent::PuzzleHelped { id } => self.puzzles.mark_helped(id),
            ProgressEvent::PuzzleLeft { id } => self.puzzles.see(id),
            ProgressEvent::LessonStepDone { lesson, step } => {
                self.lessons.entry(lesson.into()).or_default().insert(step);
            }
            ProgressEvent::GameReviewed { game, ref mistakes } => self.mistakes.enter_review(game, mistakes),
            ProgressEvent::MistakePostponed { fingerprint } => self.mistakes.postpone(fingerprint),
            ProgressEvent::MistakeMended { fingerprint, ref made_in } => {
                self.mistakes.mend(fingerprint, made_in)
            }
            ProgressEvent::MistakeHelped { fingerprint } => self.mistakes.set_helped(fingerprint, true),
            ProgressEvent::MistakeSolvedWithHelp { fingerprint } => {
                self.mistakes.set_helped(fingerprint, false)
            }
            ProgressEvent::HomeworkMissed { fingerprint } => self.raise(fingerprint, Standing::Failed),
            ProgressEvent::HomeworkHelped { fingerprint } => {
                self.raise(fingerprint, Standing::FailedWithHelp)
            }
            ProgressEvent::HomeworkSolved { fingerprint, with_help } => {
                self.raise(fingerprint, if with_help { Standing::SolvedWithHelp } else { Standing::Solved })
            }
        }
        None
    }

    fn try_puzzle(&mut self, id: u16, puzzle_rating: u16, is_solved: bool) -> Option<RatedTry> {
        self.puzzles.count(id, is_solved).then_some(RatedTry { puzzle_rating, is_solved })
    }

    /// Joins two copies of a player's progress from format version 2, which kept no events.
    pub fn combine(&mut self, other: &Self) {
        for (&lesson, steps) in &other.lessons {
            self.lessons.entry(lesson).or_default().merge(steps);
        }
        self.puzzles.combine(&other.puzzles);
        self.mistakes.combine(&other.mistakes);
        self.homework.extend(&other.homework);
    }
}
