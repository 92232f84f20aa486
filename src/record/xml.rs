//! quick-xml's events with their lines, and as lenient as markup saved from a web page needs.

use std::borrow::Cow;

use quick_xml::Reader;
use quick_xml::escape::{resolve_xml_entity, unescape_with};
use quick_xml::events::{BytesStart, Event};

use super::error::{ReadError, newlines};

pub enum Piece<'a> {
    /// `<game id="1">`
    Open(Tag<'a>),
    /// `<game id="1"/>`
    Empty(Tag<'a>),
    /// `</game>`, as its name in lower case.
    Close(String),
    Text(Cow<'a, str>),
}

pub struct Tag<'a>(BytesStart<'a>);

impl Tag<'_> {
    /// In lower case.
    pub fn name(&self) -> String {
        self.0.name().into_inner().to_ascii_lowercase()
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

/// Calls `visit` with each piece and its line. Returns the line of the last tag's end.
pub fn walk(
    text: &str,
    first_line: u32,
    mut visit: impl FnMut(Piece<'_>, u32) -> Result<(), ReadError>,
) -> Result<u32, ReadError> {
    let mut rest = text;
    let mut line = first_line;
    // Text is taken whole, since the reader would split a move at an entity.
    while let Some(start) = rest.find('<') {
        let (before, markup) = rest.split_at(start);
        visit(Piece::Text(unescape(before).into()), line)?;
        line += newlines(before);
        let (piece, length) = first_piece(markup).ok_or_else(|| cut_short(line))?;
        if let Some(piece) = piece {
            visit(piece, line)?;
        }
        line += newlines(&markup[..length]);
        rest = &markup[length..];
    }
    Ok(line)
}

pub fn cut_short(line: u32) -> ReadError {
    ReadError::cut_short(line, "an element")
}

/// The markup that `text` starts with, unless it is a comment or the like, and its length.
fn first_piece(text: &str) -> Option<(Option<Piece<'_>>, usize)> {
    let is_enclosed = text.starts_with("<!--") || text.starts_with("<![CDATA[");
    if !is_enclosed && text[1..].starts_with(['?', '!']) {
        // Declarations say nothing of games, and web pages do not close them as XML does.
        return Some((None, text.find('>')? + 1));
    }
    let mut reader = Reader::from_str(text);
    reader.config_mut().allow_unmatched_ends = true;
    let piece = match reader.read_event() {
        Ok(Event::Start(tag)) if is_one_tag(&tag) => Some(Piece::Open(Tag(tag))),
        Ok(Event::Empty(tag)) if is_one_tag(&tag) => Some(Piece::Empty(Tag(tag))),
        Ok(Event::End(tag)) if !tag.contains(char::is_whitespace) && is_one_tag(&tag) => {
            Some(Piece::Close(tag.to_ascii_lowercase()))
        }
        Ok(Event::CData(data)) => Some(Piece::Text(data.into_inner())),
        Ok(Event::Comment(_)) => None,
        _ if is_enclosed => return None,
        _ => return ill_formed_tag(text).map(|(piece, length)| (Some(piece), length)),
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
fn unescape(text: &str) -> String {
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
