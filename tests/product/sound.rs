//! What is heard, and what is not.

use tempfile::tempdir;

use crate::player::{BLACK_WINS, Player, START, joined};

fn heard(player: &mut Player, script: &str) -> String {
    joined(&player.run(script)["sounds"], " ")
}

#[test]
fn a_stone_a_refusal_and_a_win_are_each_heard_once() {
    let mut player = Player::with(&[]);
    assert_eq!(heard(&mut player, START), "");
    assert_eq!(heard(&mut player, "play e5; play e5; wait 5000"), "stone refusal");
    assert_eq!(heard(&mut player, "press undo"), "");
    assert_eq!(heard(&mut player, BLACK_WINS), "stone ".repeat(9) + "win");
}

#[test]
fn the_computers_stone_is_heard_and_its_win_is_not_celebrated() {
    let mut player = Player::with(&[]);
    assert_eq!(heard(&mut player, "press computer; press start; play e5; settle"), "stone stone");
    assert_eq!(heard(&mut player, "press surrender; press yes"), "");
}

#[test]
fn low_time_is_heard_once_a_turn_and_only_by_the_player_who_has_it() {
    let mut player = Player::with(&[]);
    let opening = "press two_players; press clock; press start; play e5";
    assert_eq!(heard(&mut player, &format!("{opening}; wait 48000")), "stone");
    assert_eq!(heard(&mut player, "wait 1500"), "low_time");
    assert_eq!(heard(&mut player, "wait 3000; play d4; wait 3000"), "stone");
    assert_eq!(heard(&mut player, "play c3; wait 2000"), "stone low_time");
}

#[test]
fn sound_can_be_switched_off_and_stays_off() {
    let data = tempdir().unwrap();
    let mut player = Player::storing_in(data.path());
    assert_eq!(heard(&mut player, "press settings; press sound_loud"), "solved");
    assert_eq!(heard(&mut player, "press sound_off; settle"), "");
    drop(player);
    assert_eq!(heard(&mut Player::storing_in(data.path()), &format!("{START}; {BLACK_WINS}")), "");
}
