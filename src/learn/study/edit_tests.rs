//! Edits, their undoing, and what the store and a file make of them.

use fastrand::Rng;

use super::tests::{BOOK, open, play, read};
use super::*;
use crate::game::{Outcome, WinBy};
use crate::record::Mark;
use crate::rules::{Point, Stone, moves};

const RESIGNED: Outcome = Outcome::loss(Stone::Black, WinBy::Surrender);
const STARTS: [&str; 4] = [
    BOOK,
    "(;GM[4]SZ[9])",
    "(;GM[4]SZ[15]GN[Twins]ZZ[kept]AB[aa]PL[W](;W[hh]XY[1]TR[aa];B[ig])(;W[hh]LB[gg:A]C[Twin]))",
    "(;GM[4]SZ[15]RU[Renju]GN[Foul]RE[W+F];B[gh];W[aa];B[ih];W[ac];B[hg];W[ae];B[hi];W[ag];B[hh])",
];

fn some_text(rng: &mut Rng) -> String {
    let pieces = ["", "a", "黑棋", " ", "\n", "]", "\\", ":", "(;B[aa])", "é🙂"];
    (0..rng.usize(..5)).map(|_| pieces[rng.usize(..pieces.len())]).collect()
}

/// A step about the tree, or an edit. Points are few, so that they meet again.
fn do_anything(study: &mut Study, rng: &mut Rng) {
    let point = Point::new(rng.u8(2..6), rng.u8(2..5));
    let fields = [HeaderField::Title, HeaderField::Name(Stone::White), HeaderField::Date, HeaderField::Place];
    match rng.u8(..20) {
        0..5 if study.refused().is_none() && study.position().check(point).is_ok() => {
            study.play(point.into())
        }
        0..8 => study.previous(),
        8 => study.switch_variation(),
        9 => study.delete(),
        10 => study.promote(),
        11 => study.raise(),
        12 => {
            (0..rng.u8(1..4)).for_each(|_| study.write_comment(&some_text(rng)));
            study.finish_comment();
        }
        13 => study.toggle_mark(point, [Mark::Circle, Mark::Triangle][rng.usize(..2)]),
        14 => study.set_label(point, &some_text(rng)),
        15 => study.set_field(fields[rng.usize(..fields.len())], &some_text(rng)),
        16 => study.set_result([None, Some(RESIGNED), Some(Outcome::AGREED)][rng.usize(..3)]),
        17 => {
            let remark =
                Remark { ply: rng.usize(..3), comment: some_text(rng), line: vec![Point::new(8, 0)] };
            study.write_remarks(&[remark]);
        }
        18 => study.clear_marks(),
        _ => study.next(),
    }
}

fn restored(study: &Study) -> Study {
    let origin = Record::from_sgf(&study.origin.to_sgf()).unwrap();
    let edits: Vec<Edit> = serde_json::from_str(&serde_json::to_string(&study.new_edits).unwrap()).unwrap();
    Study::restore(study.id, &origin, &edits, &study.bookmark().place, study.work)
}

#[test]
fn any_edits_undone_give_back_the_same_record_and_a_restart_changes_nothing() {
    for seed in 0..200 {
        let mut rng = Rng::with_seed(seed);
        let mut study = open(STARTS[seed as usize % STARTS.len()]);
        // The plain way to undo: a copy of the record after each edit.
        let (mut records, mut at) = (vec![study.record()], 0);
        for _ in 0..60 {
            let version = study.version();
            match rng.u8(..8) {
                0 => {
                    study.undo();
                    at -= usize::from(at > 0);
                }
                1 => {
                    study.redo();
                    at += usize::from(at + 1 < records.len());
                }
                _ => {
                    do_anything(&mut study, &mut rng);
                    if study.version() != version {
                        at += 1;
                        records.splice(at.., [study.record()]);
                    }
                }
            }
            assert_eq!(study.record(), records[at], "seed {seed}");
            assert_eq!(study.bookmark().place.find(&study.tree), Some(study.node), "seed {seed}");
        }
        let saved = study.record();
        let read_back = read(saved.to_sgf().as_bytes());
        assert_eq!((read_back.tree(), &read_back.header), (saved.tree(), &saved.header), "seed {seed}");

        for mut study in [restored(&study), study] {
            for record in records[..=at].iter().rev() {
                assert_eq!(study.record().to_sgf(), record.to_sgf(), "seed {seed}");
                study.undo();
            }
            assert!(!study.can_undo());
            for record in &records[1..] {
                study.redo();
                assert_eq!(study.record().to_sgf(), record.to_sgf(), "seed {seed}");
            }
        }
    }
}

#[test]
fn promote_makes_the_main_line_and_raise_moves_one_place() {
    let mut study = open("(;GM[4];B[hh](;W[aa])(;W[bb])(;W[cc](;B[dd])(;B[ee])))");
    study.previous();
    play(&mut study, "c13");
    study.raise();
    study.previous();
    assert_eq!(study.variations(), moves("a15 c13 b14"));
    play(&mut study, "c13 e11");
    study.promote();
    assert_eq!(study.record().position().moves(), moves("h8 c13 e11"));
}

#[test]
fn a_letter_typed_into_a_long_comment_is_stored_as_a_letter() {
    let (mut study, long) = (Study::blank(), "黑".repeat(1000));
    study.write_comment(&long);
    study.write_comment(&format!("黑白{}", &long[3..]));
    assert_eq!(study.new_edits[1], Edit::Retype { replaced: 3..3, text: "白".into() });
    study.undo();
    assert_eq!(study.comment(), "");
}

#[test]
fn remarks_neither_lengthen_an_unfinished_game_nor_repeat() {
    let mut study = open("(;GM[4];B[hh];W[aa]C[Mine])");
    let remark = |ply, line: &str| Remark {
        ply,
        comment: "Weak".into(),
        line: line.split(' ').map(|point| point.parse().unwrap()).collect(),
    };
    let remarks = [remark(1, "i9 g7"), remark(2, "g8")];
    assert!(study.write_remarks(&remarks) && !study.write_remarks(&remarks));
    let sgf = study.record().to_sgf().replace("\n(", "(");
    assert!(sgf.contains(";B[hh]C[Weak](;W[aa]C[Mine\nWeak])(;W[ig];B[gi]))"), "{sgf}");
}

#[test]
fn an_emptied_study_that_the_store_dropped_is_stored_whole_again() {
    let (mut studies, mut study) = (Studies::default(), Study::blank());
    play(&mut study, "h8");
    studies.follow(&mut study);
    study.undo();
    studies.follow(&mut study);
    // Only other work displaces it as the last study, which is never dropped.
    studies.follow(&mut Study::of_pasted(&read(BOOK.as_bytes())));
    (0..3).for_each(|_| studies.follow(&mut open(BOOK)));
    assert!(
        studies.take_changes().iter().any(|it| matches!(it, StudyChange::Deleted(id) if *id == study.id))
    );
    study.redo();
    studies.follow(&mut study);
    let begun = studies.take_changes().into_iter().find_map(|change| match change {
        StudyChange::Begun(_, origin, _) => Some(origin),
        _ => None,
    });
    assert_eq!(begun.unwrap().position().moves(), moves("h8"));
}
