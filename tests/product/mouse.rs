//! Playing with a mouse.

use serde_json::Value;

use crate::player::{Player, assert_says, centre, joined, moves};

/// A point of the board that is showing, as `X Y`.
fn pixel(state: &Value, point: &str) -> String {
    let [x, y, pitch] = ["x", "y", "pitch"].map(|field| state["board"][field].as_i64().unwrap());
    let column = i64::from(point.as_bytes()[0] - b'a');
    let row = state["size"].as_i64().unwrap() - point[1..].parse::<i64>().unwrap();
    format!("{} {}", x + column * pitch, y + row * pitch)
}

#[test]
fn a_ghost_follows_the_mouse_and_one_click_plays_on_a_large_board() {
    let mut player = Player::in_game(15);
    let state = player.run("wait 0");
    let [h8, i9] = ["h8", "i9"].map(|point| pixel(&state, point));
    let state = player.run(&format!("hover {h8}"));
    assert_eq!(state["ghost"], "h8");
    assert_says(&state, "Click a point to play");

    let state = player.run(&format!("click {h8}"));
    assert!(moves(&state) == "h8" && state["ghost"].is_null());
    assert_eq!(player.run(&format!("hover {i9}"))["ghost"], "i9");
    assert!(player.run("mouse away")["ghost"].is_null());

    let state = player.run(&format!("hover {h8}; tap {i9}"));
    assert_eq!(moves(&state), "h8", "a finger still aims first");
    assert_says(&state, "Tap I9 again");
}

#[test]
fn there_is_a_ghost_only_where_a_click_would_place_a_stone() {
    let mut player = Player::in_game(9);
    assert!(player.run("press surrender; hover 256 240")["ghost"].is_null());
    assert!(player.run("press yes; hover 256 240")["ghost"].is_null());
    assert_eq!(player.run("press menu; press study; hover 256 240")["ghost"], "h8");
    assert_eq!(player.run("press edit; hover 256 240")["ghost"], "h8");
    assert_eq!(player.run("press back; press back; press path; press start; hover 64 48")["ghost"], "a9");
}

#[test]
fn quick_clicks_all_count_and_a_drag_plays_where_it_ends() {
    let mut player = Player::in_game(9);
    let quick = "hover 64 48; mouse down; mouse up; hover 112 48; mouse down; mouse up";
    assert_eq!(moves(&player.run(quick)), "a9 b9");
    assert_eq!(moves(&player.run("hover 160 48; mouse down; hover 208 48; mouse up")), "a9 b9 d9");
    for way_out in ["hover 600 48", "mouse away"] {
        assert_eq!(moves(&player.run(&format!("hover 160 48; mouse down; {way_out}; mouse up"))), "a9 b9 d9");
    }
}

#[test]
fn a_button_answers_hovering_and_a_still_mouse_draws_nothing() {
    let mut player = Player::with(&[]);
    let state = player.run("hover 500 5");
    let [.., w, h] = [0, 1, 2, 3].map(|index| state["buttons"]["computer"][index].as_u64().unwrap());
    let pixels = |state: &Value| state["presented_pixels"].as_u64().unwrap();
    let hovering = player.run(&format!("hover {}", centre(&state, "computer")));
    assert!(pixels(&hovering) >= pixels(&state) + w * h, "more than the pointer is repainted");
    assert_eq!(pixels(&player.run("wait 60000")), pixels(&hovering));
    assert_eq!(player.run("mouse down; wait 5000; mouse up")["screen"], "setup", "and not calibration");
}

#[test]
fn a_lesson_says_click_and_a_player_called_tap_keeps_the_name() {
    let mut player = Player::with(&[]);
    let lesson = joined(&player.run("press path; press start; hover 0 0")["text"], " ").to_lowercase();
    assert!(lesson.contains("click where") && !lesson.contains("tap"), "{lesson}");
    player.run("press back; press back; press two_players; press seat_2; press add; press next");
    let state = player
        .run("key T; key a; key p; key enter; press back; press start; play e5 d4; press draw; hover 0 0");
    assert_says(&state, "Does Tap accept?");
}

#[test]
fn a_nudged_mouse_does_not_take_over_from_a_finger_that_is_down() {
    let state = Player::in_game(15).run("down 256 240; wait 30; hover 700 10; wait 20; up; wait 500");
    assert!(moves(&state).is_empty() && state["aim"] == "h8");
    let calibrating = "press settings; press calibrate; down 80 48; hover 300 300; wait 100; up";
    assert_eq!(Player::with(&[]).run(calibrating)["screen"], "calibrate");
}

#[test]
fn moving_the_mouse_ends_the_screensaver_but_not_a_shower_that_was_asked_for() {
    let mut player = Player::with(&[]);
    assert_eq!(player.run("hover 10 10; wait 300100")["screen"], "meteors");
    assert_eq!(player.run("hover 300 300")["screen"], "menu");
    assert_eq!(player.run("wait 300; press extras; press meteors; hover 10 10")["screen"], "meteors");
}
