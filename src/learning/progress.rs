//! What one player has learnt so far.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::notebook::Notebook;
use super::puzzle_log::PuzzleLog;
use super::{LESSONS, Problem};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// For each lesson, how many of its steps are done.
    lessons: Vec<usize>,
    pub puzzles: PuzzleLog,
    pub mistakes: Notebook,
    /// The solved problems' fingerprints, so that a file may be renamed or added to.
    homework: BTreeSet<u32>,
}

impl Progress {
    pub fn steps_done(&self, lesson: usize) -> usize {
        self.lessons.get(lesson).map_or(0, |&done| done.min(LESSONS[lesson].steps.len()))
    }

    pub fn is_lesson_done(&self, lesson: usize) -> bool {
        self.steps_done(lesson) == LESSONS[lesson].steps.len()
    }

    pub fn lessons_done(&self) -> usize {
        (0..LESSONS.len()).filter(|&lesson| self.is_lesson_done(lesson)).count()
    }

    /// `None` once all are done.
    pub fn next_lesson(&self) -> Option<usize> {
        (0..LESSONS.len()).find(|&lesson| !self.is_lesson_done(lesson))
    }

    /// A step counts once those before it are done.
    pub fn finish_step(&mut self, lesson: usize, step: usize) {
        if step == self.steps_done(lesson) {
            self.lessons.resize(self.lessons.len().max(lesson + 1), 0);
            self.lessons[lesson] = step + 1;
        }
    }

    /// Takes in the same player's progress from another board. Doing so again changes nothing.
    pub fn merge(&mut self, other: &Self) {
        self.lessons.resize(self.lessons.len().max(other.lessons.len()), 0);
        for (own, &theirs) in self.lessons.iter_mut().zip(&other.lessons) {
            *own = theirs.max(*own);
        }
        self.puzzles.merge(&other.puzzles);
        self.mistakes.merge(&other.mistakes);
        self.homework.extend(&other.homework);
    }

    pub fn has_solved(&self, problem: &Problem) -> bool {
        self.homework.contains(&problem.fingerprint())
    }

    pub fn solve(&mut self, problem: &Problem) {
        self.homework.insert(problem.fingerprint());
    }
}
