//! Links from web boards, which carry the moves after `#` or in the query.

use super::tokens::{Token, scan};
use crate::record::draft::{Draft, from_top};
use crate::record::error::{Fault, quote};
use crate::record::fields::Field;
use crate::record::words;
use crate::rules::Move;

const MOVE_KEYS: &str = "moves|mvs|move|mv|m|g|pos|position|record|qipu";
/// Their values are codes, which can look like moves.
const CODE_KEYS: &str = "token|key|ref|s|v|t|hash|code|room|session|share|spm|sig|from";

/// What stands before the line's link, and the link.
pub fn find(line: &str) -> Option<(&str, &str)> {
    let start = ["https://", "http://", "www."].iter().find_map(|scheme| line.find(scheme))?;
    let (before, rest) = line.split_at(start);
    let link = rest.split(|letter: char| !letter.is_ascii_graphic() || "\"<>)]".contains(letter)).next()?;
    Some((before, link.trim_end_matches(['.', ','])))
}

/// The pieces of the query and the fragment, each with its key, which may be empty.
fn parts(link: &str) -> Vec<(String, String)> {
    let tail = link.find(['?', '#']).map_or("", |start| &link[start..]).to_ascii_lowercase();
    let escapes = [("%2c", ","), ("%20", " "), ("%3a", ":"), ("%3b", ";"), ("%2b", "+"), ("%7c", "|")];
    let tail = escapes.iter().fold(tail, |tail, (escape, letter)| tail.replace(escape, letter));
    let mut parts: Vec<(String, String)> = Vec::new();
    for piece in tail.split(['?', '#', '&', '/']) {
        // In `g:h8i9,c:1` a comma parts the pieces too.
        for (index, cell) in piece.split(',').enumerate() {
            match (cell.split_once(['=', ':']), parts.last_mut()) {
                (Some((key, value)), _) => parts.push((key.into(), value.into())),
                (None, Some((_, value))) if index > 0 => value.extend([",", cell]),
                (None, _) => parts.push((String::new(), cell.into())),
            }
        }
    }
    parts
}

/// `None` unless the value is points such as `h8`, and nothing else.
fn moves(value: &str) -> Option<Vec<Move>> {
    // PlayOK puts its name for the game first.
    let list = value.strip_prefix("gm+").unwrap_or(value).replace("pass", " pass ");
    let place = |(token, _): (Token, _)| token.place().or((token == Token::Dashes).then_some(Move::Pass));
    scan(&list).map(place).collect::<Option<Vec<Move>>>().filter(|moves| !moves.is_empty())
}

/// A hex digit for the column, and one for the row.
fn hex_moves(value: &str, size: u8) -> Option<Vec<Move>> {
    let digits: Vec<u32> = value.chars().map(|digit| digit.to_digit(16)).collect::<Option<_>>()?;
    digits.chunks(2).map(|pair| Some(from_top(pair[0], *pair.get(1)?, size).into())).collect()
}

/// The parts that are meant as moves, whether or not they can be read.
fn candidates(link: &str) -> Vec<(String, String)> {
    let is_named = |(key, value): &(String, String)| {
        let is_certain = words::is_any(key, "moves|mvs") && !value.is_empty();
        is_certain || words::is_any(key, MOVE_KEYS) && moves(value).is_some()
    };
    let (named, mut others): (Vec<_>, Vec<_>) = parts(link).into_iter().partition(is_named);
    others.retain(|(key, value)| {
        let is_code = words::is_any(key, CODE_KEYS) || key.starts_with("utm") || key.ends_with("id");
        // One point is more likely an anchor, such as `#p2`.
        !is_code && moves(value).is_some_and(|moves| moves.len() > 1 || value == "h8")
    });
    let mut found = if named.is_empty() { others } else { named };
    found.dedup_by(|(_, value), (_, earlier)| value == earlier);
    found
}

pub fn carries_moves(link: &str) -> bool {
    !candidates(link).is_empty()
}

pub fn read(link: &str, line: u32, usual_size: u8, draft: &mut Draft) {
    let found = candidates(link);
    let has_named_moves = found.iter().any(|(key, _)| words::is_any(key, MOVE_KEYS));
    for (key, value) in parts(link) {
        // Beside a list of moves, `white=p2` names a player, and `w:p2` adds a stone.
        let adds_stones = (key == "w" || has_named_moves == (key == "b")) && moves(&value).is_some();
        match Field::named(&key) {
            Some(Field::Rule) => draft.set_rule(&value, line),
            Some(Field::Size) if words::size(&value).is_some() => draft.set_size(&value, line),
            Some(Field::Name(_)) if adds_stones => {
                draft.fail(line, "the link lists each side's stones; give the moves in the order of play");
            }
            _ => {}
        }
    }
    let Some((key, value)) = found.first() else {
        let cause = "the link carries no moves that can be read; open it, and save the game from there";
        return draft.refuse(Fault::NoGame.at(line, cause));
    };
    let hex = hex_moves(value, draft.size.unwrap_or(usual_size)).filter(|_| key == "mvs");
    let name = quote(value);
    match (hex.or_else(|| moves(value)), found.get(1).map(|(_, other)| quote(other))) {
        (_, Some(other)) => draft.fail(line, format!("the moves may be {name} or {other}; remove one")),
        (Some(moves), None) => moves.into_iter().for_each(|played| draft.push(played, None, line)),
        (None, None) => draft.fail(line, format!("the moves {name} are not points like h8; copy them again")),
    }
}
