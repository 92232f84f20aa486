//! Bytes to text. Editors change a file's encoding and leave its label, so the bytes count for most.

use encoding_index_simpchinese::gb18030;

use super::error::{ReadError, Warnings};
use super::words::has_any;

const UNREADABLE: char = char::REPLACEMENT_CHARACTER;

/// Text whose lines end in `\n`, with no other control character but tabs.
pub fn decode(bytes: &[u8], warnings: &mut Warnings) -> Result<String, ReadError> {
    let text = match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => String::from_utf8_lossy(rest).into_owned(),
        [0xff, 0xfe, ..] | [1..=0x7f, 0, 1..=0x7f, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, 1..=0x7f, ..] => utf16(bytes, u16::from_be_bytes),
        _ => unmarked(bytes, warnings),
    };
    // A little padding at the end is no sign of a binary file.
    let start = text.trim_end_matches('\0').bytes().take(512);
    if start.filter(|byte| matches!(byte, 0..=8 | 14..=25)).count() > 4 {
        return Err(ReadError::new("it is not a text file; unpack it, or export the game as SGF in UTF-8"));
    }
    Ok(tidy(&text))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
    String::from_utf16_lossy(&units)
}

fn unmarked(bytes: &[u8], warnings: &mut Warnings) -> String {
    let label = label(bytes);
    let says_gbk = has_any(&label, "gb|936");
    let (mut wide, mut narrow, mut broken) = (0, 0, 0);
    for chunk in bytes.utf8_chunks() {
        wide += chunk.valid().bytes().filter(|&byte| byte >= 0xe0).count();
        narrow += chunk.valid().bytes().filter(|byte| (0xc0..0xe0).contains(byte)).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    // A short GBK name can be valid UTF-8 by chance, but then it is made of two-byte letters.
    let gbk_by_chance = says_gbk && wide == 0 && narrow > 0;
    if wide >= 4 * broken && !gbk_by_chance {
        String::from_utf8_lossy(bytes).into_owned()
    } else if has_any(&label, "big5|jis|932|euc-jp|kr|949") {
        warnings.add(ReadError::new("names and comments in this encoding are lost; save the file as UTF-8"));
        double_byte(bytes, |_, _| UNREADABLE)
    } else if label.contains("1251") {
        bytes.iter().map(|&byte| cyrillic(byte)).collect()
    } else if says_gbk || !looks_western(bytes) {
        double_byte(bytes, gbk)
    } else {
        bytes.iter().map(|&byte| western(byte)).collect()
    }
}

/// The value of SGF's `CA` or of XML's `encoding`, in lower case.
fn label(bytes: &[u8]) -> String {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(4096)]).to_ascii_lowercase();
    let value = start.split_once("ca[").or_else(|| start.split_once("encoding=\""));
    value.and_then(|(_, rest)| rest.split([']', '"']).next()).unwrap_or_default().to_owned()
}

/// Accents stand inside words of plain letters; hanzi stand together, in pairs of bytes.
fn looks_western(bytes: &[u8]) -> bool {
    let (mut accents, mut hanzi, mut after_letter) = (0, 0, false);
    let mut rest = bytes;
    while let [first, tail @ ..] = rest {
        rest = tail;
        if !first.is_ascii() {
            let is_letter = |index| tail.get(index).is_some_and(u8::is_ascii_alphabetic);
            let in_word = match tail.first() {
                Some(0x80..=0xfe) => after_letter && is_letter(1),
                Some(0x40..=0x7e) => after_letter || is_letter(0) && is_letter(1),
                _ => true,
            };
            if in_word {
                accents += 1;
            } else {
                hanzi += 1;
                rest = &tail[1..];
            }
        }
        after_letter = first.is_ascii_alphabetic();
    }
    accents > hanzi
}

/// Latin-1, and the punctuation that Windows adds to it.
fn western(byte: u8) -> char {
    match byte {
        0x91 | 0x92 => '\'',
        0x93 | 0x94 => '"',
        0x96 | 0x97 => '-',
        0x80..=0x9f => UNREADABLE,
        _ => char::from(byte),
    }
}

/// Windows-1251, as far as Russian needs it.
fn cyrillic(byte: u8) -> char {
    match byte {
        0xa8 => 'Ё',
        0xb8 => 'ё',
        0xc0.. => char::from_u32('А' as u32 + u32::from(byte - 0xc0)).unwrap_or(UNREADABLE),
        _ => western(byte),
    }
}

fn gbk(lead: u8, trail: u8) -> char {
    let column = u16::from(trail) - if trail < 0x7f { 0x40 } else { 0x41 };
    let code = gb18030::forward(u16::from(lead - 0x81) * 190 + column);
    char::from_u32(code).filter(|_| code != 0xffff).unwrap_or(UNREADABLE)
}

fn double_byte(mut bytes: &[u8], letter: fn(u8, u8) -> char) -> String {
    let mut text = String::with_capacity(bytes.len());
    loop {
        let (decoded, length) = match *bytes {
            [] => return text,
            [plain @ 0..=0x7f, ..] => (char::from(plain), 1),
            [lead @ 0x81..=0xfe, b'\\', ..] => {
                let (trail, length) = backslash_trail(&bytes[1..]);
                (letter(lead, trail), 1 + length)
            }
            // Half a letter, cut off by a limit on the name's length.
            [0x81..=0xfe, ref rest @ ..] if closes_value(rest) => (UNREADABLE, 1),
            [lead @ 0x81..=0xfe, trail @ (0x40..=0x7e | 0x80..=0xfe), ..] => (letter(lead, trail), 2),
            // GB 18030's four-byte letters are not in the table.
            [0x81..=0xfe, b'0'..=b'9', 0x81..=0xfe, b'0'..=b'9', ..] => (UNREADABLE, 4),
            _ => (UNREADABLE, 1),
        };
        text.push(decoded);
        bytes = &bytes[length..];
    }
}

/// A trail byte can equal `\` or `]`. Some SGF writers escape it as if it were one, and some do not,
/// so take the reading that leaves whole escapes behind. Returns the trail and its length.
fn backslash_trail(bytes: &[u8]) -> (u8, usize) {
    let run = bytes.iter().take_while(|&&byte| byte == b'\\').count();
    let escapes_bracket = bytes.get(run) == Some(&b']') && !closes_value(&bytes[run..]);
    if (run - 1) % 2 == usize::from(escapes_bracket) { (b'\\', 1) } else { (bytes[1], 2) }
}

/// Whether this is a `]` with SGF's syntax after it: a property, or the end.
fn closes_value(bytes: &[u8]) -> bool {
    let Some(rest) = bytes.strip_prefix(b"]") else { return false };
    let gap = rest.iter().take_while(|byte| b";() \t\r\n".contains(byte)).count();
    matches!(rest[gap..], [] | [b'A'..=b'Z', b'[', ..] | [b'A'..=b'Z', b'A'..=b'Z', b'[', ..])
        || rest.starts_with(b")\n")
        || rest.starts_with(b")\r")
}

fn tidy(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len());
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        match letter {
            '\r' if letters.peek() == Some(&'\n') => {}
            '\r' | '\n' => tidy.push('\n'),
            '\t' => tidy.push('\t'),
            // A colour code, in text that was copied from a terminal.
            '\x1b' if letters.next_if_eq(&'[').is_some() => {
                while letters.next_if(|next| matches!(next, '0'..='9' | ';')).is_some() {}
                letters.next_if(char::is_ascii_alphabetic);
            }
            '\u{feff}' | '\u{200b}' => {}
            _ if letter.is_control() => {}
            _ => tidy.push(letter),
        }
    }
    tidy
}
