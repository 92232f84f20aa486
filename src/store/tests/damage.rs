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
