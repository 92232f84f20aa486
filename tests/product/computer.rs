//! The three rules on screen, the computer, and its hints.

use serde_json::json;
use tempfile::tempdir;

use crate::json::Printed;
use crate::player::{BLACK_WINS, Player, START, assert_says, has_button, moves};

const AGAINST_COMPUTER: &str = "press computer; press level_3; press start";
const SIX: &str = "play b10 e10 f11 g9 f10 h8 f8 g7 f7 i10 f12 o5 f9";

fn under(rule: &str) -> Player {
    let mut player = Player::with(&[]);
    player.run(&format!("press two_players; press size_15; press rule_{rule}; press start"));
    player
}

fn plies(state: &Printed) -> usize {
    state["moves"].as_array().unwrap().len()
}

/// Fills the board from a corner, whatever the computer does, until the game ends.
fn play_badly(player: &mut Player) -> Printed {
    let mut state = player.run("settle");
    for point in ["a1", "i9", "a9", "i1", "a5", "i5", "e1", "e9", "c1", "g9", "a3", "i7", "a7", "i3"] {
        if state["result"].is_null() {
            state = player.run(&format!("play {point}; settle"));
        }
    }
    state
}

#[test]
fn six_in_a_row_under_each_rule() {
    assert_eq!(under("freestyle").run(SIX)["result"]["winner"], "black");
    let standard = under("standard").run(SIX);
    assert!(standard["result"].is_null() && plies(&standard) == 13);
    assert_says(&standard, "exactly five");
    let renju = under("renju").run(SIX);
    assert_eq!((plies(&renju), &renju["forbidden"]), (12, &json!(["f9"])));
    assert_says(&renju, "F9 is forbidden: it makes six");
    assert_says(&renju, "Renju");
}

#[test]
fn the_computer_answers_and_undo_takes_both_stones() {
    let mut player = Player::with(&[]);
    let thinking = player.run(&format!("{AGAINST_COMPUTER}; play e5 d4; wait 5000"));
    assert_eq!(moves(&thinking), "e5", "the board is closed while it thinks");
    assert_says(&thinking, "Thinking");
    assert_eq!(plies(&player.run("settle")), 2);
    assert_eq!(plies(&player.run("press undo; settle")), 0);
}

#[test]
fn no_stone_comes_late() {
    let after = |interruption: &str| {
        Player::with(&[])
            .run(&format!("press computer; press level_5; press start; play e5; {interruption}; settle"))
    };
    assert_eq!(plies(&after("press undo")), 0);
    let surrendered = after("press surrender; press yes");
    assert_eq!((plies(&surrendered), &surrendered["score"]), (1, &json!([0, 1])));
    assert_eq!(plies(&after("press menu; settle; press resume; press undo")), 0);
    let mut player = Player::with(&[]);
    let state = player.run(&format!("{AGAINST_COMPUTER}; play e5; press menu; {START}; press yes; settle"));
    assert_eq!(moves(&state), "", "nor in the next game");
}

#[test]
fn a_saved_game_resumes_on_the_computers_turn() {
    let data = tempdir().unwrap();
    Player::storing_in(data.path()).run("press computer; press white; press start");
    let state = Player::storing_in(data.path()).run("settle");
    assert_eq!((plies(&state), has_button(&state, "undo")), (1, false));
}

#[test]
fn it_wins_on_a_score_of_its_own_and_declines_an_early_draw() {
    let mut player = Player::with(&[]);
    assert_says(
        &player.run(&format!("{START}; {BLACK_WINS}; press menu; {AGAINST_COMPUTER}; press draw; settle")),
        "declined",
    );
    assert_eq!(play_badly(&mut player)["score"], json!([0, 1]));
    assert_eq!(player.run(&format!("press menu; {START}"))["score"], json!([1, 0]));
}

#[test]
fn a_seed_repeats_the_games_and_each_game_differs() {
    let games = || {
        let mut player = Player::with(&["--seed", "9"]);
        player.run(AGAINST_COMPUTER);
        [(); 4].map(|()| (moves(&play_badly(&mut player)), player.run("press again")).0)
    };
    let first = games();
    assert_eq!(first, games());
    assert!(first.iter().any(|game| *game != first[0]));
}

#[test]
fn a_hint_marks_a_point_and_says_why() {
    let mut player = Player::in_game(9);
    assert_says(&player.run("play a1 a2 b1 b2 c1 c2 d1; press hint"), "Looking");
    let state = player.run("settle");
    assert_eq!(state["hint"], json!({"point": "e1", "reason": "block_four"}));
    assert_says(&state, "E1 blocks the four");
    assert_eq!(
        player.run("press hint; play e1; settle")["hint"],
        json!(null),
        "one for an earlier position is dropped"
    );
}

#[test]
fn warnings_are_off_until_asked_for() {
    let mut player = Player::in_game(9);
    assert_says(&player.run("play d5 a1 e5 a3 f5"), "Tap a point");
    assert_says(
        &player.run("press menu; press settings; press warnings_on; press back; press resume"),
        "Black has an open three",
    );
    assert_says(&player.run("play c5 g5"), "Black has a four");
    assert_says(&player.run("press undo; press undo; play i9 g5"), "Black has an open four");
    assert_says(&player.run("press hint; settle"), "cannot be blocked");
}
