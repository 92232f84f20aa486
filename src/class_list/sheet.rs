//! Cells of text, whichever kind of file they came from.

use super::{Cause, Error, Place};

pub const MOST_ROWS: usize = 20_000;
pub const MOST_COLUMNS: usize = 256;
pub const MOST_CELLS: usize = 1_000_000;
pub const MOST_UNPACKED: usize = 32 << 20;

#[derive(Default)]
pub struct Sheet {
    /// Empty for text.
    pub name: String,
    pub is_hidden: bool,
    /// Only spaces part its cells, so an empty one would shift the rest.
    pub is_spaced: bool,
    /// Those with something in them.
    pub rows: Vec<Row>,
}

pub struct Row {
    /// From 1.
    pub number: usize,
    /// The last is not empty.
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
    }
}

/// What one file has taken so far, over all its sheets.
#[derive(Default)]
pub struct Budget {
    rows: usize,
    cells: usize,
    bytes: usize,
}

impl Sheet {
    /// Cells come row by row. `number` counts from 1, and `column` from 0.
    pub fn put(&mut self, number: usize, column: usize, text: &str, used: &mut Budget) -> Result<(), Error> {
        used.bytes += text.len();
        if used.bytes > MOST_UNPACKED {
            return Err(Cause::TooLargeUnpacked.into());
        }
        let text = tidy(text);
        if text.is_empty() {
            return Ok(());
        }
        if column >= MOST_COLUMNS {
            return Err(self.error(number, Cause::TooManyCells));
        }
        let mut row = self.rows.pop_if(|row| row.number == number).unwrap_or_else(|| {
            used.rows += 1;
            Row { number, cells: Vec::new() }
        });
        if column >= row.cells.len() {
            used.cells += column + 1 - row.cells.len();
            row.cells.resize(column + 1, String::new());
        }
        row.cells[column] = text;
        self.rows.push(row);
        if used.rows > MOST_ROWS || used.cells > MOST_CELLS {
            return Err(self.error(number, Cause::TooManyCells));
        }
        Ok(())
    }

    pub fn error(&self, row: usize, cause: Cause) -> Error {
        Error { place: Some(Place { sheet: self.name.clone(), row }), cause }
    }
}

/// Without what cannot be seen, and without the `="…"` that keeps a spreadsheet from dropping zeros.
pub fn tidy(text: &str) -> String {
    let is_unseen = |letter: char| {
        (letter.is_control() && !letter.is_whitespace())
            || matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
    };
    let text = text.replace(is_unseen, "");
    let text = text.trim();
    let quoted = text.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    quoted.filter(|inner| !inner.contains('"')).unwrap_or(text).trim().to_owned()
}
