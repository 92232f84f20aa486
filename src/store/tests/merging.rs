use std::collections::BTreeMap;
use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::club::{EncodedFact, Rating, Score};
use crate::learn::{Mistake, PlayedGame};
use crate::rules::{Position, Rule, Stone, points};

/// Black overlooks its own five, and then White's.
const CARELESS: &str = "d5 a9 e5 c9 f5 c5 g5 d9 a1 h5 i1 e9 a3 b9";

fn solved(id: u16) -> ProgressEvent {
    ProgressEvent::PuzzleSolved { id, rating: 700, at_first_try: true, with_help: false }
}

impl Board {
    /// As the loop does in the background.
    fn reviews(&mut self) {
        while let Some(waiting) = self.roster.progress().mistakes.unreviewed().cloned() {
            // Searching is slow, and one game's mistakes will do for every game.
            static MISTAKES: LazyLock<Vec<Mistake>> = LazyLock::new(|| {
                let game = Position::after(9, Rule::Freestyle, &points(CARELESS)).unwrap();
                PlayedGame::new(&game, Stone::Black).find_mistakes(&AtomicBool::new(false))
            });
            let mistakes = MISTAKES.clone();
            self.practises(ProgressEvent::GameReviewed { game: waiting.key(), mistakes });
        }
    }

    fn mends_a_mistake(&mut self) {
        let notebook = &self.roster.progress().mistakes;
        if let Some(mending) = notebook.first().map(|mistake| notebook.mending(mistake)) {
            self.practises(mending);
        }
    }

    fn open_mistakes(&self) -> usize {
        self.roster.progress().mistakes.len()
    }

    fn named_figures(&self) -> BTreeMap<ProfileId, Figures> {
        self.roster.named().iter().map(|player| (player.id(), self.stored(player.id()))).collect()
    }
}

fn meet(one: &mut Board, other: &mut Board) {
    let stick = tempfile::tempdir().unwrap();
    one.syncs(stick.path());
    other.syncs(stick.path());
    one.syncs(stick.path());
}

/// One thing that somebody does at a board. Returns the change to its player's wins and losses.
fn act(board: &mut Board, rng: &mut fastrand::Rng) -> [u32; 2] {
    let known: Vec<ProfileId> = board.roster.named().iter().map(|player| player.id()).collect();
    board.chooses(rng.choice(known).unwrap());
    match rng.u8(..12) {
        0..4 => {
            let (moves, score) =
                [(BLACK_WINS, [1, 0]), (WHITE_WINS, [0, 1]), (CARELESS, [0, 1])][rng.usize(..3)];
            board.plays_pupil(moves);
            if rng.bool() {
                board.reviews();
            }
            if rng.u8(..4) > 0 {
                return score;
            }
            board.plays("undo");
        }
        4..7 => board.practises(solved(rng.u16(1..6))),
        7 => board.practises(ProgressEvent::PuzzleMissed { id: rng.u16(1..6), rating: 900 }),
        8 => board.reviews(),
        9 => board.mends_a_mistake(),
        10 => drop(board.roster.edit_current(&format!("An {}", rng.u8(..)), rng.u8(..20))),
        _ => drop(board.adds("Bo")),
    }
    board.save();
    [0, 0]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 10,
        rng_seed: RngSeed::Fixed(6818),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn boards_cloned_or_not_and_merged_in_any_order_agree_and_count_each_result_once(seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut boards = vec![Board::with("An"), Board::with("Cy")];
        let sticks = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let mut played: BTreeMap<ProfileId, [u32; 2]> = BTreeMap::new();
        for _ in 0..50 {
            let (index, may_clone) = (rng.usize(..boards.len()), boards.len() < 5);
            let board = &mut boards[index];
            match rng.u8(..12) {
                0 if may_clone => {
                    let clone = Board::on(board.copy());
                    boards.push(clone);
                }
                1 => *board = Board::on(board.copy()),
                2..5 => drop(board.syncs(sticks[rng.usize(..2)].path())),
                _ => {
                    let [wins, losses] = act(board, &mut rng);
                    let total = played.entry(board.player()).or_default();
                    *total = [total[0] + wins, total[1] + losses];
                    let shown = Figures { profile: board.roster.current().clone(), progress: board.roster.progress().clone() };
                    prop_assert_eq!(shown, board.stored(board.player()), "the screen and the store agree");
                }
            }
        }

        for _ in 0..2 {
            rng.shuffle(&mut boards);
            boards.iter_mut().for_each(|board| drop(board.syncs(sticks[0].path())));
        }
        let agreed = boards[0].named_figures();
        for board in &boards {
            prop_assert_eq!(&board.named_figures(), &agreed);
        }
        boards[0].saver.store.save(vec![Change::Rebuild]);
        prop_assert_eq!(&boards[0].named_figures(), &agreed, "the cache is what the facts give");
        for (player, figures) in &agreed {
            let Tally { wins, losses, .. } = figures.profile.results().total();
            prop_assert_eq!([wins, losses], played.remove(player).unwrap_or_default());
        }
        prop_assert!(played.is_empty());
    }
}

#[test]
fn the_same_games_on_a_copied_folder_all_count() {
    let mut home = Board::with("An");
    home.plays_pupil(BLACK_WINS);
    home.plays_pupil(BLACK_WINS);
    home.plays_pupil("a1 a2");
    let mut school = Board::on(home.copy());
    for board in [&mut home, &mut school] {
        board.plays("b1 b2 c1 c2 d1 d2 e1");
        board.plays_pupil(WHITE_WINS);
    }
    meet(&mut home, &mut school);
    assert_eq!([home.score(), school.score()], [[4, 2]; 2]);
}

#[test]
fn the_puzzle_rating_rests_on_both_boards() {
    let mut home = Board::with("An");
    let mut school = Board::on(home.copy());
    [1, 2].into_iter().for_each(|id| home.practises(solved(id)));
    [2, 3].into_iter().for_each(|id| school.practises(solved(id)));
    meet(&mut home, &mut school);
    let expected = (0..3).fold(Rating::NEWCOMER, |rating, _| rating.after(Rating::fixed(700), Score::Win));
    assert_eq!([&home, &school].map(|board| board.roster.current().puzzle_rating().now()), [expected; 2]);
}

#[test]
fn a_mistake_that_is_made_again_stays_open_whoever_solved_it_before() {
    let mut home = Board::with("An");
    home.plays_pupil(CARELESS);
    let mut school = Board::on(home.copy());
    // The school's clock runs ahead, so its review and its solutions come after all of home's.
    (1..20).for_each(|id| school.practises(solved(id)));
    for board in [&mut home, &mut school] {
        board.reviews();
        assert_eq!(board.open_mistakes(), 2);
        (0..2).for_each(|_| board.mends_a_mistake());
    }
    let mut unchanged = Board::on(home.copy());
    meet(&mut unchanged, &mut Board::on(school.copy()));
    assert_eq!(unchanged.open_mistakes(), 0, "a second review of one game reopens nothing");

    home.plays_pupil(CARELESS);
    home.reviews();
    meet(&mut home, &mut school);
    assert_eq!([home.open_mistakes(), school.open_mistakes()], [2, 2]);
}

#[test]
fn an_undone_win_does_not_come_back_from_a_stick() {
    let (mut home, mut school, stick) = (Board::with("An"), Board::new(), tempfile::tempdir().unwrap());
    home.plays_pupil(BLACK_WINS);
    export_players(&home.saver.store, &[home.player()], stick.path()).unwrap();
    school.syncs(stick.path());
    home.plays("undo");
    assert_eq!(home.syncs(stick.path()).updated, 0);
    assert_eq!(school.syncs(stick.path()).updated, 1);
    school.chooses(home.player());
    assert_eq!((school.score(), school.roster.current().playing().points()), ([0, 0], 600));
}

#[test]
fn the_guest_stays_at_home_until_named_and_deleting_is_local() {
    let (mut home, mut school) = (Board::new(), Board::new());
    home.plays_pupil(BLACK_WINS);
    meet(&mut home, &mut school);
    assert_eq!((school.roster.all().count(), school.score()), (1, [0, 0]));

    let an = home.roster.edit_current("An", 1).unwrap();
    home.save();
    assert_eq!(home.stored(ProfileId::GUEST), Figures::default());
    meet(&mut home, &mut school);
    home.roster.delete(an);
    home.save();
    assert!(Board::on(home.copy()).roster.named().is_empty());
    meet(&mut home, &mut school);
    home.chooses(an);
    assert_eq!((home.roster.current().name(), home.score()), (Some("An"), [1, 0]));
}

#[test]
fn a_fact_of_an_unknown_kind_is_kept_and_passed_on() {
    let (mut home, mut school) = (Board::with("An"), Board::new());
    let an = home.player();
    let text = format!(r#"{{"player":{},"clock":9,"kind":{{"sticker":{{"page":3}}}},"more":true}}"#, an.0);
    let fact = EncodedFact::parse(&text).unwrap();
    home.saver.store.save(vec![Change::Facts(vec![fact.clone()])]);
    meet(&mut home, &mut school);
    school.chooses(an);
    school.plays_pupil(BLACK_WINS);
    let facts = school.saver.store.ask(move |store| store.facts(an)).unwrap();
    assert_eq!((&facts[1], facts[2].clock, school.score()), (&fact, 10, [1, 0]));
}

#[test]
fn a_half_written_file_spoils_nothing_and_the_next_copy_mends_it() {
    let (mut home, mut school, stick) = (Board::with("An"), Board::new(), tempfile::tempdir().unwrap());
    let folder = stick.path().join(format!("gomoku-players/{}", home.player()));
    let files = || Vec::from_iter(fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()));
    home.plays_pupil(BLACK_WINS);
    home.syncs(stick.path());
    let first = files().remove(0);
    // As Notepad would save it.
    fs::write(&first, format!("\u{feff}{}", fs::read_to_string(&first).unwrap().replace('\n', "\r\n")))
        .unwrap();
    home.plays_pupil(WHITE_WINS);
    home.syncs(stick.path());
    let second = files().into_iter().find(|path| *path != first).unwrap();
    fs::write(&second, &fs::read(&second).unwrap()[..200]).unwrap();

    assert_eq!(school.syncs(stick.path()), Import { found: 1, new: 1, unreadable: 1, ..Import::default() });
    home.syncs(stick.path());
    assert_eq!(school.syncs(stick.path()), Import { found: 1, updated: 1, ..Import::default() });
    school.chooses(home.player());
    assert_eq!(school.score(), [1, 1]);
}
