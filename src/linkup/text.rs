//! Fields as text: a row a line, in numbers or in any other names.

use super::Playfield;
use super::field::LONGEST_SIDE;
use super::room::{self, NoRoom};
use crate::encoding;

const EMPTY_NAMES: [&str; 5] = ["", ".", "-", "_", "·"];
/// Decoding makes a few copies, in which a byte may have become three.
const BYTES_A_BYTE: u64 = 12;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadGrid {
    #[error("it is not a PNG, a JPEG or text in UTF-8 or UTF-16; save it as one of those")]
    NotText,
    #[error("it has no rows; write a row a line, such as `1 2 0 1`, with 0 for an empty cell")]
    Empty,
    #[error(
        "line {line} has {found} cells, but line {first} has {expected}; write every cell, with 0 for an empty one"
    )]
    Ragged { line: usize, found: usize, first: usize, expected: usize },
    #[error(
        "line {0} has `{1}` where the other cells are whole numbers; mend it, or start the line with # if it is a remark"
    )]
    NotANumber(usize, String),
    #[error("it has over {LONGEST_SIDE} rows or columns; give a smaller grid")]
    Oversized,
    #[error(
        "line {line} has the spreadsheet error `{error}` in cell {cell}; mend that cell, with 0 if it is empty"
    )]
    ErrorCell { line: usize, cell: usize, error: String },
    #[error(transparent)]
    NoRoom(#[from] NoRoom),
}

/// Numbers are kept. Other names are numbered from 1, as they first appear.
pub fn parse(file: &[u8]) -> Result<Playfield, BadGrid> {
    room::check(file.len() as u64 * BYTES_A_BYTE)?;
    let text = encoding::decode(file).ok_or(BadGrid::NotText)?;
    let rows = rows(&text)?;
    let is_packed = rows.iter().all(|(_, row)| cells(row).take(2).count() == 1);
    let rows: Vec<(usize, Vec<&str>)> = rows
        .into_iter()
        .map(|(line, row)| {
            let names: Box<dyn Iterator<Item = &str>> =
                if is_packed { Box::new(row.trim().split_inclusive(|_| true)) } else { cells(row) };
            (line, names.take(LONGEST_SIDE + 1).collect())
        })
        .collect();
    let (first, expected) = rows.first().map(|(line, names)| (*line, names.len())).ok_or(BadGrid::Empty)?;
    if rows.iter().any(|(_, names)| names.len() > LONGEST_SIDE) {
        return Err(BadGrid::Oversized);
    } else if let Some((line, names)) = rows.iter().find(|(_, names)| names.len() != expected) {
        return Err(BadGrid::Ragged { line: *line, found: names.len(), first, expected });
    }
    let names = rows.iter().flat_map(|(line, names)| names.iter().map(|&name| (*line, name)));
    Ok(Playfield::new(expected, kinds(&names.collect::<Vec<_>>(), is_packed)?))
}

/// Each with the number of its line. Bare commas are an empty row between two others, and else padding.
fn rows(text: &str) -> Result<Vec<(usize, &str)>, BadGrid> {
    let (mut rows, mut bare) = (Vec::new(), Vec::new());
    for (number, line) in (1..).zip(text.lines()) {
        for row in without_remark(number, line)?.split('/').filter(|row| !row.trim().is_empty()) {
            if !cells(row).all(str::is_empty) {
                rows.append(&mut bare);
                rows.push((number, row));
            } else if !rows.is_empty() && bare.len() < LONGEST_SIDE {
                bare.push((number, row));
            }
            if rows.len() > LONGEST_SIDE {
                return Err(BadGrid::Oversized);
            }
        }
    }
    Ok(rows)
}

/// A spreadsheet's errors begin with `#` too, and must not hide the rest of their row.
fn without_remark(number: usize, line: &str) -> Result<&str, BadGrid> {
    match (1..).zip(cells(line)).find(|(_, name)| name.contains('#')) {
        Some((cell, name)) if is_error(name) => {
            Err(BadGrid::ErrorCell { line: number, cell, error: name.into() })
        }
        _ => Ok(line.split('#').next().unwrap_or_default()),
    }
}

/// Such as `#REF!`, `#DIV/0!` and `#NAME?`, whose words depend on the language.
fn is_error(name: &str) -> bool {
    let word = name.strip_prefix('#').and_then(|rest| rest.strip_suffix(['!', '?'])).unwrap_or_default();
    let is_shouted = word.chars().all(|c| c.is_uppercase() || matches!(c, '/' | '0' | '¡' | '¿'));
    ["#N/A", "#N/D", "#NV"].contains(&name) || (3..16).contains(&word.len()) && is_shouted
}

/// 0 for an empty cell. A table of floats writes 2 as `2.0` or `2.000e+00`.
fn number(name: &str) -> Option<u32> {
    if EMPTY_NAMES.contains(&name) {
        return Some(0);
    }
    let float = name.parse::<f64>().ok().filter(|_| name.contains('.'));
    let whole = float.filter(|&value| f64::from(value as u32) == value).map(|value| value as u32);
    name.parse().ok().or(whole)
}

fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';' | '，')
}

/// Between commas a cell may be left blank, as a spreadsheet leaves it.
fn cells(row: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    if row.contains(is_separator) {
        Box::new(row.split(is_separator).map(|name| name.trim().trim_matches('"')))
    } else {
        Box::new(row.split_whitespace())
    }
}

fn kinds(names: &[(usize, &str)], is_packed: bool) -> Result<Vec<u32>, BadGrid> {
    let mut words = names.iter().filter(|(_, name)| number(name).is_none());
    let numbered = names.iter().filter(|(_, name)| number(name).is_some_and(|kind| kind > 0)).count();
    match words.next() {
        None => return Ok(names.iter().filter_map(|(_, name)| number(name)).collect()),
        // A few words among numbers are slips of the pen, not kinds.
        Some(&(line, word)) if !is_packed && 3 * words.count() < numbered => {
            return Err(BadGrid::NotANumber(line, word.chars().take(20).collect()));
        }
        Some(_) => {}
    }
    let mut seen = Vec::new();
    let kind = |&(_, name): &(usize, _)| {
        if number(name) != Some(0) && !seen.contains(&name) {
            seen.push(name);
        }
        seen.iter().position(|&known| known == name).map_or(0, |place| place as u32 + 1)
    };
    Ok(names.iter().map(kind).collect())
}

/// In columns, as [`parse`] reads it.
pub fn write(field: &Playfield) -> String {
    let width = field.lines().flatten().max().map_or(1, |kind| kind.to_string().len());
    let line =
        |kinds: &[u32]| kinds.iter().map(|kind| format!("{kind:width$}")).collect::<Vec<_>>().join(" ");
    field.lines().map(|kinds| line(kinds) + "\n").collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_grid_in_many_spellings() {
        let utf16: Vec<u8> = "\u{feff}1 2 0\r\n0 2 1\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let spellings = [
            "1 2 0\n0 2 1",
            "\u{feff}# a remark\r\n\r\n 1\t2\t0 \r\n0 02 1 # another\r\n\x1a\x1a",
            "1,2,\n,\"2\",1\n,,\n",
            "1;2;0\r0;2;1\r",
            "120\n021",
            "1.0,2.0,0.0\n0.0,2.0,1.0",
            "1.000e+00 2.000e+00 -0.0\n0 2.00 1",
            "#1, or #N/A\n1 2 0 #ok!\n0 2 1",
            "AB./.BA",
            "猫狗.\n.狗猫",
            "cat dog -\n- dog cat",
        ];
        let gbk = b"\xc3\xa8\xb9\xb7.\n.\xb9\xb7\xc3\xa8";
        for file in spellings.map(str::as_bytes).into_iter().chain([&utf16[..], gbk]) {
            assert_eq!(parse(file), Ok(Playfield::new(3, vec![1, 2, 0, 0, 2, 1])), "{}", file.escape_ascii());
        }
    }

    #[test]
    fn what_is_written_is_read() {
        let field = Playfield::new(2, vec![7, 120, 0, 7]);
        assert_eq!(write(&field), "  7 120\n  0   7\n");
        assert_eq!(parse(write(&field).as_bytes()), Ok(field));
    }

    #[test]
    fn bare_commas_between_rows_are_an_empty_row() {
        assert_eq!(parse(b",\n1,2\n,\n2,1\n,"), Ok(Playfield::new(2, vec![1, 2, 0, 0, 2, 1])));
    }

    #[test]
    fn a_spreadsheets_error_is_not_a_remark() {
        for (text, cell, error) in [
            ("1,1\n#N/A,2\n3,3", 1, "#N/A"),
            ("1;1\n2;\"#DIV/0!\"", 2, "#DIV/0!"),
            ("1\t1\n#NAME?\t#REF!", 1, "#NAME?"),
        ] {
            assert_eq!(
                parse(text.as_bytes()),
                Err(BadGrid::ErrorCell { line: 2, cell, error: error.into() })
            );
        }
    }

    #[test]
    fn faults_are_named() {
        assert_eq!(parse(b"1.0 1.0\n2.0 2.5"), Err(BadGrid::NotANumber(2, "2.5".into())));
        assert_eq!(parse(b" \n# nothing"), Err(BadGrid::Empty));
        assert_eq!(parse(b"\n1 1\n2"), Err(BadGrid::Ragged { line: 3, found: 1, first: 2, expected: 2 }));
        assert_eq!(parse(b"1 1\n2 -2"), Err(BadGrid::NotANumber(2, "-2".into())));
        assert_eq!(parse(b"\x7fELF\x02\x01\x01\0\0\0\x03"), Err(BadGrid::NotText));
        assert_eq!(parse("A".repeat(63).as_bytes()), Err(BadGrid::Oversized));
        assert_eq!(parse("1 1\n".repeat(63).as_bytes()), Err(BadGrid::Oversized));
    }
}
