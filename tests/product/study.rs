//! The analysis board.

use std::fs;

use serde_json::json;

use crate::player::{Player, assert_says, has_button, joined, moves};

const OPEN_THREE: &str = "press study; press edit; play g8 h8 i8; press edit";

#[test]
fn a_win_is_proved_shown_and_played_out() {
    let mut player = Player::with(&[]);
    let state = player.run(&format!("{OPEN_THREE}; settle; press line_1"));
    let best = &state["candidates"][0];
    assert_eq!((&best["chance"], &best["proved"]), (&json!(100), &json!("win")));
    assert_eq!((&state["preview"], &state["thinking"]), (&best["line"], &json!(false)));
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
fn work_survives_a_power_cut_and_leaving() {
    let data = tempfile::tempdir().unwrap();
    let mut player = Player::storing_in(data.path());
    player.run(
        "press study; press edit; play a1; press edit; play h8 h9; press previous; play g7; press previous",
    );
    player.pull_the_plug();

    let mut player = Player::storing_in(data.path());
    let state = player.run("");
    assert_eq!((&state["screen"], moves(&state)), (&json!("study"), "h8".into()));
    assert_eq!(joined(&state["variations"], " "), "h9 g7");
    player.run("press play_from_here");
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
fn a_damaged_study_falls_back_to_the_step_before() {
    let data = tempfile::tempdir().unwrap();
    let mut player = Player::storing_in(data.path());
    player.run("press study; play h8");
    player.run("play h9");
    drop(player);
    fs::write(data.path().join("study/state.txt"), "version = 2\nstate = {").unwrap();
    let state = Player::storing_in(data.path()).run("");
    assert_eq!(moves(&state), "h8");
    assert_says(&state, "damaged");
}
