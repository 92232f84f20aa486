//! The one finder of mistakes. A review and My mistakes both ask it, and so they agree.

use std::sync::atomic::AtomicBool;

use super::judge::{GLANCE, Judge, PROBE, STUDY};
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
    pub(super) judge: Judge<'a>,
    /// The position that was looked at last.
    later: Option<Standing>,
}

impl<'a> MistakeFinder<'a> {
    pub fn new(game: &'a Position, stop: &'a AtomicBool) -> Self {
        Self { game, judge: Judge::new(stop), later: None }
    }
}

impl Iterator for MistakeFinder<'_> {
    type Item = Finding;

    fn next(&mut self) -> Option<Finding> {
        let ply = match &self.later {
            _ if self.judge.is_stopped() => return None,
            Some(later) => later.position.moves().len().checked_sub(1)?,
            None => self.game.moves().len(),
        };
        let mut standing = Standing::of(self.game.first(ply), &mut self.judge);
        let note = self.later.as_ref().and_then(|after| {
            Played { ply, played: self.game.moves()[ply], before: &mut standing, after }.note(&mut self.judge)
        });
        let finding = Finding { ply, chance: standing.chance, note };
        self.later = Some(standing);
        Some(finding)
    }
}

/// How a position stands for the side to move.
struct Standing {
    position: Position,
    chance: u8,
    /// A forced win, if one was proved.
    win: Option<Vec<Point>>,
}

impl Standing {
    fn of(position: Position, judge: &mut Judge<'_>) -> Self {
        let Some(best) = judge.best(&position, GLANCE) else {
            let winner = Outcome::of(&position).and_then(Outcome::winner);
            let chance = winner.map_or(50, |winner| if winner == position.to_move() { 100 } else { 0 });
            return Self { position, chance, win: None };
        };
        let nodes = if best.chance() > NEARLY_WON { GLANCE } else { PROBE };
        let win = judge.any_win(&position, nodes).or_else(|| judge.confirm_win(&position, &best));
        let chance = if win.is_some() { 100 } else { best.chance() };
        Self { position, chance, win }
    }
}

/// One move of the game. What came after it can correct the chance before it.
struct Played<'a> {
    ply: usize,
    played: Move,
    before: &'a mut Standing,
    after: &'a Standing,
}

impl Played<'_> {
    fn note(&mut self, judge: &mut Judge<'_>) -> Option<Note> {
        let chance_after = 100 - self.after.chance;
        if chance_after == 100 {
            self.before.chance = 100;
            return None;
        }
        let (kind, line) = if let Some(win) = &self.before.win {
            let line = judge.shorten(&self.before.position, win);
            if !self.is_other(line[0]) || !self.lets_go(judge) {
                return None;
            }
            (NoteKind::MissedWin, line)
        } else if chance_after == 0 {
            let defence = self.defence(judge);
            self.before.chance = defence.as_ref().map_or(0, |defence| defence.chance().max(1));
            (NoteKind::AllowedWin, trusted(defence?.line))
        } else {
            (NoteKind::Mistake, trusted(self.improvement(chance_after, judge)?.line))
        };
        let refutation = self.after.win.as_ref().map(|win| judge.shorten(&self.after.position, win));
        Some(Note { ply: self.ply, kind, line, refutation })
    }

    fn is_other(&self, point: Point) -> bool {
        self.played != Move::Place(point)
    }

    /// Whether the mover's win is gone. A slower win is still a win.
    fn lets_go(&self, judge: &mut Judge<'_>) -> bool {
        if self.after.chance == 100 {
            return true;
        }
        match judge.defend(&self.after.position, STUDY) {
            Some(Defence::Lost(_)) => false,
            Some(Defence::Unknown(_)) => 100 - self.after.chance <= NEARLY_WON,
            Some(Defence::Holds(_)) | None => true,
        }
    }

    /// A move that is clearly better. The first look may have been too hopeful, so a longer one decides.
    fn improvement(&mut self, chance_after: u8, judge: &mut Judge<'_>) -> Option<Candidate> {
        let is_clear = |chance: u8| is_clear_fall(chance, chance_after);
        if !is_clear(self.before.chance) {
            return None;
        }
        let best = judge.best(&self.before.position, STUDY)?;
        self.before.chance = best.chance();
        let is_better = is_clear(best.chance()) && self.is_other(best.point);
        (is_better && judge.survives(&self.before.position, best.point, GLANCE)).then_some(best)
    }

    /// A move in place of this one that is neither proved nor seen to lose.
    fn defence(&self, judge: &mut Judge<'_>) -> Option<Candidate> {
        let position = &self.before.position;
        let suggestion = match judge.defend(position, GLANCE)? {
            Defence::Lost(_) => return None,
            Defence::Holds(reply) | Defence::Unknown(reply) => reply.point(),
        };
        // To a player an overlooked four or open three is the mistake, even if the search has given up.
        let is_blunder = self.after.win.as_ref().is_some_and(|win| win.len() <= 3);
        let mut candidates = judge.rank(position, &MultiPv::best(DEFENCES), STUDY);
        let untried = suggestion.filter(|&point| candidates.iter().all(|other| other.point != point));
        candidates.extend(untried.and_then(|point| judge.weigh(position, point, GLANCE)));
        candidates.into_iter().find(|candidate| {
            self.is_other(candidate.point)
                && (candidate.chance() > 0 || is_blunder)
                && judge.survives(position, candidate.point, STUDY)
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
