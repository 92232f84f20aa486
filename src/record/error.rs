//! What a reader has to say: one error, or a few warnings.

use std::fmt;
use std::io;

pub const MOST_WARNINGS: usize = 20;

/// The place, the cause and the cure, in one sentence.
#[derive(Debug, PartialEq, Eq)]
pub struct ReadError {
    game: Option<usize>,
    line: Option<u32>,
    cause: String,
}

impl ReadError {
    pub(super) fn new(cause: impl Into<String>) -> Self {
        Self { game: None, line: None, cause: cause.into() }
    }

    pub(super) fn at(line: u32, cause: impl Into<String>) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }

    pub(super) fn cut_short(line: u32, what: &str) -> Self {
        Self::at(line, format!("{what} is never closed; if the file was cut short, copy it again"))
    }

    pub(super) fn in_game(self, game: Option<usize>) -> Self {
        Self { game, ..self }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.game, self.line) {
            (Some(game), Some(line)) => write!(f, "game {game}, line {line}: ")?,
            (Some(game), None) => write!(f, "game {game}: ")?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for ReadError {}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::new(format!("it cannot be read: {error}; check the path"))
    }
}

#[derive(Default)]
pub struct Warnings {
    /// The game being replayed, if the file has several.
    pub game: Option<usize>,
    list: Vec<String>,
    count: usize,
}

impl Warnings {
    pub fn add(&mut self, warning: ReadError) {
        self.count += 1;
        if self.count <= MOST_WARNINGS {
            self.list.push(warning.in_game(self.game).to_string());
        }
    }

    pub fn into_list(mut self) -> Vec<String> {
        if self.count > MOST_WARNINGS {
            self.list.push(format!("{} more warnings are not shown", self.count - MOST_WARNINGS));
        }
        self.list
    }
}

pub fn newlines(text: &str) -> u32 {
    text.bytes().filter(|&byte| byte == b'\n').count() as u32
}

/// A piece of the file for a message: short, on one line, and harmless to a terminal.
pub fn quote(text: &str) -> String {
    let mut letters = text.trim().chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let start: String = letters.by_ref().take(30).collect();
    format!("`{start}{}`", if letters.next().is_some() { "…" } else { "" })
}
