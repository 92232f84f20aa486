//! A file of problems, to be solved as puzzles.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::reading::{Contents, entries, replayed};
use super::{Records, Request, Source};
use crate::i18n::{LearningLabel, LearningSentence};
use crate::learn::Problem;
use crate::record::{Record, Tree};
use crate::screens::{Action, Model, Route, puzzle};
use crate::ui::{Button, Tone, View, place};

pub const HOMEWORK: Button = Button("homework");
/// They are all in memory while they are solved.
const MOST_PROBLEMS: usize = 50_000;

/// Games that cannot be read, or are over, are no problems and are left out. Reading stops at one
/// more than the limit.
pub fn problems(path: &Path, stop: &AtomicBool) -> Arc<[Problem]> {
    let problem_in = |entry| match replayed(path, entry) {
        Contents::Game(record, _) => problem(&record),
        _ => None,
    };
    entries(path, stop).filter_map(problem_in).take(MOST_PROBLEMS + 1).collect()
}

/// The setup stones are the problem; without any, its end is, unless the result says that the side to move
/// did not win.
fn problem(record: &Record) -> Option<Problem> {
    let game = record.position();
    if record.tree().position(Tree::ROOT).ok()?.board().stones().next().is_some() {
        return Problem::new(game, 0);
    }
    let may_be_won = record.header.outcome.is_none_or(|outcome| outcome.winner() == Some(game.to_move()));
    Problem::new(game, game.moves().len()).filter(|_| may_be_won)
}

impl Records {
    pub(super) fn draw_homework_button(&self, view: &mut View) {
        if matches!(self.source, Source::Collection(_)) {
            view.button(
                HOMEWORK,
                place::panel(142, 60),
                view.lang.say(LearningLabel::Homework),
                Tone::Accent,
            );
        }
    }

    pub(super) fn read_homework(&mut self) {
        if let Source::Collection(file) = &self.source {
            self.opening = Request::Problems(file.path.clone()).task();
        }
    }

    pub(super) fn open_homework(&mut self, problems: Arc<[Problem]>, model: &Model) -> Action {
        if problems.len() > MOST_PROBLEMS {
            self.message = Some(model.lang.fill(LearningSentence::TooManyProblems, &[&MOST_PROBLEMS]));
            return Action::Stay;
        }
        match puzzle::Source::homework(problems, model.learning()) {
            Some(source) => Action::Open(Route::Puzzle(source)),
            None => {
                self.message = Some(model.lang.say(LearningSentence::NoProblems).into());
                Action::Stay
            }
        }
    }
}
