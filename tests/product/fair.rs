//! The fair opponent, as a player meets it.

use std::fs;

use serde_json::json;
use tempfile::tempdir;

use crate::player::{Player, assert_says, moves};

const GIVE_UP: &str = "press surrender; press yes";

fn strength(player: &mut Player, script: &str) -> u64 {
    player.run(script)["strength"].as_u64().expect("the opponent is the fair one")
}

/// Plays each hint, which beats a weak opponent.
fn win(player: &mut Player) {
    let mut state = player.run("settle");
    while state["result"].is_null() {
        let hint = player.run("press hint; settle")["hint"]["point"].as_str().unwrap().to_owned();
        state = player.run(&format!("play {hint}; settle"));
    }
    assert_eq!(state["result"]["winner"], "black");
}

#[test]
fn it_is_the_default_and_follows_results_through_an_undo_and_a_restart() {
    let data = tempdir().unwrap();
    let mut player = Player::with(&["--seed", "1", "--data-dir", data.path().to_str().unwrap()]);
    assert_eq!(strength(&mut player, "press computer; press start"), 300);
    win(&mut player);
    assert_eq!(strength(&mut player, "wait 3000; press again; play e5; settle"), 620);
    assert_eq!(strength(&mut player, GIVE_UP), 460);
    assert_eq!(strength(&mut player, "press undo; settle"), 620);
    drop(player);

    let mut player = Player::storing_in(data.path());
    assert_eq!(strength(&mut player, "settle"), 620);
    assert!(
        fs::read_to_string(data.path().join("records/000001.sgf")).unwrap().contains("PW[Computer auto]")
    );
    assert_says(&player.run("press menu; press records"), "Fair");
}

#[test]
fn a_game_against_a_level_leaves_it_as_it_was() {
    let mut player = Player::with(&[]);
    let state =
        player.run(&format!("press computer; press level_1; press start; play e5; settle; {GIVE_UP}"));
    assert_eq!(state["strength"], json!(null));
    assert_eq!(strength(&mut player, "press menu; press computer; press level_auto; press start"), 300);
}

#[test]
fn each_player_is_offered_their_own_opponent() {
    let mut player = Player::with(&[]);
    let add = |preset| format!("press players; press add; press next; press preset_{preset}; press done");
    let one_game = format!("press start; play e5; settle; {GIVE_UP}; press menu");
    player.run(&format!("{}; press back; press computer; {one_game}", add(8)));
    player.run(&format!("{}; press back; press computer; press level_3; {one_game}", add(1)));

    let start_as =
        |card| format!("press players; press player_{card}; press back; press computer; press start");
    assert_eq!(strength(&mut player, &start_as(2)), 0, "the fair opponent, eased by her loss");
    assert_says(&player.run(&format!("press menu; {}", start_as(3))), "Club");
    assert_eq!(strength(&mut player, &format!("press menu; {}", start_as(1))), 300);
}

#[test]
fn a_seed_repeats_its_moves() {
    let game = |seed| {
        let script = "press computer; press size_15; press white; press start; settle; play a1; settle; play a3; settle";
        moves(&Player::with(&["--seed", seed]).run(script))
    };
    assert_eq!(game("1"), game("1"));
    assert_ne!(game("1"), game("2"));
}
