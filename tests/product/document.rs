//! A study as a document: writing in it, its tree, and games that come in and go out.

use std::fs;

use serde_json::{Value, json};

use crate::find::CLUB;
use crate::player::{Player, assert_says, gomoku, has_button, joined, moves};

/// White lets an open three stand.
const GAME: &str = "h8 a1 i8 a3 j8 a5 k8 l8 g8";
const FORKS: &str = "press study; play h8 h9 i9; press previous; press previous; play g7 f6";

/// Presses keys of the screen's keyboard.
fn keys(letters: &str) -> String {
    letters.chars().map(|letter| format!("press key_{letter};")).collect()
}

fn sgf(player: &mut Player) -> String {
    player.run("press more; press copy_sgf")["clipboard"].as_str().unwrap().to_owned()
}

fn tap_node(state: &Value, name: &str) -> String {
    let mut nodes = state["tree"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
    let at = &nodes.find(|node| node["move"] == name).unwrap()["at"];
    format!("tap {} {}", at[0], at[1])
}

#[test]
fn a_game_is_pasted_reviewed_annotated_looked_up_and_saved_and_reads_back_the_same() {
    let data = tempfile::tempdir().unwrap();
    fs::create_dir(data.path().join("records")).unwrap();
    // The same opening, in another order and a quarter turn away.
    let twin = "(;GM[4]PB[Twin]RE[B+R];B[hi];W[ca];B[hh];W[aa];B[hg])";
    fs::write(data.path().join("records/club.sgf"), format!("{CLUB}{twin}")).unwrap();
    let mut player = Player::storing_in(data.path());
    assert_eq!(moves(&player.run(&format!("paste {GAME}"))), GAME);
    assert_eq!(player.run("press more; press review; settle")["screen"], "review");
    assert_says(&player.run("press write_review"), "The review is in the comments");
    let state = player.run("press last; press previous; press previous; press previous");
    assert!(state["comment"].as_str().unwrap().contains("Black"), "{state:?}");
    assert!(player.run("press previous")["variations"].as_array().unwrap().len() > 1, "the better move");
    player.run("press more; press write_comment; type 活三 [must] be met; press done");
    player.run("press more; press marks; play h8; press letter; play g8 k8; press back");
    player.run("press more; press header; press black_name; type 样例甲; press done; press back");

    let found = player.run("press previous; press explore; settle");
    assert_eq!(moves(&found), "h8 a1 i8 a3");
    let next = json!([{"point": "g8", "games": 1, "black_wins": 1, "white_wins": 0, "draws": 0}]);
    assert_eq!(found["explorer"]["next"], next);
    assert_says(&player.run("press games"), "Twin");
    player.run("press back; press back");

    let written = sgf(&mut player);
    for part in ["PB[样例甲]", "LB[gh:A][kh:B]TR[hh]", "活三 [must\\] be met]"] {
        assert!(written.contains(part), "{part} in {written}");
    }
    assert_says(&player.run("press save"), "Saved");
    let file = data.path().join("records/000001.sgf");
    assert_eq!(fs::read_to_string(&file).unwrap(), written);
    let mut reader = Player::with(&[]);
    assert_eq!(moves(&reader.run(&format!("drop {}", file.display()))), GAME);
    assert_eq!(sgf(&mut reader), written);
}

#[test]
fn a_comment_is_typed_in_pinyin_corrected_and_kept_at_each_letter() {
    let data = tempfile::tempdir().unwrap();
    let mut player = Player::with(&["--lang", "zh", "--data-dir", data.path().to_str().unwrap()]);
    player.run("press study; play h8; press more; press write_comment");
    assert_eq!(player.run(&keys("heisheng"))["pinyin"], "heisheng");
    let state = player.run(&format!("press space; press space; press left; {} press space", keys("bi")));
    assert_eq!(state["writing"], "黑必胜");
    player.run("press right; press sign_2; press new_line; press letters; press shift; press key_a; settle");
    player.pull_the_plug();

    let mut player = Player::storing_in(data.path());
    assert_eq!(player.run("")["comment"], "黑必胜。\nA");
    let state =
        player.run("key enter; key up; key home; key delete; type 白; key end; key backspace; key escape");
    assert_eq!(state["comment"], "白必胜\nA");
    assert_eq!(player.run("key ctrl-z")["comment"], "黑必胜。\nA");
    assert_eq!(player.run("key ctrl-z")["comment"], Value::Null, "history outlives a restart");
    assert_eq!(player.run("key ctrl-y")["comment"], "黑必胜。\nA");
}

#[test]
fn a_text_past_the_limit_is_refused_whole() {
    let mut player = Player::with(&[]);
    let state = player.run(&format!("press study; key enter; type Mine; paste {}", "x".repeat(9_997)));
    assert_eq!(state["writing"], "Mine");
    assert_says(&state, "At most 10000");
}

#[test]
fn marks_labels_and_the_header_are_edited_and_undone() {
    let mut player = Player::with(&[]);
    player.run("press study; play h8 h9");
    let bare = sgf(&mut player);
    player.run("press more; press marks; play h8 a1 a1; press number; play b2 c3; press label; play c3");
    let state = player.run("press erase; type 甲; press done");
    assert_eq!(
        [&state["marks"], &state["labels"]],
        [&json!({"h8": "triangle"}), &json!({"b2": "1", "c3": "甲"})]
    );
    assert_eq!(player.run("press clear")["labels"], json!({}));
    player.run("press back; press more; press header; press title; type Sample  game; key enter");
    player.run("press date; type 2024-05-01; press done; press white_won; press back");
    assert!(sgf(&mut player).contains("RE[W+R]GN[Sample game]DT[2024-05-01]"));
    assert_says(&player.run("press studies"), "Sample game");
    player.run(&format!("press back; {}", "key ctrl-z;".repeat(10)));
    assert_eq!(sgf(&mut player), bare);
}

#[test]
fn a_line_is_promoted_and_a_deletion_undone() {
    let mut player = Player::with(&[]);
    assert!(!has_button(&player.run(&format!("{FORKS}; press promote")), "promote"));
    assert_eq!(moves(&player.run("press first; press last")), "h8 g7 f6");
    player.run("press previous; press delete; press yes; press more; press undo; press back");
    assert_eq!(joined(&player.run("press previous")["variations"], " "), "g7 h9");
}

#[test]
fn the_tree_shows_where_one_is_and_jumps() {
    let mut player = Player::with(&[]);
    let state = player.run(&format!("{FORKS}; key enter; type Here; press done; press more; press tree"));
    assert_eq!([&state["tree"][3][0]["move"], &state["tree"][3][0]["shown"]], [&json!("f6"), &json!(true)]);
    let state = player.run(&tap_node(&state, "h9"));
    assert_eq!(moves(&player.run(&tap_node(&state, "i9"))), "h8 h9 i9");
    assert_eq!(moves(&player.run("tap 514 60")), "", "the strip's left end");
    let state = player.run("press next_comment");
    assert_eq!(moves(&state), "h8 g7 f6");
    assert_says(&state, "Here");
    assert!(has_button(&player.run("press comment"), "write_comment"));
    player.run("press comment");
    let state = player.run("press raise; press first; press next; press back");
    assert_eq!((joined(&state["variations"], " "), &state["tree"]), ("g7 h9".into(), &Value::Null));
}

#[test]
fn moves_a_link_and_sgf_are_pasted_and_the_old_study_is_kept() {
    let mut player = Player::with(&[]);
    assert_eq!(player.run("press study; play c3")["clipboard"], Value::Null);
    assert_says(&player.run("key ctrl-v"), "No text was found");
    for text in ["H8，I9，G7", "https://example.org/board#h8i9g7", "(;GM[4]SZ[15];B[hh];W[ig];B[gi])"] {
        player.send_line(&format!("paste {text}"));
        assert_eq!(player.run("press copy")["clipboard"], "h8 i9 g7", "{text}");
    }
    let state = player.run("paste h8 h8 i9 j9");
    assert_says(&state, "Not pasted: move 2 is on a stone");
    assert_eq!(moves(&state), "h8 i9 g7");
    assert_says(&player.run("paste https://example.org/game/12345/"), "The link has no moves");
    assert_eq!(player.run("press studies")["studies"], 4);
}

#[test]
fn a_pasted_game_takes_the_rule_in_use_unless_it_names_one_or_would_lose_moves() {
    for (text, rule, length) in [
        ("h8 i9", "renju", 2),
        ("h8 i9 p16", "renju", 2),
        ("(;GM[4]RU[Freestyle];B[hh])", "freestyle", 1),
        ("(;GM[4]RU[Standard];B[hh])", "standard", 1),
        ("g8 a1 i8 a3 h7 a5 h9 a7 h8 a9", "freestyle", 10),
    ] {
        let mut player = Player::with(&[]);
        player.run("press study; press edit; press rule_renju; press edit");
        player.send_line(&format!("paste {text}"));
        let state = player.run("");
        assert_eq!((&state["rule"], moves(&state).split(' ').count()), (&json!(rule), length), "{text}");
    }
}

#[test]
fn the_key_that_saves_works_and_answers_while_typing_and_marking() {
    let data = tempfile::tempdir().unwrap();
    let mut player = Player::storing_in(data.path());
    let saved = || fs::read_to_string(data.path().join("records/000001.sgf")).unwrap();
    assert_says(&player.run("press study; play h8; key enter; type Mine; key ctrl-s"), "Saved");
    assert!(saved().contains("C[Mine]"));
    assert_says(&player.run("press more; press marks; play h8; key ctrl-s"), "Saved");
    assert!(saved().contains("TR[hh]"));
}

#[test]
fn every_kind_of_edit_and_its_undoing_outlive_a_power_cut() {
    let data = tempfile::tempdir().unwrap();
    let mut player = Player::storing_in(data.path());
    player.run(&format!("paste {GAME}"));
    let mut versions = vec![sgf(&mut player)];
    for edit in [
        "press more; press review; settle; press write_review",
        "press first; play c3",
        "press promote",
        "press more; press marks; play c3; press back",
        "press more; press header; press event; type Sample cup; press done; press back",
        "press more; press header; press drawn; press back",
        "press delete; press yes",
    ] {
        player.run(edit);
        versions.push(sgf(&mut player));
        player.run("settle");
        player.pull_the_plug();
        player = Player::storing_in(data.path());
        assert_eq!(Some(&sgf(&mut player)), versions.last(), "{edit}");
    }
    for version in versions.iter().rev().skip(1) {
        player.run("key ctrl-z");
        assert_eq!(&sgf(&mut player), version);
    }
}

#[test]
fn what_is_copied_pastes_back_as_the_same_position() {
    for editing in ["press rule_renju", "press size_9", "play a1; press white_to_move"] {
        let mut player = Player::with(&[]);
        let before = player.run(&format!("press study; press edit; {editing}; press edit; play e5 d4"));
        let after = player.run("key ctrl-c; play b2; key ctrl-v");
        for field in ["size", "rule", "moves", "stones", "to_move"] {
            assert_eq!(after[field], before[field], "{editing}");
        }
    }
}

#[test]
fn nothing_is_pasted_or_dropped_during_a_strict_game() {
    let mut player = Player::with(&[]);
    player.run("press two_players; press more; press strict; press back; press start; play e5; press menu");
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, GAME).unwrap();
    for way_in in ["paste h8 i9".into(), format!("drop {}", file.path().display())] {
        assert_eq!(player.run(&way_in)["screen"], "strict_game");
        player.run("press back; press records");
        assert_eq!(player.run(&way_in)["screen"], "strict_game");
        player.run("press back; press back");
    }
}

#[test]
fn a_sticks_games_come_into_the_list() {
    let (data, stick) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    fs::write(stick.path().join("club.txt"), GAME).unwrap();
    let mut command = gomoku();
    command.env("GOMOKU_USB", stick.path());
    let mut player = Player::from(command, &["--data-dir", data.path().to_str().unwrap()]);
    assert_says(&player.run("press study; press more; press from_stick"), "New: 1. Already here: 0");
    assert_eq!(moves(&player.run("press record_1")), GAME);
}
