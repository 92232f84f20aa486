//! `game.txt`: the open sessions, and what was still to be done to the records and the players.

use super::players::Entry;
use super::{session, v1};
use crate::game::{Opponent, Player, Session, Sessions, Skill, random_id};
use crate::i18n::StoreText;
use crate::store::archive::Filed;
use crate::store::fields::{self, Unreadable, numbers};
use crate::store::records::RecordChange;

pub struct GameFile {
    pub sessions: Sessions,
    pub records: Vec<RecordChange>,
    pub results: Vec<(u64, Entry)>,
}

/// Finds a value by its name, among the lines of one session.
pub type Lookup<'a> = &'a dyn Fn(&str) -> Option<&'a str>;

pub fn read(text: &str) -> Result<GameFile, Unreadable> {
    let body = fields::unseal(text)?;
    let contents = if fields::version(body)? == 1 { v1::read(body) } else { read_version_2(body) };
    contents.ok_or_else(|| Unreadable::Damaged(StoreText::NoGame.into()))
}

fn read_version_2(body: &str) -> Option<GameFile> {
    let (skill, opener) = fields::find(body, "opponent")?.split_once(' ')?;
    let opponent = Opponent { skill: Skill::named(skill)?, opener: numbered_player(opener.parse().ok()?)? };
    let [real, practice] = read_sessions(body, session::read)?;

    let (mut records, mut results) = (Vec::new(), Vec::new());
    for entry in fields::entries(body) {
        match (entry.name, entry.value?) {
            ("record.withdraw", value) => {
                let [number, checksum] = numbers(value)?;
                records.push(pending_record(None, Some(Filed { number, checksum })));
            }
            ("record.add", value) => {
                let (number, sgf) = value.split_once(' ')?;
                let (number, sgf): (u32, String) = (number.parse().ok()?, serde_json::from_str(sgf).ok()?);
                let begun = (number > 0).then(|| Filed::new(number, &sgf));
                records.push(pending_record(Some(sgf), begun));
            }
            ("result", value) => results.push(serde_json::from_str(value).ok()?),
            _ => {}
        }
    }
    Some(GameFile { sessions: Sessions::new(real, practice, opponent), records, results })
}

/// Games had no ids, and nothing will refer to this one again.
pub fn pending_record(sgf: Option<String>, begun: Option<Filed>) -> RecordChange {
    RecordChange { owner: format!("old {:016x}", random_id()), sgf, begun }
}

/// The real session and the practice, either of which may be absent; `None` if one is unreadable.
pub fn read_sessions(body: &str, read: fn(Lookup<'_>) -> Option<Session>) -> Option<[Option<Session>; 2]> {
    let session = |prefix: &str| {
        let field = |name: &str| fields::find(body, &format!("{prefix}.{name}"));
        if field("size").is_some() { read(&field).map(Some) } else { Some(None) }
    };
    Some([session("game")?, session("practice")?])
}

pub fn numbered_player(number: u8) -> Option<Player> {
    Player::BOTH.get(usize::from(number.checked_sub(1)?)).copied()
}
