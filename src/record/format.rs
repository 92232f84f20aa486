//! Tells a file's format from its content, and starts that format's parser.

use super::draft::Draft;
use super::error::{Fault, ReadError};
use super::fields::Field;
use super::source::{MOST_GAME_BYTES, TextSource, too_large_a_game};
use super::{Defaults, contest, foreign, json, psq, renlib, rif, sgf, text, yixin};
use crate::record::encoding::{self, NotText};

/// What is wrong with one game goes into its draft, so that the next can still be read.
pub trait Parser {
    fn next_game(&mut self, source: &mut TextSource<'_>) -> Result<Option<Draft>, ReadError>;
}

/// A binary file has one game, which is read at once.
impl Parser for Option<Draft> {
    fn next_game(&mut self, _source: &mut TextSource<'_>) -> Result<Option<Draft>, ReadError> {
        Ok(self.take())
    }
}

pub fn parser(source: &mut TextSource<'_>, defaults: Defaults) -> Result<Box<dyn Parser>, ReadError> {
    if let Some(draft) = yixin::read_pos(&source.bytes) {
        return Ok(Box::new(Some(draft)));
    } else if renlib::opens(&source.bytes) {
        source.fill(MOST_GAME_BYTES + 1)?;
        if source.bytes.len() > MOST_GAME_BYTES {
            return Err(too_large_a_game());
        }
        let draft;
        (draft, source.guess) = renlib::read(&source.bytes, defaults.encoding);
        return Ok(Box::new(Some(draft)));
    } else if let Some(refusal) = foreign::refusal(&source.bytes) {
        return Err(refusal);
    }
    encoding::check_is_text(&source.bytes, defaults.encoding).map_err(|why| match why {
        NotText::UnmarkedUtf16 => ReadError::new(why.to_string()).of(Fault::UnmarkedUtf16),
        NotText::Binary => {
            ReadError::new("it is not a text file; unpack it, or export it as SGF").of(Fault::NoGame)
        }
    })?;
    let (parser, title_length) = text_parser(source.peek()?, defaults);
    source.advance(title_length);
    Ok(parser)
}

/// The first line that opens a known format decides, so that a title may stand above any of them.
/// Also returns how much text to skip.
fn text_parser(text: &str, defaults: Defaults) -> (Box<dyn Parser>, usize) {
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        let rest = text[offset..].trim_start_matches([' ', '\t']);
        let skipped = text.len() - rest.len();
        offset += line.len();
        let is_remark_or_field = || rest.starts_with('#') || Field::on(line).is_some();
        if line.trim().is_empty() {
            continue;
        } else if json::opens(rest) {
            return (Box::new(json::JsonParser::default()), skipped);
        } else if rif::opens(rest) {
            return (Box::new(rif::RifParser::default()), skipped);
        } else if psq::opens(line) {
            return (Box::new(psq::PsqParser::default()), skipped);
        } else if contest::opens(line) {
            return (Box::new(contest::ContestParser), skipped);
        } else if yixin::opens_sav(rest) {
            return (Box::new(yixin::SavParser), skipped);
        } else if sgf::opens(rest) || sgf::has_move(line) && !is_remark_or_field() {
            return (Box::new(sgf::SgfParser::default()), 0);
        } else if skipped == 0 && line.starts_with("size: ")
            || text::is_list(&line.chars().take(100).take_while(|&letter| letter != '{').collect::<String>())
        {
            // Its remarks may hold anything, another format's syntax included.
            break;
        }
    }
    (Box::new(text::TextParser::new(defaults)), 0)
}
