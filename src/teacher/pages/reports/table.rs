//! A group's table. The page and the workbook have the same columns.

use maud::{Markup, html};
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::{Choice, link};
use crate::club::{Pupil, Tally};
use crate::i18n::pages::{PageText, ReportText as Text};
use crate::store::SaveError;
use crate::teacher::Result;
use crate::teacher::pages::plot::sparkline;
use crate::teacher::pages::widgets::{Names, group_name};
use crate::teacher::report::{Report, Reporter};
use crate::teacher::web::{Reply, Request};

const COLUMNS: [Text; 16] = [
    Text::Days,
    Text::Steps,
    Text::Stars,
    Text::Stickers,
    Text::ProblemsSet,
    Text::Solved,
    Text::SolvedWithHelp,
    Text::Tournaments,
    Text::Wins,
    Text::Draws,
    Text::Losses,
    Text::Rating,
    Text::Gain,
    Text::PuzzlesSolved,
    Text::PuzzleRating,
    Text::Gain,
];

/// `None` for a rating that is still provisional.
fn figures(report: &Report<'_>) -> [Option<i64>; COLUMNS.len()] {
    let Tally { wins, draws, losses, .. } = report.tally();
    let homework = report.homework();
    let path = report.progress.path_summary();
    [
        Some(report.days as i64),
        Some(path.steps_done as i64),
        Some(path.stars as i64),
        Some(path.stickers as i64),
        Some(homework.set as i64),
        Some(homework.solved as i64),
        Some(homework.solved_with_help as i64),
        Some(report.tournaments.len() as i64),
        Some(wins.into()),
        Some(draws.into()),
        Some(losses.into()),
        report.rating.last().map(i64::from),
        report.rating.gain().map(i64::from),
        Some(report.puzzles_solved as i64),
        report.puzzle_rating.last().map(i64::from),
        report.puzzle_rating.gain().map(i64::from),
    ]
}

pub fn markup(request: &Request, choice: &Choice) -> Result<Markup> {
    let names = Names::among(choice.members.iter().map(|(_, pupil)| pupil));
    let reporter = Reporter::new(request.school(), choice.term.clone())?;
    Ok(html! {
        table {
            thead { tr {
                th { (request.say(PageText::Name)) }
                @for column in COLUMNS { th.figure { (request.say(column)) } }
                td {}
            } }
            tbody { @for (id, pupil) in choice.on_page() {
                @let report = reporter.report(*id, pupil)?;
                tr {
                    th { a href=(link(&format!("reports/{id}"), &choice.term, &[])) { bdi { (names.of(request, pupil)) } } }
                    @for (column, figure) in COLUMNS.into_iter().zip(figures(&report)) {
                        td.figure { @match figure {
                            Some(gain) if column == Text::Gain => span.note { (format!("{gain:+}")) },
                            Some(figure) => (figure),
                            None => "–",
                        } }
                    }
                    td { (sparkline(&report.puzzle_rating)) }
                }
            } }
        }
    })
}

pub fn workbook(request: &Request, choice: &Choice) -> Result<Reply> {
    let reporter = Reporter::new(request.school(), choice.term.clone())?;
    let mut rows = Vec::new();
    for (id, pupil) in &choice.members {
        rows.push((pupil, figures(&reporter.report(*id, pupil)?)));
    }
    let bytes = write(request, &rows).map_err(|why| SaveError::Other(why.to_string()))?;
    Ok(Reply::File { name: format!("{}.xlsx", group_name(request, &choice.group)), bytes })
}

/// Names and pupils' numbers are strings, so none is taken for a formula or loses its zeros.
fn write(
    request: &Request,
    rows: &[(&Pupil, [Option<i64>; COLUMNS.len()])],
) -> std::result::Result<Vec<u8>, XlsxError> {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    let words = [PageText::Name, PageText::Group, PageText::Number].map(|title| request.say(title));
    let titles = words.into_iter().chain(COLUMNS.map(|title| request.say(title)));
    sheet.write_row_with_format(0, 0, titles, &Format::new().set_bold())?.set_freeze_panes(1, 1)?;
    for (row, (pupil, figures)) in (1..).zip(rows) {
        for (column, text) in (0..).zip([&pupil.name, &pupil.group, &pupil.number]) {
            sheet.write_string(row, column, text)?;
        }
        sheet.write_row(row, words.len() as u16, figures.map(|figure| figure.map(|it| it as f64)))?;
    }
    sheet.autofit();
    book.save_to_buffer()
}
