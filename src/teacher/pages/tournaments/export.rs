//! The file that `gomoku tournament` reads, and the games as SGF.

use super::{Shown, game};
use crate::game::Name;
use crate::i18n::pages::MatchText as Text;
use crate::record::Record;
use crate::rules::ByStone;
use crate::teacher::Result;
use crate::teacher::competition::SavedGame;
use crate::teacher::web::Reply;

pub fn file(shown: &Shown<'_>) -> Result<Reply> {
    // As the next pairing would, so that the file gives the same round.
    let mut competition = shown.competition.clone();
    competition.withdraw_leavers(&shown.roll);
    let bytes = competition.tournament.to_file(&shown.names).into();
    Ok(Reply::File { name: format!("{}.json", competition.title), bytes })
}

/// Each as it was played. One that the teacher stopped or overruled has no result.
pub fn games(shown: &Shown<'_>) -> Result<Reply> {
    let Shown { request, competition, .. } = shown;
    let mut sgf = String::new();
    for fixture in competition.fixtures() {
        let Some(session) = SavedGame::replay(request.school(), fixture.id)? else { continue };
        let mut record = match session.finished().filter(|_| shown.results.should_count(fixture.id)) {
            Some(finished) => Record::of(&finished),
            None => Record::new(session.position().clone(), None),
        };
        let names = game::names_by_colour(shown, &fixture, &session);
        let table = request.fill(Text::TableOf, &[&(fixture.round + 1), &(fixture.table + 1)]);
        record.header.names = ByStone::from_fn(|stone| Some(Name::Given(names[stone].clone())));
        record.header.title = Some(format!("{} · {table}", competition.title));
        sgf += &record.to_sgf();
    }
    if sgf.is_empty() {
        return Err(Text::NoGames.into());
    }
    Ok(Reply::File { name: format!("{}.sgf", competition.title), bytes: sgf.into() })
}
