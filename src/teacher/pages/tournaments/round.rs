//! A round, live: the next step, and each table with its players and its result.

use maud::{Markup, html};

use super::list::results_in;
use super::{Shown, notation, standings};
use crate::game::Player;
use crate::i18n::pages::{MatchText as Text, PageText};
use crate::teacher::Result;
use crate::teacher::competition::Fixture;
use crate::teacher::room::Activity;
use crate::teacher::web::Reply;
use crate::tournament::{Cell, GameResult, Score, Side, System};

/// `None` before the first is paired.
pub fn page(shown: &Shown<'_>, round: Option<usize>) -> Result<Reply> {
    let Some(round) = round else {
        let body =
            html! { div.stack { div.card { (next_round(shown)) } div.card { (standings::seeding(shown)) } } };
        return shown.page(&shown.link(""), html! {}, body);
    };
    let competition = &shown.competition;
    let room = shown.request.room().lock();
    let games = Vec::from_iter(competition.fixtures_of(round).map(|it| (it, room.games.activity(&it))));
    drop(room);
    let is_latest = Some(round) == competition.latest_round();
    let print = html! {
        a.button.quiet href=(shown.link(&format!("/rounds/{}/print", round + 1))) {
            (shown.request.say(PageText::Print))
        }
    };
    let body = html! {
        div.stack #round data-live {
            div.card {
                @if !competition.tournament.rounds()[round].is_finished() {
                    (report_form(shown, round))
                } @else if is_latest {
                    (next_round(shown))
                } @else {
                    p.note { (shown.say(Text::LaterRoundsStand)) }
                }
            }
            div.card.scrolls { (tables(shown, round, &games)) (others(shown, round)) }
            @if is_latest { (by_hand(shown, round, games.iter().any(|(_, it)| it.is_under_way()))) }
        }
    };
    shown.page(&shown.link_to_round(round), print, body)
}

/// A form that is about the latest round says which that was.
pub fn rounds_field(shown: &Shown<'_>) -> Markup {
    html! { input type="hidden" name="rounds" value=(shown.competition.rounds.len()); }
}

fn next_round(shown: &Shown<'_>) -> Markup {
    let Shown { request, competition, .. } = shown;
    let was_on_wood = competition.rounds.last().is_some_and(|terms| terms.is_on_wood);
    html! {
        @if competition.is_over() {
            a.button.accent href=(shown.link("/standings")) { (shown.say(Text::SeeStandings)) }
        } @else if let Some(round) = competition.open_round() {
            a.button.accent href=(shown.link_to_round(round)) { (results_in(request, competition, round)) }
        } @else {
            form.actions #pairing method="post" action=(shown.link("/pair")) {
                (rounds_field(shown))
                button.accent { (request.fill(Text::Pair, &[&(competition.rounds.len() + 1)])) }
                label.tick { input type="checkbox" name="wood" checked[was_on_wood]; (shown.say(Text::OnWood)) }
            }
        }
    }
}

fn report_form(shown: &Shown<'_>, round: usize) -> Markup {
    let Shown { request, competition, .. } = shown;
    let mut is_playing = vec![false; shown.names.len()];
    for game in competition.tournament.rounds()[round].games.iter().filter(|game| game.result.is_none()) {
        (is_playing[game.first], is_playing[game.second]) = (true, true);
    }
    let about = if competition.rounds[round].is_on_wood { Text::AboutWood } else { Text::AboutScreens };
    html! {
        form.actions #report method="post" action=(shown.link("/report")) {
            input type="hidden" name="round" value=(round + 1);
            label.field {
                (shown.say(Text::WhoReports))
                input #reporter name="name" list="playing" required autocomplete="off"
                    placeholder=(shown.say(Text::TypeAName));
            }
            button.accent name="report" value="won" { (shown.say(Text::Won)) }
            button.quiet name="report" value="drew" { (shown.say(Text::Drew)) }
            button.quiet name="report" value="alone" { (shown.say(Text::WonByForfeit)) }
            datalist #playing {
                @for entrant in shown.by_name().into_iter().filter(|&entrant| is_playing[entrant]) {
                    option value=(shown.names[entrant]) {}
                }
            }
        }
        p.note {
            (results_in(request, competition, round))
            @if Some(round) == competition.latest_round() { " · " (shown.say(about)) }
        }
    }
}

fn tables(shown: &Shown<'_>, round: usize, games: &[(Fixture, Activity)]) -> Markup {
    let competition = &shown.competition;
    let is_calling = Some(round) == competition.latest_round() && !competition.rounds[round].is_on_wood;
    html! {
        table.pairings {
            thead { tr { @for label in [Text::Table, Text::First, Text::Result, Text::Second, Text::Game] {
                th scope="col" { (shown.say(label)) }
            } } }
            tbody { @for (fixture, activity) in games {
                @let shows_presence = is_calling && fixture.pairing.result.is_none();
                @let presence = |player| shows_presence.then_some(activity.is_present[player]);
                tr id={ "game-" (fixture.id) } {
                    th scope="row" { (fixture.table + 1) }
                    td { (player(shown, fixture, Side::First, presence(Player::One))) }
                    td { (result_buttons(shown, fixture, activity)) }
                    td { (player(shown, fixture, Side::Second, presence(Player::Two))) }
                    td { a href=(shown.link(&format!("/games/{}", fixture.id))) { (status(shown, fixture, activity)) } }
                }
            } }
        }
    }
}

fn player(shown: &Shown<'_>, fixture: &Fixture, side: Side, is_present: Option<bool>) -> Markup {
    let pairing = fixture.pairing;
    let entrant = if side == Side::First { pairing.first } else { pairing.second };
    let has_won = pairing.result.is_some_and(|it| matches!(it.score(side), Score::Win | Score::ForfeitWin));
    html! {
        @if let Some(is_present) = is_present {
            @let word = shown.say(if is_present { Text::Connected } else { Text::Offline });
            span.presence.on[is_present] role="img" aria-label=(word) title=(word) {}
        }
        bdi.winner[has_won] { (shown.names[entrant]) }
    }
}

fn result_buttons(shown: &Shown<'_>, fixture: &Fixture, activity: &Activity) -> Markup {
    let usual = [GameResult::FirstWins, GameResult::Draw, GameResult::SecondWins];
    html! {
        form.scores.decided[fixture.pairing.result.is_some()] method="post" action=(shown.link(&format!("/games/{}", fixture.id))) {
            @for (index, result) in usual.into_iter().enumerate() {
                @let outcome = shown.outcome(fixture, result, shown.request.lang);
                button.quiet id={ "result-" (fixture.id) "-" (index) } name="result" value=(result.notation())
                    aria-pressed=(fixture.pairing.result == Some(result)) aria-label=(outcome) title=(outcome)
                    data-confirm=[question(shown, fixture, activity, result)] {
                    (notation(&shown.competition, result))
                }
            }
        }
    }
}

/// What to ask before a result stops a game on screens, or contradicts it.
pub fn question(
    shown: &Shown<'_>,
    fixture: &Fixture,
    activity: &Activity,
    result: GameResult,
) -> Option<&'static str> {
    let overrules = shown.results.played(fixture.id).is_some_and(|played| played != result);
    (overrules || activity.is_under_way()).then(|| shown.say(Text::AskOverrule))
}

pub fn status(shown: &Shown<'_>, fixture: &Fixture, activity: &Activity) -> String {
    let is_seated = activity.is_seated.0 == [true; 2];
    let phrase = match (fixture.pairing.result, shown.results.played(fixture.id)) {
        (Some(result), _) if result.is_forfeit() => {
            return shown.outcome(fixture, result, shown.request.lang);
        }
        (Some(result), Some(played)) if result == played => Text::Played,
        (Some(_), Some(_)) => Text::Overruled,
        (Some(_), None) => Text::Entered,
        _ if activity.is_under_way() && is_seated => Text::Playing,
        _ if activity.is_under_way() => Text::Paused,
        _ if is_seated => Text::AtTheTable,
        _ if activity.is_called => Text::Calling,
        _ => Text::NotBegunYet,
    };
    shown.request.fill(phrase, &[&activity.moves])
}

/// Those who have no game in the round.
pub fn others(shown: &Shown<'_>, round: usize) -> Markup {
    let tournament = &shown.competition.tournament;
    let crosstable = tournament.crosstable();
    let line = |label: Text, cell: Cell| {
        let is_listed = |&entrant: &usize| {
            crosstable[entrant][round] == cell && (cell == Cell::Bye || !tournament.is_withdrawn(entrant))
        };
        let names =
            Vec::from_iter((0..shown.names.len()).filter(is_listed).map(|it| shown.names[it].as_str()));
        html! { @if !names.is_empty() { p { (shown.request.fill(label, &[&names.join(", ")])) } } }
    };
    html! { (line(Text::HasBye, Cell::Bye)) (line(Text::Missing, Cell::Missed)) }
}

fn by_hand(shown: &Shown<'_>, round: usize, has_games_under_way: bool) -> Markup {
    let tournament = &shown.competition.tournament;
    let ask = has_games_under_way.then(|| shown.say(Text::AskStopGames));
    html! {
        details #by-hand {
            summary { (shown.say(Text::ByHand)) }
            div.card.stack {
                @if tournament.format().system == System::Swiss {
                    form.actions method="post" action=(shown.link("/exchange")) {
                        (rounds_field(shown))
                        (shown.entrant_field("one", Text::Player))
                        (shown.entrant_field("other", Text::OtherPlayer))
                        button.quiet { (shown.say(Text::Exchange)) }
                        button.quiet formaction=(shown.link("/add-game")) { (shown.say(Text::AddGame)) }
                    }
                }
                form.actions method="post" action=(shown.link("/venue")) {
                    (rounds_field(shown))
                    @if shown.competition.rounds[round].is_on_wood {
                        button.quiet { (shown.say(Text::PlayOnScreens)) }
                    } @else {
                        button.quiet name="wood" data-confirm=[ask] { (shown.say(Text::PlayOnWood)) }
                    }
                    button.quiet formaction=(shown.link("/unpair")) data-confirm=[ask] { (shown.say(Text::Unpair)) }
                    @if tournament.total_rounds() != Some(round + 1) {
                        button.quiet formaction=(shown.link("/end")) { (shown.say(Text::EndHere)) }
                    }
                }
            }
        }
    }
}
