//! Pages with no sockets. All names here are samples.

use std::sync::Arc;

use serde_json::json;

use super::*;
use crate::club::Audience;
use crate::learn::{Refutation, Standing, Verdict};
#[cfg(unix)]
use crate::store::tests::failing_disk::{break_disk, mend_disk};
use crate::teacher::homework::{self, tests::set_sheet};
use crate::teacher::tests::{id_of, import, open};

const ID: ConnectionId = 1;

/// Ann's.
struct Phone {
    school: Arc<School>,
    browsers: Browsers,
    view: Value,
}

impl Phone {
    fn new(school: &Arc<School>, bookmark: &Value) -> Self {
        let mut phone =
            Self { school: Arc::clone(school), browsers: Browsers::default(), view: json!({"revision": 0}) };
        phone.browsers.connect(ID, id_of(school, "Ann"), "card".into());
        phone.view["bookmark"] = bookmark.clone();
        phone.follow_register();
        phone.send(&Value::Null);
        phone
    }

    fn follow_register(&mut self) {
        let cards = HashMap::from([("card".to_owned(), id_of(&self.school, "Ann"))]);
        self.browsers.follow_register(&self.school, &cards, &mut Vec::new()).unwrap();
        self.listen();
    }

    fn send(&mut self, command: &Value) {
        let (seen, bookmark) = (&self.view["revision"], &self.view["bookmark"]);
        let message =
            json!({"version": VERSION, "lang": "en", "seen": seen, "command": command, "bookmark": bookmark});
        self.browsers
            .hear(ID, &message.to_string(), &self.school, &mut Games::default(), &mut Vec::new())
            .unwrap();
        self.listen();
    }

    fn listen(&mut self) {
        let mut orders = Vec::new();
        self.browsers.speak(&self.school, &Games::default(), &mut orders).unwrap();
        if let Some(Order::Say(ID, view)) = orders.pop() {
            self.view = serde_json::from_str(&view).unwrap();
        }
    }
}

fn school_with_a_sheet_each(folder: &tempfile::TempDir) -> (Arc<School>, [Sheet; 2]) {
    let school = Arc::new(open(folder.path()));
    import(&school, "Ann\nBo");
    let own =
        |name| set_sheet(&school, Audience { groups: Vec::new(), pupils: vec![id_of(&school, name)] }, 2);
    let sheets = ["Ann", "Bo"].map(own);
    (school, sheets)
}

#[test]
fn a_page_takes_only_what_its_view_offers_and_each_command_once() {
    let folder = tempfile::tempdir().unwrap();
    let (school, [own, others]) = school_with_a_sheet_each(&folder);
    let mut phone = Phone::new(&school, &json!(PageCommand::open(others.id, Some(0))));
    let five = json!(PageCommand::Play(own.problems[0].exercise.line[0]));
    for command in [
        json!(PageCommand::open(others.id, None)),
        json!(PageCommand::open(own.id, Some(2))),
        five.clone(),
        json!([1]),
    ] {
        phone.send(&command);
        assert_eq!(phone.view["heading"], "Ann", "{command}");
    }
    assert_eq!(phone.view["lists"][0]["rows"].as_array().unwrap().len(), 1);

    phone.send(&phone.view["lists"][0]["rows"][0]["command"].clone());
    let before = phone.view.clone();
    phone.send(&json!({"play": "z99"}));
    phone.send(&five);
    assert_eq!(phone.view["heading"], "Solved!");
    phone.send(&five);
    phone.send(&json!("answer"));
    phone.view = before;
    phone.send(&json!("retry"));
    phone.send(&five);
    let ann = id_of(&school, "Ann");
    assert_eq!(school.ask(move |store| store.facts(ann)).unwrap().len(), 1);
}

#[test]
fn a_tap_that_crosses_a_verdict_or_a_stone_counts_and_only_once() {
    let folder = tempfile::tempdir().unwrap();
    let (school, [own, _]) = school_with_a_sheet_each(&folder);
    let ann = id_of(&school, "Ann");
    let wrong = own.problems[0].exercise.position.board().empty_points().next().unwrap();
    for (command, field, words) in [
        ("retry", "heading", "Your move"),
        ("hint", "heading", "Hint"),
        ("answer", "heading", "The answer"),
        ("next", "header", "2 of 2"),
        ("home", "heading", "Ann"),
    ] {
        let mut phone = Phone::new(&school, &json!(PageCommand::open(own.id, Some(0))));
        phone.send(&json!(PageCommand::Play(wrong)));
        let tapped = phone.view.clone();
        let block = own.problems[0].exercise.line[0];
        phone.browsers.take(ann, VisitStep::Judged(Verdict::Wrong(Refutation::Defended, vec![block])));
        phone.browsers.take(ann, VisitStep::NextStone);
        phone.send(&json!(command));
        assert!(phone.view[field].as_str().unwrap().contains(words), "{command}: {}", phone.view[field]);

        let revision = phone.browsers.pages[&ann].revision;
        phone.view = tapped;
        phone.send(&json!(command));
        assert_eq!(phone.browsers.pages[&ann].revision, revision, "{command}");
    }
}

#[test]
fn a_page_finds_its_place_and_its_help_again_after_a_restart_and_leaves_a_closed_sheet() {
    let folder = tempfile::tempdir().unwrap();
    let (school, [own, _]) = school_with_a_sheet_each(&folder);
    let mut phone = Phone::new(&school, &json!(PageCommand::open(own.id, Some(1))));
    phone.send(&json!("hint"));

    let mut phone = Phone::new(&school, &phone.view["bookmark"]);
    phone.send(&json!(PageCommand::Play(own.problems[1].exercise.line[0])));
    let ann = id_of(&school, "Ann");
    let progress = school.ask(move |store| store.figures(ann)).unwrap().unwrap().progress;
    assert_eq!(Vec::from_iter(own.standings(&progress)), [Standing::NotTried, Standing::SolvedWithHelp]);

    homework::close(&school, own.id).unwrap();
    phone.follow_register();
    assert_eq!(phone.view["sentence"], "No homework for now.");
}

#[cfg(unix)]
#[test]
fn nothing_shows_as_done_until_the_disk_has_it() {
    let folder = tempfile::tempdir().unwrap();
    let (school, [own, _]) = school_with_a_sheet_each(&folder);
    let mut phone = Phone::new(&school, &json!(PageCommand::open(own.id, None)));
    break_disk(folder.path());
    phone.send(&json!(PageCommand::Play(own.problems[0].exercise.line[0])));
    assert_eq!(phone.view["heading"], "Not saved yet");

    mend_disk(folder.path());
    phone.browsers.handle_time(phone.browsers.deadline().unwrap());
    phone.listen();
    assert_eq!((&phone.view["heading"], school.store().unsaved()), (&json!("Solved!"), None));
}
