//! How a game was opened, as words: the rule, then each turn, such as `rif h8 h9 i9 black`.

use super::draft::Draft;
use super::error::quote;
use super::{Record, Tree, sgf};
use crate::game::{OpeningLog, OpeningRule, Turn};
use crate::rules::{Point, Position};

impl Record {
    /// The fifth moves that a Renju server's SGF lists, with no word on the rest of the opening.
    pub fn listed_offers(&self) -> Vec<Point> {
        let properties = self.tree().notes(Tree::ROOT).into_iter().flat_map(|notes| &notes.unknown);
        let values = properties.filter(|(name, _)| name == "5A").map(|(_, value)| value);
        let points = values.filter_map(|value| sgf::place(value, self.position.size())?.point());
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
        let log = read(&text, position);
        if log.is_none() {
            let cause = format!("the opening {} does not fit its rule or the moves", quote(&text));
            self.warn(line, cause + ", and is ignored");
        }
        log
    }
}

fn read(text: &str, position: &Position) -> Option<OpeningLog> {
    let text = text.to_ascii_lowercase();
    let mut words = text.split_whitespace();
    let rule = OpeningRule::named(words.next()?)?;
    let turns: Vec<Turn> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    OpeningLog::new(rule, &turns, position)
}
