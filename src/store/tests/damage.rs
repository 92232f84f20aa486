use super::*;

/// An has won once before the backup, and lost twice since.
fn since_the_backup() -> Arc<TempDir> {
    let mut board = Board::with("An");
    board.plays_pupil(BLACK_WINS);
    let mut board = Board::on(board.switched_off());
    board.plays_pupil(WHITE_WINS);
    board.plays_pupil(WHITE_WINS);
    board.copy()
}

pub fn replace_bytes(path: &Path, right: &str, wrong: &str) {
    let mut bytes = fs::read(path).unwrap();
    let places = Vec::from_iter((0..bytes.len()).filter(|&at| bytes[at..].starts_with(right.as_bytes())));
    assert!(!places.is_empty(), "{right}");
    places.into_iter().for_each(|at| bytes[at..at + wrong.len()].copy_from_slice(wrong.as_bytes()));
    fs::write(path, bytes).unwrap();
}

const TWO_GAMES_AGO: Remark = Remark::Restored(Restored::FromBackup { games_ago: 2 });

#[test]
fn a_ruined_database_is_set_aside_and_the_backup_opens() {
    let whole = fs::read(since_the_backup().path().join("gomoku.db")).unwrap();
    for ruin in [Some(&[][..]), Some(&[7; 5000]), Some(&whole[..1500]), None] {
        let folder = since_the_backup();
        let path = folder.path().join("gomoku.db");
        ruin.map_or_else(|| fs::remove_file(&path), |bytes| fs::write(&path, bytes)).unwrap();
        let mut board = Board::on(folder);
        assert_eq!((board.score(), &board.remarks[..]), ([1, 0], &[TWO_GAMES_AGO][..]));
        assert_eq!(fs::read(board.path().join("gomoku.db.damaged-1")).ok().as_deref(), ruin);
        assert_eq!(board.plays_pupil(BLACK_WINS), None);
        assert_eq!(Board::on(board.copy()).score(), [2, 0]);
    }
}

#[test]
fn a_flipped_bit_in_the_figures_costs_no_fact() {
    let folder = since_the_backup();
    replace_bytes(&folder.path().join("gomoku.db"), r#""losses":2"#, r#""losses":3"#);
    let board = Board::on(folder);
    assert_eq!((board.score(), &board.remarks[..]), ([1, 2], &[TWO_GAMES_AGO][..]));
}

#[test]
fn a_flipped_bit_in_an_old_fact_never_reaches_the_backup() {
    let folder = since_the_backup();
    replace_bytes(&folder.path().join("gomoku.db"), r#""score":"win""#, r#""score":"wio""#);
    let board = Board::on(folder);
    assert!(board.remarks.is_empty(), "a start reads no facts");
    let board = Board::on(board.switched_off());
    assert_eq!((board.score(), &board.remarks[..]), ([1, 2], &[TWO_GAMES_AGO][..]));
}

#[test]
fn with_a_ruined_backup_too_it_starts_afresh_and_keeps_both() {
    let folder = since_the_backup();
    for name in ["gomoku.db", "gomoku.db.backup"] {
        fs::write(folder.path().join(name), [7; 5000]).unwrap();
    }
    let mut board = Board::on(folder);
    assert_eq!(board.remarks, [Remark::Restored(Restored::WithoutBackup)]);
    assert_eq!(board.plays_pupil(BLACK_WINS), None);
    assert!(
        ["gomoku.db", "gomoku.db.backup"]
            .iter()
            .all(|it| board.path().join(format!("{it}.damaged-1")).exists())
    );
}

#[test]
fn a_board_that_is_only_ever_unplugged_renews_its_backup() {
    let mut board = Board::with("An");
    for _ in 0..3 {
        (0..10).for_each(|_| drop(board.plays_pupil(BLACK_WINS)));
        board = Board::on(board.copy());
        board.saver.store.flush(Duration::from_secs(60));
    }
    let folder = board.copy();
    fs::remove_file(folder.path().join("gomoku.db")).unwrap();
    assert!(matches!(Board::on(folder).score(), [24..=30, 0]));
}

fn alter(folder: &TempDir, sql: &str) {
    rusqlite::Connection::open(folder.path().join("gomoku.db")).unwrap().execute_batch(sql).unwrap();
}

#[test]
fn a_cut_at_any_step_of_restoring_loses_nothing_that_was_salvaged() {
    let damaged = || {
        let folder = since_the_backup();
        alter(&folder, "UPDATE profiles SET value = 'x'");
        folder
    };
    let restored = Board::on(damaged()).copy();
    let whole = fs::read(restored.path().join("gomoku.db")).unwrap();
    for (name, bytes, is_set_aside) in [
        ("gomoku.db.restored.new", &whole[..3000], false),
        ("gomoku.db.restored", &whole[..], false),
        ("gomoku.db.restored", &whole[..], true),
    ] {
        let folder = damaged();
        fs::write(folder.path().join(name), bytes).unwrap();
        if is_set_aside {
            fs::rename(folder.path().join("gomoku.db"), folder.path().join("gomoku.db.damaged-1")).unwrap();
        }
        let board = Board::on(folder);
        assert_eq!((board.score(), &board.remarks[..]), ([1, 2], &[TWO_GAMES_AGO][..]), "{name}");
        assert!(board.path().join("gomoku.db.damaged-1").exists());
    }
}

#[test]
fn while_no_replacement_can_be_made_the_damaged_file_stays_and_the_screen_says_so() {
    let folder = since_the_backup();
    alter(&folder, "UPDATE profiles SET value = 'x'");
    let blocker = folder.path().join("gomoku.db.restored.new");
    fs::create_dir(&blocker).unwrap();
    let board = Board::on(folder);
    assert!(board.score() == [1, 2] && board.saver.store.unsaved().is_some());
    let folder = board.switched_off();
    fs::remove_dir(blocker).unwrap();
    assert_eq!(Board::on(folder).score(), [1, 2]);
}

#[test]
fn a_row_that_has_lost_its_key_is_noticed() {
    for sql in [
        "UPDATE figures SET player = 5",
        "UPDATE profiles SET player = 5",
        "UPDATE facts SET player = 5 WHERE clock = 2",
    ] {
        let (folder, stick) = (since_the_backup(), tempfile::tempdir().unwrap());
        alter(&folder, sql);
        let (mut board, mut other) = (Board::on(folder), Board::new());
        board.syncs(stick.path());
        other.syncs(stick.path());
        other.chooses(board.player());
        assert_eq!([board.score(), other.score()], [[1, 2]; 2], "{sql}");
    }
}

#[test]
fn a_guest_who_was_named_since_the_backup_does_not_have_their_games_twice() {
    let mut board = Board::new();
    board.plays_pupil(BLACK_WINS);
    let mut board = Board::on(board.switched_off());
    board.roster.edit_current("An", 0);
    board.plays_pupil(WHITE_WINS);
    let folder = board.copy();
    alter(&folder, "UPDATE profiles SET value = 'x'");
    let board = Board::on(folder);
    assert_eq!(Vec::from_iter(board.roster.all().map(|player| player.results().games())), [0, 2]);
}

#[test]
fn the_facts_before_a_ruined_page_are_salvaged() {
    let mut board = Board::on(Board::with("An").switched_off());
    (0..12).for_each(|_| drop(board.plays_pupil(BLACK_WINS)));
    let folder = board.copy();
    alter(&folder, "VACUUM");
    let path = folder.path().join("gomoku.db");
    let mut bytes = fs::read(&path).unwrap();
    let newest = bytes.windows(17).position(|window| window == br#""clock":13,"kind""#).unwrap();
    bytes[newest / 1024 * 1024..][..1024].fill(0);
    fs::write(&path, bytes).unwrap();
    let board = Board::on(Board::on(folder).switched_off());
    assert!(matches!(board.score(), [8..=11, 0]), "{:?}", board.score());
}

#[test]
fn records_from_before_the_backup_are_not_counted_as_missing() {
    let folder = Arc::new(tempfile::tempdir().unwrap());
    Archive::new(folder.path()).add(40, "").unwrap();
    let folder = Board::on(folder).switched_off();
    fs::remove_file(folder.path().join("gomoku.db")).unwrap();
    assert_eq!(Board::on(folder).remarks, [Remark::Restored(Restored::FromBackup { games_ago: 0 })]);
}

#[test]
fn a_deleted_player_does_not_come_back_with_the_backup() {
    let mut board = Board::with("An");
    let bo = board.adds("Bo");
    let mut board = Board::on(board.switched_off());
    board.roster.delete(bo);
    board.save();
    let folder = board.copy();
    fs::remove_file(folder.path().join("gomoku.db")).unwrap();
    let board = Board::on(folder);
    assert_eq!(Vec::from_iter(board.roster.named().iter().map(|player| player.name())), [Some("An")]);
}
