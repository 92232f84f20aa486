//! Goes through a game to find how it stood, and where it was lost.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::engine::{Engine, Limits, win_chance};
use crate::game::Outcome;
use crate::rules::{Point, Position, Stone};

/// For every position, and for the few that the verdict rests on.
const GLANCE_NODES: u64 = 20_000;
const STUDY_NODES: u64 = 200_000;
const REPLY_NODES: u64 = 1_000;
/// A smaller fall in the chance of winning, in percent, is not called a mistake.
const CLEAR_FALL: u8 = 20;
const LIKELY_LINE: usize = 21;
/// How many of the loser's moves are tried for a defence.
const LOOK_BACK: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The move's index, from 0.
    pub ply: usize,
    /// A move after which no forced win was found, if there is one.
    pub better: Option<Point>,
    /// The opponent's play after the mistake.
    pub line: Vec<Point>,
    /// The line is a forced win against every defence. Otherwise all of this is an estimate.
    pub proved: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// Black's chance in percent, after 0, 1, 2 … moves; `None` until known.
    pub chances: Vec<Option<u8>>,
    pub mistake: Option<Mistake>,
    pub done: bool,
}

impl Analysis {
    pub fn blank(game: &Position) -> Self {
        Self { chances: vec![None; game.moves().len() + 1], mistake: None, done: false }
    }

    pub fn percent_done(&self) -> usize {
        self.chances.iter().flatten().count() * 100 / self.chances.len()
    }
}

/// Works from the end backwards, so that the verdict comes early. The limits are in nodes,
/// so every machine gives the same one.
pub fn analyse(
    game: &Position,
    outcome: Option<Outcome>,
    stop: &AtomicBool,
    progress: &mut dyn FnMut(&Analysis),
) -> Analysis {
    let mut analyst = Analyst { engine: Engine::new(), game, stop };
    let mut analysis = Analysis::blank(game);
    let last = game.moves().len();
    // In an unfinished game, whoever has a forced win stands in for the winner.
    let winner = outcome.map_or_else(
        || {
            (last.saturating_sub(1)..=last)
                .rev()
                .find(|&ply| analyst.proof(&game.first(ply)).is_some())
                .map(Stone::of_ply)
        },
        |outcome| outcome.winner,
    );
    analysis.mistake = winner.and_then(|winner| analyst.last_chance(winner));
    for ply in (0..=last).rev().take_while(|_| !stop.load(Ordering::Relaxed)) {
        analysis.chances[ply] = Some(analyst.blacks_chance(ply));
        progress(&analysis);
    }
    if let (None, Some(winner)) = (&analysis.mistake, winner) {
        analysis.mistake = analyst.greatest_fall(winner.other(), &analysis.chances);
    }
    Analysis { done: true, ..analysis }
}

struct Analyst<'a> {
    engine: Engine,
    game: &'a Position,
    stop: &'a AtomicBool,
}

impl Analyst<'_> {
    fn proof(&mut self, position: &Position) -> Option<Vec<Point>> {
        position.finish().is_none().then(|| self.engine.prove_win(position, STUDY_NODES, self.stop))?
    }

    fn blacks_chance(&mut self, ply: usize) -> u8 {
        let position = self.game.first(ply);
        let Some(best) = self.engine.search(&position, Limits::nodes(GLANCE_NODES), self.stop) else {
            let winner = Outcome::of(&position).and_then(|outcome| outcome.winner);
            return winner.map_or(50, |winner| if winner == Stone::Black { 100 } else { 0 });
        };
        let movers = (win_chance(best.score) * 100.0 + 0.5) as u8;
        if position.to_move() == Stone::Black { movers } else { 100 - movers }
    }

    /// A proof whose first move threatens nothing yet, so that every reply needs a proof of its own.
    fn proof_after(&mut self, position: &Position, quiet_move: Point) -> Option<Vec<Point>> {
        let mut position = position.clone();
        position.play(quiet_move).ok()?;
        let mut longest = Vec::new();
        for reply in position.board().points() {
            if position.play(reply).is_ok() {
                position.finish().is_none().then_some(())?;
                let mut budgets = [REPLY_NODES, GLANCE_NODES].into_iter();
                let rest = budgets.find_map(|nodes| self.engine.prove_win(&position, nodes, self.stop))?;
                if rest.len() + 2 > longest.len() {
                    longest = [&[quiet_move, reply], &rest[..]].concat();
                }
                position.undo();
            }
        }
        Some(longest).filter(|line| !line.is_empty())
    }

    /// The loser's last chance: after it, the winner had a win in hand at every turn to the end.
    fn last_chance(&mut self, winner: Stone) -> Option<Mistake> {
        let winners_turns = (1..=self.game.moves().len()).rev().filter(|&ply| Stone::of_ply(ply) == winner);
        let latest = winners_turns.take_while(|&ply| self.proof(&self.game.first(ply)).is_some()).last()? - 1;
        // By then every move may have been losing already.
        let mut earlier = (0..=latest).rev().step_by(2).take(LOOK_BACK);
        Some(match earlier.find_map(|ply| Some((ply, self.defence(ply)?))) {
            Some((ply, point)) if point != self.game.moves()[ply] => self.explain(ply, Some(point)),
            _ => self.explain(latest, None),
        })
    }

    fn greatest_fall(&mut self, loser: Stone, chances: &[Option<u8>]) -> Option<Mistake> {
        let losers =
            |ply: usize| chances[ply].map(|blacks| if loser == Stone::Black { blacks } else { 100 - blacks });
        let own_moves = (0..self.game.moves().len()).filter(|&ply| Stone::of_ply(ply) == loser);
        let (fall, ply) =
            own_moves.filter_map(|ply| Some((losers(ply)?.saturating_sub(losers(ply + 1)?), ply))).max()?;
        (fall >= CLEAR_FALL).then(|| {
            let better = self.defence(ply).filter(|&point| point != self.game.moves()[ply]);
            self.explain(ply, better)
        })
    }

    fn explain(&mut self, ply: usize, better: Option<Point>) -> Mistake {
        let after = self.game.first(ply + 1);
        let proof = self.proof(&after).or_else(|| {
            let best = self.engine.search(&after, Limits::nodes(STUDY_NODES), self.stop)?;
            is_lost(-best.score).then(|| self.proof_after(&after, best.point))?
        });
        Mistake {
            ply,
            better,
            proved: proof.is_some(),
            line: proof.unwrap_or_else(|| self.likely_line(after)),
        }
    }

    /// The engine against itself.
    fn likely_line(&mut self, mut position: Position) -> Vec<Point> {
        let next = || {
            let point = self.engine.search(&position, Limits::nodes(GLANCE_NODES), self.stop)?.point;
            position.play(point).ok().map(|()| point)
        };
        std::iter::from_fn(next).take(LIKELY_LINE).collect()
    }

    /// The best move in place of this one, unless it loses too.
    fn defence(&mut self, ply: usize) -> Option<Point> {
        let mut position = self.game.first(ply);
        let best = self.engine.search(&position, Limits::nodes(STUDY_NODES), self.stop)?;
        position.play(best.point).ok()?;
        (!is_lost(best.score) && self.proof(&position).is_none()).then_some(best.point)
    }
}

/// Only a search that saw the five coming gives no chance at all.
fn is_lost(score: i32) -> bool {
    win_chance(score) == 0.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Rule, points};

    #[test]
    fn a_quiet_move_is_proved_only_if_every_reply_loses() {
        let proof = |moves, quiet_move: &str| {
            let game = Position::after(15, Rule::Freestyle, &points(moves)).unwrap();
            let mut analyst = Analyst { engine: Engine::new(), game: &game, stop: &AtomicBool::new(false) };
            analyst.proof_after(&game, quiet_move.parse().unwrap()).map(|line| [game.moves(), &line].concat())
        };
        // Two double threes to come, far apart: White can spoil only one.
        let won = proof("c5 a15 d5 o1 e3 h1 e4 a9 j12 o8 k12 h15 l10 a1", "l11").unwrap();
        let end = Position::after(15, Rule::Freestyle, &won).unwrap();
        assert_eq!(Outcome::of(&end).unwrap().winner, Some(Stone::Black));
        assert_eq!(proof("h8 h9", "a1"), None);
    }
}
