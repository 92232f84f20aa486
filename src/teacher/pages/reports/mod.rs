//! A term's reports: a group's table, on the page and for Excel, and a sheet of paper for each pupil.

mod games;
mod paper;
mod table;

use maud::{Markup, html};

use super::widgets::{group_name, groups, heading, print_bar};
use super::{Route, id, no_such_page};
use crate::club::Pupil;
use crate::game::ProfileId;
use crate::i18n::pages::{PageText, PupilsText, ReportText as Text};
use crate::teacher::report::{Reporter, Term};
use crate::teacher::web::{Reply, Request};
use crate::teacher::{Result, pupils};

/// Each one's facts are read whole, so a larger group is shown in parts.
const PUPILS_A_PAGE: usize = 60;

pub fn route(request: &Request, route: Route<'_>) -> Result<Reply> {
    match route {
        Route::Get([]) => page(request),
        Route::Get(["excel"]) => table::workbook(request, &Choice::of(request)?),
        Route::Get(["print"]) => {
            let choice = Choice::of(request)?;
            print(request, choice.on_page(), &choice.link("reports", choice.page), html! {})
        }
        Route::Get([who]) => {
            let id = ProfileId(id(who)?);
            let pupil = pupils::get(request.school(), id)?;
            let back = link("reports", &term(request)?, &[("group", &pupil.group)]);
            let games = link(&format!("reports/{id}/games"), &term(request)?, &[]);
            print(
                request,
                &[(id, pupil)],
                &back,
                html! { a.button href=(games) { (request.say(Text::AllGames)) } },
            )
        }
        Route::Get([who, "games"]) => games::page(request, ProfileId(id(who)?)),
        Route::Get([who, "sgf"]) => games::file(request, ProfileId(id(who)?)),
        _ => no_such_page(),
    }
}

fn term(request: &Request) -> Result<Term> {
    let day = |name| match request.form.text(name) {
        "" => Ok(String::new()),
        text => text.parse().map(|day: chrono::NaiveDate| day.to_string()).or(Err(Text::NotADay)),
    };
    let term = Term { from: day("from")?, to: day("to")? };
    if term.has(&term.from) { Ok(term) } else { Err(Text::EndsBeforeItBegins.into()) }
}

fn link(path: &str, term: &Term, more: &[(&str, &str)]) -> String {
    let mut query = form_urlencoded::Serializer::new(String::new());
    let days = [("from", &term.from), ("to", &term.to)].into_iter().filter(|(_, day)| !day.is_empty());
    format!("{path}?{}", query.extend_pairs(days).extend_pairs(more).finish())
}

/// What the address asks for.
struct Choice {
    term: Term,
    all_groups: Vec<String>,
    group: String,
    members: Vec<(ProfileId, Pupil)>,
    page: usize,
}

impl Choice {
    fn of(request: &Request) -> Result<Self> {
        let mut members = request.school().pupils()?;
        let all_groups = Vec::from_iter(groups(&members).map(|(group, _)| group.to_owned()));
        let asked =
            all_groups.iter().find(|group| request.form.has("group") && *group == request.form.text("group"));
        let group = asked.or(all_groups.first()).cloned().unwrap_or_default();
        members.retain(|(_, pupil)| pupil.group == group);
        let page =
            request.form.parse("page").unwrap_or(0).min(members.len().saturating_sub(1) / PUPILS_A_PAGE);
        Ok(Self { term: term(request)?, all_groups, group, members, page })
    }

    fn on_page(&self) -> &[(ProfileId, Pupil)] {
        self.members.chunks(PUPILS_A_PAGE).nth(self.page).unwrap_or_default()
    }

    fn link(&self, path: &str, page: usize) -> String {
        link(path, &self.term, &[("group", &self.group), ("page", &page.to_string())])
    }
}

fn page(request: &Request) -> Result<Reply> {
    let (choice, title) = (Choice::of(request)?, request.say(PageText::Reports));
    if choice.members.is_empty() {
        let first = html! { a.button.accent href="pupils/import" { (request.say(PupilsText::AddPupils)) } };
        return Ok(Reply::page(title, heading(title, html! { (request.say(Text::NobodyYet)) }, first)));
    }
    let actions = html! {
        a.button href=(choice.link("reports/excel", 0)) { (request.say(PageText::Excel)) }
        a.button.accent href=(choice.link("reports/print", choice.page)) { (request.say(Text::PrintAll)) }
    };
    let day = |name, label, value: &str| {
        html! { label.field { (request.say(label)) input type="date" name=(name) value=(value); } }
    };
    let body = html! {
        (heading(title, html! { (request.say(Text::AboutDates)) }, actions))
        form.actions action="reports" {
            label.field {
                (request.say(PageText::Group))
                select name="group" data-submits {
                    @for group in &choice.all_groups {
                        option value=(group) selected[*group == choice.group] { (group_name(request, group)) }
                    }
                }
            }
            (day("from", Text::From, &choice.term.from))
            (day("to", Text::To, &choice.term.to))
            button.quiet { (request.say(Text::Show)) }
        }
        section { div.card.scrolls { (table::markup(request, &choice)?) } }
        (parts(choice.members.len(), PUPILS_A_PAGE, choice.page, &|page| choice.link("reports", page)))
    };
    Ok(Reply::page(title, body))
}

/// Links to each part of a long list.
fn parts(count: usize, each: usize, shown: usize, link: &dyn Fn(usize) -> String) -> Markup {
    html! {
        @if count > each {
            div.actions {
                @for page in 0..count.div_ceil(each) {
                    a.button.quiet[page != shown] href=(link(page)) { (page * each + 1) "–" (count.min((page + 1) * each)) }
                }
            }
        }
    }
}

fn print(request: &Request, pupils: &[(ProfileId, Pupil)], back: &str, more: Markup) -> Result<Reply> {
    let reporter = Reporter::new(request.school(), term(request)?)?;
    let club = request.school().club()?.name;
    let body = html! {
        (print_bar(request, back, more))
        @for (id, pupil) in pupils {
            (paper::sheet(request, &club, &reporter.term, pupil, &reporter.report(*id, pupil)?))
        }
    };
    let title = if let [(_, pupil)] = pupils { &pupil.name } else { request.say(PageText::Reports) };
    Ok(Reply::bare(title, body))
}
