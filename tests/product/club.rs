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
