//! Titles and labels, which a grid from a spreadsheet or a worksheet has round its tiles.

use super::table::TextRow;
use super::{BadGrid, GridNote, is_missing, number};

/// Removes the titles above the grid.
pub fn take_titles(rows: &mut Vec<TextRow>) -> Result<Vec<GridNote>, BadGrid> {
    let mut titles = Vec::new();
    while rows.len() > 1 && is_prose(&rows[0], rows, &rows[rows.len() - 1]) {
        titles.push(GridNote::Title(rows.remove(0).line));
        rows.drain(..rows.iter().take_while(|row| row.filled() == 0).count());
    }
    match &rows[..] {
        [first, .., last] if first.names.len() == last.names.len() && is_prose(last, rows, first) => {
            Err(BadGrid::Caption(last.line))
        }
        _ => Ok(titles),
    }
}

/// It starts with a word that names no tile, has no tile's name but numbers, and is not as wide as the `model`.
fn is_prose(row: &TextRow, rows: &[TextRow], model: &TextRow) -> bool {
    let words: Vec<&String> = row.names.iter().filter(|name| !name.is_empty()).collect();
    let is_narrow = row.names.len() != model.names.len() || 2 * words.len() <= row.names.len();
    let is_packed_row = words.len() == 1 && model.names.len() == 1;
    is_narrow
        && !is_packed_row
        && row.names.first().is_some_and(|first| is_lone_word(first, rows))
        && words.iter().all(|word| number(word).is_some() || count(word, rows) == 1)
}

fn count(name: &str, rows: &[TextRow]) -> usize {
    let folded = || name.chars().flat_map(char::to_lowercase);
    let is_same = |other: &&String| other.chars().flat_map(char::to_lowercase).eq(folded());
    rows.iter().flat_map(|row| &row.names).filter(is_same).count()
}

fn is_lone_word(name: &str, rows: &[TextRow]) -> bool {
    name.chars().filter(|c| c.is_alphabetic()).count() > 1 && !is_missing(name) && count(name, rows) == 1
}

/// The rows as they are, and without each edge that may be labels; the likeliest first.
pub fn readings(rows: &[TextRow]) -> Vec<(Vec<TextRow>, Vec<GridNote>)> {
    let mut readings = vec![(rows.to_vec(), Vec::new())];
    let [top, body @ ..] = rows else { return readings };
    let Some(width) = body.first().map(|row| row.names.len()).filter(|&width| width > 1) else {
        return readings;
    };
    let firsts: Vec<String> = rows.iter().map(|row| row.names.first().cloned().unwrap_or_default()).collect();
    let unlabelled = |row: &TextRow| TextRow { names: row.names.iter().skip(1).cloned().collect(), ..*row };
    let unlabelled: Vec<TextRow> = rows.iter().map(unlabelled).collect();
    if are_labels(&top.names, rows, false) {
        readings.push((body.to_vec(), vec![GridNote::ColumnLabels(top.line)]));
    }
    if are_labels(&firsts, rows, false) {
        readings.push((unlabelled.clone(), vec![GridNote::RowLabels]));
    }
    let (corner, columns) = top.names.split_at(top.names.len().saturating_sub(width - 1));
    let has_blank_corner = corner.iter().all(String::is_empty);
    if corner.len() < 2 && are_labels(columns, rows, true) && are_labels(&firsts[1..], rows, true) {
        let reading = (unlabelled[1..].to_vec(), vec![GridNote::ColumnLabels(top.line), GridNote::RowLabels]);
        readings.insert(if has_blank_corner { 0 } else { readings.len() }, reading);
    }
    readings
}

/// Words that occur once, or names that count up or down. Two bare numbers or letters may do that by
/// chance, unless labels are `expected`.
fn are_labels(names: &[String], rows: &[TextRow], expected: bool) -> bool {
    let steps_by = |step: i64| {
        names.windows(2).all(|two| place(&two[0]).is_some_and(|it| place(&two[1]) == Some(it + step)))
    };
    let is_number = |name: &&String| number(name).is_some_and(|kind| kind > 0);
    let numbers = rows.iter().flat_map(|row| &row.names).filter(is_number).count();
    let are_only_numbers = numbers > 0 && numbers == names.iter().filter(is_number).count();
    let are_worded = names.iter().all(|name| name.chars().count() > 1 && number(name).is_none());
    let count =
        (steps_by(1) || steps_by(-1)) && (names.len() > 2 || expected || are_worded || are_only_numbers);
    names.len() > 1 && (count || names.iter().all(|name| is_lone_word(name, rows)))
}

/// The number in `3`, `R3` or `第3行`, or the code of the letter that ends `C` or `Col C`.
fn place(label: &str) -> Option<i64> {
    let digits = label.trim_matches(|c: char| !c.is_ascii_digit());
    let letter = label.trim_end_matches([':', '.', ')']).rsplit(' ').next()?.parse::<char>().ok();
    digits.parse::<u32>().ok().or(letter.filter(char::is_ascii_alphabetic).map(u32::from)).map(i64::from)
}
