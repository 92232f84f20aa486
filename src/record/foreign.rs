//! Formats that people try, and that hold no game that we can read.

use super::error::{Fault, NO_LINE, ReadError};

const UNPACK: &str = "unpack it first";
const TYPE: &str = "type its moves, such as h8 i9, into a text file";
const EXPORT: &str = "export it as .lib or SGF from the program that made it";
const OTHER_GAME: &str = "give a game of five in a row";

/// How a file starts, the format's short name, what it is, and the cure.
const FORMATS: [(&[u8], &str, &str, &str); 16] = [
    (b"PK\x03\x04", "ZIP", "a ZIP archive or an Office document", "unpack it, or save it as plain text"),
    (b"Rar!\x1a", "RAR", "a RAR archive", UNPACK),
    (b"7z\xbc\xaf", "7z", "a 7z archive", UNPACK),
    (b"\x1f\x8b", "gzip", "a gzip archive", UNPACK),
    (b"\xfd7zXZ", "xz", "an xz archive", UNPACK),
    (b"\x04\x22\x4d\x18", "Yixin/Rapfi .db", "packed with LZ4, like a Yixin or Rapfi database (.db)", EXPORT),
    (b"SQLite format 3", "SQLite", "an SQLite database", EXPORT),
    (b"\x89PNG", "PNG", "a PNG picture", TYPE),
    (b"\xff\xd8\xff", "JPEG", "a JPEG picture", TYPE),
    (b"GIF87a", "GIF", "a GIF picture", TYPE),
    (b"GIF89a", "GIF", "a GIF picture", TYPE),
    (b"%PDF-", "PDF", "a PDF document", TYPE),
    (b"\xd0\xcf\x11\xe0", "Word/Excel", "a Word or Excel document", "save it as plain text"),
    (b"{\\rtf", "RTF", "an RTF document", "save it as plain text"),
    (b"XQ\x0a\0", "XQF", "an XQF record of Chinese chess", OTHER_GAME),
    (b"[DhtmlXQ", "DhtmlXQ", "a DhtmlXQ record of Chinese chess", OTHER_GAME),
];

pub fn refusal(start: &[u8]) -> Option<ReadError> {
    let (_, name, kind, cure) = FORMATS.into_iter().find(|(magic, ..)| start.starts_with(magic))?;
    Some(Fault::OtherFormat(name).at(NO_LINE, format!("it is {kind}, not a text file of moves; {cure}")))
}
