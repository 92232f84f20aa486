//! How a game was opened, as words: the rule, then each turn, such as `rif h8 h9 i9 black`.

use super::draft::Draft;
use super::error::quote;
use super::{Record, Tree, sgf};
use crate::game::{OpeningLog, OpeningRule, Turn};
use crate::rules::{Point, Position};

impl Record {
    /// The fifth moves that a Renju server's SGF lists, with no word on the rest of the opening.
    pub fn listed_offers(&self) -> Vec<Point> {
        let offers = self.tree.properties(Tree::ROOT).filter(|&(name, _)| name == "5A");
        let points = offers.filter_map(|(_, value)| sgf::place(value, self.position.size())?.point());
        points.filter(|&point| self.position.board().contains(point)).collect()
    }

    pub(super) fn opening_words(&self) -> Option<String> {
        let log = self.header.opening.as_ref()?;
        let turns = log.turns().iter().map(|logged| format!(" {}", logged.turn));
        Some(log.rule().name().to_owned() + &turns.collect::<String>())
    }
}

impl Draft {
    /// The game is worth having without it, so one that does not fit costs only a warning.
    pub(super) fn opening_log(&mut self, position: &Position) -> Option<OpeningLog> {
        let (text, line) = self.opening.take()?;
        let spelt = text.to_ascii_lowercase();
        let mut words = spelt.split_whitespace();
        let rule = words.next().and_then(OpeningRule::named);
        let turns: Option<Vec<Turn>> = words.map(|word| word.parse().ok()).collect();
        let log = rule.zip(turns).and_then(|(rule, turns)| OpeningLog::new(rule, &turns, position));
        if log.is_none() {
            let cause = format!("the opening {} does not fit its rule or the moves", quote(&text));
            self.warn(line, cause + ", and is ignored");
        }
        log
    }
}
