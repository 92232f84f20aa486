use std::collections::HashMap;

use sha2::{Digest, Sha256};
use strum::VariantArray;

use super::*;
use crate::engine::{Defence, Effort, Solver};
use crate::learn::generator::likeness::shape;
use crate::learn::survey::Trial;
use crate::learn::{Puzzle, Question, Refutation, Theme, Verdict};

fn prove_all<'a>(puzzles: impl Iterator<Item = &'a Puzzle>) {
    let faults: Vec<_> =
        puzzles.filter_map(|puzzle| Some((puzzle.id, proof::of_puzzle(puzzle).err()?))).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_released_ids_keep_their_puzzles() {
    let released: Vec<u8> = Puzzle::all()[..1178].iter().flat_map(Puzzle::to_bytes).collect();
    let checksum: String = Sha256::digest(released).iter().map(|byte| format!("{byte:02x}")).collect();
    // Of assets/puzzles.bin in release 2145935.
    assert_eq!(checksum, "3f9ab7ab13cdde3c40a3cf228a84699fedf6d8d5c850fd73e493afab8df4aeba");
}

#[test]
fn no_two_puzzles_differ_only_by_a_turn_a_mirror_or_a_shift() {
    let mut ids = HashMap::new();
    for puzzle in Puzzle::all() {
        assert_eq!(ids.insert(shape(puzzle), puzzle.id), None, "puzzle {}", puzzle.id);
    }
    let mut copy = Puzzle::all()[0].clone();
    copy.moves = copy.moves.iter().map(|point| Point::new(14 - point.row, point.col)).collect();
    copy.moves.swap(0, 2);
    assert_eq!(ids.get(&shape(&copy)), Some(&1));
}

#[test]
fn the_solver_proves_the_easiest_puzzle_of_each_theme() {
    let easiest =
        |theme| Puzzle::all().iter().find(|puzzle| puzzle.theme == theme).expect("a theme has none");
    prove_all(Theme::VARIANTS.iter().copied().map(easiest));
}

#[test]
#[ignore = "slow; .ci/run asks for it"]
fn the_solver_proves_every_puzzle() {
    std::thread::scope(|scope| {
        for half in 0..2 {
            scope.spawn(move || prove_all(Puzzle::all().iter().skip(half).step_by(2)));
        }
    });
}

#[test]
fn every_solution_is_legal_and_every_win_ends_in_a_five() {
    for puzzle in Puzzle::all() {
        let Exercise { position, goal, line, .. } = puzzle.exercise();
        let end = line.iter().try_fold(position.clone(), |game, &point| after(&game, point)).unwrap();
        let has_won = end.winner() == Some(position.to_move());
        assert_eq!(has_won, goal == Goal::Win, "puzzle {}", puzzle.id);
    }
}

#[test]
#[ignore = "slow; .ci/run asks for it"]
fn every_puzzle_has_at_most_three_first_moves_that_win_as_soon() {
    let effort = Effort { hurry: true, ..Effort::nodes(2_000) };
    for puzzle in Puzzle::all().iter().filter(|puzzle| puzzle.theme.goal() == Goal::Win) {
        let (exercise, mut solver) = (puzzle.exercise(), Solver::new());
        let (position, goal) =
            (&exercise.position, engine::Goal::THREATS.within(exercise.length() as u16 - 1));
        let mut wins = |next: &Position| match solver.defend(next, goal, effort, &NEVER_STOP) {
            Some(defence) => matches!(defence, Defence::Lost(_)),
            None => next.winner().is_some(),
        };
        let tries = position.board().empty_points().filter_map(|point| after(position, point));
        let count = tries.filter(&mut wins).count();
        assert!(count <= 3, "puzzle {} has {count}", puzzle.id);
    }
}

#[test]
fn nearly_every_natural_move_is_decided_and_the_line_bears_the_verdict_out() {
    let (mut right, mut undecided) = (0, Vec::new());
    for trial in Trial::sample(Puzzle::all(), 1).take(100) {
        let Question { position, goal, .. } = &trial.question;
        let opponent = position.to_move();
        let winner = |line: &[Point]| {
            line.iter().try_fold(position.clone(), |game, &point| after(&game, point)).unwrap().winner()
        };
        match trial.judge(None) {
            Verdict::Right(line) => {
                assert_eq!(winner(&line), (*goal == Goal::Win).then_some(opponent.other()), "{trial}");
                right += 1;
            }
            Verdict::PlaysOn(block) => assert_eq!((*goal, winner(&[block])), (Goal::Defend, None), "{trial}"),
            Verdict::Wrong(why, line) => {
                assert!(!line.is_empty(), "{trial}");
                assert_eq!(winner(&line), (why == Refutation::OpponentWins).then_some(opponent), "{trial}");
            }
            Verdict::Undecided => undecided.push(trial.to_string()),
        }
    }
    assert!(right > 0 && undecided.len() <= 5, "{right} right; undecided: {undecided:?}");
}
