//! Which encoding a file has. Editors change it and leave the label, so the bytes count for most.

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};

/// `None` for a double-byte encoding that is not read: Big5, Shift JIS, EUC-JP or EUC-KR.
pub fn encoding_of(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((marked, _)) = Encoding::for_bom(bytes) {
        return Some(marked);
    }
    match bytes {
        [1..=0x7f, 0, 1..=0x7f, 0, ..] => return Some(UTF_16LE),
        [0, 1..=0x7f, 0, 1..=0x7f, ..] => return Some(UTF_16BE),
        _ => {}
    }
    let label = label(bytes);
    let says = |names: &[&str]| names.iter().any(|name| label.contains(name));
    let says_gbk = says(&["gb", "936"]);
    if looks_like_utf8(bytes, says_gbk) {
        Some(UTF_8)
    } else if says(&["big5", "jis", "932", "euc-jp", "kr", "949"]) {
        None
    } else if says(&["1251"]) {
        Some(WINDOWS_1251)
    } else if says_gbk || !looks_western(bytes) {
        Some(GB18030)
    } else {
        Some(WINDOWS_1252)
    }
}

fn looks_like_utf8(bytes: &[u8], says_gbk: bool) -> bool {
    let (mut wide, mut narrow, mut broken) = (0, 0, 0);
    for chunk in bytes.utf8_chunks() {
        wide += chunk.valid().bytes().filter(|&byte| byte >= 0xe0).count();
        narrow += chunk.valid().bytes().filter(|byte| (0xc0..0xe0).contains(byte)).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    // A short GBK name can be valid UTF-8 by chance, but then it is made of two-byte letters.
    let gbk_by_chance = says_gbk && wide == 0 && narrow > 0;
    wide >= 4 * broken && !gbk_by_chance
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
