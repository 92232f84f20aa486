//! Bytes to text, for every file that a person may have saved from an editor.

mod double_byte;
mod guess;

use encoding_rs::{Encoding, GB18030, UTF_16BE, UTF_16LE};

/// Text whose lines end in `\n`, with no other control character but tabs. `None` for a binary file.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let text = match guess::encoding_of(bytes) {
        // An odd last byte is padding, or all that is left of a letter.
        Some(utf16) if [UTF_16LE, UTF_16BE].contains(&utf16) => convert(utf16, &bytes[..bytes.len() / 2 * 2]),
        Some(chinese) if chinese == GB18030 => convert(GB18030, &double_byte::mend(bytes, true)),
        Some(western) if western.is_single_byte() => {
            convert(western, bytes).chars().map(plain_punctuation).collect()
        }
        Some(utf8) => convert(utf8, bytes),
        None => convert(GB18030, &double_byte::mend(bytes, false)),
    };
    (!looks_binary(&text)).then(|| tidy(&text))
}

/// Whether the file is in an encoding of which [`decode`] reads only the ASCII.
pub fn loses_letters(bytes: &[u8]) -> bool {
    guess::encoding_of(bytes).is_none()
}

fn convert(encoding: &'static Encoding, bytes: &[u8]) -> String {
    encoding.decode_without_bom_handling(bytes).0.into_owned()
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
