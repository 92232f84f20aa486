//! The analysis board.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::player::{Player, assert_says, has_button, joined, moves};

const OPEN_THREE: &str = "press study; press edit; play g8 h8 i8; press edit";
const OPEN_FILE: &str = "press records; press record_1; press study";
/// The list waits for the disk as `settle` does, but not for the engine.
const AWAIT_THE_DISK: &str = "press studies; press back; press studies";

fn folder_with(sgf: &str) -> tempfile::TempDir {
    let data = tempfile::tempdir().unwrap();
    fs::create_dir(data.path().join("records")).unwrap();
    fs::write(data.path().join("records/book.sgf"), sgf).unwrap();
    data
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<String> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_win_is_proved_shown_and_played_out() {
    let mut player = Player::with(&[]);
    let state = player.run(&format!("{OPEN_THREE}; settle; press line_1"));
    let best = &state["candidates"][0];
    assert_eq!((&best["chance"], &best["proved"]), (&json!(100), &json!("win")));
    assert_eq!((&state["preview"], &state["thinking"]), (&best["line"], &json!(false)));
    assert_eq!(state["preview"].as_array().unwrap().len(), 3);
    assert_says(&state, "Black wins in 2");

    let state = player.run("press solve; settle");
    assert_eq!(state["result"]["winner"], "black");
    assert_eq!(state["moves"].as_array().unwrap().len(), 3);
    assert_eq!(player.run("wait 301000")["screen"], "meteors", "it goes idle");
}

#[test]
fn solve_says_when_there_is_no_win() {
    assert_says(&Player::with(&[]).run("press study; press solve; settle"), "Black has no win");
}

#[test]
fn the_editor_sets_stones_side_size_and_rule() {
    let mut player = Player::with(&[]);
    player.run("press study; press edit; play h8 g8 a1 a1; press white; play i9; press white_to_move");
    let state = player.run("press size_9; press rule_renju; press edit");
    assert_eq!(state["stones"], json!({"black": ["d5", "e5"], "white": ["f6"]}));
    assert_eq!(
        [&state["size"], &state["rule"], &state["to_move"]],
        [&json!(9), &json!("renju"), &json!("white")]
    );
}

#[test]
fn a_new_study_has_the_rule_of_the_last_game() {
    let mut player = Player::with(&[]);
    assert_eq!(player.run("press study")["rule"], "freestyle");
    player.run("press back; press two_players; press rule_renju; press start; play e5; press menu");
    for script in ["press study", "press studies; press new"] {
        let state = player.run(script);
        assert_eq!((&state["size"], &state["rule"]), (&json!(15), &json!("renju")), "{script}");
    }
}

#[test]
fn a_position_that_cannot_be_analysed_says_why() {
    let mut player = Player::with(&[]);
    let state = player
        .run("press study; press edit; play a1 b1 c1 d1 e1; press white; play a2 b2 c2 d2 e2; press edit");
    assert_says(&state, "Both colours have five");
    let state = player.run("play e2; press edit; settle");
    assert_says(&state, "nothing to analyse");
    assert!(state["candidates"] == json!([]) && !has_button(&state, "solve"));
}

#[test]
fn variations_are_kept_walked_and_deleted() {
    let mut player = Player::with(&[]);
    let state = player.run("press study; play h8 h9 i9; press first; press next; play g7; press previous");
    assert_eq!(joined(&state["variations"], " "), "h9 g7");
    assert_eq!(moves(&player.run("press next; press variation")), "h8 h9");
    assert_eq!(moves(&player.run("press delete; press no")), "h8 h9");
    assert_eq!(joined(&player.run("press delete; press yes")["variations"], " "), "g7");
    let state = player.run("press edit; play a1; press edit; press resume");
    assert_eq!(joined(&state["variations"], " "), "g7", "editing loses no variation");
}

#[test]
fn cancelling_an_edit_brings_back_the_study_as_it_was() {
    let data = tempfile::tempdir().unwrap();
    let mut player = Player::storing_in(data.path());
    assert_eq!(moves(&player.run("press study; play h8 h9; press edit; press clear; press back")), "h8 h9");
    player.run(AWAIT_THE_DISK);
    player.pull_the_plug();
    assert_eq!(moves(&Player::storing_in(data.path()).run("")), "h8 h9");
}

#[test]
fn an_edit_that_comes_to_nothing_displaces_no_other_study() {
    for ending in ["press back", "play c3; press edit"] {
        let mut player = Player::with(&[]);
        player.run("press study; play h8 h9 h10; press back; press study; press edit; play c3");
        player.run(ending);
        assert_eq!(moves(&player.run("press back; press study; press resume")), "h8 h9 h10", "{ending}");
    }
}

#[test]
fn escape_leaves_the_editor_only_while_nothing_is_changed() {
    let mut player = Player::with(&[]);
    assert_eq!(player.run("press study; play h8; press edit; key escape")["editing"], false);
    assert_eq!(player.run("press edit; press clear; key escape; key escape")["editing"], true);
    assert_eq!(moves(&player.run("press back")), "h8");
}

#[test]
fn a_saved_study_is_listed_and_opened_as_one() {
    let data = tempfile::tempdir().unwrap();
    let mut player = Player::storing_in(data.path());
    let list = player.run("press study; play h8 h9; press save; press back; press records");
    assert_says(&list, "Study 1 | 15×15 · Freestyle · Moves: 2 |");
    let state = player.run("press record_1");
    assert_eq!((&state["screen"], moves(&state)), (&json!("study"), "h8 h9".into()));
}

#[test]
fn work_survives_a_power_cut_and_leaving() {
    let data = tempfile::tempdir().unwrap();
    let mut player = Player::storing_in(data.path());
    player.run(
        "press study; press edit; play a1; press edit; play h8 h9; press previous; play g7; press previous",
    );
    player.run(AWAIT_THE_DISK);
    player.pull_the_plug();

    let mut player = Player::storing_in(data.path());
    let state = player.run("");
    assert_eq!((&state["screen"], moves(&state)), (&json!("study"), "h8".into()));
    assert_eq!(joined(&state["variations"], " "), "h9 g7");
    player.run("press play_from_here; settle");
    player.pull_the_plug();

    let mut player = Player::storing_in(data.path());
    assert_eq!(player.run("")["screen"], "play");
    assert_eq!(player.run("press back")["screen"], "study");
    player.run("press back");
    drop(player);

    let mut player = Player::storing_in(data.path());
    assert_eq!(player.run("press study")["stones"]["black"], json!([]));
    assert_eq!(player.run("press resume")["stones"]["black"], json!(["a1", "h8"]));
}

#[test]
fn every_study_is_kept_unasked_with_a_data_folder_or_without() {
    let data = tempfile::tempdir().unwrap();
    for mut player in [Player::with(&[]), Player::storing_in(data.path())] {
        player.run("press study; play h8 i9 g7 j10 f6; press back; press study; play a1; press back");
        assert_eq!(player.run("press study; press studies")["studies"], 2);
        assert_eq!(moves(&player.run("press study_2")), "h8 i9 g7 j10 f6");
        assert_eq!(moves(&player.run("press studies; press study_1")), "a1");
    }
    assert_eq!(Player::storing_in(data.path()).run("press studies")["studies"], 2);
}

#[test]
fn looking_keeps_nothing_new_and_yet_a_restart_goes_back() {
    let data = folder_with("(;GM[4]SZ[15];B[hh];W[aa])");
    let mut player = Player::storing_in(data.path());
    player.run(&format!("press study; press back; {OPEN_FILE}; press previous"));
    player.run(AWAIT_THE_DISK);
    player.pull_the_plug();
    let mut player = Player::storing_in(data.path());
    assert_eq!(moves(&player.run("")), "h8");
    assert_eq!(player.run("press studies")["studies"], 0);
    assert_eq!(player.run("press back; play c3; press studies")["studies"], 1);
}

#[test]
fn setting_up_stones_makes_one_study_and_cancelling_makes_none() {
    let mut player = Player::with(&[]);
    assert_eq!(player.run(&format!("{OPEN_THREE}; press studies"))["studies"], 1);
    assert_eq!(player.run("press back; press edit; play a1 a2; press back; press studies")["studies"], 1);
    assert_eq!(player.run("press back; press edit; play a1 a2; press edit; press studies")["studies"], 2);
}

#[test]
fn the_list_has_pages_and_deletes_only_after_a_yes() {
    let mut player = Player::with(&[]);
    for row in 1..=7 {
        player.run(&format!("press study; play a{row}; press back"));
    }
    let state = player.run("press study; press resume; press studies; press next; press delete_1; press no");
    assert_eq!(json!([state["studies"], state["page"]]), json!([7, 2]));
    assert_says(&state, "No. 1  A1");
    let state = player.run("press delete_1; press yes");
    assert_eq!(json!([state["studies"], state["page"]]), json!([6, 1]));

    let state = player.run("press delete_1; press yes; press back");
    assert_eq!((&state["screen"], moves(&state)), (&json!("study"), "".into()), "it was the open one");
    assert_eq!(player.run("press studies")["studies"], 5);
}

#[test]
fn save_says_saved_only_when_the_file_is_there() {
    let data = tempfile::tempdir().unwrap();
    let records = data.path().join("records");
    fs::write(&records, "").unwrap();
    let mut first = Player::storing_in(data.path());
    assert_says(&first.run("press study; play h8; press save"), "Not saved: the disk failed");
    fs::remove_file(&records).unwrap();
    assert_says(&first.run("press save"), "Saved: it is in Games");
    assert_says(&Player::storing_in(data.path()).run("play a1; press save"), "Not saved: another window");

    first.run(
        "press studies; press new; play c3; press save; press studies; press study_2; play h9; press save",
    );
    assert_eq!(names_in(&records), ["000001.sgf", "000002.sgf"], "each study keeps its own file");
    assert!(fs::read_to_string(records.join("000001.sgf")).unwrap().contains(";B[hh];W[hg])"));
}

#[test]
fn a_damaged_study_is_set_aside_and_the_screen_says_so() {
    let data = folder_with("(;GM[4]SZ[15];B[hh]C[Precious])");
    let mut player = Player::storing_in(data.path());
    player.run("press study; play c3; press back; settle");
    player.run(&format!("{OPEN_FILE}; play a1"));
    player.run(AWAIT_THE_DISK);
    player.pull_the_plug();
    let mut bytes = fs::read(data.path().join("gomoku.db")).unwrap();
    let at = bytes.windows(8).position(|window| window == b"Precious").unwrap();
    bytes[at] ^= 1;
    fs::write(data.path().join("gomoku.db"), &bytes).unwrap();

    let mut player = Player::storing_in(data.path());
    assert_says(&player.run(""), "That study was damaged, and is set aside");
    assert!(fs::read(data.path().join("gomoku.db.damaged-1")).unwrap() == bytes);
    assert_eq!(moves(&player.run("press studies; press study_1")), "c3");
}

#[test]
fn a_damaged_edit_is_told_of_as_the_rest_of_its_study_opens() {
    let data = tempfile::tempdir().unwrap();
    let mut player = Player::storing_in(data.path());
    player.run("press study; play h8 h9; press previous; play g7");
    player.run(AWAIT_THE_DISK);
    player.pull_the_plug();
    let mut bytes = fs::read(data.path().join("gomoku.db")).unwrap();
    let at = bytes.windows(6).position(|window| window == br#""g7"]}"#).unwrap();
    bytes[at + 1] ^= 1;
    fs::write(data.path().join("gomoku.db"), &bytes).unwrap();

    let mut player = Player::storing_in(data.path());
    assert_says(&player.run(""), "A damaged copy is set aside");
    assert_eq!(moves(&player.run("press last")), "h8 h9");
}

#[test]
fn saving_adds_one_record_and_leaves_the_users_file_alone() {
    let book = "(;GM[4]SZ[15]GN[花月];B[hh](;W[ig]C[Best])(;W[hg]))";
    let data = folder_with(book);
    let records = data.path().join("records");
    Player::storing_in(data.path()).run(&format!("{OPEN_FILE}; play a1; press save"));
    let mut player = Player::storing_in(data.path());
    player.run("play b1; press save");
    assert_eq!(names_in(&records), ["000001.sgf", "book.sgf"]);
    assert_eq!(fs::read_to_string(records.join("book.sgf")).unwrap(), book);
    let saved = fs::read_to_string(records.join("000001.sgf")).unwrap().replace('\n', "");
    assert!(saved.contains("GN[花月];B[hh](;W[ig]C[Best];B[ao];W[bo])(;W[hg])"), "{saved}");

    fs::write(records.join("000001.sgf"), book).unwrap();
    player.run("press save");
    assert_eq!(names_in(&records), ["000001.sgf", "000002.sgf", "book.sgf"]);
    assert_eq!(fs::read_to_string(records.join("000001.sgf")).unwrap(), book);
}

#[test]
fn a_long_comment_is_read_page_by_page() {
    let comment = format!("{}The end.", "黑棋在此有四三胜。 Black wins here. ".repeat(30));
    let data = folder_with(&format!("(;GM[4]CA[UTF-8]SZ[15]GN[Kagetsu];B[hh]LB[ig:甲]C[{comment}])"));
    let mut player = Player::storing_in(data.path());
    let state = player.run(OPEN_FILE);
    ["Kagetsu", "甲", "Black wins here."].iter().for_each(|words| assert_says(&state, words));
    let mut state = player.run("press comment");
    assert!(!joined(&state["text"], " ").contains("The end."));
    while has_button(&state, "page_down") {
        state = player.run("press page_down");
    }
    assert!(joined(&state["text"], " ").contains("The end."));
}

#[test]
fn review_analyses_the_moves_that_are_tried_and_hands_them_on() {
    let data = folder_with("(;GM[4]SZ[15];B[hh];W[aa];B[ih];W[ac])");
    let mut player = Player::storing_in(data.path());
    let state = player.run("press records; press record_1; play g8 a11; settle");
    assert_eq!(state["candidates"][0]["proved"], "win");
    let state = player.run("press study");
    assert_eq!((&state["screen"], moves(&state)), (&json!("study"), "h8 a15 i8 a13 g8 a11".into()));
    let state = player.run("press back; press first");
    assert_eq!((&state["screen"], &state["candidates"]), (&json!("review"), &json!([])));
}

#[test]
fn a_review_is_never_kept_as_the_study() {
    let data = folder_with("(;GM[4]SZ[15];B[hh];W[aa])");
    let mut player = Player::storing_in(data.path());
    player.run("press study; play c3; press back; press records; press record_1; play g8 a11; settle");
    player.pull_the_plug();
    let mut player = Player::storing_in(data.path());
    assert_eq!(player.run("")["screen"], "menu");
    assert_eq!(moves(&player.run("press study; press resume")), "c3");
}

#[test]
fn a_review_steps_through_passes_that_leave_the_stones_as_they_were() {
    let mut player = Player::with(&[]);
    player.run("press two_players; press size_15; press rule_renju; press start; play h8 a1 i8 a3");
    assert_eq!(moves(&player.run("press pass; press pass; press review")), "h8 a1 i8 a3 pass pass");
    assert_eq!(moves(&player.run("press previous")), "h8 a1 i8 a3 pass");
}
