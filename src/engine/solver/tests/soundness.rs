//! The solver's answers on seeded positions and on book problems, against the plain checker.

use std::ops::Range;

use super::checker::{Checker, brute_force_fours, brute_force_threats};
use super::positions::{book, described, seeded_position};
use super::*;

fn checker(solver: &mut Solver, goal: Goal) -> Checker<impl FnMut(&Position, usize) -> Option<Vec<Point>>> {
    Checker::new(move |position: &Position, plies: usize| {
        let goal = goal.within(plies.div_ceil(2) as u16);
        solver.solve(position, goal, Effort { hurry: true, ..Effort::nodes(5_000_000) }, &NEVER_STOP).line()
    })
}

/// The line is legal and ends in the five, and no defence lasts longer.
#[track_caller]
pub fn assert_proved(solver: &mut Solver, goal: Goal, position: &Position, line: &[Point]) {
    assert_ends_in_five(position, line, position.to_move());
    assert!(
        checker(solver, goal).wins_with(&mut position.clone(), line[0], line.len()),
        "{}",
        described(position, line)
    );
}

/// Returns how many wins and losses of more than five plies it has checked.
fn check_proofs(seeds: Range<u64>, nodes: u64) -> (usize, usize) {
    let (mut wins, mut losses) = (0, 0);
    for seed in seeds {
        let (mut position, mut solver) = (seeded_position(seed), Solver::new());
        let goal = if seed % 3 == 0 { Goal::ANY } else { Goal::THREATS };
        if let Solution::Win(line) = solver.solve(&position, goal, Effort::nodes(nodes), &NEVER_STOP) {
            assert_proved(&mut solver, goal, &position, &line);
            wins += usize::from(line.len() > 5);
        } else if let Some(Defence::Lost(line)) =
            solver.defend(&position, Goal::THREATS, Effort::nodes(nodes), &NEVER_STOP)
        {
            assert_ends_in_five(&position, &line, position.to_move().other());
            assert!(
                checker(&mut solver, Goal::THREATS).is_lost(&mut position, line.len()),
                "{}",
                described(&position, &line)
            );
            losses += usize::from(line.len() > 5);
        }
    }
    (wins, losses)
}

/// Returns how many wins by fours there were, and how many positions had none.
fn check_fours(seeds: Range<u64>) -> (usize, usize) {
    let (mut wins, mut others, mut solver) = (0, 0, Solver::new());
    for seed in seeds {
        let mut position = seeded_position(seed);
        let mut solve = |goal| solver.solve(&position, goal, Effort::UNLIMITED, &NEVER_STOP);
        match solve(Goal::FOURS) {
            Solution::Win(line) => {
                let is_shortest = solve(Goal::FOURS.within(line.len() as u16 / 2)) == Solution::NoWin;
                assert_ends_in_five(&position, &line, position.to_move());
                assert!(brute_force_fours(&mut position, line.len()), "seed {seed}");
                assert_eq!(brute_force_fours(&mut position, line.len() - 2), !is_shortest, "seed {seed}");
                wins += 1;
            }
            solution => {
                assert_eq!(solution, Solution::NoWin, "seed {seed}");
                assert!(!brute_force_fours(&mut position, usize::MAX), "seed {seed}");
                others += 1;
            }
        }
    }
    (wins, others)
}

/// On the small boards only. Returns how many positions were won by threats alone, and how many were not won.
fn check_threats(seeds: Range<u64>, moves: u16) -> (usize, usize) {
    let (mut wins, mut others, mut solver) = (0, 0, Solver::new());
    for mut position in seeds.map(seeded_position).filter(|position| position.size() <= 8) {
        let plies = usize::from(2 * moves - 1);
        let solution = solver.solve(&position, Goal::THREATS.within(moves), Effort::UNLIMITED, &NEVER_STOP);
        let wins_plainly = brute_force_threats(&mut position, plies);
        assert_eq!(solution != Solution::NoWin, wins_plainly, "{}", described(&position, &[]));
        assert_ne!(solution, Solution::Unknown);
        wins += usize::from(wins_plainly && !brute_force_fours(&mut position, plies));
        others += usize::from(!wins_plainly);
    }
    (wins, others)
}

#[test]
#[ignore = "needs GOMOKU_OUTSIDE_DATA"]
fn outside_problems_are_proved_against_every_defence() {
    let mut proved = 0;
    for position in ["by-fours", "in-three", "by-threats"].into_iter().flat_map(book) {
        let mut solver = Solver::with_memory(64 << 20);
        if let Some(line) = solver.solve(&position, Goal::ANY, Effort::nodes(3_000_000), &NEVER_STOP).line() {
            assert_proved(&mut solver, Goal::ANY, &position, &line);
            proved += 1;
        }
    }
    println!("{proved} of 600");
    assert!(proved >= 585);
}

#[test]
#[ignore = "needs GOMOKU_OUTSIDE_DATA"]
fn outside_problems_by_fours_are_solved_unless_they_are_flawed() {
    let mut flawed = 0;
    for mut position in book("by-fours") {
        match Solver::new().solve(&position, Goal::FOURS, Effort::nodes(150_000), &NEVER_STOP) {
            Solution::Win(line) => assert_proved(&mut Solver::new(), Goal::THREATS, &position, &line),
            solution => {
                assert_eq!(solution, Solution::NoWin);
                assert!(!brute_force_fours(&mut position, usize::MAX), "{}", described(&position, &[]));
                flawed += 1;
            }
        }
    }
    assert_eq!(flawed, 1);
}

#[test]
fn wins_by_threats_are_those_of_a_brute_force() {
    let (wins, others) = check_threats(0..192, 4);
    assert!(wins >= 2 && others >= 10, "{wins} wins and {others} others");
}

#[test]
#[ignore = "takes a minute"]
fn thousands_of_searches_by_threats_agree_with_a_brute_force() {
    let (wins, others) = check_threats(1000..11_000, 4);
    println!("{wins} wins and {others} others");
    assert!(wins >= 100 && others >= 1000);
}

#[test]
fn proofs_hold_against_every_defence() {
    let (wins, losses) = check_proofs(0..128, 1000);
    assert!(wins >= 10 && losses >= 3, "{wins} wins and {losses} losses");
}

#[test]
#[ignore = "takes minutes"]
fn thousands_of_proofs_hold_against_every_defence() {
    let (wins, losses) = check_proofs(1000..7400, 3000);
    println!("{wins} wins and {losses} losses");
    assert!(wins >= 1000 && losses >= 100);
}

#[test]
fn wins_by_fours_are_those_of_a_brute_force() {
    let (wins, others) = check_fours(0..128);
    assert!(wins >= 20 && others >= 20, "{wins} wins and {others} others");
}

#[test]
#[ignore = "takes a minute"]
fn thousands_of_wins_by_fours_are_those_of_a_brute_force() {
    let (wins, others) = check_fours(1000..7400);
    println!("{wins} wins and {others} others");
    assert!(wins >= 1000 && others >= 1000);
}

#[test]
fn the_checker_refuses_what_is_no_proof() {
    let mut solver = Solver::new();
    let mut wins = |rule, white, plies| {
        let mut position = set_up(rule, "g8 i8 h7 h9", white, Stone::Black);
        checker(&mut solver, Goal::THREATS).wins_with(&mut position, Point::new(7, 7), plies)
    };
    assert!(wins(Rule::Freestyle, "", 5));
    assert!(!wins(Rule::Freestyle, "", 3), "too soon");
    assert!(!wins(Rule::Renju, "", 5), "a foul");
    assert!(!wins(Rule::Freestyle, "b2 c2 d2", 9), "White is faster");
    assert!(!wins(Rule::Freestyle, "a1 b1 c1", 5), "a four delays it");
}
