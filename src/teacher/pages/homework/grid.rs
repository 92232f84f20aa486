//! A sheet's page: who did what, and what the pupils find hard.

use maud::{Markup, html};

use super::{counts, facts, path, problem};
use crate::club::Sheet;
use crate::i18n::pages::{HomeworkText as Text, PageText};
use crate::learn::{Standing, Work};
use crate::screens::puzzle::words;
use crate::teacher::Result;
use crate::teacher::homework::{Difficulty, Results, Row};
use crate::teacher::pages::widgets::{Names, group_name, groups, heading, step};
use crate::teacher::web::{Reply, Request};

/// The page is read again at each piece of news, so it must stay light.
const ROWS_A_PAGE: usize = 60;
const MOST_HARD: usize = 3;

/// A cell's class, its sign, and its meaning.
pub fn look(standing: Standing) -> (&'static str, Text, Text) {
    match standing {
        Standing::Solved => ("solved", Text::SignOfSolved, Text::Solved),
        Standing::SolvedWithHelp => ("helped", Text::SignOfHelped, Text::SolvedWithHelp),
        Standing::FailedWithHelp | Standing::Failed => ("failed", Text::SignOfFailed, Text::Failed),
        Standing::Begun => ("begun", Text::SignOfBegun, Text::BegunOnly),
        Standing::NotTried => ("untried", Text::SignOfUntried, Text::NotTried),
    }
}

pub fn meaning(request: &Request, work: Work) -> String {
    let standing = request.say(look(work.standing).2);
    if work.misses == 0 {
        standing.into()
    } else {
        request.fill(Text::WithMisses, &[&standing, &work.misses])
    }
}

pub fn page(request: &Request, sheet: &Sheet) -> Result<Reply> {
    let mut pupils = request.school().pupils()?;
    pupils.retain(|(id, pupil)| sheet.is_for(*id, pupil));
    let group = request.form.has("group").then(|| request.form.text("group"));
    let all_groups = Vec::from_iter(groups(&pupils));
    let members =
        all_groups.iter().find(|(name, _)| Some(*name) == group).map_or(&pupils[..], |(_, members)| members);
    let results = Results::of_one(request.school(), sheet, members)?;

    let pages = Vec::from_iter(results.rows.chunks(ROWS_A_PAGE));
    let shown = request.form.parse::<usize>("page").unwrap_or(1).clamp(1, pages.len().max(1));
    let link = |group: Option<&str>, page: usize| {
        let mut query = form_urlencoded::Serializer::new(String::new());
        query.extend_pairs(group.map(|group| ("group", group))).append_pair("page", &page.to_string());
        path(sheet.id, &format!("?{}", query.finish()))
    };
    let tab = |address: String, label: &str, is_current: bool| {
        html! { a.button.quiet[!is_current] href=(address) aria-current=[is_current.then_some("true")] { bdi { (label) } } }
    };
    let note = html! {
        @if !sheet.is_open() { b { (request.say(Text::Closed)) } " · " }
        (facts(request, sheet))
        div #counts data-live { (counts(request, &results)) }
    };
    let actions = html! {
        a.button href=(path(sheet.id, "/print")) { (request.say(PageText::Print)) }
        a.button href=(path(sheet.id, "/workbook")) download { (request.say(PageText::Excel)) }
        form method="post" action="homework" { button.accent { (request.say(Text::New)) } }
    };
    let body = html! {
        (heading(&sheet.title, note, actions))
        div #results .beside data-live {
            div.stack {
                @if all_groups.len() > 1 { div.actions {
                    (tab(link(None, 1), request.say(Text::Everybody), group.is_none()))
                    @for (name, _) in &all_groups { (tab(link(Some(name), 1), group_name(request, name), group == Some(name))) }
                } }
                @if let Some(rows) = pages.get(shown - 1) {
                    div.scrolls { (table(request, &results, rows)) }
                    (legend(request))
                } @else {
                    p.note { (request.say(Text::ForNobody)) }
                }
                @if pages.len() > 1 { div.actions {
                    @for number in 1..=pages.len() { (tab(link(group, number), &number.to_string(), number == shown)) }
                } }
            }
            div.stack { (hard_problems(request, &results)) (hard_themes(request, &results)) }
        }
        section.actions {
            @if sheet.is_open() {
                a.button.quiet href=(path(sheet.id, "/assign")) { (request.say(Text::Reassign)) }
                (step(&path(sheet.id, "/close"), "quiet", request.say(Text::Close)))
            } @else {
                (step(&path(sheet.id, "/reopen"), "quiet", request.say(Text::Reopen)))
            }
            form method="post" action=(path(sheet.id, "/delete")) {
                button.quiet data-confirm=(request.say(Text::AskDelete)) { (request.say(Text::Delete)) }
            }
        }
    };
    Ok(Reply::page(&sheet.title, body))
}

fn table(request: &Request, results: &Results<'_>, rows: &[Row<'_>]) -> Markup {
    let (id, count) = (results.sheet.id, results.sheet.problems.len());
    let names = Names::among(results.rows.iter().map(|row| row.pupil));
    let is_solved = |work: Work| work.standing == Standing::Solved;
    html! {
        table.results {
            thead { tr {
                th { (request.say(PageText::Name)) }
                @for number in 1..=count {
                    th scope="col" { a href=(path(id, &format!("/show/{number}"))) title=(request.say(Text::Project)) { (number) } }
                }
                th.figure { (request.say(Text::Alone)) }
            } }
            tbody { @for row in rows { tr {
                th scope="row" { bdi { (names.of(request, row.pupil)) } }
                @for (number, &work) in (1..).zip(&row.work) {
                    @let ((class, sign, _), meaning) = (look(work.standing), meaning(request, work));
                    td { a class={ "cell " (class) } href=(path(id, &format!("/tries/{}/{number}", row.id)))
                        title=(meaning) aria-label=(meaning) {
                        (request.say(sign))
                        @if work.misses > 0 { sup { (work.misses) } }
                    } }
                }
                td.figure { (row.count(is_solved)) "/" (count) }
            } } }
            tfoot.note { tr {
                th scope="row" { (request.say(Text::Alone)) }
                @for index in 0..count { td { (results.column(index).filter(|&work| is_solved(work)).count()) } }
                td {}
            } }
        }
    }
}

fn legend(request: &Request) -> Markup {
    use Standing::{Begun, Failed, NotTried, Solved, SolvedWithHelp};
    html! {
        p.legend.note {
            @for (class, sign, meaning) in [Solved, SolvedWithHelp, Failed, Begun, NotTried].map(look) {
                span { span class={ "cell " (class) } { (request.say(sign)) } (request.say(meaning)) }
            }
            span { (request.say(Text::AboutMisses)) }
        }
    }
}

fn hard_problems(request: &Request, results: &Results<'_>) -> Markup {
    let hard = results.hard_problems();
    let project = |index: usize| path(results.sheet.id, &format!("/show/{}", index + 1));
    let account = |index, Difficulty { tried, stumbled }| {
        html! {
            div.note { (request.fill(Text::Stumbled, &[&stumbled, &tried])) }
            @if let Some((point, count)) = results.commonest_wrong_start(index) {
                div.note { (request.fill(Text::WrongStart, &[&point.label(), &count])) }
            }
        }
    };
    let first = hard.first().map_or(0, |&(index, _)| index);
    html! {
        div #hardest .card {
            @if let Some(&(index, difficulty)) = hard.first() {
                h2 { (request.fill(Text::Hardest, &[&(index + 1)])) }
                (account(index, difficulty))
            } @else {
                h2 { (request.fill(Text::Number, &[&1])) }
                div.note { (request.say(Text::NothingHardYet)) }
            }
            (problem::picture(request, first, &results.sheet.problems[first].exercise.position, &[]))
            a.button href=(project(first)) { (request.say(Text::Project)) }
        }
        @if hard.len() > 1 {
            div.card {
                h2 { (request.say(Text::AlsoHard)) }
                @for &(index, difficulty) in hard.iter().take(MOST_HARD).skip(1) {
                    a.hard href=(project(index)) { (request.fill(Text::Number, &[&(index + 1)])) }
                    (account(index, difficulty))
                }
            }
        }
    }
}

fn hard_themes(request: &Request, results: &Results<'_>) -> Markup {
    let hard = results.hard_themes();
    html! {
        @if !hard.is_empty() {
            div #themes .card {
                h2 { (request.say(Text::HardThemes)) }
                @for (theme, Difficulty { tried, stumbled }) in hard.into_iter().take(MOST_HARD) {
                    p { (request.say(words::theme(theme).0)) br; span.note { (request.fill(Text::StumbledInTheme, &[&stumbled, &tried])) } }
                }
            }
        }
    }
}
