//! The ways in which files spell a size, a rule, a result and a name.

mod result;
mod rule;

use crate::rules::Stone;
pub use result::{describe, is_no_result, is_resignation, is_result, result, speaks_of_result};
pub use rule::{RuleName, names_opening, rule};

/// One character as plain lower case: a Chinese keyboard types `Ｈ８，` for `h8,`.
pub fn fold_letter(letter: char) -> char {
    match letter {
        ' '..='~' => letter.to_ascii_lowercase(),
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
        _ => letter,
    }
}

pub fn fold(text: &str) -> String {
    text.trim().chars().map(fold_letter).collect()
}

/// A test for any of these characters, however it is typed.
pub fn among(letters: &str) -> impl Fn(char) -> bool + Copy {
    move |letter| {
        let folded = fold_letter(letter);
        letters.chars().any(|listed| listed == folded)
    }
}

pub fn is_latin(letter: char) -> bool {
    fold_letter(letter).is_ascii_alphabetic()
}

/// Whether `text`, when folded, contains one of the `|`-separated `words`.
pub fn has_any(text: &str, words: &str) -> bool {
    let folded = fold(text);
    words.split('|').any(|word| folded.contains(word))
}

/// Whether `text`, when folded, is one of the `|`-separated `words`.
pub fn is_any(text: &str, words: &str) -> bool {
    let folded = text.trim().chars().map(fold_letter);
    words.split('|').any(|word| folded.clone().eq(word.chars()))
}

/// What follows `word`, if `text` starts with it when folded. `lose` does not start `loser`, but hanzi need no gaps.
pub fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let mut letters = text.chars();
    let fits = word.chars().all(|due| letters.next().map(fold_letter) == Some(due));
    Some(letters.as_str()).filter(|rest| fits && !(word.ends_with(is_latin) && rest.starts_with(is_latin)))
}

/// As [`after_word`], for the first of the `|`-separated `words` that fits.
pub fn after<'a>(text: &'a str, words: &str) -> Option<&'a str> {
    words.split('|').find_map(|word| after_word(text, word))
}

pub fn number(text: &str) -> Option<i32> {
    text.trim().parse().ok()
}

/// What stands between spaces, commas and semicolons, as a spreadsheet may have saved them.
pub fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split(among(" ,;")).filter(|cell| !cell.is_empty())
}

/// `None` if the line has anything else.
pub fn numbers(line: &str) -> Option<Vec<i32>> {
    cells(&fold(line)).map(number).collect()
}

/// The figures of a usual size that stands in hanzi.
pub fn spelt_size(text: &str) -> Option<&'static str> {
    let spellings = ["十一路", "十三路", "十五路", "十七路", "十九路", "九路"];
    Some(["11", "13", "15", "17", "19", "9"][spellings.iter().position(|spelt| text.contains(spelt))?])
}

/// `15`, `15x15` or `15:15`.
pub fn size(text: &str) -> Option<u8> {
    let text = fold(text);
    let text = spelt_size(&text).unwrap_or(&text).trim_end_matches('路').trim_end_matches(".0");
    let (width, height) = text.split_once(['x', ':', '*']).unwrap_or((text, text));
    number(width).filter(|&width| Some(width) == number(height))?.try_into().ok()
}

/// The colour that `text` starts with, and what follows it.
pub fn colour(text: &str) -> Option<(Stone, &str)> {
    let black = after(text, "black|黑方|黑棋|黑子|黑|黒番|黒|先手|●|b").map(|rest| (Stone::Black, rest));
    black.or_else(|| Some((Stone::White, after(text, "white|白方|白棋|白子|白番|白|后手|後手|○|w")?)))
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
    let name = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
    (!name.is_empty()).then_some(name)
}
