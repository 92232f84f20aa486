//! Cuts a text into rows of cells, whatever their names mean.

use unicode_segmentation::UnicodeSegmentation;

use super::BadGrid;
use crate::extras::linkup::LONGEST_SIDE;

/// Each way: room for headings and a margin of blanks.
const MOST_CELLS: usize = 2 * LONGEST_SIDE;
/// With blank lines and remarks. It bounds the time that a text may take.
const MOST_LINES: usize = 4000;
/// A row is cut at the first of these that it has.
const DELIMITERS: [char; 3] = [',', ';', '\t'];

pub struct TextTable {
    /// All equally long.
    pub rows: Vec<TextRow>,
    /// Whether each character is a cell.
    pub is_packed: bool,
}

#[derive(Clone)]
pub struct TextRow {
    pub line: usize,
    pub names: Vec<String>,
}

impl TextRow {
    /// The count of its cells, up to the last that is not blank.
    pub fn filled(&self) -> usize {
        self.names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1)
    }
}

impl TextTable {
    /// There is at least one row.
    pub fn new(mut rows: Vec<TextRow>) -> Result<Self, BadGrid> {
        let is_packed = rows.iter().all(|row| row.names.len() == 1);
        if is_packed {
            if rows.iter().all(|row| row.names[0].starts_with('[')) {
                return Err(BadGrid::Markup(rows[0].line, '['));
            }
            for row in &mut rows {
                row.names = row.names[0].graphemes(true).take(MOST_CELLS).map(String::from).collect();
            }
        }
        drop_stray_blanks(&mut rows);
        let (first, expected) = (rows[0].line, rows[0].names.len());
        if rows.len() > LONGEST_SIDE || rows.iter().any(|row| row.names.len() > LONGEST_SIDE) {
            return Err(BadGrid::Oversized);
        } else if let Some(row) = rows.iter().find(|row| row.names.len() != expected) {
            return Err(BadGrid::Ragged { line: row.line, found: row.names.len(), first, expected });
        }
        Ok(Self { rows, is_packed })
    }
}

/// Bare commas or tabs are an empty row between two others, and else padding.
pub fn rows(text: &str) -> Result<Vec<TextRow>, BadGrid> {
    if text.split(['\n', '/']).count() > MOST_LINES {
        return Err(BadGrid::TooLong);
    }
    let has_lines = text.lines().filter(|line| !before_remark(line).trim().is_empty()).nth(1).is_some();
    let (mut rows, mut follows_tabs) = (Vec::<TextRow>::new(), false);
    for (line, whole) in (1..).zip(text.lines()) {
        check(line, whole, has_lines)?;
        for part in before_remark(whole).split('/') {
            let row = TextRow { line, names: cells(part) };
            if row.filled() > 0 {
                follows_tabs = part.contains('\t');
                rows.push(row);
            } else if let Some(last) = rows.last() {
                let is_tabbed = follows_tabs && part == whole && last.names.len() == row.names.len();
                rows.extend((part.contains([',', ';']) || is_tabbed).then_some(row));
            }
        }
    }
    rows.truncate(rows.iter().rposition(|row| row.filled() > 0).ok_or(BadGrid::Empty)? + 1);
    let fits = rows.len() <= MOST_CELLS && rows.iter().all(|row| row.names.len() < MOST_CELLS);
    if fits { Ok(rows) } else { Err(BadGrid::Oversized) }
}

/// A grid that is copied from a chat may come with Markdown's fences.
fn before_remark(line: &str) -> &str {
    line.split('#').next().filter(|text| !text.starts_with("```")).unwrap_or_default()
}

/// Refuses the cells that would pass for a remark or a tile, and are none.
fn check(line: usize, whole: &str, has_lines: bool) -> Result<(), BadGrid> {
    let text = before_remark(whole);
    // A lone line of letters may well end one row with N and start the next with A.
    let may_lack_a_value = has_lines || text.contains(|c: char| c.is_ascii_digit());
    // A remark's first word may be such a cell.
    let end =
        whole[text.len()..].find([',', ';', '\t', ' ']).map_or(whole.len(), |length| text.len() + length);
    for (cell, name) in (1..).zip(&cells(&whole[..end])) {
        if is_error(name) || may_lack_a_value && name.eq_ignore_ascii_case("N/A") {
            return Err(BadGrid::ErrorCell { line, cell, error: name.into() });
        }
        let tile = before_remark(name);
        let bracket =
            tile.chars().next().filter(|first| "[{(".contains(*first) && !tile.contains([']', '}', ')']));
        if let Some(mark) = bracket.or(tile.chars().find(|c| "|│".contains(*c))) {
            return Err(BadGrid::Markup(line, mark));
        }
    }
    Ok(())
}

/// Such as `#REF!`, `#DIV/0!` and `#NAME?`, whose words depend on the language.
fn is_error(name: &str) -> bool {
    let word = name.strip_prefix('#').and_then(|rest| rest.strip_suffix(['!', '?'])).unwrap_or_default();
    let is_shouted = word.chars().all(|c| c.is_uppercase() || matches!(c, '/' | '0' | '¡' | '¿'));
    ["#N/A", "#N/D", "#NV"].contains(&name) || (3..16).contains(&word.len()) && is_shouted
}

/// Between delimiters a cell may be left blank, as a spreadsheet leaves it.
fn cells(row: &str) -> Vec<String> {
    let delimiter = DELIMITERS.into_iter().find(|&it| row.contains(it)).unwrap_or('\t');
    // Where spaces part the cells, a tab at either end is one more space.
    let is_spaced = !row.trim().contains('\t') && row.trim().contains(' ');
    let row = if is_spaced { row.trim() } else { row };
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder.has_headers(false).delimiter(delimiter as u8).from_reader(row.as_bytes());
    let fields = reader.into_records().flatten().next().unwrap_or_default();
    let mut names = Vec::new();
    for field in fields.iter().map(str::trim) {
        if delimiter != '\t' || field.is_empty() {
            names.push(field);
        } else {
            names.extend(field.split_whitespace());
        }
    }
    // To CSV, a quote after a space is part of the name.
    names.into_iter().map(|name| name.trim_matches('"').to_owned()).collect()
}

/// A separator after the last column of only some rows is a slip.
fn drop_stray_blanks(rows: &mut [TextRow]) {
    let shortest = rows.iter().map(|row| row.names.len()).min().unwrap_or(0);
    if rows.iter().all(|row| row.filled() <= shortest) {
        rows.iter_mut().for_each(|row| row.names.truncate(shortest));
    }
}
