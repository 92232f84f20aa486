//! The explorer's screens.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::find::{BAD_GAME, CLUB};
use crate::player::{BLACK_WINS, Player, assert_says, has_button, moves};

const EXPLORE: &str = "press study; press explore; settle";

fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let data = tempfile::tempdir().unwrap();
    fs::create_dir(data.path().join("records")).unwrap();
    files.iter().for_each(|(name, text)| put(data.path(), name, text));
    data
}

fn put(data: &Path, name: &str, text: &str) {
    fs::write(data.join("records").join(name), text).unwrap();
}

#[test]
fn a_position_leads_to_its_games_and_a_game_opens_there() {
    let data = folder_with(&[("club.sgf", CLUB)]);
    let mut player = Player::storing_in(data.path());
    let state = player.run("press study; play h8 h7 i7 g9; press explore; settle");
    let next = json!([{"point": "j6", "games": 2, "black_wins": 1, "white_wins": 1, "draws": 0}]);
    assert_eq!((&state["screen"], &state["explorer"]["next"]), (&json!("explorer"), &next));
    assert_eq!(moves(&player.run("press move_1")), "h8 h7 i7 g9 j6");
    assert_says(&player.run("play a1"), "No game reaches");

    let list = player.run("press previous; press previous; press games");
    assert_says(&list, "Bob – Ann Li | 2021 · Renju · 5 moves · White wins | Ann Li – Bob");
    let game = player.run("press game_2");
    assert_eq!((&game["screen"], &*moves(&game)), (&json!("study"), "h8 h9 i9 g7"));
    assert_eq!(player.run("press next")["comment"], "A sample remark");
    assert_eq!(player.run("press explore; settle")["explorer"]["games"], 2);
    assert_eq!(player.run("press back; press back")["screen"], "explorer_games");
    assert_eq!(moves(&player.run("press back; press back")), "h8 h7 i7 g9");
}

#[test]
fn a_game_just_played_is_found_and_the_filters_narrow() {
    let data = folder_with(&[("club.sgf", CLUB)]);
    let mut player = Player::storing_in(data.path());
    player
        .run(&format!("press two_players; press size_15; press start; {BLACK_WINS}; press menu; {EXPLORE}"));
    player.run("press filter");
    for (presses, games) in [
        ("press own", 1),
        ("press collections", 4),
        ("press rule_renju", 2),
        ("press clear", 5),
        ("press from_any", 2),
        ("press to_minus_1", 1),
        ("press clear; press player; type Li; press done", 2),
        ("press white", 1),
    ] {
        assert_eq!(player.run(presses)["explorer"]["games"], games, "{presses}");
    }
    assert_says(&player.run("press back; press back; press explore; settle"), "Li · as White");
}

#[test]
fn a_dropped_collection_is_searched_as_it_was_read_and_a_copy_counts_once() {
    let elsewhere = folder_with(&[("copy.sgf", CLUB), ("lines.txt", "h8 h9 i9\ng7 g8 g9")]);
    let dropping = |name: &str| format!("drop {}", elsewhere.path().join("records").join(name).display());
    let data = folder_with(&[("club.sgf", CLUB)]);
    for mut player in [Player::with(&[]), Player::storing_in(data.path())] {
        player.run(&format!("press study; {}", dropping("copy.sgf")));
        assert_eq!(player.run("press back; press explore; settle")["explorer"]["games"], 4);
        player.run(&format!("press back; {}; press lines_games; press back", dropping("lines.txt")));
        let state = player.run("press back; press explore; settle");
        assert_eq!([&state["explorer"]["games"], &state["skipped"]], [6, 0]);
        assert_eq!(moves(&player.run("play g7; press games; press game_2")), "g7");
    }
}

#[test]
fn what_cannot_be_read_is_named_and_a_changed_file_is_read_again() {
    let data = folder_with(&[("club.sgf", &format!("{CLUB}{BAD_GAME}")), ("empty.sgf", "")]);
    let mut player = Player::storing_in(data.path());
    let state = player.run(EXPLORE);
    assert_eq!([&state["explorer"]["games"], &state["skipped"]], [4, 2]);
    assert_says(&player.run("press skipped"), "club.sgf  No. 5");
    assert_says(&player.run("press game_1"), "holds no game");
    assert_says(&player.run("press game_2"), "ove 2");

    put(data.path(), "club.sgf", "(;GM[4];B[aa])");
    assert_says(&player.run("press back; press games; press game_1"), "has changed");
    assert_eq!(player.run("settle")["explorer"]["games"], 1);
}

#[test]
fn reading_can_be_stopped_and_resumed_and_outlasts_a_power_cut() {
    let data = folder_with(&[("many.sgf", &"(;GM[4];B[hh];W[hg])".repeat(6000))]);
    let mut player = Player::storing_in(data.path());
    assert_eq!(player.run("press study; press explore")["explorer"], json!(null));
    let stopped = player.run("press stop");
    assert_eq!(has_button(&stopped, "resume"), stopped["explorer"]["games"] != 6000);
    player.run("press back; press explore; sleep 200");
    player.pull_the_plug();
    assert_eq!(Player::storing_in(data.path()).run(EXPLORE)["explorer"]["games"], 6000);
}

#[test]
fn a_second_window_explores_without_writing() {
    let data = folder_with(&[("club.sgf", CLUB)]);
    let mut first = Player::storing_in(data.path());
    first.run("settle");
    assert_eq!(Player::storing_in(data.path()).run(EXPLORE)["explorer"]["games"], 4);
    assert!(!data.path().join("index").exists());
    first.run(EXPLORE);
    assert!(data.path().join("index/records.db").exists());
}

#[test]
fn full_pages_fit_on_the_smallest_screen() {
    let games = ["aa", "bb", "cc", "dd", "ee", "ff", "gg"].map(|point| format!("(;GM[4]RE[0];B[{point}])"));
    let data = folder_with(&[("club.sgf", &format!("{CLUB}{BAD_GAME}{}", games.concat()))]);
    for lang in ["zh", "en"] {
        let folder = data.path().to_str().unwrap();
        let mut player = Player::with(&["--screen", "480x272", "--lang", lang, "--data-dir", folder]);
        player.run(EXPLORE);
        assert!(!has_button(&player.run("press more; press more"), "move_3"), "eight moves, by threes");
        assert!(!has_button(&player.run("press games; press last"), "game_6"), "eleven games");
        player.run("press back; press skipped; press game_1; press back; press back; press back");
    }
}
