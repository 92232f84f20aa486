//! Each released format opens whole. The samples were written by the release that had the format.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::json::Printed;
use crate::player::{Player, assert_says, copy_folder, gomoku, has_button, joined, moves, players};

fn samples() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/saves")
}

fn installed(sample: &str) -> TempDir {
    let data = tempdir().unwrap();
    copy_folder(&samples().join(sample), data.path());
    data
}

/// The name and text of each record.
fn records(data: &TempDir) -> Vec<(String, String)> {
    let entries = fs::read_dir(data.path().join("records")).unwrap().map(Result::unwrap);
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
        assert_eq!(records(data), records(&installed("v1/practice")));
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
        assert_eq!(moves(&state), "f9 c7 d4 e9");
        assert_says(&player.run("press again; settle"), "Novice");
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

/// Runs a mock script whose `state` lines have the release's answers as their comments.
fn replay(probe: &Path, version: &str, data: &Path) {
    let (stick, mut command) = (installed(&format!("{version}/stick")), gomoku());
    command.env("GOMOKU_USB", stick.path());
    let mut player = Player::from(command, &["--seed", "1", "--data-dir", data.to_str().unwrap()]);
    let script = fs::read_to_string(probe).unwrap();
    assert!(
        script.contains("\nstate # ") || script.starts_with("state # "),
        "{} asks nothing",
        probe.display()
    );
    for line in script.lines() {
        let Some(answer) = line.strip_prefix("state # ") else {
            player.send(line);
            continue;
        };
        let state = player.run("");
        for (field, expected) in serde_json::from_str::<Value>(answer).unwrap().as_object().unwrap() {
            if field == "says" {
                let words = expected.as_array().unwrap().iter().map(|words| words.as_str().unwrap());
                words.for_each(|words| assert_says(&state, words));
            } else {
                assert_eq!(&state[field.as_str()], expected, "{field} in {}", probe.display());
            }
        }
    }
    assert_eq!(player.log(), "", "{}", probe.display());
}

fn replay_every_probe(version: &str, starts_before: usize) {
    let entries = fs::read_dir(samples().join(version)).unwrap().map(|entry| entry.unwrap().path());
    let probes: Vec<PathBuf> =
        entries.filter(|path| path.extension().is_some_and(|it| it == "probe")).collect();
    assert!(!probes.is_empty());
    for probe in probes {
        let sample = probe.file_name().unwrap().to_str().unwrap().split('.').next().unwrap();
        let data = installed(&format!("{version}/{sample}"));
        (0..starts_before).for_each(|_| drop(Player::storing_in(data.path()).run("")));
        replay(&probe, version, data.path());
    }
}

#[test]
fn version_2_answers_as_its_release_did_at_the_first_start() {
    replay_every_probe("v2", 0);
}

#[test]
fn version_2_answers_as_its_release_did_at_a_later_start() {
    replay_every_probe("v2", 1);
}

#[test]
fn version_3_answers_as_its_release_did() {
    replay_every_probe("v3", 0);
}

/// Every file below a folder, with its bytes.
fn contents(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        match fs::read(entry.path()) {
            Ok(bytes) => files.push((name, bytes)),
            Err(_) => files
                .extend(contents(&entry.path()).into_iter().map(|(below, bytes)| (name.join(below), bytes))),
        }
    }
    files.sort();
    files
}

/// The steps in `docs/reference/storage.md`.
#[cfg(unix)]
#[test]
fn going_back_restores_every_file_and_upgrading_again_counts_nothing_twice() {
    let page = include_str!("../../docs/reference/storage.md");
    let steps = page.lines().find(|line| line.starts_with("cp -r version-2/")).unwrap();
    for (sample, folder) in [("v1/match", "version-1"), ("v2/family", "version-2"), ("v2/study", "version-2")]
    {
        let data = installed(sample);
        let before = players(data.path());
        Player::storing_in(data.path()).run("settle");
        assert!(!data.path().join("game.txt").exists() && !data.path().join("players.txt").exists());

        let steps = steps.replace("version-2", folder);
        assert!(
            std::process::Command::new("sh")
                .args(["-c", &steps])
                .current_dir(&data)
                .status()
                .unwrap()
                .success()
        );
        let now = contents(data.path());
        for file in contents(&samples().join(sample)) {
            assert!(now.contains(&file), "{sample}/{}", file.0.display());
        }
        Player::storing_in(data.path()).run("settle");
        assert_eq!(players(data.path()), before);
    }
}

#[test]
fn a_version_2_study_is_listed_once_and_saved_over_its_own_record() {
    before_and_after("v2/study", |player, data| {
        assert_says(&player.run("press save"), "Saved");
        let records = records(data);
        assert!(records.len() == 2 && records[0].1.contains("W[gi]"), "{records:?}");
        assert!(!data.path().join("study").exists());
        copy_folder(&data.path().join("version-2"), data.path());
        assert_eq!(Player::storing_in(data.path()).run("press studies")["studies"], 1);
    });
}

#[test]
fn a_damaged_version_2_study_is_kept_and_the_step_before_it_opens() {
    for (file, stones) in [("state.txt", json!(["a1"])), ("tree-8cbe2466.sgf", Value::Null)] {
        let data = installed("v2/study-closed");
        fs::write(data.path().join("study").join(file), "version = 2\nstate = {").unwrap();
        let before = contents(&data.path().join("study"));
        let state = Player::storing_in(data.path()).run("");
        assert_says(&state, "damaged");
        assert_eq!(state.get("stones").map_or(&Value::Null, |it| &it["black"]), &stones);
        let kept = contents(&data.path().join("version-2/study"));
        assert!(before.iter().all(|file| kept.contains(file)), "{file}");
    }
}

#[test]
fn a_guest_who_was_named_before_going_back_is_not_counted_twice() {
    let data = installed("v2/family");
    let naming = "press menu; press players; press player_1; press progress; press rename; press next";
    Player::storing_in(data.path()).run(&format!("{naming}; press preset_1; press done"));
    let named = players(data.path());
    assert_eq!(json!([named[0]["wins"], named[3]["name"], named[3]["wins"]]), json!([0, "Dad", 1]));
    copy_folder(&data.path().join("version-2"), data.path());
    // So that the older release seems to have written since.
    fs::write(data.path().join("game.txt.prev"), "").unwrap();
    Player::storing_in(data.path()).run("");
    assert_eq!(players(data.path()), named);
}

#[test]
fn a_class_list_on_a_stick_is_not_taken_for_a_data_folder() {
    let (data, stick) = (installed("v2/home"), installed("v2/stick"));
    fs::write(stick.path().join("players.txt"), "Sample A\nSample B\n").unwrap();
    let mut old_files = fs::read_dir(stick.path().join("gomoku-players")).unwrap();
    fs::write(old_files.next().unwrap().unwrap().path(), "cut sho").unwrap();
    let sync = || gomoku().arg("sync").arg(stick.path()).arg("--data-dir").arg(data.path()).output().unwrap();
    assert_eq!([sync().status.code(), sync().status.code()], [Some(1), Some(0)], "a copy mends the stick");
    assert!(stick.path().join("players.txt").exists() && !stick.path().join("gomoku.db").exists());
}

#[test]
fn listing_the_players_upgrades_nothing() {
    let data = installed("v2/pending-results");
    let rows = players(data.path());
    assert_eq!(json!([rows[1]["name"], rows[1]["rating"], rows[2]["rating"]]), json!(["Mum", 566, 634]));
    assert!(contents(data.path()) == contents(&samples().join("v2/pending-results")));
}

#[test]
fn two_boards_that_shared_a_stick_before_the_upgrade_count_nothing_twice() {
    let [home, school, stick] = ["v2/home", "v2/school", "v2/stick"].map(installed);
    for data in [&home, &school, &home] {
        let status =
            gomoku().arg("sync").arg(stick.path()).arg("--data-dir").arg(data.path()).output().unwrap();
        assert!(status.status.success(), "{status:?}");
    }
    let games = |data: &TempDir| {
        let count = |row: &Printed| {
            ["wins", "draws", "losses"].into_iter().map(|it| row[it].as_u64().unwrap()).sum::<u64>()
        };
        let mut rows = Vec::from_iter(
            players(data.path())[1..].iter().map(|row| format!("{} {}", row["name"], count(row))),
        );
        rows.sort();
        joined(&json!(rows), ", ")
    };
    assert_eq!([games(&home), games(&school)], [r#""Dad" 5, "Grandpa" 0, "Mum" 5"#; 2]);
}

/// Something in the way stops the upgrade at that step, as a cut would.
#[cfg(unix)]
#[test]
fn an_upgrade_that_stops_at_any_step_loses_nothing_and_doubles_nothing() {
    let whole = installed("v2/pending-results");
    let picture = Player::storing_in(whole.path()).picture();
    for step in ["gomoku.db", "gomoku.db-journal", "version-2", "gomoku.db.backup.new"] {
        let data = installed("v2/pending-results");
        let obstacle = data.path().join(step);
        // A link in a draft's place would only be cleared away.
        if step.ends_with(".new") {
            fs::create_dir(&obstacle).unwrap();
        } else {
            std::os::unix::fs::symlink("nowhere/at/all", &obstacle).unwrap();
        }
        let mut stopped = Player::storing_in(data.path());
        let state = stopped.run("settle");
        assert_eq!((moves(&state).as_str(), &state["score"]), ("e5", &json!([1, 1])), "{step}");
        assert_ne!(stopped.log(), "", "{step} was not in the way");
        drop(stopped);
        let _ = fs::remove_file(&obstacle).or_else(|_| fs::remove_dir(&obstacle));
        assert!(Player::storing_in(data.path()).picture() == picture, "{step}");
        assert_eq!(
            (players(data.path()), records(&data)),
            (players(whole.path()), records(&whole)),
            "{step}"
        );
    }
}
