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
    assert_eq!(player.run("press back; press back; press lessons; press start; hover 64 48")["ghost"], "a9");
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
fn no_screen_asks_a_mouse_to_tap() {
    let mut player = Player::with(&["--screen", "480x272"]);
    for way_there in [
        "press settings",
        "press place_confirm",
        "press back; press two_players",
        "press more",
        "press back; press back; press lessons; press start",
        "key escape; key escape; press lessons; press lesson_12",
        "key escape; key escape; press extras; press linkup",
        "key escape; key escape; press study; press edit",
    ] {
        let text = joined(&player.run(&format!("{way_there}; hover 0 0"))["text"], " ").to_lowercase();
        assert!(!text.contains("tap"), "{text}");
    }
}
