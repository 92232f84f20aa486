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
            "White loses; Black wins|White defeated by Black|黑胜白负|黒勝ち|白棋输了|Black has won in 25 moves|Black is the winner|黑方击败白方|黑棋第25手获胜|黑中盘胜",
            "black wins by surrender",
        ),
        (
            "黑禁手负|黑三三禁手|白抓禁手胜|白胜（黑方禁手）|White wins by a forbidden move",
            "white wins by foul",
        ),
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
        Black wins or White wins|Draw offered|Draw, White wins|Black resigns, draw|黑先胜|黑未胜|黑胜白胜|黑必胜|黑胜率高|\
        黑被击败|黑方反败为胜|黑方大败白方|黑方对手认输|黑方无法获胜|黑难胜|黑方错失胜机|白因黑超时获胜|白抓黑禁手胜|\
        Black's opponent resigned|Black missed a win|Black accepts the resignation";
    for phrase in phrases.split('|') {
        for file in [format!("h8 i9\n{phrase}"), format!("(;GM[4]RE[{phrase}];B[hh])")] {
            assert_eq!(result(&file), "unfinished", "{file}");
            assert_warned(&file, "is unclear");
        }
    }
    for phrase in ["白抓禁手", "Black is winning", "Black is close"] {
        assert_warned(&format!("result: {phrase}\nh8"), "is unclear");
    }
}

#[test]
fn a_name_in_a_result_must_be_a_players() {
    assert_eq!(result("黑方：张三\nh8 i9\n黑方张三胜"), "black wins by surrender");
    assert_eq!(result("Black: Ann White: Bob\nh8 i9\n\nBob wins"), "white wins by surrender");
    assert_eq!(result("Black: Ann\nh8 i9 Black (Ann) has won"), "black wins by surrender");
    assert_eq!(result("Black: Ann\nWhite: Bob\nWinner: Bob\nh8"), "white wins by surrender");
    assert_warned("h8 i9\n黑方张三胜", "is unclear");
}

#[test]
fn a_game_that_contradicts_itself_says_so() {
    for file in ["result: 1-0\nh8 i9 0-1", "result: 1-0\nh8 i9 resign", "(;GM[4]RE[B+R]RE[W+R];B[hh])"] {
        assert_eq!(result(file), "unfinished");
        assert_warned(file, "two different results");
    }
    assert_warned("(;GM[4]RU[Renju]RU[Freestyle];B[hh])", "two different rules");
}

#[test]
fn a_rule_that_denies_fouls_is_freestyle() {
    for name in
        "没有禁手|不带禁手|关闭禁手|禁手：没有|無禁手|禁手：无|连珠（无禁手）|without forbidden moves|Freestyle Swap2".split('|')
    {
        let Reading { games, warnings } =
            read(rule(name).as_bytes(), Defaults { size: None, rule: Some(Rule::Renju), ..Defaults::default() }).unwrap();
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
        "not Renju|non-renju|非连珠|Freestyle or Renju|有禁手/无禁手|不是无禁手|标准无禁手|non-standard|\
        不考虑禁手|不计禁手|没有任何禁手|黑棋不受禁手限制|禁手: off|禁手：0|renju=false|Renju: no|Renju without restrictions|\
        无禁手，长连不算|标准规则(长连算赢)"
            .split('|')
    {
        assert_warned(&rule(name), "is ambiguous");
    }
}
