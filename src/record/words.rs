//! The ways in which files spell a size, a rule, a result and a name.

use crate::game::{Outcome, WinBy};
use crate::rules::{Rule, Stone};

const LONGEST_NAME: usize = 100;

/// One character as plain lower case: a Chinese keyboard types `Ｈ８，` for `h8,`.
pub fn fold_letter(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((letter as u32 - 0xfee0) as u8).to_ascii_lowercase(),
        '、' => ',',
        '。' => '.',
        '×' => 'x',
        '【' => '[',
        '】' => ']',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '‐'..='―' | '−' => '-',
        _ if letter.is_whitespace() => ' ',
        _ => letter.to_ascii_lowercase(),
    }
}

pub fn fold(text: &str) -> String {
    text.trim().chars().map(fold_letter).collect()
}

/// Whether `text` contains one of the `|`-separated `words`.
pub fn has_any(text: &str, words: &str) -> bool {
    words.split('|').any(|word| text.contains(word))
}

/// Whether `text` is one of the `|`-separated `words`.
pub fn is_any(text: &str, words: &str) -> bool {
    words.split('|').any(|word| text == word)
}

pub fn number(text: &str) -> Option<i32> {
    text.trim().parse().ok()
}

/// `15`, `15x15` or `15:15`.
pub fn size(text: &str) -> Option<u8> {
    let text = fold(text);
    let text = text.trim_end_matches('路').trim_end_matches(".0");
    let (width, height) = text.split_once(['x', ':', '*']).unwrap_or((text, text));
    number(width).filter(|&width| Some(width) == number(height))?.try_into().ok()
}

#[derive(Debug, PartialEq, Eq)]
pub enum RuleName {
    Ours(Rule),
    /// Five in a row, with no word on overlines.
    Vague,
    Go,
    OtherGame,
    Unknown,
}

/// Numbers are the Gomocup protocol's. An opening rule stands for the game that it opens.
pub fn rule(text: &str) -> RuleName {
    let text = fold(text);
    let has = |words| has_any(&text, words);
    if has("caro|pente|ninuki|connect6|connect 6|六子") || is_any(&text, "8|9") {
        RuleName::OtherGame
    } else if has("无禁|無禁|no forbid") {
        RuleName::Ours(Rule::Freestyle)
    } else if has(
        "renju|soosy|yamaguchi|taraguchi|tarannikov|sakata|jonsson|连珠|連珠|有禁|禁手|山口|索索夫|塔拉",
    ) || is_any(text.split([' ', '-']).next().unwrap_or_default(), "rif|4")
    {
        RuleName::Ours(Rule::Renju)
    } else if has("free|fastgame|or more|自由") || text == "0" {
        RuleName::Ours(Rule::Freestyle)
    } else if has("standard|exact|swap2|swap 2|标准") || text == "1" {
        RuleName::Ours(Rule::Standard)
    } else if has("gomoku|five|五子棋") || text.is_empty() {
        RuleName::Vague
    } else if has("japan|chin|korea|tromp|zealand") || is_any(&text, "aga|goe|nz|ing|jp|cn") {
        RuleName::Go
    } else {
        RuleName::Unknown
    }
}

/// The colour that folded `text` starts with, and what follows it.
pub fn colour(text: &str) -> Option<(Stone, &str)> {
    let after = |names: &str| names.split('|').find_map(|name| text.strip_prefix(name));
    let black = after("black|黑方|黑棋|黑子|黑|先手|●|b").map(|rest| (Stone::Black, rest));
    let found = black.or_else(|| after("white|白方|白棋|白子|白|后手|○|w").map(|rest| (Stone::White, rest)));
    let is_letter = |letter: char| letter.is_ascii_alphabetic();
    found.filter(|(_, rest)| !(text.starts_with(is_letter) && rest.starts_with(is_letter)))
}

/// A colour alone. Before FF[4], SGF's `PL` was a number.
pub fn side(text: &str) -> Option<Stone> {
    match fold(text).as_str() {
        "1" => Some(Stone::Black),
        "2" => Some(Stone::White),
        name => colour(name).filter(|(_, rest)| rest.is_empty()).map(|(stone, _)| stone),
    }
}

/// SGF's `B+R`, the score `1-0`, or words. A win with no cause counts as a surrender.
pub fn result(text: &str) -> Option<Outcome> {
    let text = fold(text);
    let text = text.trim_end_matches(['.', '!']);
    if is_any(text, "0|d|=|jigo|tie|drawn|1/2|1/2-1/2|½-½|0.5|0.5-0.5|0.5:0.5|和|和棋|和局|平局")
        || text.split(' ').next() == Some("draw")
    {
        return Some(Outcome::AGREED);
    }
    let (stone, rest) = match text {
        "1-0" | "1:0" => (Stone::Black, ""),
        "0-1" | "0:1" => (Stone::White, ""),
        _ => colour(text)?,
    };
    let by = if has_any(rest, "time|超时") || rest == "+t" {
        WinBy::Time
    } else if has_any(rest, "foul") {
        return Some(Outcome::foul(None));
    } else if has_any(rest, "five|五") {
        WinBy::Five
    } else {
        WinBy::Surrender
    };
    if rest.is_empty() || rest.starts_with('+') || has_any(rest, " win| won|胜|赢") {
        // In `白超时，黑胜` the colour that comes first is the loser.
        let names_both = has_any(rest, "黑|白") && !rest.trim_start().starts_with(['胜', '赢', '获', '+']);
        let loses = names_both || rest.trim_start().starts_with("resign");
        Some(Outcome::loss(if loses { stone } else { stone.other() }, by))
    } else {
        has_any(rest, "resign|surrender|lose|lost|认输|投降|负|超时").then_some(Outcome::loss(stone, by))
    }
}

pub fn is_no_result(text: &str) -> bool {
    is_any(&fold(text), "|?|*|-|void|unknown|unfinished|none")
}

/// In words that [`result`] reads.
pub fn describe(outcome: Option<Outcome>) -> String {
    match outcome {
        Some(win @ Outcome::Win { stone, .. }) => format!("{} wins by {}", stone.name(), win.cause()),
        Some(draw) => format!("draw by {}", draw.cause().replace('_', " ")),
        None => "unfinished".into(),
    }
}

/// A name on one line, with nothing in it that a terminal would obey.
pub fn name(text: &str) -> Option<String> {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    let letters = words.filter(|word| !word.is_empty()).flat_map(|word| word.chars().chain([' ']));
    let mut name: String = letters.take(LONGEST_NAME).collect();
    name.truncate(name.trim_end().len());
    (!name.is_empty()).then_some(name)
}
