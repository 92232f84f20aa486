//! The language of the doctor's report.
#![cfg(target_os = "linux")]

use std::fs;
use std::path::Path;

use crate::player::gomoku;

/// Both outputs, for a folder that is set to Chinese, with a bad setting, a damaged save and no devices.
fn report(folder: &Path, options: &[&str]) -> String {
    fs::write(folder.join("settings.txt"), "language = zh\nsound = 11\n").unwrap();
    fs::write(folder.join("game.txt"), "?").unwrap();
    let mut doctor = gomoku();
    doctor.args(["doctor", "--data-dir", ".", "--fb", "game.txt", "--touch", "absent"]).args(options);
    let output = doctor.current_dir(folder).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn the_doctor_gives_each_problem_and_its_cure_in_chinese() {
    let folder = tempfile::tempdir().unwrap();
    let report = report(folder.path(), &[]);
    for line in [
        "存档     .：没有进行中的对局，0 份棋谱",
        "问题     ./settings.txt 第 2 行：sound 不能是 `11`，已改用默认值；可以写 off、quiet 或 loud",
        "问题     ./game.txt 已损坏（没有版本号）；",
        "问题     game.txt 不能用作屏幕：它不是帧缓冲设备；请用 --fb",
        "问题     absent 不能用作触摸屏：它不存在；请加载触摸屏驱动",
        "声音     设为“轻声”",
        "gomoku: 发现 4 个问题",
    ] {
        assert!(report.lines().any(|said| said.starts_with(line)), "`{line}` is not in:\n{report}");
    }
}

#[test]
fn the_option_overrides_the_setting() {
    let folder = tempfile::tempdir().unwrap();
    let report = report(folder.path(), &["--lang", "en"]);
    for line in ["language en", "PROBLEM  cannot use absent as the touchscreen", "gomoku: problems found: 4"]
    {
        assert!(report.lines().any(|said| said.starts_with(line)), "`{line}` is not in:\n{report}");
    }
}

/// With no locale, as on a board, the report is Chinese.
#[test]
fn no_english_sentence_is_left_in_the_chinese_report_of_a_broken_folder() {
    let contents: [Option<&[u8]>; 5] =
        [None, Some(b"?"), Some(b"\0\x01\xff"), Some(b"version = 2\n"), Some(b"version = 999\n")];
    for content in contents {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("study")).unwrap();
        for name in ["game.txt", "players.txt", "settings.txt", "study/state.txt"] {
            let path = folder.path().join(name);
            content.map_or_else(|| fs::create_dir(&path), |bytes| fs::write(&path, bytes)).unwrap();
        }
        let options = ["doctor", "--data-dir", ".", "--fb", "absent", "--touch", "absent"];
        let report = String::from_utf8(
            gomoku().args(options).env("LC_ALL", "C").current_dir(&folder).output().unwrap().stdout,
        )
        .unwrap();
        let problems: Vec<&str> = report.lines().filter(|line| line.starts_with("问题")).collect();
        assert!(problems.len() > 2, "{report}");
        for line in problems {
            let words: Vec<&str> = line.split(' ').collect();
            let is_english =
                |word: &&str| !word.is_empty() && word.chars().all(|it| it.is_ascii_alphabetic());
            assert!(!words.windows(3).any(|three| three.iter().all(is_english)), "{line}");
        }
    }
}
