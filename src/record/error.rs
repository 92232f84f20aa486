//! What a reader has to say: one error, or a few warnings.

use std::fmt;
use std::io;

use crate::rules::Illegal;

const MOST_WARNINGS: usize = 20;
/// For what is said of a whole file, or of a binary one.
pub const NO_LINE: u32 = 0;

/// The kind of an error or a warning, for a screen to say in its own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Unopened,
    /// The disk shows several files under its name.
    AmbiguousName,
    NoGame,
    OtherFormat(&'static str),
    OtherGame,
    UnmarkedUtf16,
    TooLarge,
    CutShort,
    /// With the move's number.
    Illegal(usize, Illegal),
    OutOfTurn(usize),
    /// Its lines can be a game each, or one game.
    TwoReadings,
    UnclearRule,
    UnclearResult,
    /// A property that we do not know holds points.
    HiddenPoints,
    Damaged,
}

impl Fault {
    pub(super) fn at(self, line: u32, cause: impl Into<String>) -> ReadError {
        ReadError { game: None, line, cause: cause.into(), fault: self }
    }
}

/// The place, the cause and the cure, in one sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub(super) game: Option<usize>,
    line: u32,
    cause: String,
    fault: Fault,
}

impl ReadError {
    pub fn fault(&self) -> Fault {
        self.fault
    }

    /// In English, with its cure but not its place.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    pub fn line(&self) -> Option<u32> {
        (self.line != NO_LINE).then_some(self.line)
    }

    pub(super) fn with(self, remark: impl fmt::Display) -> Self {
        Self { cause: format!("{} ({remark})", self.cause), ..self }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.game, self.line()) {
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
        // From the system, this kind means a name that is too long.
        if error.kind() == io::ErrorKind::InvalidFilename && error.raw_os_error().is_none() {
            return Fault::AmbiguousName.at(NO_LINE, error.to_string());
        }
        Fault::Unopened.at(NO_LINE, format!("it cannot be read: {error}; check the path"))
    }
}

#[derive(Default)]
pub struct Warnings {
    /// Of the game that was replayed last, the last warning that a screen has words for.
    pub notice: Option<ReadError>,
    /// The game being replayed, if the file has several.
    pub(super) game: Option<usize>,
    list: Vec<ReadError>,
    /// Also of those that are not listed.
    count: usize,
    skipped: usize,
}

impl Warnings {
    pub(super) fn add(&mut self, warning: ReadError) {
        let warning = ReadError { game: self.game, ..warning };
        if !self.list.contains(&warning) {
            self.count += 1;
            self.list.extend((self.count <= MOST_WARNINGS).then_some(warning));
        }
    }

    /// Those of one game.
    pub(super) fn append(&mut self, game: Self) {
        let unlisted = game.count - game.list.len();
        game.list.into_iter().for_each(|warning| self.add(warning));
        (self.count, self.notice) = (self.count + unlisted, game.notice);
    }

    /// For a game that is left out.
    pub fn skip(&mut self, why: &ReadError) {
        (self.skipped, self.game) = (self.skipped + 1, why.game);
        self.add(why.clone().with("skipped"));
    }

    pub fn into_list(self) -> Vec<String> {
        let mut list: Vec<String> = self.list.iter().map(ReadError::to_string).collect();
        if self.count > MOST_WARNINGS {
            list.push(format!("{} more warnings are not shown", self.count - MOST_WARNINGS));
        }
        if self.skipped > 1 {
            list.push(format!("{} games are skipped", self.skipped));
        }
        list
    }
}

pub fn cut_short(line: u32, what: &str) -> ReadError {
    Fault::CutShort.at(line, format!("{what} is never closed; if the file was cut short, copy it again"))
}

pub fn newlines(text: impl AsRef<[u8]>) -> u32 {
    text.as_ref().iter().filter(|&&byte| byte == b'\n').count() as u32
}

/// A piece of the file for a message: short, on one line, and harmless to a terminal.
pub fn quote(text: &str) -> String {
    let mut letters = text.trim().chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let start: String = letters.by_ref().take(30).collect();
    format!("`{start}{}`", if letters.next().is_some() { "…" } else { "" })
}
