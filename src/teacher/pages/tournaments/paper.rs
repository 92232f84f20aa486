//! Pairings and standings, for A4.

use maud::{Markup, html};

use super::{Shown, notation, round, standings};
use crate::i18n::pages::{MatchText as Text, PageText};
use crate::teacher::Result;
use crate::teacher::pages::widgets::print_bar;
use crate::teacher::web::Reply;
use crate::tournament::{Cell, Side};

/// With more, the crosstable is too wide for the paper.
const MOST_ROUNDS_PRINTED: usize = 9;

fn sheet(shown: &Shown<'_>, heading: &str, back: &str, other: Markup, body: Markup) -> Result<Reply> {
    let competition = &shown.competition;
    let body = html! {
        (print_bar(shown.request, back, other))
        div.paper.tournament-sheet {
            h1 { bdi { (competition.title) } }
            p { b { (heading) } span.note { " · " (competition.date) } }
            (body)
        }
    };
    Ok(Reply::bare(format!("{} · {heading}", competition.title), body))
}

/// `other` is the same round in its other order.
fn round_sheet(shown: &Shown<'_>, round: usize, other: (&str, Text), body: Markup) -> Result<Reply> {
    let link = shown.link(&format!("/rounds/{}/{}", round + 1, other.0));
    let other = html! { a.button.quiet href=(link) { (shown.say(other.1)) } };
    sheet(shown, &shown.request.fill(Text::Round, &[&(round + 1)]), &shown.link_to_round(round), other, body)
}

pub fn by_table(shown: &Shown<'_>, round: usize) -> Result<Reply> {
    let body = html! {
        table {
            thead { tr { @for label in [Text::Table, Text::First, Text::Result, Text::Second] {
                th scope="col" { (shown.say(label)) }
            } } }
            tbody { @for fixture in shown.competition.fixtures_of(round) {
                tr {
                    th scope="row" { (fixture.table + 1) }
                    td { bdi { (shown.names[fixture.pairing.first]) } }
                    td.blank { (fixture.pairing.result.map_or("", |it| notation(&shown.competition, it))) }
                    td { bdi { (shown.names[fixture.pairing.second]) } }
                }
            } }
        }
        (round::others(shown, round))
    };
    round_sheet(shown, round, ("names", Text::ByName), body)
}

pub fn by_name(shown: &Shown<'_>, round: usize) -> Result<Reply> {
    let tournament = &shown.competition.tournament;
    let crosstable = tournament.crosstable();
    let body = html! {
        table {
            thead { tr {
                th scope="col" { (shown.request.say(PageText::Name)) }
                @for label in [Text::Table, Text::Side, Text::Opponent] { th scope="col" { (shown.say(label)) } }
            } }
            tbody { @for entrant in shown.by_name() {
                @match (crosstable[entrant][round], tournament.rounds()[round].table_of(entrant)) {
                    (Cell::Game { opponent, side, .. }, Some(table)) => tr {
                        th scope="row" { bdi { (shown.names[entrant]) } }
                        td { b { (table + 1) } }
                        td { (shown.say(if side == Side::First { Text::First } else { Text::Second })) }
                        td { bdi { (shown.names[opponent]) } }
                    },
                    (Cell::Bye, _) => tr {
                        th scope="row" { bdi { (shown.names[entrant]) } }
                        td colspan="3" { (shown.say(Text::Bye)) }
                    },
                    _ => {}
                }
            } }
        }
    };
    round_sheet(shown, round, ("print", Text::ByTable), body)
}

pub fn standings(shown: &Shown<'_>) -> Result<Reply> {
    let table = standings::table(shown, shown.competition.rounds.len() <= MOST_ROUNDS_PRINTED);
    sheet(shown, &shown.standings_heading(), &shown.link("/standings"), html! {}, table)
}
