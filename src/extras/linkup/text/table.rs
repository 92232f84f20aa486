//! Cuts a text into rows of cells, whatever their names mean.

use std::io::{Cursor, SeekFrom};
use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::BadGrid;
use crate::extras::linkup::LONGEST_SIDE;

/// Each way. Room for headings and a margin of blanks, and a bound on what a huge text may take.
const MOST_CELLS: usize = 2 * LONGEST_SIDE;
/// A row is cut at the first of these that it has.
const DELIMITERS: [char; 3] = [',', ';', '\t'];

pub struct TextTable {
    /// At least one, and all equally long.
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
    /// From the first cell that is not blank to the last.
    pub fn filled(&self) -> Option<Range<usize>> {
        let is_filled = |name: &String| !name.is_empty();
        Some(self.names.iter().position(is_filled)?..self.names.iter().rposition(is_filled)? + 1)
    }
}

impl TextTable {
    pub fn new(mut rows: Vec<TextRow>) -> Result<Self, BadGrid> {
        let is_packed = rows.iter().all(|row| row.names.len() == 1);
        if is_packed {
            if !rows.is_empty() && rows.iter().all(|row| row.names[0].starts_with('[')) {
                return Err(BadGrid::Markup(rows[0].line, '['));
            }
            for row in &mut rows {
                row.names = row.names[0].graphemes(true).take(MOST_CELLS).map(String::from).collect();
            }
        }
        drop_stray_blanks(&mut rows);
        let (first, expected) = rows.first().map(|row| (row.line, row.names.len())).ok_or(BadGrid::Empty)?;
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
    let has_lines = text.lines().filter(|line| !before_remark(line).trim().is_empty()).nth(1).is_some();
    let (mut rows, mut bare, mut follows_tabs) = (Vec::new(), Vec::new(), false);
    let mut splitter = Splitter::new();
    for (line, whole) in (1..).zip(text.lines()) {
        check(line, whole, has_lines, &mut splitter)?;
        for part in before_remark(whole).split('/') {
            let row = TextRow { line, names: splitter.cells(part)? };
            if row.names.len() >= MOST_CELLS {
                return Err(BadGrid::Oversized);
            } else if row.filled().is_some() {
                rows.append(&mut bare);
                rows.push(row);
                follows_tabs = part.contains('\t');
            } else if !rows.is_empty() && bare.len() < LONGEST_SIDE {
                let is_as_wide =
                    rows.last().is_some_and(|last: &TextRow| last.names.len() == row.names.len());
                let is_tabbed = follows_tabs && part == whole && is_as_wide;
                bare.extend((part.contains([',', ';']) || is_tabbed).then_some(row));
            }
            if rows.len() > MOST_CELLS {
                return Err(BadGrid::Oversized);
            }
        }
    }
    Ok(rows)
}

/// A grid that is copied from a chat may come with Markdown's fences.
fn before_remark(line: &str) -> &str {
    line.split('#').next().filter(|text| !text.starts_with("```")).unwrap_or_default()
}

/// Refuses the cells that would pass for a remark or a tile, and are none.
fn check<'a>(
    line: usize,
    whole: &'a str,
    has_lines: bool,
    splitter: &mut Splitter<'a>,
) -> Result<(), BadGrid> {
    let text = before_remark(whole);
    // A lone line of letters may well end one row with N and start the next with A.
    let may_lack_a_value = has_lines || text.contains(|c: char| c.is_ascii_digit());
    // A remark's first word may be such a cell.
    let end =
        whole[text.len()..].find([',', ';', '\t', ' ']).map_or(whole.len(), |length| text.len() + length);
    for (cell, name) in (1..).zip(&splitter.cells(&whole[..end])?) {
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

/// Cuts rows into cells. A CSV reader is slow to make, so one for each delimiter serves every row.
struct Splitter<'a>([csv::Reader<Cursor<&'a str>>; 3]);

impl<'a> Splitter<'a> {
    fn new() -> Self {
        Self(DELIMITERS.map(|delimiter| {
            let mut builder = csv::ReaderBuilder::new();
            builder.has_headers(false).flexible(true).delimiter(delimiter as u8).from_reader(Cursor::new(""))
        }))
    }

    /// Between delimiters a cell may be left blank, as a spreadsheet leaves it.
    fn cells(&mut self, row: &'a str) -> Result<Vec<String>, BadGrid> {
        let delimiter = DELIMITERS.iter().position(|&it| row.contains(it)).unwrap_or(2);
        // Where spaces part the cells, a tab at either end is one more space.
        let is_spaced = !row.trim().contains('\t') && row.trim().contains(' ');
        let row = if is_spaced { row.trim() } else { row };
        if row.matches(DELIMITERS[delimiter]).nth(MOST_CELLS * LONGEST_SIDE).is_some() {
            return Err(BadGrid::Oversized);
        }
        let reader = &mut self.0[delimiter];
        *reader.get_mut() = Cursor::new(row);
        let mut fields = csv::StringRecord::new();
        let rewound = reader.seek_raw(SeekFrom::Start(0), csv::Position::new());
        rewound.and_then(|()| reader.read_record(&mut fields)).expect("text in memory can be read");
        let mut names = Vec::new();
        for field in fields.iter().map(str::trim) {
            if DELIMITERS[delimiter] != '\t' || field.is_empty() {
                names.push(field);
            } else {
                names.extend(field.split_whitespace().take(MOST_CELLS * LONGEST_SIDE));
            }
        }
        // To CSV, a quote after a space is part of the name.
        Ok(names.into_iter().map(|name| name.trim_matches('"').to_owned()).collect())
    }
}

/// A separator after the last column of only some rows is a slip.
fn drop_stray_blanks(rows: &mut [TextRow]) {
    let shortest = rows.iter().map(|row| row.names.len()).min().unwrap_or(0);
    if rows.iter().filter_map(TextRow::filled).all(|filled| filled.end <= shortest) {
        rows.iter_mut().for_each(|row| row.names.truncate(shortest));
    }
}
