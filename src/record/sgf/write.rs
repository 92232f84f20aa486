//! A game as SGF.

use crate::game::{Ending, Outcome};
use crate::record::{Record, words};
use crate::rules::{Rule, Stone};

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
        for (property, name) in [("PB", &self.black), ("PW", &self.white)] {
            if let Some(name) = name.as_deref().and_then(words::name) {
                add(&mut sgf, property, &name);
            }
        }
        if let Some(outcome) = self.outcome {
            add(&mut sgf, "RE", &result(outcome));
        }
        self.add_comments(&mut sgf, 0);
        for (ply, point) in self.position.moves().iter().enumerate() {
            sgf += if ply % MOVES_A_LINE == 0 { "\n;" } else { ";" };
            let [col, row] = [point.col, size - 1 - point.row].map(|index| char::from(b'a' + index));
            add(&mut sgf, letter(Stone::of_ply(ply)), &format!("{col}{row}"));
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

fn letter(stone: Stone) -> &'static str {
    if stone == Stone::Black { "B" } else { "W" }
}

fn result(Outcome { winner, by }: Outcome) -> String {
    let cause = match by {
        Ending::Surrender => "R",
        Ending::Time => "T",
        _ => "",
    };
    winner.map_or("0".into(), |winner| format!("{}+{cause}", letter(winner)))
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
