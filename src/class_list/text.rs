//! CSV, pasted cells and typed lines.

use super::sheet::{Budget, MOST_COLUMNS, Sheet};
use super::{Cause, Error, header, name, words};

const DELIMITERS: [char; 6] = ['\t', ',', ';', '，', '；', '|'];
/// School systems export web pages under the name `.xls`.
const DOCUMENTS: [&str; 8] =
    ["<!doctype", "<html", "<?xml", "<table", "<meta", "mime-version:", "%pdf", "{\\rtf"];
/// In bytes. It has room for the most pupils, with `、` between them.
pub const LONGEST_LINE: usize = 128 << 10;
/// How many lines are looked at to choose the delimiter.
const SAMPLE: usize = 100;
/// Decoded text has no control characters, so this line is ours. An open quote swallows it.
const LAST_LINE: &str = "\u{3}";

/// The delimiter is the one that parts the header, or else the one that most lines have, or else spaces.
pub fn sheet(text: &str) -> Result<Sheet, Error> {
    let start = text.trim_start().chars().take(16).collect::<String>().to_lowercase();
    if DOCUMENTS.iter().any(|mark| start.starts_with(mark)) {
        return Err(Cause::OtherFormat.into());
    }
    if let Some(index) = text.lines().position(|line| line.len() > LONGEST_LINE) {
        return Err(Sheet::default().error(index + 1, Cause::LongLine));
    }
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE).collect();
    let parts_header = |&delimiter: &char| {
        let mut parted = lines.iter().filter(|line| line.contains(delimiter));
        parted.any(|line| line.split(delimiter).take(MOST_COLUMNS).any(header::is_name_heading))
    };
    if let Some(delimiter) = DELIMITERS.into_iter().find(parts_header) {
        return delimited(text, delimiter);
    }
    if lines.iter().any(|line| header::is_name_heading(line)) {
        return delimited(text, '\t');
    }
    if lines.iter().any(|line| spaced_cells(line).iter().any(|cell| header::is_name_heading(cell))) {
        return spaced(text, spaced_cells);
    }
    let is_usual = |&delimiter: &char| {
        let count = lines.iter().filter(|line| line.contains(delimiter)).count();
        count * 2 > lines.len() || (delimiter == '\t' && count > 0)
    };
    match DELIMITERS.into_iter().find(is_usual) {
        Some(delimiter) => delimited(text, delimiter),
        None if lines.iter().any(|line| line.starts_with('"')) => delimited(text, '\t'),
        None => spaced(text, |line| spaced_cells(name::without_list_mark(line.trim()))),
    }
}

fn delimited(text: &str, delimiter: char) -> Result<Sheet, Error> {
    let narrow = match delimiter {
        '，' => ",",
        '；' => ";",
        _ => &delimiter.to_string(),
    };
    let text = format!("{}\n{LAST_LINE}", text.replace(delimiter, narrow));
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(narrow.as_bytes()[0]);
    let (mut sheet, mut budget) = (Sheet::default(), Budget::default());
    for record in builder.from_reader(text.as_bytes()).records() {
        let record = record.map_err(|_| Cause::OtherFormat)?;
        let start = record.position().expect("a reader gives each record its position");
        // The position is that of any empty lines before the record.
        let empty_lines = text.as_bytes()[start.byte() as usize..].iter().take_while(|&&byte| byte == b'\n');
        let number = start.line() as usize + empty_lines.count();
        for (column, cell) in record.iter().enumerate() {
            if cell.ends_with(LAST_LINE) && cell != LAST_LINE {
                return Err(sheet.error(number, Cause::OpenQuote));
            }
            sheet.put(number, column, cell, &mut budget)?;
        }
    }
    Ok(sheet)
}

fn spaced(text: &str, cells_of: fn(&str) -> Vec<String>) -> Result<Sheet, Error> {
    let (mut sheet, mut budget) = (Sheet { is_spaced: true, ..Sheet::default() }, Budget::default());
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.is_empty()) {
        for (column, cell) in cells_of(line).iter().enumerate() {
            sheet.put(number, column, cell, &mut budget)?;
        }
    }
    Ok(sheet)
}

/// Spaces part Chinese words, but not a lone hanzi from the rest of its name, nor words in letters.
fn spaced_cells(line: &str) -> Vec<String> {
    if line.contains(['、', ':', '：']) || words::is_remark(line) {
        return vec![line.to_owned()];
    }
    let is_chinese = |word: &str| word.chars().any(name::is_hanzi);
    let is_lone = |word: &str| word.chars().count() == 1 && is_chinese(word) && !words::is_sex(word);
    let mut cells: Vec<String> = Vec::new();
    let mut pieces = line.split_whitespace().peekable();
    while let Some(piece) = pieces.next().filter(|_| cells.len() <= MOST_COLUMNS) {
        let mut cell = piece.to_owned();
        if is_lone(piece) {
            cell.extend(pieces.next_if(|next| is_chinese(next)));
            // A third lone hanzi ends this name, unless a fourth makes another with it.
            if cell.chars().count() == 2 && !pieces.clone().nth(1).is_some_and(is_lone) {
                cell.extend(pieces.next_if(|next| is_lone(next)));
            }
        } else if !is_chinese(piece) && !words::is_figures(piece) {
            while let Some(next) = pieces.next_if(|next| !is_chinese(next) && !name::has_phone(next)) {
                cell.extend([" ", next]);
            }
        }
        cells.push(cell);
    }
    cells
}
