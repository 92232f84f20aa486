use super::*;
use crate::learning::{Puzzle, Theme};

/// As [`check_by_solver`], and the theme is the right one, and no other defence holds.
fn prove(puzzle: &Puzzle) -> Result<(), String> {
    let exercise = puzzle.exercise();
    check_by_solver(&exercise)?;
    if Theme::of(&exercise) != Some(puzzle.theme) {
        return Err(format!("its theme is {:?}", Theme::of(&exercise)));
    }
    let others = exercise.position.board().empty_points().filter(|&point| point != exercise.line[0]);
    let mut solver = Solver::new();
    for point in others.filter(|_| exercise.goal == Goal::Defend) {
        let Some(next) = after(&exercise.position, point) else { continue };
        solver
            .solve(&next, engine::Goal::THREATS, AMPLE, &NEVER)
            .line()
            .ok_or(format!("{point} defends too"))?;
    }
    Ok(())
}

fn prove_all<'a>(puzzles: impl Iterator<Item = &'a Puzzle>) {
    let faults: Vec<_> = puzzles.filter_map(|puzzle| Some((puzzle.id, prove(puzzle).err()?))).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_solver_proves_the_easiest_puzzle_of_each_theme() {
    let easiest =
        |theme| Puzzle::all().iter().find(|puzzle| puzzle.theme == theme).expect("a theme has none");
    prove_all(Theme::ALL.into_iter().map(easiest));
}

#[test]
#[ignore = "slow; .ci/run asks for it"]
fn the_solver_proves_every_puzzle() {
    prove_all(Puzzle::all().iter());
}

#[test]
fn every_solution_is_legal_and_every_win_ends_in_a_five() {
    for puzzle in Puzzle::all() {
        let Exercise { position, goal, line, .. } = puzzle.exercise();
        let end = line.iter().try_fold(position.clone(), |game, &point| after(&game, point)).unwrap();
        let has_won =
            matches!(end.finish(), Some(Finish::Five { winner, .. }) if *winner == position.to_move());
        assert_eq!(has_won, goal == Goal::Win, "puzzle {}", puzzle.id);
    }
}
