use super::*;
use crate::store::writer::MOST_WAITING;

/// SQLite can then make no journal. Unlike a folder's permissions, it stops root too.
#[cfg(unix)]
pub fn break_disk(folder: &Path) {
    let _ = fs::remove_file(folder.join("gomoku.db-journal"));
    std::os::unix::fs::symlink("nowhere/journal", folder.join("gomoku.db-journal")).unwrap();
}

#[cfg(unix)]
pub fn mend_disk(folder: &Path) {
    fs::remove_file(folder.join("gomoku.db-journal")).unwrap();
}

#[cfg(unix)]
fn on_a_broken_disk(board: Board) -> Board {
    let folder = board.switched_off();
    break_disk(folder.path());
    Board::on(folder)
}

#[cfg(unix)]
#[test]
fn no_result_is_lost_while_the_disk_fails_and_a_stick_still_takes_them() {
    let (mut board, stick) = (on_a_broken_disk(Board::with("An")), tempfile::tempdir().unwrap());
    for _ in 0..201 {
        assert!(matches!(board.plays_pupil(BLACK_WINS), Some(Unsaved::Games(_))));
    }
    board.plays("undo");
    export_players(&board.saver.store, &[board.player()], stick.path()).unwrap();
    let mut other = Board::new();
    other.syncs(stick.path());
    other.chooses(board.player());

    mend_disk(board.path());
    assert_eq!(board.plays("i9"), None);
    let board = Board::on(board.copy());
    assert_eq!(([board.score(), other.score()], board.records().len()), ([[200, 0]; 2], 200));
}

#[cfg(unix)]
#[test]
fn past_the_limit_it_says_that_results_are_lost() {
    let mut board = on_a_broken_disk(Board::with("An"));
    board.saver.store.save(vec![Change::PlayerDeleted(ProfileId(1)); MOST_WAITING - 4]);
    assert!(matches!(board.plays_pupil(BLACK_WINS), Some(Unsaved::Games(_))));
    assert!(matches!(board.plays_pupil(BLACK_WINS), Some(Unsaved::Overflow(_))));
    mend_disk(board.path());
    assert_eq!(Board::on(board.switched_off()).score(), [1, 0], "what waited is saved at the exit");
}

#[test]
fn a_second_game_sees_the_players_and_changes_nothing() {
    let mut first = Board::with("An");
    first.plays_pupil(BLACK_WINS);
    let before = fs::read(first.copy().path().join("gomoku.db")).unwrap();

    let mut second = Board::on(Arc::clone(&first.folder));
    assert_eq!(second.plays_pupil(WHITE_WINS), Some(Unsaved::Games(SaveError::InUse)));
    assert_eq!(second.score(), [1, 1]);
    let deleted = second.saver.store.ask(|store| store.delete_record("000001.sgf".as_ref()));
    assert_eq!(deleted, Err(SaveError::InUse));
    drop(second);
    assert_eq!(first.records(), ["B+"]);
    assert!(fs::read(first.path().join("gomoku.db")).unwrap() == before);
}

#[test]
fn a_newer_database_is_left_alone() {
    let folder = Board::with("An").switched_off();
    let path = folder.path().join("gomoku.db");
    rusqlite::Connection::open(&path).unwrap().pragma_update(None, "user_version", 4).unwrap();
    let before = fs::read(&path).unwrap();
    let mut board = Board::on(folder);
    assert_eq!(board.plays_pupil(BLACK_WINS), Some(Unsaved::Games(SaveError::Newer)));
    let _folder = board.switched_off();
    assert!(fs::read(&path).unwrap() == before);
}
