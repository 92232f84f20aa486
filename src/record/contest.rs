//! The notation of China's computer-game contests: `{[C5][first][second][result][when][event];B(H,8)…}`.

use super::draft::Draft;
use super::error::{Fault, ReadError, newlines, quote};
use super::format::NextGame;
use super::source::TextSource;
use super::{text, words};
use crate::rules::{Rule, Stone};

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
    let start = source.find("{")?.unwrap_or(source.rest().len());
    let between = &source.rest()[..start];
    // Prose may stand between games, but a move there would be lost.
    let stray_move = [";B(", ";W("].iter().filter_map(|sign| between.find(sign)).min();
    let stray_line = stray_move.map(|offset| source.line() + newlines(&between[..offset]));
    source.advance(start);
    if let Some(line) = stray_line {
        let cause = "a move stands outside any game; put each game between `{` and `}`";
        return Ok(Some(Draft::refused(ReadError::at(line, cause))));
    } else if source.rest().is_empty() {
        return Ok(None);
    }
    source.advance(1);
    let line = source.line();
    let rest = source.peek()?;
    // A team's name may hold a brace.
    let (fields, moves) = header(rest);
    let length = moves.find(['{', '}']).unwrap_or(moves.len());
    let mut draft = described_by(&fields, line);
    if !moves[length..].starts_with('}') {
        draft.refuse(ReadError::cut_short(line, "the game's `{`"));
    }
    let header_length = rest.len() - moves.len();
    // `MARK[n]` after a move is its author's opinion of it, which brackets make a remark.
    let list = moves[..length].to_ascii_uppercase().replace("MARK[", "(MARK ").replace(']', ")");
    text::read_moves(&list, line + newlines(&rest[..header_length]), &mut draft);
    source.advance(header_length + length);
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

fn described_by(fields: &[&str], line: u32) -> Draft {
    let value = |index: usize| fields.get(index).copied().unwrap_or_default();
    let mut draft = Draft::default();
    if words::fold(value(0)) != "c5" {
        let game = if words::fold(value(0)) == "c6" { "Connect6" } else { "another game" };
        let cause =
            format!("{} marks a contest's record of {game}; five in a row needs [C5]", quote(value(0)));
        draft.refuse(ReadError::at(line, cause).of(Fault::OtherGame));
    }
    draft.likely_rule = Some(Rule::Renju);
    draft.may_be_freestyle = true;
    draft.set_name(Stone::Black, value(1));
    draft.set_name(Stone::White, value(2));
    draft.set_result(value(3), line);
    draft.keep("DT", value(4));
    draft.add_title(value(5));
    draft
}
