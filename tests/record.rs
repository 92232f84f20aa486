//! `gomoku record`, as its users run it. The readers' own tests are in `src/record/tests`.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::{Value, json};

const CLUB: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/records/club-gbk.sgf");
const NOTEPAD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/records/notepad-utf16.txt");

fn sample(name: &str) -> String {
    format!("{}/tests/data/records/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// Standard output and standard error of a run that must end with `status`.
fn record(arguments: &[&str], input: &[u8], status: i32) -> (Vec<u8>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku"));
    let run = command
        .env("LC_ALL", "en_US.UTF-8")
        .env_remove("LANGUAGE")
        .arg("record")
        .args(arguments)
        .write_stdin(input)
        .assert()
        .code(status);
    (run.get_output().stdout.clone(), String::from_utf8(run.get_output().stderr.clone()).unwrap())
}

fn games(arguments: &[&str], input: &[u8]) -> Vec<Value> {
    let (output, _) = record(&[arguments, &["--to", "json"]].concat(), input, 0);
    String::from_utf8(output).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The one sentence of a failed run, which prints nothing else.
fn complaint(arguments: &[&str], input: &str, status: i32) -> String {
    let (output, said) = record(arguments, input.as_bytes(), status);
    assert!(output.is_empty() && said.lines().count() == 1, "{said}");
    said
}

#[test]
fn json_is_a_line_a_game_and_warnings_go_beside_it() {
    let first = json!({
        "size": 9, "rule": "standard", "black": "张三", "white": "李四",
        "moves": ["e5", "d6", "f5", "d5", "g5", "d4", "h5", "d7", "i5"],
        "result": {"winner": "black", "by": "five"},
        "stones": {"black": ["e5", "f5", "g5", "h5", "i5"], "white": ["d4", "d5", "d6", "d7"]},
        "to_move": "white",
    });
    let second = json!({
        "size": 9, "rule": "freestyle", "black": "李四", "white": "张三",
        "moves": ["e5", "e4", "d6"],
        "result": {"winner": "black", "by": "time"},
        "stones": {"black": ["e5", "d6"], "white": ["e4"]},
        "to_move": "white",
    });
    assert_eq!(games(&[NOTEPAD], b"")[0]["moves"], first["moves"]);
    assert_eq!(games(&[CLUB], b""), [first, second]);
    let (_, said) = record(&[CLUB], b"", 0);
    assert!(
        said.contains("warning") && said.contains("club-gbk.sgf: game 1, line 1: the result tag"),
        "{said}"
    );
}

#[test]
fn each_format_is_written_as_documented() {
    let typed = "black: a]b\nh8 i9 a1 resign".as_bytes();
    for (format, expected) in [
        ("sgf", "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Renju]PB[a\\]b]RE[B+R]\n;B[hh];W[ig];B[ao])\n"),
        ("text", "size: 15\nrule: renju\nresult: black wins by surrender\nblack: a]b\nh8 i9 a1\n"),
        (
            "psq",
            "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n1,15,0\nhomo-1\nhomo-2\n0\nrule: renju\nresult: black wins by surrender\nblack: a]b\n",
        ),
    ] {
        let (output, said) = record(&["-", "--rule", "renju", "--to", format], typed, 0);
        assert_eq!((String::from_utf8(output).unwrap().as_str(), said.as_str()), (expected, ""));
    }
}

#[test]
fn a_collection_comes_back_whole_or_is_refused() {
    let all = games(&[CLUB], b"");
    for format in ["sgf", "text", "json"] {
        assert_eq!(games(&["-"], &record(&[CLUB, "--to", format], b"", 0).0), all, "{format}");
    }
    for format in ["psq", "png"] {
        assert!(complaint(&["-", "--to", format], "h8\n---\nh8", 1).contains("--game N, from 1 to 2"));
    }
    assert_eq!(games(&["-"], &record(&[CLUB, "--to", "psq", "--game", "2"], b"", 0).0), all[1..]);
}

#[test]
fn the_diagram_has_each_stone_where_it_belongs() {
    for size in [5, 15, 20] {
        let typed = format!("a{size} {}1", char::from(b'a' + size - 1));
        let (file, _) = record(&["-", "--to", "png", "--size", &size.to_string()], typed.as_bytes(), 0);
        let mut reader = png::Decoder::new(&file[..]).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size()];
        let frame = reader.next_frame(&mut pixels).unwrap();
        let (width, height) = (frame.width as usize, frame.height as usize);
        // Pixels of a grey in this range, in each quarter: top left, top right, bottom left, bottom right.
        let count = |greys: std::ops::RangeInclusive<u8>| {
            let mut quarters = [0; 4];
            for (index, pixel) in pixels.chunks(3).enumerate() {
                let quarter = 2 * (2 * (index / width) / height) + 2 * (index % width) / width;
                quarters[quarter] += usize::from(pixel.iter().all(|channel| greys.contains(channel)));
            }
            quarters
        };
        let (black, white) = (count(0..=40), count(200..=255));
        assert_eq!(black.map(|pixels| pixels > 300), [true, false, false, false], "{size}: {black:?}");
        assert_eq!(white.map(|pixels| pixels > 300), [false, false, false, true], "{size}: {white:?}");
        assert!(white[0] > 10, "{size}: the black stone has a number");
    }
}

#[test]
fn a_failed_run_leaves_the_output_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.SGF");
    let to_file = ["-", "--output", path.to_str().unwrap()];
    assert_eq!(record(&to_file, b"h8", 0).0, b"");
    let first = fs::read_to_string(&path).unwrap();
    assert!(first.ends_with(";B[hh])\n"));
    assert!(complaint(&to_file, "h8 i9\n---\nh8 h8 i9", 1).contains("game 2, line 3: move 2, h8"));
    assert_eq!(fs::read_to_string(&path).unwrap(), first);
    record(&to_file, b"a1", 0);
    assert!(fs::read_to_string(&path).unwrap().ends_with(";B[ao])\n"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn failures_are_status_one_and_wrong_usage_is_two() {
    assert!(complaint(&["no/such.sgf"], "", 1).contains("no/such.sgf"));
    assert!(complaint(&["-", "--output", "no/such/x.sgf"], "h8", 1).contains("no/such/x.sgf"));
    assert!(complaint(&["-", "--game", "2"], "h8", 1).contains("no game 2"));
    assert!(complaint(&["-"], "(;GM[4];B[hh])(;GM[4];B[zz])", 1).contains("standard input: game 2"));
    for flag in [["--to", "pdf"], ["--size", "4"], ["--size", "21"], ["--rule", "go"], ["--game", "0"]] {
        let (output, said) = record(&["-", flag[0], flag[1]], b"", 2);
        assert!(output.is_empty() && said.lines().next().unwrap().contains(flag[0]), "{said}");
    }
}

#[test]
fn bad_games_are_skipped_only_when_that_is_asked_for() {
    let file = "(;GM[4];B[hh])(;GM[4];B[hh];W[hh];B[aa])(;GM[4];B[aa])(;GM[4];B[";
    assert!(complaint(&["-"], file, 1).contains("game 2, line 1: move 2"));
    assert_eq!(games(&["-", "--skip-bad"], file.as_bytes()), games(&["-"], b"h8\n---\na15"));
    let (_, said) = record(&["-", "--skip-bad"], file.as_bytes(), 0);
    assert!(
        ["game 2, line 1", "game 4, line 1", "2 games are skipped"].iter().all(|part| said.contains(part)),
        "{said}"
    );
    assert!(complaint(&["-", "--skip-bad"], "h8 h8 i9", 1).contains("move 2"));
    assert!(complaint(&["-", "--skip-bad", "--game", "2"], file, 1).contains("game 2"));
}

#[test]
fn output_too_long_for_memory_is_still_all_or_nothing() {
    let file = format!("(;GM[4];B[hh]C[{}])", "x".repeat(400_000)).repeat(3);
    assert!(record(&["-", "--to", "sgf"], file.as_bytes(), 0).0.len() > 1_200_000);
    assert!(complaint(&["-", "--to", "sgf"], &(file + "(;GM[4];B[zz])"), 1).contains("game 4"));
}

#[test]
fn each_sample_gives_its_games_and_its_warning() {
    let (first, second) = ("h8 a1 i8 a2 j8 b5", "c3 o15 d4 o13 e5 m14");
    let (four, six) = ("h8 i9 g7 i8", "h8 i9 j6 g7 h7 h9");
    let (open, resigned) = (Value::Null, json!({"winner": "white", "by": "surrender"}));
    for (name, expected, result, warning) in [
        ("homework-headings.txt", vec![first, second], &open, ""),
        ("homework-numbered.txt", vec![first, second], &open, ""),
        ("game-a-line-shared-point.txt", vec!["h8 i9 j6 g7 h7 h9 i7", "g8 h8 i7 j6 k5"], &open, ""),
        ("drawn.sgf", vec![four], &json!({"winner": null, "by": "agreement"}), ""),
        ("offers.sgf", vec!["h8 h9 i9 g7 i7 i10"], &resigned, "read as five in a row"),
        ("gm5-komi.sgf", vec![four], &resigned, "read as five in a row"),
        ("no-size.sgf", vec![four], &open, "read as five in a row"),
        ("link-hex.txt", vec![six], &open, ""),
        ("link-cursor.txt", vec![six], &open, ""),
        (
            "move-after-five.txt",
            vec!["h8 a1 i8 a2 j8 a3 k8 b5 l8"],
            &json!({"winner": "black", "by": "five"}),
            "move 10, a4",
        ),
        ("illegal-last.psq", vec!["h8 i9 g7"], &open, "move 4, h8"),
    ] {
        let found = games(&[&sample(name)], b"");
        let expected: Vec<_> =
            expected.iter().map(|moves| json!([15, Vec::from_iter(moves.split(' ')), result])).collect();
        let facts = |game: &Value| json!(["size", "moves", "result"].map(|field| game.get(field).unwrap()));
        assert_eq!(Vec::from_iter(found.iter().map(facts)), expected, "{name}");
        let (_, said) = record(&[&sample(name), "--to", "sgf"], b"", 0);
        assert!(said.contains(warning) && said.is_empty() == warning.is_empty(), "{name}: {said}");
    }
}

#[test]
fn every_command_stops_at_two_readings_and_names_both() {
    let file = sample("homework-lines.txt");
    for command in ["record", "solve", "analyse"] {
        let run = Command::new(env!("CARGO_BIN_EXE_gomoku")).args([command, &file, "--skip-bad"]).assert();
        let said = String::from_utf8(run.code(1).stdout("").get_output().stderr.clone()).unwrap();
        assert!(
            said.contains("3 games, or one game of 18 moves; give --lines games or --lines one"),
            "{said}"
        );
    }
    let lengths = |lines| {
        Vec::from_iter(
            games(&[&file, "--lines", lines], b"").iter().map(|game| game["moves"].as_array().unwrap().len()),
        )
    };
    assert_eq!((lengths("games"), lengths("one")), (vec![6, 6, 6], vec![18]));
}

#[test]
fn a_game_keeps_its_number_when_one_before_it_is_skipped() {
    let file = "h8 oops i9\n---\na1 b1 a2 b2 a3 b3 a4 b4";
    let mut solve = Command::new(env!("CARGO_BIN_EXE_gomoku"));
    solve
        .args(["solve", "-", "--skip-bad", "--memory", "1"])
        .write_stdin(file)
        .assert()
        .stdout("Game 2: black wins in 1: a5\n");
}

#[test]
fn what_is_read_is_written_again_or_named_as_left_out() {
    let written = |name, format| {
        let (output, said) = record(&[&sample(name), "--to", format], b"", 0);
        (String::from_utf8(output).unwrap(), said)
    };
    let sgf = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Freestyle]PB[A]PW[B]GN[Open]BR[3d]DT[2024-05-01]EV[Open]PC[Hall]RO[3]WR[1k]\n\
        ;B[hh]TE[1];W[ig]BM[1];B[gi]AR[aa:bb])\n";
    assert_eq!(written("remarks.sgf", "sgf"), (sgf.into(), String::new()));
    assert!(written("remarks.txt", "sgf").0.ends_with(";W[ig]C[a weak reply];B[gh]C[threatens nothing])\n"));
    let (text, said) = written("remarks.sgf", "text");
    assert!(text.ends_with("place: Hall\nround: 3\nwhite rank: 1k\nh8 ! i9 ? g7\n"), "{text}");
    assert_eq!(said, "gomoku: warning: text leaves out the property AR; --to sgf keeps everything\n");
    assert!(written("remarks.txt", "json").1.contains("JSON leaves out remarks"));
}

#[test]
fn a_guessed_encoding_is_named_and_can_be_corrected() {
    for (name, encoding, black) in
        [("big5", encoding_rs::BIG5, "陳大文"), ("latin1", encoding_rs::WINDOWS_1252, "Renée Müller")]
    {
        let file = encoding.encode(&format!("black: {black}\nh8 i9")).0.into_owned();
        assert!(record(&["-"], &file, 0).1.contains("its encoding is guessed to be"));
        assert_eq!(record(&["-", "--encoding", name], &file, 0).1, "");
        assert_eq!(games(&["-", "--encoding", name], &file)[0]["black"], black);
    }
    // In GBK, the last letter swallows its bracket.
    let (_, said) = record(&["-"], b"(;GM[4]PB[\xd5\xc5\xc8\xfd\xc0\xee\xcb\xc4\xd5])", 1);
    assert!(said.contains("guessed to be GBK"), "{said}");
}

fn outside(folder: &str) -> PathBuf {
    Path::new(&std::env::var_os("GOMOKU_OUTSIDE_DATA").unwrap()).join(folder)
}

#[test]
#[ignore = "needs GOMOKU_OUTSIDE_DATA"]
fn outside_libraries_convert_whole() {
    let table = fs::read_to_string(outside("renlib/expected.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 5);
    for row in rows {
        let path = outside("renlib").join(row[0]);
        let (sgf, _) = record(&[path.to_str().unwrap(), "--to", "sgf"], b"", 0);
        let text = String::from_utf8(sgf.clone()).unwrap();
        assert_eq!((text.matches(";B[").count() + text.matches(";W[").count()).to_string(), row[1]);
        assert_eq!(games(&["-"], &sgf)[0]["moves"], json!(row[2].split(' ').collect::<Vec<_>>()));
        assert_eq!(record(&["-", "--to", "sgf"], &sgf, 0).0, sgf);
    }
}

#[test]
#[ignore = "needs GOMOKU_OUTSIDE_DATA"]
fn outside_problems_open_with_their_side_to_move() {
    for name in ["by-fours.sgf", "by-threats.sgf", "in-three.sgf"] {
        let file = fs::read_to_string(outside("problems").join(name)).unwrap();
        let stated: Vec<&str> =
            file.lines().map(|line| if line.contains("PL[B]") { "black" } else { "white" }).collect();
        let found: Vec<Value> =
            games(&["-"], file.as_bytes()).iter().map(|game| game["to_move"].clone()).collect();
        assert_eq!((found.len(), found), (200, stated.into_iter().map(Value::from).collect()));
    }
}

#[test]
#[ignore = "needs GOMOKU_OUTSIDE_DATA"]
fn outside_records_give_their_known_results_in_every_format() {
    let folder = outside("records");
    let table = fs::read_to_string(folder.join("results.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert!(rows.len() >= 40);
    for row in rows {
        let [file, number, size, rule, plies, winner, ending] = row[..] else { panic!("{row:?}") };
        let path = folder.join(file);
        let chosen = [path.to_str().unwrap(), "--game", number];
        let game = games(&chosen, b"").remove(0);
        let found = [
            &game["size"].to_string(),
            game["rule"].as_str().unwrap(),
            &game["moves"].as_array().unwrap().len().to_string(),
            game["result"]["winner"].as_str().unwrap_or("draw"),
        ];
        assert_eq!(found, [size, rule, plies, winner], "{row:?}");
        assert!(game["result"].is_object(), "{row:?}");
        assert_eq!(game["result"]["by"] == "five", ending.starts_with("five"), "{row:?}");
        for format in ["sgf", "psq", "text", "json"] {
            let (written, said) = record(&[&chosen[..], &["--to", format]].concat(), b"", 0);
            assert_eq!(games(&["-"], &written)[0], game, "{row:?} as {format}");
            let warned = said.lines().filter(|line| !line.contains("leaves out")).count();
            assert_eq!(warned, usize::from(ending.contains("contradicts")), "{row:?}: {said}");
        }
    }
}
