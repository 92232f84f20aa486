//! All names here are samples.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::*;
use crate::club::{Fact, FactKind, Pupil};
use crate::game::{ProfileId, random_id};
use crate::i18n::Lang;
use crate::learn::{
    Help, HomeworkTry, ProblemKey, ProgressEvent, Puzzle, PuzzleChoice, Standing, Theme, TryEnd,
};
use crate::record::{Defaults, Lines};
use crate::rules::points;
use crate::store::Store;
use crate::teacher::pupils;
use crate::teacher::tests::{id_of, import, open, undo};

fn group(name: &str) -> Audience {
    Audience { groups: vec![name.into()], pupils: Vec::new() }
}

/// Of built-in puzzles, each won with one move.
pub fn set_sheet(school: &Arc<School>, audience: Audience, count: usize) -> Sheet {
    let (id, _) = Draft::begin(school, "Fives".into()).unwrap();
    let choice = PuzzleChoice { theme: Some(Theme::Five), ..PuzzleChoice::default() };
    Draft::change(school, id, |draft| {
        draft.add_puzzles(choice, count, &[], &mut fastrand::Rng::with_seed(1))
    })
    .unwrap();
    Draft::set(school, &Checker::start(school), id, ("Fives".into(), audience), "").unwrap();
    school.existing(id).unwrap()
}

fn school_of(folder: &tempfile::TempDir, pupils: &str) -> Arc<School> {
    let school = Arc::new(open(folder.path()));
    import(&school, &format!("Name,Class\n{pupils}"));
    school
}

fn names(school: &School, id: u64) -> Vec<String> {
    let (sheet, pupils) = (school.existing(id).unwrap(), school.pupils().unwrap());
    Results::of_one(school, &sheet, &pupils).unwrap().rows.iter().map(|row| row.pupil.name.clone()).collect()
}

/// As if a board had sent it.
fn hand_in(school: &School, name: &str, (sheet, index): (&Sheet, usize), moves: &str, end: TryEnd) {
    let problem = ProblemKey { sheet: sheet.id, fingerprint: sheet.problems[index].fingerprint() };
    let tried = HomeworkTry {
        problem,
        id: random_id(),
        moves: points(moves),
        end,
        help: Help::None,
        is_repeat: false,
    };
    let kind = FactKind::Practised { attempt: random_id(), event: ProgressEvent::HomeworkTried(tried) };
    let fact = Fact { player: id_of(school, name), clock: 1, kind }.encode();
    school.ask(|store| store.merge(vec![fact])).unwrap();
}

#[test]
fn a_groups_sheet_reaches_newcomers_until_it_is_closed() {
    let folder = tempfile::tempdir().unwrap();
    let school = school_of(&folder, "Ann,A\nBo,B\nCy,B");
    let id = set_sheet(&school, Audience { pupils: vec![id_of(&school, "Bo")], ..group("A") }, 1).id;
    import(&school, "Name,Class\nDi,A");
    assert_eq!(names(&school, id), ["Ann", "Di", "Bo"]);

    close(&school, id).unwrap();
    import(&school, "Name,Class\nEd,A");
    assert_eq!(names(&school, id), ["Ann", "Di", "Bo"]);
    assert!(school.ask(Store::open_sheets).unwrap().is_empty());
    reopen(&school, id).unwrap();
    assert_eq!(names(&school, id), ["Ann", "Di", "Ed", "Bo"]);
}

#[test]
fn a_sheet_follows_a_group_that_is_renamed_or_dissolved() {
    let folder = tempfile::tempdir().unwrap();
    let school = school_of(&folder, "Ann,A\nBo,A\nCy,C");
    let id = set_sheet(&school, group("A"), 1).id;
    let move_to = |names: &[&str], group: &'static str| {
        let ids = Vec::from_iter(names.iter().map(|name| id_of(&school, name)));
        pupils::change(&school, &ids, Text::Set.into(), |pupil| pupil.group = group.into()).unwrap();
    };
    move_to(&["Ann", "Bo"], "B");
    import(&school, "Name,Class\nDi,B");
    assert_eq!(names(&school, id), ["Ann", "Bo", "Di"]);
    move_to(&["Di"], "C");
    assert_eq!(names(&school, id), ["Ann", "Bo"]);
    move_to(&["Ann", "Bo"], "C");
    assert_eq!(names(&school, id), ["Ann", "Bo"], "it was never set to the rest of C");
    undo(&school).unwrap();
    assert_eq!(school.existing::<Sheet>(id).unwrap().audience, group("B"));
}

#[test]
fn work_that_was_done_stays_through_a_move_a_merge_and_a_reopening() {
    let folder = tempfile::tempdir().unwrap();
    let school = school_of(&folder, "Ann,A\nBo,A\nCy,A\nDi,A\nCyril,B");
    let sheet = set_sheet(&school, group("A"), 1);
    let move_to = |names: &[&str], group: &'static str| {
        let ids = Vec::from_iter(names.iter().map(|name| id_of(&school, name)));
        pupils::change(&school, &ids, Text::Set.into(), |pupil| pupil.group = group.into()).unwrap();
    };
    hand_in(&school, "Ann", (&sheet, 0), "e5", TryEnd::Solved);
    hand_in(&school, "Cy", (&sheet, 0), "a1", TryEnd::Wrong);
    move_to(&["Ann", "Bo"], "B");
    pupils::merge(&school, id_of(&school, "Cyril"), id_of(&school, "Cy")).unwrap();
    assert_eq!(names(&school, sheet.id), ["Di", "Ann", "Cyril"], "Bo had not begun");

    close(&school, sheet.id).unwrap();
    move_to(&["Di"], "C");
    reopen(&school, sheet.id).unwrap();
    assert_eq!(names(&school, sheet.id), ["Ann", "Cyril", "Di"]);
}

#[test]
fn a_book_with_more_problems_than_a_sheet_is_taken_in_parts() {
    let game = |index: u8| {
        format!("(;GM[4]SZ[9]AB[{}{}])", char::from(b'a' + index % 9), char::from(b'a' + index / 9))
    };
    let book = String::from_iter((0..60).map(game));
    let read = |wanted| read_problems(book.as_bytes(), Defaults::default(), wanted).map(|file| file.problems);
    assert_eq!(read(ALL_GAMES), Err(Message::fill(Text::ChooseGames, &[&60, &MOST_PROBLEMS])));
    assert_eq!(read(11..=12).unwrap(), read(1..=50).unwrap()[10..12]);
    assert_eq!(read(51..=100).unwrap().len(), 10);
    assert_eq!(
        [read(61..=70), read(RangeInclusive::new(5, 4))],
        [0; 2].map(|_| Err(Text::NoSuchGames.into()))
    );
}

#[test]
fn the_results_find_what_is_hard_and_count_a_merged_pupils_tries() {
    let folder = tempfile::tempdir().unwrap();
    let school = school_of(&folder, "Ann,A\nAnne,A\nBo,A\nCy,A\nDi,A");
    let sheet = set_sheet(&school, group("A"), 2);
    for (name, index, moves, end) in [
        ("Ann", 0, "e5", TryEnd::Solved),
        ("Anne", 1, "a1", TryEnd::Wrong),
        ("Ann", 1, "e5", TryEnd::Solved),
        ("Bo", 0, "b2", TryEnd::Wrong),
        ("Bo", 1, "a1", TryEnd::Wrong),
        ("Cy", 0, "e5", TryEnd::Solved),
        ("Cy", 1, "c3", TryEnd::Wrong),
    ] {
        hand_in(&school, name, (&sheet, index), moves, end);
    }
    let ann = id_of(&school, "Ann");
    pupils::merge(&school, ann, id_of(&school, "Anne")).unwrap();

    let pupils: Vec<(ProfileId, Pupil)> = school.pupils().unwrap();
    let results = Results::of_one(&school, &sheet, &pupils).unwrap();
    assert_eq!(results.counts(), [1, 2, 1]);
    assert_eq!((results.rows[0].work[1].standing, results.rows[0].work[1].misses), (Standing::Solved, 1));
    assert_eq!(
        results.hard_problems(),
        [(1, Difficulty { tried: 3, stumbled: 3 }), (0, Difficulty { tried: 3, stumbled: 1 })]
    );
    assert_eq!(results.commonest_wrong_start(1), Some((points("a1")[0], 2)));
    assert_eq!(results.hard_themes(), [(Theme::Five, Difficulty { tried: 6, stumbled: 4 })]);
    let key = ProblemKey { sheet: sheet.id, fingerprint: sheet.problems[1].fingerprint() };
    assert_eq!(tries(&school, ann, &pupils[0].1, key).unwrap().len(), 2);
}

#[test]
fn puzzles_that_were_set_before_come_only_when_the_others_have_run_out() {
    let folder = tempfile::tempdir().unwrap();
    let school = school_of(&folder, "Ann,A");
    let mut sheet = set_sheet(&school, group("A"), 1);
    let fitting = Puzzle::all().iter().filter(|puzzle| puzzle.theme == Theme::Five);
    sheet.problems = fitting.map(|puzzle| crate::learn::CheckedProblem::new(puzzle.exercise())).collect();
    let fresh = sheet.problems.pop().unwrap().fingerprint();

    let add = |count| {
        let mut draft = Draft { title: String::new(), problems: Vec::new() };
        let choice = PuzzleChoice { theme: Some(Theme::Five), ..PuzzleChoice::default() };
        let said =
            draft.add_puzzles(choice, count, std::slice::from_ref(&sheet), &mut fastrand::Rng::with_seed(2));
        assert!(draft.place_of(fresh).is_some());
        said.unwrap().text(Lang::En).to_owned()
    };
    assert_eq!(add(1), "Problems added: 1.");
    assert_eq!(add(3), "Problems added: 3. New ones have run out; set before: 2.");
}

#[test]
fn nothing_goes_out_unchecked_and_nothing_in_doubt_without_the_teachers_word() {
    let folder = tempfile::tempdir().unwrap();
    let school = school_of(&folder, "Ann,A");
    // The file's answer passes a five by.
    let file = read_problems(
        b"(;GM[4]SZ[9]AB[ce][de][ee][fe]AW[be][aa][ab][ac]PL[B];B[ia])",
        Defaults::default(),
        ALL_GAMES,
    );
    let (id, _) = Draft::begin(&school, String::new()).unwrap();
    let problems = Vec::from_iter(file.unwrap().problems.into_iter().map(DraftProblem::from));
    Draft::change(&school, id, |draft| draft.add(problems.clone())).unwrap();

    let checker = Checker::start(&school);
    let set = |accepted: &str| Draft::set(&school, &checker, id, ("T".into(), group("A")), accepted).err();
    assert_eq!(set(""), Some(Text::StillChecking.into()));
    let look = || {
        std::thread::sleep(std::time::Duration::from_millis(20));
        checker.all(&problems)
    };
    let checked = std::iter::repeat_with(look).flatten().next().unwrap();
    assert_eq!([set(""), set("1")], [Some(Text::AcceptFirst.into()), Some(Text::AcceptFirst.into())]);
    assert!(school.ask(Store::open_sheets).unwrap().is_empty());
    assert_eq!(set(&doubts(&checked)), None);
    assert_eq!(school.existing::<Sheet>(id).unwrap().problems[0].exercise.line, points("g5"));
}

#[test]
fn a_bad_file_names_its_game_or_its_cause() {
    let read = |text: &str, lines| {
        let file = read_problems(text.as_bytes(), Defaults { lines, ..Defaults::default() }, ALL_GAMES);
        file.map(|file| (file.problems.len(), file.remarks.len()))
            .map_err(|why| why.text(Lang::En).to_owned())
    };
    let (good, won) = ("(;GM[4]SZ[9]AB[ee])\n", "(;GM[4]SZ[9]AB[aa][ab][ac][ad][ae])\n");
    assert_eq!(read(&[good, won].concat(), None), Ok((1, 1)));
    assert_eq!(read("h8 i9 j8 c3\ng7 a1 b2 d9\n", Some(Lines::Games)), Ok((2, 0)));
    assert_eq!(read("h8 i9 j8 c3\ng7 a1 b2 d9\n", Some(Lines::One)), Ok((1, 0)));
    for (text, said) in [
        ("h8 i9 j8 c3\ng7 a1 b2 d9\n", "Is each line a problem"),
        (&[good, "(;GM[4]SZ[9]AB[ee];W[ee])"].concat(), "game 2, line 2: move 1 is on a stone"),
        (&[good, "(;GM[4]SZ[9]AB[e"].concat(), "line 2: cut short"),
        (won, "all over"),
        ("", "no game"),
        (&won.repeat(MOST_GAMES + 1), "more than 1000 games"),
    ] {
        let why = read(text, None).unwrap_err();
        assert!(why.contains(said), "{why}");
    }
}
