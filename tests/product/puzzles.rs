//! Puzzles, a player's own mistakes and homework.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::json::Printed;
use crate::player::{Player, assert_says, gomoku, has_button, joined, moves};

fn listing(options: &[&str]) -> String {
    let output = gomoku().arg("puzzles").args(options).output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

fn built_in() -> Vec<Printed> {
    listing(&["--json"]).lines().map(|line| Printed::parse(line).unwrap()).collect()
}

fn status(state: &Value) -> &str {
    state["puzzle"]["status"].as_str().unwrap()
}

/// Plays the listed solution of the puzzle on the screen.
fn solve(player: &mut Player, puzzles: &[Printed]) -> Printed {
    let state = player.run("settle");
    let puzzle = puzzles.iter().find(|puzzle| puzzle["id"] == state["puzzle"]["id"]).unwrap();
    assert_eq!((&puzzle["stones"], &puzzle["to_move"]), (&state["stones"], &state["to_move"]));
    let own = puzzle["line"].as_array().unwrap().iter().step_by(2).cloned().collect();
    player.run(&format!("play {}", joined(&own, " ")))
}

fn rating(player: &mut Player) -> i64 {
    player.run("press back")["player"]["puzzle_rating"].as_i64().unwrap()
}

/// The least of a position's eight turns and mirrors.
fn canonical(puzzle: &Printed) -> Vec<(u64, u64, &'static str)> {
    let size = puzzle["size"].as_u64().unwrap();
    let image = |symmetry: u8| {
        let mut stones = Vec::new();
        for colour in ["black", "white"] {
            for name in joined(&puzzle["stones"][colour], " ").split(' ') {
                let (x, y) = (u64::from(name.as_bytes()[0] - b'`'), name[1..].parse::<u64>().unwrap());
                let (x, y) = if symmetry & 4 == 0 { (x, y) } else { (y, x) };
                let flip = |line, bit: u8| if symmetry & bit == 0 { line } else { size + 1 - line };
                stones.push((flip(x, 1), flip(y, 2), colour));
            }
        }
        stones.sort_unstable();
        stones
    };
    (0..8).map(image).min().unwrap()
}

#[test]
fn there_are_three_thousand_distinct_puzzles_of_every_kind() {
    let puzzles = built_in();
    assert!(puzzles.len() >= 3000, "{}", puzzles.len());
    assert_eq!(puzzles.iter().map(canonical).collect::<BTreeSet<_>>().len(), puzzles.len());
    for (field, kinds, fewest) in [("theme", 11, 100), ("goal", 2, 100), ("size", 2, 300), ("rule", 2, 300)] {
        let mut counts: BTreeMap<String, usize> = BTreeMap::new();
        puzzles.iter().for_each(|puzzle| *counts.entry(puzzle[field].to_string()).or_default() += 1);
        assert!(counts.len() == kinds && counts.values().all(|&count| count >= fewest), "{counts:?}");
    }
    let is_for_a_club = |puzzle: &&Printed| {
        let winners_moves = puzzle["line"].as_array().unwrap().len().div_ceil(2);
        puzzle["size"] == 15 && puzzle["rule"] == "renju" && winners_moves >= 7
    };
    assert!(puzzles.iter().filter(is_for_a_club).count() >= 300);
    assert!(puzzles.is_sorted_by_key(|puzzle| puzzle["rating"].as_u64()));
    for lowest in (200..2000).step_by(200) {
        let is_in_band =
            |puzzle: &&Printed| (lowest..lowest + 200).contains(&puzzle["rating"].as_u64().unwrap());
        assert!(puzzles.iter().filter(is_in_band).count() >= 50, "too few from {lowest}");
    }
}

#[test]
fn the_board_and_the_command_choose_the_same_puzzles_and_next_keeps_to_them() {
    let listed = listing(&["--json", "--theme", "Four-three", "--difficulty", "3", "--rule", "renju"]);
    let chosen = Vec::from_iter(listed.lines().map(|line| Printed::parse(line).unwrap()));
    for puzzle in &chosen {
        assert!(puzzle["theme"] == "four_three" && puzzle["rule"] == "renju");
        assert!((900..1200).contains(&puzzle["rating"].as_u64().unwrap()));
    }
    let mut player = Player::with(&[]);
    player.run("press puzzles; press choose; press theme_four_three; press difficulty_3; press rule_renju");
    player.run("press start");
    for _ in 0..3 {
        assert_eq!(status(&solve(&mut player, &chosen)), "solved");
        player.run("press next");
    }
    let (open, choosing) = (player.run("press next"), player.run("press choose"));
    assert_says(&choosing, &format!("Solved: 3 of {}", chosen.len()));
    assert_eq!(player.run("press back")["puzzle"], open["puzzle"]);
}

#[test]
fn no_choice_of_puzzles_is_empty_and_an_unknown_theme_is_refused() {
    let mut player = Player::with(&[]);
    let state =
        player.run("press puzzles; press choose; press difficulty_5; press rule_renju; press theme_five");
    assert!(state["choice"]["difficulty"].is_null() && state["choice"]["rule"] == "renju");
    assert!(has_button(&state, "difficulty_1") && !has_button(&state, "difficulty_5"));

    let output = gomoku().args(["puzzles", "--theme", "fork"]).output().unwrap();
    assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains("five, open_four"));
}

#[test]
fn the_collection_reads_back_as_the_same_positions_and_solutions() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(file.path(), listing(&["--to", "sgf"])).unwrap();
    let output = gomoku().args(["record", "--to", "json"]).arg(file.path()).output().unwrap();
    let (games, puzzles) = (String::from_utf8(output.stdout).unwrap(), built_in());
    assert_eq!(games.lines().count(), puzzles.len());
    for (game, puzzle) in games.lines().zip(puzzles) {
        let game = Printed::parse(game).unwrap();
        assert_eq!((&game["start"]["stones"], &game["moves"]), (&puzzle["stones"], &puzzle["line"]));
        assert_eq!((&game["size"], &game["rule"]), (&puzzle["size"], &puzzle["rule"]));
    }
}

#[test]
fn a_puzzle_counts_once_whatever_the_retries_and_power_cuts() {
    let (data, puzzles) = (tempfile::tempdir().unwrap(), built_in());
    let mut player = Player::storing_in(data.path());
    let first = player.run("press puzzles")["puzzle"]["id"].clone();
    let solved = solve(&mut player, &puzzles);
    assert_eq!(status(&solved), "solved");
    assert!(joined(&solved["sounds"], " ").ends_with("solved"));
    assert_eq!(status(&player.run("press retry; press answer")), "failed");
    let raised = rating(&mut player);
    assert!(raised > 600);

    let second = player.run("press puzzles")["puzzle"]["id"].clone();
    assert_ne!(second, first);
    assert_eq!(status(&player.run("press answer; press retry")), "open");
    assert_says(&solve(&mut player, &puzzles), "Solved with help");
    let lowered = rating(&mut player);
    assert_says(&player.run(""), "Solved so far: 1 · with help: 1");
    assert!(lowered < raised);
    player.run("settle");
    player.pull_the_plug();

    let mut player = Player::storing_in(data.path());
    let third = player.run("press puzzles")["puzzle"]["id"].clone();
    assert!(third != first && third != second);
    assert_ne!(player.run("press next")["puzzle"]["id"], third);
    assert_eq!(rating(&mut player), lowered, "skipping costs nothing");
}

#[test]
fn after_a_miss_a_tap_on_the_board_starts_again_and_plays_nothing() {
    let mut player = Player::with(&[]);
    assert_says(&player.run("press path; press start; play e4; settle"), "Tap the board to try again");
    let state = player.run("wait 1000; tap 64 48");
    assert_eq!((status(&state), moves(&state).as_str()), ("open", ""));
}

#[test]
fn a_hint_just_before_the_reply_keeps_the_move_and_the_answer_can_be_shown_again() {
    let mut player = Player::with(&[]);
    let board =
        player.run("press path; press later; press later; press later; press step_1")["board"].clone();
    let [x, y] = ["x", "y"].map(|axis| board[axis].as_i64().unwrap() + 4 * board["pitch"].as_i64().unwrap());
    assert_eq!(moves(&player.run(&format!("down {x} {y}; wait 50; up; wait 300"))), "e5");
    assert_eq!(moves(&player.run("press hint")), "e5 f5");
    assert!(has_button(&player.run("press back; press back; press puzzles; press answer"), "answer"));
}

/// Black overlooks its own five at g5, and then White's at g2.
const CARELESS: &str = "play c5 b5 d5 c2 e5 d2 f5 e2 b2 f2 a9 g2";

#[test]
fn mistakes_outlast_a_power_cut_and_come_back_until_solved_at_the_first_try() {
    let data = tempfile::tempdir().unwrap();
    let mut player = Player::storing_in(data.path());
    player.run("press two_players; press seat_1; press add; press next; press preset_1; press done");
    player.run(&format!("press back; press start; {CARELESS}; settle"));
    player.pull_the_plug();

    let mut player = Player::storing_in(data.path());
    assert_says(&player.run("settle; press menu"), "1 from your games");
    let first = player.run("press my_mistakes");
    assert_eq!(first["puzzle"]["goal"], "win");
    assert_eq!(status(&player.run("play a1; settle")), "failed");
    assert_says(&player.run("press retry; play g5"), "It will come back");
    assert_eq!(player.run("press next")["puzzle"], first["puzzle"]);
    assert_says(&player.run("play g5; settle"), "All done!");
    player.pull_the_plug();

    let mut player = Player::storing_in(data.path());
    assert_eq!(player.run("settle; press menu; press my_mistakes")["screen"], "my_mistakes");
}

#[test]
fn a_mistake_whose_answer_was_seen_is_not_mended_by_leaving_and_coming_back() {
    let data = tempfile::tempdir().unwrap();
    let mut player = Player::storing_in(data.path());
    player.run("press two_players; press seat_1; press add; press next; press preset_1; press done");
    player.run(&format!("press back; press start; {CARELESS}; settle"));
    player.run("press menu; press my_mistakes; press answer; press back; settle");
    player.pull_the_plug();

    let mut player = Player::storing_in(data.path());
    let state = player.run("press menu; press my_mistakes; play g5");
    ["Solved with help", "It will come back"].iter().for_each(|words| assert_says(&state, words));
    assert_says(&player.run("press next; play g5"), "All done!");
}

const OPEN_HOMEWORK: &str = "press records; press record_1; press homework; settle";

fn folder_with_homework(sgf: &str) -> tempfile::TempDir {
    let data = tempfile::tempdir().unwrap();
    std::fs::create_dir(data.path().join("records")).unwrap();
    std::fs::write(data.path().join("records/term.sgf"), sgf).unwrap();
    data
}

#[test]
fn the_solver_outranks_a_teachers_wrong_answer() {
    let data = folder_with_homework(concat!(
        "(;GM[4]SZ[15]AB[hh][ih][jh]AW[aa][ac][ae]PL[B];B[oo])",
        "(;GM[4]SZ[15]AB[cc][dc][ec]AW[oa][oc][oe]PL[B];B[fc])",
    ));
    let mut player = Player::storing_in(data.path());
    let flagged = player.run(OPEN_HOMEWORK);
    assert_eq!(flagged["flaw"], "o1");
    assert_says(&flagged, "No win is found after the file's O1");
    assert_eq!(status(&player.run("play o1; settle")), "failed");
    for first in ["g8", "k8"] {
        let state = player.run(&format!("press retry; play {first}; settle; wait 1000"));
        let ends = if first == "g8" { ["f8", "k8"] } else { ["g8", "l8"] };
        let five = ends.into_iter().find(|end| !moves(&state).contains(end)).unwrap();
        assert_says(&player.run(&format!("play {five}")), "Solved!");
    }
    assert!(player.run("press next; settle")["flaw"].is_null());
}

#[test]
fn a_teachers_quiet_move_that_may_win_is_flagged_but_costs_the_pupil_nothing() {
    let data =
        folder_with_homework(&"(;GM[4]SZ[15]AB[hh][ih][jf][je]AW[gg][ig][ao][ah]PL[B];B[oo])".repeat(2));
    let mut player = Player::storing_in(data.path());
    assert_eq!(player.run(OPEN_HOMEWORK)["flaw"], "o1");
    let tried = player.run("play o1; settle");
    assert_eq!((status(&tried), moves(&tried).as_str()), ("open", ""));
    assert_says(&tried, "the computer cannot tell");
}

#[test]
fn homework_that_was_solved_after_its_answer_or_a_hint_is_counted_apart() {
    let four = |row| format!("(;GM[4]SZ[9]AB[c{row}:f{row}]AW[b{row}][aa][ia][ii]PL[B])");
    let data = folder_with_homework(&['e', 'd', 'c', 'b'].map(four).concat());
    let mut player = Player::storing_in(data.path());
    let state = player.run(&format!("{OPEN_HOMEWORK}; press answer; wait 1000; press retry; play g5"));
    assert_eq!((status(&state), state["helped"].as_bool()), ("solved", Some(true)));
    assert_says(&state, "Solved: 0 of 4 · with help: 1 | Solved with help");
    player.run("press next; settle; press hint; press back; press homework; settle");
    assert_says(&player.run("play g6"), "Solved: 0 of 4 · with help: 2");
    player.run("press next; settle; press answer; settle");
    player.pull_the_plug();

    let mut player = Player::storing_in(data.path());
    assert_says(&player.run(&format!("{OPEN_HOMEWORK}; play g7")), "Solved: 0 of 4 · with help: 3");
    let after_a_miss = player.run("press next; settle; play a1; settle; press retry; play g8");
    assert_says(&after_a_miss, "Solved: 1 of 4 · with help: 3");
    assert_says(
        &player.run("press retry; press answer; press retry; play g8"),
        "Solved: 1 of 4 · with help: 3",
    );
}

#[test]
fn homework_is_judged_or_else_played_out_and_is_remembered_under_any_name() {
    let data = tempfile::tempdir().unwrap();
    let records = data.path().join("records");
    let four = "(;GM[4]SZ[9]AB[ce][de][ee][fe]AW[be][df][ed][fg]PL[B])";
    let no_win = "(;GM[4]SZ[9]AB[ee]AW[ed]PL[B];B[df])";
    std::fs::create_dir(&records).unwrap();
    let resigned = "(;GM[4]SZ[9]RE[B+R];B[ee];W[ed];B[de])";
    std::fs::write(records.join("week 1.sgf"), [four, resigned, no_win].concat()).unwrap();

    let mut player = Player::storing_in(data.path());
    assert_eq!(player.run(OPEN_HOMEWORK)["puzzle"]["id"], "homework-1");
    assert_eq!(status(&player.run("play a1; settle")), "failed");
    assert_eq!(status(&player.run("press retry; play g5; settle")), "solved");
    player.pull_the_plug();

    std::fs::rename(records.join("week 1.sgf"), records.join("old.sgf")).unwrap();
    let mut player = Player::storing_in(data.path());
    let second = player.run(OPEN_HOMEWORK);
    assert_says(&second, "Solved: 1 of 2");
    assert_says(&second, "cannot confirm");
    assert_eq!(status(&player.run("play a1; settle; wait 1000")), "open");
    assert_says(&player.run("press retry; play d4; settle"), "All done!");
}

/// [`Player`] itself fails on text that does not fit.
#[test]
fn a_long_homework_is_kept_whole_or_refused_aloud() {
    let open = |file: String| {
        let data = folder_with_homework(&file);
        Player::storing_in(data.path()).run(OPEN_HOMEWORK)
    };
    let (four, over) = ("(;SZ[5]AB[aa:da])", "(;SZ[5]AB[aa:ea])");
    assert_eq!(open(over.repeat(2000) + four)["puzzle"]["id"], "homework-1");
    assert_says(&open(four.repeat(50_001)), "50000");
}
