//! Results that the teacher enters: at a table, or by the name of a child who reports one.

use super::Shown;
use crate::game::GameId;
use crate::i18n::pages::{MatchText as Text, PageText};
use crate::teacher::competition::{Fixture, Ruling};
use crate::teacher::edit::Edit;
use crate::teacher::web::{Reply, Request};
use crate::teacher::{Message, Result};
use crate::tournament::{Entrant, GameResult, loosely};

/// An empty result clears the teacher's, and leaves that of the screens.
pub fn at_table(request: &Request, id: u64, game: GameId) -> Result<Reply> {
    let edit = request.school().edit();
    let shown = Shown::load(request, id)?;
    let result = match request.form.text("result") {
        "" => None,
        given => Some(GameResult::ALL.into_iter().find(|it| it.notation() == given).ok_or(PageText::Gone)?),
    };
    enter(&shown, edit, &shown.fixture(game)?, result)
}

pub fn by_name(request: &Request, id: u64) -> Result<Reply> {
    let edit = request.school().edit();
    let shown = Shown::load(request, id)?;
    let (round, entrant) =
        (shown.round(request.form.text("round"))?, named(&shown, request.form.text("name"))?);
    let Some(fixture) = shown.competition.fixture_of(entrant, round) else {
        return Err(Message::fill(Text::HasNoGame, &[&shown.names[entrant]]));
    };
    let result = match (request.form.text("report"), entrant == fixture.pairing.first) {
        ("drew", _) => GameResult::Draw,
        ("alone", true) => GameResult::SecondForfeits,
        ("alone", false) => GameResult::FirstForfeits,
        (_, true) => GameResult::FirstWins,
        (_, false) => GameResult::SecondWins,
    };
    // Two children who both say that they won need the teacher to look.
    if let Some(known) = fixture.pairing.result.filter(|&known| known != result) {
        let table = fixture.table + 1;
        return Err(Message::new(|lang| {
            lang.fill(Text::HasResult, &[&table, &shown.outcome(&fixture, known, lang)])
        }));
    }
    enter(&shown, edit, &fixture, Some(result))
}

/// A whole name, in any case and spacing. A part of one could be another child's whole name.
fn named(shown: &Shown<'_>, typed: &str) -> Result<Entrant> {
    let (names, wanted) = (&shown.names, loosely(typed));
    if let Some(entrant) = names.iter().position(|name| name == typed.trim()) {
        return Ok(entrant);
    }
    let plain = |entrant: Entrant| &shown.roll.get(shown.competition.entrants[entrant]).1.name;
    let fits = |&entrant: &Entrant| [&names[entrant], plain(entrant)].iter().any(|it| loosely(it) == wanted);
    match Vec::from_iter((0..names.len()).filter(fits))[..] {
        _ if wanted.is_empty() => Err(Text::ChooseOne.into()),
        [] => Err(Message::fill(Text::NoSuchName, &[&typed.trim()])),
        [entrant] => Ok(entrant),
        ref several => {
            let names = Vec::from_iter(several.iter().map(|&entrant| names[entrant].as_str()));
            Err(Message::fill(Text::Namesakes, &[&names.join(", ")]))
        }
    }
}

fn enter(
    shown: &Shown<'_>,
    mut edit: Edit<'_>,
    fixture: &Fixture,
    result: Option<GameResult>,
) -> Result<Reply> {
    let what = Message::new(|lang| {
        let outcome = result.map_or(lang.say(Text::Cleared).into(), |it| shown.outcome(fixture, it, lang));
        lang.fill(Text::AtTable, &[&(fixture.table + 1), &outcome])
    });
    match result {
        Some(result) => edit.put(fixture.id.0, &Ruling(result)),
        None => edit.delete::<Ruling>(fixture.id.0),
    }
    Ok(Reply::done(shown.link_to_round(fixture.round), edit.commit(what)?))
}
