//! Links from web boards, which carry the moves after `#` or in the query.

use super::tokens::{Token, Tokens};
use crate::record::draft::{Draft, Place};
use crate::record::error::{Fault, ReadError, quote};
use crate::record::fields::Field;
use crate::record::words;
use crate::rules::{Point, SIZES};

const MOVE_KEYS: &str = "moves|move|mv|m|pos|position|record|qipu";
/// Their values are codes, which can look like moves.
const CODE_KEYS: &str = "id|uid|sid|gid|token|key|ref|s|v|t|hash|code|room|session|share|spm|sig|from";

/// The line's link, if it has one.
pub fn find(line: &str) -> Option<&str> {
    let start = ["https://", "http://", "www."].iter().find_map(|scheme| line.find(scheme))?;
    let link = line[start..].split(|letter: char| !letter.is_ascii_graphic() || "\"<>)]".contains(letter));
    link.into_iter().next().map(|link| link.trim_end_matches(['.', ',']))
}

/// The pieces of the query and the fragment, each with its key, which may be empty.
fn parts(link: &str) -> Vec<(String, String)> {
    let tail = link.find(['?', '#']).map_or("", |start| &link[start..]);
    let pieces = tail.split(['?', '#', '&', '/']).map(|piece| piece.split_once('=').unwrap_or(("", piece)));
    pieces.map(|(key, value)| (key.to_ascii_lowercase(), unescape(value).to_ascii_lowercase())).collect()
}

fn unescape(value: &str) -> String {
    let mut pieces = value.split('%');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_at_checked(2).map(|(digits, rest)| (u8::from_str_radix(digits, 16), rest)) {
            Some((Ok(byte), rest)) => plain.extend([char::from(byte)].into_iter().chain(rest.chars())),
            _ => plain.extend(["%", piece]),
        }
    }
    plain
}

/// `None` unless the value is moves and nothing else.
fn moves(value: &str) -> Option<Vec<Place>> {
    // PlayOK puts its name for the game first.
    let value = value.strip_prefix("gm+").unwrap_or(value).replace("pass", " pass ");
    let is_near = |point: Point| point.col.max(point.row) < *SIZES.end();
    let places = Tokens::new(&value).map(|(token, ..)| match token {
        Token::Point(point) if is_near(point) => Some(Place::Named(point)),
        Token::Pass | Token::Dashes => Some(Place::Pass),
        _ => None,
    });
    places.collect::<Option<Vec<_>>>().filter(|places| !places.is_empty())
}

/// The values that are meant as moves, whether or not they can be read.
fn candidates(link: &str) -> Vec<String> {
    let (named, others): (Vec<_>, Vec<_>) =
        parts(link).into_iter().partition(|(key, _)| words::is_any(key, MOVE_KEYS));
    let is_moves = |(key, value): &(String, String)| {
        let is_code = words::is_any(key, CODE_KEYS) || key.starts_with("utm") || key.ends_with("id");
        // One point is more likely an anchor, such as `#p2`.
        !is_code && moves(value).is_some_and(|places| places.len() > 1 || value == "h8")
    };
    let named: Vec<_> =
        named.into_iter().filter(|(key, value)| key == "moves" || moves(value).is_some()).collect();
    let found = if named.is_empty() { others.into_iter().filter(is_moves).collect() } else { named };
    let mut values: Vec<String> = found.into_iter().map(|(_, value)| value).collect();
    values.dedup();
    values
}

/// Such as `?black=h8h9&white=i9`. Beside a list of moves, those keys name the players.
fn lists_sides(link: &str) -> bool {
    let has_points =
        |keys| parts(link).iter().any(|(key, value)| words::is_any(key, keys) && moves(value).is_some());
    has_points("black|white|w") && !has_points(MOVE_KEYS)
}

pub fn carries_moves(link: &str) -> bool {
    !candidates(link).is_empty()
}

pub fn read(link: &str, line: u32, draft: &mut Draft) {
    for (key, value) in parts(link) {
        let is_setting =
            |field: &Field| *field == Field::Rule || *field == Field::Size && words::size(&value).is_some();
        if let Some(field) = Field::named(&key).filter(is_setting) {
            field.set(draft, &value, line);
        }
    }
    match &candidates(link)[..] {
        _ if lists_sides(link) => {
            draft.fail(line, "the link lists each side's stones; give the moves in the order of play".into());
        }
        [] => {
            let cause = "the link carries no moves that can be read; open it, and save the game from there";
            draft.refuse(ReadError::at(line, cause).of(Fault::NoGame));
        }
        [value] => match moves(value) {
            Some(places) => places.into_iter().for_each(|place| draft.push(place, None, line)),
            None => draft.fail(
                line,
                format!("the link's moves, {}, are not points like h8; copy it again", quote(value)),
            ),
        },
        [first, second, ..] => {
            draft.fail(
                line,
                format!("the link's moves may be {} or {}; remove one", quote(first), quote(second)),
            );
        }
    }
}
