//! Whether a position makes a good puzzle.

use super::rating;
use crate::engine::{self, Defence, Effort, NEVER_STOP, Solution, Solver};
use crate::learn::clue::partners;
use crate::learn::exercise::{Marking, after, passed};
use crate::learn::judge::{Judge, NODES};
use crate::learn::theme::five_points;
use crate::learn::{Exercise, Goal, Puzzle, Question, Theme, Verdict};
use crate::rules::{Point, Position};

/// Spent on every position of every game.
const GLANCE: Effort = Effort { hurry: true, ..Effort::nodes(250) };
/// For a first move that a glance leaves undecided.
const LOOK: Effort = Effort { hurry: true, ..Effort::nodes(2_500) };
const LONGEST_WIN: u16 = 12;
/// For showing that there is no win in four.
const NARROW: Effort = Effort { hurry: true, ..Effort::nodes(4_500) };
/// For showing that no win is shorter. A test repeats that proof for every puzzle.
const PROOF_NODES: u64 = 90_000;
/// First moves besides the solution that might win.
const MOST_RIVALS: usize = 2;
/// Those, and the ones that a glance leaves undecided.
const MOST_DOUBTS: usize = 6;

/// Whether there is room for a puzzle of this theme and solution.
type IsWanted<'a> = &'a dyn Fn(Theme, &[Point]) -> bool;

pub fn has_win(position: &Position) -> bool {
    Solver::new().solve(position, engine::Goal::THREATS, GLANCE, &NEVER_STOP).line().is_some()
}

/// The win by fours that the opponent would have after a pass.
pub fn threatened_fours(position: &Position) -> Option<Vec<Point>> {
    Solver::new().solve(&passed(position)?, engine::Goal::FOURS, GLANCE, &NEVER_STOP).line()
}

fn puzzle(position: &Position, theme: Theme, line: Vec<Point>, rating: u16) -> Puzzle {
    let moves = position.played_points().collect();
    Puzzle { id: 0, theme, rating, size: position.size(), rule: position.rule(), moves, line }
}

/// Unless the win `is_fresh`, only a five or a double three is worth a look.
pub fn attack(position: &Position, is_fresh: bool, is_wanted: IsWanted) -> Option<Puzzle> {
    let solver = &mut Solver::new();
    let goal = engine::Goal::THREATS.within(if is_fresh { LONGEST_WIN } else { 3 });
    let line = solver.solve(position, goal, Effort::nodes(2_000), &NEVER_STOP).line()?;
    let theme = theme_of(position, &line)?;
    let is_forced = theme != Theme::Five && !five_points(position, position.to_move().other()).is_empty();
    let is_worth_it = is_fresh || matches!(theme, Theme::Five | Theme::DoubleThree);
    if is_forced || !is_worth_it || !is_wanted(theme, &line) || !is_narrow(position, &line, solver) {
        return None;
    }

    // Cheap tests come first. Moves that join the attacker's stones are the likeliest to win as well.
    let others = position.board().empty_points().filter(|&point| point != line[0]);
    let (joining, loose): (Vec<Point>, Vec<Point>) =
        others.partition(|&point| !partners(position.board(), point, position.to_move()).is_empty());
    // Where there is a double three, a single three nearly always wins too. So only one as quick is a rival.
    let rivalry =
        if theme == Theme::DoubleThree { engine::Goal::THREATS.within(2) } else { engine::Goal::THREATS };
    let mut first_moves = FirstMoves { rivals: 0, decoys: 0, rivalry };
    first_moves.try_all(position, &joining, solver)?;
    let dawdling = Question::new(passed(position)?, Goal::Win, Marking::Proved);
    if !matches!(Judge::new(NODES / 16, &NEVER_STOP).rule_on(&dawdling), Verdict::Wrong(..)) {
        return None;
    }
    let decoys = first_moves.decoys;
    first_moves.try_all(position, &loose, solver)?;
    let line = shortest(position, line, solver)?;
    let theme = theme_of(position, &line).filter(|&theme| is_wanted(theme, &line))?;
    let rating = rating::of_win(position, theme, &line, decoys);
    Some(puzzle(position, theme, line, rating))
}

fn theme_of(position: &Position, line: &[Point]) -> Option<Theme> {
    Theme::of(&Exercise::proved(position.clone(), Goal::Win, line.to_vec()))
}

/// Whether there are few enough threats to search. Each move deeper costs about five times as much.
fn is_narrow(position: &Position, line: &[Point], solver: &mut Solver) -> bool {
    let goal = engine::Goal::THREATS.within((line.len() as u16 / 2).min(4));
    line.len() == 1 || solver.solve(position, goal, NARROW, &NEVER_STOP) == Solution::NoWin
}

/// `line`, or a shorter win. `None` if it is too dear to prove that none is shorter still.
fn shortest(position: &Position, line: Vec<Point>, solver: &mut Solver) -> Option<Vec<Point>> {
    for moves in 5..line.len().div_ceil(2) as u16 {
        let effort = Effort::nodes(if moves == 5 { PROOF_NODES / 4 } else { PROOF_NODES });
        match solver.solve(position, engine::Goal::THREATS.within(moves), effort, &NEVER_STOP) {
            Solution::Win(shorter) => return Some(shorter),
            Solution::NoWin => {}
            Solution::Unknown => return None,
        }
    }
    Some(line)
}

/// The threats that the attacker could make instead of the solution's.
struct FirstMoves {
    /// They win, or are not proved to fail.
    rivals: usize,
    decoys: usize,
    /// The win that a rival leaves.
    rivalry: engine::Goal,
}

impl FirstMoves {
    /// `None` as soon as there are too many rivals.
    fn try_all(&mut self, position: &Position, points: &[Point], solver: &mut Solver) -> Option<()> {
        let mut undecided = Vec::new();
        for next in points.iter().filter_map(|&point| after(position, point)) {
            if solver.solve(&passed(&next)?, engine::Goal::FOURS, GLANCE, &NEVER_STOP) == Solution::NoWin {
                continue;
            }
            match solver.defend(&next, self.rivalry, GLANCE, &NEVER_STOP)? {
                Defence::Lost(_) => self.rivals += 1,
                Defence::Holds(_) => self.decoys += 1,
                Defence::Unknown(_) => undecided.push(next),
            }
            if self.rivals > MOST_RIVALS || self.rivals + undecided.len() > MOST_DOUBTS {
                return None;
            }
        }
        for next in undecided {
            match solver.defend(&next, self.rivalry, LOOK, &NEVER_STOP)? {
                Defence::Holds(_) => self.decoys += 1,
                _ if self.rivals < MOST_RIVALS => self.rivals += 1,
                _ => return None,
            }
        }
        Some(())
    }
}

/// Every move but one must be proved to lose, and that one to hold.
pub fn defence(position: &Position, is_wanted: IsWanted) -> Option<Puzzle> {
    let mut solver = Solver::new();
    let theme = Theme::of(&Exercise::proved(position.clone(), Goal::Defend, Vec::new()))?;
    if !is_wanted(theme, &[]) {
        return None;
    }
    let threat = solver.solve(&passed(position)?, engine::Goal::THREATS, GLANCE, &NEVER_STOP).line()?;
    // The threat's own points come first, as two defences are soonest found among them.
    let elsewhere = position.board().empty_points().filter(|point| !threat.contains(point));
    let (mut only, mut longest) = (None, 0);
    for point in threat.iter().copied().chain(elsewhere) {
        let Some(next) = after(position, point) else { continue };
        let effort = if only.is_none() { LOOK } else { Effort { nodes: Some(1_000), ..LOOK } };
        match solver.solve(&next, engine::Goal::THREATS, effort, &NEVER_STOP) {
            Solution::Win(_) => {}
            Solution::NoWin if only.is_none() => only = Some(point),
            Solution::NoWin | Solution::Unknown => return None,
        }
    }
    let only = only?;
    for &point in &threat {
        let Some(next) = after(position, point) else { continue };
        match Question::new(next, Goal::Defend, Marking::Proved).judge(&NEVER_STOP) {
            Verdict::Wrong(_, line) => longest = longest.max(line.len().div_ceil(2)),
            Verdict::Right(_) => {}
            Verdict::PlaysOn(_) | Verdict::Undecided => return None,
        }
    }
    Some(puzzle(position, theme, vec![only], rating::of_defence(position, theme, only, longest)))
}
