//! The standings, with the crosstable beside them.

use maud::{Markup, html};

use super::Shown;
use crate::i18n::TournamentText;
use crate::i18n::pages::{MatchText as Text, PageText};
use crate::teacher::Result;
use crate::teacher::web::Reply;
use crate::tournament::{Cell, Entrant, Score, Side};

/// With more, a print needs smaller letters.
const ROOMY_ROUNDS: usize = 4;

pub fn page(shown: &Shown<'_>) -> Result<Reply> {
    let print = html! { a.button.quiet href=(shown.link("/standings/print")) { (shown.request.say(PageText::Print)) } };
    let has_games = shown.competition.fixtures().any(|it| shown.results.on_screens.contains_key(&it.id));
    let body = html! {
        div.stack #standings data-live {
            div.card.scrolls { h2 { (shown.standings_heading()) } (table(shown, true)) }
            div.actions {
                a.button.quiet href=(shown.link("/file")) { (shown.say(Text::SaveFile)) }
                @if has_games { a.button.quiet href=(shown.link("/sgf")) { (shown.say(Text::SaveGames)) } }
            }
        }
    };
    shown.page(&shown.link("/standings"), print, body)
}

pub fn seeding(shown: &Shown<'_>) -> Markup {
    html! {
        h2 { (shown.standings_heading()) }
        ol.seeding { @for entrant in 0..shown.names.len() { li { (name(shown, entrant)) } } }
    }
}

pub fn name(shown: &Shown<'_>, entrant: Entrant) -> Markup {
    let name = &shown.names[entrant];
    let is_withdrawn = shown.competition.tournament.is_withdrawn(entrant);
    html! { bdi { @if is_withdrawn { (shown.request.fill(TournamentText::HasWithdrawn, &[name])) } @else { (name) } } }
}

pub fn table(shown: &Shown<'_>, has_rounds: bool) -> Markup {
    let tournament = &shown.competition.tournament;
    let (standings, crosstable) = (tournament.standings(), tournament.crosstable());
    let rounds = 0..if has_rounds { tournament.rounds().len() } else { 0 };
    // Ranks can be shared, so an opponent goes by their line.
    let mut lines = vec![0; standings.len()];
    (1..).zip(&standings).for_each(|(line, standing)| lines[standing.entrant] = line);
    html! {
        table.standings.crowded[rounds.len() > ROOMY_ROUNDS] {
            thead { tr {
                th scope="col" { (shown.say(Text::Rank)) }
                th scope="col" { (shown.request.say(PageText::Name)) }
                @for label in [Text::Points, Text::Buchholz, Text::Median, Text::CountOfWins] {
                    th.figure scope="col" { (shown.say(label)) }
                }
                @if !rounds.is_empty() { th.line scope="col" { (shown.say(Text::Line)) } }
                @for round in rounds.clone() {
                    th.cell scope="col" aria-label=(shown.request.fill(Text::Round, &[&(round + 1)])) { (round + 1) }
                }
            } }
            tbody { @for it in &standings {
                tr {
                    td { (it.rank) }
                    th scope="row" { (name(shown, it.entrant)) }
                    td.figure { b { (it.points) } }
                    td.figure { (it.buchholz) }
                    td.figure { (it.median_buchholz) }
                    td.figure { (it.wins) }
                    @if !rounds.is_empty() { td.line { (lines[it.entrant]) } }
                    @for round in rounds.clone() { (cell(shown, crosstable[it.entrant][round], &lines)) }
                }
            } }
        }
        @if !rounds.is_empty() { p.note { (shown.say(Text::AboutCrosstable)) } }
    }
}

fn cell(shown: &Shown<'_>, cell: Cell, lines: &[usize]) -> Markup {
    let Cell::Game { opponent, side, score } = cell else {
        return html! { td.cell { @if cell == Cell::Bye { (shown.say(Text::Bye)) } } };
    };
    let (sign, class) = match score {
        Some(Score::Win) => ("+", "won"),
        Some(Score::ForfeitWin) => ("+F", "won"),
        Some(Score::Draw) => ("=", "drew"),
        Some(Score::Loss) => ("−", "lost"),
        Some(Score::ForfeitLoss) => ("−F", "lost"),
        None => ("", "open"),
    };
    html! {
        td.cell.(class) title=(shown.names[opponent]) {
            @if side == Side::First { small { "●" } }
            (lines[opponent]) b { (sign) }
        }
    }
}
