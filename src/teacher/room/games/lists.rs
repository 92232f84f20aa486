//! What a pupil's own page lists of their tournaments: their pairing, their result and their place. A browser's
//! link is not encrypted, so it names nobody but their opponent, and has nobody else's results.

use serde_json::{Value, json};

use super::Games;
use crate::game::ProfileId;
use crate::i18n::Lang;
use crate::i18n::pages::{MatchText as Text, PageText};
use crate::teacher::competition::Competition;
use crate::tournament::{Cell, Entrant, Score, Side};

impl Games {
    /// Those in progress, or else the pupil's last.
    pub fn lists(&self, pupil: ProfileId, lang: Lang) -> Vec<Value> {
        let is_entered = |it: &&Competition| it.entrants.iter().any(|&id| self.roll.id(id) == pupil);
        let begun = self.competitions.iter().filter(|it| !it.rounds.is_empty());
        let (over, in_progress): (Vec<_>, Vec<_>) = begun.filter(is_entered).partition(|it| it.is_over());
        let shown = if in_progress.is_empty() { &over[..over.len().min(1)] } else { &in_progress };
        shown.iter().filter_map(|competition| self.list(competition, pupil, lang)).collect()
    }

    fn list(&self, competition: &Competition, pupil: ProfileId, lang: Lang) -> Option<Value> {
        let (round, entrant) = (competition.latest_round()?, competition.entrant_of(pupil, &self.roll)?);
        let mut rows = vec![self.pairing(competition, round, entrant, lang)];
        rows.extend(place(competition, entrant, lang));
        let heading = format!("{} · {}", competition.title, lang.fill(Text::Round, &[&(round + 1)]));
        Some(json!({"heading": heading, "rows": rows}))
    }

    fn pairing(&self, competition: &Competition, round: usize, entrant: Entrant, lang: Lang) -> Value {
        let cell = competition.tournament.crosstable()[entrant][round];
        let (Cell::Game { opponent, side, score }, Some(fixture)) =
            (cell, competition.fixture_of(entrant, round))
        else {
            let title = if cell == Cell::Bye { Text::YourBye } else { Text::YouMiss };
            return json!({"title": lang.say(title), "note": ""});
        };
        let (_, opponent) = self.roll.get(competition.entrants[opponent]);
        let name = if opponent.is_erased() { lang.say(PageText::ErasedPupil) } else { &opponent.name };
        let title = if side == Side::First { Text::YouOpen } else { Text::TheyOpen };
        let note = match score {
            Some(Score::Win | Score::ForfeitWin) => Text::YouWon,
            Some(Score::Draw) => Text::YouDrew,
            Some(Score::Loss | Score::ForfeitLoss) => Text::YouLost,
            None if competition.rounds[round].is_on_wood => Text::TellTheTeacher,
            None => Text::AwaitsOpponent,
        };
        json!({"title": lang.fill(title, &[&(fixture.table + 1), &name]), "note": lang.say(note)})
    }
}

/// `None` until the first round is over.
fn place(competition: &Competition, entrant: Entrant, lang: Lang) -> Option<Value> {
    if competition.rounds.len() == 1 && competition.open_round().is_some() {
        return None;
    }
    let standings = competition.tournament.standings();
    let own = standings.iter().find(|standing| standing.entrant == entrant)?;
    let title = if competition.is_over() { Text::YourFinalPlace } else { Text::YourPlace };
    Some(json!({
        "title": lang.fill(title, &[&own.rank, &standings.len()]),
        "note": lang.fill(Text::CountOfPoints, &[&own.points]),
    }))
}
