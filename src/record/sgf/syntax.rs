//! SGF's brackets, semicolons and escapes.

use std::borrow::Cow;

use super::game::{Author, SgfGame};
use crate::record::draft::Draft;
use crate::record::error::{Fault, ReadError, Warnings, quote};
use crate::record::source::TextSource;
use crate::record::{Defaults, Record, format};

/// Some programs open a variation at every move, which makes 400.
const DEEPEST: usize = 2000;

/// Whether a game starts here: `(;`, or `(GM[` from a writer that omits the semicolon.
pub fn opens(text: &str) -> bool {
    text.strip_prefix('(').map(str::trim_start).is_some_and(|inside| {
        let after_name = inside.trim_start_matches(|letter: char| letter.is_ascii_uppercase());
        inside.starts_with(';') || after_name.len() < inside.len() && after_name.starts_with('[')
    })
}

/// Finds SGF that starts in mid-line, or has lost its start.
pub fn has_move(line: &str) -> bool {
    line.contains(";B[") || line.contains(";W[")
}

impl Record {
    /// Reads back what [`Self::to_sgf`] wrote, whole, even past the limits on a file.
    pub fn from_sgf(sgf: &str) -> Result<Self, ReadError> {
        if !opens(sgf) {
            return Err(stray(sgf, 1));
        }
        let (draft, _) = Scanner { rest: sgf, line: 1, has_inner_start: false }.game(Author::Ours, false);
        draft.replay(Defaults::default(), &mut Warnings::default())
    }
}

#[derive(Default)]
pub struct SgfParser {
    /// A game has lacked its `)`, so whatever looks like a game's start is taken for one.
    trusts_starts: bool,
}

impl format::Parser for SgfParser {
    fn next_game(&mut self, source: &mut TextSource<'_>) -> Result<Option<Draft>, ReadError> {
        if let Some(line) = skip_to_game(source)? {
            let cause = "a move stands outside any game; put each game between `(;` and one `)`";
            return Ok(Some(Draft::refused(ReadError::at(line, cause))));
        }
        while !source.rest().is_empty() {
            let mut scanner = Scanner { rest: source.rest(), line: source.line(), has_inner_start: false };
            let (draft, is_closed) = scanner.game(Author::Unknown, self.trusts_starts);
            let (length, has_inner_start) =
                (source.rest().len() - scanner.rest.len(), scanner.has_inner_start);
            if !is_closed && length == source.rest().len() {
                match source.widen() {
                    Ok(true) => continue,
                    Ok(false) | Err(_) if has_inner_start && !self.trusts_starts => {
                        self.trusts_starts = true;
                        continue;
                    }
                    Ok(false) => {}
                    Err(error) => return Err(error),
                }
            }
            source.advance(length);
            return Ok(Some(draft));
        }
        Ok(None)
    }
}

/// Prose may stand between games, but a move there would be lost: returns the line of the first.
fn skip_to_game(source: &mut TextSource<'_>) -> Result<Option<u32>, ReadError> {
    let mut stray_move = None;
    loop {
        let rest = source.peek()?;
        let Some(letter) = rest.chars().next().filter(|_| !opens(rest)) else { return Ok(stray_move) };
        if let [b'B' | b'W', b'[', _, _, b']', ..] = rest.as_bytes() {
            stray_move.get_or_insert(source.line());
        }
        source.advance(letter.len_utf8());
    }
}

struct Scanner<'a> {
    rest: &'a str,
    line: u32,
    /// A variation has begun as a game does.
    has_inner_start: bool,
}

impl<'a> Scanner<'a> {
    fn next(&mut self) -> Option<char> {
        let mut letters = self.rest.chars();
        let letter = letters.next()?;
        self.rest = letters.as_str();
        self.line += u32::from(letter == '\n');
        Some(letter)
    }

    fn skip_spaces(&mut self) {
        while self.rest.starts_with(char::is_whitespace) {
            self.next();
        }
    }

    /// Also returns whether the game was closed.
    fn game(&mut self, author: Author, trusts_starts: bool) -> (Draft, bool) {
        let first_line = self.line;
        let mut game = SgfGame::new(first_line, author);
        self.next();
        let mut depth = 1;
        while depth > 0 {
            self.skip_spaces();
            let (here, line) = (self.rest, self.line);
            // The standard has no digit in a name, but Renju servers write `5A` for the offers.
            if here.starts_with(|letter: char| letter.is_ascii_alphanumeric()) {
                self.property(&mut game);
                continue;
            }
            let is_start = ["(;FF[", "(;GM[", "(;CA[", "(;SZ["].iter().any(|start| here.starts_with(start));
            self.has_inner_start |= is_start;
            if here.is_empty() || is_start && trusts_starts {
                game.refuse(|| ReadError::cut_short(first_line, "the game's `(`"));
                break;
            }
            match self.next() {
                Some(';') => game.next_node(),
                Some('(') => {
                    depth += 1;
                    if depth > DEEPEST && author == Author::Unknown {
                        let cause = "variations are nested deeper than the limit of 2,000; remove some";
                        game.refuse(|| ReadError::at(line, cause).of(Fault::TooLarge));
                    }
                    game.open_variation();
                }
                Some(')') => {
                    depth -= 1;
                    game.close_variation();
                }
                _ => game.refuse(|| stray(here, line)),
            }
        }
        (game.finish(), depth == 0)
    }

    fn property(&mut self, game: &mut SgfGame) {
        let (here, line) = (self.rest, self.line);
        self.rest = here.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric());
        let name = capitals(&here[..here.len() - self.rest.len()]);
        self.skip_spaces();
        // A move's number, as in `1B[hh]`, must not make the move a property that we do not know.
        let is_numbered_move =
            name.len() > 1 && matches!(name.trim_matches(char::is_numeric), "" | "B" | "W");
        if !self.rest.starts_with('[') || is_numbered_move {
            game.refuse(|| stray(here, line));
        }
        while self.rest.starts_with('[') {
            let (from, line) = (self.rest, self.line);
            match self.value() {
                Some(value) => game.property(&name, &value, &from[1..from.len() - self.rest.len() - 1], line),
                None => game.refuse(|| ReadError::cut_short(line, "a `[`")),
            }
            self.skip_spaces();
        }
    }

    /// From `[` to `]`, without escapes.
    fn value(&mut self) -> Option<Cow<'a, str>> {
        self.next();
        let plain = self.rest.bytes().position(|byte| matches!(byte, b']' | b'\\' | b'\n'));
        let (start, rest) = self.rest.split_at(plain.unwrap_or(self.rest.len()));
        let mut value = Cow::Borrowed(start);
        self.rest = rest;
        loop {
            match self.next()? {
                ']' => return Some(value),
                '\\' => value.to_mut().extend(Some(self.next()?).filter(|&escaped| escaped != '\n')),
                letter => value.to_mut().push(letter),
            }
        }
    }
}

/// Before FF[4], `SiZe` meant `SZ`.
fn capitals(spelt: &str) -> Cow<'_, str> {
    if spelt.bytes().all(|byte| byte.is_ascii_uppercase()) {
        return spelt.into();
    }
    let capitals: String = spelt.chars().filter(|letter| !letter.is_ascii_lowercase()).collect();
    if capitals.is_empty() || spelt.len() == 2 { spelt.to_ascii_uppercase() } else { capitals }.into()
}

fn stray(here: &str, line: u32) -> ReadError {
    let found = quote(here.lines().next().unwrap_or_default());
    ReadError::at(
        line,
        format!("{found} is not SGF; write properties as B[hh], and a `]` in a comment as `\\]`"),
    )
}
