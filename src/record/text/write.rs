//! A game as text that people can read, and that reads back the same.

use crate::record::Record;
use crate::rules::{Start, Stone};

const MOVES_A_LINE: usize = 20;

impl Record {
    /// Between two games goes a line of `---`.
    pub fn to_text(&self) -> String {
        let mut text = format!("size: {}\n{}", self.position.size(), self.rule_and_result_fields());
        text += &self.name_fields();
        let start = self.position.start();
        if start != Start::empty(self.position.size()) {
            for stone in Stone::BOTH {
                text += &format!("{} stones:", stone.name());
                for point in start.board.points_of(stone) {
                    text += &format!(" {point}");
                }
                text.push('\n');
            }
            text += &format!("to move: {}\n", start.to_move.name());
        }
        let moves = self.written_moves();
        for (count, point) in (1..).zip(&moves) {
            let gap = if count % MOVES_A_LINE == 0 || count == moves.len() { '\n' } else { ' ' };
            text += &format!("{point}{gap}");
        }
        text
    }
}
