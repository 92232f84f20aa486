use super::damage::replace_bytes;
use super::*;
use crate::learn::study::{Studies, Study, StudyId};
use crate::record::{Record, Tree};
use crate::rules::{Point, Position, Rule, moves};

const BOOK: &str =
    "(;GM[4]SZ[15]RU[Renju]GN[Book]RE[B+R];B[hh](;W[ig]C[Main];B[jj])(;W[hg];B[gg])(;AB[aa]PL[W];W[bb]))";

/// A study on the screen of a board.
struct Sitting {
    board: Board,
    studies: Studies,
    study: Study,
}

impl Sitting {
    fn of(record: &Record, board: Board) -> Self {
        let study = Study::of_record(record, record.position());
        let mut sitting = Self { board, studies: Studies::default(), study };
        sitting.keep();
        sitting
    }

    fn of_sgf(sgf: &str) -> Self {
        Self::of(&Record::from_sgf(sgf).unwrap(), Board::new())
    }

    fn keep(&mut self) {
        self.studies.follow(&mut self.study);
        self.board.saver.store.save(self.studies.take_changes().into_iter().map(Change::Study).collect());
    }

    fn plays(&mut self, line: &str) {
        for played in moves(line) {
            self.study.play(played);
            self.keep();
        }
    }

    fn is_whole_in(&self, folder: Arc<TempDir>) -> bool {
        let stored = stored(&Board::on(folder), self.study.id()).unwrap();
        stored.record().to_sgf() == self.study.record().to_sgf() && stored.bookmark() == self.study.bookmark()
    }
}

fn stored(board: &Board, id: StudyId) -> Option<Study> {
    board.saver.store.ask(move |store| store.study(id)).unwrap().map(|stored| stored.open().unwrap())
}

/// Three moves deep, with `width` choices at each.
fn library(width: u8) -> Record {
    let mut tree = Tree::of(&Position::new(15, Rule::Freestyle));
    let mut level = vec![Tree::ROOT];
    for depth in 0..3 {
        let points = (0..width).map(|index| Point::new(index % 15, 4 * depth + index / 15));
        let pairs = level.iter().flat_map(|&node| points.clone().map(move |point| (node, point)));
        level = pairs.map(|(node, point)| tree.add(node, point.into())).collect();
    }
    Record::of_tree(tree)
}

#[test]
fn any_edits_come_back_the_same_after_a_restart() {
    let problem = "(;GM[4]SZ[9]AB[ee][ff]AW[dd]PL[W](;W[cc])(;W[gg];B[])(;W[gg]C[Twin]))";
    for (seed, sgf) in [(1, BOOK), (2, problem), (3, "(;GM[4]SZ[9]AB[ee]AW[dd];B[cc])")] {
        let (mut sitting, mut rng) = (Sitting::of_sgf(sgf), fastrand::Rng::with_seed(seed));
        for step in 0..600 {
            let (study, point) = (&mut sitting.study, Point::new(rng.u8(..9), rng.u8(..9)));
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
            sitting.keep();
            if step < 5 || step % 66 == 0 {
                assert!(sitting.is_whole_in(sitting.board.copy()), "seed {seed}, step {step}");
            }
        }
    }
}

#[test]
fn an_edit_changes_a_few_pages_however_large_and_worn_the_study_is() {
    let mut sitting = Sitting::of(&library(30), Board::new());
    let file = |sitting: &Sitting| fs::read(sitting.board.copy().path().join("gomoku.db")).unwrap();
    for point in ["a15", "b15"] {
        let before = file(&sitting);
        sitting.plays(point);
        let after = file(&sitting);
        let same = before.chunks(1024).zip(after.chunks(1024)).filter(|(old, new)| old == new).count();
        assert!(same > 150 && after.len() / 1024 - same <= 8, "{same} pages of {} bytes", after.len());
        for _ in 0..500 {
            sitting.study.delete();
            sitting.plays(point);
        }
    }
}

#[test]
fn the_studies_of_one_library_share_it_and_deleting_one_leaves_the_others_whole() {
    let book = library(20);
    let size = |board: &Board| fs::metadata(board.copy().path().join("gomoku.db")).unwrap().len();
    let mut first = Sitting::of(&book, Board::new());
    first.plays("a15");
    let (first_id, with_one) = (first.study.id(), size(&first.board));
    let mut second = Sitting::of(&book, first.board);
    second.plays("b15");
    assert!(with_one > 60_000 && size(&second.board) < with_one + 4096, "{with_one}");
    second.studies.delete(first_id);
    second.keep();
    assert!(second.is_whole_in(second.board.copy()));
}

#[test]
fn the_study_that_resume_leads_to_stays_even_if_it_was_emptied() {
    let mut sitting = Sitting::of_sgf("(;GM[4]SZ[15])");
    sitting.plays("h8");
    sitting.study.delete();
    sitting.keep();
    for _ in 0..3 {
        sitting.study =
            Study::of_position(&Position::after(15, Rule::Freestyle, &[Point::new(1, 1)]).unwrap());
        sitting.keep();
    }
    let (last, _) = sitting.studies.recent.last.unwrap();
    assert!(stored(&sitting.board, last).is_some());
}

#[test]
fn of_the_studies_that_were_only_looked_at_just_two_stay() {
    let mut sitting = Sitting::of_sgf(BOOK);
    sitting.plays("a1");
    let mut ids = vec![sitting.study.id()];
    for _ in 0..4 {
        sitting.study = Study::of_position(sitting.study.position());
        sitting.keep();
        ids.push(sitting.study.id());
    }
    let are_stored = Vec::from_iter(ids.into_iter().map(|id| stored(&sitting.board, id).is_some()));
    assert_eq!(are_stored, [true, false, false, true, true]);
}

#[cfg(unix)]
#[test]
fn a_study_waits_for_a_failing_disk() {
    let folder = Board::new().switched_off();
    failing_disk::break_disk(folder.path());
    let mut sitting = Sitting::of(&Record::from_sgf(BOOK).unwrap(), Board::on(folder));
    sitting.plays("a1 a2");
    assert_eq!(stored(&sitting.board, sitting.study.id()).unwrap().position(), sitting.study.position());
    assert!(sitting.board.saver.store.unsaved().is_some());
    failing_disk::mend_disk(sitting.board.path());
    sitting.plays("a3");
    assert!(sitting.is_whole_in(sitting.board.copy()));
}

#[test]
fn a_damaged_tree_comes_from_the_backup_and_later_edits_are_salvaged() {
    let mut sitting = Sitting::of_sgf(BOOK);
    sitting.plays("a1");
    sitting.board = Board::on(sitting.board.switched_off());
    sitting.plays("a2 a3");
    let folder = sitting.board.copy();
    replace_bytes(&folder.path().join("gomoku.db"), "C[Main]", "C[Maim]");
    assert!(sitting.is_whole_in(Arc::clone(&folder)));
    assert!(folder.path().join("gomoku.db.damaged-1").exists());
}

#[test]
fn a_damaged_edit_never_reaches_the_backup_and_costs_only_those_after_it() {
    let mut sitting = Sitting::of_sgf(BOOK);
    sitting.board.save();
    sitting.plays("a1 a2");
    let folder = sitting.board.copy();
    replace_bytes(&folder.path().join("gomoku.db"), r#""a2"]}"#, r#""a3"]}"#);
    let folder = Board::on(folder).switched_off();
    assert!(folder.path().join("gomoku.db.damaged-1").exists());
    let mut study = stored(&Board::on(folder), sitting.study.id()).unwrap();
    study.last();
    assert_eq!(study.position().moves(), moves("h8 i9 j6 a1"));
}

#[test]
fn a_study_too_large_for_a_record_is_still_kept() {
    let sitting = Sitting::of_sgf(&format!("(;GM[4]SZ[15];B[hh]C[{}])", "x".repeat(16 << 20)));
    let (id, record) = (sitting.study.id(), sitting.study.record());
    let saved = sitting.board.saver.store.ask(move |store| store.save_as_record(id, &record));
    assert_eq!(saved, Err(SaveError::TooLarge));
    assert_eq!(stored(&sitting.board, id).unwrap().notes().unwrap().comment.len(), 16 << 20);
}

#[test]
fn a_deleted_study_does_not_come_back_with_the_backup() {
    let mut sitting = Sitting::of_sgf(BOOK);
    sitting.plays("a1");
    sitting.board = Board::on(sitting.board.switched_off());
    let is_in_the_backup = |sitting: &Sitting, id| {
        sitting.board.saver.store.flush(Duration::from_secs(60));
        let folder = sitting.board.copy();
        fs::remove_file(folder.path().join("gomoku.db")).unwrap();
        stored(&Board::on(folder), id).is_some()
    };
    let id = sitting.study.id();
    assert!(is_in_the_backup(&sitting, id));
    sitting.studies.delete(id);
    sitting.study = Study::blank();
    sitting.keep();
    assert!(!is_in_the_backup(&sitting, id));
}
