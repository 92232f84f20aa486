//! The meteor shower, and idling.

use crate::player::{Player, gomoku, moves};

#[test]
fn the_screensaver_starts_after_five_still_minutes_and_its_touch_does_nothing_else() {
    let mut player = Player::in_game(9);
    let (before, picture) = (player.run("play e5"), player.picture());
    assert_eq!(player.run("wait 298000")["presented_pixels"], before["presented_pixels"]);
    assert_eq!(player.run("wait 2000")["screen"], "meteors");
    assert_eq!(player.run("wait 90000")["screen"], "meteors", "it starts over when it ends");
    assert_eq!(moves(&player.run("down 208 288; wait 600; up; wait 1000")), "e5");
    assert!(player.picture() == picture);
}

#[test]
fn it_stays_away_when_off_and_while_a_clock_runs() {
    assert_eq!(
        Player::with(&[]).run("press settings; press screensaver_off; wait 4000000")["screen"],
        "settings"
    );
    let ten_minutes = "press two_players; press clock; press clock; press clock; press start";
    assert_eq!(Player::with(&[]).run(&format!("{ten_minutes}; play e5; wait 400000"))["screen"], "play");
}

#[test]
fn from_the_extras_it_runs_once() {
    let mut player = Player::with(&["--seed", "1"]);
    let ground = player.run("press extras; press meteors; wait 4000")["ground"].as_u64().unwrap();
    assert!((300..400).contains(&ground), "four seconds wear away a little of the 400 cells: {ground}");
    assert_eq!(player.run("wait 200000")["screen"], "extras");
}

#[test]
fn a_seed_repeats_a_shower_in_the_terminal() {
    let shower = |seed| gomoku().args(["meteors", "--terminal", "--seed", seed]).output().unwrap().stdout;
    assert!(shower("1") == shower("1") && shower("1") != shower("2"));
    assert!(shower("1").ends_with(b"\x1b[?25h\r\n"), "the cursor comes back");
}
