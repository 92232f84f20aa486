//! The syntax of our own files: `name = value` lines, with `#` comments.

use std::str::FromStr;

use super::error::Corruption;
use crate::i18n::StoreText;

/// Of `settings.txt`, and the last of the formats that kept everything else in such files.
pub const VERSION: u64 = 2;

const CHECK: &str = "check = ";

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("{0}")]
    Damaged(Corruption),
    #[error("a newer gomoku wrote it")]
    Newer,
}

pub struct Entry<'a> {
    pub line: usize,
    pub name: &'a str,
    /// `None` on a line without `=`.
    pub value: Option<&'a str>,
}

pub fn entries(text: &str) -> impl Iterator<Item = Entry<'_>> {
    text.lines().zip(1..).filter_map(|(content, line)| {
        let content = content.split('#').next().unwrap_or_default().trim();
        // A Chinese keyboard types the wide sign.
        let (name, value) = content
            .split_once(['=', '＝'])
            .map_or((content, None), |(name, value)| (name.trim(), Some(value.trim())));
        (!content.is_empty()).then_some(Entry { line, name, value })
    })
}

pub fn find<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    entries(text).find(|entry| entry.name.eq_ignore_ascii_case(name))?.value
}

/// People put quotes round a value, and a space inside them.
pub fn bare(value: &str) -> &str {
    value.trim_matches(['"', '\'', '“', '”', '‘', '’']).trim()
}

/// Refuses a file from a later format, whose rules may differ.
pub fn version(text: &str) -> Result<u64, Unreadable> {
    match find(text, "version").and_then(|version| bare(version).parse::<u64>().ok()) {
        Some(version @ 1..=VERSION) => Ok(version),
        Some(1..) => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged(StoreText::NoVersion.into())),
    }
}

/// With a last line that holds a checksum of the rest.
pub fn seal(body: &str) -> String {
    format!("{body}{CHECK}{:08x}\n", crc32fast::hash(body.as_bytes()))
}

/// The text before the checksum. That comes first: one flipped bit in the version is damage, not a newer file.
pub fn unseal(text: &str) -> Result<&str, Unreadable> {
    let Some(check_at) = text.rfind(CHECK) else {
        version(text)?;
        return Err(Unreadable::Damaged(StoreText::NoChecksum.into()));
    };
    let body = &text[..check_at];
    if text.trim_end() != seal(body).trim_end() {
        return Err(Unreadable::Damaged(StoreText::WrongChecksum.into()));
    }
    Ok(body)
}

pub fn list<T: FromStr>(value: &str) -> Option<Vec<T>> {
    value.split_whitespace().map(|word| word.parse().ok()).collect()
}

/// Exactly `N` numbers with spaces between.
pub fn numbers<T: FromStr, const N: usize>(value: &str) -> Option<[T; N]> {
    list(value)?.try_into().ok()
}

pub fn switch(value: &str) -> Option<bool> {
    match value {
        "on" | "yes" | "true" => Some(true),
        "off" | "no" | "false" => Some(false),
        _ => None,
    }
}

pub fn on_off(on: bool) -> &'static str {
    if on { "on" } else { "off" }
}
