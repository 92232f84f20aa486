//! My mistakes and a review ask one finder.

use super::*;
use crate::learn::PlayedGame;
use crate::learn::coach::{NoteKind, Opening, analyse};
use crate::rules::moves;

#[test]
fn every_exercise_of_my_mistakes_is_a_note_of_that_games_review() {
    let mut goals = Vec::new();
    for moves in [
        // Move 9 misses a win that is too long to drill, and also overlooks an open three.
        "e5 f6 f5 e6 d5 g5 d6 e7 f4 d8 h4 c9",
        // Both sides overlook a five, and the game is given up.
        "e5 d5 e6 d6 c6 d7 e7 f7 e8 e4 d4 a1",
    ] {
        let game = Position::after(9, Rule::Freestyle, &points(moves)).unwrap();
        let notes = analyse(&game, None, &Opening::default(), &NEVER_STOP, &mut |_| {}).notes;
        let mistakes =
            Stone::BOTH.map(|stone| PlayedGame::new(&game, stone).find_mistakes(&NEVER_STOP)).concat();
        assert!(!mistakes.is_empty(), "{moves}");
        for exercise in mistakes.iter().map(|mistake| mistake.exercise()) {
            let ply = exercise.position.moves().len();
            let note = notes.iter().find(|note| note.ply == ply).expect("the review marks that move");
            if exercise.goal == Goal::Win {
                assert_eq!((note.kind, &note.line), (NoteKind::MissedWin, &exercise.line), "{moves}");
            } else {
                assert!(note.refutation.is_some(), "{moves}: {note:?}");
            }
            goals.push(exercise.goal);
        }
    }
    assert!(goals.contains(&Goal::Win) && goals.contains(&Goal::Defend));
}

#[test]
fn a_win_that_was_left_for_a_good_position_or_by_a_pass_comes_back() {
    for (seventh, played) in [("i9", Some("I9")), ("pass", None)] {
        let game =
            Position::after(9, Rule::Freestyle, &moves(&format!("e5 a1 d5 a3 c5 i1 {seventh} f5"))).unwrap();
        let mistakes = PlayedGame::new(&game, Stone::Black).find_mistakes(&NEVER_STOP);
        let found: Vec<_> = mistakes.iter().map(|it| (it.played(), it.exercise().goal)).collect();
        assert_eq!(found, [(played, Goal::Win)]);
    }
}
