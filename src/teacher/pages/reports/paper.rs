//! One pupil's report, on one sheet of A4.

use maud::{Markup, html};

use super::games;
use crate::club::{Pupil, Tally};
use crate::game::ProfileId;
use crate::i18n::pages::ReportText as Text;
use crate::teacher::Result;
use crate::teacher::pages::plot::plot;
use crate::teacher::report::{Curve, Report, Term};
use crate::teacher::school::today;
use crate::teacher::web::Request;

const LATEST_GAMES: usize = 3;

/// What is the same for every pupil.
pub struct Setting {
    pub term: Term,
    club: String,
}

impl Setting {
    pub fn of(request: &Request, term: Term) -> Result<Self> {
        Ok(Self { term, club: request.school().club()?.name })
    }

    pub fn sheet(&self, request: &Request, _id: ProfileId, pupil: &Pupil, report: &Report) -> Markup {
        let Tally { wins, draws, losses, .. } = report.tally();
        let to = if self.term.to.is_empty() { today() } else { self.term.to.clone() };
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
                        bdi { (self.club) } br;
                        @if self.term.from.is_empty() { (request.fill(Text::Until, &[&to])) } @else { (self.term.from) " – " (to) }
                    }
                }
                dl { @for (label, figure) in figures { div { dt { (request.say(label)) } dd { (figure) } } } }
                section.halves {
                    (rating(request, Text::Rating, &report.rating))
                    (rating(request, Text::PuzzleRating, &report.puzzle_rating))
                }
                section {
                    h2 { (request.say(Text::LatestGames)) }
                    @if report.games.is_empty() { p.note { (request.say(Text::NoGames)) } }
                    div.games { @for game in report.games.iter().rev().take(LATEST_GAMES) { (games::figure(request, game)) } }
                }
            }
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
