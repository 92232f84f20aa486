//! A window on a file's text. It holds little more than the game being read, however long the file is.

use std::io::{self, BufRead, Read};

use encoding_rs::Decoder;

use super::encoding::{self, Encoding, Guess, SAMPLE};
use super::error::{Fault, NO_LINE, ReadError, newlines};

pub const BLOCK: usize = 256 << 10;
/// Of one game, with what stands between it and the game before.
pub const MOST_GAME_BYTES: usize = 16 << 20;
const MOST_FILE_BYTES: usize = 1 << 30;
/// Enough to see any one tag or opening whole.
const LOOKAHEAD: usize = 64 << 10;

/// A test of how a text starts.
type Starts = fn(&str) -> bool;

#[derive(Default)]
pub struct TextSource<'a> {
    /// `None` once it has ended.
    file: Option<Box<dyn Read + 'a>>,
    /// Read, and not yet decoded. At first it is the start of the file: all of it, if it is small.
    pub bytes: Vec<u8>,
    decoded_bytes: usize,
    /// By the user, and by the file.
    named: [Option<&'static Encoding>; 2],
    /// `None` while all has been ASCII, which tells nothing.
    decoder: Option<Decoder>,
    pub guess: Option<Guess>,
    /// Decoded, and held back because it may be half of a line break or of a colour code.
    unfinished: String,
    text: String,
    /// How much of `text` has been passed.
    offset: usize,
    /// The same, of the whole text.
    passed: usize,
    line: u32,
    /// How many bytes had been decoded when the last game ended.
    game_start: usize,
}

impl<'a> TextSource<'a> {
    pub fn new(file: Box<dyn Read + 'a>, named: Option<&'static Encoding>) -> io::Result<Self> {
        let mut source = Self { file: Some(file), line: 1, ..Self::default() };
        source.fill(BLOCK)?;
        source.named = [named, encoding::label(&source.bytes)];
        Ok(source)
    }

    /// Reads until [`Self::bytes`] has this length, or the file ends.
    pub fn fill(&mut self, length: usize) -> io::Result<()> {
        let room = length - self.bytes.len();
        if let Some(file) = &mut self.file
            && file.take(room as u64).read_to_end(&mut self.bytes)? < room
        {
            self.file = None;
        }
        Ok(())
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
        self.passed += length;
    }

    pub fn passed(&self) -> usize {
        self.passed
    }

    /// Advances until so much has been passed. False if the text has no such place ahead.
    pub fn pass_to(&mut self, place: usize) -> bool {
        while self.passed < place {
            let wanted = place - self.passed;
            let Ok(rest) = self.peek() else { break };
            let length = rest.len().min(wanted);
            if length == 0 || !rest.is_char_boundary(length) {
                break;
            }
            self.advance(length);
            self.end_game();
        }
        self.passed == place
    }

    pub fn end_game(&mut self) {
        self.game_start = self.decoded_bytes;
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
            let is_spent = self.decoded_bytes - self.game_start > MOST_GAME_BYTES;
            if is_spent && self.rest().len() > before {
                break;
            } else if is_spent {
                return Err(too_large_a_game());
            } else if self.decoded_bytes > MOST_FILE_BYTES {
                return Err(Fault::TooLarge.at(NO_LINE, "it is larger than the limit of 1 GiB; split it"));
            }
            let Some(block) = self.next_block()? else { break };
            self.text.drain(..std::mem::take(&mut self.offset));
            self.text += &block;
        }
        Ok(self.rest().len() > before)
    }

    fn next_block(&mut self) -> io::Result<Option<String>> {
        self.fill(BLOCK)?;
        if self.bytes.is_empty() {
            return Ok(None);
        }
        let has_ended = self.file.is_none();
        // The rest waits, so that the detector has a whole sample wherever in the block ASCII ends.
        let length = if has_ended { self.bytes.len() } else { BLOCK - SAMPLE };
        let (block, [named, label]) = (&self.bytes[..length], self.named);
        if self.decoder.is_none() && (named.is_some() || !block.is_ascii()) {
            let (encoding, guess) = encoding::choose(&self.bytes, has_ended, named, label);
            (self.decoder, self.guess) = (Some(encoding.new_decoder()), guess);
        }
        let mut text = std::mem::take(&mut self.unfinished);
        match &mut self.decoder {
            Some(decoder) => {
                text.reserve(decoder.max_utf8_buffer_length(length).expect("a block is small"));
                let _ = decoder.decode_to_string(block, &mut text, has_ended);
            }
            None => text += &String::from_utf8_lossy(block),
        }
        let last_control = text.rfind(['\r', '\x1b']).filter(|last| text.len() - last < 32);
        if let Some(last) = last_control.filter(|_| !has_ended) {
            self.unfinished = text.split_off(last);
        }
        self.decoded_bytes += length;
        self.bytes.drain(..length);
        Ok(Some(encoding::tidy(&text)))
    }

    /// Passes what stands before the next game. Returns the line of the first move there, which is lost.
    pub fn skip_to_game(&mut self, is_game: Starts, is_move: Starts) -> Result<Option<u32>, ReadError> {
        let mut lost = None;
        while let Some(letter) = self.peek()?.chars().next().filter(|_| !is_game(self.rest())) {
            lost = lost.or(is_move(self.rest()).then_some(self.line));
            self.advance(letter.len_utf8());
        }
        Ok(lost)
    }

    /// Without its line break, and with its number.
    pub fn next_line(&mut self) -> Result<Option<(&str, u32)>, ReadError> {
        while !self.rest().contains('\n') && self.widen()? {}
        let length = self.rest().find('\n').map_or(self.rest().len(), |end| end + 1);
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
    Fault::TooLarge.at(NO_LINE, "no game ends within the limit of 16 MiB; split it into smaller files")
}
