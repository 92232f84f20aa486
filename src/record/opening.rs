//! How a game was opened, as words: the rule, then each turn, such as `rif h8 h9 i9 black`.

use super::Record;
use super::draft::Draft;
use super::error::quote;
use crate::game::{OpeningLog, OpeningRule, Turn};
use crate::rules::Position;

impl Record {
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
            self.warn(
                line,
                format!("the opening {} does not fit its rule or the moves, and is ignored", quote(&text)),
            );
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

#[cfg(test)]
mod tests {
    use crate::game::{Command, OpeningRule, Session, Setup};
    use crate::record::{Defaults, Header, Record, read};
    use crate::rules::{Rule, Stone};

    const TURNS: &str = "h8 h9 i9 offers_2 black g7 offer_i7 offer_g9 g9 j9";

    fn record() -> Record {
        let setup =
            Setup { size: 15, rule: Rule::Renju, opening: OpeningRule::Yamaguchi, ..Setup::default() };
        Record::of(
            &Session::new(setup).played(TURNS).played("a1").commanded(Command::Surrender).finished().unwrap(),
        )
    }

    #[test]
    fn sgf_and_json_keep_the_opening_and_who_played_what() {
        let record = record();
        assert!(record.to_sgf().contains(&format!("PB[Player 2]PW[Player 1]RE[B+R]XO[yamaguchi {TURNS}]")));
        let first = record.header.opening.as_ref().unwrap().turns()[0];
        assert_eq!((first.holding, first.by), (Stone::Black, Stone::White), "the opener ended with White");
        for text in [record.to_sgf(), record.to_json()] {
            let reading = read(text.as_bytes(), Defaults::default()).unwrap();
            assert_eq!((reading.games, reading.warnings), (vec![record.clone()], Vec::new()));
        }
    }

    #[test]
    fn an_opening_that_does_not_fit_costs_a_warning() {
        for (right, wrong) in
            [("yamaguchi", "rif"), ("g9 j9]", "i7 j9]"), ("black", "purple"), ("j9]", "j9 a1]")]
        {
            let reading =
                read(record().to_sgf().replace(right, wrong).as_bytes(), Defaults::default()).unwrap();
            let header = Header { opening: None, ..record().header };
            assert_eq!(reading.games, [Record { header, ..record() }]);
            assert!(reading.warnings[0].contains("does not fit"), "{wrong}");
        }
    }
}
