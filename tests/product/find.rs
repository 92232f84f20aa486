//! `gomoku find`.

use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};

use crate::player::gomoku;

/// The second is the first, mirrored and in another order.
pub const CLUB: &str = "\
(;GM[4]RU[Renju]PB[Ann Li]PW[Bob]DT[2019-08-01]RE[B+R];B[hh];W[hg];B[ig];W[gi];B[jf]C[A sample remark])
(;GM[4]RU[Renju]PB[Bob]PW[Ann Li]DT[2021年3月]RE[W+R];B[gg];W[ii];B[hh];W[hg];B[ff])
(;GM[4]RU[Standard]PB[Lin]PW[Bob]DT[1.2.2020]RE[0];B[hh];W[gh];B[aa])
(;GM[4];B[hh];W[ii])
";
pub const BAD_GAME: &str = "(;GM[4];B[hh];W[hh];B[aa])";

/// The status, the output and the complaints.
fn find(games: &str, words: &[&str]) -> (i32, String, String) {
    let mut command = Command::from_std(gomoku());
    let output = command.arg("find").args(words).args(["--in", "-"]).write_stdin(games).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn as_json(games: &str, words: &[&str]) -> Value {
    let (status, output, complaints) = find(games, &[words, &["--json"]].concat());
    assert_eq!((status, output.lines().count()), (0, 1), "{complaints}");
    serde_json::from_str(&output).unwrap()
}

#[test]
fn the_json_has_the_counts_of_the_position_and_of_each_next_move() {
    let next = json!([
        {"point": "h9", "games": 2, "black_wins": 1, "white_wins": 0, "draws": 1},
        {"point": "i9", "games": 1, "black_wins": 0, "white_wins": 0, "draws": 0},
    ]);
    let expected = json!({"games": 3, "black_wins": 1, "white_wins": 0, "draws": 1, "next": next});
    assert_eq!(as_json(CLUB, &["h8"]), expected);
    assert_eq!(as_json(CLUB, &[""])["games"], 4);
    assert_eq!(
        as_json(CLUB, &["a1"]),
        json!({"games": 0, "black_wins": 0, "white_wins": 0, "draws": 0, "next": []})
    );
}

#[test]
fn the_moves_may_be_typed_as_in_any_file() {
    let next = json!([{"point": "j6", "games": 2, "black_wins": 1, "white_wins": 1, "draws": 0}]);
    for moves in [
        &["h8", "h7", "i7", "g9"][..],
        &["H8, H7, I7, G9"],
        &["1. h8 h7 2. i7 g9"],
        &["https://example.org/board/#/h8h7i7g9"],
    ] {
        assert_eq!(as_json(CLUB, moves)["next"], next, "{moves:?}");
    }
    assert_eq!(as_json("h8 pass i9", &["h8 pass"])["next"][0]["point"], "i9");
    for slip in ["h8 h8", "h8 z9", "h8 p16", "club.sgf", "h8 h9 nonsense i9"] {
        let (status, output, complaint) = find(CLUB, &[slip]);
        assert_eq!((status, &*output), (2, ""), "{slip}");
        assert!(complaint.contains("in MOVES"), "{complaint}");
    }
}

#[test]
fn filters_narrow_the_games() {
    for (filter, numbers) in [
        (&["--player", "li"][..], &[2, 1][..]),
        (&["--player", "Li Ann", "--as", "black"], &[1]),
        (&["--rule", "standard"], &[3, 4]),
        (&["--year", "2020"], &[3]),
        (&["--year", "2020-"], &[2, 3]),
        (&["--year", "-2020", "--player", "bob"], &[3, 1]),
    ] {
        let list = as_json(CLUB, &[&["", "--list", "9"], filter].concat())["list"].take();
        let found = Vec::from_iter(list.as_array().unwrap().iter().map(|game| game["game"].clone()));
        assert_eq!(found, numbers, "{filter:?}");
    }
    for years in ["19", "2021-2019", "-", ""] {
        assert_eq!(find(CLUB, &["h8", "--year", years]).0, 2, "{years}");
    }
}

#[test]
fn the_text_lists_the_moves_and_then_the_games() {
    let expected = "\
next    games  black wins  white wins   draws
j10         2           1           1       0
all         2           1           1       0

-, game 2, move 4: Bob - Ann Li, 2021, 0-1
-, game 1, move 4: Ann Li - Bob, 2019, 1-0
";
    assert_eq!(find(CLUB, &["h8 h9 i9 g7"]), (0, expected.into(), String::new()));
}

#[test]
fn a_bad_game_is_named_and_skipped_and_a_bad_file_is_refused() {
    let (status, output, complaints) = find(&format!("{BAD_GAME}\n{CLUB}"), &["h8", "--json"]);
    assert_eq!((status, output), (0, find(CLUB, &["h8", "--json"]).1));
    assert!(complaints.contains("game 1, line 1: move 2, h8, is illegal"), "{complaints}");
    for (file, cause) in [(BAD_GAME, "is illegal"), ("", "holds no game"), ("h8 h9 i9\ng7 g8 g9", "--lines")]
    {
        let (status, output, complaint) = find(file, &["h8"]);
        assert_eq!((status, &*output), (1, ""));
        assert!(complaint.contains(cause), "{complaint}");
    }
    assert_eq!(as_json("h8 h9 i9\ng7 g8 g9", &["", "--lines", "games"])["games"], 2);
    assert_eq!(find(CLUB, &["h8", "--in", "no-such.sgf"]).0, 1);
    assert_eq!(as_json(CLUB, &["h8", "--in", "no-such.sgf", "--skip-bad"])["games"], 3);
}

#[test]
fn a_very_short_game_between_empty_lines_is_a_game() {
    for games in ["h8 h9 i9\n\nh8 i7\n\nh8 g8 a1", "h8\n\nh8 h9 i9\n\nj9 i7 a1"] {
        assert_eq!(as_json(games, &[""])["games"], 3, "{games}");
    }
    assert_eq!(as_json("h8 h9 i9\n\nh8 g8 a1\n\nj9 i7", &["", "--lines", "games"])["games"], 3);
}

#[test]
fn the_board_is_the_games_own_unless_they_differ() {
    let small = "(;GM[4]SZ[9];B[ee];W[ed])";
    assert_eq!(as_json(small, &["e5"])["next"][0]["point"], "e6");
    assert_eq!(as_json("(;GM[4]SZ[19];B[pd];W[pc])", &["p16"])["next"][0]["point"], "p17");
    let mixed = format!("{small}{CLUB}");
    assert!(find(&mixed, &["e5"]).2.contains("games not on 15×15 are left out (1)"));
    assert_eq!(as_json(&mixed, &["e5", "--size", "9"])["next"][0]["point"], "e6");
}

#[test]
fn a_file_larger_than_any_game_is_streamed_and_only_a_large_one_leaves_an_index() {
    let data = tempfile::tempdir().unwrap();
    let run = |file: Option<&str>| {
        let mut command = gomoku();
        command.current_dir(data.path()).args(["find", "h8", "--json", "--data-dir", "."]);
        let output = command.args(file.into_iter().flat_map(|file| ["--in", file])).output().unwrap();
        let games = serde_json::from_slice::<Value>(&output.stdout).unwrap()["games"].take();
        (games, String::from_utf8(output.stderr).unwrap())
    };
    fs::create_dir(data.path().join("records")).unwrap();
    fs::write(data.path().join("records/club.sgf"), CLUB).unwrap();
    assert_eq!(run(None), (json!(3), String::new()));
    assert!(!data.path().join("index").exists());

    let game = format!("<game><move>h8 h9</move></game><!--{}-->", "x".repeat(1 << 20));
    let database = format!("<database>{}<game><move>h8 h8 h9</move></game></database>", game.repeat(17));
    fs::write(data.path().join("large.rif"), database).unwrap();
    let first = run(Some("large.rif"));
    assert!(first.0 == 17 && first.1.contains("game 18"), "{first:?}");
    assert!(data.path().join("index/find.db").exists());
    assert_eq!(run(Some("large.rif")), first, "the bad game is named each time");
}
