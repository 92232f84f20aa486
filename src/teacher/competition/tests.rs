//! All names here are samples.

use super::*;
use crate::i18n::Lang;
use crate::tournament::{Format, GameResult, System, TournamentFile};

const CUP: u64 = 7;

fn club(names: &[&str], system: System) -> (School, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let school = School::open(folder.path(), |_| Lang::En).unwrap();
    let mut edit = school.edit();
    (1..).zip(names).for_each(|(id, &name)| edit.put(id, &Pupil { name: name.into(), ..Pupil::default() }));
    let tournament = Tournament::new(Format { system, ..Format::default() }, names.len()).unwrap();
    let (title, date, setup, rounds) = Default::default();
    let entrants = (1..=names.len() as u64).map(ProfileId).collect();
    edit.put(CUP, &Competition { title, date, entrants, tournament, setup, rounds });
    edit.commit_for_good().unwrap();
    (school, folder)
}

fn load(school: &School) -> Competition {
    school.existing::<Competition>(CUP).unwrap().with(&Results::read(school).unwrap())
}

fn change(school: &School, step: impl FnOnce(&mut Competition, &Roll)) {
    let (mut cup, mut edit) = (load(school), school.edit());
    step(&mut cup, &Roll::read(school).unwrap());
    cup.save(CUP, &load(school), &mut edit);
    edit.commit_for_good().unwrap();
}

fn pair(school: &School) {
    change(school, |cup, roll| cup.pair(roll, true).unwrap());
}

#[test]
fn the_exported_file_gives_the_same_standings_and_the_same_next_round() {
    let names = ["王芳", "王芳", "Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"];
    for system in [System::Swiss, System::RoundRobin] {
        let ((school, _folder), mut rng) = (club(&names, system), fastrand::Rng::with_seed(3));
        change(&school, |cup, _| cup.tournament.set_absent(4, 2, true).unwrap());
        for round in 0..4 {
            pair(&school);
            let mut edit = school.edit();
            for fixture in load(&school).fixtures_of(round).filter(|it| it.pairing.result.is_none()) {
                edit.put(fixture.id.0, &Ruling(rng.choice(GameResult::ALL).unwrap()));
            }
            edit.commit_for_good().unwrap();
            change(&school, |cup, _| cup.tournament.set_withdrawn(6, round > 0).unwrap());

            let ours = load(&school).tournament;
            let read = TournamentFile::read(&ours.to_file(&names)).unwrap().tournament;
            assert_eq!(read.standings(), ours.standings());
            assert_eq!(read.next_round().unwrap(), ours.next_round().unwrap());
        }
    }
}

#[test]
fn pupils_who_have_left_or_were_merged_are_not_paired() {
    let (school, _folder) = club(&["Ann", "Anne", "Bo", "Cy", "Di"], System::Swiss);
    let mut edit = school.edit();
    edit.put(2, &Pupil { status: PupilStatus::MergedInto(ProfileId(1)), ..Pupil::default() });
    edit.put(3, &Pupil::erased());
    edit.put(4, &Pupil { status: PupilStatus::Removed, ..Pupil::default() });
    edit.commit_for_good().unwrap();
    pair(&school);
    let games = Vec::from_iter(load(&school).fixtures().map(|fixture| fixture.people.0));
    assert_eq!(games, [[ProfileId(1), ProfileId(5)]]);
}

#[test]
fn a_child_who_was_entered_twice_plays_on_with_the_points_that_they_have_won() {
    let (school, _folder) = club(&["Anne", "Bo", "Cy", "Ann"], System::Swiss);
    let (double, ann) = (ProfileId(1), ProfileId(4));
    pair(&school);
    let mut edit = school.edit();
    for fixture in load(&school).fixtures() {
        let result =
            if fixture.people.0[0] == double { GameResult::FirstForfeits } else { GameResult::FirstWins };
        edit.put(fixture.id.0, &Ruling(result));
    }
    edit.put(double.0, &Pupil { status: PupilStatus::MergedInto(ann), ..Pupil::default() });
    edit.commit_for_good().unwrap();
    pair(&school);
    let cup = load(&school);
    assert_eq!([0, 3].map(|entrant| cup.tournament.is_withdrawn(entrant)), [true, false]);
    assert_eq!(cup.entrant_of(ann, &Roll::read(&school).unwrap()), Some(3));
}

#[test]
fn a_new_seeding_keeps_what_was_noted_of_each_player() {
    let (school, _folder) = club(&["Ann", "Bo", "Cy", "Di"], System::Swiss);
    let mut cup = load(&school);
    cup.tournament.set_apart(0, 1, true).unwrap();
    cup.tournament.set_apart(0, 3, true).unwrap();
    cup.tournament.set_absent(2, 1, true).unwrap();
    cup.seed([3, 2, 1].map(ProfileId).into()).unwrap();
    assert_eq!(Vec::from_iter(cup.tournament.kept_apart()), [(1, 2)]);
    assert_eq!(Vec::from_iter(cup.tournament.absences()), [(0, 1)]);
}
