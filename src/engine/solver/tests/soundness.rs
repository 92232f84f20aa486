//! The solver's answers on seeded positions and on book problems, against the plain checker.

use std::ops::Range;

use fastrand::Rng;

use super::checker::{Checker, brute_force_fours};
use super::*;
use crate::engine::board::Threat;
use crate::engine::grid::Cell;
use crate::rules::SIZES;

/// Stones scattered over a patch, which may touch an edge or fill the board. Neither side has a four, and
/// open threes are rare, since they would end most games at once.
fn seeded_position(seed: u64) -> Position {
    let mut rng = Rng::with_seed(seed);
    let rule = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Renju][seed as usize % 4];
    let size = SIZES.start() + (seed / 4 % SIZES.len() as u64) as u8;
    let patch = rng.u8(5..=size.min(10));
    let (left, bottom) = (rng.u8(..=size - patch), rng.u8(..=size - patch));
    // More black stones make more fouls.
    let blacks_share = rng.u8(45..65);
    let mut board = Board::new(size);
    let mut shapes = SearchBoard::new(&Query::of(&Position::new(size, rule)).unwrap());
    for _ in 0..usize::from(patch).pow(2) * rng.usize(30..110) / 100 {
        let point = Point::new(left + rng.u8(..patch), bottom + rng.u8(..patch));
        let stone = if rng.u8(..100) < blacks_share { Stone::Black } else { Stone::White };
        let is_calm = shapes.threat(stone, Cell::of(point)) == Threat::None;
        if board.at(point).is_some() || !(is_calm || rng.u8(..40) == 0) {
            continue;
        }
        shapes.place(Cell::of(point), stone);
        if shapes.count(stone, Threat::Five) > 0 {
            shapes.undo();
        } else {
            board.set(point, Some(stone));
        }
    }
    let to_move = if rng.bool() { Stone::Black } else { Stone::White };
    Position::from_start(Start { board, to_move }, rule).unwrap()
}

fn checker(solver: &mut Solver) -> Checker<impl FnMut(&Position, usize) -> Option<Vec<Point>>> {
    Checker::new(|position: &Position, plies: usize| {
        let goal = Goal::THREATS.within(plies.div_ceil(2) as u16);
        solver.solve(position, goal, Effort { hurry: true, ..Effort::nodes(5_000_000) }, &running()).line()
    })
}

/// The line is legal and ends in the five, and no defence lasts longer.
#[track_caller]
pub fn assert_proved(solver: &mut Solver, position: &Position, line: &[Point]) {
    assert_ends_in_five(position, line, position.to_move());
    assert!(
        checker(solver).wins_with(&mut position.clone(), line[0], line.len()),
        "{}",
        described(position, line)
    );
}

fn described(position: &Position, line: &[Point]) -> String {
    let names = |points: Vec<Point>| points.iter().map(Point::to_string).collect::<Vec<_>>().join(" ");
    let [black, white] = Stone::BOTH.map(|colour| {
        names(position.board().points().filter(|&point| position.board().at(point) == Some(colour)).collect())
    });
    let (size, rule, to_move) = (position.size(), position.rule(), position.to_move());
    format!("{size} {rule:?}, black {black}, white {white}, {to_move:?} plays {}", names(line.to_vec()))
}

/// Returns how many wins and losses of more than five plies it has checked.
fn check_proofs(seeds: Range<u64>, nodes: u64) -> (usize, usize) {
    let (mut wins, mut losses) = (0, 0);
    for seed in seeds {
        let (mut position, mut solver) = (seeded_position(seed), Solver::new());
        if let Solution::Win(line) = solver.solve(&position, Goal::THREATS, Effort::nodes(nodes), &running())
        {
            assert_proved(&mut solver, &position, &line);
            wins += usize::from(line.len() > 5);
        } else if let Some(Defence::Lost(line)) =
            solver.defend(&position, Goal::THREATS, Effort::nodes(nodes), &running())
        {
            assert_ends_in_five(&position, &line, position.to_move().other());
            assert!(
                checker(&mut solver).is_lost(&mut position, line.len()),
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
        let mut solve = |goal| solver.solve(&position, goal, Effort::UNLIMITED, &running());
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

#[test]
fn proofs_hold_against_every_defence() {
    let (wins, losses) = check_proofs(0..128, 1000);
    assert!(wins >= 10 && losses >= 3, "{wins} wins and {losses} losses");
}

#[test]
#[ignore = "takes minutes"]
fn thousands_of_proofs_hold_against_every_defence() {
    let (wins, losses) = check_proofs(1000..17_000, 10_000);
    println!("{wins} wins and {losses} losses");
    assert!(wins >= 2000 && losses >= 300);
}

#[test]
fn wins_by_fours_are_those_of_a_brute_force() {
    let (wins, others) = check_fours(0..128);
    assert!(wins >= 20 && others >= 20, "{wins} wins and {others} others");
}

#[test]
#[ignore = "takes a minute"]
fn thousands_of_wins_by_fours_are_those_of_a_brute_force() {
    let (wins, others) = check_fours(1000..17_000);
    println!("{wins} wins and {others} others");
    assert!(wins >= 2000 && others >= 2000);
}

#[test]
fn the_checker_refuses_what_is_no_proof() {
    let mut solver = Solver::new();
    let mut wins = |rule, white, plies| {
        let mut position = set_up(rule, "g8 i8 h7 h9", white, Stone::Black);
        checker(&mut solver).wins_with(&mut position, Point::new(7, 7), plies)
    };
    assert!(wins(Rule::Freestyle, "", 5));
    assert!(!wins(Rule::Freestyle, "", 3), "too soon");
    assert!(!wins(Rule::Renju, "", 5), "a foul");
    assert!(!wins(Rule::Freestyle, "b2 c2 d2", 9), "White is faster");
    assert!(!wins(Rule::Freestyle, "a1 b1 c1", 5), "a four delays it");
}
