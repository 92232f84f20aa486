//! Opening rules, strict games and handicaps, as a club plays them.

use serde_json::json;
use tempfile::tempdir;

use crate::player::{Player, assert_says, assert_stops_saying, centre, has_button, joined, moves};

fn setup(options: &str) -> String {
    format!("press two_players; press more; {options}; press back; press start")
}

fn started(options: &str) -> Player {
    let mut player = Player::with(&[]);
    player.run(&setup(options));
    player
}

#[test]
fn yamaguchi_says_whose_step_it_is_and_why_it_refuses() {
    let mut player = started("press opening_yamaguchi");
    assert_says(&player.run(""), "Player 1 plays the centre point");
    assert_says(&player.run("play h8 h11"), "H11 is outside the central 3×3 square");
    let state = player.run("play h9 h10");
    assert_eq!(state["opening"]["name"], "kansei");
    assert_says(&state, "Yamaguchi · Kansei");
    assert_says(&player.run("press offers_3"), "Player 2 chooses a side. Fifth moves to offer: 3");
    assert_says(&player.run("press black"), "Player 2 took Black.\nPlayer 1 plays move 4");
    assert_says(&player.run("play h7 g8 i8"), "I8 is symmetrical to G8");
    let state = player.run("play g9 i7");
    assert_eq!(state["opening"]["offers"], json!(["g8", "g9", "i7"]));
    assert_says(&state, "Player 1 taps the one that stays");
    assert!(!has_button(&player.run("play g9"), "pass"));
    let state = player.run("play i9");
    assert_eq!(moves(&state), "h8 h9 h10 h7 g9 i9");
    assert!(has_button(&state, "pass"));
}

#[test]
fn review_shows_each_swap_and_offer_at_its_move() {
    let mut player = started("press opening_yamaguchi");
    player.run("play h8 h9 h10; press offers_3; press black; play h7 g8 g9 i7 g9 i9");
    player.run("press pass; play a1; press surrender; press yes; press review; settle");
    assert_says(&player.run("press first"), "Black: Player 2\nWhite: Player 1");
    let state = player.run("press next; press next; press next");
    assert_says(&state, "Yamaguchi · Kansei");
    assert_says(&state, "Player 1 declared 3\nPlayer 2 swapped to Black");
    let state = player.run("press next");
    assert_says(&state, "Player 2 offered these 3");
    assert_eq!(state["opening"]["offers"], json!(["g8", "g9", "i7"]));
    assert_eq!(player.run("press next")["opening"]["offers"], json!([]));
    assert_eq!(moves(&player.run("press last")), "h8 h9 h10 h7 g9 i9 pass a1");
    assert_says(&player.run("press study"), "Kansei");
}

#[test]
fn review_judges_the_offers_and_the_choice_also_from_the_record() {
    let data = tempdir().unwrap();
    let mut player = Player::storing_in(data.path());
    player.run(&setup("press opening_rif"));
    player.run("play h8 h9 i9; press black; play g7 i8 a15 i8; press surrender; press yes; settle");
    for way in ["press review", "press back; press menu; press records; press record_1"] {
        let state = player.run(&format!("{way}; settle"));
        let notes = state["analysis"]["notes"].as_array().unwrap().iter();
        let marks: Vec<_> =
            notes.map(|it| json!([it["number"], it["subject"], it["colour"], it["point"]])).collect();
        assert_eq!(marks, [json!([5, "offer", "black", "a15"]), json!([5, "keep", "white", "i8"])], "{way}");
        assert_says(&state, "Black's offer was weak");
        assert_says(&player.run("press first; press next"), "Player 1 placed move 1");
        assert_says(&player.run("press next_note"), "offering A15 took Black from");
        assert_says(&player.run("press next_note"), "A15 was better");
    }
}

#[test]
fn undo_the_clock_and_a_power_cut_work_at_every_step() {
    let ten = "g8;play g9;play g10;play g7;play g6;play i7;play i8;play j7;play j8;play j9";
    for (rule, steps) in [
        (
            "soosyrv",
            "play h8;play i9;play i7;press black;play a1;press offers_2;press black;play g8;play g9;play g8"
                .to_owned(),
        ),
        (
            "taraguchi",
            format!(
                "play h8;press black;play h9;press white;play i9;press white;play f7;press offer_ten;play {ten};play j9"
            ),
        ),
    ] {
        let data = tempdir().unwrap();
        let mut player = Player::storing_in(data.path());
        player.run(&format!("press two_players; press clock; press clock; press more; press opening_{rule}; press back; press start"));
        let seen = |player: &mut Player, script: &str| {
            let state = player.run(script);
            json!([state["moves"], state["opening"], state["buttons"], state["to_move"]])
        };
        for step in steps.split(';') {
            let (before, after) = (seen(&mut player, ""), seen(&mut player, step));
            assert_ne!(before, after, "{step}");
            assert_eq!(seen(&mut player, "press undo"), before, "{step}");
            seen(&mut player, &format!("{step}; settle"));
            player.pull_the_plug();
            player = Player::storing_in(data.path());
            assert_eq!(seen(&mut player, ""), after, "{step}");
            // Only the player who has to act loses time, and a cut gives back five seconds at most.
            let clocks = |player: &mut Player, script| {
                [0, 1].map(|seat| player.run(script)["clock_ms"][seat].as_i64().unwrap())
            };
            player.run("tap 1 1");
            let started = clocks(&mut player, "");
            player.run("wait 6000; settle");
            let later = clocks(&mut player, "");
            let text = joined(&player.run("")["text"], "|");
            let actor = usize::from(text.rfind("Player 2 ") > text.rfind("Player 1 "));
            assert!(
                started[actor] - later[actor] >= 5000 && started[1 - actor] == later[1 - actor],
                "{step}"
            );
            player.pull_the_plug();
            player = Player::storing_in(data.path());
            let restored = clocks(&mut player, "");
            assert!((0..2).all(|seat| (0..=5000).contains(&(restored[seat] - later[seat]))), "{step}");
        }
    }
}

#[test]
fn the_computer_opens_offers_and_keeps() {
    let mut player = Player::with(&["--seed", "1"]);
    let state = player.run("press computer; press level_1; press white; press more; press opening_rif; press back; press start; settle");
    assert!(state["opening"]["name"].is_string() && has_button(&state, "black"));
    let state = player.run("press white; play a1; settle");
    let offers = state["opening"]["offers"].as_array().unwrap().clone();
    assert_eq!(offers.len(), 2);
    let state = player.run(&format!("play {} a15; settle", offers[1].as_str().unwrap()));
    assert_eq!((state["moves"].as_array().unwrap().len(), &state["moves"][4]), (7, &offers[1]));

    let state =
        player.run("press undo; press undo; press undo; press undo; press black; settle; play a1 a2; settle");
    assert_eq!(state["moves"].as_array().unwrap().len(), 6, "it plays move 4, keeps an offer and answers it");
}

#[test]
fn the_computer_declares_under_yamaguchi_and_offers_that_many() {
    let mut player = Player::with(&["--seed", "1"]);
    let state = player.run("press computer; press level_1; press white; press more; press opening_yamaguchi; press back; press start; settle");
    let text = joined(&state["text"], "|");
    let (_, rest) = text.split_once("Fifth moves to offer: ").expect(&text);
    let declared: usize = rest[..1].parse().unwrap();
    let state = player.run("press white; play a1; settle");
    assert_eq!(state["opening"]["offers"].as_array().unwrap().len(), declared);
}

#[test]
fn a_pass_is_one_tap_from_move_four_and_two_draw() {
    let mut player = Player::with(&[]);
    for script in ["press two_players; press rule_renju; press start", "play e5", "play a1"] {
        assert!(!has_button(&player.run(script), "pass"), "{script}");
    }
    let state = player.run("play i9; press pass");
    assert_eq!((moves(&state).as_str(), &state["to_move"]), ("e5 a1 i9 pass", &json!("black")));
    assert_eq!(player.run("press pass")["result"], json!({"winner": null, "by": "agreement"}));
    assert!(!has_button(&Player::in_game(15).run("play h8 a1 o1"), "pass"));
}

#[test]
fn a_pass_asks_first_in_a_strict_game() {
    let mut player = started("press strict; press back; press rule_renju; press more");
    let pass = centre(&player.run("play e5 a1 i9"), "pass");
    assert_says(&player.run("press pass"), "Player 2 places no stone");
    assert_eq!(moves(&player.run(&format!("wait 500; tap {pass}"))), "e5 a1 i9", "a second tap says no");
    assert_eq!(moves(&player.run("press pass; press yes")), "e5 a1 i9 pass");
    assert_says(&player.run("press pass"), "If Player 1 passes too, it is a draw");
    assert_eq!(player.run("press yes")["result"], json!({"winner": null, "by": "agreement"}));
}

#[test]
fn an_offer_is_withdrawn_by_its_point_or_by_the_button_until_the_last_is_made() {
    let mut player = started("press strict; press opening_yamaguchi");
    assert!(!has_button(&player.run("play h8 h9 h10; press offers_3; press white; play h7"), "undo"));
    assert_eq!(player.run("play g8 g9 g8")["opening"]["offers"], json!(["g9"]));
    assert_eq!(player.run("play a1; press undo")["opening"]["offers"], json!(["g9"]));
    let state = player.run("play i8 i7");
    assert_eq!(
        (&state["opening"]["offers"], has_button(&state, "undo")),
        (&json!(["g9", "i8", "i7"]), false)
    );
    assert_eq!(moves(&player.run("play i7")), "h8 h9 h10 h7 i7");
}

#[test]
fn nothing_shows_the_engines_opinion_until_a_strict_game_is_over() {
    let data = tempdir().unwrap();
    let records = data.path().join("records");
    std::fs::create_dir(&records).unwrap();
    let problem = "(;GM[4]SZ[9]AB[ce][de][ee]AW[aa][ac][ia]PL[B])";
    std::fs::write(records.join("homework.sgf"), problem.repeat(2)).unwrap();
    let mut player = Player::storing_in(data.path());
    player.run(&format!("{}; play e5 a1; press menu", setup("press strict")));
    let ways = [
        ("press study", "study", 1),
        ("press my_mistakes", "my_mistakes", 1),
        ("press records; press record_1; press homework", "puzzle", 3),
        ("press records; press record_1; press record_1", "review", 3),
    ];
    let visit = |player: &mut Player, way: &str, depth: usize| {
        let screen = player.run(&format!("{way}; settle"))["screen"].clone();
        player.run(&"press back;".repeat(depth));
        screen
    };
    for _ in 0..2 {
        for (way, _, depth) in ways {
            assert_eq!(visit(&mut player, way, depth), "strict_game", "{way}");
        }
        assert_eq!(visit(&mut player, "press puzzles", 1), "puzzle");
        player.pull_the_plug();
        player = Player::storing_in(data.path());
        player.run("press menu");
    }
    assert_eq!(moves(&player.run("press study; press resume")), "e5 a1");
    player.run("press surrender; press yes; press menu");
    for (way, screen, depth) in ways {
        assert_eq!(visit(&mut player, way, depth), screen, "{way}");
    }
}

#[test]
fn a_strict_game_gives_no_help_and_its_ending_is_final() {
    let mut player = Player::with(&[]);
    let open_three = "play g8 a1 h8 a3 i8";
    player.run("press settings; press warnings_on; press back");
    let warned =
        player.run(&format!("press two_players; press size_15; press rule_renju; press start; {open_three}"));
    player.run("press surrender; press yes; press menu; press two_players; press more; press strict; press back; press start");
    let state = player.run("play g8 a1 i8 b2 h7 c3 h9 d4; play e5 o1");
    assert_eq!(state["forbidden"], json!([]));
    assert!(!has_button(&state, "undo") && !has_button(&state, "hint"));
    let state = player.run("play h8");
    assert_eq!(state["result"], json!({"winner": "white", "by": "foul"}));
    assert!(!has_button(&state, "undo"));
    assert_stops_saying(&warned, &player.run(&format!("press again; {open_three}")), "open three");
    assert_says(&player.run("press menu; press two_players; press more"), "Strict game: on");
}

#[test]
fn a_strict_game_cannot_be_paused_left_or_wiped() {
    let mut player = Player::with(&[]);
    player.run(
        "press two_players; press match; press clock; press more; press strict; press back; press start",
    );
    let state = player.run("play e5; press menu; wait 60000; press resume");
    assert_eq!(state["result"], json!({"winner": "black", "by": "time"}));
    assert_says(&state, "Strict, to 2");
    assert!(!has_button(&player.run("press again; play e5; press menu; press settings"), "reset_score"));
    assert_says(
        &player.run("press back; press two_players; press match; press match; press match; press start"),
        "a loss for Player 1",
    );
    assert_eq!(player.run("press yes")["score"], json!([1, 1]));
}

#[test]
fn an_option_turns_off_what_does_not_go_with_it() {
    let mut player = Player::with(&[]);
    let state =
        player.run("press two_players; press more; press opening_rif; press back; press size_9; press start");
    assert_eq!(json!([state["size"], state["rule"], state["opening"]]), json!([9, "renju", null]));
    let state = started("press handicap; press opening_swap2").run("");
    assert_eq!(json!([state["stones"]["black"], state["opening"]["rule"]]), json!([[], "swap2"]));
}

#[test]
fn a_handicap_and_help_go_to_one_player() {
    let mut player = started("press hints_for; press hints_for; press handicap; press handicap");
    for _ in 0..2 {
        let state = player.run("");
        assert_eq!(json!([state["stones"]["black"], state["to_move"]]), json!([["c4", "g6"], "black"]));
        assert!(has_button(&state, "hint") && !has_button(&state, "undo"));
        assert!(!has_button(&player.run("play c5"), "hint"));
        assert_says(&player.run("play e2 i9 f2 i7 g2"), "White has an open three");
        assert_says(&player.run("press surrender"), "Player 2 (Black) gives up");
        player.run("press yes; press again");
    }
}

#[test]
fn a_dead_board_ends_with_one_tap_and_a_third_draw_suggests_a_larger_one() {
    // Pairs of stones, staggered row by row, leave nobody a line.
    let points = (0..81).map(|cell| (cell % 9, cell / 9));
    let (black, white): (Vec<_>, Vec<_>) = points.partition(|(col, row)| (col / 2 + row) % 2 == 0);
    let name = |(col, row): (u8, u8)| format!("{}{}", char::from(b'a' + col), row + 1);
    let mut game = black.into_iter().zip(white).flat_map(|(black, white)| [name(black), name(white)]);
    let mut player = Player::in_game(9);
    let state = player.run("press draw; press yes; press again; press draw; press yes");
    assert_says(&state, "Both sides agreed");
    let mut state = player.run("press again");
    while state["dead"] == false {
        state = player.run(&format!("play {}", game.next().unwrap()));
    }
    assert_says(&state, "Nobody can make five");
    let state = player.run("press draw");
    assert_eq!(state["result"], json!({"winner": null, "by": "agreement"}));
    assert_says(&state, "13×13");
}

/// The player checks on closing that all the text fitted.
#[test]
fn every_option_and_step_fits_in_both_languages_on_the_smallest_screen() {
    for lang in ["zh", "en"] {
        let mut player = Player::with(&["--lang", lang, "--screen", "480x272"]);
        player.run("press two_players; press match; press clock; press clock; press clock; press clock");
        player
            .run("press more; press handicap; press handicap_for; press hints_for; press strict; press back");
        for rule in ["free", "swap2", "rif", "yamaguchi", "soosyrv", "taraguchi"] {
            player.run(&format!("press more; press opening_{rule}; press back"));
        }
        player.run("press start; play h8; press black; play h9; press black; play i10; press black");
        let state = player.run(
            "play g7; press offer_ten; play a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a10 b1; press pass; press yes",
        );
        assert_eq!(moves(&state), "h8 h9 i10 g7 a10 b1 pass");
        assert_eq!(player.run("press pass; press no; press menu; press study")["screen"], "strict_game");
    }
}
