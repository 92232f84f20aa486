//! A tournament as JSON that a person can type, in which entrants go by name.

mod fault;
mod names;
mod read;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Entrant, Round, Scoring, System, Tournament};
use fault::Oddity;
pub use names::{distinct_names, loosely};

pub const MOST_FILE_BYTES: u64 = 16 << 20;
/// In place of a result, as in chess files.
const STILL_PLAYING: &str = "*";

/// What a file holds.
#[derive(Debug)]
pub struct TournamentFile {
    pub tournament: Tournament,
    /// In seeding order, and no two alike.
    pub names: Vec<String>,
    pub oddities: Vec<Oddity>,
}

/// Names, results and numbers are any JSON value here, so that a wrong one is refused by its round or field.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object with players and rounds")]
struct FileJson {
    players: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    system: Option<System>,
    #[serde(skip_serializing_if = "Option::is_none")]
    planned_rounds: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    points_for_win: Option<Value>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    withdrawn: Vec<Value>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    absent: Vec<AbsenceJson>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    apart: Vec<[Value; 2]>,
    #[serde(default)]
    rounds: Vec<Vec<GameJson>>,
    #[serde(flatten)]
    unknown: BTreeMap<String, Value>,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an absence, with player and round")]
struct AbsenceJson {
    player: Value,
    round: Value,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a game, with first, second and result")]
struct GameJson {
    first: Value,
    #[serde(default)]
    second: Value,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    result: Value,
}

impl Tournament {
    /// `names` are in seeding order, and are written as [`distinct_names`] gives them.
    pub fn to_file(&self, names: &[impl AsRef<str>]) -> String {
        let given = (0..self.entrants).map(|entrant| names.get(entrant).map_or("", AsRef::as_ref));
        let names = distinct_names(&given.collect::<Vec<_>>());
        let name = |entrant: Entrant| Value::from(names[entrant].as_str());
        let lines = |round: &Round| {
            let games = round.games.iter().map(|game| GameJson {
                first: name(game.first),
                second: name(game.second),
                result: game.result.map_or(STILL_PLAYING, |result| result.notation()).into(),
            });
            let bye = |&entrant| GameJson { first: name(entrant), second: Value::Null, result: Value::Null };
            games.chain(round.byes.iter().map(bye)).collect()
        };
        let absence = |&(entrant, round): &(Entrant, usize)| AbsenceJson {
            player: name(entrant),
            round: (round + 1).into(),
        };
        let file = FileJson {
            players: (0..self.entrants).map(name).collect(),
            system: Some(self.format.system).filter(|&system| system != System::Swiss),
            planned_rounds: self.format.planned_rounds.map(Value::from),
            points_for_win: (self.format.scoring == Scoring::TwoAndOne).then_some(2.into()),
            withdrawn: self.withdrawn.iter().copied().map(name).collect(),
            absent: self.absences.iter().map(absence).collect(),
            apart: self.kept_apart().map(|(one, other)| [name(one), name(other)]).collect(),
            rounds: self.rounds.iter().map(lines).collect(),
            unknown: BTreeMap::new(),
        };
        serde_json::to_string_pretty(&file).expect("every key is a string") + "\n"
    }
}
