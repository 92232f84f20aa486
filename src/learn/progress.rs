//! What one player has learnt so far.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::drill::DrillLog;
use super::notebook::{GameKey, Notebook, Occasion};
use super::path::{LESSONS, PathEvent, PathLog};
use super::puzzle_log::PuzzleLog;
use super::saved::IdSet;
use super::{HomeworkLog, HomeworkTry, Mistake, ProblemKey, Standing};
use crate::rules::PositionKey;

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
    HomeworkTried(HomeworkTry),
    Path(PathEvent),
    /// In a drill of a study: a wrong move, or a look at the answer.
    DrillMissed {
        position: PositionKey,
    },
    /// The right move, where one was missed before.
    DrillRecalled {
        position: PositionKey,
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
    /// The fingerprints of the problems that were solved under format version 2, which kept no tries.
    homework: BTreeSet<u32>,
    #[serde(skip_serializing_if = "HomeworkLog::is_empty")]
    pub homework_log: HomeworkLog,
    #[serde(skip_serializing_if = "PathLog::is_empty")]
    pub(super) path: PathLog,
    #[serde(skip_serializing_if = "DrillLog::is_empty")]
    pub drills: DrillLog,
}

impl Progress {
    pub(super) fn is_lesson_step_done(&self, lesson: usize, step: usize) -> bool {
        self.lessons.get(&lesson).is_some_and(|done| done.contains(step as u16))
    }

    pub(super) fn is_lesson_done(&self, lesson: usize) -> bool {
        (0..LESSONS[lesson].len()).all(|step| self.is_lesson_step_done(lesson, step))
    }

    pub fn has_begun_the_path(&self) -> bool {
        !self.lessons.is_empty() || !self.path.is_empty()
    }

    pub fn standing(&self, problem: ProblemKey) -> Standing {
        let is_in_a_file = problem == ProblemKey::in_a_file(problem.fingerprint);
        if is_in_a_file && self.homework.contains(&problem.fingerprint) {
            return Standing::Solved;
        }
        self.homework_log.work(problem).standing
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
            ProgressEvent::HomeworkTried(ref tried) => self.homework_log.add(tried),
            ProgressEvent::Path(event) => self.path.add(event),
            ProgressEvent::DrillMissed { position } => self.drills.miss(position),
            ProgressEvent::DrillRecalled { position } => self.drills.recall(position),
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
