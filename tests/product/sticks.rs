//! Records on their way to a stick, and file names that a stick garbles.
#![cfg(target_os = "linux")]

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::tempdir;

use crate::player::{Player, assert_says, gomoku, moves};

const GAME: &str = "(;GM[4]SZ[9];B[ee])";

fn records_in(data: &Path, names: &[&str]) -> PathBuf {
    let records = data.join("records");
    fs::create_dir(&records).unwrap();
    names.iter().for_each(|name| fs::write(records.join(name), GAME).unwrap());
    records
}

fn board(data: &Path, stick: &Path, options: &[&str]) -> Player {
    let mut command = gomoku();
    command.env("GOMOKU_USB", stick);
    Player::from(command, &[&["--data-dir", data.to_str().unwrap()], options].concat())
}

#[test]
fn a_record_that_cannot_be_copied_is_shown_and_stops_no_other() {
    for (lang, screen, summary, reason) in [
        ("en", "800x480", "Copied: 7. Not copied: 1", "Not copied: it does not open"),
        ("en", "480x272", "Copied: 7. Not copied: 1", "Not copied: it does not open"),
        ("zh", "480x272", "另有 1 个未拷贝", "未拷贝：文件打不开"),
    ] {
        let (data, stick) = (tempdir().unwrap(), tempdir().unwrap());
        let names = ["a.sgf", "b.sgf", "c.sgf", "d.sgf", "e.sgf", "final 10:30.sgf", "作业.sgf"];
        std::os::unix::fs::symlink("nowhere", records_in(data.path(), &names).join("gone.sgf")).unwrap();
        let mut player = board(data.path(), stick.path(), &["--lang", lang, "--screen", screen]);
        let state = player.run("press records; press export; settle");
        assert_eq!(state["page"], 2);
        ["gone.sgf", summary, reason].iter().for_each(|words| assert_says(&state, words));
        for name in ["a.sgf", "final 10_30.sgf", "Zuo Ye.sgf"] {
            assert_eq!(fs::read_to_string(stick.path().join("gomoku-records").join(name)).unwrap(), GAME);
        }
    }
}

/// A hard link stands in for FAT, where both of two names that look alike lead to the first file.
#[test]
fn files_that_a_disk_shows_alike_are_neither_read_nor_deleted_nor_copied() {
    let (data, stick) = (tempdir().unwrap(), tempdir().unwrap());
    let records = records_in(data.path(), &["??A.sgf", "WHY?.sgf", "why?.sgf"]);
    fs::hard_link(records.join("??A.sgf"), records.join("??a.sgf")).unwrap();

    let mut player = board(data.path(), stick.path(), &["--screen", "480x272"]);
    let state = player.run("press records; press record_2");
    assert_says(&state, "two files have this name. Give them English names");
    assert_eq!(player.run("press delete_2; press yes; settle")["records"], 4);
    assert!(records.join("??a.sgf").exists());
    assert_says(&player.run("press export; settle"), "Copied: 2. Not copied: 2");
    assert_eq!(moves(&player.run("press record_4")), "e5", "these two are different files");

    let refused = gomoku().arg("record").arg(records.join("??a.sgf")).output().unwrap();
    assert!(!refused.status.success() && String::from_utf8_lossy(&refused.stderr).contains("-o utf8"));
}
