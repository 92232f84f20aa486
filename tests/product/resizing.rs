//! A window that changes its size.

use crate::commands::complaint;
use crate::player::{Player, moves};

#[test]
fn a_resized_screen_is_the_picture_of_one_that_began_so() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let comment = "A comment of several lines, which are broken where the panel ends. ".repeat(3);
    std::fs::write(&file, format!("(;GM[4];B[hh];W[ii]C[{comment}])")).unwrap();
    let reading = |screen: &str| {
        let mut player = Player::with(&["--open", file.path().to_str().unwrap(), "--screen", screen]);
        player.run("press study; press comment");
        player
    };
    let (mut resized, mut small) = (reading("800x480"), reading("500x400"));
    resized.run("resize 500 400");
    assert!(resized.picture() == small.picture());
}

#[test]
fn a_game_goes_on_at_the_new_size() {
    let mut player = Player::in_game(9);
    assert_eq!(moves(&player.run("play e5; resize 1600 960; click 128 96")), "e5 a9");
    assert!(complaint(&["mock", "-"], "resize 100 100", 1).contains("480×272"));
}

#[test]
fn a_resize_calls_off_a_click() {
    let state = Player::in_game(15).run("hover 256 240; mouse down; resize 1600 960; mouse up");
    assert!(moves(&state).is_empty() && state["ghost"].is_null());
}
