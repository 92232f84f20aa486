//! `game.txt`: the open sessions, and what is still to be done to the archive.

mod session;
#[cfg(test)]
mod tests;
mod v1;

use super::fields::{self, Unreadable, VERSION, numbers};
use super::journal::{Change, Filed, Journal};
use crate::game::{Opponent, Player, Session, Sessions, Skill};

/// Finds a value by its name, among the lines of one session.
type Lookup<'a> = &'a dyn Fn(&str) -> Option<&'a str>;

pub fn write(sessions: &Sessions, journal: &Journal) -> String {
    let mut text =
        format!("# Gomoku's open game. Any edit makes it count as damaged.\nversion = {VERSION}\n");
    let Opponent { skill, opener } = sessions.last_opponent();
    text += &format!("opponent = {skill} {}\n", player_number(opener));
    for (prefix, open) in [("game", sessions.real()), ("practice", sessions.practice())] {
        for (name, value) in open.into_iter().flat_map(session::write) {
            text += &format!("{prefix}.{name} = {value}\n");
        }
    }
    if let Some(Filed { number, checksum }) = journal.latest {
        text += &format!("record.latest = {number} {checksum}\n");
    }
    for change in &journal.pending {
        text += &match change {
            Change::Add { number, sgf } => {
                format!("record.add = {} {}\n", number.unwrap_or(0), fields::to_json(sgf))
            }
            Change::Withdraw(Filed { number, checksum }) => {
                format!("record.withdraw = {number} {checksum}\n")
            }
        };
    }
    for entry in &journal.results {
        text += &format!("result = {}\n", fields::to_json(entry));
    }
    fields::seal(&text)
}

pub fn read(text: &str) -> Result<(Sessions, Journal), Unreadable> {
    let body = fields::unseal(text)?;
    let contents = if fields::version(body)? == 1 { v1::read(body) } else { read_current(body) };
    contents.ok_or_else(|| Unreadable::Damaged("it holds no legal game".into()))
}

fn read_current(body: &str) -> Option<(Sessions, Journal)> {
    let (skill, opener) = fields::find(body, "opponent")?.split_once(' ')?;
    let opponent = Opponent { skill: Skill::named(skill)?, opener: numbered_player(opener.parse().ok()?)? };
    let [real, practice] = read_sessions(body, session::read)?;

    let filed = |value| numbers(value).map(|[number, checksum]| Filed { number, checksum });
    let mut journal = Journal::default();
    for entry in fields::entries(body) {
        match (entry.name, entry.value?) {
            ("record.latest", value) => journal.latest = Some(filed(value)?),
            ("record.withdraw", value) => journal.pending.push_back(Change::Withdraw(filed(value)?)),
            ("record.add", value) => {
                let (number, sgf) = value.split_once(' ')?;
                let number = Some(number.parse().ok()?).filter(|&number| number > 0);
                journal.pending.push_back(Change::Add { number, sgf: fields::unquote(sgf)? });
            }
            ("result", value) => journal.results.push(serde_json::from_str(value).ok()?),
            _ => {}
        }
    }
    Some((Sessions::new(real, practice, opponent), journal))
}

/// The real session and the practice, either of which may be absent; `None` if one is unreadable.
fn read_sessions(body: &str, read: fn(Lookup<'_>) -> Option<Session>) -> Option<[Option<Session>; 2]> {
    let session = |prefix: &str| {
        let field = |name: &str| fields::find(body, &format!("{prefix}.{name}"));
        if field("size").is_some() { read(&field).map(Some) } else { Some(None) }
    };
    Some([session("game")?, session("practice")?])
}

fn player_number(player: Player) -> u8 {
    player as u8 + 1
}

fn numbered_player(number: u8) -> Option<Player> {
    Player::BOTH.into_iter().find(|&player| player_number(player) == number)
}
