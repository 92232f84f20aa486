//! Bytes to text, for every file that a person may have saved from an editor. chardetng guesses the
//! encoding, and encoding_rs decodes it.

use std::cell::Cell;
use std::io::{self, Read};
use std::rc::Rc;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
pub use encoding_rs::Encoding;
use encoding_rs::{Decoder, UTF_8};

use crate::i18n::{Lang, StoreText};

const BLOCK: usize = 256 << 10;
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
    let choice = Choice::new(named);
    choice.check_is_text(bytes)?;
    Ok((tidy(&choice.of(bytes, true, label(bytes)).decode(bytes).0), choice.guess()))
}

/// Chooses one file's encoding. Copies share the guess, which may come only deep in a long file.
#[derive(Clone)]
pub(super) struct Choice {
    named: Option<&'static Encoding>,
    guess: Rc<Cell<Option<Guess>>>,
}

impl Choice {
    pub fn new(named: Option<&'static Encoding>) -> Self {
        Self { named, guess: Rc::default() }
    }

    pub fn guess(&self) -> Option<Guess> {
        self.guess.get()
    }

    /// A label counts only for bytes that are not UTF-8, since editors leave it unchanged.
    pub fn of(&self, bytes: &[u8], is_whole: bool, label: Option<&'static Encoding>) -> &'static Encoding {
        let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
        marked.or(self.named).unwrap_or_else(|| match detect(bytes, is_whole, &region()) {
            found if found == UTF_8 => found,
            found => label.unwrap_or_else(|| {
                self.guess.set(Some(Guess(found)));
                found
            }),
        })
    }

    pub fn check_is_text(&self, bytes: &[u8]) -> Result<(), NotText> {
        if self.is_wide() || Encoding::for_bom(bytes).is_some() {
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

    fn is_wide(&self) -> bool {
        self.named.is_some_and(|named| !named.is_ascii_compatible())
    }
}

fn detect(bytes: &[u8], is_whole: bool, region: &str) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, is_whole && sample.len() == bytes.len());
    detector.guess(Some(region.as_bytes()), Utf8Detection::Allow)
}

/// SGF's `CA` or XML's `encoding`, if it names an older encoding.
fn label(bytes: &[u8]) -> Option<&'static Encoding> {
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
fn region_of(locales: &[String]) -> String {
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

/// A file of any length, decoded a block at a time.
pub(super) struct Blocks<R> {
    file: R,
    /// Read, and not yet decoded.
    bytes: Vec<u8>,
    /// Decoded, and held back because it may be half of a line break or of a colour code.
    unfinished: String,
    label: Option<&'static Encoding>,
    choice: Choice,
    /// `None` while all has been ASCII, which tells nothing.
    decoder: Option<Decoder>,
    has_ended: bool,
    decoded_bytes: usize,
}

impl<R: Read> Blocks<R> {
    pub fn new(mut file: R, choice: Choice) -> io::Result<Self> {
        let mut bytes = Vec::new();
        let has_ended = fill(&mut bytes, &mut file)?;
        let label = label(&bytes);
        let unfinished = String::new();
        Ok(Self { file, bytes, unfinished, label, choice, decoder: None, has_ended, decoded_bytes: 0 })
    }

    /// Before any block is taken, the start of the file: all of it, if it is small.
    pub fn start(&self) -> &[u8] {
        &self.bytes
    }

    /// For a file that turns out not to be text.
    pub fn into_bytes(self) -> impl Read {
        io::Cursor::new(self.bytes).chain(self.file)
    }

    pub fn decoded_bytes(&self) -> usize {
        self.decoded_bytes
    }

    /// As [`decode`] would give it. `None` at the end.
    pub fn next_block(&mut self) -> io::Result<Option<String>> {
        self.has_ended = self.has_ended || fill(&mut self.bytes, &mut self.file)?;
        if self.bytes.is_empty() {
            return Ok(None);
        }
        // The rest waits, so that the detector has a whole sample wherever in the block ASCII ends.
        let length = if self.has_ended { self.bytes.len() } else { BLOCK - SAMPLE };
        let block = &self.bytes[..length];
        if self.decoder.is_none() && (!block.is_ascii() || self.choice.is_wide()) {
            self.decoder = Some(self.choice.of(&self.bytes, self.has_ended, self.label).new_decoder());
        }
        let mut text = std::mem::take(&mut self.unfinished);
        match &mut self.decoder {
            Some(decoder) => {
                text.reserve(decoder.max_utf8_buffer_length(length).expect("a block is small"));
                let _ = decoder.decode_to_string(block, &mut text, self.has_ended);
            }
            None => text += &String::from_utf8_lossy(block),
        }
        if let Some(last) =
            text.rfind(['\r', '\x1b']).filter(|last| !self.has_ended && text.len() - last < 32)
        {
            self.unfinished = text.split_off(last);
        }
        self.decoded_bytes += length;
        self.bytes.drain(..length);
        Ok(Some(tidy(&text)))
    }
}

/// Returns whether the file has ended.
fn fill(bytes: &mut Vec<u8>, file: impl Read) -> io::Result<bool> {
    let room = BLOCK - bytes.len();
    Ok(file.take(room as u64).read_to_end(bytes)? < room)
}

#[cfg(test)]
mod tests {
    use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1251};

    use super::*;

    #[test]
    fn blocks_join_up_to_the_whole_text_even_if_it_starts_in_ascii() {
        // Some line break, and some hanzi, falls across the end of a block.
        let text = format!("a{}{}", "\r\n".repeat(BLOCK / 2), "张三\r\n".repeat(BLOCK / 4));
        let labelled = format!("CA[GBK] {text}");
        let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect();
        for (file, text) in [(text.as_bytes(), &text), (&GBK.encode(&labelled).0, &labelled), (&utf16, &text)]
        {
            let mut blocks = Blocks::new(file, Choice::new(None)).unwrap();
            let joined: String = std::iter::from_fn(|| blocks.next_block().unwrap()).collect();
            assert!(joined == text.replace('\r', ""));
        }
    }

    #[test]
    fn two_short_names_are_read_in_their_own_locale() {
        for (locales, encoding, black, white) in [
            ("", GBK, "张三", "李四"),
            ("C", GBK, "张婷", "王昊"),
            ("en-US zh-TW", GBK, "陶喆", "張偉"),
            ("de-DE", GBK, "张三", "李四"),
            ("zh-Hant-TW", BIG5, "林書豪", "陳大文"),
            ("ja-JP", SHIFT_JIS, "中村茂", "山口さん"),
            ("ko en ko-KR", EUC_KR, "김민수", "이서연"),
            ("ru-RU", WINDOWS_1251, "Иван", "Пётр"),
        ] {
            let region = region_of(&locales.split_whitespace().map(String::from).collect::<Vec<_>>());
            let text = format!("(;GM[4]PB[{black}]PW[{white}];B[hh])");
            assert_eq!(detect(&encoding.encode(&text).0, true, &region), encoding, "{text}");
            assert_eq!(detect(text.as_bytes(), true, &region), UTF_8, "{text}");
        }
    }

    #[test]
    fn only_an_encoding_that_nothing_names_is_a_guess() {
        let text = "(;CA[UTF-8]PB[张三]PW[李四]C[黑棋先手，白棋防守])";
        let (gbk, wide) =
            (GBK.encode(text).0, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
        assert_eq!(decode_as(&gbk, None).unwrap(), (text.into(), Some(Guess(GBK))));
        for (file, named) in
            [(&gbk[..], Some(GBK)), (text.as_bytes(), None), (&wide, Some(encoding_rs::UTF_16LE))]
        {
            assert_eq!(decode_as(file, named).unwrap(), (text.into(), None));
        }
    }
}
