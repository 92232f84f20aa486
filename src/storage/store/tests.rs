use std::fs;

use super::*;
use crate::game::Setup;
use crate::rules::points;

const BLACK_WINS: &str = "a1 a2 b1 b2 c1 c2 d1 d2 e1";

fn after(moves: &str) -> Tables {
    let mut table = Table::new(Setup::default());
    points(moves).into_iter().for_each(|point| table.play(point).unwrap());
    Tables { real: Some(table), practice: None }
}

fn saved(folder: &Path, games: &[&str]) -> Store {
    let (mut store, _) = Store::open(folder);
    games.iter().for_each(|moves| store.save_tables(&after(moves)).unwrap());
    store
}

/// Starts again from the disk, as the keeper does, and returns the names in the archive.
fn restart(folder: &Path) -> Vec<String> {
    let (mut store, loaded) = Store::open(folder);
    if store.is_halfway(&loaded.tables) {
        store.save_tables(&loaded.tables).unwrap();
    }
    Archive::new(folder).names().into_iter().map(|name| name.into_string().unwrap()).collect()
}

#[test]
fn a_cut_between_the_two_renames_keeps_the_last_completed_write() {
    let folder = tempfile::tempdir().unwrap();
    drop(saved(folder.path(), &["e5", "e5 d4"]));
    fs::write(folder.path().join("game.txt.new"), "half of a fi").unwrap();
    fs::rename(folder.path().join("game.txt"), folder.path().join("game.txt.prev")).unwrap();
    let (_, loaded) = Store::open(folder.path());
    assert_eq!((loaded.tables, loaded.remarks), (after("e5 d4"), Vec::new()));
}

#[test]
fn damaged_files_are_set_aside_and_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    for (round, damage) in [(1, &b"\0\xff"[..]), (2, &[b'#'; 300_000])] {
        drop(saved(folder.path(), &["e5", "e5 d4"]));
        fs::write(folder.path().join("game.txt"), damage).unwrap();
        let (mut store, loaded) = Store::open(folder.path());
        assert_eq!((loaded.tables, loaded.remarks.len()), (after("e5"), 1));
        store.save_tables(&after("a1")).unwrap();
        assert_eq!(fs::read(folder.path().join(format!("game.txt.damaged-{round}"))).unwrap(), damage);
    }
}

#[test]
fn a_newer_file_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.txt"), "version = 2\n").unwrap();
    assert_eq!(Store::open(folder.path()).0.save_tables(&after("e5")), Err(Trouble::Newer));
    assert_eq!(fs::read_to_string(folder.path().join("game.txt")).unwrap(), "version = 2\n");
}

#[test]
fn a_second_game_does_not_write_to_the_same_folder() {
    let folder = tempfile::tempdir().unwrap();
    let _first = saved(folder.path(), &["e5"]);
    assert_eq!(Store::open(folder.path()).0.save_tables(&after("a1")), Err(Trouble::InUse));
}

#[test]
fn a_cut_before_the_record_is_written_loses_no_record() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path();
    drop(saved(path, &[BLACK_WINS]));
    fs::rename(path.join("game.txt.prev"), path.join("game.txt")).unwrap();
    assert_eq!(restart(path), ["000001.sgf"], "cut after the record: it is not doubled");
    fs::rename(path.join("game.txt.prev"), path.join("game.txt")).unwrap();
    fs::remove_file(path.join("records/000001.sgf")).unwrap();
    assert_eq!(restart(path), ["000001.sgf"]);
    fs::remove_file(path.join("records/000001.sgf")).unwrap();
    assert_eq!(restart(path), [""; 0], "one that the user deleted stays deleted");
}

#[test]
fn a_cut_during_an_undo_leaves_no_stale_record() {
    let folder = tempfile::tempdir().unwrap();
    let (path, record) = (folder.path(), folder.path().join("records/000001.sgf"));
    drop(saved(path, &[BLACK_WINS]));
    for (left_behind, survivors) in [(fs::read(&record).unwrap(), 0), (b"h8 i9".to_vec(), 1)] {
        drop(saved(path, &[BLACK_WINS, "a1 a2"]));
        fs::rename(path.join("game.txt.prev"), path.join("game.txt")).unwrap();
        fs::write(&record, left_behind).unwrap();
        assert_eq!(restart(path).len(), survivors, "only our own file goes");
    }
}
