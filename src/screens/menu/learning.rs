//! What the menu says of homework, the puzzles, the player's own mistakes and study.

use super::tiles::{HomeworkTile, QuietTile};
use crate::i18n::{LearningHeading as Heading, LearningLabel as Label, StudyHeading};
use crate::learn::Source;
use crate::screens::puzzle::words;
use crate::screens::{Model, Route, sheets};
use crate::ui::Button;

const PUZZLES: Button = Button("puzzles");
const MY_MISTAKES: Button = Button("my_mistakes");
const STUDY: Button = Button("study");
pub const HOMEWORK: Button = Button("homework");
pub const PATH: Button = Button("path");

pub fn route(button: Button, model: &Model) -> Option<Route> {
    Some(match button {
        PATH => Route::Path(None),
        PUZZLES => Route::Puzzle(Source::Puzzle(model.next_puzzle())),
        MY_MISTAKES => Route::MyMistakes,
        STUDY => Route::study(model.new_study()),
        HOMEWORK => match model.roster.open_sheets()[..] {
            [only] => sheets::route_into(only, model),
            _ => Route::Sheets,
        },
        _ => return None,
    })
}

/// `None` without an open sheet.
pub fn homework(model: &Model) -> Option<HomeworkTile> {
    let (progress, open) = (model.learning(), model.roster.open_sheets());
    let Some(sheet) = open.iter().find(|sheet| sheet.done(progress) < sheet.problems.len()) else {
        return (!open.is_empty()).then_some(HomeworkTile::Done);
    };
    Some(HomeworkTile::Due {
        title: sheet.title.clone(),
        next: sheets::next_position(sheet, model).cloned().map(Box::new),
        done: sheet.done(progress),
        problems: sheet.problems.len(),
    })
}

pub fn quiet_tiles(model: &Model) -> [QuietTile; 3] {
    let (lang, progress) = (model.lang, model.learning());
    let (solved, with_help) = (progress.puzzles.solved(), progress.puzzles.solved_with_help());
    let puzzles = (solved + with_help > 0)
        .then(|| words::and_with_help(lang, lang.fill(Label::PuzzlesSolved, &[&solved]), with_help));
    let has_mistakes = progress.mistakes.first().is_some() || progress.mistakes.unreviewed().is_some();
    let mistakes = has_mistakes.then(|| words::mistakes(lang, progress));
    [
        QuietTile { button: PUZZLES, title: lang.say(Heading::Puzzles), note: puzzles },
        QuietTile { button: MY_MISTAKES, title: lang.say(Heading::MyMistakes), note: mistakes },
        QuietTile { button: STUDY, title: lang.say(StudyHeading::Title), note: None },
    ]
}
