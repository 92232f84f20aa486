//! Bytes to text, for every file that a person may have saved from an editor.

mod blocks;
mod double_byte;
mod guess;

use encoding_rs::{BIG5, Encoding, GB18030, SHIFT_JIS, UTF_16BE, UTF_16LE};

pub use blocks::Blocks;

/// Text whose lines end in `\n`, with no other control character but tabs. `None` for a binary file.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let text = convert_file(guess::encoding_of(bytes, &guess::label(bytes)), bytes);
    (!looks_binary(&text)).then(|| tidy(&text))
}

/// For a binary file whose pieces of text share an encoding that it does not name.
pub fn decoder_for(all_pieces: &[u8]) -> impl Fn(&[u8]) -> String + use<> {
    let encoding = guess::encoding_of(all_pieces, "");
    move |piece| tidy(&convert(encoding, piece))
}

fn is_utf16(encoding: &'static Encoding) -> bool {
    [UTF_16LE, UTF_16BE].contains(&encoding)
}

fn convert_file(encoding: &'static Encoding, bytes: &[u8]) -> String {
    if is_utf16(encoding) {
        // An odd last byte is padding, or all that is left of a letter.
        convert(encoding, &bytes[..bytes.len() / 2 * 2])
    } else if [GB18030, BIG5, SHIFT_JIS].contains(&encoding) {
        convert(encoding, &double_byte::mend(bytes, encoding))
    } else {
        convert(encoding, bytes)
    }
}

fn convert(encoding: &'static Encoding, bytes: &[u8]) -> String {
    let (text, _) = encoding.decode_without_bom_handling(bytes);
    if encoding.is_single_byte() { text.chars().map(plain_punctuation).collect() } else { text.into_owned() }
}

/// Windows editors curl the quotes and lengthen the dashes that people type.
fn plain_punctuation(letter: char) -> char {
    match letter {
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '–' | '—' => '-',
        _ => letter,
    }
}

fn looks_binary(text: &str) -> bool {
    // A little padding at the end is no sign of a binary file.
    let start = text.trim_end_matches('\0').bytes().take(512);
    start.filter(|byte| matches!(byte, 0..=8 | 14..=25)).count() > 4
}

fn tidy(text: &str) -> String {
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
