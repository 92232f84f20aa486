//! The steps that pair a round, change it by hand, or take it back.

use super::{Shown, as_sentence};
use crate::i18n::pages::{MatchText as Text, PageText};
use crate::teacher::competition::{Competition, SavedGame};
use crate::teacher::{Message, Result};
use crate::tournament::{Entrant, Format, Refusal};

/// How many rounds there are. A page that showed another number is out of date, or was sent twice.
fn rounds(shown: &Shown<'_>) -> Result<usize> {
    let rounds = shown.competition.rounds.len();
    if shown.request.form.parse("rounds") == Ok(rounds) { Ok(rounds) } else { Err(PageText::Gone.into()) }
}

pub fn pair(shown: &Shown<'_>, competition: &mut Competition) -> Result<Message> {
    let number = rounds(shown)? + 1;
    match competition.pair(&shown.roll, shown.request.form.has("wood")) {
        Ok(()) => Ok(Message::fill(Text::Paired, &[&number])),
        Err(why @ (Refusal::NoRound | Refusal::TooFewEntrants)) if number > 1 => {
            Err(Message::joined(&[as_sentence(why.into()), Text::HowToEnd.into()]))
        }
        Err(why) => Err(why.into()),
    }
}

pub fn unpair(shown: &Shown<'_>, competition: &mut Competition) -> Result<Message> {
    let number = rounds(shown)?;
    competition.unpair()?;
    Ok(Message::fill(Text::Unpaired, &[&number]))
}

pub fn end(shown: &Shown<'_>, competition: &mut Competition) -> Result<Message> {
    let (number, format) = (rounds(shown)?, competition.tournament.format());
    competition.tournament.set_format(Format { planned_rounds: Some(number), ..format })?;
    Ok(Message::fill(Text::Ended, &[&number]))
}

pub fn venue(shown: &Shown<'_>, competition: &mut Competition) -> Result<Message> {
    rounds(shown)?;
    let terms = competition.rounds.last_mut().ok_or(PageText::Gone)?;
    terms.is_on_wood = shown.request.form.has("wood");
    Ok(if terms.is_on_wood { Text::PlayOnWood } else { Text::PlayOnScreens }.into())
}

fn two(shown: &Shown<'_>) -> Result<[Entrant; 2]> {
    rounds(shown)?;
    Ok([shown.entrant("one", Text::ChooseTwo)?, shown.entrant("other", Text::ChooseTwo)?])
}

pub fn exchange(shown: &Shown<'_>, competition: &mut Competition) -> Result<Message> {
    let [one, other] = two(shown)?;
    competition.tournament.exchange(one, other)?;
    [one, other].into_iter().try_for_each(|entrant| check_not_begun(shown, entrant))?;
    Ok(Message::fill(Text::Exchanged, &[&shown.names[one], &shown.names[other]]))
}

pub fn add_game(shown: &Shown<'_>, competition: &mut Competition) -> Result<Message> {
    let [one, other] = two(shown)?;
    competition.tournament.add_game(one, other)?;
    Ok(Message::fill(Text::GameAdded, &[&shown.names[one], &shown.names[other]]))
}

pub fn exchange_sides(shown: &Shown<'_>, competition: &mut Competition) -> Result<Message> {
    rounds(shown)?;
    let opener = shown.entrant("one", Text::ChooseOne)?;
    competition.tournament.exchange_sides(opener)?;
    check_not_begun(shown, opener)?;
    Ok(Message::fill(Text::Opens, &[&shown.names[opener]]))
}

/// Two children must not lose their game to a slip in a list of names.
fn check_not_begun(shown: &Shown<'_>, entrant: Entrant) -> Result {
    let competition = &shown.competition;
    let on_screens = competition.latest_round().filter(|&round| !competition.rounds[round].is_on_wood);
    let Some(fixture) = on_screens.and_then(|round| competition.fixture_of(entrant, round)) else {
        return Ok(());
    };
    match shown.request.school().entry::<SavedGame>(fixture.id.0)? {
        Some(_) => Err(Message::fill(Text::IsUnderWay, &[&(fixture.table + 1)])),
        None => Ok(()),
    }
}
