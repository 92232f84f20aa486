//! A file of any length, decoded a block at a time.

use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE};

use super::{convert_file, guess, is_utf16, looks_binary, tidy};

const BLOCK: usize = 256 << 10;

pub struct Blocks<R> {
    reader: R,
    /// Read, and not yet decoded.
    bytes: Vec<u8>,
    label: String,
    /// `None` while all has been ASCII, which tells nothing.
    encoding: Option<&'static Encoding>,
    has_ended: bool,
    decoded_bytes: usize,
}

impl<R: Read> Blocks<R> {
    pub fn new(reader: R) -> io::Result<Self> {
        let (bytes, label) = (Vec::new(), String::new());
        let mut blocks = Self { reader, bytes, label, encoding: None, has_ended: false, decoded_bytes: 0 };
        blocks.fill()?;
        blocks.label = guess::label(&blocks.bytes);
        blocks.encoding = guess::marked_encoding(&blocks.bytes);
        Ok(blocks)
    }

    /// Before any block is taken, the start of the file: all of it, if it is small.
    pub fn start(&self) -> &[u8] {
        &self.bytes
    }

    pub fn starts_binary(&self) -> bool {
        let start = &self.bytes[..self.bytes.len().min(4096)];
        looks_binary(&convert_file(guess::encoding_of(start, &self.label), start))
    }

    /// For a file that turns out not to be text.
    pub fn into_bytes(self) -> impl Read {
        io::Cursor::new(self.bytes).chain(self.reader)
    }

    pub fn decoded_bytes(&self) -> usize {
        self.decoded_bytes
    }

    /// As [`decode`](super::decode) would give it. `None` at the end.
    pub fn next_block(&mut self) -> io::Result<Option<String>> {
        self.fill()?;
        if self.bytes.is_empty() {
            return Ok(None);
        }
        let block = &self.bytes[..self.block_length()];
        if self.encoding.is_none() && !block.is_ascii() {
            self.encoding = Some(guess::encoding_of(block, &self.label));
        }
        let text = tidy(&convert_file(self.encoding.unwrap_or(UTF_8), block));
        self.decoded_bytes += block.len();
        self.bytes.drain(..block.len());
        Ok(Some(text))
    }

    fn fill(&mut self) -> io::Result<()> {
        if !self.has_ended {
            let room = BLOCK - self.bytes.len();
            self.has_ended = self.reader.by_ref().take(room as u64).read_to_end(&mut self.bytes)? < room;
        }
        Ok(())
    }

    /// A block ends after a line, or else after a sign that is half a letter in no encoding.
    fn block_length(&self) -> usize {
        let width = if self.encoding.is_some_and(is_utf16) { 2 } else { 1 };
        let after_last = |signs: &[u8]| {
            let is_sign = |unit: &[u8]| match *unit {
                [sign] => signs.contains(&sign),
                [high, low] if self.encoding == Some(UTF_16BE) => high == 0 && signs.contains(&low),
                [low, high] => high == 0 && signs.contains(&low),
                _ => false,
            };
            self.bytes.chunks(width).rposition(is_sign).map(|index| (index + 1) * width)
        };
        let cut = if self.has_ended { None } else { after_last(b"\n").or_else(|| after_last(b" ,>(")) };
        cut.unwrap_or(self.bytes.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_join_up_to_the_whole_text_even_if_it_starts_in_ascii() {
        for gap in ["\r\n", " "] {
            let text = "a".repeat(99) + gap;
            let text = text.repeat(BLOCK / 100) + &format!("张三李四{gap}").repeat(BLOCK / 8);
            let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for file in [text.as_bytes(), &encoding_rs::GBK.encode(&text).0, &utf16] {
                let mut blocks = Blocks::new(file).unwrap();
                let joined: String = std::iter::from_fn(|| blocks.next_block().unwrap()).collect();
                assert!(joined == text.replace('\r', ""));
            }
        }
    }
}
