//! The one finder of mistakes. A review and My mistakes both ask it, and so they agree.

use std::sync::atomic::AtomicBool;

use super::evaluator::{DEEP_NODES, Evaluator, PROBE_NODES, PROOF_NODES, QUICK_NODES};
use super::note::{Note, NoteKind, Subject};
use crate::engine::{Candidate, Defence, MultiPv};
use crate::game::{Outcome, Turn};
use crate::rules::{Move, Point, Position, Stone};

/// Chances are in percent. A smaller fall is not called a mistake.
const CLEAR_FALL: u8 = 20;
/// A side that is behind has fewer points to lose. For it half of that fall is enough, if no more than one
/// part in so many of its chance is left.
const COLLAPSE: u8 = 5;
/// Above this a win is likely, and the solver looks longer for it.
const NEARLY_WON: u8 = 90;
/// How many of the search's moves are tried as a defence, and then how many of the solver's.
const DEFENCES: usize = 3;
/// The search's lines grow doubtful beyond this many moves.
const TRUSTED_LINE: usize = 7;

/// Works from the end backwards, so that each search knows how the game went on. A proof is carried
/// forwards again, where it overrules the estimates. The limits are in nodes, so a game always gives the
/// same findings.
pub struct MistakeFinder<'a> {
    game: &'a Position,
    /// So many first moves were set under an opening rule, and need not be their colours' own.
    opening_moves: usize,
    pub(super) evaluator: Evaluator<'a>,
    /// Of the positions that were looked at, the game's last first.
    evaluations: Vec<Evaluation>,
}

impl<'a> MistakeFinder<'a> {
    pub fn new(game: &'a Position, opening_moves: usize, stop: &'a AtomicBool) -> Self {
        Self { game, opening_moves, evaluator: Evaluator::new(stop), evaluations: Vec::new() }
    }

    /// Looks at one more position, and returns how many moves it has. `None` at the start, or when stopped.
    pub fn step_back(&mut self) -> Option<usize> {
        let last = self.game.moves().len();
        let ply = last.checked_sub(self.evaluations.len()).filter(|_| !self.evaluator.is_stopped())?;
        self.evaluations.push(Evaluation::of(self.game.first(ply), &mut self.evaluator));
        if ply >= self.opening_moves {
            for ply in (ply..last).step_by(2) {
                if !self.judge(ply) {
                    break;
                }
            }
        }
        Some(ply)
    }

    /// Returns whether this proves a win at the mover's next turn that was not known there.
    fn judge(&mut self, ply: usize) -> bool {
        let index = self.game.moves().len() - ply;
        let [later @ .., after, before] = &mut self.evaluations[..=index] else { return false };
        before.note = Played { ply, played: self.game.moves()[ply], before, after }.note(&mut self.evaluator);
        let is_kept = before.win.is_some() && before.note.is_none();
        let Some(next) = later.last_mut().filter(|next| is_kept && next.win.is_none()) else { return false };
        next.win = self.evaluator.any_win(&next.position, PROOF_NODES);
        if next.win.is_some() {
            next.chance = 100;
        }
        next.win.is_some()
    }

    /// Whether either of the two positions that were looked at last is a proved win, which may have begun earlier.
    pub fn is_within_a_win(&self) -> bool {
        self.evaluations.iter().rev().take(2).any(|evaluation| evaluation.win.is_some())
    }

    /// Black's, in percent, after 0, 1, 2 … moves.
    pub(super) fn chances(&self) -> Vec<Option<u8>> {
        let mut chances = vec![None; self.game.moves().len() + 1];
        for (chance, known) in chances.iter_mut().rev().zip(&self.evaluations) {
            *chance = Some(for_side(known.position.to_move(), known.chance));
        }
        chances
    }

    /// In the order of play.
    pub fn notes(&self) -> Vec<Note> {
        self.evaluations.iter().rev().filter_map(|evaluation| evaluation.note.clone()).collect()
    }
}

/// Turns Black's chance into this side's, and back.
pub(super) fn for_side(stone: Stone, chance: u8) -> u8 {
    if stone == Stone::Black { chance } else { 100 - chance }
}

/// How a position stands for the side to move.
struct Evaluation {
    position: Position,
    chance: u8,
    /// A forced win, if one was proved.
    win: Option<Vec<Point>>,
    /// On the move that was played from here.
    note: Option<Note>,
}

impl Evaluation {
    fn of(position: Position, evaluator: &mut Evaluator<'_>) -> Self {
        let Some(best) = evaluator.best(&position, QUICK_NODES) else {
            let winner = Outcome::of(&position).and_then(Outcome::winner);
            let chance = winner.map_or(50, |winner| if winner == position.to_move() { 100 } else { 0 });
            return Self { position, chance, win: None, note: None };
        };
        let nodes = if best.chance() > NEARLY_WON { QUICK_NODES } else { PROBE_NODES };
        let win = evaluator.any_win(&position, nodes).or_else(|| evaluator.confirm_win(&position, &best));
        let chance = if win.is_some() { 100 } else { best.chance() };
        Self { position, chance, win, note: None }
    }
}

/// One move of the game. What is found of it can correct the chances on either side of it.
struct Played<'a> {
    ply: usize,
    played: Move,
    before: &'a mut Evaluation,
    after: &'a mut Evaluation,
}

impl Played<'_> {
    fn note(&mut self, evaluator: &mut Evaluator<'_>) -> Option<Note> {
        let (kind, line) = match self.before.win.clone() {
            Some(win) => self.missed(&win, evaluator)?,
            None => {
                let slip = self.slip(evaluator)?;
                // What is worth a mark is worth a longer look for a win.
                self.before.win = evaluator.any_win(&self.before.position, QUICK_NODES);
                self.before.win.clone().map_or(Some(slip), |win| self.missed(&win, evaluator))?
            }
        };
        Some(Note {
            ply: self.ply,
            subject: Subject::Move,
            by: self.before.position.to_move(),
            played: self.played.point().map_or(Turn::Pass, Turn::Place),
            better: Turn::Place(line[0]),
            kind,
            chances: [self.before.chance, 100 - self.after.chance],
            line,
            refutation: self.after.win.as_ref().map(|win| evaluator.shorten(&self.after.position, win)),
        })
    }

    fn is_other(&self, point: Point) -> bool {
        self.played != Move::Place(point)
    }

    /// A slower win is still a win, but only a proof shows that it is one, however good it looks.
    fn missed(&mut self, win: &[Point], evaluator: &mut Evaluator<'_>) -> Option<(NoteKind, Vec<Point>)> {
        self.before.chance = 100;
        if self.is_other(win[0]) && !self.is_proved_to_win(evaluator) {
            let line = evaluator.shorten(&self.before.position, win);
            if self.is_other(line[0]) {
                self.after.chance = self.after.chance.max(1);
                return Some((NoteKind::MissedWin, line));
            }
        }
        // The opponent was lost, so their reply was no mistake.
        (self.after.chance, self.after.note) = (0, None);
        None
    }

    fn is_proved_to_win(&self, evaluator: &mut Evaluator<'_>) -> bool {
        let nodes = if self.after.chance == 0 { PROOF_NODES } else { DEEP_NODES };
        self.after.position.winner().is_some()
            || self.after.win.is_none()
                && matches!(evaluator.defend(&self.after.position, nodes), Some(Defence::Lost(_)))
    }

    /// What is wrong with a move of a side that had no proved win, and the better line.
    fn slip(&mut self, evaluator: &mut Evaluator<'_>) -> Option<(NoteKind, Vec<Point>)> {
        match 100 - self.after.chance {
            100 => {
                self.before.chance = 100;
                None
            }
            0 => {
                let defence = self.defence(evaluator);
                self.before.chance = defence.as_ref().map_or(0, |defence| defence.chance().max(1));
                Some((NoteKind::AllowedWin, trusted(defence?.line)))
            }
            chance => Some((NoteKind::Mistake, trusted(self.improvement(chance, evaluator)?.line))),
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

    /// A move in place of this one that is not proved to lose. Unless this one is, the search must also
    /// see hope in it.
    fn defence(&self, evaluator: &mut Evaluator<'_>) -> Option<Candidate> {
        let position = &self.before.position;
        let holds = |candidate: &Candidate, evaluator: &mut Evaluator<'_>| {
            self.is_other(candidate.point)
                && (candidate.chance() > 0 || self.after.win.is_some())
                && evaluator.survives(position, candidate.point, DEEP_NODES)
        };
        if let Defence::Lost(_) = evaluator.defend(position, QUICK_NODES)? {
            return None;
        }
        let candidates = evaluator.rank(position, &MultiPv::best(DEFENCES), DEEP_NODES);
        let mut tried: Vec<Point> = candidates.iter().map(|candidate| candidate.point).collect();
        if let Some(candidate) = candidates.into_iter().find(|candidate| holds(candidate, evaluator)) {
            return Some(candidate);
        }
        // The solver remembers each refutation, and so suggests another move.
        for _ in 0..DEFENCES {
            let (Defence::Holds(reply) | Defence::Unknown(reply)) =
                evaluator.defend(position, PROBE_NODES)?
            else {
                return None;
            };
            let point = reply.point().filter(|point| !tried.contains(point))?;
            let candidate = evaluator.weigh(position, point, QUICK_NODES)?;
            if holds(&candidate, evaluator) {
                return Some(candidate);
            }
            tried.push(point);
        }
        None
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
