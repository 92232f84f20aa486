//! What one player has learnt so far.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::notebook::Notebook;
use super::puzzle_log::PuzzleLog;
use super::saved::IdSet;
use super::{LESSONS, Problem};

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

    pub fn finish_step(&mut self, lesson: usize, step: usize) {
        self.lessons.entry(lesson).or_default().insert(step as u16);
    }

    /// Takes in the same player's progress from another board. Doing so again changes nothing.
    pub fn merge(&mut self, other: &Self) {
        for (&lesson, steps) in &other.lessons {
            self.lessons.entry(lesson).or_default().merge(steps);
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
