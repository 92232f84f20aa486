//! Each released format opens whole. The samples were written by the release that had the format.

use std::fs;
use std::path::Path;

use serde_json::json;
use tempfile::{TempDir, tempdir};

use crate::player::{Player, assert_says, has_button, moves};

const VERSION_1: [&str; 7] =
    ["computer", "match", "pending-add", "pending-withdrawal", "practice", "scores", "swap2"];

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

fn installed(sample: &str) -> TempDir {
    let data = tempdir().unwrap();
    copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/saves").join(sample), data.path());
    data
}

/// The name and text of each record.
fn records(data: &TempDir) -> Vec<(String, String)> {
    let entries = fs::read_dir(data.path().join("records")).into_iter().flatten().map(Result::unwrap);
    let read = |entry: fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap())
    };
    let mut records: Vec<_> = entries.map(read).collect();
    records.sort();
    records
}

/// Runs `check` on the first start after the upgrade, and on a later one, which reads the new files.
fn before_and_after(sample: &str, check: impl Fn(&mut Player, &TempDir)) {
    for starts_before in 0..2 {
        let data = installed(sample);
        for _ in 0..starts_before {
            Player::storing_in(data.path()).run("settle");
        }
        let mut player = Player::storing_in(data.path());
        check(&mut player, &data);
        assert_eq!(player.log(), "");
    }
}

#[test]
fn a_match_with_its_clock_and_the_settings() {
    before_and_after("v1/match", |player, data| {
        let state = player.run("settle");
        assert_eq!(moves(&state), "h8 h9 i9 a1 g7");
        assert_eq!(json!([state["size"], state["rule"], state["score"]]), json!([15, "renju", [0, 1]]));
        assert_eq!(state["clock_ms"], json!([179_000, 184_850]));
        assert_says(&state, "先胜 2 局");
        assert_says(&state, "继续计时");
        assert_says(&player.run("tap 1 1"), "黑方有活三");
        assert_eq!(moves(&player.run("tap 256 114")), "h8 h9 i9 a1 g7 h12", "placement is direct");
        player.run("press menu; press settings; press lang_en; settle");
        let settings = fs::read_to_string(data.path().join("settings.txt")).unwrap();
        assert!(
            settings.contains("calibration = 0 799 0 479 1374389535 0 687194767 0 2290649225 1145324612\n")
        );
        assert!(settings.contains("screensaver = 15\n") && settings.ends_with("version = 2\n"));
    });
}

#[test]
fn both_scores_the_records_and_the_last_opponent() {
    before_and_after("v1/scores", |player, data| {
        let state = player.run("settle");
        assert_eq!((moves(&state).as_str(), &state["score"]), ("e5 d4 c3", &json!([1, 1])));
        assert_says(&state, "Game 4");
        assert_eq!(records(data), records(&installed("v1/scores")));
        let state = player.run("press menu; press computer; press start; press yes; settle");
        assert_eq!((state["moves"].as_array().unwrap().len(), &state["score"]), (1, &json!([0, 1])));
        assert_says(&state, "Club");
    });
}

#[test]
fn a_practice_game_over_a_finished_one() {
    before_and_after("v1/practice", |player, data| {
        let state = player.run("settle");
        assert_eq!((moves(&state).as_str(), &state["to_move"]), ("a1 a2 b1 e5 b2", &json!("white")));
        assert_says(&state, "Practice");
        assert_eq!(moves(&player.run("press undo")), "a1 a2 b1");
        assert_eq!(player.run("press menu; press resume")["result"]["by"], "five");
        player.run("press undo; settle");
        assert_eq!(records(data), [], "the undone game's record goes");
    });
}

#[test]
fn a_swap2_half_done() {
    before_and_after("v1/swap2", |player, _| {
        let state = player.run("");
        assert_eq!((moves(&state).as_str(), &state["clock_ms"]), ("h8 h9 j10 g7", &json!([61_800, 52_000])));
        let state = player.run("play f6");
        assert!(has_button(&state, "white") && !has_button(&state, "place_two"));
        assert_says(&player.run("press white"), "Player 2 has Black");
    });
}

#[test]
fn a_surrender_to_the_computer_after_a_swap() {
    before_and_after("v1/computer", |player, data| {
        let state = player.run("settle");
        assert_eq!(
            json!([state["result"], state["score"]]),
            json!([{"winner": "white", "by": "surrender"}, [0, 1]])
        );
        assert_eq!(records(data), records(&installed("v1/computer")));
        let state = player.run("press undo");
        assert_eq!(moves(&state), "f9 c7 d4 e9");
        assert_says(&state, "Novice");
        assert!(has_button(&player.run("press undo"), "place_two"));
    });
}

#[test]
fn a_record_change_that_a_cut_left_pending() {
    before_and_after("v1/pending-add", |player, data| {
        player.run("settle");
        assert_eq!(
            records(data),
            records(&installed("v1/practice")),
            "the same game, as the release filed it"
        );
    });
    before_and_after("v1/pending-withdrawal", |player, data| {
        assert_eq!(moves(&player.run("settle")), "a1 a2 b1 b2 c1 c2 d1 d2");
        assert_eq!(records(data), []);
    });
}

#[test]
fn a_copy_of_the_old_files_is_kept() {
    for sample in VERSION_1.map(|name| format!("v1/{name}")) {
        let (data, original) = (installed(&sample), installed(&sample));
        for script in ["settle", "press menu; press settings; press lang_en; press reset_score; press yes"] {
            Player::storing_in(data.path()).run(script);
        }
        for name in ["game.txt", "settings.txt"] {
            let copy = fs::read(data.path().join("version-1").join(name)).ok();
            assert_eq!(copy, fs::read(original.path().join(name)).ok(), "{sample}/{name}");
            assert!(fs::read_to_string(data.path().join(name)).unwrap().contains("version = 2\n"));
        }
    }
}

/// The steps in `docs/storage.md`.
#[cfg(unix)]
#[test]
fn going_back_leaves_only_what_the_older_release_wrote() {
    let (data, original) = (installed("v1/swap2"), installed("v1/swap2"));
    Player::storing_in(data.path())
        .run("play f6; press menu; press settings; press lang_en; press warnings_on");
    let page = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/storage.md")).unwrap();
    let steps = page.lines().find(|line| line.contains("cp version-1/")).unwrap();
    assert!(
        std::process::Command::new("sh").args(["-c", steps]).current_dir(&data).status().unwrap().success()
    );
    let mut names: Vec<_> = fs::read_dir(&data).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["game.txt", "lock", "version-1"]);
    assert_eq!(fs::read(data.path().join("game.txt")).ok(), fs::read(original.path().join("game.txt")).ok());
}

/// A folder where a file's draft should go stops the upgrade at that write, as a cut would.
#[test]
fn an_upgrade_that_stops_at_any_write_loses_nothing() {
    let whole = Player::storing_in(installed("v1/match").path()).picture();
    for stop in ["version-1/settings.txt.new", "version-1/game.txt.new", "game.txt.new", "settings.txt.new"] {
        let data = installed("v1/match");
        fs::create_dir_all(data.path().join(stop)).unwrap();
        assert_says(
            &Player::storing_in(data.path()).run("press menu; press settings; press screensaver_5; settle"),
            "无法保存",
        );
        fs::remove_dir(data.path().join(stop)).unwrap();
        fs::write(data.path().join(stop), "half of a fi").unwrap();
        assert!(Player::storing_in(data.path()).picture() == whole, "{stop}");
        for name in ["game.txt", "settings.txt"] {
            assert!(
                fs::read_to_string(data.path().join("version-1").join(name))
                    .unwrap()
                    .contains("version = 1\n")
            );
        }
    }
}
