//! The register through a real store. All names here are samples.

use std::path::Path;

use super::enrolment::Fate;
use super::report::{Reporter, Term};
use super::*;
use crate::class_list;
use crate::club::{Audience, Fact, FactKind, GameResult, Pupil, PupilStatus, Rating, Rival, Score, Sheet};
use crate::game::{EndingId, GameId, ProfileId};
use crate::i18n::Lang;
use crate::i18n::pages::{PageText, TodayText};
use crate::learn::PlayedGame;
use crate::rules::{Position, Rule, Stone};
use crate::store::Store;

pub fn open(folder: &Path) -> School {
    School::open(folder, |_| Lang::En).unwrap()
}

/// Returns how many were added.
pub fn import(school: &School, text: &str) -> usize {
    let (fates, _) = enrol(school, &class_list::read_text(text).unwrap().entries).unwrap();
    fates.iter().filter(|fate| **fate == Fate::New).count()
}

fn roll(school: &School) -> Vec<String> {
    school.pupils().unwrap().iter().map(|(_, it)| format!("{}/{}/{}", it.name, it.group, it.number)).collect()
}

pub fn id_of(school: &School, name: &str) -> ProfileId {
    school.all_pupils().unwrap().iter().find(|(_, pupil)| pupil.name == name).unwrap().0
}

/// As if a board had sent them.
fn wins(school: &School, player: ProfileId, clocks: std::ops::RangeInclusive<u32>) {
    let game = PlayedGame::new(&Position::new(9, Rule::Freestyle), Stone::Black);
    let rival_rating = Some(Rating::fixed(900));
    let result = GameResult {
        rival: Rival::Club,
        rival_rating,
        score: Score::Win,
        helped: false,
        game,
        declared: None,
    };
    let win = |clock| {
        let ending = EndingId { game: GameId::random(), number: 1 };
        Fact { player, clock, kind: FactKind::GameEnded { ending, result: Box::new(result.clone()) } }
            .encode()
    };
    let facts = clocks.map(win).collect();
    school.ask(|store| store.merge(facts)).unwrap();
}

fn games(school: &School, player: ProfileId) -> Option<u32> {
    school.ask(move |store| store.figures(player)).unwrap().map(|it| it.profile.results().games())
}

pub fn undo(school: &School) -> Result<Message> {
    let edit = school.edit();
    let step = edit.latest().unwrap().undo.unwrap();
    edit.undo(step)
}

#[test]
fn a_list_that_comes_again_adds_only_those_who_are_new() {
    let folder = tempfile::tempdir().unwrap();
    let school = open(folder.path());
    assert_eq!(import(&school, "王芳\n单子涵\n王芳"), 3);
    assert_eq!(import(&school, "王芳\n单子涵\n王芳"), 0);
    let numbered = "姓名,班级,学号\n王芳,三1,20260001\n王芳,三1,2\n单子涵,三1,3\n安琪,三1,4";
    assert_eq!(import(&school, numbered), 1);
    assert_eq!(roll(&school), ["安琪/三1/4", "单子涵/三1/3", "王芳/三1/2", "王芳/三1/20260001"]);

    let change = |pupil: &mut Pupil| (pupil.name, pupil.group) = ("安祺".into(), "三2".into());
    pupils::change(&school, &[id_of(&school, "安琪")], PageText::Save.into(), change).unwrap();
    assert_eq!(import(&school, numbered), 0, "one who was renamed and moved is still known");
    // A school's number follows a pupil to another class, and a seat's does not.
    assert_eq!(import(&school, "姓名,班级,学号\n王芳,四1,20260001\n王芳,四1,2"), 1);
    assert_eq!(
        roll(&school),
        ["单子涵/三1/3", "王芳/三1/2", "安祺/三2/4", "王芳/四1/2", "王芳/四1/20260001"]
    );
}

#[test]
fn a_merge_counts_late_facts_too_and_can_be_undone() {
    let folder = tempfile::tempdir().unwrap();
    let school = open(folder.path());
    import(&school, "Ann\nAnne\nAnnie");
    let [ann, anne, annie] = ["Ann", "Anne", "Annie"].map(|name| id_of(&school, name));
    [ann, anne, annie].into_iter().for_each(|player| wins(&school, player, 1..=2));
    pupils::merge(&school, anne, annie).unwrap();
    pupils::merge(&school, ann, anne).unwrap();
    wins(&school, annie, 3..=3);
    assert_eq!((roll(&school), games(&school, ann)), (vec!["Ann//".into()], Some(7)));
    assert!(cards::all(&school).unwrap().iter().map(|card| card.opens).eq([ann; 3]));

    undo(&school).unwrap();
    assert_eq!([ann, anne].map(|id| games(&school, id)), [Some(2), Some(5)]);
    pupils::separate(&school, annie).unwrap();
    assert_eq!([anne, annie].map(|id| games(&school, id)), [Some(2), Some(3)]);
}

#[test]
fn an_undo_does_not_overwrite_a_later_change_and_leaves_no_empty_player() {
    let folder = tempfile::tempdir().unwrap();
    let school = open(folder.path());
    import(&school, "Ann");
    let first = school.edit().latest().unwrap().undo.unwrap();
    import(&school, "Bo");
    undo(&school).unwrap();
    assert_eq!(school.ask(Store::named_profiles).unwrap().len(), 1);
    let ann = id_of(&school, "Ann");
    pupils::change(&school, &[ann], PageText::Save.into(), |pupil| pupil.group = "A".into()).unwrap();
    assert_eq!(school.edit().undo(first), Err(PageText::ChangedSince.into()));
    assert_eq!(roll(&school), ["Ann/A/"]);
}

#[test]
fn undoing_an_import_only_removes_a_pupil_who_has_begun_to_work() {
    let folder = tempfile::tempdir().unwrap();
    let school = open(folder.path());
    import(&school, "Ann\nBo");
    wins(&school, id_of(&school, "Ann"), 1..=1);
    undo(&school).unwrap();
    drop(school);
    let left = open(folder.path()).all_pupils().unwrap();
    assert_eq!(
        Vec::from_iter(left.iter().map(|(_, it)| (&*it.name, it.status))),
        [("Ann", PupilStatus::Removed)]
    );
}

#[test]
fn a_row_is_about_the_pupil_on_the_list_and_not_their_double() {
    let folder = tempfile::tempdir().unwrap();
    let school = open(folder.path());
    import(&school, "Ann\nAnn");
    let pupils = school.pupils().unwrap();
    pupils::merge(&school, pupils[1].0, pupils[0].0).unwrap();
    assert_eq!(pupils::erase(&school, pupils[0].0), Err(PageText::Gone.into()));
    assert_eq!((import(&school, "Name,Class\nAnn,3B"), roll(&school)), (0, vec!["Ann/3B/".into()]));
}

#[test]
fn open_homework_follows_a_group_that_a_list_renames() {
    let folder = tempfile::tempdir().unwrap();
    let school = Arc::new(open(folder.path()));
    import(&school, "Name,Class,Student ID\nAnn,3B,2026001");
    let audience = Audience { groups: vec!["3B".into()], pupils: Vec::new() };
    let sheet = homework::tests::set_sheet(&school, audience, 1);
    import(&school, "Name,Class,Student ID\nAnn,4B,2026001");
    assert_eq!(school.existing::<Sheet>(sheet.id).unwrap().audience.groups, ["4B"]);
}

#[test]
fn a_restore_hides_nobody_and_can_be_undone_while_devices_come_and_go() {
    let folder = tempfile::tempdir().unwrap();
    let school = open(folder.path());
    let sees_a_device = |time: &str| {
        let mut edit = school.edit();
        edit.put(1, &room::LastSeen(time.into()));
        edit.commit_from_the_room().unwrap();
    };
    import(&school, "Ann\nBo");
    let [ann, bo] = ["Ann", "Bo"].map(|name| id_of(&school, name));
    pupils::merge(&school, ann, bo).unwrap();
    sees_a_device("2026-09-01 15:30");
    let backup = school.ask(Store::snapshot).unwrap();
    pupils::separate(&school, bo).unwrap();
    pupils::erase(&school, ann).unwrap();
    import(&school, "Cy");

    backup::restore(&school, &backup).unwrap();
    assert_eq!(roll(&school), ["Bo//"]);
    sees_a_device("2026-09-08 15:30");
    undo(&school).unwrap();
    assert_eq!(roll(&school), ["Bo//", "Cy//"]);
}

#[test]
fn work_that_came_just_before_a_kill_is_dated_by_that_lesson() {
    let folder = tempfile::tempdir().unwrap();
    let school = open(folder.path());
    import(&school, "Ann");
    let (id, pupil) = school.pupils().unwrap().remove(0);
    diary::note_running(&school, Some("2020-06-01")).unwrap();
    wins(&school, id, 1..=2);
    drop(school);

    // The first opening finishes that day, so later work is no part of it.
    wins(&open(folder.path()), id, 3..=3);
    let school = open(folder.path());
    let reporter = Reporter::new(&school, Term { from: String::new(), to: "2020-06-01".into() }).unwrap();
    assert_eq!(reporter.report(id, &pupil).unwrap().games.len(), 2);
}

#[test]
fn work_from_a_board_that_had_not_merged_is_dated_by_its_arrival() {
    let [folder, other] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let school = open(folder.path());
    import(&school, "Ann");
    let (id, pupil) = school.pupils().unwrap().remove(0);
    for (day, clocks) in [("2026-06-01", 1..=8), ("2026-09-01", 1..=3)] {
        wins(&school, id, clocks);
        diary::bring_up_to_date(&school, day).unwrap();
    }
    let moved = open(other.path());
    backup::restore(&moved, &school.ask(Store::snapshot).unwrap()).unwrap();
    for school in [&school, &moved] {
        let of_term = |from: &str, to: &str| {
            let reporter = Reporter::new(school, Term { from: from.into(), to: to.into() }).unwrap();
            reporter.report(id, &pupil).map(|report| (report.games.len(), report.rating.last())).unwrap()
        };
        let rating = school.ask(Store::named_profiles).unwrap()[0].playing().points();
        assert_eq!((of_term("", "2026-07-31").0, of_term("2026-09-01", "")), (8, (3, Some(rating))));
    }
}

#[test]
fn an_erased_pupil_is_in_no_file_and_does_not_come_back() {
    let folder = tempfile::tempdir().unwrap();
    let school = open(folder.path());
    import(&school, "姓名,学号\n何俊喆,88776655\n周乐,2");
    let id = id_of(&school, "何俊喆");
    wins(&school, id, 1..=30);
    let backup = school.ask(Store::snapshot).unwrap();
    let files_with = |text: &str| {
        let files =
            folder.path().read_dir().unwrap().map(|it| std::fs::read(it.unwrap().path()).unwrap_or_default());
        files.filter(|bytes| bytes.windows(text.len()).any(|window| window == text.as_bytes())).count()
    };
    school.store().flush(std::time::Duration::MAX);
    assert_eq!(files_with("何俊喆"), 3, "the database, its journal and its backup");

    let index = crate::store::Archive::new(folder.path()).index_path("records.db");
    std::fs::create_dir(index.parent().unwrap()).and_then(|()| std::fs::write(&index, "何俊喆")).unwrap();
    pupils::erase(&school, id).unwrap();
    assert!(!index.exists());
    assert_eq!([files_with("何俊喆"), files_with("88776655"), files_with("周乐")], [0, 0, 2]);
    wins(&school, id, 31..=31);
    backup::restore(&school, &backup).unwrap();
    assert_eq!((roll(&school), games(&school, id), files_with("何俊喆")), (vec!["周乐//2".into()], None, 0));
}

#[test]
fn a_backup_goes_back_here_and_moves_a_club_to_another_computer() {
    let [folder, other, third] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let school = open(folder.path());
    import(&school, "Ann\nBo");
    let [ann, bo] = ["Ann", "Bo"].map(|name| id_of(&school, name));
    wins(&school, ann, 1..=2);
    let (backup, cards_then) = (school.ask(Store::snapshot).unwrap(), cards::all(&school).unwrap());
    let works = |school: &School, card: usize| {
        cards::all(school).unwrap().iter().any(|it| it.token == cards_then[card].token)
    };

    wins(&school, ann, 3..=3);
    import(&school, "Cy");
    pupils::replace_card(&school, ann).unwrap();
    pupils::change(&school, &[bo], PageText::Save.into(), |pupil| pupil.status = PupilStatus::Removed)
        .unwrap();
    backup::restore(&school, &backup).unwrap();
    assert_eq!((roll(&school), games(&school, ann)), (vec!["Ann//".into(), "Bo//".into()], Some(3)));
    assert_eq!([works(&school, 0), works(&school, 1)], [false, true], "a lost card stays void");
    undo(&school).unwrap();
    assert_eq!(roll(&school), ["Ann//", "Cy//"]);

    let moved = open(other.path());
    backup::restore(&moved, &backup).unwrap();
    assert_eq!((roll(&moved).len(), games(&moved, ann), works(&moved, 0)), (2, Some(2), true));

    let stranger = open(third.path());
    import(&stranger, "Di");
    let mut flipped = backup.clone();
    flipped[backup.windows(5).position(|window| window == b"\"Ann\"").unwrap() + 1] = b'E';
    for bad in [&b"name\nAnn\n"[..], &[], &backup[..backup.len() / 2], &flipped] {
        assert_eq!(backup::restore(&stranger, bad).err(), Some(TodayText::NotABackup.into()));
    }
    assert!(backup::restore(&stranger, &backup).unwrap_err().text(Lang::En).contains("another club"));
    assert_eq!(roll(&stranger), ["Di//"]);
}

#[test]
fn a_report_has_only_its_terms_work_and_starts_from_the_rating_before() {
    let folder = tempfile::tempdir().unwrap();
    let school = open(folder.path());
    import(&school, "Ann");
    let (id, pupil) = school.pupils().unwrap().remove(0);
    let mut ratings = Vec::new();
    for (day, clocks) in
        [("2026-06-01", 1..=6), ("2026-09-01", 7..=8), ("2026-09-08", 9..=9), ("2027-03-01", 10..=12)]
    {
        wins(&school, id, clocks);
        diary::bring_up_to_date(&school, day).unwrap();
        ratings.push(school.ask(Store::named_profiles).unwrap()[0].playing().points());
    }
    let term = Term { from: "2026-09-01".into(), to: "2027-01-31".into() };
    let reporter = Reporter::new(&school, term).unwrap();
    let report = reporter.report(id, &pupil).unwrap();
    assert_eq!((report.tally().wins, report.days, report.rating.points().len()), (3, 2, 4));
    assert_eq!(
        (report.rating.last(), report.rating.gain()),
        (Some(ratings[2]), Some(ratings[2] - ratings[0]))
    );
    let of_all_time = Reporter::new(&school, Term::default()).unwrap();
    assert_eq!(of_all_time.report(id, &pupil).unwrap().games.len(), 12);
}
