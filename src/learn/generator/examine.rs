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
/// Stones on 9×9.
const CROWDED: usize = 16;
/// First moves besides the solution that might win.
const MOST_RIVALS: usize = 2;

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

/// Unless the win `is_fresh`, only a five, or a double three on a crowded board, is worth a look.
pub fn attack(position: &Position, is_fresh: bool, is_wanted: IsWanted) -> Option<Puzzle> {
    let is_crowded = position.size() == 9 && position.moves().len() >= CROWDED;
    if !is_fresh && !is_crowded && five_points(position, position.to_move()).is_empty() {
        return None;
    }
    let solver = &mut Solver::new();
    let goal = engine::Goal::THREATS.within(LONGEST_WIN);
    let line = solver.solve(position, goal, Effort::nodes(1_000), &NEVER_STOP).line()?;
    let theme = Theme::of(&Exercise::proved(position.clone(), Goal::Win, line.clone()))?;
    let is_forced = theme != Theme::Five && !five_points(position, position.to_move().other()).is_empty();
    let is_worth_it = is_fresh || matches!(theme, Theme::Five | Theme::DoubleThree);
    if is_forced || !is_worth_it || !is_wanted(theme, &line) {
        return None;
    }

    // Cheap tests come first. Moves that join the attacker's stones are the likeliest to win as well.
    let others = position.board().empty_points().filter(|&point| point != line[0]);
    let (joining, loose): (Vec<Point>, Vec<Point>) =
        others.partition(|&point| !partners(position.board(), point, position.to_move()).is_empty());
    // A double three comes with a dozen single ones, which take longer to refute.
    let patience = if theme == Theme::DoubleThree && is_crowded { 3 } else { 1 };
    let mut first_moves = FirstMoves { rivals: 0, decoys: 0, patience };
    first_moves.try_all(position, &joining, solver)?;
    let dawdling = Question::new(passed(position)?, Goal::Win, Marking::Proved);
    if !matches!(Judge::new(NODES / 16, &NEVER_STOP).rule_on(&dawdling), Verdict::Wrong(..)) {
        return None;
    }
    let shorter = engine::Goal::THREATS.within(line.len().div_ceil(2) as u16 - 1);
    if line.len() > 1
        && solver.solve(position, shorter, Effort::nodes(NODES / 2), &NEVER_STOP) != Solution::NoWin
    {
        return None;
    }
    let decoys = first_moves.decoys;
    first_moves.try_all(position, &loose, solver)?;
    let rating = rating::of_win(position, theme, &line, decoys);
    Some(puzzle(position, theme, line, rating))
}

/// The threats that the attacker could make instead of the solution's.
struct FirstMoves {
    /// They win, or are not proved to fail.
    rivals: usize,
    decoys: usize,
    /// Multiplies the work that they are worth.
    patience: usize,
}

impl FirstMoves {
    /// `None` as soon as there are too many rivals.
    fn try_all(&mut self, position: &Position, points: &[Point], solver: &mut Solver) -> Option<()> {
        let mut undecided = Vec::new();
        for next in points.iter().filter_map(|&point| after(position, point)) {
            if solver.solve(&passed(&next)?, engine::Goal::FOURS, GLANCE, &NEVER_STOP) == Solution::NoWin {
                continue;
            }
            match solver.defend(&next, engine::Goal::THREATS, GLANCE, &NEVER_STOP)? {
                Defence::Lost(_) => self.rivals += 1,
                Defence::Holds(_) => self.decoys += 1,
                Defence::Unknown(_) => undecided.push(next),
            }
            if self.rivals > MOST_RIVALS || self.rivals + undecided.len() > 6 * self.patience {
                return None;
            }
        }
        let look = Effort { nodes: LOOK.nodes.map(|nodes| nodes * self.patience as u64), ..LOOK };
        for next in undecided {
            match solver.defend(&next, engine::Goal::THREATS, look, &NEVER_STOP)? {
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
