//! One cell of the grid: a pupil's tries at a problem.

use maud::html;

use super::grid::meaning;
use super::{index, path, problem};
use crate::club::{Pupil, Sheet};
use crate::game::ProfileId;
use crate::i18n::pages::{HomeworkText as Text, PageText};
use crate::learn::{Help, HomeworkTry, ProblemKey, TryEnd};
use crate::teacher::Result;
use crate::teacher::homework::tries;
use crate::teacher::pages::widgets::heading;
use crate::teacher::web::{Reply, Request};

const MOST_SHOWN: usize = 100;

pub fn page(request: &Request, id: u64, pupil: &str, number: &str) -> Result<Reply> {
    let (school, lang, player) = (request.school(), request.lang, ProfileId(super::id(pupil)?));
    let sheet: Sheet = school.existing(id)?;
    let pupil = school.entry(player.0)?.filter(Pupil::is_present).ok_or(PageText::Gone)?;
    let index = index(number, sheet.problems.len())?;
    let (checked, exercise) = (&sheet.problems[index], &sheet.problems[index].exercise);
    let tries = tries(school, player, &pupil, ProblemKey { sheet: id, fingerprint: checked.fingerprint() })?;
    let work = checked.work(id, &school.ask(move |store| store.homework_log(player))?);

    let title = format!("{} · {}", pupil.name, request.fill(Text::Number, &[&(index + 1)]));
    let note = html! {
        bdi { (sheet.title) } " · " (problem::task(lang, exercise)) " · " (problem::rule_and_theme(lang, checked))
        div #standing data-live { b { (meaning(request, work)) } }
    };
    let neighbour = |number: usize| path(id, &format!("/tries/{player}/{number}"));
    let actions = html! {
        @if index > 0 { a.button.quiet href=(neighbour(index)) { (request.say(Text::Previous)) } }
        @if index + 1 < sheet.problems.len() { a.button.quiet href=(neighbour(index + 2)) { (request.say(Text::Next)) } }
        a.button href=(path(id, "")) { (request.say(PageText::Back)) }
    };
    let body = html! {
        (heading(&title, note, actions))
        div #tries .problems data-live {
            @for (number, tried) in (1..).zip(&tries).skip(tries.len().saturating_sub(MOST_SHOWN)) {
                figure.card.problem.try {
                    (problem::picture(request, index, &exercise.position, &tried.moves))
                    figcaption {
                        b { (request.fill(Text::TryNumber, &[&number, &request.say(ending(tried))])) }
                        @if tried.help == Help::Hint { div.note { (request.say(Text::WithAHint)) } }
                        p { (problem::labels(&tried.moves)) }
                    }
                }
            }
            figure.card.problem {
                (problem::picture(request, index, &exercise.position, exercise.answer()))
                figcaption { b { (request.say(Text::TheAnswer)) } p { (problem::verdict(lang, exercise)) } }
            }
        }
    };
    Ok(Reply::page(title, body))
}

fn ending(tried: &HomeworkTry) -> Text {
    match tried.end {
        TryEnd::Open => Text::Unfinished,
        TryEnd::Wrong => Text::WentWrong,
        TryEnd::Answered => Text::SawTheAnswer,
        TryEnd::Solved if tried.help == Help::None => Text::Solved,
        TryEnd::Solved => Text::SolvedWithHelp,
    }
}
