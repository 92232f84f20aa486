//! The n best moves, the limits, and what an engine keeps between searches.

use std::cell::Cell as Counter;
use std::collections::HashSet;
use std::sync::{LazyLock, Mutex};

use super::limits::Instability;
use super::*;
use crate::rules::{Move, Stone, points};

const QUIET: &str = "h8 h9 j10 g7 k7 i9";

fn after(moves: &str) -> Position {
    Position::after(15, Rule::Freestyle, &points(moves)).unwrap()
}

fn rank(position: &Position, wanted: &MultiPv, limits: Limits) -> Ranking {
    Engine::new().rank(&Query::of(position).unwrap(), wanted, limits, &NEVER_STOP, &mut |_| {}).unwrap()
}

#[test]
fn the_best_moves_are_distinct_and_in_order_wherever_the_search_is_cut() {
    for (moves, nodes) in
        ["", "h8", QUIET].into_iter().flat_map(|moves| [1, 90, 700, 4000].map(|n| (moves, n)))
    {
        let position = after(moves);
        let ranking = rank(&position, &MultiPv::best(5), Limits::nodes(nodes));
        let distinct: HashSet<Point> = ranking.candidates.iter().map(|candidate| candidate.point).collect();
        assert_eq!(distinct.len(), 5, "{moves}");
        assert!(ranking.candidates.is_sorted_by_key(|candidate| -candidate.score), "{ranking:?}");
        for candidate in &ranking.candidates {
            assert_eq!(candidate.line[0], candidate.point);
            let mut position = position.clone();
            candidate.line.iter().for_each(|&point| position.play(point).unwrap());
        }
        assert_eq!(ranking, rank(&position, &MultiPv::best(5), Limits::nodes(nodes)));
    }
}

#[test]
fn each_move_has_its_own_verdict() {
    let ranking = rank(&after("h8 h2 i8 i2 j8 j2"), &MultiPv::best(3), Limits::nodes(3000));
    let verdicts: Vec<_> =
        ranking.candidates.iter().map(|candidate| (candidate.mate(), candidate.chance())).collect();
    assert_eq!(verdicts[..2], [(Some(Mate::Win(3)), 100); 2]);
    assert_ne!(verdicts[2].0, Some(Mate::Win(3)));

    let wanted = MultiPv::among(9, points("a1 h8 g8"));
    let ranking = rank(&after("h8 h9 i8 i9 j8"), &wanted, Limits::nodes(3000));
    let ranked: Vec<Point> = ranking.candidates.iter().map(|candidate| candidate.point).collect();
    assert_eq!((ranked, ranking.candidates[1].mate()), (points("g8 a1"), Some(Mate::Loss(4))));
}

#[test]
fn every_depth_is_reported_until_the_search_is_stopped() {
    let (stop, mut depths) = (AtomicBool::new(false), Vec::new());
    let mut progress = |so_far: &Ranking| {
        depths.push(so_far.depth);
        stop.store(so_far.depth >= 5, Ordering::Relaxed);
    };
    let (query, limits) = (Query::of(&after(QUIET)).unwrap(), Limits { threads: 2, ..Limits::NONE });
    let ranking = Engine::new().rank(&query, &MultiPv::best(3), limits, &stop, &mut progress).unwrap();
    assert_eq!(depths, Vec::from_iter(1..=ranking.depth));
    assert!((5..=6).contains(&ranking.depth), "{depths:?}");
}

#[test]
fn the_table_is_kept_and_knows_whose_turn_it_is() {
    let (mut engine, position) = (Engine::new(), after(QUIET));
    let limits = Limits { depth: Some(7), memory: 1 << 20, ..Limits::NONE };
    let mut nodes = || engine.search(&position, limits, &NEVER_STOP).unwrap().nodes;
    let (first, again) = (nodes(), nodes());
    assert!(again < first, "{first} {again}");

    let mut passed = position.clone();
    passed.play(Move::Pass).unwrap();
    let key = |position| SearchBoard::new(&Query::of(position).unwrap()).key();
    assert_ne!(key(&position), key(&passed));
}

#[test]
fn a_start_may_have_either_side_to_move() {
    let board = after("h8 a1 i8 a3 j8 o1").board().clone();
    for (to_move, wins) in [(Stone::Black, true), (Stone::White, false)] {
        let position =
            Position::from_start(Start { board: board.clone(), to_move }, Rule::Freestyle).unwrap();
        let ranking = rank(&position, &MultiPv::best(1), Limits::nodes(500));
        assert!(points("f8 g8 k8 l8").contains(&ranking.best().point));
        assert_eq!(ranking.best().chance() == 100, wins);
    }
}

#[test]
fn the_same_threads_help_with_every_search() {
    let seen = Arc::new(Mutex::new(HashSet::new()));
    let noted = Arc::clone(&seen);
    let work: Work = Arc::new(move || u64::from(noted.lock().unwrap().insert(thread::current().id())));
    let mut helpers = Helpers::default();
    let newcomers = [2, 2, 3].map(|count| {
        helpers.start(count, &work);
        helpers.finish()
    });
    assert_eq!(newcomers, [2, 0, 1]);
}

thread_local!(static MILLIS: Counter<u64> = const { Counter::new(0) });

/// A millisecond passes whenever it is read, which the search does every few hundred nodes.
fn ticking() -> Instant {
    static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
    MILLIS.set(MILLIS.get() + 1);
    *EPOCH + Duration::from_millis(MILLIS.get())
}

/// When each depth was finished, and when the search ended.
fn timeline(soft: Option<u64>, hard: u64) -> (Vec<u64>, u64) {
    MILLIS.set(0);
    let (time, soft_time) = (Some(Duration::from_millis(hard)), soft.map(Duration::from_millis));
    let (mut engine, mut depths) = (Engine { clock: ticking, ..Engine::new() }, Vec::new());
    let (query, limits) =
        (Query::of(&after("h8 h9 h10")).unwrap(), Limits { time, soft_time, ..Limits::NONE });
    engine.rank(&query, &MultiPv::best(1), limits, &NEVER_STOP, &mut |_| depths.push(MILLIS.get())).unwrap();
    (depths, MILLIS.get())
}

#[test]
fn the_hard_limit_cuts_a_depth_short_and_the_soft_one_ends_between_two() {
    assert_eq!(timeline(None, 40).1, 41);
    assert_eq!(timeline(Some(500), 40).1, 41);
    let (depths, end) = timeline(Some(20), 1000);
    assert!((20..200).contains(&end) && depths.last() == Some(&(end - 1)), "{depths:?} {end}");
}

#[test]
fn the_soft_limit_stretches_while_the_search_is_unsettled() {
    let stretched = |depths: &[(bool, i32)]| {
        let instability = depths
            .iter()
            .fold(Instability::default(), |instability, &(changed, fall)| instability.after(changed, fall));
        instability.stretch(Duration::from_secs(1)).as_millis()
    };
    assert_eq!(stretched(&[(false, 0), (false, -50)]), 1000);
    assert_eq!(stretched(&[(true, 0)]), 1800);
    assert_eq!(stretched(&[(true, 0), (false, 0), (false, 0)]), 1200);
    assert_eq!(stretched(&[(false, 30_000)]), 1600);
}
