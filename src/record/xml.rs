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
    Data(Cow<'a, str>),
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

#[derive(Default)]
pub struct Walker {
    /// A comment, or CDATA, has been found to have no end; so none of that kind is searched for again.
    is_endless: [bool; 2],
}

impl Walker {
    /// Calls `visit` with the text up to the next markup and then with that, each with its line.
    /// False at the end of the file, or of as much as can be read.
    pub fn step(
        &mut self,
        source: &mut Source<'_>,
        mut visit: impl FnMut(Piece<'_>, u32),
    ) -> Result<bool, ReadError> {
        // Text is taken whole, since the reader would split a move at an entity.
        let Some(start) = source.find('<')? else { return Ok(false) };
        visit(Piece::Text(&source.rest()[..start]), source.line());
        source.advance(start);
        source.peek()?;
        let is_enclosed = self.reach_end_of_enclosure(source)?;
        let Some((piece, length)) = first_piece(source.rest(), is_enclosed) else { return Ok(false) };
        if let Some(piece) = piece {
            visit(piece, source.line());
        }
        source.advance(length);
        Ok(true)
    }

    /// Whether a comment or CDATA starts here and ends, in which case the window holds all of it.
    fn reach_end_of_enclosure(&mut self, source: &mut Source<'_>) -> Result<bool, ReadError> {
        for ((start, end), is_endless) in
            [("<!--", "-->"), ("<![CDATA[", "]]>")].into_iter().zip(&mut self.is_endless)
        {
            while source.rest().starts_with(start) && !*is_endless {
                if source.rest()[start.len()..].contains(end) {
                    return Ok(true);
                }
                *is_endless = !source.widen()?;
            }
        }
        Ok(false)
    }
}

pub fn cut_short(line: u32) -> ReadError {
    ReadError::cut_short(line, "an element")
}

/// The markup that `text` starts with, unless it is a comment or the like, and its length.
fn first_piece(text: &str, is_enclosed: bool) -> Option<(Option<Piece<'_>>, usize)> {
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
        Ok(Event::CData(data)) => Some(Piece::Data(data.into_inner())),
        Ok(Event::Comment(_)) => None,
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
pub fn unescape(text: &str) -> String {
    if !text.contains('&') {
        return text.to_owned();
    }
    let entity = |name: &str| if name == "nbsp" { Some(" ") } else { resolve_xml_entity(name) };
    let mut plain = String::with_capacity(text.len());
    // quick-xml refuses the character that XML forbids.
    let text = text.replace("&#0;", "").replace("&#x0;", "");
    let mut rest = text.as_str();
    while let Some(start) = rest.find('&') {
        let end = rest[start + 1..].find('&').map_or(rest.len(), |gap| start + 1 + gap);
        plain += &unescape_with(&rest[..end], entity).unwrap_or(Cow::Borrowed(&rest[..end]));
        rest = &rest[end..];
    }
    plain + rest
}
