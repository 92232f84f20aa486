//! Judges what was decided under an opening rule, against what the computer would have done there.
//!
//! What comes before the last swap is not marked: it is meant to be level, and may become either player's.

use std::sync::atomic::AtomicBool;

use super::analysis::Analysis;
use super::finder::{for_side, is_clear_fall};
use super::note::{Note, NoteKind, Subject};
use super::opening::{Planner, after, has_swap_ahead};
use crate::game::{Game, OpeningLog, OpeningStep, Player, Turn};
use crate::rules::{Position, Stone};

/// One step of the rule. Only the offers are several turns.
struct Step {
    before: Game,
    turns: Vec<Turn>,
    /// The player, by the colour that they ended with.
    by: Stone,
}

/// Up to the first move that is simply the mover's own.
fn steps(game: &Position, log: &OpeningLog) -> Vec<Step> {
    let (mut now, mut steps) = (Game::new(game.first(0), Player::One, log.rule()), Vec::new());
    for logged in log.turns().chunk_by(|a, b| matches!((a.turn, b.turn), (Turn::Offer(_), Turn::Offer(_)))) {
        if now.is_free_to_move() {
            break;
        }
        let turns: Vec<Turn> = logged.iter().map(|logged| logged.turn).collect();
        let next = after(&now, &turns);
        steps.push(Step { before: std::mem::replace(&mut now, next), turns, by: logged[0].by });
    }
    steps
}

/// How many of the game's first moves the opening rule had a say in.
pub(super) fn opening_moves(game: &Position, log: Option<&OpeningLog>) -> usize {
    let last = log.and_then(|log| steps(game, log).pop());
    last.map_or(0, |step| after(&step.before, &step.turns).position().moves().len())
}

/// Adds the opening's notes. Where offers are still to come, the graph gets the chance that they leave.
pub(super) fn review_opening(game: &Position, log: &OpeningLog, analysis: &mut Analysis, stop: &AtomicBool) {
    let (mut planner, mut notes) = (Planner::new(0, None, stop), Vec::new());
    for Step { before, turns, by } in steps(game, log) {
        let actual = after(&before, &turns);
        let is_unfinished =
            matches!(actual.step(), Some(OpeningStep::Offer { .. })) && !actual.offers().is_empty();
        if has_swap_ahead(&actual) || is_unfinished {
            continue;
        }
        let (ply, best) = (before.position().moves().len(), planner.best(&before).0);
        let chances = [&after(&before, &best), &actual].map(|it| percent(planner.chance(it, before.actor())));
        let subject = match before.step() {
            Some(OpeningStep::Choose { .. }) => Subject::Choice,
            Some(OpeningStep::Offer { .. }) => Subject::Offer,
            Some(OpeningStep::Keep) => Subject::Keep,
            _ => Subject::Move,
        };
        if matches!(subject, Subject::Move | Subject::Offer) {
            analysis.chances[ply] = Some(for_side(by, chances[0].max(chances[1])));
        }
        if !is_clear_fall(chances[0], chances[1]) {
            continue;
        }
        let pair = match subject {
            Subject::Offer => offer_to_replace(&actual, &best, &mut planner),
            _ => Some((turns[0], best[0])),
        };
        notes.extend(pair.map(|(played, better)| Note {
            ply,
            subject,
            by,
            played,
            better,
            kind: NoteKind::Mistake,
            chances,
            line: Vec::from_iter(better.point()),
            refutation: None,
        }));
    }
    analysis.notes.splice(..0, notes);
}

/// The offer that White does best to keep, and one of the `best` that was not made.
fn offer_to_replace(offered: &Game, best: &[Turn], planner: &mut Planner<'_>) -> Option<(Turn, Turn)> {
    let (board, offers) = (offered.position().board(), offered.offers());
    let weakest = planner.best(offered).0.first()?.point()?;
    let mut points = best.iter().filter_map(|turn| turn.point());
    let better = points.find(|&point| offers.iter().all(|&offer| !board.are_symmetrical(offer, point)))?;
    Some((Turn::Offer(weakest), Turn::Offer(better)))
}

/// An estimate is never certain.
fn percent(chance: f32) -> u8 {
    ((chance * 100.0).round() as u8).clamp(1, 99)
}
