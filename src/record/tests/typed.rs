use super::*;
use crate::rules::Rule;

#[test]
fn every_way_of_typing_a_list_gives_the_same_moves() {
    for file in [
        "h8i9j10b1",
        "H8 I9 J10 B1\r\n",
        "h8\ri9\rj10\rb1",
        "h8,i9, j10;b1.",
        "h8，i9、j10；b1。",
        "Ｈ８　Ｉ９　ｊ１０　ｂ１",
        "1.h8 2.i9 3.j10 4.b1",
        "1. H8, I9\n\n2. J10, B1\n3.",
        "1) h8\n2) i9\n3) j10\n4) b1",
        "1. h8 1... i9 2. j10 2... b1",
        "Move 1: h8\nMove 2: i9\nMove 3: j10\nMove 4: b1",
        "h8 i9\n# 2. a weak reply\n# try 2\nj10 b1",
        "(1) h8 (2) i9 (3) j10 (4) b1",
        "0 h8\n1 i9\n2 j10\n3 b1",
        "move,column,row\n1,h,8\n2,i,9\n3,j,10\n4,b,1",
        "| No. | Black | White |\n|---|---|---|\n| 1 | h8 | i9 |\n| 2 | j10 | b1 |",
        "h8-i9-j10-b1",
        "1. h8 (0:05) 2. i9 (0:12) 3. j10 swap 4. b1",
        "h8 i9 j10 交换 b1\n变化：g7 g8 g9",
        "h8 i9 j10 b1 Answer: k11",
        "h8 -> i9 → j10 – b1",
        "h8\u{a0}i9\tj10\u{200b} b1\0",
        "h8! i9?! j10 (a good move) b1 # not k11",
        "h8 {or g7,\nor g8} i9 j10 b1 // k11",
        "[\"h8\", \"i9\", \"j10\", \"b1\"]",
        "B(H,8);W(I,9);B(J,10);W(B,1)",
        "B h8 W i9 B j10 W b1",
        "Black: h8\nWhite: i9\nBlack: j10 White: b1",
        "黑h8 白i9 黑j10 白b1",
        "第1手：黑 H8\n第2手：白 I9\n第3手：黑 J10\n第4手：白 B1",
        "黑1 H8，白2 I9，黑3 J10，白4 B1",
        "Moves: h8 i9\nj10 b1",
        "Moves:\nh8 i9 j10 b1",
        "棋谱：h8i9j10b1",
        "Ann vs Bob, 2024-05-01 14:30\n==========\n\nh8 i9 j10 b1",
        "Renju club (round 3)\n---\nh8 i9 j10 b1",
        "U18 final\nh8 i9 j10 b1",
        "Black wins\nh8 i9 j10 b1",
        "Piskvorky 2024\nh8 i9 j10 b1",
        "张三对李四 第1局\nh8 i9 j10 b1",
        "```text\nh8 i9 j10 b1\n```",
        "\x1b[32mh8 i9\x1b[0m j10 b1",
        "[Event \"B2 cup\"]\n[Result \"*\"]\n\n1. h8 i9 2. j10 b1 *",
    ] {
        let Reading { games, warnings } = reading(file);
        assert_eq!((games.len(), moves(&games[0]), warnings), (1, "h8 i9 j10 b1".into(), vec![]), "{file}");
        let game = &games[0];
        assert_eq!(
            (game.position.size(), game.position.rule(), game.header.outcome),
            (15, Rule::Freestyle, None)
        );
    }
}

#[test]
fn a_title_with_a_point_in_it_is_skipped_with_a_warning() {
    for title in ["Final, table B2", "B2 league final", "The h8 opening", "第3轮 A1组"] {
        let file = format!("{title}\nh8 i9");
        assert_eq!(moves(&game(&file)), "h8 i9");
        assert_warned(&file, "read as a title");
    }
}

#[test]
fn fields_and_titles_give_the_size_the_rule_and_the_names() {
    for header in [
        "size: 9\nrule: renju",
        "Size=9x9, Rule=RIF",
        "9×9 Renju",
        "size 9\nrenju",
        "9路 连珠规则",
        "棋盘：9路\n规则：有禁手",
    ] {
        let position = game(format!("{header}\ne5")).position;
        assert_eq!((position.size(), position.rule()), (9, Rule::Renju), "{header}");
    }
    for header in ["Black: Ann Lee\nWhite: Bob", "黑方：Ann Lee  白方：Bob"] {
        for file in [format!("{header}\nh8"), format!("h8\n{header}"), format!("h8\n\n{header}")] {
            assert_eq!(names(&game(file)), ["Ann Lee", "Bob"]);
        }
    }
}

#[test]
fn a_result_may_follow_the_moves() {
    for (ending, expected) in [
        ("1-0", "black wins by surrender"),
        ("0:1", "white wins by surrender"),
        ("1/2-1/2", "draw by agreement"),
        ("resign", "black wins by surrender"),
        ("(White resigns)", "black wins by surrender"),
        ("White resigns, Black wins", "black wins by surrender"),
        ("\nWhite wins on time.", "white wins by time"),
        ("\n白超时，黑胜", "black wins by time"),
        ("黑胜，白方认输", "black wins by surrender"),
        ("[White wins]", "white wins by surrender"),
        ("白方胜出", "white wins by surrender"),
        ("和棋", "draw by agreement"),
        ("\nResult: W+R", "white wins by surrender"),
    ] {
        assert_eq!(result(&format!("h8 i9 j10 {ending}")), expected, "{ending}");
    }
}

#[test]
fn one_file_may_hold_several_games() {
    for file in [
        "h8 i9 j10 a1 a2\n---\nh8 g7 f6 a1 a2",
        "h8 i9 j10 a1 a2\nh8 g7 f6 a1 a2",
        "1. h8 i9\n2. j10 a1\n3. a2\n\n1. h8 g7\n2. f6 a1\n3. a2",
        "Game 1: h8 i9 j10 a1 a2\nGame 2: h8 g7 f6 a1 a2",
        "第一局\nh8 i9 j10 a1 a2\n第二局\nh8 g7 f6 a1 a2",
        "[Result \"1-0\"]\nh8 i9 j10 a1 a2\n\n[Result \"0-1\"]\nh8 g7 f6 a1 a2",
        "title: One\nh8 i9 j10 a1 a2\ntitle: Two\nh8 g7 f6 a1 a2",
        "black: Ann\nh8 i9 j10 a1 a2\nblack: Bob\nh8 g7 f6 a1 a2",
        "[Event \"x\"]\n[Black \"Ann\"]\nh8 i9 j10 a1 a2\n\n[Event \"x\"]\n[Black \"Bob\"]\nh8 g7 f6 a1 a2",
    ] {
        let games: Vec<String> = reading(file).games.iter().map(moves).collect();
        assert_eq!(games, ["h8 i9 j10 a1 a2", "h8 g7 f6 a1 a2"], "{file}");
    }
}

#[test]
fn a_slip_is_never_skipped() {
    for (file, part) in [
        ("h8 i9 jj j10\nk11", "line 1: at move 3, `jj` is not a point"),
        ("hh\ni9 j10", "line 1: at move 1, `hh`"),
        ("h8 oops\ni9 j10", "line 1: at move 2, `oops`"),
        ("h8\nb0", "line 2: at move 2, `b0`"),
        ("h8 i9\nhello\nj10", "line 2"),
        ("h8 9 j10", "`9` is neither a point nor that move's number"),
        ("1. h8 2. i9 4. j10", "at move 3, `4`"),
        ("1. h8 i9\n2. j10\n3. k11 l12", "line 3: at move 4, `3`"),
        ("B h8 W B i9", "a colour that has no point"),
        ("B h8 B i9 W j9", "move 2, i9, is black's on white's turn"),
        ("Black: h8 h9 h10\nWhite: a1 a2", "order of play"),
        ("h8 i9 (j10 k11) g7", "variation"),
        ("h8 i9 [j10 k11] g7", "variation"),
        ("h8 i9 i7/i8 j10", "at move 3, `i7/i8` is not a point"),
        ("Problem 1\nh8 i9 g7\nSolution:\nk8 l8", "line 3: the moves below may be its remark"),
        ("第1题\nh8 i9 g7\n\n答案：\n1. k8\n2. f6", "line 4: the moves below may be its remark"),
        ("h8 i9 {never closed\nj10", "line 1: a `{` is never closed"),
        ("h8 i9\nh8 j10", "line 2: move 3, h8, is illegal: that point is taken"),
        ("h8 p1 i9", "move 2, p1, is off the 15×15 board; correct it, or give the right --size"),
        ("z99\nh8", "move 1, z99, is off"),
        (
            "rule: renju\nb10 e10 f11 g9 f10 h8 f8 g7 f7 i10 f12 o5 f9 a1",
            "move 13, f9, is illegal: Renju forbids",
        ),
        ("size: 21\nh8", "line 1: the size is `21`"),
        ("size: 9\nsize: 13\ne5", "two different sizes"),
        ("1. e4 e5 2. Nf3 Nc6", "chess"),
        ("[Event \"Open\"]\n[White \"Ann\"]\n\n1. e4 d5 2. exd5 1-0", "chess"),
        ("hh8i9j10\n\nh8 i9 j10", "line 1: at move 1, `hh8`"),
        ("8,8\n9,9", "line 1: at move 1, `8` is neither a point"),
        ("Dear diary", "holds no game"),
        ("", "holds no game"),
    ] {
        assert_refused(file, part);
    }
}

#[test]
fn slashes_sizes_in_hanzi_and_a_result_of_0_mean_what_their_writer_meant() {
    for file in ["h8/i9/j10/g7", "h8/i9 j10/g7", "1. h8/i9 2. j10/g7", "h8 i9 / j10 g7"] {
        assert_eq!(moves(&game(file)), "h8 i9 j10 g7", "{file}");
    }
    for (file, size) in [("十三路对局\ne5 d4", 13), ("棋盘：十九路\ne5 d4", 19), ("九路\ne5 d4", 9)]
    {
        assert_eq!(game(file).position.size(), size, "{file}");
    }
    let unclear = reading("result: 0\nh8 i9");
    assert!(unclear.games[0].header.outcome.is_none() && unclear.warnings[0].contains("unclear"));
    assert_eq!(game("(;GM[4]RE[0];B[hh])").header.outcome, Some(crate::game::Outcome::AGREED));
}

#[test]
fn offers_of_fifth_moves_mean_renju_where_no_rule_is_named() {
    let rule = |header: &str| game(format!("(;GM[4]5A[ii][gg]{header};B[hh])")).position.rule().name();
    assert_eq!([rule(""), rule("RU[Standard]")], ["renju", "standard"]);
}
