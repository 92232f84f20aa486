use std::time::Duration;

use super::*;
use crate::game::{Command, OpeningRule, Setup, TimeControl};
use crate::rules::{Move, Point, Position, Rule, Start, Stone};

fn everything() -> (Sessions, Journal) {
    let time = Some(TimeControl { minutes: 3, increment: 2 });
    let opponent = Opponent { level: Level::ALL[3], opener: Player::Two };
    let setup = Setup { size: 15, rule: Rule::Renju, match_to: Some(3), time, ..Setup::default() };
    let setup = Setup { opening: OpeningRule::Swap2, ..setup }.against(Some(opponent));
    let mut real = Session::new(setup).commanded(Command::Surrender).commanded(Command::PlayAgain);
    real = real.played("h8 i9 a15 place_two b2 c7 white");
    real.pass_time(Duration::from_millis(1234));

    let mut start = Start { to_move: Stone::White, ..Start::empty(9) };
    start.board.set(Point::new(4, 4), Some(Stone::Black));
    let mut given = Position::from_start(start, Rule::Standard).unwrap();
    given.play(Move::Pass).unwrap();
    let practice = Session::practice(given, Level::ALL[3]).played("a1");

    let filed = Filed { number: 2, checksum: 3 };
    let add = |number| Change::Add { number, sgf: "(;PB[小雨 #1 \"=\"]\n)\ncheck = 0".into() };
    let journal = Journal {
        latest: Some(filed),
        pending: [add(Some(7)), Change::Withdraw(filed), add(None)].into(),
        results: vec![(3, crate::players::Entry::EndingUndone)],
    };
    (Sessions::new(Some(real.commanded(Command::Surrender)), Some(practice), opponent), journal)
}

#[test]
fn what_is_written_comes_back() {
    for (sessions, journal) in [everything(), Default::default()] {
        assert_eq!(read(&write(&sessions, &journal)), Ok((sessions, journal)));
    }
}

#[test]
fn any_cut_or_flipped_bit_is_damage() {
    let (sessions, journal) = everything();
    let bytes = write(&sessions, &journal).into_bytes();
    let is_damaged =
        |bytes: &[u8]| matches!(read(&String::from_utf8_lossy(bytes)), Err(Unreadable::Damaged(_)));
    for index in 0..bytes.len() - 1 {
        assert!(is_damaged(&bytes[..index]), "cut at {index}");
        for bit in 0..8 {
            let mut flipped = bytes.clone();
            flipped[index] ^= 1 << bit;
            assert!(is_damaged(&flipped), "bit {bit} of byte {index}");
        }
    }
}

#[test]
fn a_later_version_is_newer_with_a_right_checksum_or_none() {
    let body = "version = 3\nanything\n";
    let checked = fields::seal(&body);
    assert_eq!([read(body), read(&checked)], [Err(Unreadable::Newer), Err(Unreadable::Newer)]);
}
