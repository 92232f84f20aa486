//! A study as its tree view sees it: one line from the start to its end, and the alternatives along it.
//! That is all that is ever read, so a library costs what a game does.

use std::iter::successors;

use super::Study;
use crate::record::{NodeId, Notes};
use crate::rules::Stone;

/// One node of the line that is shown.
#[derive(Clone, Copy)]
pub struct LineNode {
    pub node: NodeId,
    /// Who was to move before it, and so plays it or any of its alternatives.
    pub mover: Stone,
    /// As on its stone: a setup starts the count again.
    pub number: usize,
}

impl Study {
    /// From the root, through the node that is shown, as going forward would go on.
    pub fn line(&self) -> Vec<LineNode> {
        let nodes = self.tree.path_to(self.farthest).into_iter();
        let (mut mover, mut number, mut line) = (Stone::Black, 0, Vec::new());
        for node in nodes.chain(self.tree.line_from(self.farthest).skip(1)) {
            let setup = self.tree.setup(node);
            number = if setup.is_some() { 0 } else { number + 1 };
            line.push(LineNode { node, mover, number });
            mover = setup.map_or(mover.other(), |setup| setup.to_move);
        }
        line
    }

    /// To the next node with a comment or marks, in the order of a file, and after the last to the first.
    /// Returns whether there is another.
    pub fn next_annotated(&mut self) -> bool {
        let onward = successors(Some(self.node), |&node| Some(self.tree.next_in_order(node)));
        let mut others = onward.skip(1).take_while(|&node| node != self.node);
        let found = others.find(|&node| self.tree.notes(node).is_some_and(Notes::are_shown));
        found.inspect(|&node| self.go_to(node)).is_some()
    }
}
