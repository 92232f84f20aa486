//! The names of rules.

use super::{fold, has_any, is_any};
use crate::rules::Rule;

const NO_FOULS: &str = "无禁手|無禁手|无禁|無禁|没有禁手|沒有禁手|没禁手|沒禁手|不带禁手|不帶禁手|不设禁手|不設禁手|不含禁手|不用禁手|\
    不禁手|非禁手|取消禁手|禁手:无|禁手:無|禁手:否|禁手无|禁手無|禁手关|禁手なし|no forbid|no foul|without forbid|without foul";
const FOULS: &str = "有禁|禁手";
const RENJU: &str = "renju|soosy|yamaguchi|taraguchi|tarannikov|sakata|jonsson|连珠|連珠|山口|索索夫|塔拉";
const FREESTYLE: &str = "freestyle|free-style|free style|fastgame|or more";
const STANDARD: &str = "standard|exact|标准|標準";
const NEGATIONS: &str = "not|non|no|without|非|不是|不用|不按|不使用|不采用|无|無|没有|沒有";

#[derive(Debug, PartialEq, Eq)]
pub enum RuleName {
    Ours(Rule),
    /// Five in a row, with no word on overlines.
    Vague,
    /// It names two rules, or only says what the rule is not.
    Ambiguous,
    Go,
    OtherGame,
    Unknown,
}

/// Numbers are the Gomocup protocol's. An opening rule stands for the game that it opens.
pub fn rule(text: &str) -> RuleName {
    let text = fold(text);
    let has = |words| has_any(&text, words);
    let is_renju = has(RENJU) || is_any(text.split([' ', '-']).next().unwrap_or_default(), "rif|4");
    if text.is_empty() {
        RuleName::Vague
    } else if has("caro|pente|ninuki|connect6|connect 6|六子") || is_any(&text, "8|9") {
        RuleName::OtherGame
    } else if is_ambiguous(&text, is_renju) {
        RuleName::Ambiguous
    } else if has(NO_FOULS) {
        RuleName::Ours(if has("exact") { Rule::Standard } else { Rule::Freestyle })
    } else if is_renju || has(FOULS) {
        RuleName::Ours(Rule::Renju)
    } else if has(FREESTYLE) || has("free|自由") && !has(STANDARD) || text == "0" {
        RuleName::Ours(Rule::Freestyle)
    } else if has(STANDARD) || has("swap2|swap 2") || text == "1" {
        RuleName::Ours(Rule::Standard)
    } else if has("gomoku|five|五子棋") {
        RuleName::Vague
    } else if has("japan|chin|korea|tromp|zealand") || is_any(&text, "aga|goe|nz|ing|jp|cn") {
        RuleName::Go
    } else {
        RuleName::Unknown
    }
}

fn is_ambiguous(text: &str, is_renju: bool) -> bool {
    let rest = NO_FOULS.split('|').fold(text.to_owned(), |rest, words| rest.replace(words, "∅"));
    let (has, has_no_fouls) = (|words| has_any(&rest, words), rest.contains('∅'));
    let is_denied = |name: &str| {
        let mut befores = rest.match_indices(name).map(|(at, _)| rest[..at].trim_end_matches([' ', '-']));
        befores.any(|before| NEGATIONS.split('|').any(|word| ends_with_word(before, word)))
    };
    [RENJU, FOULS, FREESTYLE, STANDARD, "∅"].iter().flat_map(|names| names.split('|')).any(is_denied)
        || has(FREESTYLE) && (is_renju || has(FOULS) || has(STANDARD))
        || has_no_fouls && (has(FOULS) || has(STANDARD) && !has("exact"))
}

/// `no` ends `a no`, but not `Milano`.
fn ends_with_word(text: &str, word: &str) -> bool {
    let is_letter = |letter: char| letter.is_ascii_alphabetic();
    text.strip_suffix(word).is_some_and(|before| !word.is_ascii() || !before.ends_with(is_letter))
}
