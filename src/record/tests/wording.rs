//! Words for results and rules: read rightly, or said to be ambiguous.

use super::*;
use crate::rules::Rule;

fn rule(name: &str) -> String {
    format!("(;GM[4]RU[{name}];B[hh])")
}

#[test]
fn each_colour_is_read_with_its_own_verb() {
    for (phrases, expected) in [
        (
            "Black lost on time, White wins|White wins, Black ran out of time|黑方超时，白胜|黑超时",
            "white wins by time",
        ),
        (
            "Black loses, White wins|Black lost to White|White beats Black|Black was beaten by White|White wins by resignation|\
            White wins by Black's resignation|Black resigned so White won|黑负白胜|白胜黑|黑先白胜|黑方認輸|白勝ち|白方获胜|后手胜",
            "white wins by surrender",
        ),
        (
            "White loses; Black wins|White defeated by Black|黑胜白负|黒勝ち|白棋输了",
            "black wins by surrender",
        ),
        ("黑禁手负|白胜（黑方禁手）|White wins by a forbidden move", "white wins by foul"),
    ] {
        for phrase in phrases.split('|') {
            for file in [
                format!("h8 i9\n{phrase}"),
                format!("result: {phrase}\nh8"),
                format!("(;GM[4]RE[{phrase}];B[hh])"),
            ] {
                assert_eq!((result(&file).as_str(), reading(&file).warnings), (expected, vec![]), "{file}");
            }
        }
    }
}

#[test]
fn an_ambiguous_result_is_said_and_not_guessed() {
    let phrases = "Black wins, White wins|Black resigns, White resigns|Black did not win|Black to move and win|Black wins?|\
        Black wins or White wins|Draw offered|Draw, White wins|Black resigns, draw|黑先胜|黑未胜|黑胜白胜|黑必胜|黑胜率高";
    for phrase in phrases.split('|') {
        for file in [format!("h8 i9\n{phrase}"), format!("(;GM[4]RE[{phrase}];B[hh])")] {
            assert_eq!(result(&file), "unfinished", "{file}");
            assert_warned(&file, "is ambiguous");
        }
    }
    assert_warned("result: 白抓禁手\nh8", "is unknown");
}

#[test]
fn a_rule_that_denies_fouls_is_freestyle() {
    for name in
        "没有禁手|不带禁手|無禁手|禁手：无|连珠（无禁手）|without forbidden moves|Freestyle Swap2".split('|')
    {
        let Reading { games, warnings } =
            read(rule(name).as_bytes(), Defaults { size: None, rule: Some(Rule::Renju) }).unwrap();
        assert_eq!((games[0].position.rule(), warnings), (Rule::Freestyle, vec![]), "{name}");
    }
    for (name, expected) in [
        ("Standard (no overlines)", Rule::Standard),
        ("Renju, no swap", Rule::Renju),
        ("Standard Renju", Rule::Renju),
    ] {
        assert_eq!(game(rule(name)).position.rule(), expected, "{name}");
    }
}

#[test]
fn an_ambiguous_rule_is_said_and_not_guessed() {
    for name in
        "not Renju|non-renju|非连珠|Freestyle or Renju|有禁手/无禁手|不是无禁手|标准无禁手|non-standard"
            .split('|')
    {
        assert_warned(&rule(name), "is ambiguous");
    }
}
