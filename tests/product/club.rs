//! Matches, clocks and Swap2.

use serde_json::json;
use tempfile::tempdir;

use crate::player::{BLACK_WINS, Player, assert_says, has_button, moves};

#[test]
fn a_match_ends_at_its_number_of_wins() {
    let mut player = Player::with(&[]);
    let state = player.run(&format!(
        "press two_players; press match; press start; {BLACK_WINS}; press again; press surrender; press yes"
    ));
    assert_says(&state, "Player 1 wins the match 2–0");
    assert_eq!(player.run("press again")["score"], json!([0, 0]));
}

#[test]
fn the_clock_stops_in_the_menu_and_with_the_power_and_then_runs_out() {
    let data = tempdir().unwrap();
    let mut player = Player::storing_in(data.path());
    // White has had 11.05 s at the board; the state gives the clock as of its last tick.
    let state = player.run("press two_players; press clock; press start; play e5; wait 9000; press menu; wait 99000; press resume");
    assert_eq!(state["clock_ms"], json!([62_000, 49_000]));
    drop(player);

    let mut player = Player::storing_in(data.path());
    assert_eq!(player.run("wait 100000; down 5 5; up; wait 48000")["result"], json!(null));
    assert_eq!(player.run("wait 1000")["result"], json!({"winner": "black", "by": "time"}));
}

#[test]
fn any_clock_is_typed_played_recorded_and_remembered() {
    let data = tempdir().unwrap();
    let mut player = Player::storing_in(data.path());
    player.run(
        "press two_players; press more; press minutes; press key_9; press key_1; press erase; press key_0",
    );
    assert_says(&player.run("press increment; type 45"), "90 min each, and 45 s more");
    assert_says(&player.run("press back; press back"), "90m+45s");
    assert_eq!(player.run("press start; play e5")["clock_ms"][0], 5_445_000);
    drop(player);

    let mut player = Player::storing_in(data.path());
    assert_eq!(player.run("")["clock_ms"][0], 5_445_000);
    assert_says(&player.run("press surrender; press yes; press menu; press two_players; settle"), "90m+45s");
    let sgf = std::fs::read_to_string(data.path().join("records/000001.sgf")).unwrap();
    assert!(sgf.contains("OT[45 fischer]TM[5400]"), "{sgf}");
}

#[test]
fn a_clock_has_its_limits_and_needs_minutes() {
    let mut player = Player::with(&[]);
    let state = player.run("press two_players; press more; press increment; type 256");
    ["at most 255", "+25 s"].iter().for_each(|words| assert_says(&state, words));
    assert_says(&player.run("type 5; press minutes"), "there is no clock");
    assert_says(&player.run("type 255; key enter; press back"), "255m+255s");
    let state = player.run("press more; press minutes; type 0; press back; press back; press start");
    assert_eq!(state["clock_ms"], json!(null));
}

#[test]
fn two_people_play_swap2() {
    let mut player = Player::with(&[]);
    let state = player
        .run("press two_players; press more; press opening_swap2; press back; press start; play e5 d4 c3 a1");
    assert_eq!(moves(&state), "e5 d4 c3", "no stone is placed while a choice is due");
    let state = player.run("press place_two; play a1 i9");
    assert_says(&state, "Player 1 chooses");
    assert!(!has_button(&state, "place_two"));
    assert_says(&player.run("press white; press surrender"), "Player 1 (White)");
}

#[test]
fn the_computer_takes_either_part_in_swap2() {
    let start = |colour| {
        format!(
            "press computer; press size_15; press more; press opening_swap2; press back; press {colour}; press start"
        )
    };
    let mut chooser = Player::with(&[]);
    let state = chooser.run(&format!("{}; play h8 a1 i8; settle", start("black")));
    assert_eq!(moves(&state), "h8 a1 i8");
    assert_says(&state, "Computer has Black, and Guest has White");

    let mut opener = Player::with(&[]);
    assert_says(&opener.run(&format!("{}; settle", start("white"))), "Guest chooses");
    assert_eq!(opener.run("press black; settle")["moves"].as_array().unwrap().len(), 4);
}
