//! Tells a file's format from its content, and starts that format's parser.

use std::io::Read;
use std::iter;

use super::draft::Draft;
use super::error::{Fault, ReadError};
use super::source::{MOST_GAME_BYTES, TextSource, too_large_a_game};
use super::{contest, foreign, json, psq, renlib, rif, sgf, text, yixin};
use crate::record::encoding::{Blocks, Choice, NotText};

pub type Drafts<'a> = Box<dyn Iterator<Item = Result<Draft, ReadError>> + 'a>;

/// A text format. What is wrong with one game goes into its draft, so that the next can still be read.
pub trait Parser {
    fn next_game(&mut self, source: &mut TextSource<'_>) -> Result<Option<Draft>, ReadError>;
}

pub fn open<'a>(file: Box<dyn Read + 'a>, choice: &Choice) -> Result<Drafts<'a>, ReadError> {
    let blocks = Blocks::new(file, choice.clone())?;
    if let Some(draft) = yixin::read_pos(blocks.start()) {
        return Ok(Box::new(iter::once(Ok(draft))));
    } else if renlib::opens(blocks.start()) {
        let mut bytes = Vec::new();
        if blocks.into_bytes().take(MOST_GAME_BYTES as u64 + 1).read_to_end(&mut bytes)? > MOST_GAME_BYTES {
            return Err(too_large_a_game());
        }
        return Ok(Box::new(iter::once(Ok(renlib::read(&bytes, choice)))));
    } else if let Some(refusal) = foreign::refusal(blocks.start()) {
        return Err(refusal);
    } else if let Err(why) = choice.check_is_text(blocks.start()) {
        return Err(match why {
            NotText::UnmarkedUtf16 => ReadError::new(why.to_string()).of(Fault::UnmarkedUtf16),
            NotText::Binary => {
                let cause = "it is not a text file; unpack it, or export the game as SGF in UTF-8";
                ReadError::new(cause).of(Fault::NoGame)
            }
        });
    }
    let mut source = TextSource::new(blocks);
    let (format, title_length) = text_format(source.peek()?);
    source.advance(title_length);
    Ok(match format {
        TextFormat::Json => drafts(json::JsonParser::default(), source),
        TextFormat::Psq => drafts(psq::PsqParser::default(), source),
        TextFormat::Contest => drafts(contest::ContestParser, source),
        TextFormat::Sav => drafts(yixin::SavParser, source),
        TextFormat::Sgf => drafts(sgf::SgfParser::default(), source),
        TextFormat::Typed => drafts(text::TextParser::default(), source),
        TextFormat::Rif => {
            // quick-xml owns its source.
            let mut parser = rif::RifParser::new(source);
            Box::new(iter::from_fn(move || parser.next_game().transpose()))
        }
    })
}

fn drafts<'a>(mut parser: impl Parser + 'a, mut source: TextSource<'a>) -> Drafts<'a> {
    Box::new(iter::from_fn(move || {
        source.end_game();
        parser.next_game(&mut source).transpose()
    }))
}

enum TextFormat {
    Json,
    Rif,
    Psq,
    Contest,
    Sav,
    Sgf,
    Typed,
}

/// The first line that opens a known format decides, so that a title may stand above any of them.
/// Also returns how much text to skip.
fn text_format(text: &str) -> (TextFormat, usize) {
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        let rest = text[offset..].trim_start_matches([' ', '\t']);
        let skipped = text.len() - rest.len();
        offset += line.len();
        if line.trim().is_empty() {
            continue;
        } else if json::opens(rest) {
            return (TextFormat::Json, skipped);
        } else if rif::opens(rest) {
            return (TextFormat::Rif, skipped);
        } else if psq::opens(line) {
            return (TextFormat::Psq, skipped);
        } else if contest::opens(line) {
            return (TextFormat::Contest, skipped);
        } else if yixin::opens_sav(rest) {
            return (TextFormat::Sav, skipped);
        } else if sgf::opens(rest) || sgf::has_move(line) && !text::is_remark_or_field(line) {
            return (TextFormat::Sgf, 0);
        }
    }
    (TextFormat::Typed, 0)
}
