//! Which encoding a file has. Editors change it and leave the label, so the bytes count for most.

use std::collections::BTreeSet;

use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GB18030, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252,
};

/// Parts of labels, in the order in which they are tried.
const LABELS: [(&[&str], &Encoding); 6] = [
    (&["gb", "936"], GB18030),
    (&["big5", "big-5", "950"], BIG5),
    (&["euc-jp", "eucjp"], EUC_JP),
    (&["jis", "932", "31j"], SHIFT_JIS),
    (&["kr", "949"], EUC_KR),
    (&["1251"], WINDOWS_1251),
];

/// What the first bytes alone settle.
pub fn marked_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [1..=0x7f, 0, 1..=0x7f, 0, ..] => Some(UTF_16LE),
        [0, 1..=0x7f, 0, 1..=0x7f, ..] => Some(UTF_16BE),
        _ => Encoding::for_bom(bytes).map(|(marked, _)| marked),
    }
}

pub fn encoding_of(bytes: &[u8], label: &str) -> &'static Encoding {
    let named = LABELS.iter().find(|(names, _)| names.iter().any(|name| label.contains(name)));
    let named = named.map(|&(_, encoding)| encoding);
    if let Some(marked) = marked_encoding(bytes) {
        marked
    } else if looks_like_utf8(bytes, label.contains("utf"), named == Some(GB18030)) {
        UTF_8
    } else if let Some(named) = named {
        named
    } else if looks_western(bytes) {
        WINDOWS_1252
    } else if looks_cyrillic(bytes) {
        WINDOWS_1251
    } else {
        eastern(bytes)
    }
}

fn looks_like_utf8(bytes: &[u8], says_utf8: bool, says_gbk: bool) -> bool {
    let (mut wide, mut narrow, mut broken) = (0, 0, 0);
    for chunk in bytes.utf8_chunks() {
        wide += chunk.valid().bytes().filter(|&byte| byte >= 0xe0).count();
        narrow += chunk.valid().bytes().filter(|byte| (0xc0..0xe0).contains(byte)).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    // A short GBK name can be valid UTF-8 by chance, but then it is made of two-byte letters.
    if says_gbk {
        return wide >= 4 * broken && (wide > 0 || narrow == 0);
    }
    // A hanzi of GBK that is not valid by chance breaks twice.
    let bears_out_label = wide + narrow > broken || wide + narrow == 1 && broken == 1;
    wide + narrow >= 4 * broken || says_utf8 && bears_out_label
}

/// Words of Windows-1251 have any length, while hanzi fill an even number of bytes.
fn looks_cyrillic(bytes: &[u8]) -> bool {
    let words = || bytes.split(u8::is_ascii).filter(|word| !word.is_empty());
    let is_cyrillic = |word: &[u8]| word.iter().all(|byte| matches!(byte, 0xc0..|0xa8| 0xb8));
    let odd = words().filter(|word| word.len() % 2 == 1).count();
    odd >= 2
        && 5 * odd >= words().count()
        && 10 * words().filter(|word| is_cyrillic(word)).count() >= 9 * words().count()
}

/// GBK, unless many letters would be rare ones there and nearly all are common in another encoding.
fn eastern(bytes: &[u8]) -> &'static Encoding {
    let mut letters = Vec::new();
    let mut rest = bytes;
    while let [lead, trail, ..] = *rest {
        if !lead.is_ascii() {
            letters.push((lead, trail));
        }
        rest = &rest[if lead.is_ascii() { 1 } else { 2 }..];
    }
    // One rare hanzi in a name must not count once for each game.
    let distinct = letters.iter().collect::<BTreeSet<_>>().len();
    let percent = |is_common: fn(&&(u8, u8)) -> bool| {
        100 * letters.iter().filter(is_common).count() / letters.len().max(1)
    };
    let in_gb2312 = percent(|letter| matches!(letter, (0xa1..=0xa3 | 0xb0..=0xf7, 0xa1..=0xfe)));
    let in_big5 = percent(|letter| matches!(letter, (0xa1..=0xc6, 0x40..=0x7e | 0xa1..=0xfe)));
    let in_shift_jis = percent(|letter| matches!(letter, (0x81..=0x83 | 0x88..=0x98, 0x40..=0xfc)));
    if in_gb2312 <= 80 && distinct >= 2 && in_big5 >= 80 && in_big5 > in_gb2312 {
        BIG5
    } else if distinct >= 3 && in_shift_jis >= 80 {
        SHIFT_JIS
    } else {
        GB18030
    }
}

/// The value of SGF's `CA` or of XML's `encoding`, in lower case.
pub fn label(bytes: &[u8]) -> String {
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
