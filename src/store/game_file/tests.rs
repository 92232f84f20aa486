use std::time::Duration;

use super::*;
use crate::game::{Command, Handicap, OpeningRule, Setup, TimeControl};
use crate::rules::{Move, Point, Position, Rule, Start, Stone};

fn everything() -> (Sessions, Journal) {
    let time = Some(TimeControl { minutes: 3, increment: 2 });
    let opponent = Opponent { skill: Skill::ALL[4], opener: Player::Two };
    let setup = Setup { size: 15, rule: Rule::Renju, match_to: Some(3), time, ..Setup::default() };
    let setup = Setup { opening: OpeningRule::Swap2, ..setup }.against(Some(opponent));
    let mut real = Session::new(setup).commanded(Command::Surrender).commanded(Command::PlayAgain);
    real = real.played("h8 i9 a15 place_two b2 c7 white");
    real.pass_time(Duration::from_millis(1234));

    let mut start = Start { to_move: Stone::White, ..Start::empty(9) };
    start.board.set(Point::new(4, 4), Some(Stone::Black));
    let mut given = Position::from_start(start, Rule::Standard).unwrap();
    given.play(Move::Pass).unwrap();
    let practice = Session::practice(given, Skill::ALL[4]).played("a1");

    let filed = Filed { number: 2, checksum: 3 };
    let add = |number| Change::Add { number, sgf: "(;PB[小雨 #1 \"=\"]\n)\ncheck = 0".into() };
    let journal = Journal {
        latest: Some(filed),
        pending: [add(Some(7)), Change::Withdraw(filed), add(None)].into(),
        results: vec![(3, crate::club::Entry::EndingUndone)],
    };
    (Sessions::new(Some(real.commanded(Command::Surrender)), Some(practice), opponent), journal)
}

fn assert_comes_back(sessions: &Sessions, journal: &Journal) {
    let text = write(sessions, journal);
    assert_eq!(read(&text).map(|(sessions, journal)| write(&sessions, &journal)), Ok(text));
}

#[test]
fn what_is_written_comes_back() {
    for (sessions, journal) in [everything(), Default::default()] {
        assert_comes_back(&sessions, &journal);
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
    let checked = fields::seal(body);
    assert_eq!([read(body), read(&checked)], [Err(Unreadable::Newer), Err(Unreadable::Newer)]);
}

#[test]
fn a_save_at_any_step_of_any_opening_loads_as_the_same_state() {
    let mut rng = fastrand::Rng::with_seed(5);
    let others = ["pass", "black", "white", "place_two", "offer_ten", "offers_1", "offers_5", "offers_8"];
    let mut openings_finished = 0;
    for round in 0..60 {
        let time = Some(TimeControl { minutes: 3, increment: 2 });
        let (opening, strict) = (OpeningRule::ALL[round % 6], round % 5 == 0);
        let handicap = Some(Handicap { player: Player::Two, stones: 2 }).filter(|_| rng.bool());
        let setup =
            Setup { size: 15, rule: Rule::Renju, opening, time, strict, handicap, ..Setup::default() };
        let mut session = Session::new(Setup { coached: Some(Player::Two), ..setup });
        for _ in 0..150 {
            let reach = rng.u8(..4);
            let point = Point::new(rng.u8(7 - reach..=7 + reach), rng.u8(7 - reach..=7 + reach));
            let command = match rng.u8(..20) {
                0 => Command::Undo,
                1..8 => Command::Play(rng.choice(others).unwrap().parse().unwrap()),
                _ => Command::Play(session.game().turn_at(point)),
            };
            if session.apply(session.game().actor(), command).is_ok() {
                session.pass_time(Duration::from_millis(rng.u64(..4000)));
                let saved =
                    (Sessions::new(Some(session.clone()), None, Opponent::default()), Journal::default());
                assert_comes_back(&saved.0, &saved.1);
            }
        }
        openings_finished += usize::from(session.position().moves().len() > 5);
    }
    assert!(openings_finished > 40, "{openings_finished}");
}
