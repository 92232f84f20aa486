//! The one finder of mistakes. A review and My mistakes both ask it, and so they agree.

use std::sync::atomic::AtomicBool;

use super::evaluator::{DEEP_NODES, Evaluator, PROBE_NODES, QUICK_NODES};
use super::note::{Note, NoteKind};
use crate::engine::{Candidate, Defence, MultiPv};
use crate::game::Outcome;
use crate::rules::{Move, Point, Position};

/// Chances are in percent. A smaller fall is not called a mistake.
const CLEAR_FALL: u8 = 20;
/// A side that is behind has fewer points to lose. For it half of that fall is enough, if no more than one
/// part in so many of its chance is left.
const COLLAPSE: u8 = 5;
/// Above this a win may only have become too long to prove, so it is not called missed without a proof.
const NEARLY_WON: u8 = 90;
/// How many of the search's moves are tried as a defence.
const DEFENCES: usize = 3;
/// The search's lines grow doubtful beyond this many moves.
const TRUSTED_LINE: usize = 7;

/// What was found of the position after `ply` moves.
pub struct Finding {
    pub ply: usize,
    /// In percent, for the side to move.
    pub chance: u8,
    /// On the move that was played from there.
    pub note: Option<Note>,
}

/// Works from the end backwards, so that each search knows how the game went on. Its limits are in
/// nodes, so a game always gives the same findings, however many of them are taken.
pub struct MistakeFinder<'a> {
    game: &'a Position,
    pub(super) evaluator: Evaluator<'a>,
    /// The position that was looked at last.
    later: Option<Evaluation>,
}

impl<'a> MistakeFinder<'a> {
    pub fn new(game: &'a Position, stop: &'a AtomicBool) -> Self {
        Self { game, evaluator: Evaluator::new(stop), later: None }
    }
}

impl Iterator for MistakeFinder<'_> {
    type Item = Finding;

    fn next(&mut self) -> Option<Finding> {
        let ply = match &self.later {
            _ if self.evaluator.is_stopped() => return None,
            Some(later) => later.position.moves().len().checked_sub(1)?,
            None => self.game.moves().len(),
        };
        let mut evaluation = Evaluation::of(self.game.first(ply), &mut self.evaluator);
        let note = self.later.as_ref().and_then(|after| {
            Played { ply, played: self.game.moves()[ply], before: &mut evaluation, after }
                .note(&mut self.evaluator)
        });
        let finding = Finding { ply, chance: evaluation.chance, note };
        self.later = Some(evaluation);
        Some(finding)
    }
}

/// How a position stands for the side to move.
struct Evaluation {
    position: Position,
    chance: u8,
    /// A forced win, if one was proved.
    win: Option<Vec<Point>>,
}

impl Evaluation {
    fn of(position: Position, evaluator: &mut Evaluator<'_>) -> Self {
        let Some(best) = evaluator.best(&position, QUICK_NODES) else {
            let winner = Outcome::of(&position).and_then(Outcome::winner);
            let chance = winner.map_or(50, |winner| if winner == position.to_move() { 100 } else { 0 });
            return Self { position, chance, win: None };
        };
        let nodes = if best.chance() > NEARLY_WON { QUICK_NODES } else { PROBE_NODES };
        let win = evaluator.any_win(&position, nodes).or_else(|| evaluator.confirm_win(&position, &best));
        let chance = if win.is_some() { 100 } else { best.chance() };
        Self { position, chance, win }
    }
}

/// One move of the game. What came after it can correct the chance before it.
struct Played<'a> {
    ply: usize,
    played: Move,
    before: &'a mut Evaluation,
    after: &'a Evaluation,
}

impl Played<'_> {
    fn note(&mut self, evaluator: &mut Evaluator<'_>) -> Option<Note> {
        let chance_after = 100 - self.after.chance;
        if chance_after == 100 {
            self.before.chance = 100;
            return None;
        }
        let (kind, line) = if let Some(win) = &self.before.win {
            let line = evaluator.shorten(&self.before.position, win);
            if !self.is_other(line[0]) || !self.lets_go(evaluator) {
                return None;
            }
            (NoteKind::MissedWin, line)
        } else if chance_after == 0 {
            let defence = self.defence(evaluator);
            self.before.chance = defence.as_ref().map_or(0, |defence| defence.chance().max(1));
            (NoteKind::AllowedWin, trusted(defence?.line))
        } else {
            (NoteKind::Mistake, trusted(self.improvement(chance_after, evaluator)?.line))
        };
        let refutation = self.after.win.as_ref().map(|win| evaluator.shorten(&self.after.position, win));
        Some(Note { ply: self.ply, kind, line, refutation })
    }

    fn is_other(&self, point: Point) -> bool {
        self.played != Move::Place(point)
    }

    /// Whether the mover's win is gone. A slower win is still a win.
    fn lets_go(&self, evaluator: &mut Evaluator<'_>) -> bool {
        if self.after.chance == 100 {
            return true;
        }
        match evaluator.defend(&self.after.position, DEEP_NODES) {
            Some(Defence::Lost(_)) => false,
            Some(Defence::Unknown(_)) => 100 - self.after.chance <= NEARLY_WON,
            Some(Defence::Holds(_)) | None => true,
        }
    }

    /// A move that is clearly better. The first look may have been too hopeful, so a longer one decides.
    fn improvement(&mut self, chance_after: u8, evaluator: &mut Evaluator<'_>) -> Option<Candidate> {
        let is_clear = |chance: u8| is_clear_fall(chance, chance_after);
        if !is_clear(self.before.chance) {
            return None;
        }
        let best = evaluator.best(&self.before.position, DEEP_NODES)?;
        self.before.chance = best.chance();
        let is_better = is_clear(best.chance()) && self.is_other(best.point);
        (is_better && evaluator.survives(&self.before.position, best.point, QUICK_NODES)).then_some(best)
    }

    /// A move in place of this one that is neither proved nor seen to lose.
    fn defence(&self, evaluator: &mut Evaluator<'_>) -> Option<Candidate> {
        let position = &self.before.position;
        let suggestion = match evaluator.defend(position, QUICK_NODES)? {
            Defence::Lost(_) => return None,
            Defence::Holds(reply) | Defence::Unknown(reply) => reply.point(),
        };
        // To a player an overlooked four or open three is the mistake, even if the search has given up.
        let is_blunder = self.after.win.as_ref().is_some_and(|win| win.len() <= 3);
        let mut candidates = evaluator.rank(position, &MultiPv::best(DEFENCES), DEEP_NODES);
        let untried = suggestion.filter(|&point| candidates.iter().all(|other| other.point != point));
        candidates.extend(untried.and_then(|point| evaluator.weigh(position, point, QUICK_NODES)));
        candidates.into_iter().find(|candidate| {
            self.is_other(candidate.point)
                && (candidate.chance() > 0 || is_blunder)
                && evaluator.survives(position, candidate.point, DEEP_NODES)
        })
    }
}

fn trusted(mut line: Vec<Point>) -> Vec<Point> {
    line.truncate(TRUSTED_LINE);
    line
}

/// Whether a move that takes a chance from `before` to `after` is a mistake.
pub(super) fn is_clear_fall(before: u8, after: u8) -> bool {
    let least_fall = if before / COLLAPSE >= after { CLEAR_FALL / 2 } else { CLEAR_FALL };
    before >= after + least_fall
}
