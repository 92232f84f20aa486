//! Who takes part: late entries, withdrawals, missed rounds and pairs to keep apart.

use std::collections::HashSet;

use maud::{Markup, html};

use super::{Shown, settings, standings};
use crate::game::ProfileId;
use crate::i18n::pages::{MatchText as Text, PageText};
use crate::teacher::competition::Competition;
use crate::teacher::pages::id;
use crate::teacher::pages::widgets::{Names, group_name, groups};
use crate::teacher::web::Reply;
use crate::teacher::{Message, Result};
use crate::tournament::{Entrant, System};

pub fn page(shown: &Shown<'_>) -> Result<Reply> {
    let Shown { request, competition, .. } = shown;
    let tournament = &competition.tournament;
    let body = html! {
        div.beside {
            div.card {
                p.note { (shown.say(Text::AboutPlayers)) }
                table {
                    thead { tr {
                        th scope="col" { (shown.say(Text::Seed)) }
                        th scope="col" { (request.say(PageText::Name)) }
                        th scope="col" { (request.say(PageText::Group)) }
                        td {}
                    } }
                    tbody { @for (entrant, &id) in competition.entrants.iter().enumerate() {
                        tr {
                            td { (entrant + 1) }
                            th scope="row" { (standings::name(shown, entrant)) }
                            td { bdi { (shown.roll.get(id).1.group) } }
                            td.figure { (withdrawal(shown, entrant)) }
                        }
                    } }
                }
            }
            div.stack {
                (late_entry(shown)?)
                (absences(shown))
                @if tournament.format().system == System::Swiss { (kept_apart(shown)) }
            }
        }
    };
    shown.page(&shown.link("/players"), html! {}, body)
}

fn withdrawal(shown: &Shown<'_>, entrant: Entrant) -> Markup {
    let competition = &shown.competition;
    let is_withdrawn = competition.tournament.is_withdrawn(entrant);
    let label = match is_withdrawn {
        true => Text::Return,
        false if competition.rounds.is_empty() => Text::TakeOut,
        false => Text::Withdraw,
    };
    html! {
        form method="post" action=(shown.link("/withdraw")) {
            input type="hidden" name="one" value=(competition.entrants[entrant]);
            button.plain id={ "withdraw-" (entrant) } name=[is_withdrawn.then_some("cancel")]
                aria-label={ (shown.say(label)) ": " (shown.names[entrant]) } { (shown.say(label)) }
        }
    }
}

fn late_entry(shown: &Shown<'_>) -> Result<Markup> {
    let request = shown.request;
    let entered: HashSet<ProfileId> =
        shown.competition.entrants.iter().map(|&id| shown.roll.id(id)).collect();
    let mut others = request.school().pupils()?;
    others.retain(|(id, _)| !entered.contains(id));
    let names = Names::among(others.iter().map(|(_, pupil)| pupil));
    Ok(html! {
        form.card method="post" action=(shown.link("/enter")) {
            h2 { (shown.say(Text::LateEntry)) }
            @if others.is_empty() {
                p.note { (shown.say(Text::AllEntered)) }
                a.button.quiet href="pupils" { (request.say(PageText::Pupils)) }
            } @else {
                div.actions {
                    select name="pupil" required aria-label=(shown.say(Text::LateEntry)) {
                        option value="" {}
                        @for (group, members) in groups(&others) {
                            optgroup label=(group_name(request, group)) {
                                @for (id, pupil) in members { option value=(id) { (names.of(request, pupil)) } }
                            }
                        }
                    }
                    button #enter { (shown.say(Text::Add)) }
                }
            }
        }
    })
}

fn absences(shown: &Shown<'_>) -> Markup {
    let Shown { request, competition, .. } = shown;
    let to_come = competition.rounds.len()..competition.tournament.total_rounds().unwrap_or_default();
    html! {
        @if !to_come.is_empty() {
            div.card {
                h2 { (shown.say(Text::Absence)) }
                @for (entrant, round) in competition.tournament.absences().filter(|(_, it)| to_come.contains(it)) {
                    form.noted method="post" action=(shown.link("/absence")) {
                        input type="hidden" name="one" value=(competition.entrants[entrant]);
                        input type="hidden" name="round" value=(round);
                        span { (request.fill(Text::Misses, &[&shown.names[entrant], &(round + 1)])) }
                        button.plain name="cancel" { (shown.say(Text::Cancel)) }
                    }
                }
                form.actions #absence method="post" action=(shown.link("/absence")) {
                    (shown.entrant_field("one", Text::Player))
                    label.field {
                        (shown.say(Text::WhichRound))
                        select name="round" { @for round in to_come.clone() { option value=(round) { (round + 1) } } }
                    }
                    button #miss { (shown.say(Text::Add)) }
                }
            }
        }
    }
}

fn kept_apart(shown: &Shown<'_>) -> Markup {
    let Shown { request, competition, .. } = shown;
    html! {
        div.card {
            h2 { (shown.say(Text::KeepApart)) }
            @for (one, other) in competition.tournament.kept_apart() {
                form.noted method="post" action=(shown.link("/apart")) {
                    input type="hidden" name="one" value=(competition.entrants[one]);
                    input type="hidden" name="other" value=(competition.entrants[other]);
                    span { (request.fill(Text::KeptApart, &[&shown.names[one], &shown.names[other]])) }
                    button.plain name="cancel" { (shown.say(Text::Cancel)) }
                }
            }
            form.actions #apart method="post" action=(shown.link("/apart")) {
                (shown.entrant_field("one", Text::Player))
                (shown.entrant_field("other", Text::OtherPlayer))
                button #part { (shown.say(Text::Add)) }
            }
        }
    }
}

/// Until the first round is paired, a newcomer is seeded by rating like the others.
pub fn enter(shown: &Shown<'_>, competition: &mut Competition) -> Result<Message> {
    let (id, pupil) =
        shown.roll.get(ProfileId(id(shown.request.form.text("pupil")).or(Err(Text::ChooseOne))?));
    if !pupil.is_present() || competition.entrants.iter().any(|&entered| shown.roll.id(entered) == id) {
        return Err(PageText::Gone.into());
    }
    competition.tournament.enter()?;
    competition.entrants.push(id);
    if competition.rounds.is_empty() {
        competition.seed(settings::by_rating(shown.request.school(), competition.entrants.clone())?)?;
    }
    Ok(Message::fill(Text::Added, &[&pupil.name]))
}

/// Until the first round is paired, it leaves no trace.
pub fn withdraw(shown: &Shown<'_>, competition: &mut Competition) -> Result<Message> {
    let entrant = shown.entrant("one", Text::ChooseOne)?;
    let (name, is_returning) = (&shown.names[entrant], shown.request.form.has("cancel"));
    if is_returning && !shown.roll.get(competition.entrants[entrant]).1.is_present() {
        return Err(Message::fill(Text::HasLeftTheClub, &[name]));
    }
    if !is_returning && competition.rounds.is_empty() {
        let mut others = competition.entrants.clone();
        others.remove(entrant);
        competition.seed(others)?;
        return Ok(Message::fill(Text::TakenOut, &[name]));
    }
    competition.tournament.set_withdrawn(entrant, !is_returning)?;
    Ok(Message::fill(if is_returning { Text::Returned } else { Text::Withdrew }, &[name]))
}

pub fn absence(shown: &Shown<'_>, competition: &mut Competition) -> Result<Message> {
    let form = &shown.request.form;
    let (entrant, round) = (shown.entrant("one", Text::ChooseOne)?, usize::from(form.parse::<u8>("round")?));
    competition.tournament.set_absent(entrant, round, !form.has("cancel"))?;
    let what = if form.has("cancel") { Text::PlaysAfterAll } else { Text::Misses };
    Ok(Message::fill(what, &[&shown.names[entrant], &(round + 1)]))
}

pub fn apart(shown: &Shown<'_>, competition: &mut Competition) -> Result<Message> {
    let (one, other) = (shown.entrant("one", Text::ChooseTwo)?, shown.entrant("other", Text::ChooseTwo)?);
    let is_apart = !shown.request.form.has("cancel");
    competition.tournament.set_apart(one, other, is_apart)?;
    let what = if is_apart { Text::KeptApart } else { Text::MayMeet };
    Ok(Message::fill(what, &[&shown.names[one], &shown.names[other]]))
}
