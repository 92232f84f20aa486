//! quick-xml's events with their lines, and as lenient as markup saved from a web page needs.

use std::borrow::Cow;

use quick_xml::Reader;
use quick_xml::escape::{resolve_xml_entity, unescape_with};
use quick_xml::events::{BytesStart, Event};

use super::error::ReadError;
use super::source::Source;

pub enum Piece<'a> {
    /// `<game id="1">`
    Open(Tag<'a>),
    /// `<game id="1"/>`
    Empty(Tag<'a>),
    /// `</game>`, as its name in lower case.
    Close(String),
    /// With its entities, which [`unescape`] resolves.
    Text(&'a str),
    /// What CDATA holds.
    Data(&'a str),
}

pub struct Tag<'a>(BytesStart<'a>);

impl Tag<'_> {
    /// In lower case.
    pub fn name(&self) -> String {
        self.0.name().into_inner().to_ascii_lowercase()
    }

    /// It began at a stray `<`, and has swallowed all up to the end of the next tag.
    pub fn is_overrun(&self) -> bool {
        self.0.contains('<')
    }

    /// Empty if the tag has none.
    pub fn attribute(&self, key: &str) -> String {
        let mut attributes = self.0.attributes();
        // The check for repeated keys takes quadratic time, and the first one serves.
        attributes.with_checks(false);
        let found = attributes.flatten().find(|found| found.key.into_inner().eq_ignore_ascii_case(key));
        found.map_or_else(String::new, |found| unescape(found.value.trim()))
    }
}

/// How each starts and ends.
const COMMENT: (&str, &str) = ("<!--", "-->");
const CDATA: (&str, &str) = ("<![CDATA[", "]]>");

/// Calls `visit` with the text up to the next markup and then with that, each with its line.
/// False at the end of the file, or at markup that has no end.
pub fn step(source: &mut Source<'_>, mut visit: impl FnMut(Piece<'_>, u32)) -> Result<bool, ReadError> {
    // Text is taken whole, since the reader would split a move at an entity.
    let Some(start) = source.find("<")? else { return Ok(false) };
    visit(Piece::Text(&source.rest()[..start]), source.line());
    source.advance(start);
    let rest = source.peek()?;
    let length = if rest.starts_with(COMMENT.0) {
        source.find(COMMENT.1)?.map(|end| end + COMMENT.1.len())
    } else if rest.starts_with(CDATA.0) {
        let Some(end) = source.find(CDATA.1)? else { return Ok(false) };
        visit(Piece::Data(&source.rest()[CDATA.0.len()..end]), source.line());
        Some(end + CDATA.1.len())
    } else if rest[1..].starts_with(['?', '!']) {
        // Declarations say nothing of games, and web pages do not close them as XML does.
        rest.find('>').map(|end| end + 1)
    } else {
        let Some((piece, length)) = first_tag(source.rest()) else { return Ok(false) };
        visit(piece, source.line());
        Some(length)
    };
    let Some(length) = length else { return Ok(false) };
    source.advance(length);
    Ok(true)
}

/// For a file whose reading has stopped at `rest`.
pub fn cut_short(rest: &str, line: u32) -> ReadError {
    let what = if rest.starts_with(COMMENT.0) {
        "a comment"
    } else if rest.starts_with(CDATA.0) {
        "a CDATA section"
    } else {
        "an element"
    };
    ReadError::cut_short(line, what)
}

/// The tag that `text` starts with, and its length.
fn first_tag(text: &str) -> Option<(Piece<'_>, usize)> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().allow_unmatched_ends = true;
    let piece = match reader.read_event() {
        Ok(Event::Start(tag)) if is_one_tag(&tag) => Piece::Open(Tag(tag)),
        Ok(Event::Empty(tag)) if is_one_tag(&tag) => Piece::Empty(Tag(tag)),
        Ok(Event::End(tag)) if !tag.contains(char::is_whitespace) && is_one_tag(&tag) => {
            Piece::Close(tag.to_ascii_lowercase())
        }
        _ => return ill_formed_tag(text),
    };
    Some((piece, reader.buffer_position() as usize))
}

/// It starts with its name, and no stray quote, as in `<p title=it's>`, has run it into the next.
fn is_one_tag(tag: &str) -> bool {
    let overruns = tag.split_once('>').is_some_and(|(_, after)| after.contains('<'));
    !overruns && !tag.starts_with(char::is_whitespace)
}

/// It ends at its first `>`, whatever its quotes say.
fn ill_formed_tag(text: &str) -> Option<(Piece<'_>, usize)> {
    let end = text.find('>')?;
    let content = text[1..end].trim_end_matches('/').trim_start();
    let name = content.split_whitespace().next().unwrap_or_default();
    let tag = Tag(BytesStart::from_content(content, name.len()));
    let piece = match name.strip_prefix('/') {
        Some(name) => Piece::Close(name.to_ascii_lowercase()),
        None if text[..end].ends_with('/') => Piece::Empty(tag),
        None => Piece::Open(tag),
    };
    Some((piece, end + 1))
}

/// An `&` that starts no known entity stands for itself.
pub fn unescape(text: &str) -> String {
    if !text.contains('&') {
        return text.to_owned();
    }
    let entity = |name: &str| if name == "nbsp" { Some(" ") } else { resolve_xml_entity(name) };
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(start) = rest.find('&') {
        let end = rest[start + 1..].find('&').map_or(rest.len(), |gap| start + 1 + gap);
        plain += &unescape_with(&rest[..end], entity).unwrap_or(Cow::Borrowed(&rest[..end]));
        rest = &rest[end..];
    }
    plain + rest
}
