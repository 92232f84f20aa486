//! Why a list is refused, and what its preview should say. No message quotes a cell, which may be private.

use super::header::Block;
use super::sheet::{MOST_CELLS, MOST_COLUMNS, MOST_ROWS, MOST_UNPACKED, Sheet};
use super::text::LONGEST_LINE;
use super::{LONGEST_NAME, MOST_BYTES, MOST_PUPILS};
use crate::i18n::{ClassListText as Text, Explain, Lang, StoreText};
use crate::record::encoding::NotText;

/// How many runs of rows, or blocks of columns, are named.
const MOST_NAMED: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.explain(Lang::En))]
pub struct Error {
    pub(super) place: Option<Place>,
    pub(super) cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub sheet: String,
    pub row: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    TooManyBytes,
    TooLargeUnpacked,
    TooManyCells,
    /// With the limit.
    TooManySheets(usize),
    TooManyPupils,
    TooLong,
    LongLine,
    OtherFormat,
    UnmarkedUtf16,
    Garbled,
    Damaged,
    Password,
    OpenQuote,
    Ragged,
    NoPupils,
    NoNameColumn,
    TwoNameColumns(usize, usize),
    NotOneName,
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self { place: None, cause }
    }
}

impl From<NotText> for Cause {
    fn from(error: NotText) -> Self {
        match error {
            NotText::Binary => Self::OtherFormat,
            NotText::UnmarkedUtf16 => Self::UnmarkedUtf16,
        }
    }
}

impl Explain for Error {
    fn explain(&self, lang: Lang) -> String {
        let cause = match self.cause {
            Cause::TooManyBytes => lang.fill(Text::TooManyBytes, &[&(MOST_BYTES >> 20)]),
            Cause::TooLargeUnpacked => lang.fill(Text::TooLargeUnpacked, &[&(MOST_UNPACKED >> 20)]),
            Cause::TooManyCells => lang.fill(Text::TooManyCells, &[&MOST_ROWS, &MOST_COLUMNS, &MOST_CELLS]),
            Cause::TooManySheets(limit) => lang.fill(Text::TooManySheets, &[&limit]),
            Cause::TooManyPupils => lang.fill(Text::TooManyPupils, &[&MOST_PUPILS]),
            Cause::TooLong => lang.fill(Text::TooLong, &[&LONGEST_NAME]),
            Cause::LongLine => lang.fill(Text::LongLine, &[&(LONGEST_LINE >> 10)]),
            Cause::OtherFormat => Text::OtherFormat.explain(lang),
            Cause::UnmarkedUtf16 => StoreText::UnmarkedUtf16.explain(lang),
            Cause::Garbled => Text::Garbled.explain(lang),
            Cause::Damaged => Text::Damaged.explain(lang),
            Cause::Password => Text::Password.explain(lang),
            Cause::OpenQuote => Text::OpenQuote.explain(lang),
            Cause::Ragged => Text::Ragged.explain(lang),
            Cause::NoPupils => Text::NoPupils.explain(lang),
            Cause::NoNameColumn => Text::NoNameColumn.explain(lang),
            Cause::TwoNameColumns(one, other) => {
                lang.fill(Text::TwoNameColumns, &[&letters(one), &letters(other)])
            }
            Cause::NotOneName => Text::NotOneName.explain(lang),
        };
        match &self.place {
            Some(Place { sheet, row }) => in_sheet(sheet, lang.fill(Text::InRow, &[row, &cause]), lang),
            None => cause,
        }
    }
}

/// Each `String` is a sheet's name, which is empty for text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// Those of the names, the groups and the numbers.
    Columns(String, [Vec<usize>; 3]),
    /// With the first and last row of each run.
    LeftOut(String, Omission, Vec<(usize, usize)>),
    MergedClasses(String),
    SheetIsGroup(String),
    HiddenSheet(String),
    AdultsSheet(String),
    SheetWithoutHeader(String),
    GuessedEncoding(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Omission {
    NoHeader,
    NoName,
    Repeated,
    /// The pupil is kept.
    RoundedNumber,
}

impl Note {
    pub(super) fn columns(sheet: &Sheet, blocks: &[Block]) -> Option<Self> {
        let used = |columns: fn(&Block) -> [Option<usize>; 2]| {
            let sorted: std::collections::BTreeSet<usize> =
                blocks.iter().flat_map(columns).flatten().collect();
            Vec::from_iter(sorted)
        };
        let columns = [
            used(|block| [Some(block.name), block.family_name]),
            used(|block| [block.grade, block.group]),
            used(|block| [block.number, None]),
        ];
        // Of a plain column of names there is nothing to say.
        let has_others = sheet.rows.iter().any(|row| row.cells.len() > 1);
        (has_others && !blocks.is_empty()).then(|| Self::Columns(sheet.name.clone(), columns))
    }

    pub(super) fn left_out(
        sheet: &Sheet,
        why: Omission,
        rows: impl IntoIterator<Item = usize>,
    ) -> Option<Self> {
        let mut runs: Vec<(usize, usize)> = Vec::new();
        for row in rows {
            match runs.last_mut() {
                Some((_, last)) if *last + 1 == row => *last = row,
                _ => runs.push((row, row)),
            }
        }
        (!runs.is_empty()).then(|| Self::LeftOut(sheet.name.clone(), why, runs))
    }
}

impl Explain for Note {
    fn explain(&self, lang: Lang) -> String {
        let (sheet, text) = match self {
            Self::Columns(sheet, columns) => {
                let roles =
                    [Text::NameColumn, Text::GroupColumn, Text::NumberColumn].into_iter().zip(columns);
                let said = roles.filter(|(_, columns)| !columns.is_empty()).map(|(role, columns)| {
                    lang.fill(role, &[&listed(columns.iter().map(|&column| letters(column)), lang)])
                });
                (sheet, lang.fill(Text::OnlyTheseColumns, &[&said.collect::<String>()]))
            }
            Self::LeftOut(sheet, why, runs) => {
                let run = |&(first, last): &(usize, usize)| {
                    if first == last { first.to_string() } else { format!("{first}–{last}") }
                };
                let why = match why {
                    Omission::NoHeader => Text::NoHeader,
                    Omission::NoName => Text::NoName,
                    Omission::Repeated => Text::Repeated,
                    Omission::RoundedNumber => Text::RoundedNumber,
                };
                let is_one = matches!(runs[..], [(first, last)] if first == last);
                let rows = listed(runs.iter().map(run), lang);
                (sheet, lang.fill(if is_one { Text::InRow } else { Text::InRows }, &[&rows, &lang.say(why)]))
            }
            Self::MergedClasses(sheet) => (sheet, Text::MergedClasses.explain(lang)),
            Self::SheetIsGroup(sheet) => (sheet, Text::SheetIsGroup.explain(lang)),
            Self::HiddenSheet(sheet) => (sheet, Text::HiddenSheet.explain(lang)),
            Self::AdultsSheet(sheet) => (sheet, Text::AdultsSheet.explain(lang)),
            Self::SheetWithoutHeader(sheet) => (sheet, Text::SheetWithoutHeader.explain(lang)),
            Self::GuessedEncoding(name) => return lang.fill(Text::GuessedEncoding, &[name]),
        };
        in_sheet(sheet, text, lang)
    }
}

fn in_sheet(sheet: &str, text: String, lang: Lang) -> String {
    if sheet.is_empty() { text } else { lang.fill(Text::InSheet, &[&sheet, &text]) }
}

fn listed(items: impl ExactSizeIterator<Item = String>, lang: Lang) -> String {
    let more = (items.len() > MOST_NAMED).then(|| "…".to_owned());
    items.take(MOST_NAMED).chain(more).collect::<Vec<_>>().join(lang.say(Text::Comma))
}

/// As a spreadsheet heads the column: A to Z, then AA.
fn letters(column: usize) -> String {
    let before = (column / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}
