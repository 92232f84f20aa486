//! Which columns hold what in a list with no header, by what is in them.

use super::header::{self, Block};
use super::sheet::{Row, Sheet};
use super::{Cause, Error, name, words};

pub fn blocks(sheet: &Sheet) -> Result<Vec<Block>, Error> {
    let mut rows: Vec<&Row> = Vec::new();
    for row in &sheet.rows {
        let first = row.filled().next().map_or("", |(_, cell)| cell);
        let is_lone = row.filled().count() == 1;
        if words::is_footer(first) || (is_lone && (words::is_remark(first) || words::is_class(first))) {
            continue;
        }
        // Headings that leave out the pupils' names: whoever is listed below is somebody else.
        if rows.len() < 2
            && row.filled().any(|(_, cell)| header::is_heading(cell) && !words::is_about_adults(cell))
            || rows.is_empty() && words::is_about_adults(first)
        {
            return Err(sheet.error(row.number, Cause::NoNameColumn));
        }
        rows.push(row);
    }
    // A lone cell above a table is its title, and says nothing of the columns.
    let table: Vec<&Row> = rows.iter().copied().skip_while(|row| row.filled().count() == 1).collect();
    let rows = if table.len() * 2 > rows.len() { table } else { rows };

    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let cells = |column: usize| rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty());
    let is_mostly = |column, test: fn(&str) -> bool| {
        cells(column).filter(|cell| test(cell)).count() * 2 > cells(column).count()
    };
    let names: Vec<usize> = (0..width).filter(|&column| is_mostly(column, may_be_name)).collect();
    match names[..] {
        [] if rows.is_empty() => Ok(vec![Block { columns: 0..1, ..Block::default() }]),
        [] => Err(Cause::NoPupils.into()),
        [name] => {
            let group = (0..width).find(|&column| is_mostly(column, words::is_class));
            let number =
                (0..name).rev().find(|&column| are_pupil_numbers(&cells(column).collect::<Vec<_>>()));
            Ok(vec![Block { columns: 0..width, name, group, number, ..Block::default() }])
        }
        _ if matches!(rows[..], [row] if is_line_of_names(row)) => Ok(names
            .into_iter()
            .map(|name| Block { columns: name..name + 1, name, ..Block::default() })
            .collect()),
        [first, second, ..] => {
            let row = rows.iter().find(|row| may_be_name(row.cell(second))).map_or(1, |row| row.number);
            Err(sheet.error(row, Cause::TwoNameColumns(first, second)))
        }
    }
}

fn may_be_name(cell: &str) -> bool {
    let is_code = cell.is_ascii() && !cell.contains(' ') && cell.matches(char::is_numeric).count() > 3;
    let is_email = cell.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'));
    !(words::is_figures(cell) || words::is_sex(cell) || words::is_class(cell) || is_code || is_email)
}

/// `Smith, John` may be one person.
fn is_line_of_names(row: &Row) -> bool {
    row.filled().all(|(_, cell)| may_be_name(cell))
        && (row.filled().count() > 2 || row.filled().all(|(_, cell)| cell.contains(name::is_hanzi)))
}

/// All of one length, and neither a count of the rows nor as long as a mobile's number.
fn are_pupil_numbers(cells: &[&str]) -> bool {
    let numbers: Vec<&str> = cells.iter().map(|cell| cell.trim_start_matches('\'')).collect();
    let Some(length) = numbers.first().map(|first| first.len()) else { return false };
    numbers.iter().all(|number| number.len() == length && number.bytes().all(|byte| byte.is_ascii_digit()))
        && length <= 10
        && (length > 3 || numbers.iter().any(|number| number.starts_with('0')))
}
