//! All tournaments, and those in progress for the first page.

use maud::{Markup, html};

use super::names;
use crate::i18n::pages::{MatchText as Text, PageText};
use crate::teacher::Result;
use crate::teacher::competition::{Competition, Results, Roll};
use crate::teacher::pages::widgets::heading;
use crate::teacher::web::{Reply, Request};

const MOST_LEADERS_NAMED: usize = 3;

pub fn page(request: &Request) -> Result<Reply> {
    let (school, title) = (request.school(), request.say(PageText::Tournaments));
    let (all, roll) = (Competition::all(school, &Results::read(school)?)?, Roll::read(school)?);
    let new = html! { a.button.accent href="tournaments/new" { (request.say(Text::New)) } };
    let body = html! {
        (heading(title, html! {}, new))
        div.card #tournaments data-live {
            @if all.is_empty() {
                p { (request.say(Text::NoneYet)) }
            } @else {
                table {
                    thead { tr { @for label in [Text::Title, Text::Date, Text::Players, Text::Progress] {
                        th scope="col" { (request.say(label)) }
                    } } }
                    tbody { @for (id, competition) in &all {
                        tr {
                            th scope="row" { a href={ "tournaments/" (format!("{id:016x}")) } { bdi { (competition.title) } } }
                            td { (competition.date) }
                            td { (competition.entrants.len()) }
                            td { (progress(request, competition, &roll)) }
                        }
                    } }
                }
            }
        }
    };
    Ok(Reply::page(title, body))
}

/// A card.
pub fn summary(request: &Request) -> Result<Markup> {
    let school = request.school();
    let (mut all, roll) = (Competition::all(school, &Results::read(school)?)?, Roll::read(school)?);
    all.retain(|(_, competition)| !competition.is_over());
    Ok(html! {
        section.card #tournaments data-live {
            h2 { (request.say(PageText::Tournaments)) }
            @for (id, competition) in &all {
                p {
                    a.in-progress href={ "tournaments/" (format!("{id:016x}")) } { bdi { (competition.title) } }
                    br;
                    (progress(request, competition, &roll))
                }
            }
            @if all.is_empty() { a.button.quiet href="tournaments/new" { (request.say(Text::New)) } }
        }
    })
}

fn progress(request: &Request, competition: &Competition, roll: &Roll) -> Markup {
    let (stage, lead) = match competition.open_round().or(competition.latest_round()) {
        _ if competition.is_over() => (request.say(Text::Finished).into(), Text::Winner),
        Some(round) => (results_in(request, competition, round), Text::Leading),
        None => return html! { (request.say(Text::NotBegun)) },
    };
    let names = names(request, competition, roll);
    let standings = competition.tournament.standings();
    let leaders =
        Vec::from_iter(standings.iter().filter(|it| it.rank == 1).map(|it| names[it.entrant].as_str()));
    html! {
        (stage)
        @if leaders.len() <= MOST_LEADERS_NAMED && leaders.len() < names.len() {
            span.note { " · " (request.fill(lead, &[&leaders.join(", ")])) }
        }
    }
}

pub(super) fn results_in(request: &Request, competition: &Competition, round: usize) -> String {
    let games = &competition.tournament.rounds()[round].games;
    let done = games.iter().filter(|game| game.result.is_some()).count();
    request.fill(Text::ResultsIn, &[&(round + 1), &done, &games.len()])
}
