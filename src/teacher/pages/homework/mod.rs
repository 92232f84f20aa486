//! Homework: the list, and what its other pages share.

mod assign;
mod draft;
mod grid;
mod problem;
mod set_up;
mod show;
mod tries;
mod workbook;

use maud::{Markup, html};

use super::widgets::{group_name, heading};
use super::{Route, id, no_such_page};
use crate::club::{Pupil, Sheet};
use crate::game::ProfileId;
use crate::i18n::pages::{HomeworkText as Text, PageText};
use crate::store::Store;
use crate::teacher::Result;
use crate::teacher::homework::{self, Draft, Results};
use crate::teacher::school::today;
use crate::teacher::web::{Reply, Request};

/// In characters.
const LONGEST_TITLE: usize = 40;

pub fn route(request: &Request, route: Route<'_>) -> Result<Reply> {
    let school = request.school();
    let (hex, rest) = match route {
        Route::Get([]) => return list(request),
        Route::Post([]) => {
            let (id, receipt) = Draft::begin(school, title(request)?)?;
            return Ok(Reply::done(path(id, ""), receipt));
        }
        Route::Get([hex, rest @ ..]) => (hex, Route::Get(rest)),
        Route::Post([hex, rest @ ..]) => (hex, Route::Post(rest)),
    };
    let id = id(hex)?;
    let done = |receipt| Ok(Reply::done(path(id, ""), receipt));
    match rest {
        Route::Get([]) => match (school.entry(id)?, school.entry(id)?) {
            (Some(draft), _) => draft::page(request, id, &draft),
            (_, Some(sheet)) => grid::page(request, &sheet),
            // As after an undo of its beginning.
            _ => list(request),
        },
        Route::Post(["puzzles"]) => done(draft::add_puzzles(request, id)?),
        Route::Post(["file"]) => done(draft::add_file(request, id)?),
        Route::Post(["problems", fingerprint]) => done(draft::rearrange(request, id, fingerprint)?),
        Route::Get(["position"]) => set_up::page(request, id),
        Route::Post(["position"]) => done(set_up::add(request, id)?),
        Route::Get(["assign"]) => assign::page(request, id),
        Route::Post(["set"]) => done(assign::set(request, id)?),
        Route::Post(["reassign"]) => done(assign::reassign(request, id)?),
        Route::Post(["close"]) => done(homework::close(school, id)?),
        Route::Post(["reopen"]) => done(homework::reopen(school, id)?),
        Route::Post(["delete"]) => Ok(Reply::done("homework", homework::delete(school, id)?)),
        Route::Get(["print"]) => show::problems_on_paper(request, id),
        Route::Get(["answers"]) => show::answers_on_paper(request, id),
        Route::Get(["show", number]) => show::projected(request, id, number),
        Route::Get(["tries", pupil, number]) => tries::page(request, id, pupil, number),
        Route::Get(["workbook"]) => workbook::file(request, id),
        _ => no_such_page(),
    }
}

/// `rest` is empty, or begins with `/` or `?`.
fn path(id: u64, rest: &str) -> String {
    format!("homework/{id:x}{rest}")
}

/// That of the problem whose number is in an address.
fn index(number: &str, count: usize) -> Result<usize> {
    let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    Ok(index.filter(|&index| index < count).ok_or(PageText::Gone)?)
}

fn title(request: &Request) -> Result<String> {
    let typed = request.form.line("title", LONGEST_TITLE)?;
    Ok(if typed.is_empty() { request.fill(Text::Untitled, &[&today()]) } else { typed })
}

fn title_field(request: &Request, title: &str) -> Markup {
    html! {
        label.field {
            (request.say(Text::Title))
            input name="title" value=(title) size="28" maxlength=(LONGEST_TITLE) placeholder=(request.say(Text::SampleTitle));
        }
    }
}

fn list(request: &Request) -> Result<Reply> {
    let (drafts, sheets) = (request.school().entries::<Draft>()?, request.school().entries::<Sheet>()?);
    let closed = Vec::from_iter(sheets.iter().rev().filter(|(_, sheet)| !sheet.is_open()));
    let begin = html! {
        form.actions method="post" action="homework" {
            (title_field(request, ""))
            button.accent { (request.say(Text::New)) }
        }
    };
    let body = html! {
        (heading(request.say(PageText::Homework), html! {}, begin))
        @if drafts.is_empty() && sheets.is_empty() {
            p.card { (request.say(Text::HowToBegin)) }
        } @else {
            (summary(request)?)
        }
        @if !drafts.is_empty() {
            section {
                h2 { (request.say(Text::Drafts)) }
                table { tbody { @for (id, draft) in drafts.iter().rev() { tr {
                    th { a href=(path(*id, "")) { bdi { (draft.title) } } }
                    td.figure { (request.fill(Text::CountOfProblems, &[&draft.problems.len()])) }
                } } } }
            }
        }
        @if !closed.is_empty() {
            section {
                h2 { (request.say(Text::Closed)) }
                table { tbody { @for (id, sheet) in closed { tr {
                    th { a href=(path(*id, "")) { bdi { (sheet.title) } } }
                    td.figure.note { (facts(request, sheet)) }
                } } } }
            }
        }
    };
    Ok(Reply::page(request.say(PageText::Homework), body))
}

/// The open sheets, the newest first, with how far their pupils are. It keeps up by itself.
pub fn summary(request: &Request) -> Result<Markup> {
    let sheets = request.school().ask(Store::open_sheets)?;
    let pupils: Vec<(ProfileId, Pupil)> =
        if sheets.is_empty() { Vec::new() } else { request.school().pupils()? };
    Ok(html! {
        div #open-sheets data-live {
            @if sheets.is_empty() { p.note { (request.say(Text::NoneOpen)) } }
            @for results in Results::of(request.school(), &sheets, &pupils)?.iter().rev() {
                a.card.open-sheet href=(path(results.sheet.id, "")) {
                    b { bdi { (results.sheet.title) } }
                    span.note { (facts(request, results.sheet)) }
                    progress value=(results.counts()[0]) max=(results.rows.len().max(1)) aria-hidden="true" {}
                    span { (counts(request, results)) }
                }
            }
        }
    })
}

/// When it was set, for whom, and how long it is.
fn facts(request: &Request, sheet: &Sheet) -> String {
    let mut parts = vec![sheet.date.clone()];
    parts.extend(sheet.audience.groups.iter().map(|group| group_name(request, group).to_owned()));
    let singles = sheet.audience.pupils.len();
    parts.extend((singles > 0).then(|| request.fill(PageText::CountOfPupils, &[&singles])));
    parts.push(request.fill(Text::CountOfProblems, &[&sheet.problems.len()]));
    parts.join(" · ")
}

fn counts(request: &Request, results: &Results<'_>) -> String {
    let [finished, at_work, idle] = results.counts();
    request.fill(Text::Counts, &[&finished, &at_work, &idle])
}
