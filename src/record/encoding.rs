//! Bytes to text, for every file that a person may have saved from an editor. chardetng guesses the
//! encoding, and encoding_rs decodes it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
pub use encoding_rs::Encoding;
use encoding_rs::UTF_8;

use crate::i18n::{Lang, StoreText};

/// How much the detector sees, from where ASCII ends.
pub(super) const SAMPLE: usize = 64 << 10;
/// The languages that are not written in Latin letters, and have an older encoding of their own.
const OTHER_SCRIPTS: [&str; 21] = [
    "zh", "ja", "ko", "ru", "uk", "be", "bg", "mk", "sr", "kk", "ky", "mn", "tg", "tt", "el", "he", "yi",
    "ar", "fa", "ur", "th",
];

#[derive(Debug, thiserror::Error)]
#[error("{}", Lang::En.say(self.phrase()))]
pub enum NotText {
    Binary,
    UnmarkedUtf16,
}

impl NotText {
    pub fn phrase(&self) -> StoreText {
        match self {
            Self::Binary => StoreText::NotText,
            Self::UnmarkedUtf16 => StoreText::UnmarkedUtf16,
        }
    }
}

/// An encoding that nothing names. Its `Display` is the warning for a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("its encoding is guessed to be {}; if its words look wrong, give --encoding NAME", self.0.name())]
pub struct Guess(pub &'static Encoding);

/// Text whose lines end in `\n`, with no other control character but tabs.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    Ok(decode_as(bytes, None)?.0)
}

/// As [`decode`], in the encoding that the user has `named`, if any.
pub fn decode_as(bytes: &[u8], named: Option<&'static Encoding>) -> Result<(String, Option<Guess>), NotText> {
    check_is_text(bytes, named)?;
    let (encoding, guess) = choose(bytes, true, named, label(bytes));
    Ok((tidy(&encoding.decode(bytes).0), guess))
}

/// A label counts only for bytes that are not UTF-8, since editors leave it unchanged.
pub(super) fn choose(
    bytes: &[u8],
    is_whole: bool,
    named: Option<&'static Encoding>,
    label: Option<&'static Encoding>,
) -> (&'static Encoding, Option<Guess>) {
    if let Some(known) = Encoding::for_bom(bytes).map(|(marked, _)| marked).or(named) {
        return (known, None);
    }
    match (detect(bytes, is_whole, &region()), label) {
        (found, _) if found == UTF_8 => (found, None),
        (_, Some(label)) => (label, None),
        (found, None) => (found, Some(Guess(found))),
    }
}

pub(super) fn check_is_text(bytes: &[u8], named: Option<&'static Encoding>) -> Result<(), NotText> {
    if named.is_some_and(|named| !named.is_ascii_compatible()) || Encoding::for_bom(bytes).is_some() {
        return Ok(());
    }
    let start = &bytes[..bytes.len().min(512)];
    // In UTF-16, each ASCII letter has a zero beside it.
    let is_letter = |byte: u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    let is_wide_letter = |unit: &&[u8]| matches!(**unit, [byte, 0] | [0, byte] if is_letter(byte));
    let wide_letters = start.chunks(2).filter(is_wide_letter).count();
    // A little padding at the end is no sign of a binary file.
    let unpadded = bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    let controls = start.iter().take(unpadded).filter(|byte| matches!(byte, 0..=8 | 14..=25)).count();
    if wide_letters >= (start.len() / 6).max(2) {
        Err(NotText::UnmarkedUtf16)
    } else if controls > 4 {
        Err(NotText::Binary)
    } else {
        Ok(())
    }
}

pub(super) fn detect(bytes: &[u8], is_whole: bool, region: &str) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, is_whole && sample.len() == bytes.len());
    detector.guess(Some(region.as_bytes()), Utf8Detection::Allow)
}

/// SGF's `CA` or XML's `encoding`, if it names an older encoding.
pub(super) fn label(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(4096)]).to_ascii_lowercase();
    let (_, value) = start.split_once("ca[").or_else(|| start.split_once("encoding=\""))?;
    let named = Encoding::for_label(value.split([']', '"']).next()?.as_bytes())?;
    (named.output_encoding() != UTF_8).then_some(named)
}

fn region() -> String {
    region_of(&sys_locale::get_locales().collect::<Vec<_>>())
}

/// As a top-level domain. Many who have Chinese files use an English desktop, so `cn` stands for every
/// language in Latin letters.
pub(super) fn region_of(locales: &[String]) -> String {
    let language = |locale: &String| locale.split('-').next().unwrap_or_default().to_owned();
    let preferred = locales.first().map(language).filter(|first| OTHER_SCRIPTS.contains(&first.as_str()));
    // A desktop may give `ko` first, and `ko-KR` only after it.
    let spellings = locales.iter().filter(|&locale| Some(language(locale)) == preferred);
    let mut subtags = spellings.flat_map(|locale| locale.split('-').skip(1));
    let region =
        subtags.find(|subtag| subtag.len() == 2 && subtag.bytes().all(|byte| byte.is_ascii_alphabetic()));
    region.unwrap_or("cn").to_ascii_lowercase()
}

pub(super) fn tidy(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n')) {
        return text.to_owned();
    }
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
