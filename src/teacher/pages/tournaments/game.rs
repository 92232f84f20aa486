//! One game: its diagram, live, and every result that it can be given.

use maud::{Markup, html};

use super::{Shown, round};
use crate::game::{Player, Session};
use crate::i18n::pages::MatchText as Text;
use crate::rules::{ByStone, Stone};
use crate::screens::words;
use crate::teacher::Result;
use crate::teacher::competition::{Fixture, SavedGame};
use crate::teacher::pages::diagram::diagram;
use crate::teacher::web::Reply;
use crate::tournament::GameResult;

pub fn page(shown: &Shown<'_>, fixture: Fixture) -> Result<Reply> {
    let (Shown { request, competition, results, .. }, pairing) = (shown, fixture.pairing);
    let session = SavedGame::replay(request.school(), fixture.id)?;
    let activity = request.room().lock().games.activity(&fixture);
    let is_latest = Some(fixture.round) == competition.latest_round();
    let body = html! {
        div.beside #game data-live {
            div.card {
                h2 {
                    (request.fill(Text::TableOf, &[&(fixture.round + 1), &(fixture.table + 1)])) " · "
                    bdi { (shown.names[pairing.first]) } " – " bdi { (shown.names[pairing.second]) }
                }
                p.note { (round::status(shown, &fixture, &activity)) }
                @if let Some(session) = &session { (figure(shown, &fixture, session)) }
            }
            div.card.stack {
                form.choices method="post" action=(shown.link(&format!("/games/{}", fixture.id))) {
                    h2 { (shown.say(Text::Result)) }
                    @for result in GameResult::ALL {
                        button.quiet name="result" value=(result.notation())
                            aria-pressed=(pairing.result == Some(result))
                            data-confirm=[round::question(shown, &fixture, &activity, result)] {
                            (shown.outcome(&fixture, result, request.lang))
                        }
                    }
                    @if results.rulings.contains_key(&fixture.id) {
                        button.quiet name="result" value="" { (shown.say(Text::Clear)) }
                    }
                }
                @if is_latest && pairing.result.is_none() && !activity.is_under_way() {
                    form.choices method="post" action=(shown.link("/sides")) {
                        (round::rounds_field(shown))
                        button.quiet name="one" value=(fixture.people[Player::Two]) {
                            (request.fill(Text::OtherOpens, &[&shown.names[pairing.second]]))
                        }
                    }
                }
                @if results.played(fixture.id).is_some() && !results.should_count(fixture.id) {
                    p.note { (shown.say(Text::NotRated)) }
                }
                @if !is_latest { p.note { (shown.say(Text::LaterRoundsStand)) } }
            }
        }
    };
    shown.page(&shown.link_to_round(fixture.round), html! {}, body)
}

/// Under an opening rule, the first player need not have Black.
pub fn names_by_colour(shown: &Shown<'_>, fixture: &Fixture, session: &Session) -> ByStone<String> {
    ByStone::from_fn(|stone| match session.game().player(stone) {
        Player::One => shown.names[fixture.pairing.first].clone(),
        Player::Two => shown.names[fixture.pairing.second].clone(),
    })
}

fn figure(shown: &Shown<'_>, fixture: &Fixture, session: &Session) -> Markup {
    let (request, position) = (shown.request, session.position());
    let names = names_by_colour(shown, fixture, session);
    let caption = request.fill(Text::Colours, &[&names[Stone::Black], &names[Stone::White]]);
    html! {
        figure.game {
            figcaption {
                (caption)
                @if let Some(outcome) = session.game().outcome() {
                    br;
                    (request.say(words::winner(outcome))) " · "
                    (words::ending(request.lang, outcome, position.moves().len()))
                }
            }
            (diagram(position, 0, &caption))
        }
    }
}
