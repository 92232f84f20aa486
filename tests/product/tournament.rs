//! `gomoku tournament`: its two forms of answer, files as they are saved, and its failures.

use assert_cmd::Command;
use serde_json::{Value, json};

use crate::commands::complaint;
use crate::player::gomoku;

const AFTER_ONE_ROUND: &str = r#"{"players":["A","B","C"],"rounds":[[{"first":"A","second":"B","result":"1-0"},{"first":"C","second":null}]]}"#;

fn answer(file: impl Into<Vec<u8>>, flags: &[&str]) -> String {
    let run = Command::from_std(gomoku()).args(["tournament", "-"]).args(flags).write_stdin(file).assert();
    String::from_utf8(run.success().get_output().stdout.clone()).unwrap()
}

fn json_answer(file: &Value) -> Value {
    let line = answer(file.to_string(), &["--json"]);
    assert_eq!(line.lines().count(), 1);
    serde_json::from_str(&line).unwrap()
}

#[test]
fn the_smallest_file_gives_standings_and_a_round() {
    let expected = json!({
        "standings": [
            {"rank": 1, "name": "A", "points": 1, "buchholz": 0, "median_buchholz": 0, "wins": 1},
            {"rank": 1, "name": "C", "points": 1, "buchholz": 0, "median_buchholz": 0, "wins": 1},
            {"rank": 3, "name": "B", "points": 0, "buchholz": 1, "median_buchholz": 0, "wins": 0},
        ],
        "next": [{"first": "C", "second": "A"}, {"first": "B", "second": null}],
        "why_no_next": null,
    });
    assert_eq!(json_answer(&serde_json::from_str(AFTER_ONE_ROUND).unwrap()), expected);
}

#[test]
fn the_manual_shows_what_the_command_prints() {
    let page = include_str!("../../docs/tournaments.md");
    assert!(page.contains(AFTER_ONE_ROUND) && page.contains(&answer(AFTER_ONE_ROUND, &["--lang", "en"])));
    let chinese = answer(AFTER_ONE_ROUND, &["--lang", "zh"]);
    assert!(["第 1 轮后的名次", "中间对手分", "第 2 轮对阵", "B 轮空"].iter().all(|it| chinese.contains(it)));
}

#[test]
fn each_answer_goes_back_into_the_file_until_no_round_is_left() {
    let mut file = json!({"players": ["A", "B", "C", "D"], "rounds": []});
    for round in 0..3 {
        let next = json_answer(&file)["next"].clone();
        file["rounds"].as_array_mut().unwrap().push(next);
        for (result, why) in
            [("*", json!("unfinished")), ("1/2-1/2", json!((round == 2).then_some("impossible")))]
        {
            (0..2).for_each(|table| file["rounds"][round][table]["result"] = result.into());
            assert_eq!(json_answer(&file)["why_no_next"], why);
        }
    }
    let last = json_answer(&file);
    assert_eq!([&last["next"], &last["standings"][3]["points"]], [&json!([]), &json!(1.5)]);
    assert!(
        answer(file.to_string(), &["--lang", "en"]).contains("No next round: every pairing would repeat")
    );
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text =
        AFTER_ONE_ROUND.replace('A', "王芳").replace('B', "李明").replace('C', "张伟").replace(',', ",\r\n");
    let clean = answer(text.clone(), &["--json"]);
    assert!(clean.contains("王芳"));
    let marked = format!("\u{feff}{text}");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [marked.into_bytes(), utf16, encoding_rs::GBK.encode(&text).0.into()] {
        assert_eq!(answer(bytes, &["--json"]), clean);
    }
    let latin = encoding_rs::WINDOWS_1252.encode(r#"{"players":["Zoë","Léa"]}"#).0;
    assert!(answer(latin, &["--encoding", "latin1"]).contains("Zoë – Léa"));
}

#[test]
fn a_failure_names_the_file_and_the_cause() {
    let misspelt = AFTER_ONE_ROUND.replace(r#""second":"B""#, r#""second":"D""#);
    assert!(
        complaint(&["tournament", "-"], &misspelt, 1).contains("standard input: round 1: `D` is not among")
    );
    assert!(complaint(&["tournament", "no/such.json"], "", 1).contains("no/such.json"));
    assert!(complaint(&["tournament", "-"], &" ".repeat((16 << 20) + 1), 1).contains("16 MiB"));
}

#[test]
fn a_name_cannot_command_the_terminal() {
    let printed = answer(r#"{"players":["A\u001b[2J","B\nC"]}"#, &[]);
    assert!(printed.contains("A[2J – BC"), "{printed}");
}
