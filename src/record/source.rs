//! A window on a file's text. It holds little more than the game being read, however long the file is.

use std::io::{self, BufRead, Read};

use super::error::{Fault, ReadError, newlines};
use crate::record::encoding::Blocks;

/// Of one game, with what stands between it and the game before.
pub const MOST_GAME_BYTES: usize = 16 << 20;
const MOST_FILE_BYTES: usize = 1 << 30;
/// Enough to see any one tag or opening whole.
const LOOKAHEAD: usize = 64 << 10;

pub struct TextSource<'a> {
    blocks: Blocks<Box<dyn Read + 'a>>,
    text: String,
    /// How much of `text` has been passed.
    offset: usize,
    line: u32,
    /// How many bytes had been decoded when the last game ended.
    game_start: usize,
}

impl<'a> TextSource<'a> {
    pub fn new(blocks: Blocks<Box<dyn Read + 'a>>) -> Self {
        Self { blocks, text: String::new(), offset: 0, line: 1, game_start: 0 }
    }

    /// As much as is in the window.
    pub fn rest(&self) -> &str {
        &self.text[self.offset..]
    }

    /// That of the start of [`Self::rest`].
    pub fn line(&self) -> u32 {
        self.line
    }

    pub fn advance(&mut self, length: usize) {
        self.line += newlines(&self.text.as_bytes()[self.offset..][..length]);
        self.offset += length;
    }

    pub fn end_game(&mut self) {
        self.game_start = self.blocks.decoded_bytes();
    }

    /// The rest, which is empty only at the end of the file and is otherwise long enough to look into.
    pub fn peek(&mut self) -> Result<&str, ReadError> {
        while self.rest().len() < LOOKAHEAD && self.widen()? {}
        Ok(self.rest())
    }

    /// Doubles the window, so that reading a long game again and again stays linear. False at the end.
    pub fn widen(&mut self) -> Result<bool, ReadError> {
        let before = self.rest().len();
        while self.rest().len() <= 2 * before {
            let is_spent = self.blocks.decoded_bytes() - self.game_start > MOST_GAME_BYTES;
            if is_spent && self.rest().len() > before {
                break;
            } else if is_spent {
                return Err(too_large_a_game());
            } else if self.blocks.decoded_bytes() > MOST_FILE_BYTES {
                return Err(
                    ReadError::new("it is larger than the limit of 1 GiB; split it").of(Fault::TooLarge)
                );
            }
            let Some(block) = self.blocks.next_block()? else { break };
            self.text.drain(..std::mem::take(&mut self.offset));
            self.text += &block;
        }
        Ok(self.rest().len() > before)
    }

    /// Where `sign` next stands in [`Self::rest`], which is widened to hold it.
    pub fn find(&mut self, sign: &str) -> Result<Option<usize>, ReadError> {
        loop {
            let found = self.rest().find(sign);
            if found.is_some() || !self.widen()? {
                return Ok(found);
            }
        }
    }

    /// Without its line break, and with its number.
    pub fn next_line(&mut self) -> Result<Option<(&str, u32)>, ReadError> {
        let length = self.find("\n")?.map_or(self.rest().len(), |end| end + 1);
        let (start, number) = (self.offset, self.line);
        self.advance(length);
        Ok((length > 0).then(|| (self.text[start..self.offset].trim_end_matches('\n'), number)))
    }
}

/// For a library's parser. Its errors hold a [`ReadError`].
impl BufRead for TextSource<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.offset == self.text.len() {
            self.widen().map_err(io::Error::other)?;
        }
        Ok(&self.text.as_bytes()[self.offset..])
    }

    fn consume(&mut self, length: usize) {
        self.advance(length);
    }
}

impl Read for TextSource<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}

pub fn too_large_a_game() -> ReadError {
    ReadError::new("no game ends within the limit of 16 MiB; split it into smaller files").of(Fault::TooLarge)
}
