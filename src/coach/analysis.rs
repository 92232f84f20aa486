//! Goes through a game to find how it stood, and where it was lost.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::engine::{Engine, Limits, win_chance};
use crate::game::Outcome;
use crate::rules::{Point, Position, Stone};

/// For every position, and for the few that the verdict rests on.
const GLANCE_NODES: u64 = 20_000;
const STUDY_NODES: u64 = 200_000;
/// A smaller fall in the chance of winning, in percent, is not called a mistake.
const CLEAR_FALL: u8 = 20;
const ESTIMATED_LINE: usize = 7;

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
    analysis.mistake = winner.and_then(|winner| analyst.start_of_forced_win(winner));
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

    /// The loser's move after which the winner had a forced win at every turn to the end.
    fn start_of_forced_win(&mut self, winner: Stone) -> Option<Mistake> {
        let winners_turns = (1..=self.game.moves().len()).rev().filter(|&ply| Stone::of_ply(ply) == winner);
        let (ply, line) =
            winners_turns.map_while(|ply| Some((ply - 1, self.proof(&self.game.first(ply))?))).last()?;
        Some(Mistake { ply, better: self.better_move(ply), line, proved: true })
    }

    fn greatest_fall(&mut self, loser: Stone, chances: &[Option<u8>]) -> Option<Mistake> {
        let losers =
            |ply: usize| chances[ply].map(|blacks| if loser == Stone::Black { blacks } else { 100 - blacks });
        let own_moves = (0..self.game.moves().len()).filter(|&ply| Stone::of_ply(ply) == loser);
        let (fall, ply) =
            own_moves.filter_map(|ply| Some((losers(ply)?.saturating_sub(losers(ply + 1)?), ply))).max()?;
        if fall < CLEAR_FALL {
            return None;
        }
        let after = self.game.first(ply + 1);
        let proof = self.proof(&after);
        let proved = proof.is_some();
        let line = proof.or_else(|| {
            let best = self.engine.search(&after, Limits::nodes(STUDY_NODES), self.stop)?;
            Some(best.line.into_iter().take(ESTIMATED_LINE).collect())
        });
        Some(Mistake { ply, better: self.better_move(ply), line: line.unwrap_or_default(), proved })
    }

    fn better_move(&mut self, ply: usize) -> Option<Point> {
        let mut position = self.game.first(ply);
        let point = self.engine.search(&position, Limits::nodes(STUDY_NODES), self.stop)?.point;
        position.play(point).ok()?;
        (point != self.game.moves()[ply] && self.proof(&position).is_none()).then_some(point)
    }
}
