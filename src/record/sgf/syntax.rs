//! SGF's brackets, semicolons and escapes.

use std::borrow::Cow;

use super::game::SgfGame;
use crate::record::draft::Draft;
use crate::record::error::{Fault, ReadError, Warnings, cut_short, quote};
use crate::record::format::Parser;
use crate::record::{Defaults, Record};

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
        let mut scanner = Scanner { rest: sgf, line: 1, is_ours: true, ..Scanner::default() };
        scanner.game(Defaults::default().board()).0.replay(Defaults::default(), &mut Warnings::default())
    }
}

/// `size` is the board of a game that names none.
pub fn parser(size: u8) -> Parser {
    // Once a game has lacked its `)`, whatever looks like a game's start is taken for one.
    let mut trusts_starts = false;
    Box::new(move |source| {
        let is_move = |text: &str| matches!(text.as_bytes(), [b'B' | b'W', b'[', _, _, b']', ..]);
        if let Some(line) = source.skip_to_game(opens, is_move)? {
            let cause = "a move stands outside any game; put each game between `(;` and one `)`";
            return Ok(Some(Draft::refused(Fault::Damaged.at(line, cause))));
        }
        while !source.rest().is_empty() {
            let (rest, line) = (source.rest(), source.line());
            let mut scanner = Scanner { rest, line, trusts_starts, ..Scanner::default() };
            let (draft, is_closed) = scanner.game(size);
            let (length, has_inner_start) = (rest.len() - scanner.rest.len(), scanner.has_inner_start);
            let ran_out = !is_closed && length == rest.len();
            match if ran_out { source.widen() } else { Ok(false) } {
                Ok(true) => {}
                _ if ran_out && has_inner_start && !trusts_starts => trusts_starts = true,
                Err(error) => return Err(error),
                Ok(false) => {
                    source.advance(length);
                    return Ok(Some(draft));
                }
            }
        }
        Ok(None)
    })
}

#[derive(Clone, Copy, Default)]
struct Scanner<'a> {
    rest: &'a str,
    line: u32,
    /// A variation has begun as a game does.
    has_inner_start: bool,
    trusts_starts: bool,
    is_ours: bool,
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
    fn game(&mut self, size: u8) -> (Draft, bool) {
        let (start, first_line) = (*self, self.line);
        let mut game = SgfGame::new(first_line, size, self.is_ours);
        self.next();
        let is_closed = loop {
            self.skip_spaces();
            let (here, line) = (self.rest, self.line);
            // The standard has no digit in a name, but Renju servers write `5A` for the offers.
            if here.starts_with(|letter: char| letter.is_ascii_alphanumeric()) {
                self.property(&mut game);
                // Rows count from the top, and points may have come before the size.
                if let Some(stated) = game.draft.size.filter(|&stated| stated != size) {
                    *self = start;
                    return self.game(stated);
                }
                continue;
            }
            let is_start = ["(;FF[", "(;GM[", "(;CA[", "(;SZ["].iter().any(|start| here.starts_with(start));
            self.has_inner_start |= is_start;
            if here.is_empty() || is_start && self.trusts_starts {
                game.refuse(|| cut_short(first_line, "the game's `(`"));
                break false;
            }
            match self.next() {
                Some(';') => game.next_node(),
                Some('(') => game.open_variation(line),
                Some(')') if game.branches.is_empty() => break true,
                Some(')') => game.close_variation(),
                _ => game.refuse(|| stray(here, line)),
            }
        };
        (game.finish(), is_closed)
    }

    fn property(&mut self, game: &mut SgfGame) {
        let (here, line) = (self.rest, self.line);
        self.rest = here.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric());
        let name = capitals(&here[..here.len() - self.rest.len()]);
        self.skip_spaces();
        // A move's number, as in `1B[hh]`, must not make the move a property that we do not know.
        let is_numbered = name.len() > 1 && matches!(name.trim_matches(char::is_numeric), "" | "B" | "W");
        if !self.rest.starts_with('[') || is_numbered {
            game.refuse(|| stray(here, line));
        }
        while self.rest.starts_with('[') {
            let line = self.line;
            match self.value() {
                Some(escaped) => game.property(&name, escaped, line),
                None => game.refuse(|| cut_short(line, "a `[`")),
            }
            self.skip_spaces();
        }
    }

    /// What stands between `[` and `]`.
    fn value(&mut self) -> Option<&'a str> {
        let from = self.rest;
        loop {
            match self.next()? {
                ']' => return Some(&from[1..from.len() - self.rest.len() - 1]),
                '\\' => _ = self.next(),
                _ => {}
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
    let cure = "write properties as B[hh], and a `]` in a comment as `\\]`";
    Fault::Damaged.at(line, format!("{found} is not SGF; {cure}"))
}
