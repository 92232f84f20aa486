//! Fields as text: a row a line, in numbers or in any other names.

mod table;

use table::TextTable;

use super::Playfield;
use super::field::LONGEST_SIDE;
use super::room::{self, NoRoom};
use crate::record::encoding::{self, NotText};

const EMPTY_NAMES: [&str; 5] = ["", ".", "-", "_", "·"];
/// What programs write for a missing number. Among words they may be names: `nan` is the south wind.
const MISSING_NUMBERS: [&str; 5] = ["na", "<na>", "nan", "null", "none"];
/// Decoding makes a few copies, in which a byte may have become three.
const BYTES_A_BYTE: u64 = 12;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadGrid {
    #[error("it is not a PNG, a JPEG or text in UTF-8 or UTF-16; save it as one of those")]
    NotText,
    #[error("{}", NotText::UnmarkedUtf16)]
    UnmarkedUtf16,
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
    #[error("line {0} has a `{1}`; leave out brackets and bars, and write a row a line, such as `1 2 0 1`")]
    Markup(usize, char),
    #[error(transparent)]
    NoRoom(#[from] NoRoom),
}

/// Numbers are kept. Other names are numbered from 1, as they first appear.
pub fn parse(file: &[u8]) -> Result<Playfield, BadGrid> {
    room::check(file.len() as u64 * BYTES_A_BYTE)?;
    let text: String = encoding::decode(file).map_err(not_text)?.chars().filter_map(plain).collect();
    let table = TextTable::cut(&text)?;
    if !table.is_packed {
        check_words(&table)?;
    }
    let names: Vec<&str> = table.rows.iter().flat_map(|row| &row.names).map(String::as_str).collect();
    Ok(Playfield::new(table.rows[0].names.len(), kinds(&names)))
}

fn not_text(why: NotText) -> BadGrid {
    match why {
        NotText::Binary => BadGrid::NotText,
        NotText::UnmarkedUtf16 => BadGrid::UnmarkedUtf16,
    }
}

/// One spelling for each character, so that equal tiles have equal names.
fn plain(character: char) -> Option<char> {
    match character {
        // They ask for an emoji with or without colour.
        '\u{fe0e}' | '\u{fe0f}' => None,
        // As a Chinese keyboard types them. Other full-width signs may be tiles.
        ';' | '；' | '，' | '、' => Some(','),
        '０'..='９' | '／' => char::from_u32(character as u32 - ('！' as u32 - '!' as u32)),
        _ => Some(character),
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
    let (mut words, mut numbered) = (Vec::new(), 0);
    for row in &table.rows {
        for (cell, name) in (1..).zip(&row.names) {
            match number(name) {
                None => words.push((row.line, cell, name.as_str())),
                Some(kind) => numbered += usize::from(kind > 0),
            }
        }
    }
    let Some(&(line, cell, first)) = words.first() else { return Ok(()) };
    let is_missing = |word: &str| MISSING_NUMBERS.iter().any(|missing| missing.eq_ignore_ascii_case(word));
    if words.iter().all(|&(_, _, word)| is_missing(word)) {
        Err(BadGrid::ErrorCell { line, cell, error: first.into() })
    } else if 3 * (words.len() - 1) < numbered {
        Err(BadGrid::NotANumber(line, first.chars().take(20).collect()))
    } else {
        Ok(())
    }
}

fn kinds(names: &[&str]) -> Vec<u32> {
    if let Some(numbers) = names.iter().map(|name| number(name)).collect() {
        return numbers;
    }
    let mut seen = Vec::new();
    let kind = |&name| {
        if number(name) != Some(0) && !seen.contains(&name) {
            seen.push(name);
        }
        seen.iter().position(|&known| known == name).map_or(0, |place| place as u32 + 1)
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
            "1\t2\t\n\t2\t1\n\t\t\n",
            "\"1\"\t\"2\"\t\"\"\n\"\"\t2\t1",
            "\t1 2 0\n\t\n\t0 2 1",
            "1\t2\t0\t\n0\t2\t1\n",
            "1\t2\t\t# a remark, with | and [\n\t2\t1",
            "\"a,b\",\"a\"\"b\",\n,\"a\"\"b\",\"a,b\"",
            "1,2,0,\n0,2,1",
            "1、2、0\n0；2；1",
            "１，２，０\n０，2，1",
            "ＡＢ.／.ＢＡ",
            "1E+00,2E+00,0\n0,2,1",
            "1,2,0/\n0,2,1/",
            "1,2,0/0,2,1\n# two rows in one line",
            "❤\u{fe0f}⭐\u{fe0f}.\n.⭐❤\u{fe0f}",
            "👍🏻👍🏿.\n.👍🏿👍🏻",
            "🇨🇳🇨🇦.\n.🇨🇦🇨🇳",
            "👩\u{200d}🚀👩.\n.👩👩\u{200d}🚀",
            "dong nan -\n- nan dong",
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
    fn blanks_between_tabs_are_empty_cells() {
        assert_eq!(
            parse(b"1\t\t2\n\t2\t1\n1\t1\t\n"),
            Ok(Playfield::new(3, vec![1, 0, 2, 0, 2, 1, 1, 1, 0]))
        );
        assert_eq!(parse(b"1\t\n\t\n\t1"), Ok(Playfield::new(2, vec![1, 0, 0, 0, 0, 1])));
        let ragged = BadGrid::Ragged { line: 2, found: 2, first: 1, expected: 3 };
        assert_eq!(parse(b"\t1\t2\n2\t1"), Err(ragged));
    }

    #[test]
    fn every_tab_ends_a_cell() {
        assert_eq!(parse(b"1\t\t2\n2\t\t1"), Ok(Playfield::new(3, vec![1, 0, 2, 2, 0, 1])));
        assert_eq!(parse(b"\t1\t2\n\t2\t1"), Ok(Playfield::new(3, vec![0, 1, 2, 0, 2, 1])));
        let ragged = BadGrid::Ragged { line: 2, found: 2, first: 1, expected: 3 };
        assert_eq!(parse(b"cat\t\tbison\nbison\tcat"), Err(ragged));
    }

    #[test]
    fn signs_may_name_tiles() {
        for text in ["＃＊\n＊＃", "－＋\n＋－", "(a) (b)\n(b) (a)", "[A] [B]/[B] [A]"] {
            assert_eq!(parse(text.as_bytes()), Ok(Playfield::new(2, vec![1, 2, 2, 1])), "{text}");
        }
    }

    #[test]
    fn a_comma_after_every_row_is_an_empty_column() {
        assert_eq!(parse(b"1,\n1,"), Ok(Playfield::new(2, vec![1, 0, 1, 0])));
    }

    #[test]
    fn the_letters_n_and_a_are_still_tiles() {
        for text in ["A N/A N", "NA\nNA", "AN/AN"] {
            assert_eq!(parse(text.as_bytes()), Ok(Playfield::new(2, vec![1, 2, 1, 2])), "{text}");
        }
    }

    #[test]
    fn bars_and_open_brackets_are_not_tiles() {
        for (text, mark) in
            [("1|1", '|'), ("| A | A |", '|'), ("[[1,2],[2,1]]", '['), ("{1, 1},", '{'), ("[11]\n[22]", '[')]
        {
            assert_eq!(parse(text.as_bytes()), Err(BadGrid::Markup(1, mark)));
        }
    }

    #[test]
    fn a_spreadsheets_error_is_neither_a_remark_nor_a_tile() {
        for (text, cell, error) in [
            ("1,1\n#N/A,2\n3,3", 1, "#N/A"),
            ("1;1\n2;\"#DIV/0!\"", 2, "#DIV/0!"),
            ("1\t1\n#NAME?\t#REF!", 1, "#NAME?"),
            ("# N/A\n1,N/A,1", 2, "N/A"),
            ("A A\nn/a n/a", 1, "n/a"),
            ("1,1\nnan,NaN", 1, "nan"),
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
