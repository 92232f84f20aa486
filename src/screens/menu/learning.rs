//! The tiles that lead to homework, the puzzles, the lessons and the player's own mistakes.

use super::tiles::MenuTile;
use crate::i18n::{LearningHeading as Heading, LearningLabel as Label};
use crate::learn::{LESSONS, Source};
use crate::screens::puzzle::words;
use crate::screens::{Model, Route, sheets};
use crate::ui::Button;

pub const HOMEWORK: Button = Button("homework");

pub fn puzzles(model: &Model) -> MenuTile {
    let (lang, puzzle) = (model.lang, model.next_puzzle());
    let exercise = puzzle.exercise();
    let first = lang.say(words::first(exercise.position.to_move()));
    let mut note = lang.fill(Label::Task, &[&first, &words::goal(lang, &exercise, true)]);
    let log = &model.learning().puzzles;
    if log.solved() + log.solved_with_help() > 0 {
        let solved = lang.fill(Label::PuzzlesSolved, &[&log.solved()]);
        note += &format!("\n{}", words::and_with_help(lang, solved, log.solved_with_help()));
    }
    MenuTile {
        button: Button("puzzles"),
        title: lang.say(Heading::Puzzles),
        note,
        picture: Some(exercise.position),
        progress: None,
        route: Route::Puzzle(Source::Puzzle(puzzle)),
    }
}

/// Beside homework, which has the picture.
pub fn small_puzzles(model: &Model) -> MenuTile {
    let note = model.lang.fill(Label::PuzzlesSolved, &[&model.learning().puzzles.solved()]);
    MenuTile { note, picture: None, ..puzzles(model) }
}

/// `None` without an open sheet. It has a picture while there is any left to do.
pub fn homework(model: &Model) -> Option<MenuTile> {
    let (lang, progress, open) = (model.lang, model.learning(), model.roster.open_sheets());
    let route = match open[..] {
        [] => return None,
        [only] => sheets::route_into(only, model),
        _ => Route::Sheets,
    };
    let due = open.iter().find(|sheet| sheet.done(progress) < sheet.problems.len());
    Some(MenuTile {
        button: HOMEWORK,
        title: lang.say(Heading::Homework),
        note: due.map_or(lang.say(Heading::AllDone), |sheet| &sheet.title).into(),
        picture: due.and_then(|sheet| sheets::next_position(sheet, model)).cloned(),
        progress: due.map(|sheet| (sheet.done(progress), sheet.problems.len())),
        route,
    })
}

pub fn lessons(model: &Model) -> MenuTile {
    let (lang, progress) = (model.lang, model.learning());
    let note = match progress.next_lesson() {
        Some(_) if !progress.has_begun_lessons() => lang.say(Label::NewHere).into(),
        Some(lesson) => lang.say(LESSONS[lesson].title).into(),
        None => lang.say(Heading::AllDone).into(),
    };
    MenuTile {
        button: Button("lessons"),
        title: lang.say(Heading::Lessons),
        note,
        picture: None,
        progress: Some((progress.lessons_done(), LESSONS.len())),
        route: Route::Lessons,
    }
}

pub fn my_mistakes(model: &Model) -> MenuTile {
    MenuTile {
        button: Button("my_mistakes"),
        title: model.lang.say(Heading::MyMistakes),
        note: words::mistakes(model.lang, model.learning()),
        picture: None,
        progress: None,
        route: Route::MyMistakes,
    }
}
