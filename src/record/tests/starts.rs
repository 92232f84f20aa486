//! Setup stones, the side to move, passes, and a forbidden last move.

use serde_json::{Value, json};

use super::*;
use crate::game::Outcome;
use crate::rules::{Position, Rule, Start};

fn as_json(file: &str) -> Value {
    serde_json::from_str(&game(file).to_json()).unwrap()
}

#[test]
fn the_side_to_move_is_what_sgf_says() {
    for (setup, to_move) in [
        ("AB[hh][gh][fh]AW[hg][gg][fg]PL[W]", "white"),
        ("PL[W]AB[hh]AW[hg]", "white"),
        ("AB[hh];AW[hg];PL[2]", "white"),
        ("AB[hh]PL[B]", "black"),
        ("AB[hh][gh][fh][ig][if]AW[eh]PL[B]", "black"),
        ("RU[Renju]AB[gh][ih][hg][hi][hh]AW[aa][ac][ae][ag][fh]PL[B]", "black"),
        ("PL[W]", "white"),
    ] {
        let file = format!("(;GM[4]{setup})");
        let json = as_json(&file);
        assert_eq!((&json["to_move"], &json["moves"]), (&json!(to_move), &json!([])), "{file}");
        assert_eq!(json["start"], json!({"stones": json["stones"], "to_move": to_move}));
        assert_eq!(reading(&file).warnings, [""; 0]);
    }
    assert_eq!(as_json("(;GM[4]AB[hh]AW[hg];W[aa])")["start"]["to_move"], "white");
    assert_warned("(;GM[4]AB[aa][bb][cc])", "it is taken to be white");
    assert_warned("(;GM[4]AB[aa][bb][cc]PL[B];W[hh])", "the next move is white's");
}

#[test]
fn setup_stones_are_a_start_even_if_they_could_have_been_played() {
    for order in ["", "ORDER[none]"] {
        let file = format!("(;GM[4]{order}AB[hh][aa]AW[ig];W[bb])");
        let start = json!({"stones": {"black": ["h8", "a15"], "white": ["i9"]}, "to_move": "white"});
        assert_eq!((&as_json(&file)["start"], &as_json(&file)["moves"]), (&start, &json!(["b14"])));
        assert_eq!(reading(&file).warnings, [""; 0]);
        assert!(game(&file).to_sgf().ends_with("RU[Freestyle]AB[hh][aa]AW[ig]PL[W]\n;W[bb])\n"));
    }
}

#[test]
fn an_edit_in_mid_game_is_a_new_start() {
    let file = "(;GM[4];B[hh];W[ig];AE[hh]AW[aa];B[bb])";
    let start = json!({"stones": {"black": [], "white": ["i9", "a15"]}, "to_move": "black"});
    assert_eq!((&as_json(file)["start"], moves(&game(file))), (&start, "b14".into()));
    assert_warned(file, "edited in mid-game");
    assert!(game(file).to_sgf().contains(";B[hh];W[ig];AW[aa]AE[hh]PL[B];B[bb]"));
    assert_eq!(game("(;GM[4];B[hh]PL[W];W[ig];PL[B])"), game("h8 i9"));
    assert_refused("(;GM[4]AB[aa:ae]AW[ca:ce])", "both colours have five");
    assert_refused("(;GM[4]AB[hh]AW[hh])", "both colours on h8");
    assert_refused("(;GM[4]SZ[9]AB[jj])", "a setup stone is off the 9×9 board");
}

#[test]
fn a_pass_gives_the_turn_away() {
    for file in [
        "(;GM[4];B[hh];W[];B[ig])",
        "(;GM[4];B[hh];W[tt];B[ig])",
        "h8 pass i9",
        r#"{"moves":["h8","pass","i9"]}"#,
    ] {
        let json = as_json(file);
        assert_eq!(json["moves"], json!(["h8", "pass", "i9"]));
        assert_eq!(json["stones"], json!({"black": ["h8", "i9"], "white": []}));
    }
    let Reading { games, warnings } = reading("(;GM[4]RU[Renju]RE[0];B[hh];W[];B[])");
    assert_eq!(
        (moves(&games[0]).as_str(), games[0].header.outcome, warnings),
        ("h8", Some(Outcome::AGREED), vec![])
    );
    assert!(game("(;GM[4];B[hh];W[]C[done])").to_sgf().ends_with(";B[hh];W[]C[done])\n"));
}

#[test]
fn every_writer_keeps_a_start_and_a_pass_or_refuses() {
    let could_be_moves = Start { board: game("h8 i9").position.board().clone(), to_move: Stone::Black };
    let start = Record::new(Position::from_start(could_be_moves, Rule::Renju).unwrap(), None);
    for record in [start, game("h8 pass i9"), game("(;GM[4]PL[W];W[aa])"), game("(;GM[4]AW[aa:ca];W[hh])")] {
        for file in [record.to_sgf(), record.to_json(), record.to_text()] {
            assert_eq!(game(&file).position, record.position, "{file}");
        }
        assert!(record.to_psq().unwrap_err().to_string().contains("use --to sgf"));
    }
}

#[test]
fn json_with_only_stones_is_a_start() {
    let json = as_json(r#"{"stones":{"black":["h8"],"white":["a1"]},"to_move":"white"}"#);
    assert_eq!(json["start"], json!({"stones": {"black": ["h8"], "white": ["a1"]}, "to_move": "white"}));
    assert_refused(r#"{"start":{"black":["h8"]},"moves":[]}"#, "the start needs \"stones\"");
    assert_refused(r#"{"start":{"stones":{"black":["hh"]}},"moves":[]}"#, "`hh` is not a point");
}

#[test]
fn a_loss_by_a_foul_keeps_its_point_in_every_format() {
    let lost = game("rule: renju\nb10 e10 f11 g9 f10 h8 f8 g7 f7 i10 f12 o5 f9 0-1");
    assert_eq!(lost.header.outcome, Some(Outcome::foul("f9".parse().ok())));
    for record in [Record::new(lost.position.clone(), Some(Outcome::foul(None))), lost] {
        for file in [record.to_sgf(), record.to_json(), record.to_text(), record.to_psq().unwrap()] {
            let Reading { games, warnings } = reading(&file);
            assert_eq!((&games[0], warnings), (&record, vec![]), "{file}");
        }
    }
    assert_eq!(result("(;GM[4]RE[W+F];B[hh])"), "white wins by surrender");
}

#[test]
fn a_title_says_who_moves_after_typed_stones() {
    let stones = "black stones: h8\nwhite stones: i9";
    for file in [format!("White to move\n{stones}"), format!("{stones}\n白先胜")] {
        assert_eq!(as_json(&file)["to_move"], "white", "{file}");
    }
    assert_eq!(game("White to move\nh8 i9 g7").position, game("h8 i9 g7").position);
}

#[test]
fn the_side_to_move_resigns_also_after_a_start() {
    assert_eq!(result("black stones: h8\ni9 resign"), "white wins by surrender");
    assert_eq!(result("black stones: h8\nto move: black\ni9 resign"), "black wins by surrender");
}

#[test]
fn json_loses_no_stones_silently() {
    let stones = r#""stones":{"black":["h8"],"white":[]},"to_move":"white""#;
    assert_eq!(as_json(&format!(r#"{{{stones},"moves":[]}}"#))["stones"]["black"], json!(["h8"]));
    assert_warned(&format!(r#"{{{stones},"moves":["i9"]}}"#), "a point that no move plays");
}
