//! One session's lines: its setup and its turns, which are replayed through the rules when loaded.

use std::time::Duration;

use super::game::{Lookup, numbered_player};
use crate::game::{
    ByPlayer, Handicap, OpeningRule, Outcome, ProfileId, Scoreline, Scores, Seat, Session, Setup, Skill,
    Snapshot, TimeControl,
};
use crate::rules::{Board, Move, Point, Position, Rule, SIZES, Start, Stone};
use crate::store::fields::{list, numbers, switch};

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
    let scoreline =
        |name| numbers(field(name)?).map(|[one, two, games]| Scoreline { wins: ByPlayer([one, two]), games });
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
            between_people: scoreline("score_people")?,
            against_computer: scoreline("score_computer")?,
            in_match: scoreline("score_match")?,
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

fn named_seat(word: &str) -> Option<Seat> {
    if word == "person" {
        Some(Seat::Person)
    } else {
        Skill::named(word.strip_prefix("level_")?).map(Seat::Engine)
    }
}
