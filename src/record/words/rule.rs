//! The names of rules.

use super::{fold, has_any, is_any, is_latin};
use crate::rules::Rule;

const NO_FOULS: &str = "无禁手|無禁手|无禁|無禁|没有禁手|沒有禁手|没禁手|沒禁手|不带禁手|不帶禁手|不设禁手|不設禁手|不含禁手|不用禁手|\
    不禁手|非禁手|取消禁手|关闭禁手|禁手:没有|禁手:无|禁手:無|禁手:否|禁手无|禁手無|禁手关|禁手なし|no forbid|no foul|without forbid|without foul";
const FOULS: &str = "有禁|禁手";
const OPENINGS: &str = "soosy|yamaguchi|taraguchi|tarannikov|sakata|jonsson|山口|索索夫|塔拉";
const FREESTYLE: &str = "freestyle|free-style|free style|fastgame|or more|overline wins|overlines win|长连算";
const STANDARD: &str = "standard|exact|标准|標準";
/// Wherever one stands, it may deny the rule that is named.
const NEGATIONS: &str = "禁手:0|禁手=0|不|非|无|無|没|沒|否|关闭|關閉|なし";
const DENIALS: &str = "not|non|no|without|off|false|disabled";
/// These deny something other than the rule.
const OTHER_DENIALS: &str =
    "no swap|without swap|no overline|no opening|no time|无交换|無交換|不交换|不交換|不限时";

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

/// Whether it also says how the game was opened, which a [`Rule`] does not.
pub fn names_opening(text: &str) -> bool {
    has_any(text, OPENINGS) || has_any(text, "rif|swap|交换")
}

/// Numbers are the Gomocup protocol's. An opening rule stands for the game that it opens.
pub fn rule(text: &str) -> RuleName {
    if let Some(rule) = Rule::named(text) {
        return RuleName::Ours(rule);
    }
    let text = fold(text);
    let has = |words| has_any(&text, words);
    let is_renju = has("renju|连珠|連珠")
        || has(OPENINGS)
        || is_any(text.split([' ', '-']).next().unwrap_or_default(), "rif|4");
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
    } else if has(FREESTYLE) || has("free|自由") && !has(STANDARD) && !has("opening|开局") || text == "0"
    {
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
    let understood = NO_FOULS.split('|').chain(OTHER_DENIALS.split('|'));
    let rest = understood.fold(text.to_owned(), |rest, words| rest.replace(words, " "));
    let has = |words| has_any(&rest, words);
    let has_no_fouls = has_any(text, NO_FOULS);
    let names_rule = is_renju || has_no_fouls || [FOULS, FREESTYLE, STANDARD].into_iter().any(has);
    let has_denial = rest.split(|letter| !is_latin(letter)).any(|word| is_any(word, DENIALS));
    let is_denied = names_rule && (has(NEGATIONS) || has_denial);
    let is_freestyle_and_not = has(FREESTYLE) && (is_renju || has(FOULS) || has(STANDARD));
    let has_fouls_and_none = has_no_fouls && (has(FOULS) || has(STANDARD) && !has("exact"));
    is_denied || is_freestyle_and_not || has_fouls_and_none
}
