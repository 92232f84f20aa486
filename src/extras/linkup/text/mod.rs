//! Fields as text: a row a line, in numbers or in any other names.

mod headings;
mod table;
#[cfg(test)]
mod tests;

use table::{TextRow, TextTable};

use super::Playfield;
use super::field::LONGEST_SIDE;
use crate::record::encoding::{self, Encoding, Guess};

const EMPTY_NAMES: [&str; 5] = ["", ".", "-", "_", "·"];
/// What programs write for a missing number. Among words they may be names: `nan` is the south wind.
const MISSING_NUMBERS: [&str; 5] = ["na", "<na>", "nan", "null", "none"];
/// Ten times the largest grid, as a program writes it in floats.
const MOST_BYTES: usize = 1 << 20;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadGrid {
    #[error("it is not a PNG or a JPEG, and {0}")]
    NotText(String),
    #[error("it is not a PNG or a JPEG, and has over 1 MiB or 4,000 lines; give the text of the grid alone")]
    TooLong,
    #[error("it has no rows; write a row a line, such as `1 2 0 1`, with 0 for an empty cell")]
    Empty,
    #[error(
        "line {line} has {found} cells, but line {first} has {expected}; write every cell, with 0 for an empty one, and start a remark with #"
    )]
    Ragged { line: usize, found: usize, first: usize, expected: usize },
    #[error(
        "line {0} has `{1}` where the other cells are whole numbers; write 0 for an empty cell, and start a remark with #"
    )]
    NotANumber(usize, String),
    #[error("it has over {LONGEST_SIDE} rows or columns; give a smaller grid")]
    Oversized,
    #[error(
        "line {line} has the spreadsheet error `{error}` in cell {cell}; mend that cell, with 0 if it is empty"
    )]
    ErrorCell { line: usize, cell: usize, error: String },
    #[error("line {0} has a `{1}`; leave out brackets and bars, and write a row a line, such as `1 2 0 1`")]
    Markup(usize, char),
    #[error("line {0} has two sorts of separator; use one, and end a row with / or a new line")]
    MixedSeparators(usize),
    #[error("line {0} is no row of tiles; start it with # if it is a remark")]
    Caption(usize),
}

/// What a person should know of how their text was read.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridNote {
    #[error(transparent)]
    Encoding(Guess),
    #[error("line {0} is taken for a title")]
    Title(usize),
    #[error("line {0} is taken for the columns' labels")]
    ColumnLabels(usize),
    #[error("the first column is taken for the rows' labels")]
    RowLabels,
    #[error("every row ends with a separator, which makes an empty last column")]
    EmptyColumn,
    #[error("case is ignored, so `{0}` and `{1}` are one kind")]
    OneKind(String, String),
    #[error("case counts, so `{0}` and `{1}` are two kinds")]
    TwoKinds(String, String),
    #[error("`{name}`, first in line {line}, has an odd count of {count}")]
    OddCount { name: String, line: usize, count: usize },
}

pub struct TypedGrid {
    /// Numbers are kept. Other names are numbered from 1, as they first appear.
    pub field: Playfield,
    pub notes: Vec<GridNote>,
}

/// Of the readings with and without what may be labels, the first that leaves fewest kinds odd.
pub fn parse(file: &[u8], named: Option<&'static Encoding>) -> Result<TypedGrid, BadGrid> {
    if file.len() > MOST_BYTES {
        return Err(BadGrid::TooLong);
    }
    let (text, guess) = encoding::decode_as(file, named).map_err(|why| BadGrid::NotText(why.to_string()))?;
    let mut rows = table::rows(&text.chars().filter_map(plain).collect::<String>())?;
    let mut notes: Vec<GridNote> = guess.map(GridNote::Encoding).into_iter().collect();
    notes.extend(headings::take_titles(&mut rows)?);
    let odd_kinds = |grid: &TypedGrid| grid.field.odd_kinds().len();
    let readings = headings::readings(&rows).into_iter().map(|(rows, labels)| read(rows, labels));
    let mut grid =
        readings.min_by_key(|grid| grid.as_ref().map_or(usize::MAX, odd_kinds)).ok_or(BadGrid::Empty)??;
    grid.notes.splice(..0, notes);
    Ok(grid)
}

fn read(rows: Vec<TextRow>, mut notes: Vec<GridNote>) -> Result<TypedGrid, BadGrid> {
    let table = TextTable::new(rows)?;
    if !table.is_packed {
        check_words(&table)?;
    }
    let cols = table.rows[0].names.len();
    let names: Vec<String> = table.rows.iter().flat_map(|row| row.names.clone()).collect();
    notes.extend(names.chunks(cols).all(|row| row[cols - 1].is_empty()).then_some(GridNote::EmptyColumn));
    let folded: Vec<String> =
        names.iter().map(|name| name.chars().map(narrow).collect::<String>().to_lowercase()).collect();

    let [typed, caseless] = [&names, &folded].map(|names| Playfield::new(cols, kinds(names)));
    let ignores_case = caseless.odd_kinds().len() < typed.odd_kinds().len();
    let spelling =
        |a: usize| (0..names.len()).find(|&b| folded[a] == folded[b] && names[a] != names[b]).map(|b| (a, b));
    if let Some((a, b)) = (0..names.len()).find_map(spelling) {
        let note = if ignores_case { GridNote::OneKind } else { GridNote::TwoKinds };
        notes.push(note(names[a].clone(), names[b].clone()));
    }
    let field = if ignores_case { caseless } else { typed };
    for tiles in field.odd_kinds() {
        let row = &table.rows[tiles[0].row as usize];
        let name = row.names[tiles[0].col as usize].chars().take(20).collect();
        notes.push(GridNote::OddCount { name, line: row.line, count: tiles.len() });
    }
    Ok(TypedGrid { field, notes })
}

/// One spelling for each character, so that equal tiles have equal names.
fn plain(character: char) -> Option<char> {
    match character {
        // They ask for an emoji with or without colour, or come unseen with text from a web page.
        '\u{fe0e}' | '\u{fe0f}' | '\u{200b}' => None,
        '\u{a0}' | '\u{3000}' => Some(' '),
        // As a Chinese keyboard types them. Other full-width signs may be tiles.
        '、' => Some(','),
        '０'..='９' | '／' | '；' | '，' => Some(narrow(character)),
        _ => Some(character),
    }
}

/// The ASCII for a full-width character.
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        _ => character,
    }
}

/// 0 for an empty cell. A table of floats writes 2 as `2.0` or `2E+00`.
fn number(name: &str) -> Option<u32> {
    if EMPTY_NAMES.contains(&name) {
        return Some(0);
    }
    let float = name.parse::<f64>().ok().filter(|_| name.contains(['.', '+']));
    let whole = float.filter(|&value| f64::from(value as u32) == value).map(|value| value as u32);
    name.parse().ok().or(whole)
}

/// A few words among numbers are slips of the pen or missing values, not kinds.
fn check_words(table: &TextTable) -> Result<(), BadGrid> {
    let slip = |line, word: &str| BadGrid::NotANumber(line, word.chars().take(20).collect());
    let (mut words, mut numbered) = (Vec::new(), 0);
    for row in &table.rows {
        for (cell, name) in (1..).zip(&row.names) {
            match number(name) {
                None if is_several(name) => return Err(BadGrid::MixedSeparators(row.line)),
                // Some programs write -1 for an empty cell, and then 0 is a kind.
                None if name.parse::<f64>().is_ok_and(|value| value < 0.0) => {
                    return Err(slip(row.line, name));
                }
                None => words.push((row.line, cell, name.as_str())),
                Some(kind) => numbered += usize::from(kind > 0),
            }
        }
    }
    let Some(&(line, cell, first)) = words.first() else { return Ok(()) };
    if words.iter().all(|&(_, _, word)| is_missing(word)) {
        Err(BadGrid::ErrorCell { line, cell, error: first.into() })
    } else if 3 * (words.len() - 1) < numbered {
        Err(slip(line, first))
    } else {
        Ok(())
    }
}

/// Such as `1 2` or `2;2`, where a semicolon ends a row or a comma is a decimal point. `red dragon` is one name.
fn is_several(name: &str) -> bool {
    let is_cell = |part: &str| number(part).is_some() || part.len() == 1;
    name.contains(';') || name.contains([' ', '\t']) && name.split_whitespace().all(is_cell)
}

fn is_missing(word: &str) -> bool {
    MISSING_NUMBERS.contains(&word.to_lowercase().as_str())
}

fn kinds(names: &[String]) -> Vec<u32> {
    if let Some(numbers) = names.iter().map(|name| number(name)).collect() {
        return numbers;
    }
    let mut seen = Vec::new();
    let kind = |name: &String| {
        if number(name) != Some(0) && !seen.contains(name) {
            seen.push(name.clone());
        }
        seen.iter().position(|known| known == name).map_or(0, |place| place as u32 + 1)
    };
    names.iter().map(kind).collect()
}

/// In columns, as [`parse`] reads it.
pub fn write(field: &Playfield) -> String {
    let width = field.lines().flatten().max().map_or(1, |kind| kind.to_string().len());
    let line =
        |kinds: &[u32]| kinds.iter().map(|kind| format!("{kind:width$}")).collect::<Vec<_>>().join(" ");
    field.lines().map(|kinds| line(kinds) + "\n").collect()
}
