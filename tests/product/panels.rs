//! Recorded touch devices, and calibration.

use serde_json::json;
use tempfile::{NamedTempFile, tempdir};

use crate::commands::complaint;
use crate::json::Printed;
use crate::player::{Player, assert_says};

/// Replays one tap of the stock panel, at a raw position.
fn raw_tap(player: &mut Player, (x, y): (i64, i64)) -> Printed {
    let file = NamedTempFile::new().unwrap();
    let description = format!("B: 01{} 04\nA: 00 0 1024 0 0\nA: 01 0 600 0 0", " 00".repeat(41));
    let events = format!(
        "E: 0.000000 0003 0000 {x}\nE: 0.000000 0003 0001 {y}\nE: 0.000000 0001 014a 1\nE: 0.000000 0000 0000 0"
    );
    std::fs::write(
        &file,
        format!("{description}\n{events}\nE: 0.050000 0001 014a 0\nE: 0.050000 0000 0000 0\n"),
    )
    .unwrap();
    player.run(&format!("replay {}", file.path().display()))
}

/// Touches all five crosses on a panel that reports pixel (x, y) as `raw(x, y)`.
fn touch_crosses(player: &mut Player, raw: impl Fn(i64, i64) -> (i64, i64)) -> Printed {
    (0..5).fold(player.run(""), |state, _| {
        raw_tap(player, raw(state["target"][0].as_i64().unwrap(), state["target"][1].as_i64().unwrap()))
    })
}

#[test]
fn the_stock_panel_is_scaled_by_its_declared_range() {
    let mut player = Player::with(&[]);
    assert_eq!(raw_tap(&mut player, (512, 300))["last_tap"], json!([400, 240]));
    assert_eq!(raw_tap(&mut player, (1024, 600))["last_tap"], json!([799, 479]));
}

#[test]
fn a_held_finger_reaches_calibration_which_is_saved() {
    let data = tempdir().unwrap();
    let swapped_and_mirrored = |x, y| (1000 - 2 * y, 600 - x * 3 / 4);
    let mut player = Player::storing_in(data.path());
    assert_eq!(
        player.run("down 640 214; wait 3500; up; wait 500")["screen"],
        "calibrate",
        "even on a button"
    );
    assert_says(&touch_crosses(&mut player, swapped_and_mirrored), "Calibrated");
    assert_eq!(player.run("wait 2000")["screen"], "menu");
    drop(player);
    assert_eq!(
        raw_tap(&mut Player::storing_in(data.path()), swapped_and_mirrored(200, 100))["last_tap"],
        json!([200, 100])
    );
}

#[test]
fn calibration_is_within_reach_from_other_screens_but_not_while_aiming() {
    assert_eq!(Player::with(&[]).run("press records; down 200 200; wait 3500; up")["screen"], "calibrate");
    assert_eq!(
        Player::with(&[]).run("press extras; press linkup; down 220 210; wait 9000")["screen"],
        "linkup"
    );
    assert_eq!(Player::in_game(9).run("down 256 240; wait 9000; up")["moves"], json!(["e5"]));
}

#[test]
fn a_calibration_that_fails_its_check_is_abandoned() {
    let mut player = Player::with(&[]);
    player.run("press settings; press calibrate");
    assert_says(
        &touch_crosses(&mut player, |x, y| if x == 400 { (100, 100) } else { (x, y) }),
        "did not agree",
    );
    assert_says(&touch_crosses(&mut player, |_, _| (5, 5)), "did not agree");
    assert_eq!(player.run("wait 20000")["screen"], "settings");
    assert_eq!(raw_tap(&mut player, (0, 300))["last_tap"], json!([0, 240]));
}

#[test]
fn a_device_that_cannot_be_used_says_why() {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, "N: accelerometer\nA: 00 -512 511 0 0\nA: 01 -512 511 0 0\n").unwrap();
    assert!(
        complaint(&["mock", "-"], &format!("replay {}", file.path().display()), 1)
            .contains("no touch, button or pressure")
    );
}

#[test]
#[ignore = "needs GOMOKU_OUTSIDE_DATA"]
fn outside_recordings_of_real_devices() {
    let folder = std::env::var("GOMOKU_OUTSIDE_DATA").unwrap();
    for (name, taps, last_tap) in [
        ("mtB-atmel-fast-taps", 9, [373, 252]),
        ("mtB-ep0430m09-two-fingers", 1, [252, 255]),
        ("mtA-ntrig-drag", 1, [17, 12]),
        ("mtA-ntrig-two-fingers", 1, [132, 406]),
        ("st-alps-touchpad-tap", 1, [362, 240]),
        ("st-egalax-usb", 2, [729, 44]),
    ] {
        let state = Player::in_game(9).run(&format!("replay {folder}/touch/{name}.evemu"));
        assert_eq!((&state["taps"], &state["last_tap"]), (&json!(taps + 3), &json!(last_tap)), "{name}");
    }
}
