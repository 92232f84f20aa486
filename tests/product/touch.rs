//! Fingers as they really are: late, sliding and bouncing. On 9×9, e5 is at (256, 240).

use serde_json::json;

use crate::player::{Player, assert_says, centre, has_button, moves};

fn played(script: &str) -> String {
    moves(&Player::in_game(9).run(script))
}

#[test]
fn a_quick_tap_plays_where_it_landed() {
    assert_eq!(played("down 256 240; wait 60; move 306 240; up"), "e5");
    assert_eq!(played("down 256 240; up"), "e5", "down and up in one read");
    assert_eq!(played("tap 10 10; tap 490 470; tap 600 260; tap -5 9000"), "");
}

#[test]
fn a_held_finger_plays_where_it_last_rested() {
    let mut player = Player::in_game(9);
    assert_says(&player.run("down 256 240; wait 400; move 208 288; wait 400"), "Lift to play D4");
    assert_eq!(moves(&player.run("move 258 288; wait 10; up")), "d4");
    assert_eq!(
        played("down 448 240; wait 400; move 498 240; up"),
        "i5",
        "a slip off the edge is still a slip"
    );
}

#[test]
fn a_held_finger_cancels_off_the_board() {
    assert_eq!(played("down 256 240; wait 400; move 490 240; wait 200; up"), "");
    assert_eq!(played("down 256 240; wait 400; move 700 430; up"), "");
    assert_eq!(played("down 10 10; wait 400; move 256 240; wait 200; up"), "");
}

#[test]
fn a_lift_cancels_exactly_when_the_status_has_said_so() {
    for (path, cancels) in [
        ("move 490 240; wait 10", false),
        ("move 490 240; wait 49", false),
        ("move 490 240; wait 50", true),
        ("move 490 240; wait 60; move 494 250", true),
        ("move 700 240", true),
        ("move 490 240; wait 60; move 448 240; wait 200", false),
    ] {
        let mut player = Player::in_game(9);
        let held = player.run(&format!("down 448 240; wait 400; {path}"));
        assert_eq!(held["text"].to_string().contains("Lift here to cancel"), cancels, "{path}");
        assert_eq!(moves(&player.run("up")), if cancels { "" } else { "i5" }, "{path}");
    }
}

#[test]
fn a_near_miss_on_the_big_board_can_be_corrected() {
    let mut player = Player::in_game(15);
    let missed = player.run("tap 272 234");
    assert_eq!((moves(&missed).as_str(), &missed["aim"]), ("", &json!("i8")));
    assert_eq!(moves(&player.run("tap 256 234")), "");
    assert_eq!(moves(&player.run("tap 256 234")), "h8");
}

#[test]
fn a_setting_chooses_the_placement_mode() {
    let with = |mode| {
        format!("press menu; press settings; press place_{mode}; press back; press resume; tap 256 240")
    };
    assert_eq!(moves(&Player::in_game(15).run(&with("direct"))), "h8");
    let aimed = Player::in_game(9).run(&with("confirm"));
    assert_eq!((moves(&aimed).as_str(), &aimed["aim"]), ("", &json!("e5")));
}

#[test]
fn a_burst_of_events_is_one_redraw() {
    let pixels = |script: &str| Player::in_game(9).run(script)["presented_pixels"].clone();
    let wander: String = (0..100).map(|step| format!("move {} {};", 64 + step * 3, 100 + step)).collect();
    let hold = "down 256 240; wait 400;";
    assert_eq!(pixels(&format!("{hold} {wander} move 256 240; up")), pixels(&format!("{hold} up")));
}

#[test]
fn a_bounce_is_one_action() {
    assert_eq!(played("down 256 240; wait 30; up; wait 20; tap 304 240"), "e5");
    let mut player = Player::in_game(9);
    let surrender = centre(&player.run("play e5"), "surrender");
    for gap in [20, 150] {
        assert!(has_button(
            &player.run(&format!("down {surrender}; wait 30; up; wait {gap}; tap {surrender}")),
            "yes"
        ));
        player.run("press no");
    }
    let yes = centre(&player.run("press surrender"), "yes");
    let state = player.run(&format!("down {yes}; up; wait 150; tap {yes}"));
    assert_eq!(state["result"]["by"], "surrender");
}

#[test]
fn a_button_looks_pressed_and_lets_go_when_the_finger_slides_off() {
    let mut player = Player::in_game(9);
    let undo = centre(&player.run("play e5"), "undo");
    let before = player.picture();
    player.run(&format!("down {undo}"));
    assert!(player.picture() != before);
    assert_eq!(moves(&player.run("wait 400; move 256 100; wait 200; up")), "e5");
    assert!(player.picture() == before);
}
