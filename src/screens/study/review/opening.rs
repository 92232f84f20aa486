//! What the players decided in an opening, shown at the moves where they did.

use serde_json::{Value, json};

use super::Review;
use crate::club::shortened;
use crate::game::Name;
use crate::game::{Choice, LoggedTurn, OpeningLog, OpeningRule, Turn};
use crate::i18n::{ClubLabel, ClubSentence, Lang};
use crate::rules::{Point, Stone};
use crate::screens::{report, words};

impl Review {
    pub(super) fn opening_rule(&self) -> OpeningRule {
        self.record.header.opening.as_ref().map_or(OpeningRule::Free, OpeningLog::rule)
    }

    /// Those taken between the move shown and the next.
    fn turns_here(&self) -> impl Iterator<Item = &LoggedTurn> {
        let turns = self.record.header.opening.iter().flat_map(OpeningLog::turns);
        turns.filter(|logged| logged.ply == self.ply && !self.is_trying)
    }

    pub(super) fn offers(&self) -> Vec<Point> {
        let offered = |logged: &LoggedTurn| match logged.turn {
            Turn::Offer(point) => Some(point),
            _ => None,
        };
        let is_before_the_fifth = self.ply == 4 && !self.is_trying;
        match self.record.header.opening {
            None if is_before_the_fifth => self.record.listed_offers(),
            _ => self.turns_here().filter_map(offered).collect(),
        }
    }

    pub(super) fn opening_report(&self) -> Value {
        let Some(log) = &self.record.header.opening else { return Value::Null };
        json!({"rule": log.rule().name(), "offers": report::names(&self.offers())})
    }

    /// The rule's name, and what was decided here; before the first move, who ended with which colour.
    pub(super) fn opening_comment(&self, lang: Lang) -> Option<(String, String)> {
        let log = self.record.header.opening.as_ref()?;
        let name = |stone| self.name_in_opening(log, stone, lang);
        let mut lines: Vec<String> =
            self.turns_here().filter_map(|logged| decision(logged, &name(logged.by), lang)).collect();
        if let Some(offer) = self.turns_here().find(|logged| matches!(logged.turn, Turn::Offer(_))) {
            lines.push(lang.fill(ClubSentence::Offered, &[&name(offer.by), &self.offers().len()]));
        }
        if self.ply == 0 && !self.is_trying {
            lines.push(lang.fill(ClubSentence::Colours, &[&name(Stone::Black), &name(Stone::White)]));
        }
        if lines.is_empty() && self.note_at_hand().is_none() && self.ply < self.length() && !self.is_trying {
            lines.extend(self.stone_of_the_other_colour(log, lang));
        }
        (!lines.is_empty()).then(|| (words::opening_rule(lang, log.rule()).into(), lines.join("\n")))
    }

    /// Who chose the stone just played, if that was not the player who ended with its colour.
    fn stone_of_the_other_colour(&self, log: &OpeningLog, lang: Lang) -> Option<String> {
        let logged = log.turns().iter().rfind(|logged| logged.ply + 1 == self.ply)?;
        let point = logged.turn.point().filter(|_| logged.by != self.game().mover(logged.ply))?;
        let name = self.name_in_opening(log, logged.by, lang);
        Some(if log.turns().iter().any(|earlier| earlier.turn == Turn::Offer(point)) {
            lang.fill(ClubSentence::Kept, &[&name, &point.label()])
        } else {
            lang.fill(ClubSentence::Placed, &[&name, &self.ply])
        })
    }

    /// Colours change hands in an opening, so they cannot stand in for missing names.
    fn name_in_opening(&self, log: &OpeningLog, stone: Stone, lang: Lang) -> String {
        let is_opener = log.turns().first().is_some_and(|first| first.by == stone);
        match &self.record.header.names[stone] {
            Some(name @ Name::Given(_)) => shortened(&words::player_name(Some(name), stone, lang)),
            Some(name) => words::player_name(Some(name), stone, lang),
            None if is_opener => lang.say(ClubLabel::Opener).into(),
            None => lang.say(ClubLabel::Answerer).into(),
        }
    }
}

/// `None` for what the board shows.
fn decision(logged: &LoggedTurn, name: &str, lang: Lang) -> Option<String> {
    match logged.turn {
        Turn::Choose(Choice::Take(stone)) => {
            let sentence = if stone == logged.holding { ClubSentence::Stayed } else { ClubSentence::Swapped };
            Some(lang.fill(sentence, &[&name, &lang.say(words::colour(stone))]))
        }
        Turn::Choose(Choice::PlaceTwo) => Some(lang.fill(ClubSentence::PlacedTwo, &[&name])),
        Turn::Declare(count) => Some(lang.fill(ClubSentence::Declared, &[&name, &count])),
        Turn::Choose(Choice::OfferTen) | Turn::Offer(_) | Turn::Place(_) | Turn::Pass => None,
    }
}
