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

    fn movers_chance(&self, game: &Position, ply: usize) -> Option<u8> {
        self.chances[ply].map(|blacks| if game.mover(ply) == Stone::Black { blacks } else { 100 - blacks })
    }

    /// The verdict comes after the graph, and counts as the last tenth.
    pub fn percent_done(&self) -> usize {
        if self.done { 100 } else { self.chances.iter().flatten().count() * 90 / self.chances.len() }
    }
}

/// Works from the end backwards, so that each search knows how the game went on. The limits are
/// in nodes, so every machine gives the same verdict.
pub fn analyse(
    game: &Position,
    outcome: Option<Outcome>,
    stop: &AtomicBool,
    progress: &mut dyn FnMut(&Analysis),
) -> Analysis {
    let mut analyst = Analyst { engine: Engine::new(), game, stop };
    let mut analysis = Analysis::blank(game);
    let last = game.moves().len();
    for ply in (0..=last).rev().take_while(|_| !stop.load(Ordering::Relaxed)) {
        analysis.chances[ply] = Some(analyst.blacks_chance(ply));
        progress(&analysis);
    }
    let winner = match outcome {
        Some(outcome) => outcome.winner(),
        // In an unfinished game, whoever has a forced win stands in for the winner.
        None => (last.saturating_sub(1)..=last)
            .rev()
            .find(|&ply| analyst.is_won(&game.first(ply)))
            .map(|ply| game.mover(ply)),
    };
    let mistake = winner.and_then(|winner| {
        analyst.last_chance(winner, &analysis).or_else(|| analyst.greatest_fall(winner.other(), &analysis))
    });
    Analysis { mistake, done: true, ..analysis }
}

struct Analyst<'a> {
    engine: Engine,
    game: &'a Position,
    stop: &'a AtomicBool,
}

impl Analyst<'_> {
    /// A small budget first, as the prover spends all that it is given on making the line short.
    fn is_won(&mut self, position: &Position) -> bool {
        position.finish().is_none()
            && [REPLY_NODES, STUDY_NODES]
                .into_iter()
                .any(|nodes| self.engine.prove_win(position, nodes, self.stop).is_some())
    }

    fn blacks_chance(&mut self, ply: usize) -> u8 {
        let position = self.game.first(ply);
        let Some(best) = self.engine.search(&position, Limits::nodes(GLANCE_NODES), self.stop) else {
            let winner = Outcome::of(&position).and_then(|outcome| outcome.winner());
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

    /// The loser's last chance: after it, the winner had a win in hand to the end.
    fn last_chance(&mut self, winner: Stone, analysis: &Analysis) -> Option<Mistake> {
        let last = self.game.moves().len();
        let game = self.game;
        let winners_turns = (1..=last).rev().filter(|&ply| game.mover(ply) == winner);
        let kept_the_win = |&ply: &usize| {
            let may_have_let_go = ply + 1 < last && analysis.movers_chance(self.game, ply + 1) > Some(0);
            self.is_won(&self.game.first(ply)) && !(may_have_let_go && self.defence(ply + 1).is_some())
        };
        let latest = winners_turns.take_while(kept_the_win).last()? - 1;
        if let Some(better) = self.defence(latest) {
            return Some(self.explain(latest, Some(better)));
        }
        // It was lost already, but to a player an overlooked four or open three is still the mistake.
        let mistake = self.explain(latest, None);
        let block = mistake
            .line
            .iter()
            .copied()
            .find(|&point| mistake.line.len() <= 3 && self.survives(latest, point).is_some());
        if block.is_some() {
            return Some(Mistake { better: block, ..mistake });
        }
        let mut earlier = (0..=latest).rev().step_by(2).skip(1).take(LOOK_BACK);
        Some(
            earlier
                .find_map(|ply| Some((ply, self.defence(ply)?)))
                .map_or(mistake, |(ply, better)| self.explain(ply, Some(better))),
        )
    }

    fn greatest_fall(&mut self, loser: Stone, analysis: &Analysis) -> Option<Mistake> {
        let fall = |ply: usize| {
            Some(
                analysis
                    .movers_chance(self.game, ply)?
                    .saturating_sub(100 - analysis.movers_chance(self.game, ply + 1)?),
            )
        };
        let own_moves = (0..self.game.moves().len()).filter(|&ply| self.game.mover(ply) == loser);
        let (_, ply) = own_moves
            .filter_map(|ply| Some((fall(ply)?, ply)))
            .max()
            .filter(|&(fall, _)| fall >= CLEAR_FALL)?;
        let better = self.defence(ply);
        Some(self.explain(ply, better))
    }

    fn explain(&mut self, ply: usize, better: Option<Point>) -> Mistake {
        let after = self.game.first(ply + 1);
        let proof = self.engine.prove_win(&after, STUDY_NODES, self.stop).or_else(|| {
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

    /// A move in place of this one that is not seen to lose: the engine's choice, or, if that is
    /// what was played, a point that the game was fought over next.
    fn defence(&mut self, ply: usize) -> Option<Point> {
        let (before, moves) = (self.game.first(ply), self.game.moves());
        let best = self
            .engine
            .search(&before, Limits::nodes(STUDY_NODES), self.stop)
            .filter(|best| !is_lost(best.score))?;
        let mut candidates =
            [best.point].into_iter().chain(moves[ply..].iter().filter_map(|played| played.point()).take(5));
        candidates.find(|&point| {
            let Some(after) = self.survives(ply, point) else { return false };
            let mut reply = || self.engine.search(&after, Limits::nodes(STUDY_NODES), self.stop);
            point == best.point || reply().is_none_or(|reply| !is_lost(-reply.score))
        })
    }

    /// The position after another move than the one played, if no win against it can be proved.
    fn survives(&mut self, ply: usize, point: Point) -> Option<Position> {
        let mut after = self.game.first(ply);
        after.play(point).ok()?;
        (Some(point) != self.game.moves()[ply].point() && !self.is_won(&after)).then_some(after)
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
    fn the_last_chance_is_the_one_that_is_named() {
        for (moves, number, better) in [
            // White was lost earlier, but then Black let it make five.
            ("h8 a1 i8 a2 g9 a3 j8 a4 k8 l8 g8", 10, "a5"),
            ("h8 i9 i8 g8 j8 a1 k8 a2 l8", 8, "l8"),
        ] {
            let game = Position::after(15, Rule::Freestyle, &points(moves)).unwrap();
            let mistake =
                analyse(&game, Outcome::of(&game), &AtomicBool::new(false), &mut |_| {}).mistake.unwrap();
            assert_eq!(
                (mistake.ply + 1, mistake.better, mistake.proved),
                (number, better.parse().ok(), true),
                "{moves}"
            );
        }
    }

    #[test]
    fn a_quiet_move_is_proved_only_if_every_reply_loses() {
        let proof = |moves, quiet_move: &str| {
            let game = Position::after(15, Rule::Freestyle, &points(moves)).unwrap();
            let mut analyst = Analyst { engine: Engine::new(), game: &game, stop: &AtomicBool::new(false) };
            analyst.proof_after(&game, quiet_move.parse().unwrap()).map(|line| [points(moves), line].concat())
        };
        // Two double threes to come, far apart: White can spoil only one.
        let won = proof("c5 a15 d5 o1 e3 h1 e4 a9 j12 o8 k12 h15 l10 a1", "l11").unwrap();
        let end = Position::after(15, Rule::Freestyle, &won).unwrap();
        assert_eq!(Outcome::of(&end).unwrap().winner(), Some(Stone::Black));
        assert_eq!(proof("h8 h9", "a1"), None);
    }
}
