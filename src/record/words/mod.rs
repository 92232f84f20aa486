//! The ways in which files spell a size, a rule, a result and a name.

mod result;
mod rule;

use crate::rules::Stone;
pub use result::{Ambiguous, describe, is_no_result, result};
pub use rule::{RuleName, rule};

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

/// Where the first of the `|`-separated `words` starts. `lose` is not in `close`, but hanzi need no gaps.
fn find_word(text: &str, words: &str) -> Option<usize> {
    let is_letter = |letter: char| letter.is_ascii_alphabetic();
    let stands_alone = |&(start, word): &(usize, &str)| {
        let touches_letter =
            text[..start].ends_with(is_letter) || text[start + word.len()..].starts_with(is_letter);
        !word.is_ascii() || !touches_letter
    };
    let found = words.split('|').filter_map(|word| text.match_indices(word).find(stands_alone));
    found.map(|(start, _)| start).min()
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

/// The colour that folded `text` starts with, and what follows it.
pub fn colour(text: &str) -> Option<(Stone, &str)> {
    let after = |names: &str| names.split('|').find_map(|name| text.strip_prefix(name));
    let black = after("black|黑方|黑棋|黑子|黑|黒番|黒|先手|●|b").map(|rest| (Stone::Black, rest));
    let found = black
        .or_else(|| after("white|白方|白棋|白子|白番|白|后手|後手|○|w").map(|rest| (Stone::White, rest)));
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

/// A name on one line, with nothing in it that a terminal would obey.
pub fn name(text: &str) -> Option<String> {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    let mut name: String = words.filter(|word| !word.is_empty()).flat_map(|word| [word, " "]).collect();
    name.pop();
    (!name.is_empty()).then_some(name)
}
