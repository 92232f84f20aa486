//! `gomoku engine` as a Gomocup manager sees it.

use std::path::Path;

use assert_cmd::Command;

fn talk_with(options: &[&str], input: impl Into<Vec<u8>>) -> Vec<String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku"));
    let run = command.arg("engine").args(options).write_stdin(input).assert().success().stderr("");
    String::from_utf8_lossy(&run.get_output().stdout).lines().map(String::from).collect()
}

/// Sends the lines that `;` separates, after a node limit.
fn talk(script: &str) -> Vec<String> {
    talk_with(&[], format!("INFO max_node 2000;{script}\n").replace(';', "\n"))
}

fn first_words(answers: &[String]) -> String {
    let word = |answer: &String| match answer.split(' ').next() {
        Some(word) if !word.contains(',') => word.to_owned(),
        _ => "move".to_owned(),
    };
    answers.iter().map(word).collect::<Vec<_>>().join(" ")
}

/// Lines of a `BOARD` for points named as on the screen.
fn listing(size: u8, names: &str, owner: u8) -> String {
    let line = |name| format!("{},{owner};", place(size, name).map(|line| line.to_string()).join(","));
    names.trim_matches('-').split_whitespace().map(line).collect()
}

fn place(size: u8, name: &str) -> [u8; 2] {
    [name.as_bytes()[0] - b'a', size - name[1..].parse::<u8>().unwrap()]
}

#[test]
fn a_game_from_start_to_end() {
    let answers =
        talk("about\r;START 15\r;;INFO folder C:\\x y;BEGIN\r;TAKEBACK 7,7;TURN 7,7;RESTART;BEGIN;END;BEGIN");
    assert_eq!(answers[0], format!("name=\"gomoku\", version=\"{}\"", env!("CARGO_PKG_VERSION")));
    assert_eq!(first_words(&answers[1..]), "OK move OK move OK move");
    assert_eq!([&answers[2], &answers[6]], ["7,7", "7,7"]);
    assert_ne!(answers[4], "7,7");
}

#[test]
fn sizes_from_5_to_20_are_played_and_others_refused() {
    for size in 5..=20 {
        assert_eq!(first_words(&talk(&format!("START {size};TURN {0},{0}", size - 1))), "OK move");
    }
    assert_eq!(first_words(&talk("START 4;START 21;START;START x;START -1")), ["ERROR"; 5].join(" "));
}

#[test]
fn each_bad_command_gets_one_answer_and_changes_nothing() {
    assert_eq!(
        first_words(&talk("BEGIN;TURN 1,1;RESTART;YXSHOWFORBID;BOARD;1,1,1;DONE")),
        ["ERROR"; 5].join(" ")
    );
    let undisturbed = talk("START 9;TURN 4,4;TURN 0,0");
    let long = format!("TURN 0,0{}", " ".repeat(9000));
    for (bad, word) in [
        ("TURN 4,4", "ERROR"),
        ("TURN 9,0", "ERROR"),
        ("TURN -1,0", "ERROR"),
        ("TURN 1", "ERROR"),
        ("TURN 1,2,3", "ERROR"),
        (&long, "ERROR"),
        ("TAKEBACK 8,8", "ERROR"),
        ("START 99", "ERROR"),
        ("BOARD;1,1,1;1,1,2;DONE", "ERROR"),
        ("BOARD;1,1,3;2,2,1;DONE", "ERROR"),
        ("YXBOARD;nonsense;DONE", "ERROR"),
        ("INFO rule 8;TURN 0,0;INFO rule 0", "ERROR"),
        ("DONE", "UNKNOWN"),
        ("RECTSTART 9,8", "UNKNOWN"),
        ("五子棋", "UNKNOWN"),
    ] {
        let mut answers = talk(&format!("START 9;TURN 4,4;{bad};TURN 0,0"));
        assert!(answers.remove(2).starts_with(word), "{bad}");
        assert_eq!(answers, undisturbed, "{bad}");
    }
    assert_eq!(first_words(&talk_with(&[], *b"\xff\0\xfe\nINFO\nINFO max_node x\nSTART 5")), "UNKNOWN OK");
    assert!(talk("HELP")[0].contains("START 15"), "an installed program has no manual to point at");
}

#[test]
fn a_full_board_is_an_error_and_an_old_five_is_not() {
    let full: String = (0..25).map(|cell| format!("{},{},{};", cell % 5, cell / 5, 1 + cell % 2)).collect();
    assert_eq!(first_words(&talk(&format!("START 5;BOARD;{full}DONE"))), "OK ERROR");
    assert_eq!(talk(&format!("START 5;BOARD;{}DONE", &full[6..]))[1], "0,0");
}

#[test]
fn it_blocks_a_four_in_an_unordered_list_with_no_time_at_all() {
    let ours = listing(15, "h8 i7 h6 g7 g8 f6 f5 i10 k9 j12", 1);
    let theirs = listing(15, "h7 g9 g5 i6 f8 e5 j10 i11 h10 l10", 2);
    for info in ["timeout_turn 0", "time_left -5", "max_memory 1", "max_depth 1", "thread_num 4"] {
        assert_eq!(talk(&format!("START 15;INFO {info};BOARD;{theirs}{ours}DONE"))[1], "4,8", "{info}");
    }
}

#[test]
fn the_rule_and_our_colour_decide_whether_six_wins() {
    let (ours, theirs) = (listing(15, "a15 b15 c15 e15 f15", 1), listing(15, "a1 b1 c1 d1 o8", 2));
    let answer = |rule, extra: &str| {
        talk(&format!("INFO rule {rule};START 15;BOARD;{ours}{theirs}{extra}DONE")).remove(1)
    };
    assert_eq!([answer(0, ""), answer(1, ""), answer(4, "")], ["3,0", "4,14", "4,14"]);
    assert_eq!(answer(4, "9,9,2;"), "3,0", "as White");
}

/// Checks a table of id, size, black, white and forbidden points; returns how many rows it has.
fn check_forbidden(table: &str) -> usize {
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    let ask = |row: &Vec<&str>| {
        let size = row[1].parse().unwrap();
        format!(
            "START {size};YXBOARD;{}{}DONE;YXSHOWFORBID;",
            listing(size, row[2], 1),
            listing(size, row[3], 2)
        )
    };
    let answers = talk(&format!("INFO rule 4;{}", rows.iter().map(ask).collect::<String>()));
    for (row, answer) in rows.iter().zip(answers.chunks(2)) {
        let digits = answer[1].strip_prefix("FORBID ").and_then(|rest| rest.strip_suffix('.')).unwrap();
        let number = |at: usize| digits[at..at + 2].parse::<u8>().unwrap();
        let mut found: Vec<[u8; 2]> =
            (0..digits.len()).step_by(4).map(|at| [number(at), number(at + 2)]).collect();
        let names = row[4].trim_matches('-').split_whitespace();
        let mut expected: Vec<[u8; 2]> = names.map(|name| place(row[1].parse().unwrap(), name)).collect();
        found.sort_unstable();
        expected.sort_unstable();
        assert_eq!(found, expected, "{}", row[0]);
    }
    answers.len() / 2
}

#[test]
fn forbidden_points_of_the_generated_positions() {
    assert_eq!(check_forbidden(include_str!("data/renju.tsv")), 250);
}

#[test]
#[ignore = "needs GOMOKU_OUTSIDE_DATA"]
fn forbidden_points_of_the_outside_positions() {
    let folder = std::env::var("GOMOKU_OUTSIDE_DATA").unwrap();
    let check = |name| check_forbidden(&std::fs::read_to_string(Path::new(&folder).join(name)).unwrap());
    assert_eq!(check("renju/realcore.tsv") + check("renju/quintet.tsv"), 39);
}

#[test]
fn a_level_repeats_under_a_seed_and_varies_from_game_to_game() {
    let games = |seed| talk_with(&["--level", "3", "--seed", seed], "START 15\nTURN 7,7\n".repeat(8));
    assert_eq!(games("1"), games("1"));
    assert_ne!(games("1"), games("100"));
    assert!(games("1").chunks(2).any(|game| game != &games("1")[..2]));
    Command::new(env!("CARGO_BIN_EXE_gomoku")).args(["engine", "--level", "6"]).assert().code(2);
}

#[cfg(unix)]
#[test]
fn a_pbrain_name_needs_no_arguments() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("pbrain-gomoku");
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_gomoku"), &link).unwrap();
    Command::new(link).write_stdin("START 15\nEND\n").assert().success().stdout("OK\n");
}

#[test]
#[ignore = "needs qemu-arm, and the path of the board's binary in GOMOKU_ARM_BINARY"]
fn the_arm_build_plays_the_same_moves() {
    let mut script = String::from("INFO max_node 5000;");
    for (game, opening) in include_str!("data/openings.txt").lines().take(12).enumerate() {
        let (size, rule) = ([15, 20][game % 2], [0, 1, 4][game % 3]);
        script += &format!("INFO rule {rule};START {size};BOARD;");
        for (ply, offsets) in opening.split(", ").enumerate() {
            let lines: Vec<i32> =
                offsets.split(',').map(|offset| offset.parse::<i32>().unwrap() + 7).collect();
            script += &format!("{},{},{};", lines[0], lines[1], 1 + ply % 2);
        }
        script += "DONE;TURN 7,7;TURN 6,8;TURN 8,5;";
    }
    let script = script.replace(';', "\n");
    for options in [&[][..], &["--level", "1", "--seed", "7"], &["--level", "4", "--seed", "7"]] {
        let mut arm = Command::new("qemu-arm");
        arm.arg(std::env::var("GOMOKU_ARM_BINARY").unwrap()).arg("engine").args(options);
        let expected = talk_with(options, script.clone());
        assert!(first_words(&expected).matches("move").count() > 36);
        arm.write_stdin(script.clone()).assert().success().stdout(expected.join("\n") + "\n");
    }
}

#[test]
fn rule_2_is_renju_only_to_yixin_board() {
    let double_three = "START 15;YXBOARD;7,6,1;0,0,2;7,8,1;0,2,2;6,7,1;0,4,2;8,7,1;0,6,2;DONE";
    for greeting in ["yxshowinfo;INFO rule 2", "INFO rule 2;yxshowinfo", "INFO rule 4", "INFO rule 5"] {
        let answers = talk(&format!("{greeting};{double_three};YXSHOWFORBID"));
        assert_eq!(answers.last().unwrap(), "FORBID 0707.", "{greeting}");
    }
    let requests = ["BEGIN", "TURN 7,7", "BOARD;DONE", "SWAP2BOARD;DONE", "YXSHOWFORBID", "YXSWAP2STEP1"];
    for (rule, request) in [2, 3, 6].into_iter().flat_map(|rule| requests.map(|request| (rule, request))) {
        assert_eq!(
            talk(&format!("START 15;INFO rule {rule};{request};INFO rule 0;BEGIN")),
            ["OK", "ERROR continuous play is not supported; send INFO rule 0, 1 or 4", "7,7"],
            "{request} under rule {rule}"
        );
    }
}

#[test]
fn it_plays_the_colour_that_it_took_in_yixin_boards_swap2() {
    // The GUI marks the stones of the side to move as ours, but the marks must not matter.
    for [black, white] in [[2, 1], [1, 2]] {
        let stones = format!("7,7,{black};0,0,{white};8,7,{black};0,14,{white};9,7,{black}");
        let answers = talk(&format!("start 15;yxboard;{stones};done;yxswap2step3;turn 14,0;turn 14,14"));
        assert_eq!(answers[1], "MESSAGE SWAP2 SWAP2 YES");
        let fives = [["6,7", "5,7"], ["6,7", "10,7"], ["10,7", "6,7"], ["10,7", "11,7"]];
        assert!(fives.iter().any(|five| answers[2..] == *five), "{answers:?}");
    }
    // Asked after each step of Yixin-Board's, it answers as to a `BOARD` with those colours.
    for (stones, step, decision, request, same) in [
        ("7,7,2;0,0,1;8,7,2", 2, "SWAP1 YES", "turn 14,0", "7,7,1;0,0,2;8,7,1;14,0,2"),
        ("0,0,1;7,7,2;14,14,1", 2, "SWAP1 NO", "begin", "0,0,2;7,7,1;14,14,2"),
        ("0,0,1;7,7,2;0,14,1;7,8,2;14,0,1", 3, "SWAP2 NO", "begin", "0,0,2;7,7,1;0,14,2;7,8,1;14,0,2"),
    ] {
        let answers = talk(&format!("start 15;yxboard;{stones};done;yxswap2step{step};{request}"));
        let expected = talk(&format!("start 15;board;{same};done")).remove(1);
        assert_eq!(answers[1..], [format!("MESSAGE SWAP2 {decision}"), expected]);
    }
}
