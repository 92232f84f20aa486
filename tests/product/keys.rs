//! The keyboard, the wheel, and opening a record by name.

use serde_json::json;
use tempfile::NamedTempFile;

use crate::commands::complaint;
use crate::player::{Player, assert_says, has_button, moves};

fn file_of(text: &str) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    file
}

fn opening(file: &NamedTempFile) -> Player {
    Player::with(&["--open", file.path().to_str().unwrap()])
}

#[test]
fn keys_and_the_wheel_step_through_a_review_and_a_study() {
    let file = file_of("h8 i9 j10");
    let mut player = opening(&file);
    for (screen, way_there) in [("review", "wait 0"), ("study", "press study")] {
        assert_eq!(player.run(way_there)["screen"], screen);
        for (script, shown) in [
            ("key left", "h8 i9"),
            ("key home; key left", ""),
            ("wheel down; wheel down; wheel down; wheel up", "h8 i9"),
            ("key ctrl-z", "h8"),
            ("key right; key up; key down", "h8 i9"),
            ("key end; key right", "h8 i9 j10"),
        ] {
            assert_eq!(moves(&player.run(script)), shown, "{script} in the {screen}");
        }
    }
    assert_eq!(player.run("key escape")["screen"], "review");
    assert_eq!(player.run("key escape; key escape")["screen"], "menu");
}

#[test]
fn in_a_game_keys_do_only_what_a_button_could() {
    let mut player = Player::in_game(9);
    assert_eq!(moves(&player.run("play e5 d4; key ctrl-z; key x")), "e5");
    assert_eq!(moves(&player.run("press surrender; key ctrl-z")), "e5");
    let state = player.run("key escape");
    assert!(state["result"].is_null() && has_button(&state, "surrender"));
    assert_eq!(player.run("key escape")["screen"], "menu");
}

#[test]
fn keys_look_back_through_a_game_and_never_change_it() {
    let mut player = Player::in_game(9);
    let present = player.run("play e5 d4 c3")["stones"].clone();
    for (script, looking_at) in [
        ("key left; wheel up", json!(1)),
        ("key home; key left", json!(0)),
        ("wheel down; key right", json!(2)),
        ("key right", json!(null)),
        ("key home; key end", json!(null)),
        ("key home; key escape", json!(null)),
        ("key home; click 64 48", json!(null)),
        ("key home; press surrender; key left", json!(null)),
    ] {
        let state = player.run(script);
        assert_eq!((&state["looking_at"], &state["stones"]), (&looking_at, &present), "{script}");
    }
    assert_says(&player.run("press no; key left"), "2 / 3");
}

#[test]
fn the_wheel_does_not_skip_a_puzzle() {
    let mut player = Player::with(&[]);
    let before = player.run("press puzzles; press answer; wait 20000");
    assert!(has_button(&before, "next"));
    assert_eq!(player.run("wheel down; key right").at("/puzzle/id"), before.at("/puzzle/id"));
}

#[test]
fn any_key_ends_the_screensaver_and_does_nothing_else() {
    let mut player = Player::in_game(9);
    assert_eq!(player.run("play e5; wait 300000")["screen"], "meteors");
    assert_eq!(moves(&player.run("key ctrl-z")), "e5");
}

#[test]
fn a_name_is_typed_as_it_is_spelt() {
    let mut player = Player::with(&[]);
    let state = player.run("press players; press add; key enter; key enter");
    assert_eq!(state["screen"], "name", "an empty name is not taken");
    assert_eq!(player.run("key Z; key o; key x; key backspace; key ë; key /; key 2")["name"], "Zoë2");
    assert_eq!(player.run("key enter; key escape")["player"]["name"], "Zoë2");
}

#[test]
fn pinyin_is_typed_and_a_digit_picks() {
    let mut player = Player::with(&["--lang", "zh"]);
    let state = player.run("press players; press add; key enter; key l; key i; key right");
    let second = state["hanzi"].as_str().unwrap().chars().nth(1).unwrap();
    assert_eq!(player.run("key 2")["name"], second.to_string());
    assert_eq!(player.run("key backspace; key T; key o; key m")["name"], "Tom");
}

#[test]
fn escape_drops_pinyin_and_enter_keeps_its_letters_and_the_keyboard() {
    let mut player = Player::with(&["--lang", "zh"]);
    let state = player.run("press players; press add; key enter; key w; key u; key escape");
    assert_eq!([&state["screen"], &state["name"], &state["pinyin"]], ["name", "", ""]);
    let state = player.run("key l; key i; key enter; key w; key u");
    assert_eq!([&state["name"], &state["pinyin"]], ["Li", "wu"]);
}

#[test]
fn a_file_of_several_games_opens_as_their_list() {
    let file = file_of("(;GM[4];B[hh])(;GM[4];B[aa])");
    let mut player = opening(&file);
    let state = player.run("wait 0");
    assert_eq!((&state["screen"], &state["records"]), (&json!("records"), &json!(2)));
    assert_says(&player.run("press record_2"), "15×15");
}

#[test]
fn a_file_that_cannot_be_opened_gets_one_sentence() {
    let file = file_of("(;GM[4];B[hh];W[hh];B[aa])");
    for path in [file.path().to_str().unwrap(), "missing.sgf"] {
        let said = complaint(&[path], "", 1);
        assert!(said.lines().count() == 1 && said.contains(path), "{said}");
    }
    assert!(complaint(&["a.sgf", "b.sgf"], "", 2).contains("b.sgf"));
}
