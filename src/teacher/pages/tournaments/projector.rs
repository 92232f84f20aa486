//! For the wall: the round's pairings while it lasts, and the standings. `projector.js` turns the slides.

use maud::{Markup, html};

use super::{Shown, notation};
use crate::i18n::pages::MatchText as Text;
use crate::teacher::Result;
use crate::teacher::web::Reply;
use crate::tournament::Entrant;
use crate::ui::gfx;

/// More would be too small for the back of a classroom.
const ROWS_A_COLUMN: usize = 10;
const COLUMNS_A_SLIDE: usize = 2;
/// In Latin letters, at the full size.
const WIDEST_IN_PAIRINGS: usize = 10;
const WIDEST_IN_STANDINGS: usize = 16;

pub fn page(shown: &Shown<'_>) -> Result<Reply> {
    let competition = &shown.competition;
    let tournament = &competition.tournament;
    let playing = competition.latest_round().filter(|&round| !tournament.rounds()[round].is_finished());
    let body = html! {
        div.projector #projector data-live tabindex="0" {
            @if let Some(round) = playing {
                (slides(shown, &shown.request.fill(Text::RoundOnTheWall, &[&(round + 1)]), &pairings(shown, round)))
            }
            @if playing != Some(0) { (slides(shown, &shown.standings_heading(), &places(shown))) }
        }
    };
    Ok(Reply::bare(&competition.title, body))
}

fn pairings(shown: &Shown<'_>, round: usize) -> Vec<Markup> {
    let competition = &shown.competition;
    let games = competition.fixtures_of(round).map(|fixture| {
        html! {
            div.row.game {
                b { (fixture.table + 1) }
                (name(shown, fixture.pairing.first, WIDEST_IN_PAIRINGS))
                span { (fixture.pairing.result.map_or("–", |result| notation(competition, result))) }
                (name(shown, fixture.pairing.second, WIDEST_IN_PAIRINGS))
            }
        }
    });
    let byes = competition.tournament.rounds()[round].byes.iter().map(|&entrant| {
        html! { div.row.game { b {} (name(shown, entrant, WIDEST_IN_PAIRINGS)) span { (shown.say(Text::Bye)) } } }
    });
    games.chain(byes).collect()
}

fn name(shown: &Shown<'_>, entrant: Entrant, widest: usize) -> Markup {
    let name = &shown.names[entrant];
    html! { bdi.long[gfx::columns(name) > widest] { (name) } }
}

fn places(shown: &Shown<'_>) -> Vec<Markup> {
    let has_begun = !shown.competition.rounds.is_empty();
    let standings = shown.competition.tournament.standings();
    Vec::from_iter(standings.iter().map(|it| {
        html! {
            div.row.place {
                b { (if has_begun { it.rank } else { it.entrant + 1 }) }
                (name(shown, it.entrant, WIDEST_IN_STANDINGS))
                @if has_begun { span { (it.points) } }
            }
        }
    }))
}

fn slides(shown: &Shown<'_>, heading: &str, rows: &[Markup]) -> Markup {
    let slides = rows.chunks(ROWS_A_COLUMN * COLUMNS_A_SLIDE);
    let count = slides.len();
    html! {
        @for (index, slide) in slides.enumerate() {
            section.slide {
                header {
                    h1 { (heading) }
                    p { bdi { (shown.competition.title) } @if count > 1 { " · " (index + 1) "/" (count) } }
                }
                div.columns {
                    @for column in slide.chunks(slide.len().div_ceil(slide.len().div_ceil(ROWS_A_COLUMN))) { div { @for row in column { (row) } } }
                }
            }
        }
    }
}
