use super::*;
use crate::i18n::{Explain, Lang};

fn with_round(lines: &str) -> String {
    format!(
        r#"{{"players":["Ann","Bo","王芳"],"rounds":[[{{"first":"Bo","second":"Ann","result":"0-1"}}],[{lines}]]}}"#
    )
}

fn with_fields(fields: &str) -> String {
    format!(r#"{{"players":["Ann","Bo","Cy","Di"],{fields}}}"#)
}

#[test]
fn all_that_a_tournament_holds_travels_in_its_file_and_through_serde() {
    for seed in 0..60 {
        let mut rng = Rng::with_seed(seed);
        let format = Format {
            system: [System::Swiss, System::RoundRobin, System::DoubleRoundRobin][seed as usize % 3],
            scoring: if rng.bool() { Scoring::OneAndHalf } else { Scoring::TwoAndOne },
            planned_rounds: rng.bool().then_some(12),
        };
        let mut tournament = Tournament::new(format, rng.usize(4..9)).unwrap();
        tournament.set_absent(1, 2, true).unwrap();
        while tournament.pair_next_round().is_ok() {
            let read = TournamentFile::read(&tournament.to_file(&["王芳"; 10])).unwrap();
            assert_eq!((&read.tournament, read.oddities), (&tournament, vec![]), "seed {seed}");
            finish(&mut tournament, |_| any_result(&mut rng));
            match format.system {
                System::Swiss => stir(&mut tournament, &mut rng),
                _ => tournament.set_withdrawn(0, rng.bool()).unwrap(),
            }
        }
        let stored = serde_json::to_string(&tournament).unwrap();
        assert_eq!(serde_json::from_str::<Tournament>(&stored).unwrap(), tournament);
    }
}

#[test]
fn equal_names_are_numbered_past_any_that_is_taken() {
    let names = ["王芳", "Bo", " 王芳\u{200b}", "王芳 (1)", "", "bo"];
    assert_eq!(distinct_names(&names), ["王芳 (2)", "Bo", "王芳 (3)", "王芳 (1)", "(1)", "bo"]);
    let file = TournamentFile::read(&new(System::Swiss, 6).to_file(&names)).unwrap();
    assert_eq!(file.names, distinct_names(&names));
}

#[test]
fn a_typed_game_reads_as_a_clean_one() {
    let read = |lines: &str| TournamentFile::read(&with_round(lines)).unwrap().tournament;
    let clean = read(r#"{"first":"Ann","second":"王芳","result":"1/2-1/2"},{"first":"Bo","second":null}"#);
    for result in ["½-½", "0.5 : 0.5", " 1/2–1/2", "１／２－１／２"] {
        let typed = format!(
            r#"{{"first":"Bo","result":""}},{{"first":"ann ","second":"王　芳","result":"{result}"}}"#
        );
        assert_eq!(read(&typed), clean, "{result}");
    }
    let by_numbers = r#"{"players":[7,8],"points_for_win":"2","planned_rounds":4.0,"rounds":[[{"first":7,"second":"8","result":"0:2"}],[]]}"#;
    let tournament = TournamentFile::read(by_numbers).unwrap().tournament;
    assert_eq!((tournament.scores(), tournament.total_rounds()), (vec![0, 2], Some(4)));
}

#[test]
fn a_fault_is_named_with_its_round_and_player() {
    let game = |first, second, result| format!(r#"{{"first":{first},"second":{second},"result":{result}}}"#);
    let (ann, wang) = (r#""Ann""#, r#""王芳""#);
    let cases = [
        (with_round(&game(ann, r#""Zed""#, r#""1-0""#)), "round 2: `Zed` is not among"),
        (with_round(&game(ann, ann, r#""1-0""#)), "round 2: `Ann` is named twice"),
        (
            with_round(&(game(ann, wang, r#""1-0""#) + r#",{"first":"王芳"}"#)),
            "round 2: `王芳` is named twice",
        ),
        (with_round(&game(ann, wang, r#""2-0""#)), "round 2: `Ann` against `王芳` has the result `2-0`"),
        (with_round(&game(ann, wang, "1")), "round 2: `Ann` against `王芳` has the result `1`"),
        (with_round(&game(ann, wang, "null")), "round 2: `Ann` against `王芳` has no result"),
        (with_round(&game(ann, "null", r#""0-1""#)), "round 2: `Ann` has a result but no opponent"),
        (with_round(&game("null", ann, "null")), "round 2: game 1 has no `first`"),
        (r#"{"players":["Ann","Ann "]}"#.into(), "`players`: `Ann` is there twice"),
        (r#"{"players":["Ann",null]}"#.into(), "`players`: number 2 is null"),
        (r#"{"players":["Bo","bo"],"withdrawn":["BO"]}"#.into(), "`withdrawn`: `BO` is not among"),
        (with_fields(r#""absent":[{"player":"Bo","round":0}]"#), "`absent`: `Bo` cannot miss round 0"),
        (with_fields(r#""apart":[["Bo","Bo"]]"#), "`apart`: `Bo` is named twice"),
        (with_fields(r#""planned_rounds":4.5"#), "`planned_rounds`: plan from 1 to 100"),
        (with_fields(r#""points_for_win":3"#), "`points_for_win`: write 1 or 2"),
        (
            with_fields(r#""planned_rounds":1,"rounds":[[],[{"first":"Bo"}]]"#),
            "round 2: this tournament ends",
        ),
        (
            with_fields(&format!(
                r#""system":"round_robin","rounds":[[{}]]"#,
                game(ann, r#""Bo""#, r#""1-0""#)
            )),
            "round 1: Berger's table does not pair `Ann` with `Bo`",
        ),
        (with_fields("\"rounds\":[],\n\"rounds\":[]"), "line 2, column 8: this is not a tournament's JSON"),
        (with_fields("\n\"rounds\":[],"), "line 2, column 13: the JSON is broken: trailing comma"),
        (" \n".into(), "it is empty"),
        (
            serde_json::json!({"players": Vec::from_iter(0..=MOST_ENTRANTS)}).to_string(),
            "a tournament takes at most",
        ),
    ];
    for (file, start) in cases {
        let fault = TournamentFile::read(&file).unwrap_err();
        assert!(fault.to_string().starts_with(start), "{fault}");
        assert!(!fault.explain(Lang::Zh).is_ascii());
    }
}

#[test]
fn a_repeat_that_was_played_counts_and_is_pointed_out() {
    let round = r#"[{"first":"Bo","second":"Ann","result":"0-1"},{"first":"Cy"}]"#;
    let file =
        TournamentFile::read(&with_fields(&format!(r#""withdraw":[],"rounds":[{round},{round}]"#))).unwrap();
    assert_eq!(file.tournament.scores(), [4, 0, 4, 0]);
    let expected = [
        "the field `withdraw` is unknown, and is left out",
        "round 2: `Bo` and `Ann` also met in round 1",
        "round 2: `Cy` also had the bye in round 1",
    ];
    assert_eq!(file.oddities.iter().map(|it| it.explain(Lang::En)).collect::<Vec<_>>(), expected);
}
