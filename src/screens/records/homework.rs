//! A file of problems, to be solved as puzzles.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::reading::{Contents, GamesFile, replayed};
use super::{Records, Request, Source};
use crate::i18n::{LearningLabel, LearningSentence};
use crate::learn::{self, Homework, Problem};
use crate::record::Lines;
use crate::screens::{Action, Model, Route};
use crate::ui::{Button, Tone, View, place};

pub const HOMEWORK: Button = Button("homework");
/// They are all in memory while they are solved.
const MOST_PROBLEMS: usize = 50_000;

/// Games that cannot be read to their end, or are over, are no problems and are left out. Reading stops at
/// one more than the limit.
pub fn problems(file: &GamesFile, stop: &AtomicBool) -> Arc<[Problem]> {
    let problem_in = |entry| match replayed(entry) {
        Contents::Game(record, doubts) if !doubts.is_partial() => Problem::of_record(&record),
        _ => None,
    };
    file.entries(stop).filter_map(problem_in).take(MOST_PROBLEMS + 1).collect()
}

impl Records {
    pub(super) fn draw_homework_button(&self, view: &mut View) {
        if self.homework_file().is_some() {
            view.button(
                HOMEWORK,
                place::panel(142, 60),
                view.lang.say(LearningLabel::Homework),
                Tone::Accent,
            );
        }
    }

    pub(super) fn read_homework(&mut self) {
        if let Some(file) = self.homework_file() {
            self.opening = Request::Problems(file).task();
        }
    }

    /// Homework has several problems, so it also answers the question about a file's lines.
    fn homework_file(&self) -> Option<GamesFile> {
        match (&self.asking, &self.source) {
            (Some(file), _) => Some(file.read_as(Lines::Games)),
            (None, Source::Collection(collection)) if collection.count > 1 => Some(collection.file.clone()),
            (None, _) => None,
        }
    }

    pub(super) fn open_homework(&mut self, problems: Arc<[Problem]>, model: &Model) -> Action {
        if problems.len() > MOST_PROBLEMS {
            self.message = Some(model.lang.fill(LearningSentence::TooManyProblems, &[&MOST_PROBLEMS]));
            return Action::Stay;
        }
        match learn::Source::homework(Homework::File(problems), model.learning()) {
            Some(source) => Action::Open(Route::Puzzle(source)),
            None => {
                self.message = Some(model.lang.say(LearningSentence::NoProblems).into());
                Action::Stay
            }
        }
    }
}
