//! What is kept between runs, and what happens when it cannot be.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use serde_json::json;
use tempfile::tempdir;

use crate::player::{BLACK_WINS, Player, START, assert_says, assert_stops_saying, gomoku, moves};

#[test]
fn the_next_start_goes_straight_back_into_the_game() {
    let data = tempdir().unwrap();
    let mut first = Player::storing_in(data.path());
    first.run(&format!(
        "press settings; press lang_zh; press back; {START}; {BLACK_WINS}; press again; play e5 d4; settle"
    ));
    let picture = first.picture();
    first.pull_the_plug();

    let mut second = Player::storing_in(data.path());
    assert!(second.picture() == picture);
    let state = second.run("press undo");
    assert_eq!((moves(&state).as_str(), &state["score"]), ("e5", &json!([1, 0])));
}

#[test]
fn a_kill_at_any_moment_leaves_a_prefix_of_the_game() {
    let game = "e5 d4 a1 a2 b1 b2 c1 c2 i9 h9 i8 h8";
    for pause in 0..12 {
        let data = tempdir().unwrap();
        let mut player = Player::storing_in(data.path());
        player.run(&format!("{START}; play e5; settle"));
        player.send(&format!("play {}", &game[3..]));
        std::thread::sleep(std::time::Duration::from_micros(pause * 400));
        player.pull_the_plug();
        let mut restarted = Player::storing_in(data.path());
        let kept = moves(&restarted.run(""));
        assert!(kept.starts_with("e5") && game.starts_with(&kept) && restarted.log().is_empty(), "{kept}");
    }
}

#[test]
fn a_damaged_database_gives_way_to_its_backup_and_the_screen_says_so_until_touched() {
    let data = tempdir().unwrap();
    Player::storing_in(data.path()).run(&format!("{START}; play e5"));
    let mut player = Player::storing_in(data.path());
    player.run("press surrender; press yes; settle");
    player.pull_the_plug();
    fs::write(data.path().join("gomoku.db"), "").unwrap();
    for lang in ["zh", "en"] {
        let mut player = Player::with(&["--lang", lang, "--data-dir", data.path().to_str().unwrap()]);
        let state = player.run("settle");
        assert_eq!((moves(&state).as_str(), &state["result"]), ("e5", &json!(null)));
        assert_says(&state, if lang == "en" { "Games since it was made: 1." } else { "备份之后下过 1 局" });
        assert!(player.log().contains("gomoku.db was found damaged"));
    }
    assert!(data.path().join("gomoku.db.damaged-1").exists());
    let untouched = Player::storing_in(data.path()).run("settle");
    Player::storing_in(data.path()).run("tap 1 1");
    assert_stops_saying(
        &untouched,
        &Player::storing_in(data.path()).run("settle"),
        "Games since it was made",
    );
}

#[test]
fn with_no_backup_the_screen_says_what_may_be_missing() {
    for (lang, words) in [("en", "There is no backup"), ("zh", "没有可用的备份")] {
        let data = tempdir().unwrap();
        fs::write(data.path().join("gomoku.db"), "not a database").unwrap();
        assert_says(
            &Player::with(&["--lang", lang, "--data-dir", data.path().to_str().unwrap()]).run(""),
            words,
        );
    }
}

#[cfg(unix)]
#[test]
fn play_goes_on_and_says_so_when_nothing_can_be_saved() {
    let data = tempdir().unwrap();
    let blocker = data.path().join("gomoku.db-journal");
    std::os::unix::fs::symlink("nowhere/journal", &blocker).unwrap();
    let mut player = Player::storing_in(data.path());
    let state = player.run(&format!("{START}; {BLACK_WINS}; press again; play e5; settle"));
    assert_says(&state, "Not being saved");
    assert_says(&state, "Freestyle");

    fs::remove_file(blocker).unwrap();
    assert_stops_saying(&state, &player.run("play d4; settle"), "Not being saved");
    assert!(data.path().join("records/000001.sgf").exists(), "the game that ended meanwhile is kept too");
}

#[test]
fn a_second_window_deletes_no_record() {
    let data = tempdir().unwrap();
    let mut first = Player::storing_in(data.path());
    first.run(&format!("{START}; {BLACK_WINS}; settle"));
    let state =
        Player::storing_in(data.path()).run("press menu; press records; press delete_1; press yes; settle");
    assert_says(&state, "folder in use");
    assert!(state["records"] == 1 && data.path().join("records/000001.sgf").exists());
}

#[test]
fn a_newer_versions_files_are_left_alone() {
    let data = tempdir().unwrap();
    let names = ["game.txt", "settings.txt"].map(|name| data.path().join(name));
    names.iter().for_each(|path| fs::write(path, "version = 7\n").unwrap());
    let state = Player::storing_in(data.path())
        .run(&format!("press settings; press lang_en; press back; {START}; play e5; settle"));
    assert_says(&state, "newer");
    assert!(names.iter().all(|path| fs::read_to_string(path).unwrap() == "version = 7\n"));
}

#[test]
fn settings_edited_in_notepad_load_and_a_bad_value_is_named() {
    let text = "\u{feff}language = zh\r\nwarnings = loud\r\n";
    for bytes in [text.as_bytes().to_vec(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        let data = tempdir().unwrap();
        fs::write(data.path().join("settings.txt"), bytes).unwrap();
        let mut player = Player::storing_in(data.path());
        assert_says(&player.run(""), "双人对战");
        assert!(player.log().contains("line 2: warnings cannot be `loud`"));
    }
}

#[test]
fn newer_settings_are_named_at_once_and_games_are_still_saved() {
    let data = tempdir().unwrap();
    fs::write(data.path().join("settings.txt"), "version = 7\n").unwrap();
    let mut player = Player::storing_in(data.path());
    assert_says(&player.run(""), "Settings not kept: newer file");
    let state =
        player.run(&format!("press settings; press warnings_on; press back; {START}; play e5; settle"));
    assert_says(&state, "Settings not kept: newer file");
    assert_eq!(player.log().matches("settings.txt cannot be saved").count(), 1);
    drop(player);
    assert_eq!(moves(&Player::storing_in(data.path()).run("")), "e5");
}

#[cfg(unix)]
#[test]
fn an_escape_in_a_file_name_never_reaches_the_terminal() {
    let data = tempdir().unwrap();
    let path = data.path().join("records/\x1b[2J.sgf");
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, "(;GM[4]B[").unwrap();
    let mut player = Player::storing_in(data.path());
    player.run("press records; settle");
    let error = String::from_utf8(gomoku().arg("record").arg(&path).output().unwrap().stderr).unwrap();
    let report =
        String::from_utf8(gomoku().args(["doctor", "--data-dir"]).arg(&path).output().unwrap().stdout);
    for text in [player.log(), error, report.unwrap()] {
        assert!(text.contains("\\u{1b}[2J.sgf") && !text.contains('\x1b'), "{text}");
    }
}

#[cfg(unix)]
#[test]
fn data_goes_to_the_xdg_place_or_else_beside_the_binary() {
    let home = tempdir().unwrap();
    let place = |variables: &[(&str, &Path)]| {
        let mut doctor = Command::from_std(gomoku());
        doctor.arg("doctor").env_remove("HOME").env_remove("XDG_DATA_HOME").envs(variables.iter().copied());
        let report = String::from_utf8(doctor.output().unwrap().stdout).unwrap();
        Path::new(report.split("storage  ").nth(1).unwrap().split(": ").next().unwrap()).to_owned()
    };
    assert_eq!(
        place(&[("XDG_DATA_HOME", home.path()), ("HOME", Path::new("/tmp"))]),
        home.path().join("gomoku")
    );
    assert_eq!(place(&[("HOME", home.path())]), home.path().join(".local/share/gomoku"));
    for unusable in ["/", "/no/such/home", ""] {
        assert_eq!(
            place(&[("HOME", Path::new(unusable))]),
            Path::new(env!("CARGO_BIN_EXE_gomoku")).with_file_name("gomoku-data")
        );
    }
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0, "the doctor changes nothing");
}

#[test]
fn a_failing_archive_does_not_stop_the_game_being_saved() {
    let data = tempdir().unwrap();
    fs::write(data.path().join("records"), "").unwrap();
    let script = format!("{START}; {BLACK_WINS}; press again; play e5 d4; settle");
    assert_says(&Player::storing_in(data.path()).run(&script), "Not being saved");
    assert_eq!(moves(&Player::storing_in(data.path()).run("")), "e5 d4");
}
