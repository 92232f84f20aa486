//! JSON as people edit it, made strict for serde_json, and held to limits that bound its memory.

use crate::record::error::{ReadError, newlines};

const DEEPEST: usize = 32;
/// A value takes far more memory than its text; a game has some 400.
const MOST_VALUES: usize = 100_000;

/// The first value of `text`, which starts on `line`, and the text after it. Lines keep their numbers.
///
/// A comma before a closing bracket is dropped. Bare words are quoted, and so are numbers, which
/// thus keep their spelling for a message.
pub fn first_value(text: &str, line: u32) -> Result<(String, &str), ReadError> {
    let mut strict = String::new();
    let mut rest = text;
    let mut depth: usize = 0;
    let mut values = 1;
    while let Some(first) = rest.chars().next() {
        let (token, after) = rest.split_at(token_length(rest, first));
        rest = after;
        match first {
            '[' | '{' => {
                depth += 1;
                values += 1;
                strict.push(first);
            }
            ']' | '}' => {
                depth = depth.saturating_sub(1);
                strict.push(first);
            }
            ',' if rest.trim_start().starts_with([']', '}'])
                && !strict.trim_end().ends_with(['[', '{', ',']) => {}
            ',' => {
                values += 1;
                strict.push(first);
            }
            '"' => push_string(&mut strict, token),
            _ if is_bare(first) && token != "null" => strict.extend(["\"", token, "\""]),
            _ if first.is_whitespace() && first != '\n' => strict.push(' '),
            _ => strict.push_str(token),
        }
        if depth > DEEPEST || values > MOST_VALUES {
            let cause =
                "a game's JSON is past the limit of 32 levels or 100,000 values; remove its extra fields";
            return Err(ReadError::at(line + newlines(&strict), cause));
        }
        if depth == 0 {
            break;
        }
    }
    Ok((strict, rest))
}

fn is_bare(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '+' | '-' | '.')
}

/// A string, which ends with its line at the latest; a bare word; or else the one letter `first`.
fn token_length(text: &str, first: char) -> usize {
    if is_bare(first) {
        return text.find(|letter| !is_bare(letter)).unwrap_or(text.len());
    } else if first != '"' {
        return first.len_utf8();
    }
    let mut is_escaped = false;
    for (index, letter) in text.char_indices().skip(1) {
        if letter == '"' && !is_escaped || letter == '\n' {
            return index + 1;
        }
        is_escaped = letter == '\\' && !is_escaped;
    }
    text.len()
}

/// Escapes tabs, and replaces half a surrogate pair, which is what is left of an emoji that was cut.
fn push_string(strict: &mut String, mut string: &str) {
    while let Some(first) = string.chars().next() {
        let (piece, length) = match escaped_unit(string) {
            Some(0xd800..0xdc00) if matches!(escaped_unit(&string[6..]), Some(0xdc00..0xe000)) => {
                (&string[..12], 12)
            }
            Some(0xd800..0xe000) => (r"\ufffd", 6),
            _ if string.starts_with(r"\\") => (r"\\", 2),
            _ if first == '\t' => (r"\t", 1),
            _ => (&string[..first.len_utf8()], first.len_utf8()),
        };
        strict.push_str(piece);
        string = &string[length..];
    }
}

/// The UTF-16 unit of the `\uXXXX` that `text` starts with.
fn escaped_unit(text: &str) -> Option<u16> {
    u16::from_str_radix(text.strip_prefix(r"\u")?.get(..4)?, 16).ok()
}
