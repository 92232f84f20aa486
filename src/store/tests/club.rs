//! Boards and their club, with no socket between them.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::club::{Club, EncodedEntry, EncodedFact, Fact, FactKind, ONLY, Pupil, PupilStatus, Stranger};
use crate::net::club::{MergeAnswer, MergeRequest, Welcome};
use crate::net::encode;
use crate::store::records::RecordChange;

const CLUB: u64 = 77;

fn attempt(player: ProfileId, clock: u32, attempt: u64) -> EncodedFact {
    let event = ProgressEvent::PuzzleMissed { id: attempt as u16 % 50, rating: 900 };
    Fact { player, clock, kind: FactKind::Practised { attempt, event } }.encode()
}

impl Board {
    fn club_of(pupils: u64) -> Self {
        let club = Self::new();
        club.enrols(
            (1..=pupils).map(|id| (id, Some(Pupil { name: format!("Sample {id}"), ..Pupil::default() }))),
        );
        club
    }

    fn member() -> Self {
        let board = Self::new();
        board.saver.store.save(vec![Change::ClubJoined(CLUB)]);
        board
    }

    fn ask<T: Send + 'static>(
        &self,
        ask: impl FnOnce(&mut Store) -> Result<T, SaveError> + Send + 'static,
    ) -> T {
        self.saver.store.ask(ask).unwrap()
    }

    fn enrols(&self, pupils: impl IntoIterator<Item = (u64, Option<Pupil>)>) {
        let club = Club { id: CLUB, name: "Sample".into(), revision: crate::game::random_id() };
        let entries = pupils.into_iter().map(|(id, pupil)| EncodedEntry::new(id, pupil.as_ref()));
        let entries = Vec::from_iter(entries.chain([EncodedEntry::new(ONLY, Some(&club))]));
        self.ask(|store| store.enter(entries, Vec::new()));
    }

    fn facts(&self, player: ProfileId) -> Vec<EncodedFact> {
        self.ask(move |store| store.facts(player))
    }

    /// Returns the new facts.
    fn tries(&self, player: ProfileId, numbers: std::ops::Range<u64>) -> Vec<EncodedFact> {
        let clocks = self.facts(player).last().map_or(1, |last| last.clock + 1)..;
        let facts = Vec::from_iter(clocks.zip(numbers).map(|(clock, number)| attempt(player, clock, number)));
        self.saver.store.save(facts.iter().cloned().map(Change::OwnFact).collect());
        facts
    }

    /// The connection breaks after `requests`. Returns those that were made.
    fn merges_until(&self, club: &Board, requests: usize) -> Vec<String> {
        let mut made = Vec::new();
        let ask = |request: MergeRequest| {
            made.push(encode(&request));
            let answer = answer_board(&club.saver.store, serde_json::from_str(made.last()?).unwrap());
            (made.len() <= requests).then(|| serde_json::from_str(&encode(&answer)).unwrap())
        };
        let welcome = Welcome { club: club.ask(|store| store.entry(ONLY)).unwrap(), ..Welcome::default() };
        let outcome = Mirror::new(self.saver.store.clone(), ask).catch_up(&welcome, Scope::Everyone);
        assert_eq!(outcome.err(), (made.len() > requests).then_some(Interruption::Lost));
        made
    }

    fn merges(&self, club: &Board) -> Vec<String> {
        self.merges_until(club, usize::MAX)
    }

    fn reads_the_roster_of(&mut self, club: &Board) {
        self.merges(club);
        (self.roster, _) = self.ask(|store| store.players(&[]));
    }

    fn pupils_figures(&self) -> BTreeMap<ProfileId, Figures> {
        let pupils = self.ask(Store::named_profiles).into_iter().filter(|it| it.pupil().is_some());
        pupils.map(|pupil| (pupil.id(), self.stored(pupil.id()))).collect()
    }
}

#[test]
fn cloned_boards_and_a_club_put_back_from_a_copy_converge_and_lose_nothing() {
    for seed in 0..6 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (mut club, mut boards) = (Board::club_of(4), vec![Board::member(), Board::member()]);
        let (mut older, mut made) = (club.copy(), BTreeSet::new());
        for step in 0..50 {
            let (index, pupil) = (rng.usize(..boards.len()), rng.u64(1..=4));
            match rng.u8(..16) {
                0 if boards.len() < 4 => boards.push(Board::on(boards[index].copy())),
                1 => older = club.copy(),
                2 => club = Board::on(Board::on(Arc::clone(&older)).copy()),
                3 => club
                    .enrols([(pupil, Some(Pupil { name: format!("Sample at {step}"), ..Pupil::default() }))]),
                4..6 => drop(boards[index].merges_until(&club, rng.usize(..6))),
                6..9 => drop(boards[index].merges(&club)),
                _ => made.extend(boards[index].tries(ProfileId(pupil), 10 * step..10 * step + rng.u64(1..4))),
            }
        }
        boards.iter().chain(&boards).for_each(|board| drop(board.merges(&club)));
        assert_eq!(
            BTreeSet::from_iter((1..=4).flat_map(|id| club.facts(ProfileId(id)))),
            made,
            "seed {seed}"
        );
        for board in &boards {
            assert_eq!(board.pupils_figures(), club.pupils_figures(), "seed {seed}");
        }
    }
}

#[test]
fn large_differences_go_in_batches_and_lists_of_ids_only_where_both_sides_have_news() {
    let (club, board, [one, two]) = (Board::club_of(2), Board::member(), [1, 2].map(ProfileId));
    let count = |requests: &[String], kind| requests.iter().filter(|it| it.starts_with(kind)).count();
    club.tries(one, 0..2_100);
    board.tries(two, 0..2_100);
    let requests = board.merges(&club);
    assert_eq!([r#"{"take"#, r#"{"give"#, r#"{"ids"#].map(|kind| count(&requests, kind)), [2, 2, 0]);

    club.tries(one, 3_000..5_100);
    board.tries(one, 6_000..6_001);
    assert_eq!(count(&board.merges(&club), r#"{"ids"#), 1);
    assert_eq!((board.facts(one).len(), board.pupils_figures()), (4_201, club.pupils_figures()));
}

#[test]
fn with_no_difference_nothing_is_written() {
    let (club, board) = (Board::club_of(3), Board::member());
    club.tries(ProfileId(1), 0..3);
    board.merges(&club);
    let stamps = || {
        [&club, &board].map(|it| (fs::read(it.path().join("gomoku.db")).unwrap(), it.saver.store.revision()))
    };
    [&club, &board].iter().for_each(|it| it.saver.store.flush(Duration::from_secs(60)));
    let before = stamps();
    assert_eq!(board.merges(&club).len(), 2, "the index, and the digests");
    assert!(stamps() == before);
}

#[test]
fn only_pupils_facts_and_shared_entries_pass_whatever_is_asked() {
    let (mut club, mut board) = (Board::club_of(1), Board::member());
    let (teachers_own, boards_own) = (club.adds("Sample teacher"), board.adds("Sample sister"));
    board.tries(ProfileId::GUEST, 0..1);
    let requests = board.merges(&club).concat();
    assert!(!requests.contains(&boards_own.0.to_string()) && !requests.contains("give"), "{requests}");

    let ask = |request| answer_board(&club.saver.store, request);
    let [guests, strangers, pupils] = [0, 9, 1].map(|id| attempt(ProfileId(id), 1, 5).text);
    let (broken, huge) = (pupils.replacen(',', ",\n", 1), format!("{pupils}{}", " ".repeat(256 << 10)));
    ask(MergeRequest::Give(vec![guests, strangers, broken, huge, "no fact".into(), pupils]));
    assert_eq!([0, 9, 1].map(|id| club.facts(ProfileId(id)).len()), [0, 0, 1]);

    assert!(matches!(ask(MergeRequest::Ids(teachers_own)), MergeAnswer::Ids(ids) if ids.is_empty()));
    let key = MergeRequest::Entries(vec![(crate::club::CLUB_KEY_KIND.into(), ONLY)]);
    assert!(matches!(ask(key), MergeAnswer::Entries(entries) if entries.is_empty()));
}

#[test]
fn an_erasure_reaches_a_board_and_outlasts_an_older_club() {
    let (club, board, pupil) = (Board::club_of(2), Board::member(), ProfileId(1));
    club.tries(pupil, 0..2);
    board.merges(&club);
    let older = Board::on(club.copy());
    board.tries(pupil, 5..6);
    club.enrols([(1, Some(Pupil::erased()))]);
    for club in [&club, &older] {
        board.merges(club);
        assert_eq!((board.facts(pupil), board.pupils_figures().len()), (Vec::new(), 1));
    }
    assert_eq!(club.facts(pupil), []);
    assert!(
        !String::from_utf8_lossy(&fs::read(board.path().join("gomoku.db")).unwrap()).contains("Sample 1")
    );
}

#[test]
fn an_erased_name_goes_from_our_records_and_a_namesakes_stays() {
    let (club, mut board) = (Board::club_of(2), Board::member());
    let named = |name: &str| Some(Pupil { name: name.into(), ..Pupil::default() });
    let mut plays_as = |pupil| {
        board.reads_the_roster_of(&club);
        board.chooses(ProfileId(pupil));
        board.plays_pupil(BLACK_WINS);
    };
    plays_as(1);
    club.enrols([1, 2].map(|id| (id, named("Annabel Sample-Long"))));
    [1, 2].into_iter().for_each(&mut plays_as);
    // A game on two screens: the pupil's fact was made at the other one, and never came here.
    let stranger = Stranger::called("Annabel Sample-Long");
    let sgf = format!("(;GM[4]SZ[9]PB[Bo]PW[{}];B[aa])", stranger.name().unwrap());
    let record = RecordChange { owner: "game elsewhere".into(), sgf: Some(sgf), begun: None };
    board.saver.store.save(vec![Change::Record(record)]);
    board.roster.meet(stranger);
    board.save();

    club.enrols([(1, Some(Pupil::erased()))]);
    board.merges(&club);
    let archive = Archive::new(board.path());
    let texts =
        archive.names().into_iter().rev().map(|name| fs::read_to_string(archive.path(&name)).unwrap());
    let names = texts.map(|text| ["Sample", "Annabel", "PB[Bo]"].map(|name| text.contains(name)));
    assert_eq!(Vec::from_iter(names), [[false; 3], [false; 3], [true, true, false], [false, false, true]]);
    assert_eq!(board.ask(|store| store.players(&[])).0.stranger(), None);
}

#[test]
fn a_pupil_who_is_merged_during_a_game_keeps_their_seat_and_the_result() {
    let (club, mut board, [double, heir]) = (Board::club_of(2), Board::member(), [1, 2].map(ProfileId));
    board.reads_the_roster_of(&club);
    board.chooses(double);
    board.plays_pupil("a1 a2");
    club.enrols([
        (1, Some(Pupil { status: PupilStatus::MergedInto(heir), ..Pupil::default() })),
        (2, Some(Pupil { merged: vec![double], ..Pupil::default() })),
    ]);
    board.reads_the_roster_of(&club);
    board.plays("b1 b2 c1 c2 d1 d2 e1");
    board.merges(&club);
    assert_eq!((board.player(), club.stored(heir).profile.results().total().wins), (heir, 1));
}

#[test]
fn a_board_that_leaves_keeps_those_who_played_on_it_and_takes_no_more() {
    let (club, board) = (Board::club_of(3), Board::member());
    club.tries(ProfileId(2), 0..2);
    board.merges(&club);
    let unsent = board.tries(ProfileId(1), 5..6);
    board.saver.store.save(vec![Change::ClubLeft]);
    board.merges(&club);
    let left = board.ask(Store::named_profiles);
    assert_eq!(Vec::from_iter(left.iter().map(|it| (it.name(), it.pupil()))), [(Some("Sample 1"), None)]);
    assert_eq!(board.facts(ProfileId(1))[..1], unsent);
    assert_eq!(board.ask(Store::whole_register), []);
}

#[test]
fn the_backup_waits_for_the_end_of_a_merge() {
    let (club, board) = (Board::club_of(1), Board::member());
    club.tries(ProfileId(1), 0..2_100);
    let backed_up = || {
        board.saver.store.flush(Duration::MAX);
        fs::metadata(board.path().join("gomoku.db.backup")).unwrap().len()
    };
    let mut sizes = Vec::new();
    let ask = |request| {
        sizes.push(backed_up());
        Some(answer_board(&club.saver.store, request))
    };
    let welcome = Welcome { club: club.ask(|store| store.entry(ONLY)).unwrap(), ..Welcome::default() };
    Mirror::new(board.saver.store.clone(), ask).catch_up(&welcome, Scope::Everyone).unwrap();
    let [.., before_any, between_batches] = sizes[..] else { panic!("{sizes:?}") };
    assert_eq!(between_batches, before_any);
    assert!(backed_up() > between_batches);
}
