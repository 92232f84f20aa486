//! A pupil's games, as diagrams and as a file.

use maud::{Markup, html};

use super::{link, parts, term};
use crate::club::Score;
use crate::game::{Name, Outcome, ProfileId};
use crate::i18n::pages::{PageText, ReportText as Text};
use crate::record::Record;
use crate::rules::ByStone;
use crate::screens::words;
use crate::teacher::pages::diagram::diagram;
use crate::teacher::pages::widgets::heading;
use crate::teacher::report::{DatedGame, Reporter};
use crate::teacher::web::{Reply, Request};
use crate::teacher::{Result, pupils};

const GAMES_A_PAGE: usize = 24;

pub fn figure(request: &Request, DatedGame { day, result, opponent }: &DatedGame) -> Markup {
    let opponent = match result.rival.skill() {
        Some(skill) => request.fill(Text::Computer, &[&request.say(words::skill(skill).0)]),
        None => opponent.clone().unwrap_or_else(|| request.say(Text::APerson).into()),
    };
    let score = match result.score {
        Score::Win => Text::Won,
        Score::Draw => Text::Drew,
        Score::Loss => Text::Lost,
    };
    let caption = request.fill(score, &[&request.say(words::colour(result.game.stone())), &opponent]);
    html! { figure { (diagram(result.game.position(), 0, &caption)) figcaption { (caption) br; span.note { (day) } } } }
}

pub fn page(request: &Request, id: ProfileId) -> Result<Reply> {
    let (pupil, term) = (pupils::get(request.school(), id)?, term(request)?);
    let games = Reporter::new(request.school(), term.clone())?.report(id, &pupil)?.games;
    let page: usize = request.form.parse("page").unwrap_or(0);
    let actions = html! {
        a.button.quiet href=(link(&format!("reports/{id}"), &term, &[])) { (request.say(PageText::Back)) }
        @if !games.is_empty() {
            a.button href=(link(&format!("reports/{id}/sgf"), &term, &[])) { (request.say(Text::SaveGames)) }
        }
    };
    let to_page = |page: usize| link(&request.path, &term, &[("page", &page.to_string())]);
    let body = html! {
        (heading(&pupil.name, html! { (request.fill(Text::CountOfGames, &[&games.len()])) }, actions))
        div.cards.games {
            @for game in games.iter().rev().skip(page.saturating_mul(GAMES_A_PAGE)).take(GAMES_A_PAGE) {
                (figure(request, game))
            }
        }
        (parts(games.len(), GAMES_A_PAGE, page, &to_page))
    };
    Ok(Reply::page(&pupil.name, body))
}

pub fn file(request: &Request, id: ProfileId) -> Result<Reply> {
    let pupil = pupils::get(request.school(), id)?;
    let games = Reporter::new(request.school(), term(request)?)?.report(id, &pupil)?.games;
    let sgf = String::from_iter(games.iter().map(|game| record(game, &pupil.name).to_sgf()));
    Ok(Reply::File { name: format!("{}.sgf", pupil.name), bytes: sgf.into() })
}

fn record(DatedGame { result, opponent, .. }: &DatedGame, name: &str) -> Record {
    let (position, stone) = (result.game.position(), result.game.stone());
    let mut record = Record::new(position.clone(), result.declared.or(Outcome::of(position)));
    let opponent =
        result.rival.skill().map(Name::Computer).or(opponent.as_deref().map(|name| Name::Given(name.into())));
    record.header.names =
        ByStone::from_fn(|it| if it == stone { Some(Name::Given(name.into())) } else { opponent.clone() });
    record
}
