//! A game as text that people can read, and that reads back the same.

use super::sign_of;
use crate::record::{NodeId, Record, Tree};
use crate::rules::{Start, Stone};

const MOVES_A_LINE: usize = 20;

impl Record {
    /// Between two games goes a line of `---`.
    pub fn to_text(&self) -> String {
        let mut text = format!("size: {}\n{}", self.position.size(), self.fields());
        let start = self.position.start();
        if start != Start::empty(self.position.size()) {
            for stone in Stone::BOTH {
                let points: String = start.board.points_of(stone).map(|point| format!(" {point}")).collect();
                text += &format!("{} stones:{points}\n", stone.name());
            }
            text += &format!("to move: {}\n", start.to_move.name());
        }
        text.extend(self.remark(Tree::ROOT).map(|remark| remark + "\n"));
        for line in self.move_nodes().chunks(MOVES_A_LINE) {
            let moves: Vec<String> = line.iter().map(|&node| self.annotated_move(node)).collect();
            text += &(moves.join(" ") + "\n");
        }
        text
    }

    fn annotated_move(&self, node: NodeId) -> String {
        let mut words: Vec<String> = self.tree.played(node).iter().map(ToString::to_string).collect();
        let signs = self.tree.properties(node).filter_map(|(name, value)| sign_of(name, value));
        words.extend(signs.map(String::from));
        words.extend(self.remark(node));
        words.join(" ")
    }

    fn remark(&self, node: NodeId) -> Option<String> {
        let comment = Some(&self.tree.notes(node)?.comment).filter(|comment| !comment.is_empty())?;
        Some(format!("{{{}}}", comment.replace('\\', "\\\\").replace('}', "\\}")))
    }
}
