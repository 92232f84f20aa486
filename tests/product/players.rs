//! Named players: making them, their games, and their way to another board.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::player::{BLACK_WINS, Player, START, assert_says, gomoku, has_button, joined, moves};

const ADD_DAD: &str = "press add; press next; press preset_1; press done";
const ADD_MUM: &str = "press add; press next; press preset_2; press done";

fn board(data: &Path, stick: &Path) -> Player {
    let mut command = gomoku();
    command.env("GOMOKU_USB", stick);
    Player::from(command, &["--data-dir", data.to_str().unwrap()])
}

/// Mum has beaten Dad, and that is on the disk.
fn after_a_family_game(data: &Path, stick: &Path) -> Player {
    let mut player = board(data, stick);
    player.run(&format!("press two_players; press seat_1; {ADD_MUM}; press back; press seat_2; {ADD_DAD}"));
    assert_says(&player.run(&format!("press back; press start; {BLACK_WINS}; settle")), "Mum wins!");
    player
}

fn ratings(player: &mut Player, way_to_the_list: &str) -> Vec<i64> {
    let state = player.run(way_to_the_list);
    state["players"].as_array().unwrap().iter().map(|player| player["rating"].as_i64().unwrap()).collect()
}

#[test]
fn a_name_is_typed_in_pinyin_changed_and_deleted_after_a_question() {
    let mut player = Player::with(&["--lang", "zh"]);
    assert_eq!(player.run("wait 0")["player"]["name"], "");
    assert!(!has_button(&player.run("press players; press add; press next"), "done"));
    let mut state = player.run("press key_l; press key_i; press key_y; press key_u");
    for wanted in ['李', '雨'] {
        let place = state["hanzi"].as_str().unwrap().chars().position(|hanzi| hanzi == wanted).unwrap();
        state = player.run(&format!("press candidate_{}", place + 1));
    }
    assert_eq!(player.run("press digits; press key_2; press done")["player"]["name"], "李雨2");

    let renamed = "press progress; press rename; press next; press erase; press done";
    assert_eq!(player.run(renamed)["player"]["name"], "李雨");
    assert_eq!(player.run("press delete; press no")["player"]["name"], "李雨");
    assert_eq!(player.run("press delete; press yes")["players"].as_array().unwrap().len(), 1);
    let state = player.run(&format!("{ADD_DAD}; press add; press next; press preset_1"));
    assert!(!has_button(&state, "done"), "the name is taken");
}

#[test]
fn records_carry_the_names_and_an_undo_after_a_restart_takes_the_ratings_back() {
    let data = tempfile::tempdir().unwrap();
    let mut player = after_a_family_game(data.path(), data.path());
    let won = player.picture();
    player.pull_the_plug();
    assert!(fs::read_to_string(data.path().join("records/000001.sgf")).unwrap().contains("PB[Mum]PW[Dad]"));

    let mut player = board(data.path(), data.path());
    assert!(player.picture() == won, "a restart shows the win as it came to rest");
    assert_eq!(ratings(&mut player, "press menu; press players"), [600, 762, 438]);
    assert_eq!(
        ratings(&mut player, "press back; press resume; press undo; press menu; press players"),
        [600; 3]
    );
}

#[test]
fn a_cut_before_the_players_are_written_neither_loses_a_result_nor_doubles_it() {
    let data = tempfile::tempdir().unwrap();
    let lose_last_write =
        || fs::rename(data.path().join("players.txt.prev"), data.path().join("players.txt"));
    drop(after_a_family_game(data.path(), data.path()));
    lose_last_write().unwrap();
    for _ in 0..2 {
        assert_eq!(
            ratings(&mut board(data.path(), data.path()), "press menu; press players"),
            [600, 762, 438]
        );
    }
    board(data.path(), data.path()).run("press undo");
    lose_last_write().unwrap();
    assert_eq!(ratings(&mut board(data.path(), data.path()), "press menu; press players"), [600; 3]);
}

#[test]
fn results_that_the_players_file_refused_outlive_a_restart() {
    let data = tempfile::tempdir().unwrap();
    let mut player = after_a_family_game(data.path(), data.path());
    let blocker = data.path().join("players.txt.new");
    fs::create_dir(&blocker).unwrap();
    let state = player.run(&format!("press again; {BLACK_WINS}; press again; play e5; settle"));
    assert_says(&state, "Players cannot be saved");
    let before = ratings(&mut player, "press menu; press players");
    player.pull_the_plug();
    fs::remove_dir(blocker).unwrap();
    assert_ne!(before, [600, 762, 438]);
    assert_eq!(ratings(&mut board(data.path(), data.path()), "press menu; press players"), before);
}

#[test]
fn players_travel_on_a_stick_and_a_damaged_file_costs_only_itself() {
    let [home, school, stick] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let mut at_school = board(school.path(), stick.path());
    assert_says(&at_school.run("press players; press usb; press import; settle"), "has no players");
    let mut at_home = after_a_family_game(home.path(), stick.path());
    assert_says(&at_home.run("press menu; press players; press usb; press export_one; settle"), "copied: 1");
    assert_says(&at_school.run("press import; settle"), "New players: 1. Brought up to date: 0.");

    at_home.run("press export; settle");
    fs::write(stick.path().join("gomoku-players/0.txt"), "version = 2\n").unwrap();
    assert_says(&at_school.run("press import; settle"), "New players: 1. Brought up to date: 0.\nDamaged");
    assert_eq!(ratings(&mut at_school, "press import; settle; press back"), [600, 762, 438]);
}

#[test]
fn a_win_moves_for_under_a_second_and_takes_touches_meanwhile() {
    let mut player = Player::with(&[]);
    let last_stone = "down 256 432; wait 50; up";
    player.run(&format!("{START}; play a1 a2 b1 b2 c1 c2 d1 d2; {last_stone}"));
    let mut pixels = |script| player.run(script)["presented_pixels"].as_u64().unwrap();
    let [early, late, much_later] = ["wait 500", "wait 500", "wait 60000"].map(&mut pixels);
    assert!(early < late && late == much_later, "{early} {late} {much_later}");
    let state = player.run(&format!("press undo; {last_stone}; wait 300; press again"));
    assert_eq!((moves(&state), &state["score"]), (String::new(), &json!([1, 0])));
}

#[test]
fn a_loss_leads_to_the_move_that_lost_with_or_without_a_clock() {
    for clock in ["", "press clock"] {
        let mut player = Player::with(&["--seed", "1", "--screen", "480x272"]);
        let mut state = player.run(&format!("press computer; press level_3; {clock}; press start"));
        for corner in ["a1", "a9", "i1", "i9", "a5", "i5", "e1", "e9"] {
            if state["result"].is_null() {
                state = player.run(&format!("play {corner}; settle"));
            }
        }
        assert_says(&state, "Good try");
        let review = player.run("press learn; settle");
        let shown = review["moves"].as_array().unwrap().len();
        let lost = &review["analysis"]["losing_move"];
        assert_eq!(lost["number"], shown + 1);
        let better = lost["better"].as_str().unwrap();
        let practice = player.run(&format!("press play_from_here; play {better}"));
        assert!(
            practice["stones"]["black"].as_array().unwrap().contains(&lost["better"]),
            "the loser plays on"
        );
    }
}

#[test]
fn a_hint_is_saved_with_the_game_and_costs_the_star() {
    let data = tempfile::tempdir().unwrap();
    Player::storing_in(data.path()).run("press computer; press level_1; press start; press hint; settle");
    assert!(fs::read_to_string(data.path().join("game.txt")).unwrap().contains("game.helped = on"));
    let mut player = Player::with(&["--seed", "1", "--data-dir", data.path().to_str().unwrap()]);
    let mut state = player.run("wait 0");
    while state["result"].is_null() {
        let point = player.run("press hint; settle")["hint"]["point"].as_str().unwrap().to_owned();
        state = player.run(&format!("play {point}; settle"));
    }
    assert_says(&state, "You win! | Win unaided to earn the star");
    assert_eq!(player.run("press menu")["player"]["stars"], 0);
}

#[test]
fn a_rating_is_shown_from_its_fifth_result() {
    let mut player = Player::with(&[]);
    let lose = "play e5; settle; press surrender; press yes";
    player.run(&format!("press computer; press start; {}{lose}", format!("{lose}; press again; ").repeat(3)));
    assert_says(&player.run("press menu"), "Not rated yet");
    assert_says(&player.run("press players"), "To make the guest's progress yours");
    assert_says(&player.run("press progress"), "Rated games to go: 1");
    let state = player.run(&format!("press back; press back; press resume; press again; {lose}; press menu"));
    assert_says(&state, &format!("| Rating {} |", state["player"]["rating"]));
}

#[test]
fn a_win_shows_its_change_only_to_a_settled_rating() {
    let data = tempfile::tempdir().unwrap();
    let mut player = after_a_family_game(data.path(), data.path());
    for game in 2..=6 {
        let text = joined(&player.run(&format!("press again; {BLACK_WINS}"))["text"], " ");
        assert_eq!(text.contains('→'), game == 6, "{text}");
    }
}

#[test]
fn a_club_games_options_are_offered_again_only_to_its_players() {
    let mut player = Player::with(&[]);
    player.run("press two_players; press clock; press more; press strict; press opening_soosyrv; press back");
    assert_says(&player.run("press start; press menu; press computer"), "1m+2s | Soosyrv | Strict");
    let state =
        player.run(&format!("press back; press players; {ADD_MUM}; press back; press computer; press start"));
    assert!(state["size"] == 9 && state["clock_ms"].is_null() && has_button(&state, "hint"));
}

#[test]
fn the_menu_and_the_setup_say_whose_game_is_kept_and_whether_it_is_over() {
    let mut player = Player::with(&[]);
    player
        .run(&format!("press players; {ADD_DAD}; press back; press computer; press start; play e5; settle"));
    assert_says(&player.run("press menu"), "| Resume |");
    assert_says(&player.run(&format!("press players; {ADD_MUM}; press back")), "| Dad's game |");
    assert_says(&player.run("press computer; press start"), "Dad has a game in progress");
    let state = player.run("press no; press back; press resume; press surrender; press yes; press menu");
    assert_says(&state, "Dad's last game");
    assert_says(&player.run("press players; press player_2; press back"), "| Last game |");
}
