//! Whole games, and what the review says of them.

use std::sync::atomic::AtomicBool;

use super::evaluator::Evaluator;
use super::finder::is_clear_fall;
use super::*;
use crate::engine::{Effort, Goal, Solver};
use crate::game::{Command, OpeningRule, Outcome, Session, Setup, WinBy};
use crate::record::{Defaults, Record, read};
use crate::rules::{Move, Point, Position, Rule, Start, Stone, points};

static GO: AtomicBool = AtomicBool::new(false);
const MISSED_FIVE: &str = "e5 a1 d5 a3 c5 a5 f5 b5 i9 g5";

fn game(size: u8, rule: Rule, moves: &str) -> Position {
    let moves: Vec<Move> = moves.split(' ').map(|played| played.parse().unwrap()).collect();
    Position::after(size, rule, &moves).unwrap()
}

#[track_caller]
fn assert_wins(mut position: Position, line: &[Point]) {
    let attacker = position.to_move();
    line.iter().for_each(|&point| position.play(point).unwrap());
    assert_eq!(Outcome::of(&position).and_then(Outcome::winner), Some(attacker));
}

/// Also checks that every note is true to the board and to the graph.
fn review(game: &Position, outcome: Option<Outcome>) -> Analysis {
    let analysis = analyse(game, outcome.or(Outcome::of(game)), &Opening::default(), &GO, &mut |_| {});
    for note in &analysis.notes {
        let [before, after] = [note.ply, note.ply + 1].map(|ply| analysis.chance(game.mover(note.ply), ply));
        assert!(before > after && game.moves()[note.ply] != note.line[0].into(), "{note:?}");
        assert_eq!(note.chances, [before, after]);
        match note.kind {
            NoteKind::MissedWin => assert_wins(game.first(note.ply), &note.line),
            NoteKind::AllowedWin => assert_eq!(after, 0),
            NoteKind::Mistake => {
                assert!(before - after >= if before / 5 >= after { 10 } else { 20 }, "{note:?}")
            }
        }
        note.refutation.iter().for_each(|line| assert_wins(game.first(note.ply + 1), line));
    }
    analysis
}

fn proved(notes: &[Note]) -> Vec<(usize, &'static str)> {
    notes.iter().filter(|note| note.is_proved()).map(|note| (note.ply + 1, note.kind.name())).collect()
}

#[test]
fn the_last_chance_is_the_one_that_is_named() {
    for (moves, number, better) in [
        // White was lost earlier, but then Black let it make five.
        ("h8 a1 i8 a2 g9 a3 j8 a4 k8 l8 g8", 10, "a5"),
        ("h8 i9 i8 g8 j8 a1 k8 a2 l8", 8, "l8"),
    ] {
        let verdict = review(&game(15, Rule::Freestyle, moves), None).verdict.unwrap();
        let lost = verdict.losing_move().unwrap();
        assert_eq!(
            (lost.note.ply + 1, lost.note.better, lost.is_proved()),
            (number, better.parse().unwrap(), true),
            "{moves}"
        );
    }
}

#[test]
fn both_sides_are_marked_in_a_drawn_game_and_a_missed_five_comes_first() {
    let game = game(9, Rule::Freestyle, MISSED_FIVE);
    let analysis = review(&game, Some(Outcome::AGREED));
    assert!(proved(&analysis.notes).ends_with(&[(6, "allowed_win"), (9, "missed_win")]), "{analysis:?}");
    let Some(GameVerdict::Noted(note)) = analysis.verdict else { panic!("{analysis:?}") };
    assert_eq!((note.ply + 1, note.line), (9, points("g5")));
}

#[test]
fn a_slower_win_is_not_a_missed_one() {
    let game = game(9, Rule::Freestyle, "e5 a1 d5 a3 c5 a5 f5 i1 i9 b5 g5");
    assert_eq!(proved(&review(&game, None).notes).last(), Some(&(6, "allowed_win")));
}

#[test]
fn a_proved_win_that_is_left_for_an_unproved_one_is_missed_however_good_that_looks() {
    for moves in ["e5 a1 d5 a3 c5 i1 i9 f5", "e5 a1 d5 a3 c5 i1 i9", "e5 a1 d5 a3 c5 i1 pass"] {
        let analysis = review(&game(9, Rule::Freestyle, moves), None);
        assert!(proved(&analysis.notes).contains(&(7, "missed_win")), "{moves}: {analysis:?}");
        assert!(matches!(analysis.chances[6..8], [Some(100), Some(..100)]), "{moves}: {analysis:?}");
    }
}

/// Games of random moves near the centre, checked against a solver of their own.
#[test]
fn no_short_win_is_left_or_walked_into_unmarked_and_no_lost_side_is_blamed() {
    let solve = |position: &Position| {
        Solver::new().solve(position, Goal::THREATS.within(3), Effort::nodes(2_000), &GO).line().is_some()
    };
    let (mut rng, mut wins) = (fastrand::Rng::with_seed(5), 0);
    for _ in 0..3 {
        let mut game = Position::new(9, Rule::Freestyle);
        while game.moves().len() < 14 && game.finish().is_none() {
            let _ = game.play(Point::new(rng.u8(2..7), rng.u8(2..7)));
        }
        let analysis = review(&game, None);
        let kind = |ply| analysis.notes.iter().find(|note| note.ply == ply).map(|note| note.kind);
        for ply in (1..game.moves().len()).filter(|&ply| solve(&game.first(ply))) {
            wins += 1;
            let chance = |ply_then| analysis.chance(game.mover(ply), ply_then);
            assert_eq!(chance(ply), 100, "{ply} in {game:?}");
            assert_eq!(kind(ply - 1).is_some(), chance(ply - 1) < 100, "{ply} in {game:?}");
            if chance(ply + 1) < 100 {
                assert_eq!(kind(ply), Some(NoteKind::MissedWin), "{ply} in {game:?}");
            } else {
                assert_eq!([kind(ply), kind(ply + 1)], [None; 2], "{ply} in {game:?}");
            }
        }
    }
    assert!(wins >= 5, "{wins}");
}

/// The marks of a game that is given up after these turns: whose, on what, and what was played.
fn opening_marks(opening: OpeningRule, turns: &str) -> Vec<(Stone, Subject, String)> {
    let session = Session::new(Setup { size: 15, rule: Rule::Renju, opening, ..Setup::default() });
    let game = session.played(turns).commanded(Command::Surrender).finished().unwrap();
    marks(&Record::of(&game))
}

fn marks(record: &Record) -> Vec<(Stone, Subject, String)> {
    let notes = analyse(record.position(), None, &Opening::of(record), &GO, &mut |_| {}).notes;
    notes.into_iter().map(|note| (note.by, note.subject, note.played.to_string())).collect()
}

#[test]
fn the_offers_are_blacks_and_the_choice_among_them_is_whites() {
    let marks = |turns| opening_marks(OpeningRule::Rif, &format!("h8 h9 i9 black g7 {turns}"));
    let weak_offer = (Stone::Black, Subject::Offer, "offer_a15".to_owned());
    assert_eq!(marks("offer_i8 offer_a15 a15"), std::slice::from_ref(&weak_offer));
    assert_eq!(marks("offer_i8 offer_a15 i8"), [weak_offer, (Stone::White, Subject::Keep, "i8".into())]);
    assert_eq!(marks("offer_a15"), [], "it could still have been withdrawn");
}

#[test]
fn the_offers_that_a_server_lists_are_judged_and_its_unknown_swaps_are_not() {
    let marks = |offers: &str| {
        let sgf = format!("(;GM[4]RU[Renju]SZ[15]{offers};B[hh];W[hg];B[ig];W[gi];B[aa])");
        marks(&read(sgf.as_bytes(), Defaults::default()).unwrap().games[0])
    };
    assert_eq!(marks("5A[ih][aa]"), [(Stone::Black, Subject::Offer, "offer_a15".into())]);
    assert_eq!(
        marks("5A[ih][jh]").pop(),
        Some((Stone::Black, Subject::Move, "a15".into())),
        "they do not fit"
    );
}

#[test]
fn black_is_not_blamed_for_the_weakest_of_the_best_offers() {
    let before = "h8 h9 h10 offers_8 white g9";
    let setup = Setup { size: 15, rule: Rule::Renju, opening: OpeningRule::Yamaguchi, ..Setup::default() };
    let mut session = Session::new(setup).played(before);
    let mut turns = Vec::new();
    for _offers_and_keep in 0..2 {
        let planned = crate::rules::spaced(opening_turns(session.game(), 1, None, &GO));
        session = session.played(&planned);
        turns.push(planned);
    }
    let marks = opening_marks(OpeningRule::Yamaguchi, &format!("{before} {}", turns.join(" ")));
    assert!(marks.iter().all(|mark| !matches!(mark.1, Subject::Offer | Subject::Keep)), "{marks:?}");
    let unaware = review(session.position(), None).notes;
    assert!(unaware.iter().any(|note| note.ply == 4), "as a free move it would be marked: {unaware:?}");
}

#[test]
fn the_last_swap_is_judged_and_the_stones_before_it_are_not() {
    let took_white = [(Stone::White, Subject::Choice, "white".to_owned())];
    for (rule, turns) in [
        (OpeningRule::Swap2, "h8 a1 i8"),
        (OpeningRule::Swap2, "h8 a1 i8 place_two a15 i9"),
        (OpeningRule::Rif, "h8 h9 i9"),
        (OpeningRule::Yamaguchi, "h8 h9 i9 offers_1"),
        (OpeningRule::Soosyrv, "h8 h9 i9 white a1 offers_1"),
        (OpeningRule::Taraguchi, "h8 white h9 black i9 white e5 black i8"),
    ] {
        assert_eq!(opening_marks(rule, &format!("{turns} black")), [], "{rule:?}");
        assert_eq!(opening_marks(rule, &format!("{turns} white")), took_white, "{rule:?}");
    }
}

#[test]
fn ten_offers_are_a_mistake_where_there_are_no_ten_good_moves() {
    let marks = opening_marks(OpeningRule::Taraguchi, "h8 white i9 black f6 white h10 offer_ten");
    assert_eq!(marks, [(Stone::Black, Subject::Choice, "offer_ten".into())]);
}

#[test]
fn no_move_is_blamed_when_the_loser_stood_better_at_the_end() {
    let game = game(15, Rule::Renju, "h8 h9 i8 g9 j9 a1 j10 g7");
    for by in [WinBy::Surrender, WinBy::Time] {
        let analysis = review(&game, Some(Outcome::loss(Stone::Black, by)));
        assert_eq!(analysis.verdict, Some(GameVerdict::Squandered { loser: Stone::Black, by }));
    }
}

#[test]
fn a_pass_from_a_start_can_be_the_losing_move() {
    let board = game(9, Rule::Freestyle, "c5 a1 d5 a3 e5").board().clone();
    let mut game = Position::from_start(Start { board, to_move: Stone::White }, Rule::Freestyle).unwrap();
    game.play(Move::Pass).unwrap();
    let verdict = review(&game, None).verdict.unwrap();
    assert_eq!(verdict.losing_move().map(|lost| (lost.note.ply, lost.line.len())), Some((0, 3)));
}

#[test]
fn only_a_win_that_the_search_saw_is_pursued() {
    let mut evaluator = Evaluator::new(&GO);
    let mut confirm = |position: &Position| {
        let best = evaluator.best(position, 3000).unwrap();
        evaluator.confirm_win(position, &best)
    };
    let won = game(15, Rule::Freestyle, "f8 a1 g8 o1 h6 a15 h7 o15");
    assert_wins(won.clone(), &confirm(&won).unwrap());
    assert_eq!(confirm(&game(15, Rule::Freestyle, "h8 h9")), None);
}

#[test]
fn a_side_that_is_behind_needs_a_smaller_fall_to_have_erred() {
    let falls = [(60, 40), (60, 41), (15, 3), (15, 4), (9, 0)];
    assert_eq!(falls.map(|(before, after)| is_clear_fall(before, after)), [true, false, true, false, false]);
}
