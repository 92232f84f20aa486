//! The path, its album, and the question after a lost game.

use serde_json::json;

use crate::json::Printed;
use crate::player::{Player, assert_says, gomoku, has_button, joined, moves};

/// One tap, by somebody who only follows the hand, and asks for a hint when there is none.
fn follow(state: &Printed, player: &mut Player) -> Printed {
    player.run(&match state["hand"].as_str() {
        Some(button) if has_button(state, button) => format!("press {button}; settle"),
        Some(point) => format!("play {point}; settle"),
        None => "press hint; settle".into(),
    })
}

fn follow_until(player: &mut Player, script: &str, is_there: impl Fn(&Printed) -> bool) -> Printed {
    let mut state = player.run(script);
    for _ in 0..80 {
        if is_there(&state) {
            return state;
        }
        state = follow(&state, player);
    }
    panic!("the hand leads nowhere: {}", state["text"]);
}

/// Far from every stone, until the game is over.
fn play_carelessly(player: &mut Player) -> Printed {
    let mut state = player.run("");
    for corner in ["a1", "a9", "i1", "i9", "a5", "i5", "e1", "e9"] {
        if state["result"].is_null() {
            state = player.run(&format!("play {corner}; settle"));
        }
    }
    state
}

#[test]
fn following_the_hand_and_the_hints_earns_a_sticker_within_40_taps() {
    for seed in ["1", "2", "3"] {
        let data = tempfile::tempdir().unwrap();
        let mut player = Player::with(&["--seed", seed, "--data-dir", data.path().to_str().unwrap()]);
        let state =
            follow_until(&mut player, "press path", |it| it["screen"] == "path" && it["path"]["step"] == 4);
        assert_eq!(state["path"], json!({"step": 4, "steps": 60, "done": 3, "stars": 8, "stickers": 1}));
        println!("{} taps", state["taps"]);
        assert!(state["taps"].as_u64().unwrap() <= 40, "{}", state["taps"]);
        player.pull_the_plug();

        let mut player = Player::storing_in(data.path());
        assert_eq!(player.run("press path")["path"], state["path"]);
        assert_says(&player.run("press album"), "1 of 20");
        let rated = player.run("press back; press back")["player"].clone();
        assert_eq!(
            (&rated["games"], &rated["puzzle_rating"], &rated["stars"]),
            (&json!(0), &json!(600), &json!(0))
        );
    }
}

/// The same, by somebody who does not see the hand, and asks for a hint before every move.
#[test]
fn hints_alone_earn_a_sticker_within_40_taps_too() {
    let mut player = Player::with(&[]);
    let mut state = player.run("press path; press start");
    while state["screen"] != "path" {
        assert!(state["taps"].as_u64().unwrap() < 40, "{}", state["text"]);
        let is_solved = state["screen"] == "puzzle" && state["puzzle"]["status"] == "solved";
        state = if is_solved || !state["result"].is_null() {
            player.run("press next")
        } else {
            let hint = player.run("press hint; settle")["hint"].clone();
            player.run(&format!("play {}; settle", hint.as_str().or(hint["point"].as_str()).unwrap()))
        };
    }
    println!("{} taps", state["taps"]);
    assert_eq!(state["path"]["stickers"], 1);
}

#[test]
fn a_lesson_is_done_once_its_skipped_exercises_are_and_goes_on_after_a_power_cut() {
    let data = tempfile::tempdir().unwrap();
    let mut player = Player::storing_in(data.path());
    let last = player.run("press path; press step_4; play g4; settle; press next; press next; play d7");
    assert_eq!((&last["puzzle"]["status"], &last["path"]["done"]), (&json!("solved"), &json!(0)));
    player.pull_the_plug();

    let mut player = Player::storing_in(data.path());
    assert_eq!(player.run("press path; press step_4")["puzzle"]["id"], "lesson-2-2");
    assert_eq!(player.run("play e5; settle")["path"]["stars"], 3);
    assert_eq!(player.run("press back; press step_4")["puzzle"]["id"], "lesson-2-1");
}

#[test]
fn nothing_is_locked() {
    let mut player = Player::with(&[]);
    let last = player.run(&format!("press path; {} press step_12", "press later;".repeat(4)));
    assert_eq!(json!([last["path"]["step"], last["rule"], last["to_move"]]), json!([60, "renju", "white"]));
}

#[test]
fn steps_follow_a_child_to_another_board() {
    let [home, school, stick] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let named = "press players; press add; press next; press preset_1; press done; press back; press path";
    let at_home = follow_until(&mut Player::storing_in(home.path()), named, |it| {
        it["screen"] == "path" && it["path"]["stickers"] == 1
    });
    for data in [&home, &school] {
        let mut sync = gomoku();
        sync.arg("sync").arg(stick.path()).arg("--data-dir").arg(data.path());
        assert!(sync.output().unwrap().status.success());
    }
    let mut player = Player::storing_in(school.path());
    assert_eq!(player.run("press path")["path"]["done"], 0, "the guest has none of it");
    let at_school = player.run("press back; press players; press player_2; press back; settle; press path");
    assert_eq!(at_school["path"], at_home["path"]);
}

#[test]
fn a_chapters_game_waits_for_a_strict_one_to_end() {
    let mut player = Player::with(&[]);
    player.run("press two_players; press more; press strict; press back; press start; play e5; press menu");
    assert_eq!(player.run("press path; press step_3")["screen"], "strict_game");
    assert_eq!(moves(&player.run("press resume")), "e5");
}

#[test]
fn a_wrong_move_shows_the_reply_and_a_bad_step_brings_easier_practice() {
    let mut player = Player::with(&["--seed", "1"]);
    player.run("press path; press step_5");
    for _ in 0..2 {
        let wrong = player.run("play a1; settle; wait 1000");
        assert_eq!((&wrong["result"]["winner"], &wrong["hand"]), (&json!("white"), &json!("retry")));
        follow_until(&mut player, "", |it| it["puzzle"]["status"] == "solved");
        player.run("press next");
    }
    let easier = follow_until(&mut player, "", |it| it["puzzle"]["id"] == "easier-5-1");
    assert_eq!(easier["path"]["stars"], 1);
    assert_eq!(follow_until(&mut player, "", |it| it["screen"] == "play")["path"]["step"], 6);
}

#[test]
fn a_chapters_game_outlasts_a_power_cut_and_a_loss_offers_one_question() {
    let data = tempfile::tempdir().unwrap();
    let mut player = Player::storing_in(data.path());
    let begun = player.run("press two_players; press start; play e5; press menu; press path; press later; press step_6; play a1; settle");
    player.pull_the_plug();

    let mut player = Player::storing_in(data.path());
    assert_eq!(player.run("")["stones"], begun["stones"]);
    let lost = play_carelessly(&mut player);
    assert_eq!((&lost["result"]["winner"], &lost["path"]["stars"]), (&json!("white"), &json!(1)));
    let question = player.run("press learn; settle");
    assert_says(&question, "Where would you play here?");
    assert_eq!(question["stones"]["black"].as_array().unwrap().len(), 3, "before the three was overlooked");
    follow_until(&mut player, "", |it| it["screen"] == "path");
    assert_eq!(player.run("press start")["puzzle"]["id"], "easier-18-1");
    assert_eq!(moves(&player.run("press back; press back; press resume")), "e5");
}

#[test]
fn any_loss_to_the_computer_offers_a_question_with_or_without_a_clock() {
    for (clock, is_given_up) in [("", false), ("press clock", false), ("", true)] {
        let mut player = Player::with(&["--seed", "1", "--screen", "480x272"]);
        player.run(&format!("press computer; press level_3; {clock}; press start"));
        let lost = if is_given_up {
            player.run("play e5; settle; play a1; settle; play i9; press surrender; press yes")
        } else {
            play_carelessly(&mut player)
        };
        assert_says(&lost, "Where would you play here?");
        assert_eq!(player.run("press learn; settle")["screen"], "puzzle");
        follow_until(&mut player, "", |it| it["puzzle"]["status"] == "solved");
        assert_eq!(player.run("press next")["moves"], lost["moves"]);
    }
}

#[test]
fn placement_moves_the_start_as_far_as_the_player_gets_alone() {
    let mut player = Player::with(&["--seed", "1"]);
    // With the same seed a twin gets the same puzzle, and may ask for the hint.
    let answer =
        Player::with(&["--seed", "1"]).run("press path; press placement; press hint")["hint"].clone();
    player.run(&format!("press path; press placement; play {}; press next", answer.as_str().unwrap()));
    let placed = follow_until(&mut player, "", |it| it["screen"] == "path");
    assert_eq!(
        (&placed["path"]["step"], &placed["path"]["done"], &placed["page"]),
        (&json!(13), &json!(0), &json!(2))
    );
}

#[test]
fn the_hand_comes_to_rest_and_repaints_little() {
    let mut player = Player::with(&[]);
    let mut pixels = |script| player.run(script)["presented_pixels"].as_u64().unwrap();
    let (before, moving) = (pixels("press path; tap 1 1; down 650 430; up"), pixels("wait 200"));
    assert!((1..7 * 800 * 480 / 20).contains(&(moving - before)), "{}", moving - before);
    assert_eq!(pixels("wait 800"), pixels("wait 30000"));
}

#[test]
fn a_beginner_is_shown_no_rating_that_has_fallen() {
    let mut player = Player::with(&[]);
    player.run("press puzzles");
    for _ in 0..7 {
        let (missed, menu) = (player.run("press answer; wait 5000"), player.run("press back"));
        let rating = menu["player"]["puzzle_rating"].to_string();
        assert!(menu["player"]["puzzle_rating"].as_u64().unwrap() < 600);
        for text in [joined(&missed["text"], " | "), joined(&menu["text"], " | ")] {
            assert!(!text.contains(&format!("ating {rating}")), "{text}");
        }
        player.run("press puzzles");
    }
}

/// [`Player`] itself fails on text that does not fit.
#[test]
fn every_step_fits_in_both_languages_and_the_hand_leads_through_each_lesson() {
    for lang in ["zh", "en"] {
        let mut player = Player::with(&["--lang", lang, "--screen", "480x272"]);
        let mut page = player.run("press path")["page"].as_u64().unwrap();
        for step in 0..60 {
            let turns = "press later;".repeat((step / 12 + 1 - page) as usize);
            let opening = format!("{turns} press step_{}", step % 12 + 1);
            let goal = if step % 3 == 0 { step + 2 } else { step + 1 };
            follow_until(&mut player, &opening, |it| it["path"]["step"] == goal);
            page = player.run("press back")["page"].as_u64().unwrap();
        }
        assert_eq!(player.run("")["path"]["stars"], 60);
    }
}
