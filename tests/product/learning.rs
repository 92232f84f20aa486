//! The list of games, review, and `gomoku analyse`.

use std::fs;

use assert_cmd::Command;
use serde_json::json;
use tempfile::tempdir;

use crate::json::Printed;
use crate::player::{BLACK_WINS, Player, START, assert_says, gomoku, has_button, moves};

/// White's third stone ignores an open three.
const OVERLOOKED: &str = "c3 d4 b3 d5 d3 i9 e3 f3 a3";

fn analyse(game: &str, options: &[&str]) -> String {
    let run = Command::from_std(gomoku())
        .args(["analyse", "-", "--size", "9"])
        .args(options)
        .write_stdin(game)
        .assert()
        .success();
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

#[test]
fn undoing_an_ending_leaves_no_stale_or_double_record() {
    let data = tempdir().unwrap();
    let mut player = Player::storing_in(data.path());
    let mut records_after = |script: &str| {
        player.run(&format!("{script}; settle"));
        let files = fs::read_dir(data.path().join("records")).unwrap();
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect::<Vec<_>>()
    };
    assert!(
        matches!(&records_after(&format!("{START}; {BLACK_WINS}"))[..], [sgf] if sgf.contains("GM[4]") && sgf.contains("RE[B+"))
    );
    assert_eq!(records_after("press undo").len(), 0);
    assert!(matches!(&records_after("play e1; press undo; play i9 e2")[..], [sgf] if sgf.contains("RE[W+")));
    assert_eq!(records_after("press again; press draw; press yes").len(), 2);
}

#[test]
fn the_list_pages_opens_deletes_and_copies() {
    let (data, stick) = (tempdir().unwrap(), tempdir().unwrap());
    let folder = data.path().join("records");
    fs::create_dir(&folder).unwrap();
    for number in 1..=12 {
        fs::write(folder.join(format!("{number:06}.sgf")), "(;GM[4]SZ[9]PB[鑫]PW[Ann];B[ee])").unwrap();
    }
    fs::write(folder.join("000001.sgf"), "not a game").unwrap();
    fs::write(folder.join("club.txt"), "h8 i9").unwrap();

    let mut command = gomoku();
    command.env("GOMOKU_USB", stick.path());
    let mut player = Player::from(command, &["--data-dir", data.path().to_str().unwrap()]);
    assert_says(&player.run("press records"), "No. 12  鑫 – Ann");
    assert_eq!(player.log(), "", "the bad file is on another page, so it was not read");
    assert_eq!(moves(&player.run("press record_1")), "h8 i9");
    assert_says(&player.run("press back; press last; press record_1"), "it holds no game");
    assert_eq!(player.run("press delete_1; press no")["records"], 13);
    let state = player.run("press delete_1; press yes");
    assert_eq!(
        (&state["records"], &state["page"], folder.join("000001.sgf").exists()),
        (&json!(12), &json!(2), false)
    );
    assert_says(&player.run("press export; settle"), "Files on the stick: 12");
    assert_eq!(fs::read_to_string(stick.path().join("gomoku-records/club.txt")).unwrap(), "h8 i9");
}

#[test]
fn review_steps_names_the_losing_move_and_plays_out_the_win() {
    let mut player = Player::in_game(9);
    assert_eq!(
        moves(&player.run(&format!("play {OVERLOOKED}; press review; press first; press next; press next"))),
        "c3 d4"
    );
    assert_eq!(moves(&player.run("press last; press previous")), OVERLOOKED[..23]);
    let state = player.run("settle; press losing_move");
    assert_eq!(moves(&state), OVERLOOKED[..17]);
    assert_says(&state, "Move 6 lost it");
    assert_says(&state, "Black has a forced win in 2");
    assert_eq!(
        player.run("press winning_line; wait 5000")["result"],
        json!({"winner": "black", "by": "five"})
    );

    let printed = Printed::parse(&analyse(OVERLOOKED, &["--json"])).unwrap();
    assert_eq!(
        (&printed["losing_move"], &printed["advantage"]),
        (&state["analysis"]["losing_move"], &state["analysis"]["advantage"])
    );
    assert_eq!(printed["losing_move"]["proved"], true);
    assert!(["a3", "e3", "f3"].contains(&printed["losing_move"]["better"].as_str().unwrap()));
    assert!(analyse(OVERLOOKED, &[]).contains("Move 6 lost it"));
}

#[test]
fn one_button_steps_round_the_marked_moves_of_both_sides() {
    let missed_five = "e5 a1 d5 a3 c5 a5 f5 b5 i9 g5";
    let printed = Printed::parse(&analyse(&format!("{missed_five} 1/2-1/2"), &["--json"])).unwrap();
    let notes = printed["notes"].as_array().unwrap();
    let last = notes.last().unwrap();
    assert_eq!(
        json!([last["number"], last["kind"], last["better"], last["proved"], printed["losing_move"]]),
        json!([9, "missed_win", "g5", true, null])
    );
    assert!(notes.iter().any(|note| note["colour"] == "white" && note["kind"] == "allowed_win"));

    for options in [["--lang", "zh", "--screen", "480x272"], ["--lang", "en", "--screen", "480x272"]] {
        let mut player = Player::with(&options);
        let state =
            player.run(&format!("{START}; play {missed_five}; press draw; press yes; press review; settle"));
        assert_says(&state, if options[1] == "en" { "Move 9 missed a five" } else { "第 9 手错过连五" });
        for note in notes.iter().chain(notes.first()) {
            let state = player.run("press next_note");
            assert_eq!(state["note"], note["number"]);
            assert_eq!(state["moves"].as_array().unwrap().len() + 1, note["number"]);
            assert_says(&state, &note["better"].as_str().unwrap().to_uppercase());
        }
    }
}

#[test]
fn leaving_a_proved_win_is_marked_although_the_side_still_stands_well() {
    let printed = Printed::parse(&analyse("e5 a1 d5 a3 c5 i1 i9 f5", &["--json"])).unwrap();
    let note = printed["notes"].as_array().unwrap().iter().find(|note| note["number"] == 7).unwrap();
    assert_eq!(json!([note["kind"], note["point"], note["proved"]]), json!(["missed_win", "i9", true]));
}

#[test]
fn a_player_who_resigns_while_winning_is_told_so() {
    let resigned = "(;GM[4]SZ[15]RU[Renju]RE[W+R];B[hh];W[hg];B[ih];W[gg];B[jg];W[ao];B[jf];W[gi])";
    let verdict = analyse(resigned, &[]);
    assert!(verdict.contains("\nA win thrown away\nBlack surrendered while winning.\n"), "{verdict}");
    assert!(Printed::parse(&analyse(resigned, &["--json"])).unwrap()["losing_move"].is_null());
}

#[test]
fn a_game_picked_from_a_collection_keeps_its_number() {
    let verdict = analyse("(;GM[4]SZ[9];B[ee])(;GM[4]SZ[9];B[dd])", &["--game", "2"]);
    assert!(verdict.starts_with("Game 2: "), "{verdict}");
}

#[test]
fn analyze_is_understood_and_chinese_has_its_own_colons() {
    let mut command = Command::from_std(gomoku());
    let run = command
        .args(["analyze", "-", "--size", "9", "--lang", "zh"])
        .write_stdin(OVERLOOKED)
        .assert()
        .success();
    let verdict = String::from_utf8_lossy(&run.get_output().stdout);
    assert!(verdict.starts_with("第 1 局：") && !verdict.contains(':'), "{verdict}");
}

#[test]
fn what_is_not_proved_is_not_called_forced() {
    // A stone in the corner is a blunder, but four stones prove nothing.
    let resigned_early = "(;GM[4]SZ[15]RE[B+R];B[hh];W[gg];B[gi];W[aa])";
    let verdict = analyse(resigned_early, &[]);
    assert!(verdict.contains("Probably move 4") && verdict.contains("An estimate"), "{verdict}");
    assert!(analyse(OVERLOOKED, &[]).contains("forced") && !verdict.contains("forced"), "{verdict}");
    let printed = Printed::parse(&analyse(resigned_early, &["--json"])).unwrap();
    assert_eq!(printed["losing_move"]["proved"], false);
    assert!(analyse("(;GM[4]SZ[15]RE[B+R];B[hh])", &[]).contains("No clear mistake"));
}

#[test]
fn trying_moves_and_playing_on_change_neither_record_nor_score() {
    let data = tempdir().unwrap();
    let mut player = Player::storing_in(data.path());
    player.run(&format!("{START}; {BLACK_WINS}; settle"));
    let record = fs::read(data.path().join("records/000001.sgf")).unwrap();
    let state = player.run("press review; press first; press next; play e5 d4");
    assert_eq!((moves(&state).as_str(), has_button(&state, "next")), ("a1 e5 d4", false));
    let state = player.run("press play_from_here; play e4; settle; press surrender; press yes");
    assert_eq!((&state["screen"], state["moves"].as_array().unwrap().len()), (&json!("play"), 5));

    let state = player.run("press back; press back; settle");
    assert_eq!((format!("play {}", moves(&state)).as_str(), &state["score"]), (BLACK_WINS, &json!([1, 0])));
    assert_eq!(fs::read_dir(data.path().join("records")).unwrap().count(), 1);
    assert_eq!(fs::read(data.path().join("records/000001.sgf")).unwrap(), record);
}
