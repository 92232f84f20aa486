use super::*;
use crate::game::Outcome;
use crate::record::{self, Defaults};
use crate::rules::{Illegal, moves};

pub const BOOK: &str =
    "(;GM[4]SZ[15]RU[Renju]GN[Book]RE[B+R];B[hh](;W[ig]C[Main];B[jj])(;W[hg];B[gg])(;AB[aa]PL[W];W[bb]))";

pub fn read(sgf: &[u8]) -> Record {
    record::read(sgf, Defaults::default()).unwrap().games.remove(0)
}

pub fn open(sgf: &str) -> Study {
    let record = read(sgf.as_bytes());
    Study::of_record(&record, record.position())
}

pub fn play(study: &mut Study, line: &str) {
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
    assert!(!study.is_listed());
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
fn only_work_displaces_unsaved_work_as_the_last_study() {
    let (mut studies, mut work) = (Studies::default(), Study::blank());
    studies.follow(&mut work);
    assert!(studies.take_changes().is_empty());
    play(&mut work, "h8");
    studies.follow(&mut work);

    let mut book = open(BOOK);
    book.previous();
    studies.follow(&mut book);
    assert_eq!((studies.recent.last, studies.recent.open), (Some((work.id, Work::Unsaved)), Some(book.id)));
    play(&mut book, "a1");
    studies.follow(&mut book);
    assert_eq!(studies.recent.last, Some((book.id, Work::Unsaved)));
}
