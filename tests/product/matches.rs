//! Two players: endings, undo and the score.

use serde_json::json;

use crate::player::{BLACK_WINS, Player, assert_says, has_button, moves};

#[test]
fn a_five_wins_and_ends_the_game() {
    let mut player = Player::in_game(9);
    let state = player.run(&format!("{BLACK_WINS}; play e2"));
    assert_eq!(state["result"], json!({"winner": "black", "by": "five"}));
    assert_eq!((moves(&state).len(), &state["score"]), ("a1 ".len() * 9 - 1, &json!([1, 0])));
    assert_says(&state, "Black wins");
}

#[test]
fn an_occupied_point_is_refused_with_a_reason() {
    let state = Player::in_game(9).run("play e5 e5");
    assert_eq!((moves(&state).as_str(), &state["to_move"]), ("e5", &json!("white")));
    assert_says(&state, "E5 is taken");
}

#[test]
fn undo_goes_back_to_the_empty_board_and_its_picture() {
    let mut player = Player::in_game(15);
    let empty = player.picture();
    assert_eq!(moves(&player.run("play h8 a1 o15; press undo")), "h8 a1");
    assert!(!has_button(&player.run("press undo; press undo"), "undo"));
    assert!(player.picture() == empty);
}

#[test]
fn the_score_follows_the_game_as_it_now_stands() {
    let mut player = Player::in_game(9);
    let reopened = player.run(&format!("{BLACK_WINS}; press undo"));
    assert_eq!((&reopened["result"], &reopened["score"]), (&json!(null), &json!([0, 0])));
    let lost = player.run("play i9 e2");
    assert_eq!((&lost["result"]["winner"], &lost["score"]), (&json!("white"), &json!([0, 1])));
}

#[test]
fn the_score_follows_the_player_as_black_alternates() {
    let mut player = Player::in_game(9);
    assert_eq!(player.run(&format!("{BLACK_WINS}; press again; {BLACK_WINS}"))["score"], json!([1, 1]));
    assert_eq!(player.run(&format!("press again; {BLACK_WINS}"))["score"], json!([2, 1]));
    let reset = |answer| {
        format!("press menu; press settings; press reset_score; press {answer}; press back; press resume")
    };
    assert_eq!(player.run(&reset("no"))["score"], json!([2, 1]));
    assert_eq!(player.run(&reset("yes"))["score"], json!([0, 0]));
}

#[test]
fn a_new_game_between_two_people_says_who_has_black() {
    let mut player = Player::in_game(9);
    assert_says(&player.run(""), "Player 1 has Black now");
    assert_says(&player.run(&format!("{BLACK_WINS}; press again")), "Player 2 has Black now");
    let by_the_menu = format!("{BLACK_WINS}; press menu; press two_players; press start");
    assert_says(&player.run(&by_the_menu), "Player 1 has Black now");
}

#[test]
fn surrender_names_the_player_and_undo_keeps_the_stones() {
    let mut player = Player::in_game(9);
    assert_says(&player.run("play e5; press surrender"), "Player 2 (White)");
    assert_eq!(moves(&player.run("play d4; press no")), "e5", "the board is closed during a question");
    let state = player.run("press surrender; press yes");
    assert_eq!(
        (&state["result"], &state["score"]),
        (&json!({"winner": "black", "by": "surrender"}), &json!([1, 0]))
    );
    let state = player.run("press undo");
    assert_eq!(
        (moves(&state).as_str(), &state["result"], &state["score"]),
        ("e5", &json!(null), &json!([0, 0]))
    );
}

#[test]
fn a_draw_is_offered_then_declined_or_accepted() {
    let mut player = Player::in_game(9);
    assert_says(&player.run("play e5; press draw; press no"), "declined");
    let state = player.run("press draw; press yes");
    assert_eq!(
        (&state["result"], &state["score"]),
        (&json!({"winner": null, "by": "agreement"}), &json!([0, 0]))
    );
    assert_eq!(moves(&player.run("press undo")), "e5");
}

/// Fills a 9×9 board with pairs of stones that never line up, then plays `last` for Black.
fn fill_board(is_black: impl Fn(u8, u8) -> bool, last: &str) -> String {
    let names = |black: bool| -> Vec<String> {
        let cells =
            (0..81).map(|cell| (cell % 9, cell / 9)).filter(|&(col, row)| is_black(col, row) == black);
        cells
            .map(|(col, row)| format!("{}{}", char::from(b'a' + col), row + 1))
            .filter(|name| name != last)
            .collect()
    };
    let pairs: Vec<String> =
        names(true).iter().zip(names(false)).map(|(black, white)| format!("{black} {white}")).collect();
    assert_eq!(pairs.len(), 40);
    format!("play {} {last}", pairs.join(" "))
}

#[test]
fn a_full_board_is_a_draw_unless_the_last_stone_makes_five() {
    let pairs = |col: u8, row: u8| (col / 2 + row).is_multiple_of(2);
    let mut player = Player::in_game(9);
    assert_eq!(player.run(&fill_board(pairs, "a1"))["result"], json!({"winner": null, "by": "full_board"}));
    assert_eq!(player.run("press undo")["moves"].as_array().unwrap().len(), 80);

    let five_at_the_bottom = |col, row| match (col, row) {
        (2 | 3, 0) => true,
        (5 | 8, 0) => false,
        _ => pairs(col, row),
    };
    let state = Player::in_game(9).run(&fill_board(five_at_the_bottom, "c1"));
    assert_eq!(state["result"], json!({"winner": "black", "by": "five"}));
}

#[test]
fn the_menu_keeps_the_game_and_a_new_one_asks_first() {
    let mut player = Player::in_game(9);
    assert_eq!(moves(&player.run("play e5; press menu; press resume")), "e5");
    let kept = player.run("press menu; press two_players; press start; press no; press back; press resume");
    assert_eq!(moves(&kept), "e5");
    let fresh = player.run("press menu; press two_players; press size_13; press start; press yes");
    assert_eq!((moves(&fresh).as_str(), &fresh["size"]), ("", &json!(13)));
}

#[test]
fn an_ending_is_final_after_a_restart_or_once_the_player_changes() {
    let data = tempfile::tempdir().unwrap();
    let mut player = Player::storing_in(data.path());
    let ended = player.run("press two_players; press start; play e5; press surrender; press yes; settle");
    assert!(has_button(&ended, "undo"));
    player.pull_the_plug();

    let mut player = Player::storing_in(data.path());
    let restarted = player.run("");
    assert_eq!((&restarted["result"], has_button(&restarted, "undo")), (&ended["result"], false));
    player.run("press again; play e5; press surrender; press yes");
    assert!(has_button(&player.run("press menu; press resume"), "undo"));
    player.run("press menu; press players; press add; press next; press preset_1; press done; press back");
    let changed = player.run("press resume");
    assert_eq!((&changed["result"], has_button(&changed, "undo")), (&ended["result"], false));
}
