//! The notation of China's computer-game contests: `{[C5][first][second][result][when][event];B(H,8)…}`.

use super::draft::Draft;
use super::error::{Fault, cut_short, newlines, quote};
use super::fields::Field;
use super::format::NextGame;
use super::source::TextSource;
use super::words;
use crate::rules::{Rule, Stone};

/// They follow the game's code.
const FIELDS: [Field; 5] =
    [Field::Name(Stone::Black), Field::Name(Stone::White), Field::Result, Field::Fact("DT"), Field::Title];

/// The contests' other games have codes of their own, such as `C6` for Connect6.
pub fn opens(line: &str) -> bool {
    let code = line.trim_start().strip_prefix('{').and_then(|inside| field(inside.trim_start()));
    code.is_some_and(|(code, rest)| {
        code.len() == 2 && code.starts_with(char::is_alphabetic) && rest.starts_with(['[', ';', ' '])
    })
}

/// What is in the brackets that `text` starts with, and what follows them.
fn field(text: &str) -> Option<(&str, &str)> {
    text.strip_prefix('[')?.split_once(']')
}

pub fn next_game(source: &mut TextSource<'_>) -> NextGame {
    let is_move = |text: &str| text.starts_with(";B(") || text.starts_with(";W(");
    if let Some(line) = source.skip_to_game(|text| text.starts_with('{'), is_move)? {
        let cause = "a move stands outside any game; put each game between `{` and `}`";
        return Ok(Some(Draft::refused(Fault::Damaged.at(line, cause))));
    }
    let (line, rest) = (source.line(), source.rest());
    let Some(inside) = rest.strip_prefix('{') else { return Ok(None) };
    // A team's name may hold a brace.
    let (values, moves) = header(inside);
    let (start, length) = (rest.len() - moves.len(), moves.find(['{', '}']).unwrap_or(moves.len()));
    let mut draft = Draft::default();
    (draft.likely_rule, draft.may_be_freestyle) = (Some(Rule::Renju), true);
    let code = values.first().copied().unwrap_or_default();
    if !words::is_any(code, "c5") {
        let game = if words::is_any(code, "c6") { "Connect6" } else { "another game" };
        let cause = format!("{} marks a contest's record of {game}; five in a row needs [C5]", quote(code));
        draft.refuse(Fault::OtherGame.at(line, cause));
    } else if !moves[length..].starts_with('}') {
        draft.refuse(cut_short(line, "the game's `{`"));
    }
    values.iter().skip(1).zip(FIELDS).for_each(|(value, field)| draft.set(field, value, line));
    // `MARK[n]` after a move is its author's opinion of it, which brackets make a remark.
    let list = moves[..length].to_ascii_uppercase().replace("MARK[", "(MARK ").replace(']', ")");
    draft.lists.push((list, line + newlines(&rest[..start])));
    source.advance(start + length);
    Ok(Some(draft))
}

/// The fields, and the text after them. Programs forget the brackets around a result or a date.
fn header(mut text: &str) -> (Vec<&str>, &str) {
    let mut fields = Vec::new();
    loop {
        text = text.trim_start();
        let bare =
            text.find(['[', ';', '(', '{', '}']).filter(|&end| end > 0 && text[end..].starts_with('['));
        match field(text).or_else(|| bare.map(|end| text.split_at(end))) {
            Some((value, rest)) if !value.contains('\n') => {
                fields.push(value);
                text = rest;
            }
            _ => return (fields, text),
        }
    }
}
