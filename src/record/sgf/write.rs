//! A game as SGF.

use crate::game::{Outcome, WinBy};
use crate::record::{Record, words};
use crate::rules::{Point, Rule, Stone};

const MOVES_A_LINE: usize = 12;

impl Record {
    /// The same game always gives the same text: there is no date, as a board's clock is seldom right.
    pub fn to_sgf(&self) -> String {
        let size = self.position.size();
        let rule = match self.position.rule() {
            Rule::Freestyle => "Freestyle",
            Rule::Standard => "Standard",
            Rule::Renju => "Renju",
        };
        let mut sgf = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{size}]RU[{rule}]");
        for (property, stone) in [("PB", Stone::Black), ("PW", Stone::White)] {
            if let Some(name) = self.spelt_name(stone).as_deref().and_then(words::name) {
                add(&mut sgf, property, &name);
            }
        }
        if let Some(outcome) = self.outcome {
            add(&mut sgf, "RE", &result(outcome));
        }
        self.add_comments(&mut sgf, 0);
        for (ply, played) in self.position.moves().iter().enumerate() {
            sgf += if ply % MOVES_A_LINE == 0 { "\n;" } else { ";" };
            let place = played.point().map(|point| coordinates(point, size)).unwrap_or_default();
            add(&mut sgf, letter(self.position.mover(ply)), &place);
            self.add_comments(&mut sgf, ply + 1);
        }
        sgf + ")\n"
    }

    /// A node may have only one `C`.
    fn add_comments(&self, sgf: &mut String, moves: usize) {
        let mut text = String::new();
        for (_, comment) in self.comments.iter().filter(|(after, _)| *after == moves) {
            text.extend([comment, "\n"]);
        }
        if !text.is_empty() {
            add(sgf, "C", text.trim_end());
        }
    }
}

fn coordinates(point: Point, size: u8) -> String {
    [point.col, size - 1 - point.row].into_iter().map(|index| char::from(b'a' + index)).collect()
}

fn letter(stone: Stone) -> &'static str {
    if stone == Stone::Black { "B" } else { "W" }
}

fn result(outcome: Outcome) -> String {
    let Outcome::Win { stone, by } = outcome else { return "0".into() };
    let cause = match by {
        WinBy::Five => "",
        WinBy::Surrender => "R",
        WinBy::Time => "T",
        WinBy::Foul { .. } => "F",
    };
    format!("{}+{cause}", letter(stone))
}

fn add(sgf: &mut String, property: &str, value: &str) {
    sgf.extend([property, "["]);
    for letter in value.chars() {
        if matches!(letter, ']' | '\\') {
            sgf.push('\\');
        }
        sgf.push(letter);
    }
    sgf.push(']');
}
