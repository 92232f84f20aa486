//! The command line: its statuses and its sentences.

use assert_cmd::Command;

use crate::player::gomoku;

/// Standard error of a run that must end with `status`.
pub fn complaint(arguments: &[&str], input: &str, status: i32) -> String {
    let run = Command::from_std(gomoku()).args(arguments).write_stdin(input).assert().code(status);
    String::from_utf8(run.get_output().stderr.clone()).unwrap()
}

#[test]
fn the_demo_plays_a_match_from_any_folder() {
    let folder = tempfile::tempdir().unwrap();
    let demo = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/demo.txt");
    let output = gomoku().args(["mock", demo]).current_dir(&folder).output().unwrap();
    assert!(output.status.success());
    assert!(String::from_utf8_lossy(&output.stdout).contains(r#""score":[2,0]"#));
    let picture = std::fs::File::open(folder.path().join("shots/4-five.png")).unwrap();
    assert_eq!(png::Decoder::new(picture).read_info().unwrap().info().size(), (800, 480));
}

#[test]
fn a_bad_script_ends_with_its_line_number() {
    assert!(complaint(&["mock", "-"], "# hello\n\njump\n", 1).contains("line 3: `jump`"));
    assert!(complaint(&["mock", "-"], "press two_players\npress undo", 1).contains("line 2"));
    assert!(complaint(&["mock", "-"], "press two_players\npress start\nplay j1", 1).contains("9×9"));
    assert!(complaint(&["mock", "no/such.txt"], "", 1).contains("no/such.txt"));
}

#[test]
fn a_script_file_runs_in_any_encoding_and_line_ending() {
    let text = "\u{feff}# old Mac\rpress two_players\r\nstate";
    for bytes in [text.as_bytes().to_vec(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        let output = gomoku().arg("mock").arg(file.path()).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains(r#""screen":"setup""#));
    }
}

#[test]
fn wrong_usage_is_status_two() {
    for arguments in
        [&["--lang", "fr"][..], &["--rotate", "90"], &["mock"], &["mock", "-", "--screen", "big"], &["dance"]]
    {
        assert!(!complaint(arguments, "", 2).is_empty());
    }
    assert!(complaint(&["mock", "-", "--screen", "320x240"], "", 1).contains("480×272"));
}

#[test]
fn a_wrong_value_is_answered_with_what_to_write() {
    assert!(complaint(&["--seed", "x"], "", 2).contains("write a whole number"));
    assert!(complaint(&["engine", "--level", "9"], "", 2).contains("from 1 to 5"));
    assert!(complaint(&["dance"], "", 2).contains("no such command or file"));
}

#[test]
fn an_escape_in_an_argument_is_spelt_out() {
    for arguments in [&["\x1b[2J"][..], &["--\x1b[2J"], &["--lang", "\x1b[2J"], &["bench", "\x1b[2J"]] {
        let said = complaint(arguments, "", 2);
        assert!(said.contains("\\u{1b}[2J") && !said.contains('\x1b'), "{said}");
    }
}

#[test]
fn options_may_come_before_the_command_and_the_last_one_counts() {
    let arguments = ["--lang", "zh", "--seed=1", "mock", "-", "--lang", "en"];
    let run = Command::from_std(gomoku()).args(arguments).write_stdin("state").assert().success();
    assert!(String::from_utf8_lossy(&run.get_output().stdout).contains("Two players"));
    assert!(complaint(&["--fb", "x", "record", "-"], "h8", 2).contains("--fb"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_first_locale_variable_that_is_set_chooses_the_language() {
    let cases: [(&[(&str, &str)], &str); 5] = [
        (&[], "双人对战"),
        (&[("LANG", "de_DE.UTF-8")], "Two players"),
        (&[("LC_ALL", ""), ("LC_MESSAGES", "zh_CN"), ("LANG", "en_US")], "双人对战"),
        (&[("LANGUAGE", "en_US:en"), ("LC_ALL", "C"), ("LC_MESSAGES", "en_US")], "双人对战"),
        (&[("LANGUAGE", "en_US:en")], "Two players"),
    ];
    for (variables, words) in cases {
        let mut game = Command::from_std(gomoku());
        game.args(["mock", "-"]).env_clear().envs(variables.iter().copied()).write_stdin("state");
        assert!(String::from_utf8_lossy(&game.output().unwrap().stdout).contains(words), "{variables:?}");
    }
}

#[test]
fn exit_asks_first_and_then_ends_the_script() {
    assert!(complaint(&["mock", "-"], "press exit\npress no\njump", 1).contains("line 3"));
    assert_eq!(complaint(&["mock", "-"], "press exit\npress yes\njump", 0), "");
}

#[cfg(target_os = "linux")]
#[test]
fn a_missing_or_wrong_device_gets_one_sentence() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let plain_file = file.path().to_str().unwrap();
    for (path, cause) in [("/no/such/fb", "does not exist"), (plain_file, "not a framebuffer")] {
        let said = complaint(&["--fb", path, "--touch", plain_file], "", 1);
        assert!(
            said.lines().count() == 1 && [path, cause, "--fb"].iter().all(|part| said.contains(part)),
            "{said}"
        );
    }
}
