//! A draft's page: its problems with the solver's verdicts, and the three ways to add more.

use std::str::FromStr;

use maud::{Markup, html};
use strum::VariantArray;

use super::{path, problem};
use crate::club::Sheet;
use crate::i18n::pages::{HomeworkText as Text, PageText};
use crate::learn::{CheckedProblem, PuzzleChoice, Theme};
use crate::record::encoding::Encoding;
use crate::record::{Defaults, Lines};
use crate::rules::{Rule, SIZES};
use crate::screens::{self, puzzle::words};
use crate::teacher::edit::Receipt;
use crate::teacher::homework::{ALL_GAMES, Draft, DraftProblem, MOST_GAMES, MOST_PROBLEMS, read_problems};
use crate::teacher::pages::widgets::{heading, step};
use crate::teacher::web::{Reply, Request};
use crate::teacher::{Message, Result};

const ENCODINGS: [&str; 5] = ["UTF-8", "GBK", "Big5", "Shift_JIS", "UTF-16LE"];

pub fn page(request: &Request, id: u64, draft: &Draft) -> Result<Reply> {
    let note = html! { (request.say(Text::DraftNote)) " · " (request.fill(Text::CountOfProblems, &[&draft.problems.len()])) };
    let actions = html! {
        (step(&path(id, "/delete"), "quiet", request.say(Text::Delete)))
        @if !draft.problems.is_empty() {
            a.button href=(path(id, "/print")) { (request.say(PageText::Print)) }
            a.button.accent href=(path(id, "/assign")) { (request.say(Text::ChooseWho)) }
        }
    };
    let body = html! {
        (heading(&draft.title, note, actions))
        div.beside {
            div #problems .problems data-live {
                @if draft.problems.is_empty() { p.note { (request.say(Text::HowToAdd)) } }
                @for (index, problem) in draft.problems.iter().enumerate() {
                    (card(request, id, (index, draft.problems.len()), problem))
                }
            }
            div.stack {
                a.button href=(path(id, "/position")) { (request.say(Text::SetUp)) }
                (puzzles_form(request, id))
                (file_form(request, id))
            }
        }
    };
    Ok(Reply::page(&draft.title, body))
}

fn card(request: &Request, id: u64, (index, count): (usize, usize), draft: &DraftProblem) -> Markup {
    let (lang, checked) = (request.lang, request.site.checker.finding(draft));
    let (position, fingerprint) = (draft.problem.position(), draft.problem.fingerprint());
    let answer = checked.as_ref().map_or(&[][..], |checked| checked.exercise.answer());
    let button = |step: &str, sign: &str, label: Text, is_possible: bool| {
        let label = request.fill(label, &[&(index + 1)]);
        html! {
            button.quiet id={ (step) "-" (fingerprint) } name="step" value=(step) title=(label) aria-label=(label)
                disabled[!is_possible] { (sign) }
        }
    };
    html! {
        figure.card.problem {
            (problem::picture(request, index, position, answer))
            figcaption { @match &checked {
                Some(checked) => (caption(request, index, checked)),
                None => {
                    b { (index + 1) ". " (lang.say(words::first(position.to_move()))) }
                    p.verdict.note { (request.say(Text::Checking)) }
                }
            } }
            form.actions method="post" action=(path(id, &format!("/problems/{fingerprint}"))) {
                (button("earlier", "←", Text::MoveEarlier, index > 0))
                (button("later", "→", Text::MoveLater, index + 1 < count))
                (button("remove", "✕", Text::Remove, true))
            }
        }
    }
}

fn caption(request: &Request, index: usize, checked: &CheckedProblem) -> Markup {
    html! {
        b { (index + 1) ". " (problem::task(request.lang, &checked.exercise)) }
        div.note { (problem::rule_and_theme(request.lang, checked)) }
        p.verdict.warning[checked.is_in_doubt()] { (problem::verdict(request.lang, &checked.exercise)) }
    }
}

/// Its first option, which is `usual`, has no value.
fn select<V: ToString, L: ToString>(
    request: &Request,
    (name, label, usual): (&str, Text, Text),
    options: impl IntoIterator<Item = (V, L)>,
) -> Markup {
    html! {
        label.field {
            (request.say(label))
            select name=(name) {
                option value="" { (request.say(usual)) }
                @for (value, label) in options { option value=(value.to_string()) { (label.to_string()) } }
            }
        }
    }
}

/// What was chosen in a [`select`], or in another field that may be left empty.
fn chosen<T: FromStr>(request: &Request, name: &str) -> Result<Option<T>> {
    (!request.form.text(name).is_empty()).then(|| request.form.parse(name)).transpose()
}

pub fn rules(request: &Request) -> impl Iterator<Item = (&'static str, &'static str)> {
    Rule::VARIANTS.iter().map(|&rule| (rule.name(), request.say(screens::words::rule(rule))))
}

fn puzzles_form(request: &Request, id: u64) -> Markup {
    let themes = Theme::VARIANTS.iter().map(|&theme| (theme.name(), request.say(words::theme(theme).0)));
    html! {
        form.card method="post" action=(path(id, "/puzzles")) {
            h2 { (request.say(Text::BuiltIn)) }
            div.pairs {
                (select(request, ("theme", Text::Theme, Text::Any), themes))
                (select(request, ("difficulty", Text::Difficulty, Text::Any), (1..=5).map(|level| (level, level))))
                (select(request, ("rule", Text::Rule, Text::Any), rules(request)))
                label.field {
                    (request.say(Text::HowMany))
                    input name="count" type="number" value="4" min="1" max=(MOST_PROBLEMS) required;
                }
            }
            button #add-puzzles { (request.say(Text::AddPuzzles)) }
        }
    }
}

fn file_form(request: &Request, id: u64) -> Markup {
    let lines = [("games", Text::LinesAreProblems), ("one", Text::LinesAreOne)];
    html! {
        form.card.from-file method="post" action=(path(id, "/file")) enctype="multipart/form-data" {
            h2 { (request.say(Text::FromAFile)) }
            label.field {
                (request.fill(Text::AboutFiles, &[&MOST_GAMES]))
                input type="file" name="file" required;
            }
            details {
                summary { (request.say(Text::SomeGames)) }
                div.pairs { @for (name, label) in [("from", Text::FromGame), ("to", Text::ToGame)] {
                    label.field { (request.say(label)) input name=(name) type="number" min="1" max=(MOST_GAMES); }
                } }
            }
            details {
                summary { (request.say(Text::HowToRead)) }
                div.pairs {
                    (select(request, ("lines", Text::Lines, Text::Automatic), lines.map(|(value, label)| (value, request.say(label)))))
                    (select(request, ("encoding", Text::Encoding, Text::Automatic), ENCODINGS.map(|name| (name, name))))
                    (select(request, ("size", Text::Size, Text::Automatic), SIZES.map(|size| (size, format!("{size}×{size}")))))
                    (select(request, ("rule", Text::Rule, Text::Automatic), rules(request)))
                }
            }
            button #add-file { (request.say(Text::AddFile)) }
        }
    }
}

pub fn add_puzzles(request: &Request, id: u64) -> Result<Receipt> {
    let count = request.form.parse("count").ok().filter(|count| (1..=MOST_PROBLEMS).contains(count));
    let choice = PuzzleChoice {
        theme: chosen(request, "theme")?,
        difficulty: chosen(request, "difficulty")?,
        rule: chosen(request, "rule")?,
    };
    let count = count.ok_or(Message::fill(Text::TooMany, &[&MOST_PROBLEMS]))?;
    let sheets = Vec::from_iter(request.school().entries::<Sheet>()?.into_iter().map(|(_, sheet)| sheet));
    Draft::change(request.school(), id, |draft| {
        draft.add_puzzles(choice, count, &sheets, &mut fastrand::Rng::new())
    })
}

pub fn add_file(request: &Request, id: u64) -> Result<Receipt> {
    let (_, bytes) = request.form.file("file").ok_or(Text::ChooseAFile)?;
    let defaults = Defaults {
        size: chosen(request, "size")?.filter(|size| SIZES.contains(size)),
        rule: chosen(request, "rule")?,
        lines: match request.form.text("lines") {
            "games" => Some(Lines::Games),
            "one" => Some(Lines::One),
            _ => None,
        },
        encoding: Encoding::for_label(request.form.text("encoding").as_bytes()),
    };
    let first = chosen(request, "from")?.unwrap_or(*ALL_GAMES.start());
    let last = chosen(request, "to")?.unwrap_or(*ALL_GAMES.end());
    let file = read_problems(bytes, defaults, first..=last)?;
    Draft::change(request.school(), id, |draft| {
        let added = draft.add(file.problems.into_iter().map(DraftProblem::from).collect())?;
        Ok(Message::joined(&[vec![added], file.remarks].concat()))
    })
}

/// The problem is named by its position, so a page that is out of date cannot hit another.
pub fn rearrange(request: &Request, id: u64, fingerprint: &str) -> Result<Receipt> {
    Draft::change(request.school(), id, |draft| {
        let from = fingerprint.parse().ok().and_then(|it| draft.place_of(it)).ok_or(PageText::Gone)?;
        let to = match request.form.text("step") {
            "earlier" => from.saturating_sub(1),
            "later" => (from + 1).min(draft.problems.len() - 1),
            "remove" => {
                draft.problems.remove(from);
                return Ok(Message::fill(Text::Removed, &[&(from + 1)]));
            }
            _ => return Err(PageText::Gone.into()),
        };
        draft.problems.swap(from, to);
        Ok(Message::fill(Text::Moved, &[&(from + 1), &(to + 1)]))
    })
}
