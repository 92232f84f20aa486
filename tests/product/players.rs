//! Named players: making them, their games, and their way to another board.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::player::{
    BLACK_WINS, Player, START, assert_says, copy_folder, gomoku, has_button, joined, moves, players,
};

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

/// No keyboard on a board types a long name, so it is written into the cached figures, under their checksums.
fn rename_in_the_store(data: &Path, rename: impl Fn(&str) -> String) {
    let database = rusqlite::Connection::open(data.join("gomoku.db")).unwrap();
    for table in ["profiles", "figures"] {
        let mut select = database.prepare(&format!("SELECT value FROM {table}")).unwrap();
        let values: Vec<String> = select.query_map([], |row| row.get(0)).unwrap().flatten().collect();
        for value in values {
            let json = rename(value.split_once(' ').unwrap().1);
            let renamed = format!("{:08x} {json}", crc32fast::hash(json.as_bytes()));
            database
                .execute(&format!("UPDATE {table} SET value = ? WHERE value = ?"), [renamed, value])
                .unwrap();
        }
    }
}

#[test]
fn a_long_name_leaves_room_for_the_words_round_it_and_is_kept_whole() {
    let (mum, dad) = ("玥喆珺𬱖㛃".repeat(8), "Wolfeschlegelsteinhausen Bergerdorff Jnr");
    for (lang, wins) in [("en", "玥喆珺𬱖㛃… wins!"), ("zh", "玥喆珺𬱖㛃…")] {
        let data = tempfile::tempdir().unwrap();
        drop(after_a_family_game(data.path(), data.path()));
        rename_in_the_store(data.path(), |json| json.replace("Mum", &mum).replace("Dad", dad));
        let mut player = Player::with(&["--data-dir", data.path().to_str().unwrap(), "--lang", lang]);
        assert_says(&player.run(&format!("press again; {BLACK_WINS}; press again; {BLACK_WINS}")), wins);
        player.run("press again; play a1; press draw; press no; press surrender; press no; press menu");
        let new_face = "press players; press progress; press rename; press face_9; press next; press done";
        assert_eq!(player.run(new_face)["player"]["name"], mum);
    }
}

#[test]
fn records_carry_the_names_and_a_result_stands_after_a_restart() {
    let data = tempfile::tempdir().unwrap();
    let mut player = after_a_family_game(data.path(), data.path());
    assert_eq!(ratings(&mut player, "press undo; press menu; press players"), [600; 3]);
    player.run("press back; press resume; play e1; settle");
    player.pull_the_plug();
    assert!(fs::read_to_string(data.path().join("records/000001.sgf")).unwrap().contains("PB[Mum]PW[Dad]"));

    let mut player = board(data.path(), data.path());
    let state = player.run("wait 0");
    assert_says(&state, "Mum wins!");
    assert!(!has_button(&state, "undo"));
    assert_eq!(ratings(&mut player, "press menu; press players"), [600, 762, 438]);
}

#[test]
fn a_player_who_was_not_seated_at_the_start_has_their_progress() {
    let data = tempfile::tempdir().unwrap();
    let lesson = "press back; press path; press start; press answer; settle; wait 9000; press retry; play g5";
    let mut player = Player::storing_in(data.path());
    player.run(&format!("press players; {ADD_MUM}; {lesson}"));
    let as_mum = player.run("press back; press back")["text"].clone();
    assert_ne!(player.run("press players; press player_1; press back")["text"], as_mum);
    drop(player);
    assert_eq!(
        Player::storing_in(data.path()).run("press players; press player_2; press back")["text"],
        as_mum
    );
}

#[test]
fn players_travel_on_a_stick_after_a_question_and_a_damaged_file_costs_only_itself() {
    let [home, school, stick] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let mut at_school = board(school.path(), stick.path());
    assert_says(&at_school.run("press players; press usb; press import; settle"), "has no players");
    let mut at_home = after_a_family_game(home.path(), stick.path());
    assert_says(&at_home.run("press menu; press players; press usb; press export_one; settle"), "copied: 1");
    assert_says(
        &at_school.run("press import; settle"),
        "Mum | Take them in? | Players on the stick who are new here: 1",
    );
    assert_says(&at_school.run("press no"), "New players: 0.");
    assert_says(
        &at_school.run("press import; settle; press yes; settle"),
        "New players: 1. Brought up to date: 0.",
    );

    at_home.run(&format!("press back; press back; press resume; press again; {BLACK_WINS}; settle"));
    at_home.run("press menu; press players; press usb; press export; settle");
    fs::write(stick.path().join("gomoku-players/0.txt"), "version = 2\n").unwrap();
    let state = at_school.run("press import; settle; press yes; settle");
    assert_says(&state, "New players: 1. Brought up to date: 1.\nDamaged");
    assert_eq!(
        ratings(&mut at_school, "press import; settle; press back"),
        ratings(&mut at_home, "press back")
    );
}

#[test]
fn the_commands_list_and_merge_two_copies_of_one_folder() {
    let [home, school, stick] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    drop(after_a_family_game(home.path(), stick.path()));
    copy_folder(home.path(), school.path());
    for data in [&home, &school] {
        Player::storing_in(data.path()).run(&format!("press again; {BLACK_WINS}; press again; {BLACK_WINS}"));
    }
    let sync = |data: &Path, with: &Path| {
        let output = gomoku().arg("sync").arg(with).arg("--data-dir").arg(data).output().unwrap();
        (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    };
    assert!(sync(home.path(), stick.path()).1.starts_with("New players: 0. Brought up to date: 0."));
    assert!(sync(school.path(), stick.path()).1.starts_with("New players: 0. Brought up to date: 2."));
    assert_eq!(sync(school.path(), home.path()).0, Some(0), "another data folder needs no stick");

    let listed = players(home.path());
    let figures = listed.iter().map(|row| json!([row["name"], row["wins"], row["losses"], row["group"]]));
    assert_eq!(
        json!(figures.collect::<Vec<_>>()),
        json!([["", 0, 0, null], ["Mum", 3, 2, null], ["Dad", 2, 3, null]])
    );
    assert_eq!(players(school.path()), listed);

    let (status, said) = sync(home.path(), &stick.path().join("absent"));
    assert!(status == Some(1) && said.contains("is not a folder"), "{said}");
    let mut running = Player::storing_in(home.path());
    running.run("settle");
    let (status, said) = sync(home.path(), stick.path());
    assert!(status == Some(1) && said.contains("another gomoku is using the folder"), "{said}");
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
        let review = player.run("press review; settle; press losing_move; press previous");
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
    let board = |data: &Path| Player::with(&["--seed", "1", "--data-dir", data.to_str().unwrap()]);
    for (before_the_restart, stars) in [("", 1), ("press hint; settle", 0)] {
        let [data, copy] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        board(data.path()).run(&format!("press computer; press level_1; press start; {before_the_restart}"));
        // The hints come from a copy of the game, so that this one has no more.
        copy_folder(data.path(), copy.path());
        let (mut player, mut prompter) = (board(data.path()), board(copy.path()));
        let mut state = player.run("");
        while state["result"].is_null() {
            let point = prompter.run("press hint; settle")["hint"]["point"].as_str().unwrap().to_owned();
            let turn = format!("play {point}; settle");
            state = player.run(&turn);
            assert_eq!(moves(&state), moves(&prompter.run(&turn)));
        }
        assert_says(&state, ["You win! | Win unaided to earn the star", "A star for beating Novice"][stars]);
        assert_eq!(player.run("press menu")["player"]["stars"], stars);
    }
}

#[test]
fn a_rating_is_shown_from_its_fifth_result() {
    let mut player = Player::with(&[]);
    let lose = "play e5; settle; press surrender; press yes";
    player.run(&format!("press computer; press start; {}{lose}", format!("{lose}; press again; ").repeat(3)));
    assert_says(&player.run("press menu; press players"), "To make the guest's progress yours");
    assert_says(&player.run("press progress"), "Rated games to go: 1");
    let state = player.run(&format!("press back; press back; press resume; press again; {lose}; press menu"));
    let rating = state["player"]["rating"].to_string();
    for beginners_view in [state, player.run("press players")] {
        assert!(!joined(&beginners_view["text"], " ").contains(&rating), "{}", beginners_view["text"]);
    }
    assert_says(&player.run("press progress"), &format!("| {rating} |"));
}

#[test]
fn a_win_shows_its_change_only_to_a_settled_rating() {
    let data = tempfile::tempdir().unwrap();
    let mut player = after_a_family_game(data.path(), data.path());
    for game in 2..=6 {
        let text = joined(&player.run(&format!("press again; {BLACK_WINS}"))["text"], " ");
        assert_eq!(text.contains("Rating "), game == 6, "{text}");
    }
}

#[test]
fn a_club_games_options_are_offered_again_only_to_its_players() {
    let mut player = Player::with(&[]);
    player.run("press two_players; press clock; press more; press strict; press opening_soosyrv; press back");
    assert_says(&player.run("press start; press menu; press computer"), "1m+2s | Soosyrv-8\nStrict");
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
