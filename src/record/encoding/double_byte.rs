//! GBK, Big5 and Shift JIS, where the second byte of a letter can look like SGF's `\` or `]`.

use encoding_rs::{Encoding, GB18030, SHIFT_JIS};

/// Part of no letter in any of them, so it decodes as one replacement mark.
const UNREADABLE: u8 = 0xff;

/// The bytes as a decoder needs them: no escapes inside letters, and no half letters that
/// would swallow a bracket.
pub fn mend(mut bytes: &[u8], encoding: &'static Encoding) -> Vec<u8> {
    let mut mended = Vec::with_capacity(bytes.len());
    loop {
        let (letter, length): (&[u8], usize) = match *bytes {
            [] => return mended,
            [0..=0x7f, ..] => (&bytes[..1], 1),
            // Half-width katakana.
            [0xa1..=0xdf, ..] if encoding == SHIFT_JIS => (&bytes[..1], 1),
            [lead @ 0x81..=0xfe, b'\\', ..] => {
                let (trail, length) = backslash_trail(&bytes[1..]);
                (&[lead, trail], 1 + length)
            }
            // Half a letter, cut off by a limit on the name's length.
            [0x81..=0xfe, ref rest @ ..] if closes_value(rest) => (&[UNREADABLE], 1),
            [0x81..=0xfe, 0x40..=0x7e | 0x80..=0xfe, ..] => (&bytes[..2], 2),
            [0x81..=0xfe, b'0'..=b'9', 0x81..=0xfe, b'0'..=b'9', ..] if encoding == GB18030 => {
                (&bytes[..4], 4)
            }
            _ => (&[UNREADABLE], 1),
        };
        mended.extend_from_slice(letter);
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
