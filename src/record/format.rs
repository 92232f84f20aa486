//! Tells a file's format from its content, and starts that format's parser.

use std::io::Read;
use std::iter;

use super::draft::Draft;
use super::error::{Fault, ReadError};
use super::source::{MOST_GAME_BYTES, Source, too_large_a_game};
use super::{contest, foreign, json, psq, renlib, rif, sgf, text, yixin};
use crate::record::encoding::Blocks;

pub type Drafts<'a> = Box<dyn Iterator<Item = Result<Draft, ReadError>> + 'a>;

/// A text format. What is wrong with one game goes into its draft, so that the next can still be read.
pub trait Parser {
    fn next_game(&mut self, source: &mut Source<'_>) -> Result<Option<Draft>, ReadError>;
}

pub fn open<'a>(file: Box<dyn Read + 'a>) -> Result<Drafts<'a>, ReadError> {
    let blocks = Blocks::new(file)?;
    if let Some(draft) = yixin::read_pos(blocks.start()) {
        return Ok(Box::new(iter::once(Ok(draft))));
    } else if renlib::opens(blocks.start()) {
        let mut bytes = Vec::new();
        if blocks.into_bytes().take(MOST_GAME_BYTES as u64 + 1).read_to_end(&mut bytes)? > MOST_GAME_BYTES {
            return Err(too_large_a_game());
        }
        return Ok(Box::new(iter::once(Ok(renlib::read(&bytes)))));
    } else if let Some(refusal) = foreign::refusal(blocks.start()) {
        return Err(refusal);
    } else if blocks.starts_binary() {
        let cause = "it is not a text file; unpack it, or export the game as SGF in UTF-8";
        return Err(ReadError::new(cause).of(Fault::NoGame));
    }
    let mut source = Source::new(blocks);
    let (mut parser, title_length) = text_parser(source.peek()?);
    source.advance(title_length);
    Ok(Box::new(iter::from_fn(move || {
        source.end_game();
        parser.next_game(&mut source).transpose()
    })))
}

/// The first line that opens a known format decides, so that a title may stand above any of them.
/// Also returns how much text to skip.
fn text_parser(text: &str) -> (Box<dyn Parser>, usize) {
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        let rest = text[offset..].trim_start_matches([' ', '\t']);
        let skipped = text.len() - rest.len();
        offset += line.len();
        if line.trim().is_empty() {
            continue;
        } else if json::opens(rest) {
            return (Box::<json::JsonParser>::default(), skipped);
        } else if rif::opens(rest) {
            return (Box::<rif::RifParser>::default(), skipped);
        } else if psq::opens(line) {
            return (Box::<psq::PsqParser>::default(), skipped);
        } else if contest::opens(line) {
            return (Box::new(contest::ContestParser), skipped);
        } else if yixin::opens_sav(rest) {
            return (Box::new(yixin::SavParser), skipped);
        } else if sgf::opens(rest) || sgf::has_move(line) && !text::is_remark_or_field(line) {
            return (Box::<sgf::SgfParser>::default(), 0);
        }
    }
    (Box::<text::TextParser>::default(), 0)
}
