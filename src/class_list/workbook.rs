//! Excel's and LibreOffice's workbooks, through calamine.

use std::io::Cursor;

use calamine::{
    Data, DataRef, Ods, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx, XlsxError,
};

use super::sheet::{self, Budget, MOST_CELLS, Sheet};
use super::{Cause, Error, unpacked};

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";
const MOST_SHEETS: usize = 200;

/// `None` if the bytes are no workbook.
pub fn sheets(bytes: &[u8]) -> Option<Result<Vec<Sheet>, Error>> {
    if bytes.starts_with(ZIP) {
        Some(zipped(bytes))
    } else {
        bytes.starts_with(COMPOUND_FILE).then(|| xls(bytes))
    }
}

fn zipped(bytes: &[u8]) -> Result<Vec<Sheet>, Error> {
    unpacked::check_zip(bytes)?;
    match Ods::new(Cursor::new(bytes)) {
        Ok(book) => whole_sheets(book),
        Err(calamine::OdsError::Password) => Err(Cause::Password.into()),
        Err(_) => xlsx(bytes),
    }
}

fn xls(bytes: &[u8]) -> Result<Vec<Sheet>, Error> {
    unpacked::check_xls(bytes)?;
    let mut options = XlsOptions::default();
    options.max_cells = MOST_CELLS;
    match Xls::new_with_options(Cursor::new(bytes), options) {
        Ok(book) => whole_sheets(book),
        Err(XlsError::Password) => Err(Cause::Password.into()),
        Err(XlsError::CellLimitExceeded { .. }) => Err(Cause::TooManyCells.into()),
        // An .xlsx with a password is a compound file too.
        Err(_) => xlsx(bytes).and(Err(Cause::Damaged.into())),
    }
}

/// A cell at a time, so that one stray cell far away costs nothing.
fn xlsx(bytes: &[u8]) -> Result<Vec<Sheet>, Error> {
    let cause = |error| if matches!(error, XlsxError::Password) { Cause::Password } else { Cause::Damaged };
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(cause)?;
    each_sheet(book.sheets_metadata().to_vec(), |name, sheet, budget| {
        let mut cells = book.worksheet_cells_reader(name).map_err(cause)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(cause)? {
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let text = match (cell.get_value(), format.map(|format| &format.format_code)) {
                // The format `000` shows 7 as 007.
                (DataRef::Float(number), Some(code)) if code.bytes().all(|byte| byte == b'0') => {
                    format!("{number:0width$}", width = code.len().min(super::LONGEST_NAME))
                }
                (value, _) => text_of(&value.clone().into()),
            };
            let (row, column) = cell.get_position();
            sheet.put(row as usize + 1, column as usize, &text, budget)?;
        }
        Ok(())
    })
}

fn whole_sheets<'a>(mut book: impl Reader<Cursor<&'a [u8]>>) -> Result<Vec<Sheet>, Error> {
    each_sheet(book.sheets_metadata().to_vec(), |name, sheet, budget| {
        let range = book.worksheet_range(name).map_err(|_| Cause::Damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        range.used_cells().try_for_each(|(row, column, value)| {
            sheet.put(top as usize + row + 1, left as usize + column, &text_of(value), budget)
        })
    })
}

fn each_sheet(
    listed: Vec<calamine::Sheet>,
    mut fill: impl FnMut(&str, &mut Sheet, &mut Budget) -> Result<(), Error>,
) -> Result<Vec<Sheet>, Error> {
    if listed.len() > MOST_SHEETS {
        return Err(Cause::TooManySheets(MOST_SHEETS).into());
    }
    let mut budget = Budget::default();
    let worksheets = listed.iter().filter(|listed| listed.typ == SheetType::WorkSheet);
    let sheets = worksheets.map(|listed| {
        let is_hidden = listed.visible != SheetVisible::Visible;
        let mut sheet = Sheet { name: sheet::tidy(&listed.name), is_hidden, ..Sheet::default() };
        fill(&listed.name, &mut sheet, &mut budget).map(|()| sheet)
    });
    sheets.collect()
}

fn text_of(value: &Data) -> String {
    match value {
        // Excel turns the class `3-2` into a date in this year.
        Data::DateTime(date) if date.is_datetime() => {
            let (_, month, day, ..) = date.to_ymd_hms_milli();
            format!("{month}-{day}")
        }
        Data::Error(_) => String::new(),
        _ => value.to_string(),
    }
}
