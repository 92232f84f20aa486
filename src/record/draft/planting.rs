//! An outline becomes a tree.

use std::collections::BTreeSet;

use super::Draft;
use super::outline::{OutlineNode, Place};
use crate::record::sgf::HEADER_PROPERTIES;
use crate::record::tree::{NodeId, Notes, Tree};
use crate::rules::{Move, Rule, Stone};

/// Where a node of the outline went.
#[derive(Clone, Copy)]
struct Planted {
    node: NodeId,
    to_move: Stone,
    follows_move: bool,
}

impl Draft {
    /// The main line has been checked, and the game ends at the outline's node `end`. Also returns that
    /// node's depth.
    pub(super) fn tree(&mut self, size: u8, rule: Rule, end: usize) -> Option<(Tree, usize)> {
        let setup = self.outline.setup(0, size, None)?;
        let mut planted =
            vec![Some(Planted { node: Tree::ROOT, to_move: setup.to_move, follows_move: false })];
        let mut tree = Tree::with_setup(size, rule, setup);
        for number in 1..=self.outline.nodes.len() {
            let step = self.outline.nodes[number - 1];
            let parent = planted[step.parent as usize];
            let child = parent.and_then(|parent| self.plant(&mut tree, parent, number, step));
            if parent.is_some() && child.is_none() && number > self.moves().len() {
                self.warn(step.line, "a variation leaves the board, and is cut off there".into());
            }
            planted.push(child);
        }
        let mut annotated = BTreeSet::new();
        for (number, notes) in std::mem::take(&mut self.outline.notes) {
            if let Some(Planted { node, .. }) = planted[number as usize] {
                tree.notes_mut(node).append(self.on_board(notes, size));
                annotated.insert(node);
            }
        }
        // SGF names a property once in a node, with all of its values.
        for node in annotated {
            let notes = tree.notes_mut(node);
            notes.marks.sort_by_key(|&(_, mark)| mark);
            notes.unknown.sort_by(|(name, _), (other, _)| name.cmp(other));
        }
        if tree.notes(Tree::ROOT).is_some() {
            self.drop_second_header(tree.notes_mut(Tree::ROOT));
        }
        let length = tree.depth(planted[end]?.node);
        Some((tree, length))
    }

    fn plant(
        &self,
        tree: &mut Tree,
        mut parent: Planted,
        number: usize,
        step: OutlineNode,
    ) -> Option<Planted> {
        let Some(place) = step.place else {
            let due = parent.follows_move.then_some(parent.to_move);
            let setup = self.outline.setup(number as u32, tree.size(), due)?;
            let to_move = setup.to_move;
            if setup.edits.is_empty() && to_move == parent.to_move {
                return Some(parent);
            }
            return Some(Planted { node: tree.append_setup(parent.node, setup), to_move, ..parent });
        };
        let played = place.on(tree.size())?;
        // Books show a threat by letting one side move twice.
        if step.stone.is_some_and(|stone| stone != parent.to_move) {
            parent.node = tree.append(parent.node, Some(Move::Pass));
            parent.to_move = parent.to_move.other();
        }
        let node = tree.append(parent.node, Some(played));
        Some(Planted { node, to_move: parent.to_move.other(), follows_move: true })
    }

    /// A variation with no move has no node of its own, and the root has room for one header.
    fn drop_second_header(&mut self, root: &mut Notes) {
        for (name, _) in root.unknown.extract_if(.., |(name, _)| HEADER_PROPERTIES.contains(&name.as_str())) {
            self.warn(Self::NO_LINE, format!("the {name} of a variation with no move is left out"));
        }
    }

    fn on_board(&mut self, notes: Notes<Place>, size: u8) -> Notes {
        let Notes { comment, labels, marks, unknown } = notes;
        let point = |place: Place| place.on(size)?.point();
        let count = labels.len() + marks.len();
        let labels: Vec<_> = labels.into_iter().filter_map(|(at, text)| Some((point(at)?, text))).collect();
        let marks: Vec<_> = marks.into_iter().filter_map(|(at, mark)| Some((point(at)?, mark))).collect();
        // A library may label or mark a pass, which is not worth a word.
        if labels.len() + marks.len() < count && !self.is_library {
            self.warn(Self::NO_LINE, "a label or a mark is off the board, and is left out".into());
        }
        Notes { comment, labels, marks, unknown }
    }
}
