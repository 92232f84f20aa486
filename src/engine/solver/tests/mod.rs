//! The solver's promises, each on a position made for it.

mod checker;
mod positions;
mod soundness;
mod zones;

use soundness::assert_proved;

use super::*;
use crate::engine::NEVER_STOP;
use crate::engine::tests::listed_wins;
use crate::rules::{Board, Rule, Start, Stone, points};

const AMPLE: Effort = Effort::nodes(200_000);

fn set_up(rule: Rule, black: &str, white: &str, to_move: Stone) -> Position {
    let board = Board::with_stones(15, black, white).unwrap();
    Position::from_start(Start { board, to_move }, rule).unwrap()
}

fn solve(position: &Position, goal: Goal) -> Solution {
    Solver::new().solve(position, goal, AMPLE, &NEVER_STOP)
}

fn defend(position: &Position, goal: Goal) -> Defence {
    Solver::new().defend(position, goal, AMPLE, &NEVER_STOP).unwrap()
}

#[track_caller]
fn assert_ends_in_five(position: &Position, line: &[Point], attacker: Stone) {
    let mut end = position.clone();
    line.iter().for_each(|&point| end.play(point).unwrap());
    assert_eq!(end.winner(), Some(attacker), "{line:?}");
}

#[test]
fn the_listed_wins_are_proved_and_short() {
    let (mut proved, mut as_short) = (0, 0);
    for (position, plies) in listed_wins() {
        if let Some(line) =
            Solver::new().solve(&position, Goal::THREATS, Effort::nodes(30_000), &NEVER_STOP).line()
        {
            assert_ends_in_five(&position, &line, position.to_move());
            proved += 1;
            as_short += usize::from(line.len() <= plies);
        }
    }
    assert!(proved >= 50 && as_short >= 40, "{proved} of 60 proved, {as_short} as short as listed");
}

#[test]
fn a_double_three_wins_by_threats_in_three_moves_unless_it_is_a_foul() {
    let position = set_up(Rule::Freestyle, "g8 i8 h7 h9", "", Stone::Black);
    assert_eq!(solve(&position, Goal::THREATS).line().map(|line| line.len()), Some(5));
    assert_eq!(solve(&position, Goal::THREATS.within(3)).line().map(|line| line.len()), Some(5));
    assert_eq!(solve(&position, Goal::THREATS.within(2)), Solution::NoWin);
    assert_eq!(solve(&position, Goal::FOURS), Solution::NoWin);
    let renju = set_up(Rule::Renju, "g8 i8 h7 h9", "", Stone::Black);
    assert_eq!(solve(&renju, Goal::THREATS.within(3)), Solution::NoWin);
}

#[test]
fn the_line_has_the_fours_that_delay_the_end() {
    let position = set_up(Rule::Freestyle, "g8 i8 h7 h9", "a1 b1 c1", Stone::Black);
    let line = solve(&position, Goal::THREATS).line().unwrap();
    assert_eq!(line.len(), 7);
    assert_proved(&mut Solver::new(), Goal::THREATS, &position, &line);
}

#[test]
fn a_win_by_a_foul_runs_to_the_five() {
    // White's four on the diagonal can be blocked only at h8, which is a double three.
    let trap = |rule| set_up(rule, "g8 i8 h7 h9 m13 g7", "i9 j10 k11", Stone::White);
    let line = solve(&trap(Rule::Renju), Goal::FOURS).line().unwrap();
    assert_eq!([line[0], line[2]], points("l12 h8")[..]);
    assert_ends_in_five(&trap(Rule::Renju), &line, Stone::White);
    assert_eq!(solve(&trap(Rule::Freestyle), Goal::FOURS), Solution::NoWin);
}

#[test]
fn a_defence_holds_or_the_longest_is_given() {
    // A four of White's own would only put the block off.
    for white in ["", "m15 n15 o15"] {
        let three = set_up(Rule::Freestyle, "g8 h8 j8", white, Stone::White);
        let Defence::Holds(Move::Place(block)) = defend(&three, Goal::FOURS) else {
            panic!("a three can be blocked")
        };
        assert!(points("f8 i8 k8").contains(&block), "{block:?}");
    }
    let two_threes = set_up(Rule::Freestyle, "g8 h8 i8 h7 h9", "a1 b1 c1", Stone::White);
    let Defence::Lost(line) = defend(&two_threes, Goal::THREATS) else { panic!("two threes win") };
    assert_eq!(line.len(), 6);
    assert_ends_in_five(&two_threes, &line, Stone::Black);
    assert!(matches!(defend(&two_threes, Goal::THREATS.within(2)), Defence::Holds(_)));
}

#[test]
fn a_position_may_be_lost_though_no_fours_are_threatened() {
    let position = set_up(Rule::Freestyle, "c4 e4 d3 d5 k12 m12 l11 l13", "", Stone::White);
    let Defence::Lost(line) = defend(&position, Goal::THREATS) else {
        panic!("one stone stops one double three")
    };
    assert_ends_in_five(&position, &line, Stone::Black);
}

#[test]
fn a_quiet_move_wins_where_no_threat_does() {
    let position = set_up(Rule::Freestyle, "f8 f5 c7", "g3 d4", Stone::Black);
    assert_eq!(solve(&position, Goal::THREATS), Solution::NoWin);
    let line = solve(&position, Goal::ANY).line().unwrap();
    assert_proved(&mut Solver::new(), Goal::ANY, &position, &line);
}

#[test]
fn no_win_needs_a_finished_search() {
    for goal in [Goal::THREATS, Goal::ANY] {
        assert_eq!(solve(&set_up(Rule::Renju, "h8", "h9", Stone::Black), goal), Solution::NoWin);
    }
    let (position, _) = listed_wins().max_by_key(|&(_, plies)| plies).unwrap();
    let mut solver = Solver::new();
    assert_eq!(solver.solve(&position, Goal::THREATS, Effort::nodes(5), &NEVER_STOP), Solution::Unknown);
    let stopped = AtomicBool::new(true);
    assert_eq!(solver.solve(&position, Goal::THREATS, Effort::UNLIMITED, &stopped), Solution::Unknown);
}

#[test]
fn a_small_table_forgets_and_still_proves() {
    const MEMORY: usize = 32 << 10;
    let mut outgrown = 0;
    for (position, _) in listed_wins().filter(|&(_, plies)| plies >= 17).take(12) {
        let (mut roomy, mut cramped) = (Solver::new(), Solver::with_memory(MEMORY));
        let effort = |nodes| Effort { hurry: true, ..Effort::nodes(nodes) };
        let is_won = roomy.solve(&position, Goal::THREATS, effort(10_000), &NEVER_STOP).line().is_some();
        if is_won && roomy.table.bytes() > MEMORY {
            let line = cramped.solve(&position, Goal::THREATS, effort(200_000), &NEVER_STOP).line().unwrap();
            assert_ends_in_five(&position, &line, position.to_move());
            assert!(cramped.table.bytes() <= MEMORY);
            outgrown += 1;
        }
    }
    assert!(outgrown >= 2, "{outgrown}");
}

#[test]
fn one_thread_repeats_itself_and_several_agree_with_it() {
    let (position, _) = listed_wins().find(|&(_, plies)| plies >= 13).unwrap();
    let ask = |threads| {
        let (mut solver, effort) = (Solver::new(), Effort { threads, hurry: true, ..AMPLE });
        (solver.solve(&position, Goal::THREATS, effort, &NEVER_STOP).line().unwrap(), solver.nodes())
    };
    assert_eq!(ask(1), ask(1));
    assert_ends_in_five(&position, &ask(3).0, position.to_move());
}
