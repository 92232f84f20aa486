//! Walks whole proofs, and searches for wins by fours, with nothing but the plain rules.

use std::collections::{HashMap, HashSet};

use crate::rules::{Move, Point, Position, Stone};

type Stones = Vec<(Point, Stone)>;

/// Tries every legal reply and a pass. The adviser only suggests the attacker's moves: given a position
/// and the plies left, it names a line, of which nothing is believed.
pub struct Checker<Adviser> {
    adviser: Adviser,
    /// Positions with the attacker to move that were seen to be won, within the length of their line.
    won: HashMap<Stones, Vec<Point>>,
}

impl<Adviser: FnMut(&Position, usize) -> Option<Vec<Point>>> Checker<Adviser> {
    pub fn new(adviser: Adviser) -> Self {
        Self { adviser, won: HashMap::new() }
    }

    /// Whether the side to move loses within `plies`, whatever it does.
    pub fn is_lost(&mut self, position: &mut Position, plies: usize) -> bool {
        if position.finish().is_some() {
            return has_lost(position);
        } else if plies < 2 {
            return false;
        }
        let threats = new_five_points(position);
        let mut replies: Vec<Move> = position.board().empty_points().map(Move::Place).collect();
        // A pass first: what wins against it wins against most replies, which saves asking.
        let mut usual = Vec::new();
        replies.insert(0, Move::Pass);
        replies.into_iter().all(|reply| {
            if position.play(reply).is_err() {
                return true;
            }
            let has_five = threats.iter().any(|&five| position.check(five).is_ok());
            let wins = has_five || wins_by_these_fours(position, &usual, plies - 1) || {
                let line = self.win(position, plies - 1);
                if reply == Move::Pass {
                    usual = line.clone().unwrap_or_default();
                }
                line.is_some()
            };
            position.undo();
            wins
        })
    }

    /// The adviser's line, if it is within `plies` and its first move wins that soon.
    fn win(&mut self, position: &mut Position, plies: usize) -> Option<Vec<Point>> {
        let stones: Stones = position.board().stones().collect();
        if let Some(line) = self.won.get(&stones).filter(|line| line.len() <= plies) {
            return Some(line.clone());
        }
        let line = (self.adviser)(position, plies).filter(|line| line.len() <= plies)?;
        let wins =
            wins_by_these_fours(position, &line, line.len()) || self.wins_with(position, line[0], line.len());
        if wins {
            self.won.insert(stones, line.clone());
        }
        wins.then_some(line)
    }

    pub fn wins_with(&mut self, position: &mut Position, first: Point, plies: usize) -> bool {
        after(position, first, |position| self.is_lost(position, plies - 1))
    }
}

/// False if the move is illegal.
fn after(position: &mut Position, point: Point, look: impl FnOnce(&mut Position) -> bool) -> bool {
    if position.play(point).is_err() {
        return false;
    }
    let result = look(position);
    position.undo();
    result
}

fn has_lost(position: &Position) -> bool {
    position.winner() == Some(position.to_move().other())
}

/// Whether the attacker's moves of `line` are all fours, and win. It sees only the fives that the
/// defender's last move prepared: an older one would have been among the defender's replies.
pub fn wins_by_these_fours(position: &mut Position, line: &[Point], plies: usize) -> bool {
    let Some(&four) = line.first() else { return false };
    let counters = new_five_points(position);
    counters.iter().all(|&counter| counter == four)
        && wins_by_four(position, four, plies, |position| {
            wins_by_these_fours(position, line.get(2..).unwrap_or_default(), plies - 2)
        })
}

/// Whether `four` wins, given what `goes_on` says after its block. It must leave the defender no five.
fn wins_by_four(
    position: &mut Position,
    four: Point,
    plies: usize,
    mut goes_on: impl FnMut(&mut Position) -> bool,
) -> bool {
    plies >= 3
        && after(position, four, |position| {
            if position.finish().is_some() {
                return has_lost(position);
            }
            match new_five_points(position)[..] {
                [] => false,
                [block] => position.check(block).is_err() || after(position, block, &mut goes_on),
                _ => true,
            }
        })
}

/// Where the side that has just moved would make five, in line with that move.
fn new_five_points(position: &Position) -> Vec<Point> {
    let Some(last) = position.last_point() else { return Vec::new() };
    let (board, stone) = (position.board(), position.to_move().other());
    let mut fives = Vec::new();
    for (cols, rows) in [(1, 0), (0, 1), (1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1), (-1, 1)] {
        let away = |steps: i8| {
            let point = Point::new(
                last.col.checked_add_signed(cols * steps)?,
                last.row.checked_add_signed(rows * steps)?,
            );
            board.contains(point).then_some(point)
        };
        let gap = (1..=4).map_while(away).find(|&point| board.at(point) != Some(stone));
        let is_five = |&gap: &Point| {
            board.at(gap).is_none() && !position.rule().winning_points(board, gap, stone).is_empty()
        };
        fives.extend(gap.filter(is_five));
    }
    fives
}

/// Whether the side to move wins by fours within `plies`, trying every point in every order.
pub fn brute_force_fours(position: &mut Position, plies: usize) -> bool {
    let fives = |stone| position.rule().five_points(position.board(), stone);
    if position.finish().is_some() || !fives(position.to_move()).is_empty() {
        return position.finish().is_none();
    }
    let counters = fives(position.to_move().other());
    any_four_wins(position, &counters, plies, &mut HashSet::new())
}

/// The defender would make five at `counters`. The same stones always have the same `plies` left.
fn any_four_wins(
    position: &mut Position,
    counters: &[Point],
    plies: usize,
    seen: &mut HashSet<Stones>,
) -> bool {
    if !seen.insert(position.board().stones().collect()) {
        return false;
    }
    let points: Vec<Point> = position.board().empty_points().collect();
    points.into_iter().any(|four| {
        counters.iter().all(|&counter| counter == four)
            && wins_by_four(position, four, plies, |position| {
                any_four_wins(position, &new_five_points(position), plies - 2, seen)
            })
    })
}

/// Whether the side to move wins by threats within `plies`, trying every move and every reply.
pub fn brute_force_threats(position: &mut Position, plies: usize) -> bool {
    if brute_force_fours(position, plies) {
        return true;
    }
    let points: Vec<Point> = position.board().empty_points().collect();
    let loses = |position: &mut Position| {
        let mut wins_after = |reply: Move, wins: fn(&mut Position, usize) -> bool| {
            position.play(reply).ok()?;
            let wins = wins(position, plies - 2);
            position.undo();
            Some(wins)
        };
        wins_after(Move::Pass, brute_force_fours) == Some(true)
            && points.iter().all(|&reply| wins_after(reply.into(), brute_force_threats) != Some(false))
    };
    plies >= 5 && points.iter().any(|&point| after(position, point, loses))
}
