//! A problem, as every page words and draws it.

use maud::Markup;

use crate::i18n::Lang;
use crate::i18n::pages::HomeworkText as Text;
use crate::learn::{CheckedProblem, Exercise, Goal};
use crate::rules::{Point, Position, spaced};
use crate::screens::{self, puzzle::words};
use crate::teacher::pages::diagram::diagram;
use crate::teacher::web::Request;

/// Such as "Black to play: Win in 3 moves".
pub fn task(lang: Lang, exercise: &Exercise) -> String {
    let first = lang.say(words::first(exercise.position.to_move()));
    lang.fill(Text::Task, &[&first, &words::goal(lang, exercise, false)])
}

pub fn rule(lang: Lang, position: &Position) -> &'static str {
    lang.say(screens::words::rule(position.rule()))
}

pub fn rule_and_theme(lang: Lang, problem: &CheckedProblem) -> String {
    let theme = problem.theme.map(|theme| lang.say(words::theme(theme).0));
    Vec::from_iter(theme.into_iter().chain([rule(lang, &problem.exercise.position)])).join(" · ")
}

pub fn labels(moves: &[Point]) -> String {
    spaced(moves.iter().map(|point| point.label()))
}

/// With `moves` numbered, as far as they are legal.
pub fn picture(request: &Request, index: usize, position: &Position, moves: &[Point]) -> Markup {
    let mut shown = position.clone();
    let _ = moves.iter().try_for_each(|&point| shown.play(point));
    diagram(&shown, position.moves().len(), &request.fill(Text::Number, &[&(index + 1)]))
}

/// What the solver found, and what that means for the pupils.
pub fn verdict(lang: Lang, exercise: &Exercise) -> String {
    let answer = labels(exercise.answer());
    let finding = match exercise.goal {
        _ if exercise.is_proved() => Text::Proved,
        Goal::Defend => Text::DefenceNotProved,
        _ if answer.is_empty() => Text::NothingProved,
        _ => Text::TakenOnTrust,
    };
    let flaw = exercise.flaw.map(|point| lang.fill(Text::Flawed, &[&point.label()]));
    flaw.unwrap_or_default() + &lang.fill(finding, &[&answer])
}
