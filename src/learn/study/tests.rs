use super::*;
use crate::game::Outcome;
use crate::record::{self, Defaults};
use crate::rules::{Illegal, moves};

const BOOK: &str =
    "(;GM[4]SZ[15]RU[Renju]GN[Book]RE[B+R];B[hh](;W[ig]C[Main];B[jj])(;W[hg];B[gg])(;AB[aa]PL[W];W[bb]))";

fn read(sgf: &[u8]) -> Record {
    record::read(sgf, Defaults::default()).unwrap().games.remove(0)
}

fn open(sgf: &str) -> Study {
    let record = read(sgf.as_bytes());
    Study::of_record(&record, record.position())
}

fn play(study: &mut Study, line: &str) {
    moves(line).into_iter().for_each(|played| study.play(played));
}

#[test]
fn going_forward_retraces_the_line_that_was_walked_back() {
    let mut study = open(BOOK);
    study.previous();
    study.switch_variation();
    assert_eq!(study.rank(), (2, 3));
    study.previous();
    assert_eq!(study.variations(), moves("i9 h9"));
    study.next();
    assert_eq!(study.position().moves(), moves("h8 h9"));
    study.first();
    study.last();
    assert_eq!(study.position().moves(), moves("h8 i9 j6"));
    assert!(!study.snapshot().has_unsaved_work);
}

#[test]
fn moves_tried_in_review_become_a_variation() {
    let record = read(BOOK.as_bytes());
    let mut study = Study::of_record(&record, &Position::after(15, Rule::Renju, &moves("h8 a1 a2")).unwrap());
    assert_eq!(study.position().moves(), moves("h8 a1 a2"));
    study.first();
    study.next();
    assert_eq!(study.variations(), moves("i9 h9 a1"));
}

#[test]
fn the_result_stands_only_while_the_main_line_is_that_game() {
    let mut study = open(BOOK);
    study.previous();
    play(&mut study, "a1");
    assert!(study.record().to_sgf().contains("RE[B+R]GN[Book]"));
    study.previous();
    study.delete();
    assert_eq!(study.record().header.outcome, None);
}

#[test]
fn a_loss_by_a_foul_is_saved_as_one_until_the_foul_is_deleted() {
    let game = read(b"rule: renju\ng8 a1 i8 a2 h7 a3 h9 b1 h8 0-1");
    let saved = |study: &Study| read(study.record().to_sgf().as_bytes()).header.outcome;
    let mut study = Study::of_record(&game, game.position());
    play(&mut study, "o15");
    assert_eq!(saved(&study), Some(Outcome::foul("h8".parse().ok())));
    study.switch_variation();
    study.delete();
    study.next();
    study.delete();
    assert_eq!(saved(&study), None);
}

#[test]
fn a_line_may_end_in_a_forbidden_move() {
    let mut study =
        open("(;GM[4]SZ[15]RU[Renju];B[gh];W[aa];B[ih];W[ac];B[hg];W[ae];B[hi];W[ag](;B[oo])(;B[hh]))");
    study.switch_variation();
    assert!(matches!(study.refused(), Some((_, Unplayable::Move(Illegal::Forbidden(_))))));
    assert_eq!(study.position().moves().len(), 8);
    study.previous();
    assert_eq!(study.refused(), None);
}

#[test]
fn any_work_comes_back_from_its_snapshot() {
    let problem = "(;GM[4]SZ[9]AB[ee][ff]AW[dd]PL[W](;W[cc])(;W[gg];B[])(;W[gg]C[Twin]))";
    for (seed, sgf) in [(1, BOOK), (2, problem), (3, "(;GM[4]SZ[9]AB[ee]AW[dd];B[cc])")] {
        let (mut study, mut rng) = (open(sgf), fastrand::Rng::with_seed(seed));
        for step in 0..1500 {
            let point = crate::rules::Point::new(rng.u8(..9), rng.u8(..9));
            match rng.u8(..20) {
                0 => study.first(),
                1 => study.delete(),
                2 => study.last(),
                3..6 => study.switch_variation(),
                6..12 => study.previous(),
                _ if study.refused().is_none() && study.position().check(point).is_ok() => {
                    study.play(point.into())
                }
                _ => {}
            }
            assert!(study.snapshot().edits.len() <= MOST_EDITS);
            if step < 20 || step % 50 == 0 {
                let origin = Arc::new(Origin::Sgf(study.snapshot().origin.to_sgf()));
                let restored = Study::restore(&Snapshot { origin, ..study.snapshot().clone() }).unwrap();
                assert_eq!(restored.record().to_sgf(), study.record().to_sgf(), "{seed}, step {step}");
                assert_eq!(restored.position(), study.position());
            }
        }
    }
}

#[test]
fn only_work_displaces_unsaved_work() {
    let (mut desk, mut work) = (Desk::default(), Study::blank());
    desk.follow(&work);
    assert_eq!((&desk.kept, desk.is_open), (&None, false));
    play(&mut work, "h8");
    desk.follow(&work);

    let mut book = open(BOOK);
    book.previous();
    desk.follow(&book);
    assert_eq!((desk.kept.as_ref(), desk.is_open), (Some(work.snapshot()), false));
    play(&mut book, "a1");
    desk.follow(&book);
    assert_eq!((desk.kept.as_ref(), desk.is_open), (Some(book.snapshot()), true));
}
