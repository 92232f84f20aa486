//! From a file's text to a tournament.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use super::fault::{BadFile, Oddity, Place, Remark};
use super::names::{NameIndex, loosely, visible};
use super::{FileJson, GameJson, MOST_FILE_BYTES, STILL_PLAYING, TournamentFile};
use crate::i18n::TournamentText as Text;
use crate::tournament::{
    Entrant, Format, GameResult, MOST_ROUNDS, Pairing, Refusal, Round, Scoring, System, Tournament,
    round_robin,
};

const MOST_ODDITIES: usize = 20;

impl TournamentFile {
    pub fn read(text: &str) -> Result<Self, BadFile> {
        let json = parse(text)?;
        let tournament = Tournament::new(format(&json)?, json.players.len());
        let mut reader = Reader::new(tournament.map_err(|why| Place::File.refusal(why))?, &json.players)?;
        // People leave an empty list for the round to come.
        let paired = json.rounds.iter().rposition(|round| !round.is_empty()).map_or(0, |last| last + 1);
        for lines in &json.rounds[..paired] {
            reader.add_round(lines)?;
        }
        reader.add_entries(&json)?;
        let mut file = reader.file;
        let unknown = json.unknown.keys().map(|field| Place::File.remark(Text::UnknownField, &[field]));
        file.oddities = unknown.chain(repeats(&file)).take(MOST_ODDITIES).map(Oddity).collect();
        Ok(file)
    }
}

fn parse(text: &str) -> Result<FileJson, BadFile> {
    if text.len() as u64 > MOST_FILE_BYTES {
        return Err(Place::File.fault(Text::FileTooLarge, &[&(MOST_FILE_BYTES >> 20)]));
    }
    if text.trim().is_empty() {
        return Err(Place::File.fault(Text::EmptyFile, &[]));
    }
    serde_json::from_str(text).map_err(|error| {
        let complaint = error.to_string();
        let cause = complaint.rsplit_once(" at line").map_or(&*complaint, |(cause, _)| cause);
        let text = if error.is_data() { Text::NotATournament } else { Text::BrokenJson };
        Place::File.fault(text, &[&error.line(), &error.column(), &cause])
    })
}

fn format(json: &FileJson) -> Result<Format, BadFile> {
    let scoring = match json.points_for_win.as_ref().map_or(Some(1), whole) {
        Some(1) => Scoring::OneAndHalf,
        Some(2) => Scoring::TwoAndOne,
        _ => return Err(Place::Field("points_for_win").fault(Text::OneOrTwo, &[])),
    };
    let plan = |rounds| {
        round_number(rounds).ok_or(Place::Field("planned_rounds").refusal(Refusal::RoundsOutOfRange))
    };
    let planned_rounds = json.planned_rounds.as_ref().map(plan).transpose()?;
    Ok(Format { system: json.system.unwrap_or_default(), scoring, planned_rounds })
}

struct Reader {
    file: TournamentFile,
    index: NameIndex,
}

impl Reader {
    fn new(tournament: Tournament, players: &[Value]) -> Result<Self, BadFile> {
        let (mut names, mut index, place) = (Vec::new(), NameIndex::default(), Place::Field("players"));
        for (entrant, player) in players.iter().enumerate() {
            let name = text(player);
            // Some classes go by the pupils' numbers.
            if name.is_empty() || !(player.is_string() || player.is_number()) {
                return Err(place.fault(Text::NotAName, &[&(entrant + 1), player]));
            }
            if !index.add(&name, entrant) {
                return Err(place.fault(Text::NamedTwice, &[&name]));
            }
            names.push(name);
        }
        Ok(Self { file: TournamentFile { tournament, names, oddities: Vec::new() }, index })
    }

    fn entrant(&self, name: &Value, place: Place) -> Result<Entrant, BadFile> {
        let name = text(name);
        self.index.find(&name).ok_or_else(|| place.fault(Text::UnknownPlayer, &[&name]))
    }

    fn add_round(&mut self, lines: &[GameJson]) -> Result<(), BadFile> {
        let tournament = &self.file.tournament;
        let place = Place::Round(tournament.rounds.len());
        let most = tournament.total_rounds().unwrap_or(MOST_ROUNDS);
        if tournament.rounds.len() == most {
            return Err(place.fault(Text::PastLastRound, &[&most]));
        }
        let (mut round, mut seated) = (Round::default(), HashSet::new());
        let mut seat = |name: &Value| {
            let entrant = self.entrant(name, place)?;
            if seated.insert(entrant) {
                Ok(entrant)
            } else {
                Err(place.fault(Text::SeatedTwice, &[&text(name)]))
            }
        };
        for (number, line) in (1..).zip(lines) {
            let [first, second, result] = [&line.first, &line.second, &line.result].map(text);
            if first.is_empty() {
                return Err(place.fault(Text::NoFirst, &[&number]));
            } else if second.is_empty() && result.is_empty() {
                round.byes.push(seat(&line.first)?);
            } else if second.is_empty() {
                return Err(place.fault(Text::ByeWithResult, &[&first]));
            } else {
                let game = Pairing::new(seat(&line.first)?, seat(&line.second)?);
                let why = if result.is_empty() { Text::NoResult } else { Text::BadResult };
                let result = read_result(&result, tournament.format.scoring)
                    .ok_or_else(|| place.fault(why, &[&first, &second, &result]))?;
                round.games.push(Pairing { result, ..game });
            }
        }
        self.check_schedule(&round)?;
        self.file.tournament.rounds.push(round);
        Ok(())
    }

    /// A round robin that left its table would come to a repeat.
    fn check_schedule(&self, round: &Round) -> Result<(), BadFile> {
        let TournamentFile { tournament, names, .. } = &self.file;
        if tournament.format.system == System::Swiss {
            return Ok(());
        }
        let index = tournament.rounds.len();
        let schedule = round_robin::schedule(tournament, index);
        let Some(stray) = round.games.iter().find(|game| schedule.iter().all(|it| it.pair() != game.pair()))
        else {
            return Ok(());
        };
        Err(Place::Round(index).fault(Text::OffSchedule, &[&names[stray.first], &names[stray.second]]))
    }

    fn add_entries(&mut self, json: &FileJson) -> Result<(), BadFile> {
        for name in &json.withdrawn {
            let entrant = self.entrant(name, Place::Field("withdrawn"))?;
            self.file.tournament.withdrawn.insert(entrant);
        }
        let place = Place::Field("absent");
        for absence in &json.absent {
            let entrant = self.entrant(&absence.player, place)?;
            let bad_round =
                || place.fault(Text::BadAbsence, &[&text(&absence.player), &absence.round, &MOST_ROUNDS]);
            let round = round_number(&absence.round).ok_or_else(bad_round)?;
            self.file.tournament.absences.insert((entrant, round - 1));
        }
        let place = Place::Field("apart");
        for [one, other] in &json.apart {
            let entrants = (self.entrant(one, place)?, self.entrant(other, place)?);
            self.file.tournament.set_apart(entrants.0, entrants.1, true).map_err(|why| match why {
                Refusal::SameEntrant => place.fault(Text::SeatedTwice, &[&text(one)]),
                _ => place.refusal(why),
            })?;
        }
        Ok(())
    }
}

/// We never pair these, but another organiser may have, and what was played stands.
fn repeats(TournamentFile { tournament, names, .. }: &TournamentFile) -> Vec<Remark> {
    if tournament.format.system != System::Swiss {
        return Vec::new();
    }
    let (mut meetings, mut byes, mut remarks) = (HashMap::new(), HashMap::new(), Vec::new());
    for (index, round) in tournament.rounds.iter().enumerate() {
        let place = Place::Round(index);
        for game in &round.games {
            if let Some(earlier) = meetings.insert(game.pair(), index + 1) {
                remarks.push(
                    place.remark(Text::MetBefore, &[&names[game.first], &names[game.second], &earlier]),
                );
            }
        }
        for &entrant in &round.byes {
            if let Some(earlier) = byes.insert(entrant, index + 1) {
                remarks.push(place.remark(Text::ByeBefore, &[&names[entrant], &earlier]));
            }
        }
    }
    remarks
}

/// A string without its quotes, nothing for null, or any other value as JSON spells it.
fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => visible(text),
        other => other.to_string(),
    }
}

/// `4`, `"4"` or `4.0`.
fn whole(value: &Value) -> Option<usize> {
    let text = text(value);
    text.strip_suffix(".0").unwrap_or(&text).parse().ok()
}

fn round_number(value: &Value) -> Option<usize> {
    whole(value).filter(|number| (1..=MOST_ROUNDS).contains(number))
}

/// None if it cannot be read, and `Some(None)` for a game that is still being played.
fn read_result(written: &str, scoring: Scoring) -> Option<Option<GameResult>> {
    let packed = loosely(written).replace(|letter| matches!(letter, ':' | '‐'..='―' | '−'), "-");
    let notation = match (&*packed, scoring) {
        (STILL_PLAYING, _) => return Some(None),
        ("½-½" | "0.5-0.5" | "1/2" | "½" | "=", _) | ("1-1", Scoring::TwoAndOne) => "1/2-1/2",
        ("2-0", Scoring::TwoAndOne) => "1-0",
        ("0-2", Scoring::TwoAndOne) => "0-1",
        (other, _) => other,
    };
    GameResult::ALL.into_iter().find(|result| result.notation() == notation).map(Some)
}
