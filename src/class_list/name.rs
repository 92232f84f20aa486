//! From a cell to a name, or to a pupil's number.

use super::{Cause, LONGEST_NAME};

/// So many digits in a row are a telephone's or an identity card's.
const PHONE_DIGITS: usize = 7;

pub fn is_hanzi(letter: char) -> bool {
    matches!(letter, '〇' | '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}')
}

pub fn has_phone(text: &str) -> bool {
    let mut runs = text.split(|letter: char| !letter.is_numeric() && !" -".contains(letter));
    runs.any(|run| run.chars().filter(|letter| letter.is_numeric()).count() >= PHONE_DIGITS)
}

/// Without the `1.`, `1、`, `(1)`, `①` or bullet of a typed list.
pub fn without_list_mark(line: &str) -> &str {
    let inner = line.strip_prefix(['(', '（']).unwrap_or(line);
    let rest = inner.trim_start_matches(char::is_numeric);
    let digits = &inner[..inner.len() - rest.len()];
    let unmarked = match digits.chars().count() {
        0 => ["- ", "* ", "•", "· "].into_iter().find_map(|bullet| line.strip_prefix(bullet)),
        1..=5 if rest.starts_with(['.', '．', '、', ')', '）']) => {
            rest.split_once(|_| true).map(|(_, it)| it)
        }
        // With a zero or more digits it is the pupil's number, and `3班` is a class.
        1..=3 if digits.starts_with('0') || rest.trim_start().starts_with(['班', '组', '年', '人']) => {
            None
        }
        1..=3 if rest.starts_with(is_hanzi) => Some(rest),
        1..=3
            if rest.starts_with(char::is_whitespace)
                && rest.trim_start().starts_with(char::is_alphabetic) =>
        {
            Some(rest)
        }
        _ => digits.starts_with(|mark| ('①'..='⒛').contains(&mark)).then_some(rest),
    };
    unmarked.map_or(line, str::trim_start)
}

/// The cell's names: one, or several that `、` parts.
pub fn names(cell: &str) -> impl Iterator<Item = Result<String, Cause>> {
    let pieces =
        without_list_mark(cell).split('、').map(|piece| piece.trim().trim_end_matches(['。', '，', '；']));
    pieces.filter(|piece| !piece.is_empty()).map(name)
}

fn name(text: &str) -> Result<String, Cause> {
    let words: Vec<&str> = text.split_whitespace().take(LONGEST_NAME + 1).collect();
    // Short names are spaced out to line up with longer ones.
    let is_spaced_out = words.iter().all(|word| word.chars().all(is_hanzi))
        && words.iter().filter(|word| word.chars().count() > 1).count() <= 1;
    let has_lines = text.contains(['\n', '\t']) && !is_spaced_out;
    // `Lee, Amy` is one name, but no comma stands inside a Chinese one.
    let has_list = text.split([',', '，', ';', '；']).filter(|part| part.contains(is_hanzi)).count() > 1;
    if has_lines || has_list || has_phone(text) {
        return Err(Cause::NotOneName);
    }
    checked(words.join(if is_spaced_out { "" } else { " " }))
}

/// In the order of the name's own language.
pub fn joined(given: &str, family: &str) -> String {
    let is_chinese = given.chars().chain(family.chars()).all(|it| is_hanzi(it) || it.is_whitespace());
    if is_chinese { format!("{family}{given}") } else { format!("{given} {family}").trim().to_owned() }
}

pub fn group(cell: &str) -> Result<String, Cause> {
    checked(cell.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// `None` if a spreadsheet has rounded it, as in `2.02401E+11`.
pub fn number(cell: &str) -> Result<Option<String>, Cause> {
    let narrow = |letter| {
        if ('０'..='９').contains(&letter) { char::from((letter as u32 - 0xfee0) as u8) } else { letter }
    };
    let text: String = group(cell.trim_start_matches('\''))?.chars().map(narrow).collect();
    if text.contains(['E', 'e']) && text.contains('+') && text.replace(',', ".").parse::<f64>().is_ok() {
        return Ok(None);
    }
    let whole = text.strip_suffix(".0").unwrap_or(&text);
    // A spreadsheet may have parted its thousands.
    let parts: Vec<&str> = whole.split([',', '.', ' ']).collect();
    let is_grouped = (1..=3).contains(&parts[0].len())
        && parts[1..].iter().all(|part| part.len() == 3)
        && parts.concat().bytes().all(|byte| byte.is_ascii_digit());
    Ok(Some(if is_grouped { parts.concat() } else { whole.to_owned() }))
}

fn checked(text: String) -> Result<String, Cause> {
    if text.contains(char::REPLACEMENT_CHARACTER) {
        Err(Cause::Garbled)
    } else if text.chars().count() > LONGEST_NAME {
        Err(Cause::TooLong)
    } else {
        Ok(text)
    }
}
