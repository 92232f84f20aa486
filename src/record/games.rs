//! A file's games, one at a time.

use std::io::Read;

use super::draft::Draft;
use super::encoding::Guess;
use super::error::{Fault, NO_LINE, ReadError, Warnings};
use super::format::{self, Parser};
use super::source::TextSource;
use super::{Defaults, Record, rif, sgf};

const MOST_GAMES: usize = 2_000_000;

/// Never empty. An error is the file's and ends it; a game's own error comes from its [`Entry`].
pub struct Games<'a> {
    source: TextSource<'a>,
    parser: Parser,
    /// One ahead, to tell a lone game from the first of a collection.
    ahead: Option<Result<Draft, ReadError>>,
    ahead_offset: usize,
    /// The format's parser can go on from the start of any game, once it has read the first.
    can_leap: bool,
    count: usize,
    defaults: Defaults,
}

/// A game that has been found. Replaying it costs more, so that is left to those who want it.
pub struct Entry {
    /// Counted from 1, if the file has several.
    number: Option<usize>,
    /// How much text comes before it, for [`Games::leap_to`].
    pub offset: u32,
    draft: Draft,
    defaults: Defaults,
    /// For what has been read up to it.
    pub guess: Option<Guess>,
}

impl<'a> Games<'a> {
    /// The format is told from the content.
    pub fn open(file: impl Read + 'a, defaults: Defaults) -> Result<Self, ReadError> {
        let mut source = TextSource::new(Box::new(file), defaults.encoding)?;
        let mut parser = format::parser(&mut source, defaults)?;
        let can_leap = rif::opens(source.rest()) || sgf::opens(source.rest());
        let cause = "it holds no game; give SGF, .psq, .lib, renju.net XML, JSON, or moves such as h8 i9";
        let first = parser(&mut source)?.ok_or_else(|| Fault::NoGame.at(NO_LINE, cause))?;
        Ok(Self { source, parser, ahead: Some(Ok(first)), ahead_offset: 0, can_leap, count: 0, defaults })
    }

    /// For what has been read so far.
    pub fn guess(&self) -> Option<Guess> {
        self.source.guess
    }

    /// The game with this number. Those before it may be bad, and those after it are not read.
    pub fn pick(&mut self, number: usize) -> Result<Entry, ReadError> {
        while let Some(entry) = self.next().transpose()? {
            if self.count == number {
                return Ok(entry);
            }
        }
        Err(Fault::Damaged.at(NO_LINE, format!("there is no game {number}; choose from 1 to {}", self.count)))
    }

    /// The game with this [`Entry::offset`], without parsing those between. `None` if the format cannot do that.
    pub fn leap_to(mut self, offset: u32) -> Option<Result<Entry, ReadError>> {
        if !(self.can_leap && self.source.pass_to(offset as usize)) {
            return None;
        }
        self.read_ahead();
        self.next()
    }

    fn read_ahead(&mut self) {
        self.source.end_game();
        self.ahead_offset = self.source.passed();
        self.ahead = (self.parser)(&mut self.source).transpose();
    }
}

impl Iterator for Games<'_> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let draft = match self.ahead.take()? {
            Ok(_) if self.count == MOST_GAMES => {
                let cause = "it has more than the limit of 2 million games; split it";
                return Some(Err(Fault::TooLarge.at(NO_LINE, cause)));
            }
            Ok(draft) => draft,
            Err(error) => return Some(Err(error)),
        };
        self.count += 1;
        let offset = self.ahead_offset as u32;
        self.read_ahead();
        let number = (self.count > 1 || self.ahead.is_some()).then_some(self.count);
        Some(Ok(Entry { number, offset, draft, defaults: self.defaults, guess: self.guess() }))
    }
}

impl Entry {
    pub fn replay(self, warnings: &mut Warnings) -> Result<Record, ReadError> {
        warnings.game = self.number;
        self.draft.replay(self.defaults, warnings).map_err(|mut error| {
            error.game = self.number;
            // A wrong guess can swallow a bracket.
            if let Some(guess) = self.guess { error.with(guess) } else { error }
        })
    }

    /// Whether [`Defaults::rule`] can make a difference to it.
    pub fn leaves_rule_open(&self) -> bool {
        self.draft.rule.is_none() && !self.draft.is_refused()
    }

    /// For those who need only the game itself.
    pub fn without_variations(mut self) -> Self {
        self.draft.wants_only_game = true;
        self
    }
}
