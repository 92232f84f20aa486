use super::*;

/// Starts from the folder as it was when the database had committed, and `records/` had not followed yet.
fn cut_before_the_file(mut board: Board, words: &str, between: impl Fn(&Path)) -> Board {
    let (records, kept) = (board.path().join("records"), board.path().join("kept"));
    fs::create_dir_all(&records).unwrap();
    fs::rename(&records, &kept).unwrap();
    fs::write(&records, "").unwrap();
    board.plays(words);
    let copy = board.copy();
    fs::remove_file(copy.path().join("records")).unwrap();
    fs::rename(copy.path().join("kept"), copy.path().join("records")).unwrap();
    between(&copy.path().join("records"));
    Board::on(copy)
}

#[test]
fn a_cut_before_the_record_is_written_loses_none_and_one_after_it_doubles_none() {
    let mut whole = Board::new();
    whole.plays_pupil(BLACK_WINS);
    let ours = fs::read_to_string(whole.path().join("records/000001.sgf")).unwrap();
    for (there, expected) in
        [(None, &["B+"][..]), (Some(&ours[..]), &["B+"]), (Some("RE[W+]"), &["W+", "B+"])]
    {
        let mut board = Board::new();
        board.plays_pupil("");
        let write = |records: &Path| {
            there.into_iter().for_each(|text| fs::write(records.join("000001.sgf"), text).unwrap())
        };
        assert_eq!(cut_before_the_file(board, BLACK_WINS, write).records(), expected);
    }
}

#[test]
fn a_record_that_the_user_deleted_stays_deleted() {
    let mut board = Board::new();
    board.plays_pupil(BLACK_WINS);
    fs::remove_file(board.path().join("records/000001.sgf")).unwrap();
    assert!(Board::on(board.switched_off()).records().is_empty());
}

#[test]
fn an_undo_withdraws_only_our_own_file() {
    for (users_file, survivors) in [(None, &[][..]), (Some("RE[W+]"), &["W+"])] {
        let mut board = Board::new();
        board.plays_pupil(BLACK_WINS);
        users_file.inspect(|text| fs::write(board.path().join("records/000001.sgf"), text).unwrap());
        board.plays("undo");
        assert_eq!(board.records(), survivors);
    }
}

#[test]
fn games_that_a_failing_archive_refused_outlive_a_restart() {
    let mut board = Board::new();
    fs::write(board.path().join("records"), "").unwrap();
    assert!(matches!(board.plays_pupil(BLACK_WINS), Some(Unsaved::Games(_))));
    board.plays_pupil(BLACK_WINS);
    board.plays("undo i9 e2");
    let folder = board.copy();
    fs::remove_file(folder.path().join("records")).unwrap();
    assert_eq!(Board::on(folder).records(), ["B+", "W+"]);
}
