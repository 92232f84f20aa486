//! The syntax of our own files: `name = value` lines, with `#` comments.

use std::str::FromStr;

#[derive(Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged(String),
    Newer,
}

pub struct Field<'a> {
    pub line: usize,
    pub name: &'a str,
    /// `None` on a line without `=`.
    pub value: Option<&'a str>,
}

pub fn fields(text: &str) -> impl Iterator<Item = Field<'_>> {
    text.lines().zip(1..).filter_map(|(content, line)| {
        let content = content.split('#').next().unwrap_or_default().trim();
        // A Chinese keyboard types the wide sign.
        let (name, value) = content
            .split_once(['=', '＝'])
            .map_or((content, None), |(name, value)| (name.trim(), Some(value.trim())));
        (!content.is_empty()).then_some(Field { line, name, value })
    })
}

pub fn find<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    fields(text).find(|field| field.name.eq_ignore_ascii_case(name))?.value
}

/// Refuses a file from a later format before anything else is read: its rules may differ.
pub fn check_version(text: &str, ours: u64) -> Result<(), Unreadable> {
    match find(text, "version").and_then(|version| version.parse::<u64>().ok()) {
        Some(version) if version > ours => Err(Unreadable::Newer),
        Some(1..) => Ok(()),
        _ => Err(Unreadable::Damaged("it has no version".into())),
    }
}

/// Exactly `N` numbers with spaces between.
pub fn numbers<T: FromStr, const N: usize>(value: &str) -> Option<[T; N]> {
    value.split_whitespace().map(|word| word.parse().ok()).collect::<Option<Vec<T>>>()?.try_into().ok()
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
