//! A sheet's or a draft's problems on paper, and on a projector.

use maud::{Markup, html};

use super::{index, path, problem};
use crate::club::Sheet;
use crate::i18n::pages::{HomeworkText as Text, PageText};
use crate::learn::CheckedProblem;
use crate::teacher::Result;
use crate::teacher::homework::Draft;
use crate::teacher::pages::widgets::print_bar;
use crate::teacher::web::{Reply, Request};

const ON_A_PAGE: usize = 6;

/// With the title.
fn problems(request: &Request, id: u64) -> Result<(String, Vec<CheckedProblem>)> {
    match request.school().entry::<Draft>(id)? {
        Some(draft) => {
            Ok((draft.title, request.site.checker.all(&draft.problems).ok_or(Text::StillChecking)?))
        }
        None => request.school().existing(id).map(|sheet: Sheet| (sheet.title, sheet.problems)),
    }
}

fn papers(
    problems: &[CheckedProblem],
    top: &Markup,
    figure: impl Fn(usize, &CheckedProblem) -> Markup,
) -> Markup {
    html! {
        @for (page, some) in problems.chunks(ON_A_PAGE).enumerate() {
            div.paper.worksheet {
                header { (top) }
                @for (index, checked) in (page * ON_A_PAGE..).zip(some) { figure { (figure(index, checked)) } }
            }
        }
    }
}

fn task(request: &Request, index: usize, checked: &CheckedProblem) -> Markup {
    let (lang, exercise) = (request.lang, &checked.exercise);
    html! { b { (index + 1) ". " (problem::task(lang, exercise)) } " · " (problem::rule(lang, &exercise.position)) }
}

pub fn problems_on_paper(request: &Request, id: u64) -> Result<Reply> {
    let (title, problems) = problems(request, id)?;
    let top = html! { h1 { bdi { (title) } } span.blank { (request.say(PageText::Name)) } };
    let figure = |index, checked: &CheckedProblem| {
        html! {
            figcaption { (task(request, index, checked)) }
            (problem::picture(request, index, &checked.exercise.position, &[]))
        }
    };
    let other = html! { a.button href=(path(id, "/answers")) { (request.say(Text::AnswerSheet)) } };
    Ok(Reply::bare(
        &title,
        html! { (print_bar(request, &path(id, ""), other)) (papers(&problems, &top, figure)) },
    ))
}

pub fn answers_on_paper(request: &Request, id: u64) -> Result<Reply> {
    let (title, problems) = problems(request, id)?;
    let title = format!("{title} · {}", request.say(Text::AnswerSheet));
    let figure = |index, checked: &CheckedProblem| {
        html! {
            figcaption { (task(request, index, checked)) }
            (problem::picture(request, index, &checked.exercise.position, checked.exercise.answer()))
            p.verdict { (problem::verdict(request.lang, &checked.exercise)) }
        }
    };
    let other = html! { a.button href=(path(id, "/print")) { (request.say(Text::ProblemSheet)) } };
    let papers = papers(&problems, &html! { h1 { bdi { (title) } } }, figure);
    Ok(Reply::bare(&title, html! { (print_bar(request, &path(id, ""), other)) div.answers { (papers) } }))
}

/// It names no pupil, and has no more of the answer than was asked for.
pub fn projected(request: &Request, id: u64, number: &str) -> Result<Reply> {
    let (title, problems) = problems(request, id)?;
    let index = index(number, problems.len())?;
    let exercise = &problems[index].exercise;
    let answer = exercise.answer();
    let shown = request.form.parse("moves").unwrap_or(0).min(answer.len());
    let at = |index: usize, moves: usize| path(id, &format!("/show/{}?moves={moves}", index + 1));
    let body = html! {
        div.projected {
            (problem::picture(request, index, &exercise.position, &answer[..shown]))
            div.stack {
                p.note { bdi { (title) } " · " (problem::rule(request.lang, &exercise.position)) }
                h1 { (request.fill(Text::Number, &[&(index + 1)])) br; (problem::task(request.lang, exercise)) }
                p #answer { (problem::labels(&answer[..shown])) }
                div.actions {
                    @if shown < answer.len() {
                        a.button.accent href=(at(index, shown + 1)) autofocus { (request.say(Text::NextMove)) }
                        a.button href=(at(index, answer.len())) { (request.say(Text::ShowAnswer)) }
                    }
                    @if shown > 0 { a.button.quiet href=(at(index, 0)) { (request.say(Text::HideAnswer)) } }
                }
                div.actions {
                    a.button.quiet href=(path(id, "")) { (request.say(PageText::Back)) }
                    @if index > 0 { a.button.quiet href=(at(index - 1, 0)) { (request.say(Text::Previous)) } }
                    @if index + 1 < problems.len() {
                        a.button.quiet href=(at(index + 1, 0)) autofocus[shown == answer.len()] { (request.say(Text::Next)) }
                    }
                }
            }
        }
    };
    Ok(Reply::bare(title, body))
}
