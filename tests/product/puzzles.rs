//! Lessons, puzzles and a player's own mistakes.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::json::Printed;
use crate::player::{Player, assert_says, gomoku, joined, moves};

fn listing(options: &[&str]) -> String {
    let output = gomoku().arg("puzzles").args(options).output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

fn built_in() -> Vec<Value> {
    listing(&["--json"]).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn status(state: &Value) -> &str {
    state["puzzle"]["status"].as_str().unwrap()
}

/// Plays the listed solution of the puzzle on the screen.
fn solve(player: &mut Player, puzzles: &[Value]) -> Printed {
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
fn canonical(puzzle: &Value) -> Vec<(u64, u64, &'static str)> {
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
fn there_are_a_thousand_distinct_puzzles_of_every_kind() {
    let puzzles = built_in();
    assert!(puzzles.len() >= 1000, "{}", puzzles.len());
    assert_eq!(puzzles.iter().map(canonical).collect::<BTreeSet<_>>().len(), puzzles.len());
    for (field, kinds, fewest) in [("theme", 11, 20), ("goal", 2, 100), ("size", 2, 300), ("rule", 2, 300)] {
        let mut counts: BTreeMap<String, usize> = BTreeMap::new();
        puzzles.iter().for_each(|puzzle| *counts.entry(puzzle[field].to_string()).or_default() += 1);
        assert!(counts.len() == kinds && counts.values().all(|&count| count >= fewest), "{counts:?}");
    }
}

#[test]
fn the_collection_reads_back_as_the_same_positions_and_solutions() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(file.path(), listing(&["--to", "sgf"])).unwrap();
    let output = gomoku().args(["record", "--to", "json"]).arg(file.path()).output().unwrap();
    let (games, puzzles) = (String::from_utf8(output.stdout).unwrap(), built_in());
    assert_eq!(games.lines().count(), puzzles.len());
    for (game, puzzle) in games.lines().zip(puzzles) {
        let game: Value = serde_json::from_str(game).unwrap();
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
    assert_eq!(status(&solve(&mut player, &puzzles)), "solved");
    let lowered = rating(&mut player);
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
fn a_lesson_answers_a_wrong_try_and_is_remembered() {
    let data = tempfile::tempdir().unwrap();
    let mut player = Player::storing_in(data.path());
    let wrong = player.run("press lessons; press start; play e4; settle");
    assert_eq!((status(&wrong), moves(&wrong).as_str()), ("failed", "e4 g5"));
    assert_says(&wrong, "White defends");
    assert!(player.run("press hint")["hint"].is_null());
    assert_eq!(player.run("press hint")["hint"], "g5");
    let done = player.run("play g5; press next; play e7; press next; play g7; press next; play e5");
    assert_says(&done, "Lesson done!");
    assert_eq!(status(&player.run("press next; play g4; settle")), "solved");
    player.pull_the_plug();

    let mut player = Player::storing_in(data.path());
    assert_says(&player.run("press lessons"), "1 of 12 done");
    assert_eq!(player.run("press start")["puzzle"]["id"], "lesson-2-2");
    assert_eq!(status(&player.run("press back; press lesson_11; play e5")), "solved");
}
