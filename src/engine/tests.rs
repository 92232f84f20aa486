//! The fast code against the plain rules, and the engine's promises to the rest of the program.

use fastrand::Rng;
use strum::VariantArray;

use super::node::DECIDED;
use super::tactics::DangerLevel;
use super::threat::Threat;
use super::*;
use crate::rules::{Board, Start, Stone, foul, points};

fn after(rule: Rule, moves: &str) -> Position {
    Position::after(15, rule, &points(moves)).unwrap()
}

/// Random legal moves, none of which ends the game.
pub fn random_position(rng: &mut Rng, size: u8, rule: Rule, tries: usize) -> Position {
    let mut position = Position::new(size, rule);
    for _ in 0..tries {
        if position.play(Point::new(rng.u8(..size), rng.u8(..size))).is_ok() && position.finish().is_some() {
            position.undo();
        }
    }
    position
}

/// The last level that needs no clock.
const STRONG: Level = Level::ALL[3];
const BRIEF: Option<Duration> = Some(Duration::from_millis(5));

fn play(position: &Position, level: Level, seed: u64) -> Point {
    let cap = BRIEF.filter(|_| level > STRONG);
    Engine::new().play(position, level, seed, cap, &NEVER_STOP).unwrap()
}

#[test]
fn fives_and_fouls_agree_with_the_plain_rules() {
    let (mut rng, mut fouls, mut false_double_threes) = (Rng::with_seed(1), 0, 0);
    for round in 0..3000 {
        let (size, rule) =
            (rng.u8(5..=20), [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Renju][round % 4]);
        let (mut plain, black, white) = (Board::new(size), rng.u8(10..50), rng.u8(0..25));
        for point in plain.points() {
            let dice = rng.u8(..100);
            plain.set(
                point,
                (dice < black + white).then_some(if dice < black { Stone::Black } else { Stone::White }),
            );
        }
        let mut board = SearchBoard::new(&Query {
            start: Start { board: plain.clone(), to_move: Stone::Black },
            rule,
            recent: Vec::new(),
        });
        for point in plain.empty_points() {
            let cell = Cell::of(point);
            for stone in [Stone::Black, Stone::White] {
                let wins = !rule.winning_points(&plain, point, stone).is_empty();
                assert_eq!(board.threat(stone, cell) == Threat::Five, wins, "{point} {rule:?} {plain:?}");
            }
            if rule == Rule::Renju {
                let is_foul = foul(&plain, point).is_some();
                assert_eq!(board.is_foul(cell), is_foul, "{point} {plain:?}");
                fouls += usize::from(is_foul);
                false_double_threes +=
                    usize::from(!is_foul && board.threat(Stone::Black, cell) == Threat::DoubleThree);
            }
        }
    }
    assert!(fouls > 5000 && false_double_threes > 100, "{fouls} {false_double_threes}");
}

#[test]
fn moves_and_undos_leave_what_a_fresh_start_would() {
    let mut rng = Rng::with_seed(2);
    let summary = |board: &SearchBoard, network: &mut Network| {
        let (evaluation, near) = (network.evaluate(board), network.near(board));
        let threats = |cell| [Stone::Black, Stone::White].map(|stone| board.threat(stone, cell));
        let point = |(rank, cell)| (rank, cell, threats(cell));
        let points: Vec<_> = network.ranks(board, &evaluation, near).into_iter().map(point).collect();
        assert_eq!(board.danger() != DangerLevel::None, board.defences().is_some());
        (board.key(), evaluation.score, evaluation.doubt, board.defences(), points)
    };
    for round in 0..60 {
        let mut position = Position::new(5 + round % 16, Rule::VARIANTS[usize::from(round) % 3]);
        let mut board = SearchBoard::new(&Query::of(&position).unwrap());
        let mut network = Network::new(Weights::shipped(), &board);
        for _ in 0..150 {
            let point = Point::new(rng.u8(..position.size()), rng.u8(..position.size()));
            if position.finish().is_some() || (rng.u8(..4) == 0 && !position.moves().is_empty()) {
                position.undo();
                network.retreat(&board);
                board.undo();
            } else if position.play(point).is_ok() {
                board.play(Cell::of(point));
            }
            // Only now and then, as the network must catch up over several moves.
            if let Some(query) = Query::of(&position).filter(|_| rng.u8(..3) == 0) {
                let fresh = SearchBoard::new(&query);
                let expected = summary(&fresh, &mut Network::new(Weights::shipped(), &fresh));
                assert_eq!(summary(&board, &mut network), expected, "{position:?}");
            }
        }
    }
}

#[test]
fn the_tallies_of_threats_are_those_of_the_points() {
    use Threat::*;
    let mut rng = Rng::with_seed(3);
    for round in 0..90 {
        let position = random_position(&mut rng, 5 + round % 16, Rule::VARIANTS[usize::from(round) % 3], 150);
        let Some(query) = Query::of(&position) else { continue };
        let board = SearchBoard::new(&query);
        for stone in [Stone::Black, Stone::White] {
            let threats = || board.empty().into_iter().map(|cell| (cell, board.threat(stone, cell)));
            for threat in [Three, DoubleThree, Four, FourThree, OpenFour, Five] {
                let cells: Vec<Cell> =
                    threats().filter(|other| other.1 == threat).map(|other| other.0).collect();
                assert_eq!(Vec::from_iter(board.cells(stone, threat)), cells, "{position:?}");
                assert_eq!(usize::from(board.count(stone, threat)), cells.len());
            }
            assert_eq!(board.best_threat(stone), threats().map(|other| other.1 as usize).fold(0, usize::max));
        }
    }
}

#[test]
fn every_level_plays_legally_to_the_end_on_every_size() {
    for size in crate::rules::SIZES {
        let rule = Rule::VARIANTS[usize::from(size) % 3];
        let mut position = Position::new(size, rule);
        while position.finish().is_none() {
            // The slow levels only open the game.
            let levels = if position.moves().len() < 10 { 5 } else { 3 };
            let level = Level::ALL[(position.moves().len() + usize::from(size)) % levels];
            position.play(play(&position, level, size.into())).unwrap();
        }
        assert_eq!(Engine::new().play(&position, STRONG, 0, None, &NEVER_STOP), None);
        assert_eq!(Engine::new().search(&position, Limits::nodes(100), &NEVER_STOP), None);
    }
}

#[test]
fn crowded_boards_get_a_legal_move_and_a_legal_line_even_when_stopped() {
    let mut rng = Rng::with_seed(3);
    for round in 0..900 {
        let (size, tries) = (rng.u8(5..=9), rng.usize(..300));
        let mut position = random_position(&mut rng, size, Rule::VARIANTS[round % 3], tries);
        let stop = AtomicBool::new(round % 4 == 0);
        let limits = if round % 4 == 0 { Limits { threads: 2, ..Limits::NONE } } else { Limits::nodes(300) };
        let best = Engine::new().search(&position, limits, &stop).unwrap();
        assert_eq!(best.line[0], best.point);
        for point in best.line {
            position.play(point).unwrap();
        }
    }
}

#[test]
fn every_level_takes_a_five_and_blocks_a_four() {
    // The first is from a report on another engine, which did not block.
    let must_block =
        after(Rule::Freestyle, "h8 h7 i7 g9 h6 g5 g7 i6 g8 f8 f6 e5 f5 j10 i10 i11 k9 h10 j12 l10");
    let both_have_four = after(Rule::Freestyle, "h8 g8 i8 g9 j8 g10 a1 g11 k8 a15");
    for (level, seed) in Level::ALL.into_iter().flat_map(|level| (0..8).map(move |seed| (level, seed))) {
        assert_eq!(play(&must_block, level, seed).to_string(), "e7", "{level:?}");
        assert_eq!(play(&both_have_four, level, seed).to_string(), "l8", "{level:?}");
    }
}

#[test]
fn only_the_first_level_overlooks_a_three_and_it_then_builds_its_own_row() {
    let position = after(Rule::Freestyle, "h8 h10 i8 j11 j8");
    for level in Level::ALL {
        let replies = (0..if level < STRONG { 24 } else { 3 }).map(|seed| play(&position, level, seed));
        let lapses: Vec<Point> = replies.filter(|reply| !points("f8 g8 k8 l8").contains(reply)).collect();
        assert!(
            if level.number() == 1 { (4..20).contains(&lapses.len()) } else { lapses.is_empty() },
            "{level:?}"
        );
        for lapse in lapses {
            let joins = |own: &Point| Cell::of(*own).in_line_with(Cell::of(lapse));
            assert!(points("h10 j11").iter().any(joins), "{lapse}");
        }
    }
}

#[test]
fn a_corner_opening_is_answered_in_the_middle() {
    for level in Level::ALL {
        let reply = play(&after(Rule::Freestyle, "a1"), level, 1);
        assert!(reply.col.abs_diff(7) < 2 && reply.row.abs_diff(7) < 2, "{level:?} {reply}");
    }
}

#[test]
fn levels_vary_with_the_seed_and_with_nothing_else() {
    let position = after(Rule::Freestyle, "h8");
    for level in Level::ALL {
        let replies: Vec<Point> = (0..5).map(|seed| play(&position, level, seed)).collect();
        assert!(replies.iter().any(|&reply| reply != replies[0]), "{level:?}");
        let mut used = Engine::new();
        for (seed, &reply) in (0..).zip(&replies).take(2).filter(|_| level <= STRONG) {
            used.search(&position, Limits::nodes(3000), &NEVER_STOP);
            assert_eq!(used.play(&position, level, seed, None, &NEVER_STOP), Some(reply));
        }
    }
}

/// Positions with a win, and the plies of one.
pub(super) fn listed_wins() -> impl Iterator<Item = (Position, usize)> {
    include_str!("../../tests/data/wins.tsv").lines().skip(1).map(|row| {
        let cells: Vec<&str> = row.split('\t').collect();
        (after(Rule::Freestyle, cells[2]), cells[4].parse().unwrap())
    })
}

#[test]
fn the_search_finds_the_listed_wins() {
    let is_found = |position: &Position| {
        let best = Engine::new().search(position, Limits::nodes(50_000), &NEVER_STOP).unwrap();
        best.score > DECIDED && win_chance(best.score) == 1.0
    };
    let found = listed_wins().filter(|(position, _)| is_found(position)).count();
    assert!(found >= 54, "{found} of 60");
}
