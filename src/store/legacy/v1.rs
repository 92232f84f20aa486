//! `game.txt` of version 1, where it differs.

use super::game::{GameFile, Lookup, pending_record, read_sessions};
use super::session;
use crate::game::{Choice, Finished, OpeningRule, Opponent, Player, Session, Sessions, Skill, Turn};
use crate::record::Record;
use crate::rules::{Point, Stone};
use crate::store::archive::Filed;
use crate::store::fields::{self, list, numbers, switch};
use crate::store::records::RecordChange;

pub fn read(body: &str) -> Option<GameFile> {
    let [real, practice] = read_sessions(body, read_session)?;
    let opponent = read_opponent(&|name| fields::find(body, &format!("game.{name}"))).unwrap_or_default();
    let link = fields::find(body, "record").and_then(numbers);
    let records = pending_records(link, real.as_ref());
    Some(GameFile { sessions: Sessions::new(real, practice, opponent), records, results: Vec::new() })
}

/// Every session names one, even between two people.
fn read_opponent(field: Lookup<'_>) -> Option<Opponent> {
    let opener = if Stone::named(field("colour")?)? == Stone::Black { Player::One } else { Player::Two };
    Some(Opponent { skill: Skill::named(field("level")?)?, opener })
}

/// It does not say where a practice game began, so all of its moves are turns.
fn read_session(field: Lookup<'_>) -> Option<Session> {
    let mut snapshot = session::read_basics(field)?;
    if switch(field("computer")?)? {
        snapshot.setup = snapshot.setup.against(Some(read_opponent(field)?));
    }
    snapshot.turns = list::<Point>(field("moves")?)?.into_iter().map(Turn::Place).collect();
    if let Some(swap2) = field("swap2") {
        snapshot.setup.opening = OpeningRule::Swap2;
        insert_swap2_choices(&mut snapshot.turns, swap2)?;
    }
    Session::restore(snapshot).ok()
}

/// `state` is whether two more stones were asked for, and the colour that the opener ended with.
fn insert_swap2_choices(turns: &mut Vec<Turn>, state: &str) -> Option<()> {
    let (extended, openers_colour) = state.split_once(' ')?;
    let mut insert =
        |index, choice| (index <= turns.len()).then(|| turns.insert(index, Turn::Choose(choice)));
    match (switch(extended)?, Stone::named(openers_colour)) {
        (false, None) => Some(()),
        (false, Some(stone)) => insert(3, Choice::Take(stone.other())),
        (true, None) => insert(3, Choice::PlaceTwo),
        (true, Some(stone)) => insert(5, Choice::Take(stone)).and(insert(3, Choice::PlaceTwo)),
    }
}

/// The link names a record, and what is pending follows from comparing that with the open game.
fn pending_records(link: Option<[u32; 4]>, session: Option<&Session>) -> Vec<RecordChange> {
    // Version 1's records do not tell the opening or the clock.
    let finished = session.and_then(Session::finished).map(|finished| Finished {
        opening: None,
        time: None,
        ..finished
    });
    let mut sgf = finished.map(|finished| Record::of(&finished).to_sgf());
    let mut pending = Vec::new();
    if let Some([_serial, number, checksum, written]) = link {
        let filed = Filed { number, checksum };
        let linked = sgf.take_if(|sgf| Filed::new(number, sgf) == filed);
        if linked.is_none() || written != 1 {
            pending.push(pending_record(linked, Some(filed)));
        }
    }
    pending.extend(sgf.map(|sgf| pending_record(Some(sgf), None)));
    pending
}
