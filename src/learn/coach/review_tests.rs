//! Whole games, and what the review says of them.

use std::sync::atomic::AtomicBool;

use super::evaluator::Evaluator;
use super::finder::is_clear_fall;
use super::*;
use crate::game::{Outcome, WinBy};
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
    let analysis = analyse(game, outcome.or(Outcome::of(game)), &GO, &mut |_| {});
    for note in &analysis.notes {
        let [before, after] = [note.ply, note.ply + 1].map(|ply| analysis.chance(game.mover(note.ply), ply));
        assert!(before > after && game.moves()[note.ply] != note.better().into(), "{note:?}");
        match note.kind {
            NoteKind::MissedWin => assert_wins(game.first(note.ply), &note.line),
            NoteKind::AllowedWin => assert_eq!(after, 0),
            NoteKind::Mistake => assert!(before - after >= 20),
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
            (lost.ply + 1, lost.better, lost.proved),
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
    assert_eq!(verdict.losing_move().map(|lost| (lost.ply, lost.line.len())), Some((0, 3)));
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
