//! Where one typed game ends and the next begins.

use super::*;
use crate::record::{Fault, Lines};
use crate::rules::Rule;

const FIRST: &str = "h8 a1 i8 a2 j8 b5";
const SECOND: &str = "c3 o15 d4 o13 e5 m14";

/// `@` stands for the first list, and `%` for the second.
fn filled(form: &str) -> String {
    form.replace('@', FIRST).replace('%', SECOND)
}

fn games(file: &str, lines: Option<Lines>) -> Vec<String> {
    let reading = read(file.as_bytes(), Defaults { lines, ..Defaults::default() });
    reading.unwrap_or_else(|why| panic!("{file}: {why}")).games.iter().map(moves).collect()
}

#[test]
fn lines_that_can_be_read_in_both_ways_are_asked_about() {
    for form in [
        "@\n%",
        "@\r\n%\r\n",
        "Homework, week 1\n@\n%",
        "五子棋作业\n\n@  # 进攻\n%  # 防守",
        "练习一\n@\n%",
        "Moves, as played\n@\n%",
        "size: 15\nrule: renju\n@\n%",
        "Black: Ann\n@\n\n%",
        "黑h8 白a1 黑i8 白a2 黑j8 白b5\n黑c3 白o15 黑d4 白o13 黑e5 白m14",
        "h8 a1\ni8 a2\nj8 b5\n\nc3 o15\nd4 o13\ne5 m14",
    ] {
        let file = filled(form);
        let error = read(file.as_bytes(), Defaults::default()).expect_err(&file);
        assert_eq!(error.fault(), Fault::TwoReadings, "{file}: {error}");
        assert!(error.to_string().contains("2 games, or one game of 12 moves"), "{error}");
        assert_eq!(games(&file, Some(Lines::Games)), [FIRST, SECOND], "{file}");
        assert_eq!(games(&file, Some(Lines::One)), [filled("@ %")], "{file}");
    }
    assert_eq!(games("h8 i9\nh8 h9", Some(Lines::Games)), ["h8 i9", "h8 h9"]);
}

#[test]
fn headings_numbers_and_empty_lines_part_games_unasked() {
    for form in [
        "@\n\n%",
        "@\n \t\n\n%\n\n",
        "@\n,,,\n%",
        "@\n====\n%",
        "1. @\n2. %",
        "1) @\n\n2) %",
        "（１）@\n（２）%",
        "1、@\n2、%",
        "① @\n② %",
        "11. @\n12. %",
        "1.\n@\n2.\n%",
        "一、@\n二、%",
        "（一）@\n（二）%",
        "Task 1\n@\nTask 2\n%",
        "1. An attack\n@\n2. A defence\n%",
        "1. Black to win: @\n2. Black to win: %",
        "1. 黑先 @\n2. 黑先 %",
        "第1题\n@\n第2题\n%",
        "第一题：@\n第二题：%",
        "第 1 题（黑先胜） @\n第 2 题（黑先胜） %",
        "【第1题】\n@\n【第2题】\n%",
        "题目1\n@\n答案：k8 l8 g8\n题目2\n%",
        "作业\n\n# 第1题\n@\n\n## 第2题\n%",
        "Problem 1: Black to win\n@\nProblem 2: Black to win\n%",
        "Puzzle #1 @\nPuzzle #2 %",
        "Game 1\nh8 a1 i8\na2 j8 b5\nGame 2\nc3 o15 d4\no13 e5 m14",
        "An attack\n@\n\nA defence\n%",
        "黑先胜\n@\n\n黑先胜\n%",
        "@ 1-0\n% 0-1",
        "1-0 @\n1/2-1/2 %",
        "@\n黑胜\n%\n和棋",
        "@\n\nBlack: Ann\n%",
        "Moves: @\nMoves: %",
        "张三：@\n李四：%",
        "Ann vs Bob: @\nCy vs Di: %",
        "第1题\n@\n提示：从k8开始\n\n参考答案：k8 l8 g8\n第2题\n%",
        "[1] @\n[2] %",
        "Week 3 homework\nQ1: @\nQ2: %",
        "P1. @\nP2. %",
        "A) @\nB) %",
        "第一轮\n@\n第二轮\n%",
        "第1题：@ 答案：k8\n第2题：% 答案：f6",
        "姓名,棋谱,答案\n张三,@,k8\n李四,%,f6",
        "1. h8 a1 2. i8 a2 3. j8 b5\n1. c3 o15 2. d4 o13 3. e5 m14",
        "1. h8 a1 2. i8 a2 3. j8 b5\n\n%",
    ] {
        assert_eq!(games(&filled(form), None), [FIRST, SECOND], "{form}");
    }
}

#[test]
fn lines_that_cannot_be_one_game_are_a_game_each() {
    assert_eq!(games("h8i9j6g7h7h9i7\ng8h8i7j6k5", None), ["h8 i9 j6 g7 h7 h9 i7", "g8 h8 i7 j6 k5"]);
    assert_eq!(games(&filled("@\nk8 c1 l8 c2"), None), [FIRST, "k8 c1 l8 c2"]);
}

#[test]
fn lines_that_one_slip_could_have_parted_get_a_warning() {
    assert_warned(
        "h8 i9 j6 g7 h7 h9\ni7 g9 h8 j9 k9 f5",
        "read as 2 games, since as one, move 9 would be illegal",
    );
    assert_warned(&filled("@\nk8 c1 l8 c2"), "move 10 would be illegal");
    for file in ["h8 i9 j6\nh8 h9 g7", "Q1: h8 i9 j6\nQ2: h8 h9 g7"] {
        assert_eq!(reading(file).warnings, [""; 0], "{file}");
    }
}

#[test]
fn a_spreadsheet_may_have_a_game_a_row_or_a_move_a_row() {
    let file = filled("Black,White,Moves,Result,Table\n\"Lee, Ann\",Bob,@,0-1,4\nCy,Di,%,,5");
    let Reading { games, warnings } = reading(file);
    let facts =
        games.iter().map(|game| [moves(game), names(game).join("/"), words::describe(game.header.outcome)]);
    let expected = [[FIRST, "Lee, Ann/Bob", "white wins by surrender"], [SECOND, "Cy/Di", "unfinished"]];
    assert_eq!(Vec::from_iter(facts), expected);
    assert_eq!((games[0].tree.notes(Tree::ROOT).unwrap().comment.as_str(), warnings), ("Table: 4", vec![]));
    for file in
        ["no,move,comment\n1,h8,\n2,i9,not g7", "序号\t颜色\t坐标\t说明\n1\t黑\tH8\n2\t白\tI9\tnot g7"]
    {
        assert_eq!(game(file), game("h8 i9 {not g7}"), "{file}");
    }
    assert_eq!(reading(filled("name,moves\nAnn,@\nBob,g7 g8")).games.len(), 2);
    assert_eq!(moves(&game("no,move,reply\n1,h8,i9\n2,g7,g8")), "h8 i9 g7 g8");
    assert_eq!(game("move,note\nh8,\"or\ng7\"\ni9,"), game("h8 {or\ng7} i9"));
    assert_refused("move,note\nh8,\"or\ni9,", "line 2: a cell's `\"` is not closed");
    assert_refused("no,move,comment\n1,h8,\n3,i9,x", "line 3: at move 2, `3`");
    assert_refused("no,move,comment\n1,h8,\n2,ii9,\n3,g7,", "line 3");
}

#[test]
fn numbers_names_a_result_or_short_lines_make_one_game() {
    for form in [
        "1. h8 a1 2. i8 a2 3. j8 b5\n4. c3 o15 5. d4 o13 6. e5 m14",
        "1. h8 a1 2. i8 a2 3. j8 b5\n\n4. c3 o15 5. d4 o13 6. e5 m14",
        "1. h8 a1 2. i8 a2 3. j8\nb5 4. c3 o15 5. d4\no13 6. e5 m14",
        "1. @\n7. %",
        "1. @\n4. %",
        "Black: Ann\nWhite: Bob\n@\n%",
        "@\n%\n黑方：张三 白方：李四",
        "Ann vs Bob\n@\n%",
        "执黑：张三\n@\n%",
        "result: 1-0\n@\n%",
        "@\n% 1-0",
        "@\n%\n\nWhite resigns",
        "h8 a1\ni8 a2\nj8 b5\nc3 o15\nd4 o13\ne5 m14",
        "h8 a1\n\ni8 a2\n\nj8 b5\n\nc3 o15\n\nd4 o13\n\ne5 m14",
        "@ c3 o15 d4 o13\ne5 m14",
        "黑h8 白a1 黑i8\n白a2 黑j8 白b5 黑c3 白o15 黑d4 白o13 黑e5 白m14",
    ] {
        assert_eq!(games(&filled(form), None), [filled("@ %")], "{form}");
    }
}

#[test]
fn a_slip_in_the_numbers_is_not_a_second_game() {
    assert_refused(&filled("1. @\n8. %"), "line 2: at move 7, `8`");
    assert_refused(&filled("1. @\n2. %\n3. k11 a15"), "game 3, line 3: at move 1, `3`");
    assert_refused(&filled("1. @\n2. c3 oo15 d4 o13"), "game 2, line 2: at move 2, `oo15`");
    assert_refused("1. h8 i9 j10\n2. k11 l12", "line 2: at move 4, `2`");
    assert_refused(&filled("@\nNow White errs\n%"), "line 2: `Now White errs` is not a move");
}

#[test]
fn a_size_and_a_rule_hold_until_a_divider() {
    let file = "9x9 有禁手\n第1题\ne5 d4 f5\n第2题\ne5 d5 f6\n---\ne5";
    let setups: Vec<_> =
        reading(file).games.iter().map(|game| (game.position.size(), game.position.rule())).collect();
    assert_eq!(setups, [(9, Rule::Renju), (9, Rule::Renju), (15, Rule::Freestyle)]);
}

#[test]
fn problems_that_are_only_stones_are_parted_too() {
    for gap in ["\n", "\n\n", "\n第2题\n", "\n---\n"] {
        let file =
            ["black stones: h8 i8\nwhite stones: a1", "黑方摆子：c3\n白方摆子：d4\n轮到：白"].join(gap);
        let stones: Vec<_> =
            reading(&file).games.iter().map(|game| game.position.board().stones().count()).collect();
        assert_eq!(stones, [3, 2], "{file}");
    }
}

#[test]
fn more_lines_than_a_game_can_have_are_all_games() {
    for count in 133..139 {
        assert_eq!(games(&filled(&"@\n%\n".repeat(count)), None), [FIRST, SECOND].repeat(count));
    }
}
