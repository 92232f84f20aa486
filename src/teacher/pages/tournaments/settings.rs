//! A new tournament, and the same form for one that is under way.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use maud::{Markup, html};
use strum::VariantArray;

use super::{Shown, as_sentence};
use crate::club::Rating;
use crate::game::{OpeningRule, ProfileId, Setup, TimeControl, random_id};
use crate::i18n::pages::{MatchText as Text, PageText};
use crate::i18n::{ClubLabel, Label};
use crate::rules::{Rule, SIZES};
use crate::screens::words;
use crate::sorting::Sorting;
use crate::store::Store;
use crate::teacher::competition::Competition;
use crate::teacher::pages::widgets::{heading, picked_pupils, pupil_picker};
use crate::teacher::school::today;
use crate::teacher::web::{Reply, Request};
use crate::teacher::{Message, Result, School};
use crate::tournament::{Format, MOST_ROUNDS, Scoring, System, Tournament, usual_swiss_rounds};

const LONGEST_TITLE: usize = 60;
const SYSTEMS: [(System, Text); 3] = [
    (System::Swiss, Text::Swiss),
    (System::RoundRobin, Text::RoundRobin),
    (System::DoubleRoundRobin, Text::DoubleRoundRobin),
];
const SCORINGS: [(Scoring, Text); 2] =
    [(Scoring::OneAndHalf, Text::OneAndHalf), (Scoring::TwoAndOne, Text::TwoAndOne)];

/// It begins with the last tournament's rules.
pub fn new(request: &Request) -> Result<Reply> {
    let (school, title) = (request.school(), request.say(Text::New));
    let pupils = school.pupils()?;
    let (format, setup) = match school.entries::<Competition>()?.pop() {
        Some((_, last)) => (Format { planned_rounds: None, ..last.tournament.format() }, last.setup),
        None => (Format::default(), Setup { size: 15, strict: true, ..Setup::default() }),
    };
    let body = html! {
        (heading(title, html! {}, html! {}))
        @if pupils.len() < 2 {
            p { (request.say(Text::PupilsFirst)) }
            a.button.accent href="pupils" { (request.say(PageText::Pupils)) }
        } @else {
            form.stack method="post" action="tournaments/new" {
                (format_fields(request, "", format))
                div.card {
                    h2 { (request.say(Text::Players)) }
                    p.note { (request.say(Text::SeededByRating)) }
                    (pupil_picker(request, &pupils, &|_| false))
                }
                (game_fields(request, setup))
                div.actions { button.accent { (request.say(Text::Create)) } }
            }
        }
    };
    Ok(Reply::page(title, body))
}

pub fn page(shown: &Shown<'_>) -> Result<Reply> {
    let Shown { request, competition, .. } = shown;
    let body = html! {
        form.stack method="post" action=(shown.link("/settings")) {
            (format_fields(request, &competition.title, competition.tournament.format()))
            (game_fields(request, competition.setup))
            p.note { (shown.say(Text::FromNextRound)) }
            div.actions {
                button.accent { (request.say(PageText::Save)) }
                button.quiet formaction=(shown.link("/delete")) formnovalidate data-confirm=(shown.say(Text::AskDelete)) {
                    (shown.say(Text::Delete))
                }
            }
        }
    };
    shown.page(&shown.link("/settings"), html! {}, body)
}

fn format_fields(request: &Request, title: &str, format: Format) -> Markup {
    let systems = SYSTEMS.map(|(system, label)| (system, request.say(label).to_owned()));
    let scorings = SCORINGS.map(|(scoring, label)| (scoring, request.say(label).to_owned()));
    html! {
        div.card.actions {
            label.field.wide {
                (request.say(Text::Title))
                input name="title" value=(title) required maxlength=(LONGEST_TITLE) autocomplete="off";
            }
            (choice(request, "system", Text::System, systems, format.system))
            (number_field(request, "rounds", Text::Rounds, format.planned_rounds, request.say(Text::Automatic)))
            (choice(request, "scoring", Text::Scoring, scorings, format.scoring))
        }
    }
}

fn game_fields(request: &Request, setup: Setup) -> Markup {
    let sizes = SIZES.map(|size| (size, request.fill(Label::Size, &[&size])));
    let rules = Rule::VARIANTS.iter().map(|&rule| (rule, request.say(words::rule(rule)).to_owned()));
    let openings = OpeningRule::ALL.map(|rule| (rule, words::opening_rule(request.lang, rule).to_owned()));
    let (minutes, increment) = setup.time.map(|it| (it.minutes.into(), it.increment.into())).unzip();
    html! {
        div.card {
            h2 { (request.say(Text::TheGames)) }
            div.actions {
                (choice(request, "size", Text::Size, sizes, setup.size))
                (choice(request, "rule", Text::Rule, rules, setup.rule))
                (choice(request, "opening", Text::Opening, openings, setup.opening))
                (number_field(request, "minutes", Text::Minutes, minutes, request.say(Text::NoClock)))
                (number_field(request, "increment", Text::Increment, increment, "0"))
            }
            label.tick { input type="checkbox" name="strict" checked[setup.strict]; (request.say(Text::Strict)) }
        }
    }
}

/// It sends the chosen option's place in the list; see [`chosen`].
fn choice<T: PartialEq>(
    request: &Request,
    name: &str,
    label: Text,
    options: impl IntoIterator<Item = (T, String)>,
    current: T,
) -> Markup {
    html! {
        label.field {
            (request.say(label))
            select name=(name) {
                @for (index, (value, label)) in options.into_iter().enumerate() {
                    option value=(index) selected[value == current] { (label) }
                }
            }
        }
    }
}

fn chosen<T>(request: &Request, name: &str, options: impl IntoIterator<Item = T>) -> Result<T> {
    options.into_iter().nth(request.form.parse(name)?).ok_or(PageText::Gone.into())
}

fn number_field(request: &Request, name: &str, label: Text, value: Option<usize>, if_empty: &str) -> Markup {
    html! {
        label.field {
            (request.say(label))
            input name=(name) value=[value] placeholder=(if_empty) inputmode="numeric" size="9" autocomplete="off";
        }
    }
}

/// `None` if the field is empty. A Chinese keyboard's wide digits will do.
fn number(request: &Request, name: &str, label: Text, range: RangeInclusive<usize>) -> Result<Option<usize>> {
    let typed = deunicode::deunicode(request.form.text(name));
    if typed.trim().is_empty() {
        return Ok(None);
    }
    let why =
        || Message::new(|lang| lang.fill(Text::BadNumber, &[&lang.say(label), range.start(), range.end()]));
    typed.trim().parse().ok().filter(|number| range.contains(number)).map(Some).ok_or_else(why)
}

fn read_title(request: &Request) -> Result<String> {
    Some(request.form.line("title", LONGEST_TITLE)?)
        .filter(|it| !it.is_empty())
        .ok_or(Text::NeedsTitle.into())
}

fn read_format(request: &Request, entrants: usize, paired: usize) -> Result<Format> {
    let (system, scoring) = (chosen(request, "system", SYSTEMS)?.0, chosen(request, "scoring", SCORINGS)?.0);
    let mut planned_rounds = number(request, "rounds", Text::Rounds, 1..=MOST_ROUNDS)?;
    if system == System::Swiss {
        let most = entrants.next_multiple_of(2).saturating_sub(1).max(1);
        if *planned_rounds.get_or_insert(usual_swiss_rounds(entrants).max(paired)) > most.max(paired) {
            return Err(Message::fill(Text::TooManyRounds, &[&entrants, &most]));
        }
    }
    Ok(Format { system, scoring, planned_rounds })
}

fn read_setup(request: &Request) -> Result<Setup> {
    let most = TimeControl::MOST.into();
    let increment = number(request, "increment", Text::Increment, 0..=most)?.unwrap_or(0) as u8;
    let minutes = number(request, "minutes", Text::Minutes, 0..=most)?.unwrap_or(0) as u8;
    let time = TimeControl::new(minutes, increment);
    if time.is_none() && increment > 0 {
        return Err(Text::IncrementAlone.into());
    }
    let setup = Setup {
        size: chosen(request, "size", SIZES)?,
        rule: *chosen(request, "rule", Rule::VARIANTS)?,
        opening: chosen(request, "opening", OpeningRule::ALL)?,
        time,
        strict: request.form.has("strict"),
        ..Setup::default()
    };
    if setup != setup.consistent() {
        let name = |lang| words::opening_rule(lang, setup.opening);
        return Err(Message::new(|lang| lang.fill(Text::OpeningNeedsRenju, &[&name(lang)])));
    }
    Ok(setup)
}

/// The best first. Those who are level keep their order.
pub fn by_rating(school: &School, mut pupils: Vec<ProfileId>) -> Result<Vec<ProfileId>> {
    let profiles = school.ask(Store::named_profiles)?;
    let ratings: HashMap<ProfileId, i32> =
        profiles.iter().map(|it| (it.id(), it.playing().points())).collect();
    pupils.order_by_key(|id| -ratings.get(id).unwrap_or(&Rating::NEWCOMER.points));
    Ok(pupils)
}

pub fn create(request: &Request) -> Result<Reply> {
    let school = request.school();
    let (mut edit, title) = (school.edit(), read_title(request)?);
    let picked: HashSet<ProfileId> = picked_pupils(request)?.into_iter().collect();
    let pupils = school.pupils()?.into_iter().map(|(id, _)| id).filter(|id| picked.contains(id));
    let entrants = by_rating(school, pupils.collect())?;
    if entrants.len() < 2 {
        return Err(Text::NeedsTwo.into());
    }
    let format = read_format(request, entrants.len(), 0)?;
    let tournament = Tournament::new(format, entrants.len()).map_err(|why| as_sentence(why.into()))?;
    let (id, what, setup) = (random_id(), Message::fill(Text::Created, &[&title]), read_setup(request)?);
    edit.put(id, &Competition { title, date: today(), entrants, tournament, setup, rounds: Vec::new() });
    Ok(Reply::done(format!("tournaments/{id:016x}"), edit.commit(what)?))
}

pub fn save(shown: &Shown<'_>, competition: &mut Competition) -> Result<Message> {
    let (request, before) = (shown.request, competition.tournament.format());
    let mut format = read_format(request, competition.entrants.len(), competition.rounds.len())?;
    // A Swiss tournament's rounds, left in the form, would cut a round robin short.
    if format.system != System::Swiss && before == (Format { system: System::Swiss, ..format }) {
        format.planned_rounds = None;
    }
    competition.tournament.set_format(format)?;
    (competition.title, competition.setup) = (read_title(request)?, read_setup(request)?);
    Ok(Text::Saved.into())
}

pub fn delete(request: &Request, id: u64) -> Result<Reply> {
    let mut edit = request.school().edit();
    let competition: Competition = request.school().existing(id)?;
    competition.delete(id, &mut edit);
    Ok(Reply::done("tournaments", edit.commit(Message::fill(Text::Deleted, &[&competition.title]))?))
}

/// The system and the games' rules, in a line.
pub fn line(request: &Request, competition: &Competition) -> String {
    let (Competition { tournament, setup, .. }, lang) = (competition, request.lang);
    let system = SYSTEMS.iter().find(|(system, _)| *system == tournament.format().system);
    let parts = [
        system.map(|&(_, label)| request.say(label).to_owned()),
        tournament.total_rounds().map(|rounds| request.fill(Text::CountOfRounds, &[&rounds])),
        Some(request.fill(Label::Size, &[&setup.size])),
        Some(request.say(words::rule(setup.rule)).into()),
        (setup.opening != OpeningRule::Free).then(|| words::opening_rule(lang, setup.opening).into()),
        setup.time.map(|time| request.fill(Text::Clock, &[&time.minutes, &time.increment])),
        setup.strict.then(|| request.say(ClubLabel::Strict).into()),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}
