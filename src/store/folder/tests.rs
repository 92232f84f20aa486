use std::fs;

use super::*;
use crate::game::{Command, Setup};

const BLACK_WINS: &str = "a1 a2 b1 b2 c1 c2 d1 d2 e1";

/// A running game, saved after each step as the saver would.
struct Run {
    store: Store,
    sessions: Sessions,
}

impl Run {
    fn start(folder: &Path) -> Self {
        let (store, Loaded { mut sessions, .. }) = Store::open(folder);
        if sessions.real().is_none() {
            sessions.start(Setup::default());
        }
        Self { store, sessions }
    }

    /// Each word is a turn, `undo` or `again`.
    fn step(&mut self, words: &str) -> Result<(), SaveError> {
        for word in words.split_whitespace() {
            let command = match word {
                "undo" => Command::Undo,
                "again" => Command::PlayAgain,
                turn => Command::Play(turn.parse().unwrap()),
            };
            let actor = self.sessions.real().unwrap().game().actor();
            self.sessions.apply(actor, command).unwrap();
        }
        let events: Vec<Event> = self.sessions.take_events().into_iter().map(|(_, event)| event).collect();
        self.store.save_sessions(&self.sessions, &events)
    }
}

fn saved(folder: &Path, steps: &[&str]) -> Run {
    let mut run = Run::start(folder);
    steps.iter().for_each(|words| run.step(words).unwrap());
    run
}

fn loaded_moves(folder: &Path) -> (usize, usize) {
    let (_, loaded) = Store::open(folder);
    (loaded.sessions.real().unwrap().position().moves().len(), loaded.remarks.len())
}

/// The result of each record, oldest first.
fn results(folder: &Path) -> Vec<String> {
    let archive = Archive::new(folder);
    let result =
        |name| fs::read_to_string(archive.path(name)).unwrap().split("RE[").nth(1).unwrap()[..2].to_owned();
    archive.names().iter().rev().map(|name| result(name.as_os_str())).collect()
}

/// Starts again from the disk, as the saver does.
fn restart(folder: &Path) -> Vec<String> {
    let mut run = Run::start(folder);
    if run.store.sessions_need_saving() {
        run.step("").unwrap();
    }
    results(folder)
}

fn lose_last_write(folder: &Path) {
    fs::rename(folder.join("game.txt.prev"), folder.join("game.txt")).unwrap();
}

#[test]
fn a_cut_between_the_two_renames_keeps_the_last_completed_write() {
    let folder = tempfile::tempdir().unwrap();
    drop(saved(folder.path(), &["e5", "d4"]));
    fs::write(folder.path().join("game.txt.new"), "half of a fi").unwrap();
    fs::rename(folder.path().join("game.txt"), folder.path().join("game.txt.prev")).unwrap();
    assert_eq!(loaded_moves(folder.path()), (2, 0));
}

#[test]
fn damaged_files_are_set_aside_and_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    drop(saved(folder.path(), &["e5", "d4"]));
    for (round, damage) in [(1, &b"\0\xff"[..]), (2, &[b'#'; 300_000])] {
        fs::write(folder.path().join("game.txt"), damage).unwrap();
        assert_eq!(loaded_moves(folder.path()), (1, 1));
        drop(saved(folder.path(), &["a1"]));
        assert_eq!(fs::read(folder.path().join(format!("game.txt.damaged-{round}"))).unwrap(), damage);
    }
}

#[test]
fn a_newer_file_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.txt"), "version = 3\n").unwrap();
    assert_eq!(Run::start(folder.path()).step(BLACK_WINS), Err(SaveError::Newer));
    assert_eq!(fs::read_to_string(folder.path().join("game.txt")).unwrap(), "version = 3\n");
    assert!(results(folder.path()).is_empty());
}

#[test]
fn a_second_game_does_not_write_to_the_same_folder() {
    let folder = tempfile::tempdir().unwrap();
    let _first = saved(folder.path(), &["e5"]);
    assert_eq!(Run::start(folder.path()).step("a1"), Err(SaveError::InUse));
}

#[test]
fn a_cut_before_the_record_is_written_loses_no_record() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path();
    drop(saved(path, &[BLACK_WINS]));
    lose_last_write(path);
    assert_eq!(restart(path), ["B+"], "cut after the record: it is not doubled");
    lose_last_write(path);
    fs::remove_file(path.join("records/000001.sgf")).unwrap();
    assert_eq!(restart(path), ["B+"]);
    fs::remove_file(path.join("records/000001.sgf")).unwrap();
    assert!(restart(path).is_empty(), "one that the user deleted stays deleted");
}

#[test]
fn a_cut_during_an_undo_leaves_no_stale_record() {
    for (users_file, survivors) in [(None, &[][..]), (Some("RE[W+]"), &["W+"])] {
        let folder = tempfile::tempdir().unwrap();
        let (path, record) = (folder.path(), folder.path().join("records/000001.sgf"));
        let mut run = saved(path, &[BLACK_WINS]);
        let ours = fs::read_to_string(&record).unwrap();
        run.step("undo").unwrap();
        drop(run);
        lose_last_write(path);
        fs::write(&record, users_file.unwrap_or(&ours)).unwrap();
        assert_eq!(restart(path), survivors, "only our own file goes");
    }
}

#[test]
fn an_ending_undone_while_the_disk_fails_leaves_no_record() {
    let folder = tempfile::tempdir().unwrap();
    let mut run = saved(folder.path(), &[BLACK_WINS]);
    let blocker = folder.path().join("game.txt.new");
    fs::create_dir(&blocker).unwrap();
    for words in ["undo", "i9 e2", "undo", "e2", "again"] {
        assert!(run.step(words).is_err());
    }
    fs::remove_dir(blocker).unwrap();
    run.step("e5").unwrap();
    assert_eq!(results(folder.path()), ["W+"]);
}

#[test]
fn games_that_a_failing_archive_refused_outlive_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let blocker = folder.path().join("records");
    fs::write(&blocker, "").unwrap();
    let mut run = Run::start(folder.path());
    for words in [BLACK_WINS, "again", BLACK_WINS, "undo i9 e2", "again"] {
        assert!(run.step(words).is_err());
    }
    drop(run);
    fs::remove_file(blocker).unwrap();
    assert_eq!(restart(folder.path()), ["B+", "W+"]);
}
