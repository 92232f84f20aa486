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
    HomeworkSolved {
        fingerprint: u32,
    },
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
    /// The solved problems' fingerprints, so that a file may be renamed or added to.
    homework: BTreeSet<u32>,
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

    pub fn has_solved(&self, problem: &Problem) -> bool {
        self.homework.contains(&problem.fingerprint())
    }

    pub fn apply(&mut self, event: &ProgressEvent) -> Option<RatedTry> {
        match *event {
            ProgressEvent::PuzzleMissed { id, rating } => return self.try_puzzle(id, rating, false),
            ProgressEvent::PuzzleSolved { id, rating, at_first_try } => {
                self.puzzles.mark_solved(id);
                return self.try_puzzle(id, rating, at_first_try);
            }
            ProgressEvent::PuzzleLeft { id } => self.puzzles.see(id),
            ProgressEvent::LessonStepDone { lesson, step } => {
                self.lessons.entry(lesson.into()).or_default().insert(step);
            }
            ProgressEvent::GameReviewed { game, ref mistakes } => self.mistakes.enter_review(game, mistakes),
            ProgressEvent::MistakePostponed { fingerprint } => self.mistakes.postpone(fingerprint),
            ProgressEvent::MistakeMended { fingerprint, ref made_in } => {
                self.mistakes.mend(fingerprint, made_in)
            }
            ProgressEvent::HomeworkSolved { fingerprint } => _ = self.homework.insert(fingerprint),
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
