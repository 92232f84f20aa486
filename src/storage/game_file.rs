//! `game.txt`: the open games and the scores. A game is its setup and its moves, replayed through
//! the rules when loaded.

use std::time::Duration;

use super::fields::{self, Unreadable, numbers, on_off, switch};
use crate::game::{Game, Outcome, Player, Setup, Swap2, Table, Tables, Tally, TimeControl};
use crate::rules::{Point, Position, Rule, SIZES, Stone};

const VERSION: u64 = 1;
const CHECK: &str = "check = ";

/// Ties a finished game to its file in the archive, for as long as undo can reopen it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// The table's, when the game ended.
    pub serial: u32,
    pub number: u32,
    /// Of the file's text, so that a user's file of the same name is never removed.
    pub checksum: u32,
    pub written: bool,
}

pub fn write(tables: &Tables, link: Option<Link>) -> String {
    let mut text =
        format!("# Gomoku's open game. Any edit makes it count as damaged.\nversion = {VERSION}\n");
    for (prefix, table) in [("game", &tables.real), ("practice", &tables.practice)] {
        for (name, value) in table.iter().flat_map(table_fields) {
            text += &format!("{prefix}.{name} = {value}\n");
        }
    }
    if let Some(Link { serial, number, checksum, written }) = link {
        text += &format!("record = {serial} {number} {checksum} {}\n", u8::from(written));
    }
    format!("{text}{CHECK}{:08x}\n", crc32fast::hash(text.as_bytes()))
}

fn table_fields(table: &Table) -> Vec<(&'static str, String)> {
    let setup = table.setup;
    let tally = |tally: Tally| format!("{} {} {}", tally.wins[0], tally.wins[1], tally.games);
    let colour = |stone: Option<Stone>| stone.map_or("none", Stone::name);
    let moves: Vec<String> = table.position().moves().iter().map(ToString::to_string).collect();
    let mut fields = vec![
        ("serial", table.serial.to_string()),
        ("size", setup.size.to_string()),
        ("rule", setup.rule.name().into()),
        ("computer", on_off(setup.computer).into()),
        ("level", setup.level.to_string()),
        ("colour", setup.colour.name().into()),
        ("opener", (table.opener as u8 + 1).to_string()),
        ("moves", moves.join(" ")),
        ("score_people", tally(table.tallies[0])),
        ("score_computer", tally(table.tallies[1])),
        ("score_match", tally(table.match_tally)),
    ];
    fields.extend(setup.match_to.map(|wins| ("match_to", wins.to_string())));
    fields.extend(setup.time.map(|time| ("time", format!("{} {}", time.minutes, time.increment))));
    fields.extend(table.clock.map(|clock| {
        ("clock", format!("{} {}", clock.left[0].as_millis() as u64, clock.left[1].as_millis() as u64))
    }));
    fields.extend(
        table
            .swap2
            .map(|swap2| ("swap2", format!("{} {}", on_off(swap2.extended), colour(swap2.opener_plays)))),
    );
    fields.extend(
        table
            .game
            .declared()
            .map(|outcome| ("ending", format!("{} {}", outcome.cause(), colour(outcome.winner())))),
    );
    fields
}

pub fn read(text: &str) -> Result<(Tables, Option<Link>), Unreadable> {
    fields::check_version(text, VERSION)?;
    let (body, check) = text.split_at(text.rfind(CHECK).unwrap_or(0));
    if check.trim_end() != format!("{CHECK}{:08x}", crc32fast::hash(body.as_bytes())) {
        return Err(Unreadable::Damaged("its checksum is wrong".into()));
    }
    let table = |prefix: &str| {
        let field = |name: &str| fields::find(body, &format!("{prefix}.{name}"));
        field("size")
            .map(|_| read_table(&field).ok_or_else(|| Unreadable::Damaged("it holds no legal game".into())))
            .transpose()
    };
    let link = fields::find(body, "record").and_then(numbers);
    let link = link.map(|[serial, number, checksum, written]| Link {
        serial,
        number,
        checksum,
        written: written == 1,
    });
    Ok((Tables { real: table("game")?, practice: table("practice")? }, link))
}

fn read_table<'a>(field: &dyn Fn(&str) -> Option<&'a str>) -> Option<Table> {
    let colour = |name: &str| [Stone::Black, Stone::White].into_iter().find(|stone| stone.name() == name);
    let tally = |name| numbers(field(name)?).map(|[one, two, games]| Tally { wins: [one, two], games });
    let setup = Setup {
        size: field("size")?.parse().ok().filter(|size| SIZES.contains(size))?,
        rule: Rule::named(field("rule")?)?,
        computer: switch(field("computer")?)?,
        level: field("level")?.parse().ok()?,
        colour: colour(field("colour")?)?,
        match_to: field("match_to").and_then(|wins| wins.parse().ok()),
        time: field("time").and_then(numbers).map(|[minutes, increment]| TimeControl { minutes, increment }),
        swap2: field("swap2").is_some(),
    };
    let moves: Vec<Point> =
        field("moves")?.split_whitespace().map(|name| name.parse().ok()).collect::<Option<_>>()?;
    let mut table = Table {
        game: Game::new(Position::after(setup.size, setup.rule, &moves).ok()?),
        opener: if field("opener")? == "2" { Player::Two } else { Player::One },
        tallies: [tally("score_people")?, tally("score_computer")?],
        match_tally: tally("score_match")?,
        serial: field("serial")?.parse().ok()?,
        ..Table::new(setup)
    };
    if let Some(clock) = &mut table.clock {
        clock.left = numbers::<u32, 2>(field("clock")?)?.map(|ms| Duration::from_millis(ms.into()));
    }
    if let Some((extended, stone)) = field("swap2").and_then(|value| value.split_once(' ')) {
        table.swap2 = Some(Swap2 { extended: switch(extended)?, opener_plays: colour(stone) });
    }
    if let Some((by, winner)) = field("ending").and_then(|value| value.split_once(' ')) {
        table.game.declare(Outcome::named(colour(winner), by)?);
    }
    Some(table)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Choice;
    use crate::rules::points;

    fn everything() -> (Tables, Option<Link>) {
        let time = Some(TimeControl { minutes: 3, increment: 2 });
        let mut table = Table::new(Setup {
            size: 15,
            rule: Rule::Renju,
            match_to: Some(3),
            time,
            swap2: true,
            ..Setup::default()
        });
        table.surrender();
        table = table.again();
        points("h8 i9 a15").into_iter().for_each(|point| table.play(point).unwrap());
        table.choose(Choice::Take(Stone::Black));
        table.pass_time(Duration::from_millis(1234));
        table.surrender();
        let practice = Table::practice(table.position().clone(), 4);
        (
            Tables { real: Some(table), practice: Some(practice) },
            Some(Link { serial: 1, number: 2, checksum: 3, written: true }),
        )
    }

    #[test]
    fn what_is_written_comes_back() {
        for (tables, link) in [everything(), (Tables::default(), None)] {
            assert_eq!(read(&write(&tables, link)), Ok((tables, link)));
        }
    }

    #[test]
    fn any_cut_or_changed_byte_is_noticed() {
        let (tables, link) = everything();
        let text = write(&tables, link);
        for index in 0..text.len() - 1 {
            let mut bytes = text.clone().into_bytes();
            bytes[index] ^= 1;
            assert!(
                read(&String::from_utf8_lossy(&bytes)).is_err() && read(&text[..index]).is_err(),
                "{index}"
            );
        }
        assert_eq!(read("version = 2\nanything"), Err(Unreadable::Newer));
    }
}
