//! `gomoku solve`: its three outcomes, its other question, and its limits.

use assert_cmd::Command;
use serde_json::json;

use crate::commands::complaint;
use crate::json::Printed;
use crate::player::gomoku;

const DOUBLE_THREE: &str = "g8 a1 i8 a15 h7 o1 h9 o15";
const FOUL_TRAP: &str = "(;GM[4]SZ[15]RU[Renju]AB[gh][ih][hi][hg][mc][gi]AW[ig][jf][ke]PL[W])";

fn solve(game: &str, flags: &[&str]) -> String {
    let run = Command::from_std(gomoku()).args(["solve", "-"]).args(flags).write_stdin(game).assert();
    String::from_utf8(run.success().stderr("").get_output().stdout.clone()).unwrap()
}

fn solve_as_json(game: &str, flags: &[&str]) -> Printed {
    Printed::parse(&solve(game, &[&["--json"], flags].concat())).unwrap()
}

#[test]
fn a_win_comes_with_a_line_that_the_rules_accept() {
    let answer = solve_as_json(DOUBLE_THREE, &["--threads", "2"]);
    assert_eq!([&answer["to_move"], &answer["outcome"]], ["black", "win"]);
    let line: Vec<&str> = answer["line"].as_array().unwrap().iter().flat_map(|it| it.as_str()).collect();
    assert_eq!(line.len(), 5);
    let finished = format!("{DOUBLE_THREE} {}", line.join(" "));
    assert_eq!(solve(&finished, &[]), "Game 1: the game is over\n");
    assert_eq!(solve_as_json(&finished, &["--defend"])["outcome"], "loss");
}

#[test]
fn no_win_is_told_from_unknown() {
    for (flags, outcome) in
        [(&["--fours"][..], "no_win"), (&["--within", "2"], "no_win"), (&["--nodes", "1"], "unknown")]
    {
        let answer = solve_as_json(DOUBLE_THREE, flags);
        assert_eq!([&answer["outcome"], &answer["line"]], [&json!(outcome), &json!([])], "{flags:?}");
    }
}

#[test]
fn each_game_of_a_collection_has_a_line_under_its_own_number() {
    let games = format!("(;GM[4]SZ[15];B[hh]){FOUL_TRAP}");
    let second = "Game 2: white wins in 2: l12 i7 h8\n";
    assert_eq!(solve(&games, &["--fours"]), format!("Game 1: white has no win by fours\n{second}"));
    assert_eq!(solve(&games, &["--game", "2"]), second);
}

#[test]
fn the_defender_is_told_whether_it_has_lost() {
    assert!(solve(&format!("{DOUBLE_THREE} h8"), &["--defend"]).starts_with("Game 1: white loses in 2: "));
    let answer = solve_as_json("h8 a1 i8 g8 j8 a5 k8", &["--defend", "--fours"]);
    assert_eq!([&answer["outcome"], &answer["line"]], [&json!("no_loss"), &json!(["l8"])]);
}

#[test]
fn a_limit_out_of_range_is_wrong_usage() {
    for flag in ["--millis", "--nodes", "--threads", "--memory", "--within"] {
        assert!(complaint(&["solve", "-", flag, "0"], "", 2).contains(&format!("'0' for '{flag}")));
    }
}

#[test]
fn a_bad_game_stops_the_run_before_any_answer() {
    for command in ["solve", "analyse"] {
        let mut gomoku = Command::from_std(gomoku());
        let run = gomoku
            .args([command, "-"])
            .write_stdin("(;GM[4];B[hh])(;GM[4];B[hh];W[hh];B[aa])")
            .assert()
            .code(1);
        assert!(run.get_output().stdout.is_empty(), "{command}");
    }
}
