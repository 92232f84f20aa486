//! One pupil's report, on one sheet of A4.

use maud::{Markup, html};

use super::games;
use crate::club::{Pupil, Tally};
use crate::i18n::pages::{MatchText, PageText, ReportText as Text};
use crate::teacher::pages::path;
use crate::teacher::pages::plot::{bars, plot};
use crate::teacher::report::{Curve, Marks, Report, Term};
use crate::teacher::school::today;
use crate::teacher::web::Request;

const LATEST_GAMES: usize = 3;
const LATEST_TOURNAMENTS: usize = 5;

pub fn sheet(request: &Request, club: &str, term: &Term, pupil: &Pupil, report: &Report<'_>) -> Markup {
    let Tally { wins, draws, losses, .. } = report.tally();
    let to = if term.to.is_empty() { today() } else { term.to.clone() };
    let figures = [
        (Text::WinsDrawsLosses, format!("{wins} / {draws} / {losses}")),
        (Text::PuzzlesSolved, report.puzzles_solved.to_string()),
        (Text::Days, report.days.to_string()),
    ];
    html! {
        article.paper.report {
            header {
                div { h1 { bdi { (pupil.name) } } p.note { bdi { (pupil.detail()) } } }
                div.note.figure {
                    bdi { (club) } br;
                    @if term.from.is_empty() { (request.fill(Text::Until, &[&to])) } @else { (term.from) " – " (to) }
                }
            }
            dl { @for (label, figure) in figures { div { dt { (request.say(label)) } dd { (figure) } } } }
            section { (path::strip(request, &report.progress)) }
            section.halves {
                (rating(request, Text::Rating, &report.rating))
                (rating(request, Text::PuzzleRating, &report.puzzle_rating))
            }
            section.halves {
                (homework(request, report))
                (tournaments(request, report))
            }
            section {
                h2 { (request.say(Text::LatestGames)) }
                @if report.games.is_empty() { p.note { (request.say(Text::NoGames)) } }
                div.games { @for game in report.games.iter().rev().take(LATEST_GAMES) { (games::figure(request, game)) } }
            }
        }
    }
}

fn homework(request: &Request, report: &Report<'_>) -> Markup {
    let Marks { set, solved, solved_with_help } = report.homework();
    let title = request.say(PageText::Homework);
    html! {
        div {
            h2 { (title) }
            @if report.sheets.is_empty() {
                p.note { (request.say(Text::NoHomework)) }
            } @else {
                (bars(&report.sheets, title))
                p.note { (request.fill(Text::HomeworkSum, &[&set, &solved, &solved_with_help])) }
            }
        }
    }
}

fn tournaments(request: &Request, report: &Report<'_>) -> Markup {
    html! {
        div {
            h2 { (request.say(Text::Tournaments)) }
            @if report.tournaments.is_empty() { p.note { (request.say(Text::NoTournaments)) } }
            table { tbody { @for appearance in report.tournaments.iter().rev().take(LATEST_TOURNAMENTS) {
                @let place = if appearance.is_over { Text::Place } else { Text::PlaceSoFar };
                tr {
                    th { bdi { (appearance.title) } }
                    td.figure { (request.fill(place, &[&appearance.rank, &appearance.entrants])) }
                    td.figure { (request.fill(MatchText::CountOfPoints, &[&appearance.points])) }
                }
            } } }
        }
    }
}

fn rating(request: &Request, title: Text, curve: &Curve) -> Markup {
    html! {
        div {
            h2 {
                (request.say(title))
                @if let Some((points, gain)) = curve.last().zip(curve.gain()) {
                    " " (points) " " span.note { (format!("({gain:+})")) }
                }
            }
            (plot(curve, request.say(title)).unwrap_or_else(|| html! { p.note { (request.say(Text::NotRatedYet)) } }))
        }
    }
}
