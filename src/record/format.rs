//! Tells a file's format from its content, and starts that format's parser.

use super::draft::Draft;
use super::encoding::{self, NotText};
use super::error::{Fault, NO_LINE, ReadError};
use super::fields::Field;
use super::source::{MOST_GAME_BYTES, TextSource, too_large_a_game};
use super::{Defaults, contest, foreign, json, psq, renlib, rif, sgf, text, yixin};

/// Gives the next game. What is wrong with one game goes into its draft, so that the next can still be read.
pub type Parser = Box<dyn FnMut(&mut TextSource<'_>) -> NextGame>;
pub type NextGame = Result<Option<Draft>, ReadError>;

pub fn parser(source: &mut TextSource<'_>, defaults: Defaults) -> Result<Parser, ReadError> {
    // A binary file has one game, which is read at once.
    let only = |mut game: Option<Draft>| -> Parser { Box::new(move |_| Ok(game.take())) };
    if let Some(draft) = yixin::read_pos(&source.bytes) {
        return Ok(only(Some(draft)));
    } else if renlib::opens(&source.bytes) {
        source.fill(MOST_GAME_BYTES + 1)?;
        if source.bytes.len() > MOST_GAME_BYTES {
            return Err(too_large_a_game());
        }
        let draft;
        (draft, source.guess) = renlib::read(&source.bytes, defaults.encoding);
        return Ok(only(Some(draft)));
    } else if let Some(refusal) = foreign::refusal(&source.bytes) {
        return Err(refusal);
    }
    encoding::check_is_text(&source.bytes, defaults.encoding).map_err(|why| match why {
        NotText::UnmarkedUtf16 => Fault::UnmarkedUtf16.at(NO_LINE, why.to_string()),
        NotText::Binary => Fault::NoGame.at(NO_LINE, "it is not a text file; unpack it, or export it as SGF"),
    })?;
    let (parser, title_length) = text_parser(source.peek()?, defaults);
    source.advance(title_length);
    Ok(parser)
}

/// The first line that opens a known format decides, so that a title may stand above any of them.
/// Also returns how much text to skip.
fn text_parser(text: &str, defaults: Defaults) -> (Parser, usize) {
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        let rest = text[offset..].trim_start_matches([' ', '\t']);
        let skipped = text.len() - rest.len();
        offset += line.len();
        let is_remark_or_field = || rest.starts_with('#') || Field::on(line).is_some();
        if line.trim().is_empty() {
            continue;
        } else if json::opens(rest) {
            return (with(json::JsonParser::default(), json::JsonParser::next_game), skipped);
        } else if rif::opens(rest) {
            return (with(rif::RifParser::default(), rif::RifParser::next_game), skipped);
        } else if psq::opens(line) {
            return (Box::new(psq::next_game), skipped);
        } else if contest::opens(line) {
            return (Box::new(contest::next_game), skipped);
        } else if yixin::opens_sav(rest) {
            return (Box::new(yixin::next_sav), skipped);
        } else if sgf::opens(rest) || sgf::has_move(line) && !is_remark_or_field() {
            return (sgf::parser(defaults.board()), 0);
        } else if skipped == 0 && line.starts_with("size: ")
            || text::is_list(&line.chars().take(100).take_while(|&letter| letter != '{').collect::<String>())
        {
            // Its remarks may hold anything, another format's syntax included.
            break;
        }
    }
    (with(text::TextParser::new(defaults), text::TextParser::next_game), 0)
}

fn with<State: 'static>(mut state: State, next: fn(&mut State, &mut TextSource<'_>) -> NextGame) -> Parser {
    Box::new(move |source| next(&mut state, source))
}
