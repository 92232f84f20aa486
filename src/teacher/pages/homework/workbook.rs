//! The grid as an Excel file.

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::grid::meaning;
use crate::club::Sheet;
use crate::i18n::pages::{HomeworkText as Text, PageText};
use crate::learn::{Standing, Work};
use crate::store::SaveError;
use crate::teacher::Result;
use crate::teacher::homework::Results;
use crate::teacher::web::{Reply, Request};

/// A column's title, and which problems it counts.
type Total = (Text, fn(Work) -> bool);

const TOTALS: [Total; 4] = [
    (Text::Solved, |work| work.standing == Standing::Solved),
    (Text::RightAtOnce, Work::is_right_at_once),
    (Text::SolvedWithHelp, |work| work.standing == Standing::SolvedWithHelp),
    (Text::NotTried, |work| work.standing == Standing::NotTried),
];

pub fn file(request: &Request, id: u64) -> Result<Reply> {
    let (sheet, pupils) = (request.school().existing::<Sheet>(id)?, request.school().pupils()?);
    let results = Results::of_one(request.school(), &sheet, &pupils)?;
    let bytes = write(request, &results).map_err(|why| SaveError::Other(why.to_string()))?;
    Ok(Reply::File { name: format!("{}.xlsx", sheet.title), bytes })
}

/// All text is written as strings, so no name is taken for a formula and no number loses its zeros.
fn write(request: &Request, results: &Results<'_>) -> std::result::Result<Vec<u8>, XlsxError> {
    let who = [PageText::Name, PageText::Group, PageText::Number].map(|title| request.say(title).to_owned());
    let problems = (1..=results.sheet.problems.len()).map(|number| request.fill(Text::Number, &[&number]));
    let titles =
        who.into_iter().chain(problems).chain(TOTALS.map(|(title, _)| request.say(title).to_owned()));

    let mut book = Workbook::new();
    let table = book.add_worksheet();
    table.write_row_with_format(0, 0, titles, &Format::new().set_bold())?.set_freeze_panes(1, 1)?;
    for (line, row) in (1..).zip(&results.rows) {
        let mut texts = Vec::from([&row.pupil.name, &row.pupil.group, &row.pupil.number].map(String::clone));
        texts.extend(row.work.iter().map(|&work| meaning(request, work)));
        for (column, text) in (0..).zip(&texts) {
            table.write_string(line, column, text)?;
        }
        table.write_row(line, texts.len() as u16, TOTALS.map(|(_, counts)| row.count(counts) as u32))?;
    }
    table.autofit();
    book.save_to_buffer()
}
