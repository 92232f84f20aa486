//! How large a workbook will be in memory, found before calamine opens it. A few kilobytes can stand for
//! gigabytes: a zip is deflated, an .ods repeats rows and cells by a count, and an .xls shares its strings.

use std::io::{Cursor, Read};

use quick_xml::events::{BytesStart, Event};

use super::Cause;
use super::sheet::{MOST_CELLS, MOST_UNPACKED};

/// The sizes that a zip declares may be false, so it is unpacked to see.
pub fn check_zip(bytes: &[u8]) -> Result<(), Cause> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| Cause::Damaged)?;
    let mut room = MOST_UNPACKED;
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(|_| Cause::Damaged)?;
        let size = std::io::copy(&mut file.take(room as u64 + 1), &mut std::io::sink())
            .map_err(|_| Cause::Damaged)?;
        room = room.checked_sub(size as usize).ok_or(Cause::TooLargeUnpacked)?;
    }
    let mut content = Vec::new();
    if let Ok(mut file) = archive.by_name("content.xml") {
        file.read_to_end(&mut content).map_err(|_| Cause::Damaged)?;
    }
    check_ods(&content)
}

/// calamine fills the rectangle round each sheet's values, and copies a repeated cell's text.
fn check_ods(content: &[u8]) -> Result<(), Cause> {
    let mut xml = quick_xml::Reader::from_reader(content);
    xml.config_mut().check_end_names = false;
    let (mut earlier_cells, mut area, mut bytes) = (0, 0, 0);
    let (mut rows, mut row_repeats, mut columns, mut widest, mut copies) = (0, 1, 0, 0, 0);
    // What is not XML is calamine's to explain: it may be encrypted.
    while let Some(event) = xml.read_event().ok().filter(|event| *event != Event::Eof) {
        let mut size = event.len() as u64;
        if let Event::Start(tag) | Event::Empty(tag) = &event {
            match tag.name().as_ref() {
                "table:table" => (earlier_cells, area, rows, widest) = (earlier_cells + area, 0, 0, 0),
                "table:table-row" => {
                    row_repeats = count(tag, "table:number-rows-repeated");
                    (rows, columns, copies) = (rows + row_repeats, 0, 0);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let repeats = count(tag, "table:number-columns-repeated");
                    (columns, copies) = (columns + repeats, 0);
                    let mut keys = tag.attributes().flatten().map(|attribute| attribute.key.0);
                    if keys.any(|key| key.contains("value") || key == "table:formula") {
                        widest = columns.max(widest);
                        (area, copies) = (rows.saturating_mul(widest), repeats * row_repeats);
                    }
                }
                "text:s" => size += count(tag, "text:c"),
                _ => {}
            }
        }
        bytes += size * copies.min(MOST_CELLS as u64);
        if area.saturating_add(earlier_cells) > MOST_CELLS as u64 {
            return Err(Cause::TooManyCells);
        } else if bytes > MOST_UNPACKED as u64 {
            return Err(Cause::TooLargeUnpacked);
        }
    }
    Ok(())
}

/// At least 1, and small enough to multiply.
fn count(tag: &BytesStart, key: &str) -> u64 {
    let Ok(Some(attribute)) = tag.try_get_attribute(key) else { return 1 };
    attribute.value.parse().unwrap_or(u64::MAX).clamp(1, 1 << 26)
}

/// calamine copies a shared string into each cell that names it. The records are those of [MS-XLS].
pub fn check_xls(bytes: &[u8]) -> Result<(), Cause> {
    const SHARED_STRINGS: u16 = 0xfc;
    const CONTINUE: u16 = 0x3c;
    const STRING_CELL: u16 = 0xfd;
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(|_| Cause::Damaged)?;
    let mut stream = Vec::new();
    if let Ok(workbook) = file.open_stream("Workbook").or_else(|_| file.open_stream("Book")) {
        workbook.take(bytes.len() as u64).read_to_end(&mut stream).map_err(|_| Cause::Damaged)?;
    }
    let mut rest = &stream[..];
    let mut records = std::iter::from_fn(|| {
        let (kind, length) = (take(&mut rest, 2)? as u16, take(&mut rest, 2)?);
        Some((kind, rest.split_off(..length)?))
    })
    .peekable();
    let (mut lengths, mut total) = (Vec::new(), 0);
    while let Some((kind, data)) = records.next() {
        if kind == SHARED_STRINGS {
            let mut more =
                std::iter::from_fn(|| records.next_if(|(kind, _)| *kind == CONTINUE).map(|(_, data)| data));
            let mut data = data.get(8..).unwrap_or_default();
            lengths = std::iter::from_fn(|| skip_string(&mut data, &mut more)).collect();
        } else if kind == STRING_CELL {
            let index = data.get(6..).and_then(|mut index| take(&mut index, 4));
            total += index.and_then(|index| lengths.get(index)).unwrap_or(&0);
        }
        if total > MOST_UNPACKED {
            return Err(Cause::TooLargeUnpacked);
        }
    }
    Ok(())
}

/// Passes an `XLUnicodeRichExtendedString`, which may run on into `more` records, and gives its length.
fn skip_string<'a>(data: &mut &'a [u8], more: &mut impl Iterator<Item = &'a [u8]>) -> Option<usize> {
    const IS_WIDE: usize = 1;
    const HAS_PHONETICS: usize = 4;
    const HAS_FORMATS: usize = 8;
    if data.is_empty() {
        *data = more.next()?;
    }
    let (length, mut flags) = (take(data, 2)?, take(data, 1)?);
    let formats = if flags & HAS_FORMATS == 0 { 0 } else { take(data, 2)? };
    let phonetics = if flags & HAS_PHONETICS == 0 { 0 } else { take(data, 4)? };
    let mut letters = length;
    while data.split_off(..letters << (flags & IS_WIDE)).is_none() {
        letters -= data.len() >> (flags & IS_WIDE);
        *data = more.next()?;
        flags = take(data, 1)?;
    }
    let mut trailer = 4 * formats + phonetics;
    while data.split_off(..trailer).is_none() {
        trailer -= data.len();
        *data = more.next()?;
    }
    Some(length)
}

/// A little-endian number of `size` bytes.
fn take(data: &mut &[u8], size: usize) -> Option<usize> {
    Some(data.split_off(..size)?.iter().rfold(0, |number, &byte| number << 8 | usize::from(byte)))
}
