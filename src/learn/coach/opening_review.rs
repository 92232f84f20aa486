//! Judges what was decided under an opening rule, against what the computer would have done there.
//!
//! What comes before the last swap is not marked: it is meant to be level, and may become either player's.

use std::sync::atomic::AtomicBool;

use super::analysis::Analysis;
use super::finder::{for_side, is_clear_fall};
use super::note::{Note, NoteKind, Subject};
use super::opening::{Planner, after, has_swap_ahead};
use crate::game::{Choice, Game, LoggedTurn, OpeningLog, OpeningRule, OpeningStep, Player, Turn};
use crate::record::Record;
use crate::rules::{Point, Position, Stone};

/// One step of the rule. Only the offers are several turns.
struct Step {
    before: Game,
    turns: Vec<Turn>,
    /// The player, by the colour that they ended with.
    by: Stone,
}

/// What is known of an opening, up to the first move that is simply the mover's own. A free one has no steps.
#[derive(Default)]
pub struct Opening {
    steps: Vec<Step>,
}

impl Opening {
    pub fn of(record: &Record) -> Self {
        match &record.header.opening {
            Some(log) => Self::of_log(record.position(), log),
            None => Self::of_offers(record.position(), &record.listed_offers()).unwrap_or_default(),
        }
    }

    fn of_log(game: &Position, log: &OpeningLog) -> Self {
        let (mut now, mut steps) = (Game::new(game.first(0), Player::One, log.rule()), Vec::new());
        let are_offers =
            |a: &LoggedTurn, b: &LoggedTurn| matches!((a.turn, b.turn), (Turn::Offer(_), Turn::Offer(_)));
        for logged in log.turns().chunk_by(are_offers) {
            if now.is_free_to_move() {
                break;
            }
            let turns: Vec<Turn> = logged.iter().map(|logged| logged.turn).collect();
            let next = after(&now, &turns);
            steps.push(Step { before: std::mem::replace(&mut now, next), turns, by: logged[0].by });
        }
        Self { steps }
    }

    /// Any rule that leads to so many offers will do, since only they and the choice among them are judged.
    fn of_offers(game: &Position, offers: &[Point]) -> Option<Self> {
        let stone = |ply: usize| game.moves().get(ply)?.point().map(Turn::Place);
        let [first, second, third, fourth, fifth] = [stone(0)?, stone(1)?, stone(2)?, stone(3)?, stone(4)?];
        let [black, white] = Stone::BOTH.map(|stone| Turn::Choose(Choice::Take(stone)));
        let (rule, mut turns) = if offers.len() == 10 {
            let ten = Turn::Choose(Choice::OfferTen);
            (OpeningRule::Taraguchi, vec![first, white, second, black, third, white, fourth, ten])
        } else {
            let count = Turn::Declare(offers.len().try_into().ok()?);
            (OpeningRule::Yamaguchi, vec![first, second, third, count, white, fourth])
        };
        turns.extend(offers.iter().copied().map(Turn::Offer).chain([fifth]));
        let mut opening = Self::of_log(game, &OpeningLog::new(rule, &turns, game)?);
        opening.steps.drain(..opening.steps.len() - 2);
        Some(opening)
    }

    /// How many of the game's first moves the rule had a say in.
    pub(super) fn moves(&self) -> usize {
        self.steps.last().map_or(0, |step| after(&step.before, &step.turns).position().moves().len())
    }
}

/// Adds the opening's notes. Where offers are still to come, the graph gets the chance that they leave.
pub(super) fn review_opening(opening: &Opening, analysis: &mut Analysis, stop: &AtomicBool) {
    if opening.steps.is_empty() {
        return;
    }
    let (mut planner, mut notes) = (Planner::new(0, None, stop), Vec::new());
    for &Step { ref before, ref turns, by } in &opening.steps {
        let actual = after(before, turns);
        let is_unfinished =
            matches!(actual.step(), Some(OpeningStep::Offer { .. })) && !actual.offers().is_empty();
        if has_swap_ahead(&actual) || is_unfinished {
            continue;
        }
        let (ply, best) = (before.position().moves().len(), planner.best(before).0);
        let chances = [&after(before, &best), &actual].map(|it| percent(planner.chance(it, before.actor())));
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
