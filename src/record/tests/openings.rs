//! The turns of an opening rule, beside the moves.

use crate::game::{Command, OpeningRule, Session, Setup};
use crate::record::{Defaults, Header, Record, read};
use crate::rules::{Rule, Stone};

const TURNS: &str = "h8 h9 i9 offers_2 black g7 offer_i7 offer_g9 g9 j9";

fn record() -> Record {
    let setup = Setup { size: 15, rule: Rule::Renju, opening: OpeningRule::Yamaguchi, ..Setup::default() };
    Record::of(
        &Session::new(setup).played(TURNS).played("a1").commanded(Command::Surrender).finished().unwrap(),
    )
}

#[test]
fn sgf_and_json_keep_the_opening_and_who_played_what() {
    let record = record();
    assert!(record.to_sgf().contains(&format!("PB[Player 2]PW[Player 1]RE[B+R]XO[yamaguchi {TURNS}]")));
    let first = record.header.opening.as_ref().unwrap().turns()[0];
    assert_eq!((first.holding, first.by), (Stone::Black, Stone::White), "the opener ended with White");
    for text in [record.to_sgf(), record.to_json()] {
        let reading = read(text.as_bytes(), Defaults::default()).unwrap();
        assert_eq!((reading.games, reading.warnings), (vec![record.clone()], Vec::new()));
    }
}

#[test]
fn an_opening_that_does_not_fit_costs_a_warning() {
    for (right, wrong) in [("yamaguchi", "rif"), ("g9 j9]", "i7 j9]"), ("black", "purple"), ("j9]", "j9 a1]")]
    {
        let reading = read(record().to_sgf().replace(right, wrong).as_bytes(), Defaults::default()).unwrap();
        let header = Header { opening: None, ..record().header };
        assert_eq!(reading.games, [Record { header, ..record() }]);
        assert!(reading.warnings[0].contains("does not fit"), "{wrong}");
    }
}
