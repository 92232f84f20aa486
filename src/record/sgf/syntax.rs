//! SGF's brackets, semicolons and escapes.

use super::game::Game;
use crate::record::draft::Draft;
use crate::record::error::{ReadError, quote};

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

pub fn read(text: &str) -> Result<Vec<Draft>, ReadError> {
    let mut scanner = Scanner { rest: text, line: 1 };
    let mut drafts = Vec::new();
    while scanner.find_game()? {
        let number = (!drafts.is_empty()).then_some(drafts.len() + 1);
        scanner.game().map_err(|error| error.in_game(number))?.file(&mut drafts)?;
    }
    Ok(drafts)
}

struct Scanner<'a> {
    rest: &'a str,
    line: u32,
}

impl Scanner<'_> {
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

    /// Prose may stand between games, but a move there would be lost.
    fn find_game(&mut self) -> Result<bool, ReadError> {
        while !opens(self.rest) {
            if let [b'B' | b'W', b'[', _, _, b']', ..] = self.rest.as_bytes() {
                return Err(ReadError::at(
                    self.line,
                    "a move stands outside any game; put each game between `(;` and one `)`",
                ));
            } else if self.next().is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn game(&mut self) -> Result<Draft, ReadError> {
        let first_line = self.line;
        let mut game = Game::new(first_line);
        let mut depth = 0;
        loop {
            self.skip_spaces();
            let (here, line) = (self.rest, self.line);
            if here.starts_with(|letter: char| letter.is_ascii_alphabetic()) {
                self.property(&mut game)?;
                continue;
            }
            match self.next() {
                Some(';') => game.next_node(),
                Some('(') if depth == DEEPEST => {
                    let cause = "variations are nested deeper than the limit of 2,000; remove some";
                    return Err(ReadError::at(line, cause));
                }
                Some('(') if depth == 0 => depth = 1,
                Some('(') => {
                    depth += 1;
                    game.open_variation();
                }
                Some(')') if depth == 1 => return Ok(game.finish()),
                Some(')') => {
                    depth -= 1;
                    game.close_variation();
                }
                Some(_) => return Err(stray(here, line)),
                None => return Err(ReadError::cut_short(first_line, "the game's `(`")),
            }
        }
    }

    fn property(&mut self, game: &mut Game) -> Result<(), ReadError> {
        let (here, line) = (self.rest, self.line);
        self.rest = here.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
        let spelt = &here[..here.len() - self.rest.len()];
        // Before FF[4], `SiZe` meant `SZ`.
        let capitals: String = spelt.chars().filter(char::is_ascii_uppercase).collect();
        let name =
            if capitals.is_empty() || spelt.len() == 2 { spelt.to_ascii_uppercase() } else { capitals };
        self.skip_spaces();
        if !self.rest.starts_with('[') {
            return Err(stray(here, line));
        }
        while self.rest.starts_with('[') {
            let line = self.line;
            let value = self.value().ok_or_else(|| ReadError::cut_short(line, "a `[`"))?;
            game.property(&name, &value, line);
            self.skip_spaces();
        }
        Ok(())
    }

    /// From `[` to `]`, without escapes.
    fn value(&mut self) -> Option<String> {
        let mut value = String::new();
        self.next();
        loop {
            match self.next()? {
                ']' => return Some(value),
                '\\' => value.extend(Some(self.next()?).filter(|&escaped| escaped != '\n')),
                letter => value.push(letter),
            }
        }
    }
}

fn stray(here: &str, line: u32) -> ReadError {
    let found = quote(here.lines().next().unwrap_or_default());
    ReadError::at(
        line,
        format!("{found} is not SGF; write properties as B[hh], and a `]` in a comment as `\\]`"),
    )
}
