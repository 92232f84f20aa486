//! Other people's files in the list of games.

use std::fs;

use serde_json::json;
use tempfile::{TempDir, tempdir};

use crate::player::{Player, assert_says, centre, gomoku, has_button, moves};

/// On the list of these files.
fn listing(lang: &str, files: &[(&str, &[u8])]) -> (Player, TempDir) {
    let data = tempdir().unwrap();
    let folder = data.path().join("records");
    fs::create_dir(&folder).unwrap();
    for (name, bytes) in files {
        fs::write(folder.join(name), bytes).unwrap();
    }
    let mut player = Player::from(gomoku(), &["--data-dir", data.path().to_str().unwrap(), "--lang", lang]);
    player.send("press records");
    (player, data)
}

#[test]
fn a_row_shows_the_name_of_its_file_and_of_its_players() {
    let (mut player, _data) = listing("zh", &[("第三题.txt", "黑方：张婷 白方：王昊\nh8 i9".as_bytes())]);
    assert_says(&player.run("wait 0"), "第三题.txt  张婷 – 王昊");
}

#[test]
fn one_bad_game_of_a_collection_says_why_and_the_others_open() {
    let file = "(;GM[4];B[hh])".repeat(7) + "(;GM[4];B[hh];W[hh];B[aa])(;GM[4];B[aa])";
    let (mut player, _data) = listing("en", &[("club.sgf", file.as_bytes())]);
    assert_says(&player.run("wait 0"), "9 games");
    assert_says(&player.run("press record_1"), "Game 8 has a fault");
    let state = player.run("press next; press record_2");
    assert_eq!((&state["screen"], &state["records"]), (&json!("records"), &json!(9)));
    assert_says(&state, "Cannot be read: move 2 is on a stone. Correct it");
    assert_eq!(moves(&player.run("press record_3")), "a15");
}

#[test]
fn each_file_gives_its_game_or_its_fault() {
    let files: [(&str, &[u8]); 6] = [
        ("a.lib", b"\x78\0\x69\x40"),
        ("b.sgf", b"(;GM[4]RU[Renju]AB[hh][gh][fh]AW[hg][gg][fg]PL[W])"),
        ("c.txt", b"rule: renju\ng8 a1 i8 a2 h7 a3 h9 b1 h8 0-1"),
        ("d.sgf", b"PK\x03\x04"),
        ("e.sgf", b"(;GM[1]SZ[19];B[pd])"),
        ("f.sgf", b"(;GM[4];B[hh"),
    ];
    for (lang, rows) in [
        ("en", ["White to move", "White wins (foul)", "ZIP format", "another game", "cut short"]),
        ("zh", ["白方落子", "（禁手）", "不支持 ZIP 格式", "不是五子棋", "文件不完整"]),
    ] {
        let (mut player, _data) = listing(lang, &files);
        let state = player.run("wait 0");
        rows.iter().for_each(|row| assert_says(&state, row));
        assert_eq!(moves(&player.run("press record_1")), "h8 i9");
        let problem = player.run("press back; press record_2");
        assert_eq!(
            (&problem["to_move"], &problem["stones"]["black"]),
            (&json!("white"), &json!(["f8", "g8", "h8"]))
        );
    }
}

#[test]
fn a_row_says_when_the_rule_or_the_result_is_unclear() {
    let files: [(&str, &[u8]); 2] = [("a.txt", b"rule: not Renju\nh8"), ("b.txt", b"h8\nDraw offered")];
    let (mut player, _data) = listing("en", &files);
    let state = player.run("wait 0");
    assert_says(&state, "Rule unclear; read as Freestyle");
    assert_says(&state, "Result unclear");
}

#[test]
fn a_record_that_comes_while_a_game_is_open_is_listed_afterwards() {
    let (mut player, data) = listing("en", &[("b.txt", b"h8")]);
    player.run("press record_1");
    fs::write(data.path().join("records/a.txt"), "a1").unwrap();
    assert_eq!(moves(&player.run("press back; press record_1")), "a1");
}

#[test]
fn a_row_that_is_tapped_while_another_is_being_deleted_opens_nothing() {
    let (mut player, _data) = listing("en", &[("a.txt", b"h8"), ("b.txt", b"a1")]);
    let row = centre(&player.run("wait 0"), "record_2");
    let yes = centre(&player.run("press delete_1"), "yes");
    let state = player.run(&format!(
        "hover {yes}; wait 500; mouse down; mouse up; hover {row}; mouse down; mouse up; wait 100"
    ));
    assert_eq!(json!([state["screen"], state["records"]]), json!(["records", 1]));
}

#[test]
fn a_file_that_goes_after_it_was_listed_says_so() {
    let (mut player, data) = listing("en", &[("a.txt", b"h8")]);
    assert_says(&player.run("wait 0"), "Unfinished");
    fs::remove_file(data.path().join("records/a.txt")).unwrap();
    assert_says(&player.run("press record_1"), "it does not open");
}

fn sample(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/data/records/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn the_locale_tells_an_encoding_that_a_file_does_not_name() {
    for (locale, file, black, encoding) in [
        ("ko_KR.UTF-8", "korean.sgf", "김민수", "EUC-KR"),
        ("ru_RU.UTF-8", "russian.txt", "Иван Петров", "windows-1251"),
    ] {
        let mut command = assert_cmd::Command::from_std(gomoku());
        command.env_remove("LANGUAGE").env("LC_ALL", locale).args(["record", "-", "--to", "json"]);
        let output = command.write_stdin(sample(file)).assert().success().get_output().clone();
        let game: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(game["black"], black, "{locale}");
        assert!(String::from_utf8(output.stderr).unwrap().contains(&format!("guessed to be {encoding}")));
    }
}

#[test]
fn the_list_says_what_it_guessed_and_what_it_read_only_in_part() {
    let gbk = encoding_rs::GBK.encode("黑方：张三\n白方：李四\nh8 i9").0;
    let (five, private) = (sample("move-after-five.txt"), b"(;GM[4]OPEN[hh][ig];B[aa])");
    for (lang, words) in [
        ("en", ["GBK is a guess", "move 10 is after the end", "points are not shown"]),
        ("zh", ["GBK 是猜出来的", "第 10 手之前已经终局", "有些点没有显示"]),
    ] {
        let (mut player, _data) = listing(lang, &[("a.txt", &gbk), ("b.txt", &five), ("c.sgf", private)]);
        let state = player.run("wait 0");
        assert_says(&state, "(GBK?) a.txt  张三 – 李四");
        words.iter().for_each(|words| assert_says(&state, words));
        assert_eq!(moves(&player.run("press record_2")), "h8 a1 i8 a2 j8 a3 k8 b5 l8");
    }
}

#[test]
fn lines_with_two_readings_are_asked_about() {
    for (lang, question) in [("en", "a separate game"), ("zh", "每行一局")] {
        let (mut player, _data) = listing(lang, &[("a.txt", &sample("homework-lines.txt"))]);
        assert_says(&player.run("press record_1"), question);
        let state = player.run("press back");
        assert!(state["screen"] == "records" && !has_button(&state, "lines_one"));
        let one = player.run("press record_1; press lines_one");
        assert_eq!((&one["screen"], moves(&one).split(' ').count()), (&json!("review"), 18));
        assert_eq!(player.run("press back; press record_1; press lines_games")["records"], 3);
        assert_eq!(moves(&player.run("press record_2")), "c3 o15 d4 o13 e5 m14");
    }
}

#[test]
fn homework_takes_a_problem_a_line_also_from_a_file_that_is_opened_by_name() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/records/homework-lines.txt");
    let mut player = Player::with(&["--open", file]);
    let state = player.run("press homework");
    assert_eq!((&state["screen"], &state["stones"]["black"]), (&json!("puzzle"), &json!(["h8", "i8", "j8"])));
    assert_says(&state, "of 3");
    assert_eq!(Player::with(&["--open", file, "--lines", "one"]).run("wait 0")["screen"], "review");
}

#[test]
fn a_file_that_is_opened_by_name_gives_its_warning_above_the_review() {
    for (name, warning) in
        [("illegal-last.psq", "Stops at illegal move 4"), ("korean.sgf", "Guessed encoding: GBK")]
    {
        let file = format!("{}/tests/data/records/{name}", env!("CARGO_MANIFEST_DIR"));
        let mut command = gomoku();
        command.env_remove("LANGUAGE");
        let mut player = Player::from(command, &["--open", &file]);
        let state = player.run("wait 0");
        assert_eq!(state["screen"], "review");
        assert_says(&state, warning);
        assert!(!player.run("press first")["text"].to_string().contains(warning));
    }
}
