//! What the study remembers of its analyses, the defences, the fifth moves, and drills.

use serde_json::{Value, json};

use crate::player::{Player, assert_says, has_button, joined, moves};

/// White has three replies to h8, and Black one answer to each.
const BOOK: &str = "press study; play h8 h9 i9; press first; play h8 i9 i7; press first; play h8 a1 b2";

fn chances(state: &Value) -> Vec<Value> {
    state["candidates"].as_array().unwrap().iter().map(|candidate| candidate["chance"].clone()).collect()
}

fn mirrored(point: &Value) -> String {
    let (column, row) = point.as_str().unwrap().split_at(1);
    format!("{}{row}", char::from(b'a' + b'o' - column.as_bytes()[0]))
}

#[test]
fn coming_back_by_another_order_a_mirror_or_a_power_cut_costs_nothing() {
    let data = tempfile::tempdir().unwrap();
    let mut player = Player::storing_in(data.path());
    assert_eq!(player.run("press study; play h8 i9 j8 g6")["thinking"], true);
    let first = player.run("settle");
    assert_eq!(chances(&first).len(), 5);

    let state = player.run("press first; play j8 g6 h8 i9");
    assert_eq!((&state["thinking"], &state["candidates"]), (&json!(false), &first["candidates"]));
    player.pull_the_plug();

    let mut player = Player::storing_in(data.path());
    let state = player.run("press first; play f8 i6 h8 g9");
    assert_eq!((&state["thinking"], chances(&state)), (&json!(false), chances(&first)));
    let line = first["candidates"][0]["line"].as_array().unwrap().iter().map(mirrored);
    assert_eq!(state["candidates"][0]["line"], line.collect::<Value>());
    assert_eq!(player.run("press edit; press rule_renju; press edit")["thinking"], true);
}

#[test]
fn with_no_limit_it_goes_deeper_and_that_is_what_stays() {
    let mut player = Player::with(&[]);
    let usual = player.run("press study; play h8 i9; settle");
    assert_says(&player.run("press more; press unlimited"), "no limit");
    let deep = player.run("settle");
    assert!(deep["depth"].as_u64() > usual["depth"].as_u64(), "{} and {}", usual["depth"], deep["depth"]);
    let state = player.run("press unlimited; press previous; press next");
    assert_eq!(json!([state["unlimited"], state["thinking"]]), json!([false, false]));
    assert_eq!(state["candidates"], deep["candidates"]);
}

#[test]
fn the_defences_are_shown_until_closed_and_again_after_trying_one() {
    let mut player = Player::with(&[]);
    let state = player.run("press study; play f8 f9 g8 g10 i8; press defences; settle; press threat");
    let defences = &state["defences"];
    let mut left =
        [&defences["holding"], &defences["unrefuted"]].map(|it| it.as_array().unwrap().clone()).concat();
    left.sort_by_key(Value::to_string);
    assert_eq!(joined(&left.into(), " "), "e8 h8 j8");
    assert_eq!(state["preview"], defences["threat"]);
    assert_says(&state, "Proved lost: 217");

    assert_eq!(player.run("play h8")["defences"], json!(null));
    assert_eq!(&player.run("press previous")["defences"], defences);
    assert_eq!(player.run("press best_moves")["defences"], json!(null));
    assert_says(
        &player.run("press first; press next; press more; press defences; settle"),
        "No threat found",
    );
}

#[test]
fn the_fifth_moves_are_listed_in_pages_and_only_after_four() {
    let mut player = Player::with(&[]);
    assert!(!has_button(&player.run("press study; play h8 h9 h10; press more"), "fifth_moves"));
    let state = player.run("press back; play h7; press more; press fifth_moves; settle");
    let listed = state["candidates"].as_array().unwrap();
    assert_eq!(listed.len(), 16);
    for candidate in listed.iter().filter(|it| it["point"] != mirrored(&it["point"])) {
        assert_eq!(candidate["twins"], json!([mirrored(&candidate["point"])]));
    }
    assert_eq!(player.run("press more_lines; press line_1")["preview"], listed[8]["line"]);
}

#[test]
fn under_renju_the_fifth_moves_are_one_tap_away() {
    let mut player = Player::with(&[]);
    let state = player.run("press study; press edit; press rule_renju; press edit; play h8 h9 h10 h7");
    assert!(!has_button(&state, "defences"));
    assert_eq!(player.run("press fifth_moves; settle")["candidates"].as_array().unwrap().len(), 16);
}

#[test]
fn a_move_missed_in_a_drill_comes_first_after_a_restart() {
    let answer = |state: &Value| match moves(state).as_str() {
        "h8 h9" => "i9",
        "h8 i9" => "i7",
        _ => "b2",
    };
    let data = tempfile::tempdir().unwrap();
    let mut player = Player::storing_in(data.path());
    let first = player.run(&format!("{BOOK}; press more; press drill; press black; play h8"));
    let asked = player.run(&format!("play {}; press next; play h8", answer(&first)));
    assert_ne!(moves(&asked), moves(&first));
    let state = player.run("play o1; settle");
    assert_eq!(
        state["drill"],
        json!({"side": "black", "status": "correcting", "right": 3, "missed": 1, "answers": [answer(&asked)]})
    );
    player.pull_the_plug();

    for _ in 0..3 {
        let mut player = Player::storing_in(data.path());
        let state = player.run("press more; press drill; press black; play h8");
        assert_eq!(moves(&state), moves(&asked));
        assert_says(&state, "You missed this one before");
        player.run(&format!("play {}", answer(&state)));
    }
    let state = Player::storing_in(data.path()).run("press more; press drill; press black; play h8");
    assert_says(&state, "Play the study's move for Black");
}

#[test]
fn a_drill_as_white_takes_any_of_the_studys_moves_and_changes_nothing() {
    let mut player = Player::with(&[]);
    let state = player.run(&format!("{BOOK}; press more; press drill; press white; play g7"));
    assert_eq!((moves(&state), &state["drill"]["status"]), ("h8 i9 i7".into(), &json!("finished")));
    let state = player.run("press back; press first; press next");
    assert_eq!(joined(&state["variations"], " "), "h9 i9 a1");
}
