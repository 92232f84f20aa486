//! What a pupil's own page lists of their tournaments: their pairing, their result, and the leaders.

use serde_json::{Value, json};

use super::Games;
use crate::game::ProfileId;
use crate::i18n::Lang;
use crate::i18n::pages::MatchText as Text;
use crate::teacher::competition::Competition;
use crate::tournament::{Cell, Entrant, Score, Side, Standing};

const LEADERS: usize = 5;

impl Games {
    /// Those in progress, or else the pupil's last.
    pub fn lists(&self, pupil: ProfileId, lang: Lang) -> Vec<Value> {
        let mut own = Vec::from_iter(self.competitions.iter().filter_map(|it| {
            Some((it, it.latest_round()?, it.entrants.iter().position(|&id| self.roll.id(id) == pupil)?))
        }));
        if own.iter().all(|(it, ..)| it.is_over()) {
            own.truncate(1);
        } else {
            own.retain(|(it, ..)| !it.is_over());
        }
        let lists =
            |(it, round, entrant)| [self.pairing(it, round, entrant, lang), self.leaders(it, entrant, lang)];
        own.into_iter().flat_map(lists).collect()
    }

    fn name<'a>(&'a self, competition: &Competition, entrant: Entrant) -> &'a str {
        &self.roll.get(competition.entrants[entrant]).1.name
    }

    fn pairing(&self, competition: &Competition, round: usize, entrant: Entrant, lang: Lang) -> Value {
        let tournament = &competition.tournament;
        let (title, note) =
            match (tournament.crosstable()[entrant][round], competition.fixture_of(entrant, round)) {
                (Cell::Game { opponent, side, score }, Some(fixture)) => {
                    let title = if side == Side::First { Text::YouOpen } else { Text::TheyOpen };
                    let note = match score {
                        Some(Score::Win | Score::ForfeitWin) => Text::YouWon,
                        Some(Score::Draw) => Text::YouDrew,
                        Some(Score::Loss | Score::ForfeitLoss) => Text::YouLost,
                        None if competition.rounds[round].is_on_wood => Text::TellTheTeacher,
                        None => Text::AwaitsOpponent,
                    };
                    (
                        lang.fill(title, &[&(fixture.table + 1), &self.name(competition, opponent)]),
                        lang.say(note),
                    )
                }
                (Cell::Bye, _) => (lang.say(Text::YourBye).into(), ""),
                _ => (lang.say(Text::YouMiss).into(), ""),
            };
        let heading = format!("{} · {}", competition.title, lang.fill(Text::Round, &[&(round + 1)]));
        json!({"heading": heading, "rows": [{"title": title, "note": note}]})
    }

    fn leaders(&self, competition: &Competition, entrant: Entrant, lang: Lang) -> Value {
        let row = |it: &Standing| {
            let title = format!("{}. {}", it.rank, self.name(competition, it.entrant));
            json!({"title": title, "note": lang.fill(Text::CountOfPoints, &[&it.points])})
        };
        let standings = competition.tournament.standings();
        let has_results = competition.open_round() != Some(0);
        let shown = (0..)
            .zip(&standings)
            .filter(|&(place, it)| has_results && (place < LEADERS || it.entrant == entrant));
        let heading = lang.say(if competition.is_over() { Text::FinalStandings } else { Text::Standings });
        json!({"heading": heading, "rows": Value::from_iter(shown.map(|(_, it)| row(it)))})
    }
}
