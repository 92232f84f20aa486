//! The views of a pupil's page; `assets/page/link.js` lists their fields. They are made from that pupil's
//! figures and sheets alone, and give a move of an answer only when it is on show.

use serde_json::{Map, Value, json};

use super::page::{PageCommand, PupilPage};
use crate::club::Sheet;
use crate::i18n::pages::PupilPageText;
use crate::i18n::{Lang, LearningHeading, LearningLabel, LearningSentence};
use crate::learn::{Source, Visit};
use crate::net::VERSION;
use crate::rules::Finish;
use crate::screens;
use crate::screens::puzzle::{ANSWER, HINT, RETRY, Situation, words};
use crate::ui::{Button, Tone};

/// A view with no board and no buttons, but for what `fields` say.
fn view(revision: u64, fields: Value) -> Value {
    let mut view = json!({
        "version": VERSION, "revision": revision, "role": "player", "is_card": true,
        "can_take_seat": false, "is_closed": false, "header": "", "tone": "plain",
        "size": 0, "stones": {}, "last": null, "next": "black", "marks": {}, "square": null,
        "moves": {}, "withdrawable": [], "refusals": {}, "cards": [], "buttons": [],
    });
    if let (Some(view), Value::Object(fields)) = (view.as_object_mut(), fields) {
        view.extend(fields);
    }
    view
}

pub fn closed(why: PupilPageText, lang: Lang) -> Value {
    let heading = lang.say(PupilPageText::CardStopped);
    view(0, json!({"is_closed": true, "heading": heading, "sentence": lang.say(why), "tone": "warning"}))
}

/// Nothing shows as done while the disk does not have it.
pub fn unsaved(page: &PupilPage, lang: Lang) -> Value {
    let (heading, sentence) = (lang.say(PupilPageText::NotSaved), lang.say(PupilPageText::TellTheTeacher));
    view(page.revision, json!({"heading": heading, "sentence": sentence, "tone": "warning"}))
}

pub fn home(page: &PupilPage, sheets: &[Sheet], tournaments: Vec<Value>, lang: Lang) -> Value {
    let (profile, progress, own) = (&page.figures.profile, &page.figures.progress, page.own_sheets(sheets));
    let row = |sheet: &&Sheet| {
        json!({
            "title": sheet.title,
            "note": words::solved(lang, sheet.standings(progress)),
            "progress": [sheet.done(progress), sheet.problems.len()],
            "command": PageCommand::open(sheet.id, None),
        })
    };
    let sentence = if own.is_empty() {
        lang.say(LearningSentence::NoHomework)
    } else if own.iter().all(|sheet| sheet.done(progress) == sheet.problems.len()) {
        lang.say(LearningHeading::AllDone)
    } else {
        lang.say(LearningSentence::ChooseSheet)
    };
    let homework = json!({"heading": lang.say(LearningHeading::Homework), "rows": Value::from_iter(own.iter().map(row))});
    let lists = [vec![homework], tournaments].concat();
    let group = profile.pupil().map_or("", |pupil| &pupil.group);
    view(
        page.revision,
        json!({"header": group, "heading": profile.name(), "sentence": sentence, "lists": lists}),
    )
}

pub fn problem(page: &PupilPage, visit: &Visit, sheets: &[Sheet], lang: Lang) -> Value {
    let (Some(sheet), &Source::Homework { index, .. }) = (page.sheet(sheets), visit.source()) else {
        return home(page, sheets, Vec::new(), lang);
    };
    let (attempt, progress) = (visit.attempt(), &page.figures.progress);
    let puzzle_rating = page.figures.profile.puzzle_rating().points();
    let situation = Situation { visit, progress, puzzle_rating, is_confirming: false, can_study: false };
    let (shown, exercise) = (attempt.shown(), attempt.exercise());

    let (mut moves, mut refusals) = (Map::new(), Map::new());
    for point in shown.board().empty_points().filter(|_| attempt.awaits_a_move()) {
        match visit.check(point) {
            Ok(()) => moves.insert(point.to_string(), json!(PageCommand::Play(point))),
            Err(why) => refusals.insert(point.to_string(), screens::words::refusal(lang, point, why).into()),
        };
    }
    let stones = shown.board().stones().map(|(point, stone)| (point.to_string(), stone.name().into()));
    let numbered = shown.played_points().zip(1..).filter(|_| visit.shows_a_miss());
    let winning = if let Some(Finish::Five { line, .. }) = shown.finish() { &line[..] } else { &[] };
    let number = lang.fill(LearningLabel::ProblemNumber, &[&(index + 1), &sheet.problems.len()]);

    let tally = lang.fill(PupilPageText::DoneOf, &[&sheet.done(progress), &sheet.problems.len()]);
    let (task, goal) = (lang.say(words::first(attempt.stone())), words::goal(lang, exercise, false));
    let card = |stone: Option<&str>, name: &str, note: &str, is_lit: bool| {
        json!({
            "stone": stone, "name": name, "note": note, "is_lit": is_lit,
            "score": null, "clock_ms": null, "is_running": false, "is_you": false,
        })
    };
    let tone = if visit.is_solved() { "good" } else { "plain" };
    let fields = json!({
        "header": format!("{number} · {}", lang.say(screens::words::rule(shown.rule()))),
        "heading": lang.say(situation.heading().0),
        "sentence": situation.sentence(lang),
        "tone": tone,
        "size": shown.size(),
        "stones": Map::from_iter(stones),
        "numbers": Map::from_iter(numbered.map(|(point, number)| (point.to_string(), json!(number)))),
        "last": shown.last_point().or(exercise.position.last_point()).filter(|_| !visit.shows_a_miss()),
        "next": shown.to_move().name(),
        "marks": {
            "winning": winning,
            "forbidden": visit.marked_fouls(),
            "noted": visit.noted_stones(),
            "hint": visit.hinted_move().as_slice(),
        },
        "moves": moves,
        "refusals": refusals,
        "any_point": visit.has_shown_a_miss().then_some(PageCommand::Retry),
        "cards": [card(Some(attempt.stone().name()), task, &goal, true), card(None, &sheet.title, &tally, false)],
        "buttons": situation.buttons(lang).map(button),
        "bookmark": PageCommand::open(sheet.id, Some(index)),
    });
    view(page.revision, fields)
}

fn button((button, label, tone): (Button, &str, Tone)) -> Value {
    let command = match button {
        HINT => PageCommand::Hint,
        ANSWER => PageCommand::Answer,
        RETRY => PageCommand::Retry,
        Button::NEXT => PageCommand::Next,
        _ => PageCommand::Home,
    };
    let (command, tone) =
        ((tone != Tone::Disabled).then_some(command), if tone == Tone::Accent { "accent" } else { "plain" });
    json!({"id": button.0, "label": label, "tone": tone, "command": command, "confirm": null})
}
