//! One session's lines: its setup and its turns, which are replayed through the rules when loaded.

use std::time::Duration;

use super::{Lookup, numbered_player, player_number};
use crate::game::{
    ByPlayer, Handicap, OpeningRule, Outcome, ProfileId, Scores, Seat, Session, Setup, Skill, Snapshot,
    Tally, TimeControl, WinBy,
};
use crate::rules::{Board, Move, Point, Position, Rule, SIZES, Start, Stone};
use crate::store::fields::{list, numbers, on_off, spaced, switch};

pub fn write(session: &Session) -> Vec<(&'static str, String)> {
    let Snapshot { setup, opener, given, turns, declared, time_left, scores, helped, .. } =
        session.snapshot();
    let tally = |Tally { wins: ByPlayer([one, two]), games }| spaced([one, two, games]);
    let mut lines = vec![
        ("size", setup.size.to_string()),
        ("rule", setup.rule.name().into()),
        ("opening", setup.opening.name().into()),
        ("seats", spaced(setup.seats.0.map(seat_word))),
        ("people", spaced(setup.people.0.map(|id| id.0))),
        ("helped", on_off(helped).into()),
        ("first_opener", player_number(setup.opener).to_string()),
        ("opener", player_number(opener).to_string()),
        ("strict", on_off(setup.strict).into()),
        ("turns", spaced(turns)),
        ("score_people", tally(scores.between_people)),
        ("score_computer", tally(scores.against_computer)),
        ("score_match", tally(scores.in_match)),
        ("draws_on_9x9", scores.draws_on_9x9.to_string()),
    ];
    if given != Position::new(setup.size, setup.rule) {
        let Start { board, to_move } = given.start();
        let stones = |colour| spaced(board.points().filter(|&point| board.at(point) == Some(colour)));
        lines.push(("start_black", stones(Stone::Black)));
        lines.push(("start_white", stones(Stone::White)));
        lines.push(("start_to_move", to_move.name().into()));
        lines.push(("given_moves", spaced(given.moves())));
    }
    if let Some(Handicap { player, stones }) = setup.handicap {
        lines.push(("handicap", spaced([player_number(player), stones])));
    }
    if let Some(player) = setup.coached {
        lines.push(("coached", player_number(player).to_string()));
    }
    if let Some(Outcome::Win { by: WinBy::Foul { at: Some(point) }, .. }) = declared {
        lines.push(("foul", point.to_string()));
    }
    if let Some(wins) = setup.match_to {
        lines.push(("match_to", wins.to_string()));
    }
    if let (Some(time), Some(left)) = (setup.time, time_left) {
        lines.push(("time", spaced([time.minutes, time.increment])));
        lines.push(("clock", spaced(left.0.map(|left| left.as_millis()))));
    }
    if let Some(outcome) = declared {
        lines.push(("ending", spaced([outcome.cause(), outcome.winner().map_or("none", Stone::name)])));
    }
    lines
}

pub fn read(field: Lookup<'_>) -> Option<Session> {
    let mut snapshot = read_basics(field)?;
    let (one, two) = field("seats")?.split_once(' ')?;
    snapshot.setup.seats = ByPlayer([named_seat(one)?, named_seat(two)?]);
    snapshot.setup.people = ByPlayer(numbers(field("people")?)?.map(ProfileId));
    snapshot.helped = switch(field("helped")?)?;
    snapshot.setup.opener = numbered_player(field("first_opener")?.parse().ok()?)?;
    snapshot.setup.opening = OpeningRule::named(field("opening")?)?;
    snapshot.setup.strict = switch(field("strict")?)?;
    if let Some([player, stones]) = field("handicap").and_then(numbers) {
        snapshot.setup.handicap = Some(Handicap { player: numbered_player(player)?, stones });
    }
    snapshot.setup.coached = field("coached").and_then(|player| numbered_player(player.parse().ok()?));
    snapshot.scores.draws_on_9x9 = field("draws_on_9x9")?.parse().ok()?;
    if let Some(point) = field("foul") {
        let point = point.parse().ok().filter(|&point| snapshot.given.board().contains(point))?;
        snapshot.declared = Some(Outcome::foul(Some(point)));
    }
    snapshot.turns = list(field("turns")?)?;
    if field("given_moves").is_some() {
        snapshot.given = read_given(field, &snapshot.setup)?;
    }
    Session::restore(snapshot).ok()
}

/// The lines that every version has: a game between two people, with no turns yet.
pub fn read_basics(field: Lookup<'_>) -> Option<Snapshot> {
    let setup = Setup {
        size: field("size")?.parse().ok().filter(|size| SIZES.contains(size))?,
        rule: Rule::named(field("rule")?)?,
        match_to: field("match_to").and_then(|wins| wins.parse().ok()),
        time: field("time").and_then(numbers).map(|[minutes, increment]| TimeControl { minutes, increment }),
        ..Setup::default()
    };
    let declared = match field("ending").and_then(|ending| ending.split_once(' ')) {
        Some((cause, winner)) => Some(Outcome::named(Stone::named(winner), cause)?),
        None => None,
    };
    let time_left = match setup.time {
        Some(_) => {
            Some(ByPlayer(numbers::<u32, 2>(field("clock")?)?.map(|ms| Duration::from_millis(ms.into()))))
        }
        None => None,
    };
    let tally =
        |name| numbers(field(name)?).map(|[one, two, games]| Tally { wins: ByPlayer([one, two]), games });
    Some(Snapshot {
        setup,
        opener: numbered_player(field("opener")?.parse().ok()?)?,
        given: Position::new(setup.size, setup.rule),
        turns: Vec::new(),
        declared,
        time_left,
        helped: false,
        ending: None,
        scores: Scores {
            between_people: tally("score_people")?,
            against_computer: tally("score_computer")?,
            in_match: tally("score_match")?,
            draws_on_9x9: 0,
        },
    })
}

fn read_given(field: Lookup<'_>, setup: &Setup) -> Option<Position> {
    let mut board = Board::new(setup.size);
    for (name, stone) in [("start_black", Stone::Black), ("start_white", Stone::White)] {
        for point in list::<Point>(field(name)?)? {
            if !board.contains(point) {
                return None;
            }
            board.set(point, Some(stone));
        }
    }
    let start = Start { board, to_move: Stone::named(field("start_to_move")?)? };
    let mut position = Position::from_start(start, setup.rule).ok()?;
    for played in list::<Move>(field("given_moves")?)? {
        position.play(played).ok()?;
    }
    Some(position)
}

fn seat_word(seat: Seat) -> String {
    match seat {
        Seat::Person | Seat::Remote => "person".into(),
        Seat::Engine(skill) => format!("level_{skill}"),
    }
}

fn named_seat(word: &str) -> Option<Seat> {
    let mut seats = Skill::ALL.map(Seat::Engine).into_iter().chain([Seat::Person]);
    seats.find(|&seat| seat_word(seat) == word)
}
