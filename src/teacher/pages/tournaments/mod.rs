//! Tournaments. A tournament's page has its rounds, and beside them its standings, players and settings.

mod export;
mod game;
mod list;
mod pairing;
mod paper;
mod players;
mod projector;
mod round;
mod rulings;
mod settings;
mod standings;

pub use list::summary;
use maud::{Markup, html};

use super::widgets::{Names, heading};
use super::{Route, id, no_such_page};
use crate::game::GameId;
use crate::i18n::pages::{MatchText as Text, PageText};
use crate::i18n::{Lang, TournamentText};
use crate::sorting::Sorting;
use crate::teacher::competition::{Competition, Fixture, Results, Roll};
use crate::teacher::web::{Reply, Request};
use crate::teacher::{Message, Result};
use crate::tournament::{Entrant, GameResult, distinct_names};

pub(super) fn route(request: &Request, route: Route<'_>) -> Result<Reply> {
    match route {
        Route::Get([]) => list::page(request),
        Route::Get(["new"]) => settings::new(request),
        Route::Post(["new"]) => settings::create(request),
        Route::Get([hex, rest @ ..]) => show(&Shown::load(request, id(hex)?)?, rest),
        Route::Post([hex, "delete"]) => settings::delete(request, id(hex)?),
        Route::Post([hex, "report"]) => rulings::by_name(request, id(hex)?),
        Route::Post([hex, "games", game]) => rulings::at_table(request, id(hex)?, GameId(id(game)?)),
        Route::Post([hex, step]) => change(request, id(hex)?, step),
        Route::Post(_) => no_such_page(),
    }
}

fn show(shown: &Shown<'_>, path: &[&str]) -> Result<Reply> {
    match path {
        [] => round::page(shown, shown.competition.latest_round()),
        ["rounds", number] => round::page(shown, Some(shown.round(number)?)),
        ["rounds", number, "print"] => paper::by_table(shown, shown.round(number)?),
        ["rounds", number, "names"] => paper::by_name(shown, shown.round(number)?),
        ["games", game] => game::page(shown, shown.fixture(GameId(id(game)?))?),
        ["standings"] => standings::page(shown),
        ["standings", "print"] => paper::standings(shown),
        ["players"] => players::page(shown),
        ["settings"] => settings::page(shown),
        ["projector"] => projector::page(shown),
        ["file"] => export::file(shown),
        ["sgf"] => export::games(shown),
        _ => no_such_page(),
    }
}

/// A step changes a copy of the tournament, and says what it did.
type Step = fn(&Shown<'_>, &mut Competition) -> Result<Message>;

fn change(request: &Request, id: u64, name: &str) -> Result<Reply> {
    let (step, then): (Step, &str) = match name {
        "pair" => (pairing::pair, ""),
        "unpair" => (pairing::unpair, ""),
        "end" => (pairing::end, ""),
        "venue" => (pairing::venue, ""),
        "exchange" => (pairing::exchange, ""),
        "add-game" => (pairing::add_game, ""),
        "sides" => (pairing::exchange_sides, ""),
        "enter" => (players::enter, "/players"),
        "withdraw" => (players::withdraw, "/players"),
        "absence" => (players::absence, "/players"),
        "apart" => (players::apart, "/players"),
        "settings" => (settings::save, ""),
        _ => return no_such_page(),
    };
    let mut edit = request.school().edit();
    let shown = Shown::load(request, id)?;
    let mut changed = shown.competition.clone();
    let what = step(&shown, &mut changed).map_err(as_sentence)?;
    changed.save(id, &shown.competition, &mut edit);
    Ok(Reply::done(shown.link(then), edit.commit(what)?))
}

/// A tournament's refusals are worded to follow a colon in a terminal.
fn as_sentence(why: Message) -> Message {
    Message::new(|lang| {
        let mut letters = why.text(lang).trim_end_matches(['.', '。']).chars();
        let first = letters.next().unwrap_or_default().to_uppercase();
        format!("{first}{}{}", letters.as_str(), if lang == Lang::Zh { '。' } else { '.' })
    })
}

/// A tournament, with all that its pages need.
struct Shown<'a> {
    request: &'a Request,
    id: u64,
    competition: Competition,
    results: Results,
    roll: Roll,
    /// In seeding order, and no two alike.
    names: Vec<String>,
}

impl<'a> Shown<'a> {
    fn load(request: &'a Request, id: u64) -> Result<Self> {
        let school = request.school();
        let (results, roll) = (Results::read(school)?, Roll::read(school)?);
        let competition = school.existing::<Competition>(id)?.with(&results);
        let names = names(request, &competition, &roll);
        Ok(Self { request, id, competition, results, roll, names })
    }

    fn say(&self, phrase: Text) -> &'static str {
        self.request.say(phrase)
    }

    /// `rest` is empty, or begins with a slash.
    fn link(&self, rest: &str) -> String {
        format!("tournaments/{:016x}{rest}", self.id)
    }

    fn link_to_round(&self, round: usize) -> String {
        let is_latest = round + 1 >= self.competition.rounds.len();
        self.link(&if is_latest { String::new() } else { format!("/rounds/{}", round + 1) })
    }

    /// One that is paired, by its number.
    fn round(&self, number: &str) -> Result<usize> {
        let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        index.filter(|&index| index < self.competition.rounds.len()).ok_or(PageText::Gone.into())
    }

    fn fixture(&self, game: GameId) -> Result<Fixture> {
        self.competition.fixtures().find(|fixture| fixture.id == game).ok_or(PageText::Gone.into())
    }

    /// Forms name pupils and not places, which can change while a page is open.
    fn entrant(&self, field: &str, if_none: Text) -> Result<Entrant> {
        let pupil = id(self.request.form.text(field)).or(Err(if_none))?;
        self.competition.entrants.iter().position(|id| id.0 == pupil).ok_or(PageText::Gone.into())
    }

    fn by_name(&self) -> Vec<Entrant> {
        let mut entrants = Vec::from_iter(0..self.names.len());
        entrants.order_by_key(|&entrant| crate::club::name_order(&self.names[entrant]));
        entrants
    }

    fn entrant_field(&self, name: &str, label: Text) -> Markup {
        html! {
            label.field {
                (self.say(label))
                select name=(name) required {
                    option value="" {}
                    @for entrant in self.by_name() {
                        option value=(self.competition.entrants[entrant]) { (self.names[entrant]) }
                    }
                }
            }
        }
    }

    /// Such as `Ann beats Bo`.
    fn outcome(&self, fixture: &Fixture, result: GameResult, lang: Lang) -> String {
        let [first, second] = [fixture.pairing.first, fixture.pairing.second].map(|it| &self.names[it]);
        match result {
            GameResult::FirstWins => lang.fill(Text::Wins, &[first, second]),
            GameResult::SecondWins => lang.fill(Text::Wins, &[second, first]),
            GameResult::Draw => lang.fill(Text::Draw, &[first, second]),
            GameResult::FirstForfeits => lang.fill(Text::Forfeits, &[first, second]),
            GameResult::SecondForfeits => lang.fill(Text::Forfeits, &[second, first]),
            GameResult::BothForfeit => lang.fill(Text::BothForfeit, &[first, second]),
        }
    }

    fn standings_heading(&self) -> String {
        let (request, rounds) = (self.request, self.competition.rounds.len());
        match self.competition.open_round() {
            _ if self.competition.is_over() => self.say(Text::FinalStandings).into(),
            _ if rounds == 0 => request.say(TournamentText::StartingList).into(),
            Some(_) => request.fill(TournamentText::StandingsDuring, &[&rounds]),
            None => request.fill(TournamentText::StandingsAfter, &[&rounds]),
        }
    }

    /// `body` under the title and the tabs. `here` is the address of the tab that it belongs to.
    fn page(&self, here: &str, actions: Markup, body: Markup) -> Result<Reply> {
        let (request, competition) = (self.request, &self.competition);
        let round = |round: usize| (self.link_to_round(round), request.fill(Text::Round, &[&(round + 1)]));
        let others =
            [("/standings", Text::Standings), ("/players", Text::Players), ("/settings", Text::Settings)];
        let others = others.map(|(rest, label)| (self.link(rest), self.say(label).to_owned()));
        let actions = html! {
            (actions)
            a.button.quiet href=(self.link("/projector")) target="_blank" { (self.say(Text::Projector)) }
        };
        let body = html! {
            (heading(&competition.title, html! { (settings::line(request, competition)) }, actions))
            div.tabs {
                @for (link, label) in (0..competition.rounds.len().max(1)).map(round).chain(others) {
                    a href=(link) aria-current=[(link == here).then_some("page")] { (label) }
                }
            }
            (body)
        };
        Ok(Reply::page(&competition.title, body))
    }
}

fn names(request: &Request, competition: &Competition, roll: &Roll) -> Vec<String> {
    let pupils = || competition.entrants.iter().map(|&id| roll.get(id).1);
    let names = Names::among(pupils());
    distinct_names(&Vec::from_iter(pupils().map(|pupil| names.of(request, pupil))))
}

/// As people write a result, in the tournament's own points.
fn notation(competition: &Competition, result: GameResult) -> &'static str {
    use crate::tournament::Scoring::{OneAndHalf, TwoAndOne};
    match (result, competition.tournament.format().scoring) {
        (GameResult::FirstWins, OneAndHalf) => "1–0",
        (GameResult::Draw, OneAndHalf) => "½–½",
        (GameResult::SecondWins, OneAndHalf) => "0–1",
        (GameResult::FirstWins, TwoAndOne) => "2–0",
        (GameResult::Draw, TwoAndOne) => "1–1",
        (GameResult::SecondWins, TwoAndOne) => "0–2",
        (forfeit, _) => forfeit.notation(),
    }
}
